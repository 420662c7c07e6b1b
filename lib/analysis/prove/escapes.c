// Where in the arena a scene can be escaped.
#include "analysis/prove/survey.h"

// A press is tried on this many ticks before the hit.
enum { PRESSES_TRIED = 40 };

// The state of `start` is packed.
static bool gets_away(survey *s, scene_run start, timed_input g) {
    rewind_state(&s->set.rig->states);
    return bfi_play_out(&s->set, &start, &g) == RUN_SAFE;
}

// `way` is the stick that last helped. It is tried first, since it mostly helps in the next cell too.
static bf_escape escape_from(survey *s, const situation_record *d, scene_run start, int32_t delay, int32_t *way) {
    rig *r = s->set.rig;
    bfi_mark_state(&r->states);
    scene_run standing = start;
    if (bfi_play_out(&s->set, &standing, NULL) == RUN_SAFE)
        return BF_ESCAPE_STAND;
    // A stick that is held overshoots a narrow gap.
    const found_answer *refuge = widest_answer(&d->tightest, BF_ANSWER_PLACE);
    if (refuge && gets_away(s, start, (timed_input){.tick = delay, .has_place = true, .place = refuge->given.place}))
        return BF_ESCAPE_WALK;
    for (int32_t i = 1; i < stick_count(r); i++) {
        if (gets_away(s, start, (timed_input){bfi_stick(*way), .tick = delay}))
            return BF_ESCAPE_WALK;
        *way = *way % (stick_count(r) - 1) + 1;
    }
    for (int32_t tick = standing.tick; tick >= max32(delay, standing.tick - PRESSES_TRIED); tick--) {
        for (int32_t i = 0; i < r->action_count; i++) {
            if (has_flag(r->evasions, 1U << i) &&
                gets_away(s, start, (timed_input){bfi_with_buttons(r, (control){0}, 1U << i, 0), .tick = tick}))
                return BF_ESCAPE_PRESS;
        }
    }
    return BF_ESCAPE_NONE;
}

// From the side, a cell is on the ground at or below this height: a ceiling is no place to stand. On a slope the body
// rests on its uphill edge.
static vec3 on_the_ground(const rig *r, coord x, coord height) {
    vec3 place = {x, 0, 0};
    for (int32_t side = -1; side <= 1; side++) {
        vec3 edge = {to_coord((fixed)x + side * ((fixed)r->half_width - 1)), height + 1, 0};
        place.y = max32(place.y, bfi_floor_under(&r->encounter->terrain, bf_fight_terrain_off(r->fight), edge));
    }
    return place;
}

// False if no player can stand in the cell.
static bool place_in(const rig *r, const floor_map *map, int32_t cell, vec3 *place) {
    vec3 arena = r->encounter->arena_size;
    int32_t row = cell / map->columns;
    *place = (vec3){cell_middle(arena.x, cell % map->columns, map->columns), 0, cell_middle(arena.z, row, map->rows)};
    if (r->encounter->view == BF_VIEW_SIDE) {
        coord low = to_coord((fixed)arena.y * row / map->rows),
              high = to_coord((fixed)arena.y * (row + 1) / map->rows - 2);
        *place = on_the_ground(r, place->x, map->is_at_start ? rig_player(r).position.y : high);
        place->y = r->flat || map->is_at_start ? place->y : (low + high) / 2;
        bool is_pit = r->flat && place->y == 0 && r->encounter->terrain.has_no_floor;
        if (!map->is_at_start && (is_pit || place->y < low || place->y > high))
            return false;
    }
    return bfi_has_room_at(r->fight, r->player, *place, true);
}

// Plays the scene up to the end of that tick of its last move. Without an answer to give, the player is a ghost.
static bool play_until(survey *s, const situation_record *d, int32_t tick, found_answer *answer, scene_run *t) {
    rig *r = s->set.rig;
    ghost unseen = {.who = r->player};
    *t = open_kept_scene(s, &s->scenes.items[d->scene]);
    run_result result = RUN_GOES_ON;
    bfi_attach_ghost(r->fight, answer ? NULL : &unseen);
    while (result == RUN_GOES_ON && (t->cue == NONE || t->tick <= t->cue + tick)) {
        timed_input *now = !answer                                                     ? NULL
                           : answer->lead.tick != NONE && t->tick < answer->given.tick ? &answer->lead
                                                                                       : &answer->given;
        result = bfi_scene_step(&s->set, t, bfi_input_now(&s->set, t, now));
    }
    bfi_attach_ghost(r->fight, NULL);
    return t->cue != NONE && t->tick > t->cue + tick;
}

bool bfi_show_scene(survey *s, const situation_record *d, int32_t tick) {
    found_answer easiest = d->tightest.items[d->easiest];
    return play_until(s, d, tick, d->tightest.count > 0 ? &easiest : NULL, &(scene_run){0});
}

// The player is put in its cell after the move's first tick, so that the move is aimed the same way for all cells.
bool bfi_map_escapes(survey *s, const situation_record *d, const floor_map *map) {
    rig *r = s->set.rig;
    scene_run t = open_kept_scene(s, &s->scenes.items[d->scene]);
    if (map->is_at_start && bfi_scene_step(&s->set, &t, (control){0}) != RUN_GOES_ON)
        t = open_kept_scene(s, &s->scenes.items[d->scene]);
    // A walk is played as bfi_show_scene plays it, so that what is aimed goes the same way in a map and in its picture.
    // A press would leave the player busy.
    found_answer easiest = d->tightest.items[d->easiest];
    bool walks = d->tightest.count > 0 && easiest.lead.tick == NONE &&
                 (easiest.answer.kind == BF_ANSWER_WALK || easiest.answer.kind == BF_ANSWER_PLACE);
    if (!map->is_at_start && !play_until(s, d, map->tick, walks ? &easiest : NULL, &t))
        return false;
    s->scratch.count = 0;
    bfi_keep_state(&r->states, &s->scratch);
    for (int32_t i = 0, way = 1; i < map->columns * map->rows; i++) {
        vec3 place;
        bfi_restore_state(&r->states, s->scratch.items);
        map->cells[i] = BF_ESCAPE_BLOCKED;
        if (!place_in(r, map, i, &place))
            continue;
        bfi_put_player(r, place);
        map->cells[i] =
            (uint8_t)escape_from(s, d, t, max32(map->reaction + (map->is_at_start ? 0 : t.cue), t.tick), &way);
    }
    return true;
}
