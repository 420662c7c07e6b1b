// Looks for a way through a scene that takes several inputs. It keeps a beam of trials, spread over where the player
// is and what it is doing, and gives each every input in turn.
#include "analysis/prove/survey.h"

#include "base/random.h"
#include "base/sort.h"

enum { NARROW_BEAM = 96, WIDE_BEAM = 480, PLACES_ACROSS = 12 }; // a beam is this many trials times sticks

typedef struct trial trial;

static int32_t ticks_per_input(const rig *r) {
    return stick_count(r) <= 3 ? 2 : 4;
}

static uint64_t cell_of(const rig *r) {
    actor_view player = rig_player(r);
    fixed size = max64((fixed)r->stride * ticks_per_input(r), 1);
    const int64_t parts[] = {divide_rounded(player.position.x, size),
                             divide_rounded(player.position.y, 2 * size),
                             divide_rounded(player.position.z, size),
                             (player.rising_speed > 0) - (player.rising_speed < 0),
                             player.action,
                             player.action == NONE ? 0 : player.defended_at};
    uint64_t hash = 0;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_add(hash, (uint64_t)parts[i]);
    uint32_t held = bfi_view_held(r->fight, r->player);
    for (int32_t i = 0; i < r->action_count; i++)
        hash = hash_add(hash, held >> i & 1);
    return hash;
}

// There are many more ways to be busy or in the air than to stand ready, so those that stand are favoured.
static void add_trial(survey *s, const scene_run *t, int32_t waited, const struct turning *last) {
    rig *r = s->set.rig;
    uint64_t cell = cell_of(r);
    if (bfi_intern_hash(&r->budget, &s->cells, cell, s->next_beam.count) < s->next_beam.count)
        return;
    actor_view player = rig_player(r);
    bool ready = player.action == NONE && player.rising_speed == 0;
    trial added = {*t,
                   waited == t->tick ? 0
                   : ready           ? cell >> 3
                                     : cell,
                   bfi_keep_state(&r->states, &s->spare), waited, last ? PUSH(&r->budget, s->turnings, *last) : NONE};
    PUSH(&r->budget, s->next_beam, added);
}

static bool ranks_before(const void *a, const void *b) {
    const trial *x = a, *y = b;
    return x->rank != y->rank ? x->rank < y->rank : x->saved < y->saved;
}

static bool waited_longer(const void *a, const void *b) {
    const trial *x = a, *y = b;
    return x->waited != y->waited ? x->waited > y->waited : x->saved < y->saved;
}

// The first to come to a cell keeps it, so those that waited longest go first.
static void advance_beam(survey *s, int32_t width) {
    bfi_sort(s->next_beam.items, s->next_beam.count, sizeof(trial), ranks_before);
    s->beam.count = 0;
    for (int32_t i = 0; i < min32(s->next_beam.count, width); i++)
        PUSH(&s->set.rig->budget, s->beam, s->next_beam.items[i]);
    bfi_sort(s->beam.items, s->beam.count, sizeof(trial), waited_longer);
    byte_list states = s->spare;
    s->spare = s->scratch;
    s->scratch = states;
    s->spare.count = s->next_beam.count = 0;
    bfi_clear_table(&s->cells);
}

// True if it comes through the scene; `waited` then says after how long it began.
static bool try_control(survey *s, const trial *from, control input, int32_t *waited) {
    rig *r = s->set.rig;
    bfi_restore_state(&r->states, s->scratch.items + from->saved);
    input = bfi_with_buttons(r, input, input.press, bfi_view_held(r->fight, r->player));
    struct turning taken = {input, from->turning};
    bool waits = from->waited == from->run.tick && input.x == 0 && input.z == 0 && (input.press | input.release) == 0;
    scene_run t = from->run;
    run_result result = RUN_GOES_ON;
    for (int32_t i = 0; i < ticks_per_input(r) && result == RUN_GOES_ON; i++, input.press = input.release = 0)
        result = bfi_scene_step(&s->set, &t, input);
    *waited = waits ? t.tick : from->waited;
    if (result == RUN_GOES_ON)
        add_trial(s, &t, *waited, &taken);
    if (result == RUN_SAFE)
        PUSH(&r->budget, s->turnings, taken);
    return result == RUN_SAFE;
}

static bool branch(survey *s, const trial *from, int32_t *waited) {
    const rig *r = s->set.rig;
    for (int32_t press = 0; press <= r->action_count; press++) {
        for (int32_t i = 0; i < stick_count(r) && (press == 0 || has_flag(r->evasions, 1U << (press - 1))); i++) {
            if (try_control(s, from,
                            (control){bfi_stick(i).x, bfi_stick(i).z, .press = (uint32_t)((UINT64_C(1) << press) >> 1)},
                            waited))
                return true;
        }
    }
    return false;
}

static void add_other_places(survey *s, const scene *played) {
    rig *r = s->set.rig;
    vec3 arena = r->encounter->arena_size;
    int32_t rows = r->encounter->view == BF_VIEW_SIDE ? 1 : PLACES_ACROSS;
    for (int32_t i = 0; r->stride > 0 && i < rows * PLACES_ACROSS; i++) {
        scene_run t = open_kept_scene(s, played);
        vec3 place = {cell_middle(arena.x, i % PLACES_ACROSS, PLACES_ACROSS), rig_player(r).position.y,
                      cell_middle(arena.z, i / PLACES_ACROSS, rows)};
        if (bfi_has_room_at(r->fight, r->player, place, true)) {
            bfi_put_player(r, place);
            add_trial(s, &t, NONE, NULL);
        }
    }
}

// The player stands still for the first `waited` ticks, and perhaps for more.
static bool run_beam(survey *s, const scene *played, int32_t width, bool anywhere, int32_t *waited) {
    s->spare.count = s->next_beam.count = s->turnings.count = 0;
    bfi_clear_table(&s->cells);
    scene_run t = open_kept_scene(s, played);
    struct turning still = {.before = NONE};
    for (; t.tick < *waited; still.before = PUSH(&s->set.rig->budget, s->turnings, still)) {
        for (int32_t i = 0; i < ticks_per_input(s->set.rig); i++) {
            if (bfi_scene_step(&s->set, &t, (control){0}) != RUN_GOES_ON)
                return false;
        }
    }
    add_trial(s, &t, t.tick, NULL);
    if (has_failed(&s->set.rig->budget))
        return false;
    s->next_beam.items[0].turning = still.before;
    if (anywhere)
        add_other_places(s, played);
    while (s->next_beam.count > 0 && !has_failed(&s->set.rig->budget)) {
        advance_beam(s, width / stick_count(s->set.rig));
        for (int32_t i = 0; i < s->beam.count; i++) {
            if (branch(s, &s->beam.items[i], waited))
                return true;
        }
    }
    return false;
}

static bool run_beams(survey *s, const scene *played, bool anywhere, int32_t *waited) {
    *waited = 0;
    if (run_beam(s, played, NARROW_BEAM, anywhere, waited))
        return true;
    *waited = 0;
    return run_beam(s, played, WIDE_BEAM, anywhere, waited);
}

// The inputs that led to the last turning.
static timed_input write_script(survey *s) {
    int32_t each = ticks_per_input(s->set.rig);
    timed_input made = {.script = s->set.scripts.count};
    for (int32_t at = s->turnings.count - 1; at != NONE; at = s->turnings.items[at].before)
        made.script_length += each;
    if (has_failed(&s->set.rig->budget) || !RESERVE(&s->set.rig->budget, s->set.scripts, made.script_length))
        return (timed_input){0};
    control *end = s->set.scripts.items + (s->set.scripts.count += made.script_length);
    for (int32_t at = s->turnings.count - 1; at != NONE; at = s->turnings.items[at].before) {
        control input = s->turnings.items[at].input;
        for (int32_t i = each - 1; i >= 0; i--)
            *--end = i == 0 ? input : (control){input.x, .z = input.z};
    }
    return made;
}

void bfi_find_sequence(survey *s, const scene *played, answer_list *found) {
    int32_t waited = 0;
    if (!run_beams(s, played, false, &waited)) {
        found->avoidable = run_beams(s, played, true, &waited);
        return;
    }
    timed_input script = write_script(s);
    // The beam does not try hard to begin late, so it is made to.
    for (int32_t i = 0, too_late = played->move_count == 1 ? found->warning : 0; i < 4 && too_late - waited > 4; i++) {
        int32_t middle = (waited + too_late) / 2, begun = middle;
        if (run_beam(s, played, NARROW_BEAM, false, &begun)) {
            script = write_script(s);
            waited = begun;
        } else {
            too_late = middle;
        }
    }
    const char *text = "several inputs in a row";
    if (played->move_count > 1)
        text = bfi_join_words(s, "several inputs for ", bf_encounter_text(s->set.rig->encounter, played->moves[0]),
                              " and on");
    found->items[found->count++] =
        (found_answer){.answer = {.kind = BF_ANSWER_SEQUENCE, .to = waited, .width = waited + 1, .text = text},
                       .given = script,
                       .lead.tick = NONE,
                       .head_start = played->second_at};
}
