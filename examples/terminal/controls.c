#include "controls.h"

#include <string.h>

enum { UP, DOWN, RIGHT, LEFT };

// In milliseconds: long enough for a jump to reach its full height, and too short to charge anything.
enum { TAP_LENGTH = 350 };

static const char DIRECTION_LETTERS[] = "wsda";
static const struct heading HEADINGS[DIRECTION_COUNT] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
static const char RESERVED_KEYS[] = {'w',
                                     'a',
                                     's',
                                     'd',
                                     BUTTON_STOP,
                                     BUTTON_PAUSE,
                                     BUTTON_STEP,
                                     BUTTON_RETRY,
                                     BUTTON_HITBOXES,
                                     BUTTON_TOOLTIPS,
                                     BUTTON_HELP,
                                     BUTTON_QUIT,
                                     0};
static const char SPARE_KEYS[MOST_ACTIONS + 1] = "jkluio1234567890";

static struct binding *binding_of_key(struct controls *controls, uint32_t key) {
    for (int i = 0; key != 0 && i < controls->binding_count; i++)
        if (controls->bindings[i].key == key)
            return &controls->bindings[i];
    return NULL;
}

// 0 if the file names none, or one that it cannot have.
static uint32_t key_from_file(const struct scene *scene, bf_name action) {
    const char *kind = scene_text(scene, scene->player.kind);
    struct phrase path = phrase_format("actors.%s.meta.keys.%s", kind, scene_text(scene, action));
    const char *name = look_text(scene->encounter, path.text);
    if (strcmp(name, "space") == 0)
        return ' ';
    if (strlen(name) != 1 || name[0] <= ' ' || name[0] > '~')
        return 0;
    int key = name[0] >= 'A' && name[0] <= 'Z' ? name[0] - 'A' + 'a' : name[0];
    return strchr(RESERVED_KEYS, key) ? 0 : (uint32_t)key;
}

static uint32_t spare_key(struct controls *controls) {
    const char *key = SPARE_KEYS;
    while (binding_of_key(controls, (uint32_t)*key))
        key++;
    return (uint32_t)*key;
}

void controls_init(struct controls *controls, const struct scene *scene) {
    struct phrase flies = phrase_format("actors.%s.flies", scene_text(scene, scene->player.kind));
    bool on_foot = strcmp(look_text(scene->encounter, flies.text), "true") != 0;
    *controls =
        (struct controls){.runs_and_jumps = scene->info.view == BF_VIEW_SIDE && on_foot, .rhythm = rhythm_start()};
    bf_action actions[MOST_ACTIONS];
    int count = bf_actor_actions(scene->fight, scene->player.id, actions, MOST_ACTIONS);
    for (int i = 0; i < count && i < MOST_ACTIONS; i++) {
        uint32_t key = key_from_file(scene, actions[i].id);
        controls->bindings[i] = (struct binding){
            .action = actions[i].id,
            .key = binding_of_key(controls, key) ? 0 : key,
            .wants_release = actions[i].wants_release != 0,
        };
        controls->binding_count++;
    }
    for (int i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].key == 0)
            controls->bindings[i].key = spare_key(controls);
}

// -1 for any other key.
static int direction_of_key(uint32_t key) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (key == (uint32_t)DIRECTION_LETTERS[direction] || key == KEYCODE_UP + (uint32_t)direction)
            return direction;
    return -1;
}

static int64_t fight_time(const struct scene *scene) {
    return (int64_t)scene->tick * 1000 / scene->info.tick_rate;
}

static void let_go(struct binding *binding, bf_fight *fight, const struct scene *scene) {
    if (binding->grip != GRIP_NONE)
        bf_actor_release(fight, scene->player.id, binding->action);
    binding->grip = GRIP_NONE;
}

static void press(struct binding *binding, bf_fight *fight, const struct scene *scene, enum grip grip) {
    let_go(binding, fight, scene);
    bf_actor_press(fight, scene->player.id, binding->action);
    binding->grip = grip;
}

static void release_taps_due(struct controls *controls, bf_fight *fight, const struct scene *scene, int64_t time) {
    for (int i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].grip == GRIP_TIMED && controls->bindings[i].release_time <= time)
            let_go(&controls->bindings[i], fight, scene);
}

void controls_release_all(struct controls *controls, bf_fight *fight, const struct scene *scene) {
    for (int i = 0; i < controls->binding_count; i++)
        let_go(&controls->bindings[i], fight, scene);
    memset(controls->held, 0, sizeof controls->held);
    controls->tapped = (struct heading){0};
    controls->walk = (struct walk){0};
    controls->rhythm.key = 0;
}

static void take_exact(struct controls *controls, bf_fight *fight, const struct scene *scene, struct input input) {
    int direction = direction_of_key(input.key);
    if (direction >= 0 && input.kind == INPUT_RELEASE) {
        controls->held[direction] = 0;
    } else if (direction >= 0 && controls->held[direction] == 0) {
        controls->held[direction] = ++controls->press_count;
        controls->tapped = HEADINGS[direction];
    }

    struct binding *binding = binding_of_key(controls, input.key);
    if (binding && input.kind == INPUT_PRESS)
        press(binding, fight, scene, GRIP_FIRM);
    if (binding && input.kind == INPUT_RELEASE)
        let_go(binding, fight, scene);
}

static void guess_hold(const struct rhythm *rhythm, struct binding *binding, bf_fight *fight, const struct scene *scene,
                       bool shift) {
    if (rhythm->repeating) {
        binding->release_time = rhythm->time + TAP_LENGTH / 2;
    } else if (binding->grip == GRIP_FIRM) {
        let_go(binding, fight, scene);
    } else {
        press(binding, fight, scene, shift ? GRIP_FIRM : GRIP_TIMED);
        binding->release_time = rhythm->time + TAP_LENGTH;
    }
}

static void guess_action(struct controls *controls, struct binding *binding, bf_fight *fight, const struct scene *scene,
                         bool shift) {
    if (binding->wants_release) {
        guess_hold(&controls->rhythm, binding, fight, scene, shift);
    } else {
        press(binding, fight, scene, GRIP_TIMED);
        binding->release_time = controls->rhythm.time;
    }
    // A platformer jumps and shoots on the run. Seen from above, a fighter who acts has usually arrived.
    if (controls->runs_and_jumps)
        walk_carry(&controls->walk, &controls->rhythm);
    else
        controls->walk = (struct walk){0};
}

static void take_guessing(struct controls *controls, bf_fight *fight, const struct scene *scene, struct input input) {
    rhythm_hear(&controls->rhythm, input.key, fight_time(scene));
    int direction = direction_of_key(input.key);
    bool side = controls->runs_and_jumps;
    struct binding *binding = binding_of_key(controls, input.key);
    if (binding) {
        guess_action(controls, binding, fight, scene, input.shift);
    } else if (input.key == BUTTON_STOP || (side && direction == DOWN)) {
        controls->walk = (struct walk){0};
        // One may want to stop in mid-air and still reach the top of the jump.
        if (!side || direction == DOWN)
            release_taps_due(controls, fight, scene, INT64_MAX);
    } else if (direction < 0 || (side && direction == UP)) {
        return;
    } else if (input.shift) {
        walk_nudge(&controls->walk, &controls->rhythm, HEADINGS[direction]);
    } else {
        walk_toward(&controls->walk, &controls->rhythm, HEADINGS[direction]);
    }
}

void controls_take(struct controls *controls, bf_fight *fight, const struct scene *scene, struct input input) {
    if (controls->exact)
        take_exact(controls, fight, scene, input);
    else if (input.kind == INPUT_PRESS)
        take_guessing(controls, fight, scene, input);
}

// Of two opposite keys, the later one wins.
static int axis(int positive, int negative, int tapped) {
    return positive == negative ? tapped : (positive > negative) - (positive < negative);
}

static struct heading exact_heading(struct controls *controls) {
    const int *held = controls->held;
    struct heading tapped = controls->tapped;
    controls->tapped = (struct heading){0};
    return (struct heading){axis(held[RIGHT], held[LEFT], tapped.x), axis(held[UP], held[DOWN], tapped.y)};
}

void controls_apply(struct controls *controls, bf_fight *fight, const struct scene *scene) {
    int64_t now = fight_time(scene);
    // Strictly before now, so that every press lasts through at least one step.
    release_taps_due(controls, fight, scene, now - 1);
    struct heading heading =
        controls->exact ? exact_heading(controls) : walk_heading(&controls->walk, now, scene->player.grounded != 0);
    float forward = controls->runs_and_jumps ? 0 : (float)heading.y;
    bf_actor_move(fight, scene->player.id, (float)heading.x, forward);
}

const struct binding *controls_binding(const struct controls *controls, bf_name action) {
    for (int i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].action == action)
            return &controls->bindings[i];
    return NULL;
}

bool controls_have_holds(const struct controls *controls) {
    for (int i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].wants_release)
            return true;
    return false;
}

struct phrase controls_key_name(uint32_t key) {
    return key == ' ' ? phrase_format("space") : phrase_format("%c", (char)key);
}
