#include "controls.h"

#include <string.h>

enum { UP, DOWN, RIGHT, LEFT };

// In milliseconds: long enough for a jump to reach its full height, and too short to charge anything.
enum { TAP_LENGTH = 350 };

static const char DIRECTION_LETTERS[] = "wsda";
static const struct heading HEADINGS[DIRECTION_COUNT] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

static struct binding *binding_of_key(struct controls *controls, uint32_t key) {
    for (int i = 0; key != 0 && i < controls->binding_count; i++)
        if (controls->bindings[i].key == key)
            return &controls->bindings[i];
    return NULL;
}

void controls_bind(struct controls *controls, const struct scene *scene) {
    struct keys keys = keys_assign(scene);
    struct action_list actions = scene_actions(scene, scene->player.id);
    struct controls before = *controls;
    controls->runs_and_jumps = scene_runs_and_jumps(scene);
    controls->binding_count = keys.count;
    for (int i = 0; i < keys.count; i++) {
        const struct binding *old = controls_binding(&before, keys.actions[i]);
        controls->bindings[i] = old ? *old : (struct binding){.action = keys.actions[i]};
        controls->bindings[i].key = keys.characters[i];
        controls->bindings[i].wants_release = actions.items[i].wants_release != 0;
    }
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

static void let_go(struct binding *binding, struct session *session) {
    if (binding->hold_kind != HOLD_NONE)
        session_send(session, (struct command){.kind = COMMAND_RELEASE, .action = binding->action});
    binding->hold_kind = HOLD_NONE;
}

static void press(struct binding *binding, struct session *session, enum hold_kind hold_kind) {
    let_go(binding, session);
    session_send(session, (struct command){.kind = COMMAND_PRESS, .action = binding->action});
    binding->hold_kind = hold_kind;
}

static void release_taps_due(struct controls *controls, struct session *session, int64_t time) {
    for (int i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].hold_kind == HOLD_TIMED && controls->bindings[i].release_time <= time)
            let_go(&controls->bindings[i], session);
}

void controls_release_all(struct controls *controls, struct session *session) {
    for (int i = 0; i < controls->binding_count; i++)
        let_go(&controls->bindings[i], session);
    memset(controls->held, 0, sizeof controls->held);
    controls->tapped = (struct heading){0};
    controls->walk = (struct walk){0};
    controls->rhythm.key = 0;
}

static void take_exact(struct controls *controls, struct session *session, struct input input) {
    int direction = direction_of_key(input.key);
    if (direction >= 0 && input.kind == INPUT_RELEASE) {
        controls->held[direction] = 0;
    } else if (direction >= 0 && controls->held[direction] == 0) {
        controls->held[direction] = ++controls->press_count;
        controls->tapped = HEADINGS[direction];
    }

    struct binding *binding = binding_of_key(controls, input.key);
    if (binding && input.kind == INPUT_PRESS)
        press(binding, session, HOLD_UNTIL_KEY);
    if (binding && input.kind == INPUT_RELEASE)
        let_go(binding, session);
}

static void guess_hold(const struct rhythm *rhythm, struct binding *binding, struct session *session, bool shift) {
    if (rhythm->repeating) {
        binding->release_time = rhythm->time + TAP_LENGTH / 2;
    } else if (binding->hold_kind == HOLD_UNTIL_KEY) {
        let_go(binding, session);
    } else {
        press(binding, session, shift ? HOLD_UNTIL_KEY : HOLD_TIMED);
        binding->release_time = rhythm->time + TAP_LENGTH;
    }
}

static void guess_action(struct controls *controls, struct binding *binding, struct session *session, bool shift) {
    if (binding->wants_release) {
        guess_hold(&controls->rhythm, binding, session, shift);
    } else {
        press(binding, session, HOLD_TIMED);
        binding->release_time = controls->rhythm.time;
    }
    // A platformer jumps and shoots on the run. Seen from above, a fighter who acts has usually arrived.
    if (controls->runs_and_jumps)
        walk_carry(&controls->walk, &controls->rhythm);
    else
        controls->walk = (struct walk){0};
}

static void take_guessing(struct controls *controls, struct session *session, struct input input) {
    rhythm_hear(&controls->rhythm, input.key, fight_time(&session->scene));
    int direction = direction_of_key(input.key);
    bool side = controls->runs_and_jumps;
    struct binding *binding = binding_of_key(controls, input.key);
    if (binding) {
        guess_action(controls, binding, session, input.shift);
    } else if (input.key == BUTTON_STOP || (side && direction == DOWN)) {
        controls->walk = (struct walk){0};
        // One may want to stop in mid-air and still reach the top of the jump.
        if (!side || direction == DOWN)
            release_taps_due(controls, session, INT64_MAX);
    } else if (direction < 0 || (side && direction == UP)) {
        return;
    } else if (input.shift) {
        walk_nudge(&controls->walk, &controls->rhythm, HEADINGS[direction]);
    } else {
        walk_toward(&controls->walk, &controls->rhythm, HEADINGS[direction]);
    }
}

uint32_t controls_key_of(const struct controls *controls, struct input input) {
    static const char OTHER_JOBS[] = {BUTTON_STOP,     BUTTON_PAUSE, BUTTON_STEP,
                                      BUTTON_BACK,     BUTTON_RETRY, BUTTON_HITBOXES,
                                      BUTTON_TOOLTIPS, BUTTON_HELP,  0};
    if (input.place == 0 || input.key > '~')
        return input.place ? input.place : input.key;
    bool has_job = direction_of_key(input.key) >= 0 || strchr(OTHER_JOBS, (int)input.key);
    for (int i = 0; i < controls->binding_count; i++)
        has_job = has_job || controls->bindings[i].key == input.key;
    return !has_job && direction_of_key(input.place) >= 0 ? input.place : input.key;
}

void controls_take(struct controls *controls, struct session *session, struct input input) {
    if (controls->exact)
        take_exact(controls, session, input);
    else if (input.kind == INPUT_PRESS)
        take_guessing(controls, session, input);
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

void controls_apply(struct controls *controls, struct session *session) {
    int64_t now = fight_time(&session->scene);
    // Strictly before now, so that every press lasts through at least one step.
    release_taps_due(controls, session, now - 1);
    struct heading heading = controls->exact ? exact_heading(controls)
                                             : walk_heading(&controls->walk, now, session->scene.player.grounded != 0);
    float forward = controls->runs_and_jumps ? 0 : (float)heading.y;
    session_send(session, (struct command){.kind = COMMAND_MOVE, .x = (float)heading.x, .z = forward});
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
