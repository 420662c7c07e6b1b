// Where the game has the last word: actors that it moves, and projectiles that its own walls stop.
#include "sim/physics/physics.h"

// Out there nothing could reach it, which the game should hear of once.
static void note_if_outside(bf_fight *f, actor *a) {
    vec3 walls = walls_of(f);
    bool outside = !def_of(f, a)->ghost && (abs64(a->position.x) > walls.x / 2 || abs64(a->position.z) > walls.z / 2);
    if (outside && !a->is_outside)
        bfi_fault(f, a, BF_REASON_OUTSIDE_ARENA, def_of(f, a)->at, f->encounter->known.arena);
    a->is_outside = outside;
}

// The host has the walls and the floor, so it gets the motion as it was asked for.
void bfi_ask_host_to_move(bf_fight *f, actor *a) {
    bool moves = (a->rate > 0 || intent_of(f, a)->scripted) && !is_at_rest(f, a);
    vec3 motion = moves ? bfi_motion_of(f, a) : (vec3){0};
    if (has_flag(a->flags, ACTOR_GROUNDED) && a->velocity.y <= 0) {
        motion.y = intent_of(f, a)->scripted || intent_of(f, a)->floats ? motion.y : max32(motion.y, 0);
        a->velocity.y = 0;
        end_flight(a);
    }
    note_if_outside(f, a);
    if (has_flag(a->host_flags, HOST_LANDED))
        bfi_note_contact(f, a, WHEN_LAND, NULL);
    a->host_flags &= (uint8_t)~HOST_LANDED;
    a->asked = motion;
    if (!vec_is_zero(motion) || a->facing != intent_of(f, a)->facing)
        bfi_event_at(bfi_event(f, BF_EVENT_MOVE, a), vec_add(a->position, motion));
}

// True on the tick on which it comes to count: the actor has made less than a quarter of the way.
static bool count_refusal(uint8_t *ticks, vec3 asked, vec3 moved) {
    fixed length = vec_length(asked);
    bool is_refused = length > ONE / 1024 && along_normal(bfi_unit_normal(widen(asked)), widen(moved)) < length / 4;
    bool is_news = is_refused && *ticks == REFUSALS - 1;
    *ticks = (uint8_t)(is_refused ? min32(*ticks + 1, REFUSALS) : 0);
    return is_news;
}

// At the start of a tick. A move that the game refuses is a wall, a floor or a ceiling.
void bfi_hear_of_refusals(bf_fight *f, actor *a) {
    vec3 moved = vec_sub(a->position, a->previous);
    if (count_refusal(&a->refused_across, vec_flat(a->asked), moved)) {
        a->velocity.x = a->velocity.z = 0;
        bfi_note_contact(f, a, WHEN_WALL, NULL);
    }
    set_flag(&a->flags, ACTOR_AT_WALL, a->refused_across == REFUSALS);
    if (!count_refusal(&a->refused_upright, (vec3){0, a->asked.y, 0}, moved))
        return;
    a->velocity.y = 0;
    if (a->asked.y < 0 && !has_flag(a->flags, ACTOR_GROUNDED)) {
        a->flags |= ACTOR_GROUNDED;
        a->host_flags |= HOST_LANDED;
    }
}

// With no `normal` it ends there. Its reactions hear of the wall when it next flies, or at the end of this tick.
bf_error bfi_host_stops_shot(bf_fight *f, uint32_t id, vec3 point, const vec3 *normal) {
    int32_t shot = bfi_find_shot(f, id);
    if (shot == NONE)
        return BF_ERROR_STALE;
    if (normal && vec_is_zero(*normal))
        return BF_ERROR_VALUE;
    set_shot_from(f, shot, f->mid_tick ? shot_from(f, shot) : point);
    set_shot_vector(f, COLUMN_X, shot, point);
    if (normal)
        bfi_bounce_shot(f, shot, bfi_unit_normal(widen(*normal)));
    if (f->mid_tick)
        mark_shot(f, shot, normal ? SHOT_AT_WALL : SHOT_AT_WALL | SHOT_SPENT);
    else
        column_of(f, COLUMN_FLAGS)[shot] |= normal ? SHOT_BOUNCED : SHOT_STOPPED;
    return BF_OK;
}
