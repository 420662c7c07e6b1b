#include "analysis/prove/scene.h"

#include "base/convert.h"

#include <bossfight/host.h>

// How long a scene waits for a move that is overdue, and for what a move has left behind.
enum { PATIENCE_SECONDS = 6 };

bf_name bfi_move_begun(const rig *r, const bf_fight *f, const bf_event *e) {
    if (e->actor == r->player || (e->type != BF_EVENT_ATTACK_START && e->type != BF_EVENT_STATE))
        return 0;
    if (e->type == BF_EVENT_ATTACK_START)
        return e->attack;
    const ability *named = bfi_find_ability(r->encounter, e->name, false);
    bf_events events = bf_fight_events(f);
    for (int32_t i = 0; named && i < events.count; i++) {
        if (events.items[i].type == BF_EVENT_ATTACK_START && events.items[i].actor == e->actor)
            return 0;
    }
    return named && named->kind == ABILITY_MOVE ? e->name : 0;
}

bool bfi_is_pause(const rig *r, const bf_event *e) {
    const known_names *known = &r->encounter->known;
    return e->type == BF_EVENT_DESPAWN ||
           (e->type == BF_EVENT_STATE &&
            (e->name == known->idle || e->name == known->staggered || e->name == known->defeated));
}

void bfi_put_player(rig *r, vec3 place) {
    vec3 arena = r->encounter->arena_size;
    coord x = max32(arena.x / 2 - r->half_width, 0), z = max32(arena.z / 2 - (r->flat ? 0 : r->half_width), 0);
    place = (vec3){(coord)clamp64(place.x, -x, x), max32(place.y, 0), (coord)clamp64(place.z, -z, z)};
    place = bfi_on_raised_floor(r->fight, place);
    bfi_put_actor(r->fight, r->player, place, NULL);
    actor_view boss = rig_boss(r);
    if (boss.def)
        bfi_put_actor(r->fight, r->player, place, &boss.position);
}

void bfi_give_scene_command(rig *r, bf_actor mover, const scene_command *p) {
    if (p->kind == SCENE_ROLL)
        bf_fight_force_roll(r->fight, p->value);
    else if (p->kind == SCENE_PLACE)
        bfi_put_player(r, p->place);
    else if (p->kind == SCENE_PRESS)
        bfi_give_input(r->fight, r->player, bfi_with_buttons(r, (control){0}, 1U << (p->value - 1), 0));
    else if (p->kind == SCENE_FORCE)
        bf_actor_force(r->fight, mover, (bf_name)p->value, r->player);
}

static void halt_other_bosses(rig *r, bf_actor mover) {
    bf_actor owner = bfi_view_actor(r->fight, mover).owner;
    EACH_ACTOR (r->fight, a) {
        if (is_boss(&a) && a.id != mover && a.id != owner && a.owner != mover)
            bfi_halt_actor(r->fight, a.id);
    }
}

scene_run bfi_open_scene(scene_store *set, const scene *s, const char *state) {
    bfi_restore_state(&set->rig->states, state);
    bfi_protect_actor(set->rig->fight, set->rig->player, false);
    // A move alone is not to blame for what is still in the air, or for another boss.
    if (s->move_count == 1) {
        bfi_clear_the_air(set->rig->fight, set->rig->player);
        halt_other_bosses(set->rig, s->actor);
    }
    return (scene_run){.scene = s, .next_command = s->first_command, .cue = NONE, .ended = NONE};
}

// The bosses are stopped where they are, so that what they have let loose can be judged without their next move.
static void end_moves(rig *r, scene_run *t) {
    t->ended = t->tick;
    halt_other_bosses(r, t->scene->actor);
    EACH_ACTOR (r->fight, a) {
        if (a.id == t->scene->actor || is_boss(&a))
            bfi_freeze_actor(r->fight, a.id);
    }
}

// Returns the move that came after the scene's own, if one did on this tick.
static bf_name follow_moves(rig *r, scene_run *t) {
    const scene *s = t->scene;
    const step_view *now = &r->last.seen;
    for (const bf_event *e = now->events; e < now->events + now->event_count && t->ended == NONE; e++) {
        bf_name move = e->actor == s->actor ? bfi_move_begun(r, r->fight, e) : 0;
        t->has_fired |= t->cue != NONE && e->type == BF_EVENT_FIRE && e->actor != r->player;
        bool all_begun = t->begun == s->move_count;
        if (move != 0 && !all_begun && move == s->moves[t->begun]) {
            t->cue = ++t->begun == s->move_count ? t->tick : NONE;
        } else if (t->tick > 0 &&
                   (move != 0 || (all_begun && t->cue < t->tick && e->actor == s->actor && bfi_is_pause(r, e)))) {
            end_moves(r, t);
            return move;
        }
    }
    if (t->ended == NONE && t->tick > s->length + PATIENCE_SECONDS * r->encounter->tick_rate)
        end_moves(r, t);
    return 0;
}

static bool can_hit(const hitbox_def *box) {
    return !box->sensor;
}

static bool anything_lingers(const rig *r, const scene_run *t) {
    if (r->last.seen.projectile_count > 0)
        return true;
    EACH_ACTOR (r->fight, a) {
        bool is_minion = a.id != r->player && a.id != t->scene->actor && !is_boss(&a);
        if (is_minion && bfi_view_any_hitbox(r->fight, a.id, can_hit))
            return true;
    }
    return false;
}

run_result bfi_scene_step(scene_store *set, scene_run *t, control input) {
    rig *r = set->rig;
    if (has_failed(&r->budget))
        return RUN_HARMED;
    for (const scene_command *p = set->commands.items + t->next_command; p->tick <= bf_fight_tick(r->fight); p++) {
        if (t->ended == NONE)
            bfi_give_scene_command(r, t->scene->actor, p);
        t->next_command++;
    }
    bfi_give_input(r->fight, r->player, input);
    bool unharmed = bfi_rig_step(r, r->fight) && !r->last.harm;
    bf_name next_move = follow_moves(r, t);
    if (!unharmed)
        return next_move != 0 && r->last.harm && r->last.harm->attack == next_move ? RUN_SAFE : RUN_HARMED;
    t->tick++;
    bool waited_out = t->ended != NONE && t->tick > t->ended + PATIENCE_SECONDS * r->encounter->tick_rate;
    bool over = r->last.seen.result != BF_RUNNING || waited_out || (t->ended != NONE && !anything_lingers(r, t));
    return over ? RUN_SAFE : RUN_GOES_ON;
}

control bfi_input_now(const scene_store *set, const scene_run *t, timed_input *g) {
    const rig *r = set->rig;
    if (g && t->tick < g->script_length)
        return set->scripts.items[g->script + t->tick];
    if (!g || t->tick < g->tick)
        return (control){0};
    if (g->brief && t->tick > g->tick && !bfi_is_threatened(r->fight, r->player))
        g->input = (control){0};
    vec3 way = {0};
    if (g->has_place && bfi_view_place(r->fight, r->player, &way)) {
        way = vec_sub(g->place, way);
        way = (vec3){way.x, 0, r->encounter->view == BF_VIEW_TOP ? way.z : r->flat ? 0 : way.y};
        way = vec_scale(way, ONE, max64(max64(vec_length(way), r->stride), 1));
        return (control){way.x, .z = way.z};
    }
    return t->tick == g->tick ? g->input : (control){g->input.x, .z = g->input.z};
}

run_result bfi_play_out(scene_store *set, scene_run *t, timed_input *g) {
    run_result result = RUN_GOES_ON;
    while (result == RUN_GOES_ON)
        result = bfi_scene_step(set, t, bfi_input_now(set, t, g));
    return result;
}
