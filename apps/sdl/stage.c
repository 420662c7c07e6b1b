#include "stage.h"

#include "heap.h"
#include "outline.h"

#include <stdlib.h>
#include <string.h>

struct placed {
    const bf_actor_info *actor; // or else
    const struct decoration *decoration;
    float depth;
    int index;
};

static bool same_lens(const struct lens *a, const struct lens *b) {
    return a->eye.x == b->eye.x && a->eye.y == b->eye.y && a->eye.z == b->eye.z && a->zoom == b->zoom &&
           a->pitch == b->pitch && a->slant == b->slant && a->room.x == b->room.x && a->room.width == b->room.width &&
           a->room.height == b->room.height;
}

void backdrop_free(struct backdrop *backdrop) {
    picture_free(&backdrop->picture);
    picture_free(&backdrop->mask);
    picture_free(&backdrop->stone);
}

static void draw_scenery(const struct frame *frame) {
    if (frame->view->kind == VIEW_SIDE)
        draw_landscape(frame);
    else
        draw_hall(frame);
}

static void fade_last_section(const struct frame *frame, struct picture *spare) {
    struct frame last = *frame;
    last.theme = *frame->leaving;
    last.picture = spare;
    picture_resize(spare, frame->picture->width, frame->picture->height);
    draw_scenery(&last);
    paint_picture(frame->picture, spare, 1 - frame->left);
}

// A moving camera draws straight on the picture. The second frame from one place is the one that is kept.
static void draw_backdrop(const struct frame *frame, struct backdrop *backdrop) {
    struct picture *picture = frame->picture;
    size_t size = (size_t)picture->width * (size_t)picture->height * sizeof(rgb);
    const struct level *level = &frame->scene->level;
    bool still = same_lens(&backdrop->lens, &frame->view->lens) && backdrop->terrain_off == level->off;
    if (still && backdrop->drawn && backdrop->picture.width == picture->width &&
        backdrop->picture.height == picture->height) {
        memcpy(picture->pixels, backdrop->picture.pixels, size);
        return;
    }
    draw_scenery(frame);
    if (frame->leaving)
        fade_last_section(frame, &backdrop->stone);
    if (level->has_terrain && !level->from_side)
        draw_terrain_from_above(frame, backdrop);
    backdrop->terrain_off = level->off;
    backdrop->lens = frame->view->lens;
    backdrop->drawn = still;
    if (still) {
        picture_resize(&backdrop->picture, picture->width, picture->height);
        memcpy(backdrop->picture.pixels, picture->pixels, size);
    }
}

// An actor can stand on a ledge with its middle past the edge.
static float ground_under(const struct frame *frame, const bf_actor_info *actor) {
    const struct level *level = &frame->scene->level;
    return level->has_terrain && actor->grounded ? actor->position.y : level_floor_under(level, actor->position);
}

static void draw_shadow(const struct frame *frame, const bf_actor_info *actor) {
    bf_vec3 size = actor->body.size;
    float ground = ground_under(frame, actor);
    float lean = 0.22F * size.y + actor->position.y - ground;
    bf_vec3 at = {actor->position.x + frame->theme.shadow.x * lean * 0.5F, ground,
                  actor->position.z + frame->theme.shadow.y * lean * 0.5F};
    struct spot spot = view_project(frame->view, at);
    float radius = 1.5F * size.x * spot.scale;
    paint_haze(frame->picture, spot.at, (struct point){radius, radius * view_squash(frame->view, at)},
               ink_clear(RGB_BLACK, 0.7F));
}

// It finds the player in a crowd, and points the way that it faces.
static void draw_footing(const struct frame *frame, const bf_actor_info *player) {
    bf_shape ring = {BF_SHAPE_SECTOR, player->position, player->facing, .arc_from = 28, .arc_to = 332};
    ring.radius = 0.95F * player->body.size.x;
    ring.inner_radius = 0.86F * ring.radius;
    struct ink ink = ink_clear(scene_look(frame->scene, player).color, 0.75F);
    float ground = ground_under(frame, player);
    struct outline outline = outline_of(frame, &ring, ground);
    paint_polygon(frame->picture, outline.points, outline.count, ink);
    struct point tip[3];
    for (int i = 0; i < 3; i++) {
        bf_vec3 at = vec3_along(player->position, way_of(player->facing + 18 * (float)(i - 1)),
                                ring.radius * (i == 1 ? 1.4F : 0.9F));
        tip[i] = view_point(frame->view, at.x, ground, at.z);
    }
    paint_polygon(frame->picture, tip, 3, ink);
}

static int by_depth(const void *first, const void *second) {
    const struct placed *a = first;
    const struct placed *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return a->index - b->index;
}

// Where all stand in one plane, things go behind the foes, and the foes behind the player.
static float depth_of(const struct frame *frame, const bf_actor_info *actor) {
    if (view_has_depth(frame->view))
        return actor->position.z;
    return (float)(scene_is_thing(actor) - (actor->id == frame->scene->player.id));
}

static struct decoration_list props_in_picture(const struct frame *frame) {
    struct place low;
    struct place high;
    view_bounds(frame->view, frame->scene, frame_box(frame), &low, &high);
    return scenery_props(&frame->scene->level, low, high, 2 * frame->scene->player.body.size.y);
}

static bool is_in_picture(const struct frame *frame, const bf_actor_info *actor) {
    struct spot spot = view_project(frame->view, actor->body.center);
    float reach = 3 * greater(actor->body.size.x, actor->body.size.y) * spot.scale + 100 * frame->unit;
    bool behind = frame->view->kind == VIEW_PERSPECTIVE && spot.depth < actor->body.size.y / 2;
    return !behind && box_contains(box_inset(frame_box(frame), -reach), spot.at);
}

// Returns true for an actor under the floor. Nothing drawn may reveal its position.
static bool is_underground(const bf_actor_info *actor) {
    return actor->body.center.y + actor->body.size.y / 2 < 0;
}

static int place_all(const struct frame *frame, struct decoration_list props, struct placed *order) {
    bool has_depth = view_has_depth(frame->view);
    int count = 0;
    for (int i = 0; i < props.count; i++) {
        const struct decoration *prop = &props.items[i];
        if (frame->view->kind != VIEW_PERSPECTIVE || view_project(frame->view, prop->foot).depth > prop->height)
            order[count++] = (struct placed){NULL, prop, has_depth ? prop->foot.z : INFINITY, i};
    }
    for (int i = 0; i < frame->scene->seen.actor_count; i++) {
        const bf_actor_info *actor = &frame->scene->seen.actors[i];
        if (is_in_picture(frame, actor) && !is_underground(actor))
            order[count++] = (struct placed){actor, NULL, depth_of(frame, actor), props.count + i};
    }
    qsort(order, (size_t)count, sizeof *order, by_depth);
    return count;
}

static void draw_grounding(const struct frame *frame, const bf_actor_info *actor) {
    if (!view_has_depth(frame->view))
        return;
    if (!scene_is_thing(actor))
        draw_shadow(frame, actor);
    if (actor->id == frame->scene->player.id && actor->alive)
        draw_footing(frame, actor);
}

static void draw_body(const struct frame *frame, const bf_actor_info *actor) {
    if (!draw_prop(frame, actor))
        draw_figure(frame, actor);
}

// Whether it is tall enough and near enough to hide much of the player, if it is drawn later.
static bool covers_player(const struct frame *frame, const struct placed *other) {
    const bf_actor_info *player = &frame->scene->player;
    struct spot middle = view_project(frame->view, player->body.center);
    struct spot foot = view_project(frame->view, other->actor ? other->actor->position : other->decoration->foot);
    float width = other->actor ? other->actor->body.size.x : other->decoration->width;
    float height = other->actor ? other->actor->body.size.y : other->decoration->height;
    return height > 1.2F * player->body.size.y && fabsf(foot.at.x - middle.at.x) < 0.8F * width * foot.scale &&
           foot.at.y - 1.2F * height * foot.scale < middle.at.y;
}

// A player who is behind something large is drawn again, and shows through it.
static void draw_bodies(const struct frame *frame, const struct placed *order, int count, struct picture *spare) {
    bool player_is_drawn = false;
    bool hidden = false;
    for (int i = 0; i < count; i++) {
        hidden = hidden || (player_is_drawn && covers_player(frame, &order[i]));
        if (!order[i].actor) {
            draw_decoration(frame, order[i].decoration);
            continue;
        }
        bf_actor_info actor = frame_actor(frame, order[i].actor);
        draw_aura(frame, &actor);
        draw_body(frame, &actor);
        draw_cues_on(frame, &actor);
        player_is_drawn = player_is_drawn || actor.id == frame->scene->player.id;
    }
    if (!hidden)
        return;
    bf_actor_info player = frame_actor(frame, &frame->scene->player);
    picture_resize(spare, frame->picture->width, frame->picture->height);
    memcpy(spare->pixels, frame->picture->pixels, (size_t)spare->width * (size_t)spare->height * sizeof(rgb));
    struct spot middle = view_project(frame->view, player.body.center);
    float height = player.body.size.y * middle.scale;
    paint_haze(frame->picture, middle.at, (struct point){0.9F * height, 1.2F * height}, ink_solid(RGB_INK));
    draw_body(frame, &player);
    paint_picture(frame->picture, spare, 0.15F);
}

static void for_each_placed(const struct frame *frame, const struct placed *order, int count,
                            void (*draw)(const struct frame *, const bf_actor_info *)) {
    for (int i = 0; i < count; i++) {
        if (!order[i].actor)
            continue;
        bf_actor_info actor = frame_actor(frame, order[i].actor);
        draw(frame, &actor);
    }
}

// Among projectiles, the one spot that can be hit must never be hidden.
static void draw_core(const struct frame *frame) {
    const bf_actor_info player = frame_actor(frame, &frame->scene->player);
    struct spot spot = view_project(frame->view, player.body.center);
    for (int i = 0; i < frame->scene->seen.area_count && player.alive; i++) {
        const bf_area *area = &frame->scene->seen.areas[i];
        if (area->role != BF_AREA_HURT || area->actor != player.id || area->shape.size.x > player.body.size.x / 2)
            continue;
        paint_disc(frame->picture, spot.at, area->shape.radius * spot.scale + 2 * frame->unit, ink_solid(0xe02040));
        paint_disc(frame->picture, spot.at, area->shape.radius * spot.scale, ink_solid(RGB_WHITE));
    }
}

void draw_stage(const struct frame *frame, struct backdrop *backdrop) {
    struct decoration_list props = props_in_picture(frame);
    struct placed *order = heap_array((size_t)frame->scene->seen.actor_count + (size_t)props.count, sizeof *order);
    int count = place_all(frame, props, order);
    draw_backdrop(frame, backdrop);
    draw_weather(frame);
    draw_scars(frame);
    draw_markers(frame);
    for_each_placed(frame, order, count, draw_grounding);
    draw_thrown_weapons(frame, false);
    draw_bodies(frame, order, count, &backdrop->stone);
    draw_thrown_weapons(frame, true);
    draw_projectiles(frame);
    draw_core(frame);
    if (!frame->scene->level.has_terrain)
        draw_solids(frame);
    else if (frame->scene->level.from_side)
        draw_terrain_from_side(frame, backdrop);
    draw_effects(frame);
    for_each_placed(frame, order, count, draw_signs);
    for_each_placed(frame, order, count, draw_lessons_on);
    draw_fade(frame);
    free(order);
    free(props.items);
}
