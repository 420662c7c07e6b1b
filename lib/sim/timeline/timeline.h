// Running timelines, and what they make up: moves, phases, statuses, reactions and actors' lives.
//
// One rule keeps these simple: a running task closes only its own children. What would close more (a reaction, a
// stagger, a removal) is written down, and bfi_settle does it once nothing is running.
#ifndef BF_SIM_TIMELINE_H
#define BF_SIM_TIMELINE_H

#include "sim/expr/expr.h"

// tasks.c
task *bfi_open_task(bf_fight *f, actor *a, const routine *r, task *parent); // NULL after a fault
void bfi_close_task(bf_fight *f, actor *a, task *tk, bf_reason reason);
void bfi_close_held(bf_fight *f, actor *a, task *tk, bf_reason reason);
void bfi_close_all(bf_fight *f, actor *a, bf_reason reason);
void bfi_close_later(bf_fight *f, actor *a, task *tk, bf_reason reason);
void bfi_close_pending(bf_fight *f, actor *a);
void bfi_note_wait(actor *a, const task *tk);
void bfi_mark_ready(bf_fight *f, actor *a);
void bfi_run_ready(bf_fight *f, actor *a);
void bfi_resume(bf_fight *f, actor *a, task *tk);
task *bfi_joined_child(const bf_fight *f, const task *parent);
void bfi_end_race(bf_fight *f, actor *a, task *parent);
task *bfi_start_main(bf_fight *f, actor *a, const routine *r, bf_reason for_the_old);

// interruptions.c
bool bfi_has_duty(const bf_fight *f, const task *tk, duty kind);
bool bfi_is_setting_up(const bf_fight *f, const actor *a);
void bfi_note_interruption(const bf_fight *f, actor *a);
void bfi_interrupt(bf_fight *f, actor *a, bf_reason reason);
bool bfi_resume_set_up(bf_fight *f, actor *a);
bool bfi_is_barred(const bf_fight *f, const actor *a, const task *tk, const step *s);
void bfi_drop_grabs(bf_fight *f, actor *a, bf_reason reason);
void bfi_let_fall(const bf_fight *f, actor *a);

// hitstop.c
void bfi_hold_clocks(bf_fight *f, actor *a);

// An `intro`, an `enter` or a reaction with `once`, which can be put aside.
static inline bool is_set_up(const bf_fight *f, const task *tk) {
    return routine_of(f, tk)->duty >= DUTY_SET_UP && tk->wait != WAIT_TURN;
}

// run.c
typedef struct runner {
    context ctx;
    bf_fight *fight;
    actor *actor;
    task *task;
    actor *subject;   // for a step with STEP_ON_EACH: the one whose turn it is
    fixed branch_end; // the latest time at which a branch ended without waiting
    script_row *row;  // of the projectile whose steps these are, or NULL
    int32_t shot;
} runner;

typedef void step_handler(runner *r, const step *s);

#define STEP(op, role, handler, ...) step_handler handler;
#include "model/steps.inc"

bool bfi_run(bf_fight *f, actor *a, task *tk); // true if it ran to its end, and is closed
void bfi_do_step(runner *r, const step *s);
void bfi_run_on_each(runner *r, const step *s, step_handler *handler);
void bfi_wait(runner *r, int32_t ticks);
bool bfi_waits_for_hitbox(runner *r);
bool bfi_arm(runner *r, const expr *timeout); // true the first time
void bfi_poll(runner *r);
void bfi_disarm(runner *r);
void bfi_steer(runner *r, vec3 motion, bool scripted); // asks for this tick's motion, and polls

// attack.c
void bfi_track_targets(bf_fight *f, actor *a);
bool bfi_is_tracking(const bf_fight *f, const actor *a, const task *tk);
void bfi_check_targets(bf_fight *f);
void bfi_hang_in_the_air(const context *ctx, const ability *begun);
void bfi_turn_toward(const context *ctx, coord heading, const expr *rate);
vec3 bfi_dash_path(const context *ctx, const attack_def *attack, fixed *speed); // in the actor's own axes

static inline vec3 dash_of(const task *tk, const attack_def *attack) {
    const fixed *path = locals_of(tk) + attack->dash_slot;
    return (vec3){to_coord(path[DASH_RIGHT]), to_coord(path[DASH_UP]), to_coord(path[DASH_AHEAD])};
}

// actors.c
actor *bfi_add_actor(bf_fight *f, const actor_def *def, actor *owner, vec3 position);
void bfi_init_actor(bf_fight *f, actor *a, assignments given, const datum *values, int32_t phase);
bf_name bfi_team_for(const bf_fight *f, const actor_def *def, const actor *owner);
void bfi_set_home(const bf_fight *f, actor *a, vec3 home);
void bfi_note_wipe(bf_fight *f, actor *last);
void bfi_restart_lasting(bf_fight *f, actor *a);
void bfi_count_party(bf_fight *f, actor *a);
void bfi_announce(bf_fight *f, actor *a);
void bfi_teleport(bf_fight *f, actor *a, vec3 position);
void bfi_note_carrier(const bf_fight *f, actor *a, const actor *owner);
void bfi_start_actor(bf_fight *f, actor *a);
void bfi_request_removal(bf_fight *f, actor *a, bf_reason reason);
void bfi_remove_actor(bf_fight *f, actor *a, bf_reason reason);
void bfi_notify_death(bf_fight *f, actor *a, bf_reason reason);
void bfi_disown(const bf_fight *f, const actor *gone);
void bfi_release_actors(bf_fight *f);
void bfi_set_state(bf_fight *f, actor *a, bf_name state);
void bfi_refresh_state(bf_fight *f, actor *a);

// variables.c
void bfi_assign(const context *ctx, const expr *place, datum v);
void bfi_set_level(const context *ctx, const expr *level); // NULL leaves it
void bfi_change_level(bf_fight *f, actor *a, decimal level);
void bfi_set_max_hp(actor *a, decimal size);
void bfi_advance_meters(bf_fight *f, actor *a);

// pattern.c
void bfi_start_next_move(bf_fight *f, actor *a);
void bfi_run_as_main(bf_fight *f, actor *a, const routine *r, bool is_rest);

static inline bool bfi_is_free(const bf_fight *f, const actor *a) {
    return a->main == NONE || routine_of(f, task_at(f, a->main))->is_idle;
}

// Whether the actor is doing nothing, and has a phase to enter or set up, a queued reaction or a loop.
static inline bool has_a_move_to_start(const bf_fight *f, const actor *a) {
    if (a->main != NONE)
        return false;
    FOR_EACH_TASK (f, a, tk) {
        if (tk->wait == WAIT_TURN || is_set_up(f, tk))
            return true;
    }
    return has_flag(a->flags, ACTOR_ENTER_DUE) || def_of(f, a)->phases[a->pattern].loop_count > 0;
}

// phases.c
static inline const phase_def *phase_of(const bf_fight *f, const actor *a, int32_t index) {
    return &def_of(f, a)->phases[index];
}

void bfi_switch_pattern(bf_fight *f, actor *a);
void bfi_begin_phase(bf_fight *f, actor *a);
void bfi_set_starting_hp(const context *ctx);
void bfi_update_phase(bf_fight *f, actor *a);
void bfi_jump_to_phase(bf_fight *f, actor *a, int32_t index);
bool bfi_has_next_health_bar(bf_fight *f, actor *a);

// staggers.c
void bfi_stagger(bf_fight *f, actor *a, int32_t ticks);
void bfi_request_stagger(bf_fight *f, actor *a, int32_t ticks);

// actions.c
void bfi_take_earlier_releases(bf_fight *f, actor *a);
void bfi_take_presses(bf_fight *f, actor *a);
void bfi_cancel_presses(const bf_fight *f, actor *a, const status_def *status);

// triggers.c
void bfi_raise(bf_fight *f, trigger t);
void bfi_react(bf_fight *f, const reaction *r, const trigger *t, task *scope);
void bfi_react_to_all(bf_fight *f, reactions list, const trigger *t, task *scope);
void bfi_rearm_watchers(bf_fight *f);
void bfi_settle_now(bf_fight *f);

static inline void bfi_settle(bf_fight *f) {
    if (f->unsettled)
        bfi_settle_now(f);
}

// statuses.c
void bfi_release_status(bf_fight *f, actor *a, uint32_t status_id, bf_reason reason);
void bfi_cancel_forbidden(const runner *r, const status_def *status);
void bfi_update_team(bf_fight *f, actor *a);
void bfi_clear_statuses(bf_fight *f, actor *a, const ability *only, uint64_t tags);
bf_event *bfi_status_event(bf_fight *f, bf_event_type type, const actor *a, const task *tk);

// attachments.c
attachment *bfi_add_attachment(runner *r, attachment_kind kind, bf_name name, origin at);
void bfi_close_attachments(bf_fight *f, actor *a, slot owner, bf_reason reason);
bf_event *bfi_attachment_event(bf_fight *f, bf_event_type type, const actor *a, const attachment *s);
void bfi_update_attachments(bf_fight *f, actor *a);
int32_t bfi_tick_of(bf_fight *f, actor *a, const task *tk, fixed time);

#endif
