// Which way an actor's node looks: by its own turn, by its `model`, or by a sprite that the game flips.
#include "nodes.h"

#include <math.h>

static value model_of(const actor_node *a) {
    value path = property(a, MODEL);
    return as_bool(CALL0(path, "is_empty")) ? NIL : CALL(object_of(a), "get_node_or_null", path);
}

static bool can_flip(value node) {
    return type_of(get(node, "flip_h")) == GD_BOOL;
}

static float reversal(const actor_node *a) {
    return as_bool(property(a, MODEL_REVERSED)) ? HALF_TURN : 0;
}

void facing_find_sprite(actor_node *a) {
    static const char *const types[] = {"AnimatedSprite2D", "Sprite2D"};
    a->sprite = 0;
    for (int i = 0; i < COUNT_OF(types) && !a->sprite && motion_of(a) == MOTION_LEAD; i++) {
        value found = CALL(body_of(a), "find_children", of_text("*"), of_text(types[i]), of_bool(true), of_bool(false));
        a->sprite = size_of(found) > 0 ? id_of(item_at(found, of_int(0))) : 0;
    }
}

float facing_read(const fight_node *f, actor_node *a) {
    enum { RIGHT = 90 };
    value model = model_of(a), sprite = as_object(model) ? model : object_with_id(a->sprite);
    bool is_flipped = as_bool(get(sprite, "flip_h"));
    if (is_flipped)
        a->flips = FLIP_FLAG;
    else if (can_flip(sprite) && as_vector(get(sprite, "scale")).x < 0)
        a->flips = FLIP_SCALE;
    // A sprite that has never been flipped may be turned for looks alone.
    value turned = as_object(model) || (as_object(sprite) && a->flips == FLIP_SCALE) ? sprite : feet_of(a);
    float facing = is_a(turned, "SpriteBase3D") ? RIGHT : facing_of_node(f, turned);
    return facing + (is_flipped ? HALF_TURN : 0) + reversal(a);
}

void facing_show(const fight_node *f, const actor_node *a, float facing) {
    if (!as_bool(property(a, ROTATES)))
        return;
    value model = model_of(a);
    if (!as_object(model) && a->flips != FLIP_UNSEEN)
        model = object_with_id(a->sprite);
    facing += reversal(a);
    if (can_flip(model) && a->flips != FLIP_SCALE)
        set(model, "flip_h", of_bool(remainderf(facing, 2 * HALF_TURN) < 0));
    else
        turn_node(f, as_object(model) ? model : body_of(a), facing);
}
