// How much room an answer leaves, and the places to which a player can go and be safe.
#include "analysis/prove/survey.h"

enum { MOST_NEAR = 2048, PLACES_ALONG = 96, PLACES_ACROSS = 8, REFINEMENTS = 6 };

// Keeps the nearest that a danger has come on the last step.
static void note_gaps(const rig *r, const ghost *g, int32_t tick, margin *least) {
    for (const danger *d = g->dangers; d < g->dangers + min32(g->danger_count, g->room); d++) {
        shape hurtbox = d->hurtbox;
        hurtbox.center = vec_add(hurtbox.center, vec_flat(r->last.seen.player_at));
        fixed gap = d->hit->damage || d->hit->effects ? bfi_shape_gap(&d->area, &hurtbox) : FIXED_MAX;
        if (gap < least->gap)
            *least = (margin){gap, tick, r->last.seen.player_at};
    }
}

margin bfi_measure_margin(survey *s, const scene *played, timed_input *lead, timed_input *g) {
    rig *r = s->set.rig;
    if (!RESERVE(&r->budget, s->near, MOST_NEAR))
        return (margin){.gap = NONE};
    ghost watcher = {r->player, true, .dangers = s->near.items, .room = MOST_NEAR};
    margin least = {.gap = FIXED_MAX};
    scene_run t = open_kept_scene(s, played);
    // Playing a brief input uses it up, and the answer is given again for pictures.
    timed_input last = *g, first = lead ? *lead : last;
    run_result result = RUN_GOES_ON;
    while (result == RUN_GOES_ON) {
        bfi_attach_ghost(r->fight, &watcher);
        result = bfi_scene_step(&s->set, &t, bfi_input_now(&s->set, &t, lead && t.tick < last.tick ? &first : &last));
        if (t.cue != NONE)
            note_gaps(r, &watcher, t.tick - 1 - t.cue, &least);
        bfi_attach_ghost(r->fight, NULL);
    }
    least.gap = result == RUN_SAFE ? least.gap : NONE;
    return least;
}

typedef struct refuge {
    vec3 place;
    fixed gap;
} refuge;

static void try_place(survey *s, const scene *played, vec3 place, int32_t tick, refuge *best) {
    timed_input going = {.tick = tick, .has_place = true, .place = place};
    scene_run t = open_kept_scene(s, played);
    if (bfi_play_out(&s->set, &t, &going) != RUN_SAFE || t.cue == NONE)
        return;
    fixed gap = bfi_measure_margin(s, played, NULL, &going).gap;
    *best = gap > best->gap ? (refuge){place, gap} : *best;
}

// It looks along each axis, since gaps are mostly found that way, and over the floor; and then closes in on the best.
bool bfi_find_refuge(survey *s, const scene *played, int32_t tick, vec3 *place) {
    rig *r = s->set.rig;
    vec3 low, high;
    open_kept_scene(s, played);
    bfi_room_of(r, &low, &high);
    vec3 start = rig_player(r).position, size = vec_sub(high, low);
    refuge best = {.gap = NONE};
    for (int32_t sweep = 0; sweep < (r->flat ? 1 : 3) && best.gap == NONE; sweep++) {
        for (int32_t i = 0; i < PLACES_ALONG; i++) {
            vec3 along = vec_add(low, vec_scale(size, i, PLACES_ALONG - 1));
            vec3 row = sweep == 2   ? vec_add(low, vec_scale(size, i % PLACES_ACROSS, PLACES_ACROSS - 1))
                       : sweep == 1 ? along
                                    : start;
            try_place(s, played, (vec3){sweep == 1 ? start.x : along.x, row.y, row.z}, tick, &best);
        }
    }
    for (int32_t i = 0; best.gap != NONE && i < 4 * REFINEMENTS; i++) {
        vec3 nudge = vec_scale(size, i % 2 ? 1 : -1, (int64_t)PLACES_ALONG << (i / 4));
        try_place(s, played, vec_add(best.place, i % 4 < 2 ? (vec3){nudge.x, 0, 0} : (vec3){0, nudge.y, nudge.z}), tick,
                  &best);
    }
    *place = best.place;
    return best.gap != NONE;
}
