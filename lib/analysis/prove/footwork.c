// Whether it matters where the player stands. A short window is an error only where it does not.
#include "analysis/prove/survey.h"

enum { PLACES_ACROSS = 7, PLACES_AROUND = 12 };

// The player is there before the move begins, so a move that aims is aimed at it.
static bool walks_clear_from(survey *s, const scene *played, vec3 place) {
    rig *r = s->set.rig;
    for (int32_t i = 0; i < stick_count(r); i++) {
        scene_run t = open_kept_scene(s, played);
        place.y = rig_player(r).position.y;
        if (!bfi_has_room_at(r->fight, r->player, place, true))
            return false;
        bfi_put_player(r, place);
        if (bfi_play_out(&s->set, &t, &(timed_input){.input = bfi_stick(i)}) == RUN_SAFE)
            return true;
    }
    return false;
}

bool bfi_footwork_helps(survey *s, const situation_record *d) {
    rig *r = s->set.rig;
    if (d->scene == NONE || d->tightest.harmless || d->tightest.avoidable || has_answer(d, BF_ANSWER_WALK) ||
        has_answer(d, BF_ANSWER_SEQUENCE) || has_answer(d, BF_ANSWER_PLACE))
        return true;
    if (r->stride == 0)
        return false;
    const scene *played = &s->scenes.items[d->scene];
    if (bfi_find_refuge(s, played, 0, &(vec3){0}))
        return true;
    open_kept_scene(s, played);
    actor_view mover = bfi_view_actor(r->fight, played->actor);
    fixed beside = mover.def ? (fixed)bfi_half_width(r->fight, &mover) + r->half_width + r->stride : 0;
    for (int32_t i = 0; mover.def && i < PLACES_AROUND; i++) {
        vec3 place = vec_add(mover.position, vec_along(DEGREES(360) * i / PLACES_AROUND, beside));
        if ((!r->flat || place.z == mover.position.z) && walks_clear_from(s, played, place))
            return true;
    }
    vec3 arena = r->encounter->arena_size;
    int32_t rows = r->encounter->view == BF_VIEW_SIDE ? 1 : PLACES_ACROSS;
    for (int32_t i = 0; i < rows * PLACES_ACROSS; i++) {
        vec3 place = {cell_middle(arena.x, i % PLACES_ACROSS, PLACES_ACROSS), 0,
                      cell_middle(arena.z, i / PLACES_ACROSS, rows)};
        if (walks_clear_from(s, played, place))
            return true;
    }
    return false;
}

bool bfi_opens_only_to_answers(const survey *s) {
    const bf_encounter *e = s->set.rig->encounter;
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count; a++) {
        if (a->role == BF_ROLE_BOSS && a->hurtbox_count > 1)
            return false;
    }
    return !s->saw_opening;
}
