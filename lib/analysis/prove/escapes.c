// Where in the arena a scene can be escaped.
#include "analysis/prove/survey.h"

// A press is tried on this many ticks before the hit.
enum { PRESSES_TRIED = 40 };

// The state of `start` is packed.
static bool gets_away(survey *s, scene_run start, timed_input g) {
    rewind_state(&s->set.rig->states);
    return bfi_play_out(&s->set, &start, &g) == RUN_SAFE;
}

static bf_escape escape_from(survey *s, scene_run start, int32_t delay) {
    rig *r = s->set.rig;
    bfi_mark_state(&r->states);
    scene_run standing = start;
    if (bfi_play_out(&s->set, &standing, NULL) == RUN_SAFE)
        return BF_ESCAPE_STAND;
    for (int32_t i = 1; i < stick_count(r); i++) {
        if (gets_away(s, start, (timed_input){bfi_stick(i), delay, false}))
            return BF_ESCAPE_WALK;
    }
    for (int32_t tick = standing.tick; tick >= max32(delay, standing.tick - PRESSES_TRIED); tick--) {
        for (int32_t i = 0; i < r->action_count; i++) {
            if (has_flag(r->evasions, 1U << i) && gets_away(s, start, (timed_input){{.button = i + 1}, tick, false}))
                return BF_ESCAPE_PRESS;
        }
    }
    return BF_ESCAPE_NONE;
}

// From the side, a cell is on the ground at the player's own height: a ceiling is no place to stand. On a slope the
// body rests on its uphill edge.
static vec3 on_the_ground(const rig *r, coord x) {
    vec3 place = {x, 0, 0};
    coord height = rig_player(r).position.y;
    for (int32_t side = -1; side <= 1; side++) {
        vec3 edge = {to_coord((fixed)x + side * ((fixed)r->half_width - 1)), height + 1, 0};
        place.y = max32(place.y, bfi_floor_under(&r->encounter->terrain, bf_fight_terrain_off(r->fight), edge));
    }
    return place;
}

// The player is put in its cell after the first tick, so that the move is aimed the same way for all cells.
void bfi_map_escapes(survey *s, const scene *played, int32_t delay, int32_t columns, int32_t rows, uint8_t *cells) {
    rig *r = s->set.rig;
    vec3 arena = r->encounter->arena_size;
    for (int32_t i = 0; i < columns * rows; i++) {
        scene_run t = open_kept_scene(s, played);
        run_result first = bfi_scene_step(&s->set, &t, (control){0});
        if (first != RUN_GOES_ON)
            t = open_kept_scene(s, played);
        vec3 place = {cell_middle(arena.x, i % columns, columns), 0, cell_middle(arena.z, i / columns, rows)};
        if (r->encounter->view == BF_VIEW_SIDE)
            place = on_the_ground(r, place.x);
        cells[i] = BF_ESCAPE_BLOCKED;
        if (!bfi_has_room_at(r->fight, r->player, place))
            continue;
        bfi_put_player(r, place);
        cells[i] = (uint8_t)escape_from(s, t, max32(delay, t.tick));
    }
}
