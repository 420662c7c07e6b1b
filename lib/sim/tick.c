// One tick, in the order that docs/timing.md describes.
#include "sim/sim.h"

static void begin_tick(bf_fight *f) {
    f->late = f->wounded = false;
    f->roster_changed = f->world->decided_at != 0;
    f->work = WORK_IN_A_TICK + (int64_t)WORK_FOR_A_PAIR * f->world->actor_count * f->world->actor_count;
    if (!f->encounter->states_walls)
        bfi_look_for_walls(f);
    f->main_reserve = f->world->main_tasks;
    f->runaways = f->forced_rolls = f->route_work = 0;
    while (f->forced_rolls < f->world->order_count && f->orders[f->forced_rolls].kind == COMMAND_ROLL)
        f->forced_rolls++;
    FOR_EACH_ACTOR (f, a) {
        *intent_of(f, a) = (intent){.facing = a->facing};
        if (!has_flag(a->host_flags, HOST_POSED))
            a->previous_facing = a->facing;
        if (has_flag(a->flags, ACTOR_NEW)) {
            if (has_flag(a->host_flags, HOST_ADDED))
                bfi_announce(f, a);
            unsettle(f);
            continue;
        }
        if (a->rate == 0)
            intent_of(f, a)->was_paused = true;
        bool frozen = intent_of(f, a)->frozen = a->hitstop > 0;
        a->rate = frozen ? 0 : bfi_haste(f, a);
        a->hitstop -= frozen;
        if (frozen)
            bfi_hold_clocks(f, a);
        bfi_mark_ready(f, a);
        if (is_hosts(a, BF_HOST_POSITION))
            bfi_hear_of_refusals(f, a);
        if (has_flag(a->host_flags, HOST_RELOADED))
            bfi_restart_lasting(f, a);
        if (is_alive(a) && !frozen && (def_of(f, a)->regen || def_of(f, a)->meter_count > 0))
            bfi_advance_meters(f, a);
    }
    if (f->world->early_fault.line > 0)
        bfi_fault(f, NULL, BF_REASON_DIVISION_BY_ZERO, f->world->early_fault, 0);
    f->world->early_fault = (origin){0};
}

static void take_orders(bf_fight *f, command_kind first, command_kind last) {
    if (f->world->order_count > 0)
        bfi_take_orders(f, first, last);
}

// Overlaps that were reported between steps are the last tick's. They meet its defences and hitboxes, before those move
// on.
static void take_late_reports(bf_fight *f) {
    f->behind = 1;
    bfi_collect_reports(f);
    bfi_resolve_contacts(f);
    bfi_take_orders(f, COMMAND_CONTACT, COMMAND_CONTACT);
    f->behind = 0;
}

static void take_commands(bf_fight *f) {
    bfi_settle(f);
    if (f->world->order_count > 0)
        take_late_reports(f);
    if (f->world->held_count > 0)
        bfi_conclude_held_hits(f, true);
    take_orders(f, COMMAND_TERRAIN, COMMAND_TERRAIN);
    take_orders(f, COMMAND_STAMPED, COMMAND_HEAL);
    FOR_EACH_ACTOR (f, a) {
        decimal damage = a->pending_damage;
        a->pending_damage = 0;
        if (damage > 0)
            bfi_hurt(f, a, damage, (damage_source){.timing = BF_NO_DEFENCE});
        if (has_flag(a->flags, ACTOR_LEAVING) && is_present(a))
            bfi_request_removal(f, a, BF_REASON_LEFT);
    }
    bfi_settle(f);
    take_orders(f, COMMAND_FORCE, COMMAND_FORCE);
}

// Settling can free an actor or bring a new one, and what those start can need settling.
static void start_what_comes_next(bf_fight *f) {
    enum { MOST_ROUNDS = 16 };
    int round = 0;
    do {
        bfi_settle(f);
        FOR_EACH_ACTOR (f, a) {
            if (has_a_move_to_start(f, a))
                bfi_start_next_move(f, a);
        }
    } while (f->unsettled && ++round < MOST_ROUNDS);
    bfi_settle(f);
}

// Presses come after the timelines, so that an action can start on the tick on which the last one ends.
static void advance_timelines(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        if (intent_of(f, a)->ready)
            bfi_run_ready(f, a);
        if (has_flag(a->flags, ACTOR_BUTTONS_BUSY))
            bfi_take_earlier_releases(f, a);
    }
    start_what_comes_next(f);
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->flags, ACTOR_BUTTONS_BUSY) && is_present(a))
            bfi_take_presses(f, a);
        if (def_of(f, a)->faces)
            bfi_turn_idle(f, a);
    }
    take_orders(f, COMMAND_SEND, COMMAND_SEND);
    if (f->encounter->watches)
        bfi_rearm_watchers(f);
    if (f->unsettled)
        start_what_comes_next(f);
}

static void move(bf_fight *f) {
    bfi_move_actors(f);
    if (f->script_stride > 0)
        bfi_run_scripts(f);
    f->flown = true;
    if (f->world->projectile_count > 0)
        bfi_move_projectiles(f);
    if (f->encounter->scales_bodies)
        bfi_rescale_hitboxes(f);
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->flags, ACTOR_STATE_STALE))
            bfi_refresh_state(f, a);
        if (f->encounter->tracks)
            bfi_track_targets(f, a);
        if (a->hitboxes != NONE)
            bfi_update_hitboxes(f, a);
        if (a->attachments != NONE)
            bfi_update_attachments(f, a);
    }
}

// A condition that this tick's hits made true is seen now, before the next tick can undo it.
static void poll_watchers(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_TASK (f, a, tk) {
            if (tk->wait == WAIT_POLL && routine_of(f, tk)->is_watcher)
                tk->wait = WAIT_READY;
        }
        bfi_run_ready(f, a);
    }
    bfi_settle(f);
}

static void resolve(bf_fight *f) {
    f->late = true;
    if (f->encounter->parries)
        bfi_parry_projectiles(f);
    if (f->encounter->clashes)
        bfi_find_clashes(f);
    if (f->encounter->grazes)
        bfi_find_grazes(f);
    bfi_collect_contacts(f, f->world->decided_at != 0 && bfi_is_decided(f));
    if (f->contact_count > 0)
        bfi_resolve_contacts(f);
    take_orders(f, COMMAND_CONTACT, COMMAND_HIT);
    if (f->world->held_count > 0)
        bfi_conclude_held_hits(f, false);
    bfi_settle(f);
    if (f->ending_count > 0)
        bfi_finish_projectiles(f);
    if (f->encounter->watches)
        poll_watchers(f);
}

// The fight's own bosses and players stay when they are dead. Anyone else leaves once its last steps are done.
static bool is_ready_to_leave(const bf_fight *f, const actor *a) {
    return is_present(a) && !is_alive(a) && a->tasks == NONE &&
           (def_of(f, a)->role == BF_ROLE_NONE || has_flag(a->flags, ACTOR_SPAWNED));
}

// Deaths and changes of phase can each bring on more of both.
static void settle_deaths_and_phases(bf_fight *f) {
    enum { MOST_ROUNDS = 64 };
    int round = 0;
    do {
        if (f->wounded)
            bfi_handle_deaths(f);
        bfi_settle(f);
        f->phase_requested = false;
        FOR_EACH_ACTOR (f, a) {
            if (def_of(f, a)->has_phases && (def_of(f, a)->polls_phases || a->hp == 0 || intent_of(f, a)->next_phase))
                bfi_update_phase(f, a);
            if (is_ready_to_leave(f, a))
                bfi_request_removal(f, a, BF_REASON_DEATH);
        }
        bfi_settle(f);
    } while ((f->wounded || f->phase_requested) && ++round < MOST_ROUNDS);
    if (round == MOST_ROUNDS)
        bfi_fault(f, NULL, BF_REASON_RUNAWAY_LOOP, f->encounter->at, 0);
}

// True if reactions to the new start have hurt someone or asked for a phase. A `reset` of theirs waits a tick.
static bool reset_leaves_more_to_settle(bf_fight *f) {
    bfi_reset_fight(f);
    return f->wounded || f->phase_requested;
}

// Rolls that were forced in mid-tick are for the next.
static void drop_forced_rolls(bf_fight *f) {
    f->world->order_count -= f->forced_rolls;
    memmove(f->orders, f->orders + f->forced_rolls, (size_t)f->world->order_count * sizeof *f->orders);
    f->forced_rolls = 0;
}

static void end_tick(bf_fight *f) {
    bool any_gone = false;
    if (f->ending_count > 0)
        bfi_sweep_projectiles(f);
    FOR_EACH_ACTOR (f, a) {
        a->clock += a->rate;
        a->host_flags &= (uint8_t)~HOST_POSED;
        any_gone = any_gone || !is_present(a);
    }
    if (f->forced_rolls > 0)
        drop_forced_rolls(f);
    if (f->events_lost)
        bfi_report_lost_events(f);
    if (f->world->has_host_ids)
        bfi_add_host_ids(f);
    if (any_gone)
        bfi_release_actors(f);
}

static void answer_presses(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->flags, ACTOR_BUTTONS_BUSY) && is_present(a))
            bfi_take_presses(f, a);
    }
    bfi_add_host_ids(f);
}

static inline bf_error open_tick(bf_fight *f) {
    if (!f)
        return BF_ERROR_NULL;
    if (f->world->tick == COORD_MAX)
        return BF_ERROR_FULL;
    if (f->mid_tick || (!has_its_events(f) && !bfi_take_workspace(f)))
        return BF_ERROR_MID_TICK;
    f->event_count = f->shape_count = f->value_count = 0;
    f->first_event = f->roll_count = f->explained_count = 0;
    return BF_OK;
}

static void take_carried_events(bf_fight *f) {
    f->event_count = f->world->carried_count;
    memcpy(f->events, f->carried, (size_t)f->event_count * sizeof *f->events);
    f->world->carried_count = 0;
}

static void first_half(bf_fight *f) {
    forget_groups(f);
    f->stepping = true;
    if (f->world->carried_count > 0)
        take_carried_events(f);
    if (f->world->result != BF_RUNNING) {
        answer_presses(f);
        return;
    }
    begin_tick(f);
    take_commands(f);
    advance_timelines(f);
    move(f);
}

static void second_half(bf_fight *f) {
    if (f->world->result == BF_RUNNING) {
        resolve(f);
        do {
            settle_deaths_and_phases(f);
        } while (f->resetter != 0 && reset_leaves_more_to_settle(f));
        if (f->roster_changed || f->world->ending != BF_RUNNING)
            bfi_decide_result(f);
        end_tick(f);
    }
    f->stepping = f->flown = false;
    forget_groups(f);
    f->world->tick++;
    BFI_ASSERT(bfi_state_is_sound(f) && f->trigger_count == 0 && f->candidate_count == 0 && f->depth == 0);
    bfi_plan_quiet(f);
}

static bf_error note_in_journal(const bf_fight *f, journal_note note) {
    if (f->journal)
        f->journal->take_note(f->journal, note);
    return BF_OK;
}

// A ghost is told of each, however far off it stands.
static bool has_open_hitbox(const bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            if (has_flag(box->flags, HITBOX_OPEN))
                return true;
        }
    }
    return false;
}

// False, with nothing changed, if this tick needs more. See quiet.c.
static inline bool quiet_tick(bf_fight *f) {
    if (f->world->tick >= f->world->quiet_until || (f->ghost && has_open_hitbox(f)))
        return false;
    if (f->world->motion != MOTION_NONE)
        return bfi_quiet_walk(f);
    FOR_EACH_ACTOR (f, a)
        a->clock += ONE;
    return true;
}

bf_error bf_fight_step(bf_fight *fight) {
    bf_error error = open_tick(fight);
    if (error != BF_OK)
        return error;
    if (quiet_tick(fight)) {
        fight->world->tick++;
    } else {
        first_half(fight);
        second_half(fight);
    }
    return note_in_journal(fight, NOTE_RESOLVED);
}

bf_error bf_fight_advance(bf_fight *fight) {
    bf_error error = open_tick(fight);
    if (error != BF_OK)
        return error;
    first_half(fight);
    bfi_add_host_ids(fight);
    fight->stepping = false;
    forget_groups(fight);
    fight->mid_tick = true;
    return note_in_journal(fight, NOTE_ADVANCED);
}

// Those that the host has added between the halves.
static void catch_up(bf_fight *f) {
    f->late = true;
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->host_flags, HOST_ADDED)) {
            bfi_announce(f, a);
            unsettle(f);
        }
    }
}

bf_error bf_fight_resolve(bf_fight *fight) {
    if (!fight || !fight->mid_tick)
        return fight ? BF_ERROR_MID_TICK : BF_ERROR_NULL;
    fight->first_event = fight->event_count;
    fight->mid_tick = false;
    fight->stepping = true;
    if (fight->world->result == BF_RUNNING)
        catch_up(fight);
    second_half(fight);
    return note_in_journal(fight, NOTE_RESOLVED);
}
