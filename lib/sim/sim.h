// What the parts of the simulation ask of each other.
//
// One rule keeps the parts simple: a running timeline closes only its own children. What would close more (a reaction,
// a stagger, a removal) is written down, and bfi_settle does it once nothing is running.
#ifndef BF_SIM_H
#define BF_SIM_H

#include "sim/columns.h"

// layout.c and fight.c
bf_fight *bfi_new_fight(const bf_encounter *encounter, const pool_sizes *room, const bf_allocator *allocator,
                        const bf_fight *shares);
void bfi_free_fight(bf_fight *f);
void bfi_swap_fights(bf_fight *hosts, bf_fight *fresh);
bool bfi_take_workspace(bf_fight *f);
void bfi_clear_state(bf_fight *f);
void bfi_copy_state(bf_fight *to, const bf_fight *from);
void bfi_give_param(bf_fight *f, bf_name name, fixed value);
datum bfi_starting_value(const context *ctx, const variable *v);
void bfi_shape_projectiles(const context *ctx);
void bfi_note_jump(bf_fight *f);

// What is live of the state, for a search to keep. It fits only a fight that could be copied into.
size_t bfi_packed_state_size(const bf_fight *f);
void bfi_pack_state(const bf_fight *f, void *bytes);
void bfi_unpack_state(bf_fight *f, const void *bytes);

// intake.c, orders.c and poses.c
bf_error bfi_command(bf_fight *f, const host_command *c);
bf_error bfi_check_order(const bf_fight *f, const actor *a, const host_order *o);
void bfi_take_button_order(bf_fight *f, actor *a, const host_order *o);
void bfi_take_orders(bf_fight *f, command_kind first, command_kind last);
hitbox *bfi_find_hitbox(const bf_fight *f, uint32_t id, actor **owner);
bf_error bfi_pose_hitbox(bf_fight *f, uint32_t id, const shape *s, vec3 travel);
bf_error bfi_pose_hurtbox(bf_fight *f, const actor *a, bf_name part, const shape *s); // NULL for the file's own
void bfi_forget_poses(bf_fight *f, const actor *gone);
shape bfi_hurt_shape(bf_fight *f, actor *a, const hurtbox_def *box);

// evaluate.c
extern const focus bfi_no_focus;
extern const fixed bfi_no_locals[MOST_LOCALS];

// `about` may be NULL.
static inline context bfi_actor_context(bf_fight *f, actor *a, const focus *about) {
    return (context){.fight = f,
                     .self = a,
                     .focus = about ? about : &bfi_no_focus,
                     .locals = bfi_no_locals,
                     .preview = !f->stepping};
}
datum bfi_evaluate(const context *ctx, const expr *e);
const expr *bfi_chosen_branch(const context *ctx, const expr *e);

void bfi_store(fixed *slots, value_type type, datum v);
datum bfi_load_slots(const fixed *slots, value_type type);
shape bfi_local_shape(const context *ctx, const shape_def *def);
vec3 bfi_aim(const context *ctx);
vec3 bfi_inside(const bf_fight *f, vec3 point, vec3 margin);

static inline fixed number_or(const context *ctx, const expr *e, fixed otherwise) {
    return !e ? otherwise : e->op == EXPR_CONSTANT ? e->constant.number : bfi_evaluate(ctx, e).number;
}

static inline int32_t ticks_or(const context *ctx, const expr *e, int32_t otherwise) {
    return e ? max32(fixed_to_int(number_or(ctx, e, 0)), 0) : otherwise;
}

static inline bool holds(const context *ctx, const expr *condition) {
    return number_or(ctx, condition, ONE) != 0;
}

static inline vec3 point_or(const context *ctx, const expr *e, vec3 otherwise) {
    return e ? bfi_evaluate(ctx, e).point : otherwise;
}

static inline vec3 position_in(const context *ctx) {
    return ctx->posed ? ctx->position : ctx->self ? ctx->self->position : (vec3){0};
}

static inline coord facing_in(const context *ctx) {
    return ctx->posed ? ctx->facing : ctx->self->facing;
}

static inline int32_t level_in(const context *ctx) {
    return ctx->focus->level ? ctx->focus->level : ctx->self ? ctx->self->level : ctx->fight->world->difficulty;
}

// properties.c
datum bfi_property(const context *ctx, const expr *e);
fixed *bfi_pair_slot(const bf_fight *f, const actor *holder, const actor *other, int32_t index);

// select.c. Selections lie on a stack, and must be dropped in the opposite order.
typedef struct selection {
    candidate *items;
    int32_t count;
} selection;

selection bfi_select(const context *ctx, const expr *e);
selection bfi_select_or(const context *ctx, const expr *e, bf_actor otherwise);

static inline void drop_selection(bf_fight *f, selection s) {
    f->candidate_count = (int32_t)(s.items - f->candidates);
}

// events.c. An event that does not fit is written where nobody reads it, and the tick reports that.
bf_event *bfi_event(bf_fight *f, bf_event_type type, const actor *a);
void bfi_event_at(bf_event *e, vec3 position);
void bfi_event_amounts(bf_event *e, fixed amount, fixed hp);
void bfi_event_shape(bf_fight *f, bf_event *e, const shape *s, vec3 travel);
void bfi_event_value(bf_fight *f, bf_event *e, bf_name name, fixed number);
void bfi_fault(bf_fight *f, const actor *a, bf_reason reason, origin at, bf_name limit);
void bfi_report_lost_events(bf_fight *f);
void bfi_add_host_ids(bf_fight *f);

// frames.c
frame *bfi_open_frame(bf_fight *f, actor *a, const routine *r, frame *parent); // NULL after a fault
void bfi_close_frame(bf_fight *f, actor *a, frame *fr, bf_reason reason);
void bfi_close_held(bf_fight *f, actor *a, frame *fr, bf_reason reason);
void bfi_close_all(bf_fight *f, actor *a, bf_reason reason);
void bfi_doom(bf_fight *f, actor *a, frame *fr, bf_reason reason);
void bfi_close_doomed(bf_fight *f, actor *a);
void bfi_note_wait(actor *a, const frame *fr);
void bfi_mark_ready(bf_fight *f, actor *a);
void bfi_run_ready(bf_fight *f, actor *a);
void bfi_resume(bf_fight *f, actor *a, frame *fr);
frame *bfi_joined_child(const bf_fight *f, const frame *parent);
void bfi_end_race(bf_fight *f, actor *a, frame *parent);
frame *bfi_start_main(bf_fight *f, actor *a, const routine *r, bf_reason for_the_old);

// run.c, and the steps in flow.c, attack.c, motion.c and effects.c
typedef struct runner {
    context ctx;
    bf_fight *fight;
    actor *actor;
    frame *frame;
    fixed branch_end; // the latest time at which a branch ended without waiting
} runner;

bool bfi_run(bf_fight *f, actor *a, frame *fr); // true if it ran to its end, and is closed
void bfi_wait(runner *r, int32_t ticks);
bool bfi_arm(runner *r, const expr *timeout); // true the first time
void bfi_poll(runner *r);
void bfi_disarm(runner *r);
void bfi_flow_step(runner *r, const step *s);
void bfi_attack_step(runner *r, const step *s);
void bfi_motion_step(runner *r, const step *s);
void bfi_effect_step(runner *r, const step *s);
bf_reason bfi_usability(const context *caller, const ability *called, const step *call);
void bfi_bind_arguments(const context *caller, const ability *called, const step *call, focus *about, fixed *locals);
void bfi_track_targets(bf_fight *f, actor *a);
vec3 bfi_wave_motion(const bf_fight *f, fixed size, fixed from, fixed to, coord heading);
bool bfi_is_tracking(const bf_fight *f, const actor *a, const frame *fr);
void bfi_steer(runner *r, vec3 motion, bool scripted); // asks for this tick's motion, and polls
void bfi_check_targets(bf_fight *f);
void bfi_turn_toward(const context *ctx, coord heading, const expr *rate);
coord bfi_dash_distance(const context *ctx, const attack_def *attack);

// rolls.c
typedef struct weighed_option {
    fixed weight;
    bf_reason refusal; // why it has none
} weighed_option;

int64_t bfi_draw(const context *ctx, int64_t count);
int64_t bfi_settle_roll(const context *ctx, int64_t ways, int64_t drawn, origin at);
void bfi_explain_choice(const runner *r, const step *choice, const weighed_option *options, int32_t picked);

// One of `count` results, each as likely.
static inline int64_t bfi_roll(const context *ctx, int64_t count, origin at) {
    return bfi_settle_roll(ctx, count, bfi_draw(ctx, count), at);
}

// actors.c
actor *bfi_add_actor(bf_fight *f, const actor_def *def, actor *owner, vec3 position);
void bfi_init_actor(bf_fight *f, actor *a, assignments given, const datum *values, int32_t phase);
slot bfi_take_pair_row(const bf_fight *f);
void bfi_list_actors_now(bf_fight *f);
bf_name bfi_team_for(const bf_fight *f, const actor_def *def, const actor *owner);
void bfi_restart_lasting(bf_fight *f, actor *a);
void bfi_find_free_ids(const bf_fight *f, actor *a);
void bfi_announce(bf_fight *f, actor *a);
void bfi_teleport(actor *a, vec3 position);
void bfi_start_actor(bf_fight *f, actor *a);
void bfi_request_removal(bf_fight *f, actor *a, bf_reason reason);
void bfi_remove_actor(bf_fight *f, actor *a, bf_reason reason);
void bfi_bereave(bf_fight *f, actor *a, bf_reason reason);
void bfi_release_actors(bf_fight *f);
void bfi_set_state(bf_fight *f, actor *a, bf_name state);
void bfi_refresh_state(bf_fight *f, actor *a);
shape bfi_placed(bf_fight *f, actor *a, const shape_def *def);

static inline uint32_t next_id(const bf_fight *f, actor *a) {
    if (++a->ids % IDS_IN_A_RUN == 0)
        bfi_find_free_ids(f, a);
    return latest_id(a);
}

static inline void list_actors(bf_fight *f) {
    if (!f->listed)
        bfi_list_actors_now(f);
}

// variables.c
void bfi_assign(const context *ctx, const expr *place, datum v);
void bfi_set_level(actor *a, fixed level);
void bfi_advance_meters(bf_fight *f, actor *a);

// pattern.c
void bfi_think(bf_fight *f, actor *a);
void bfi_begin_phase(bf_fight *f, actor *a);
void bfi_fill_first_pool(const context *ctx);
void bfi_update_phase(bf_fight *f, actor *a);
void bfi_jump_to_phase(bf_fight *f, actor *a, int32_t index);
bool bfi_has_next_pool(bf_fight *f, actor *a);

void bfi_stagger(bf_fight *f, actor *a, int32_t ticks);
void bfi_request_stagger(bf_fight *f, actor *a, int32_t ticks);

static inline bool bfi_is_free(const bf_fight *f, const actor *a) {
    return a->main == NONE || routine_of(f, frame_at(f, a->main))->is_idle;
}

// actions.c
void bfi_take_earlier_releases(bf_fight *f, actor *a);
void bfi_take_presses(bf_fight *f, actor *a);
bool bfi_forbids(const status_def *status, bf_name action);

// triggers.c
void bfi_raise(bf_fight *f, trigger t);
void bfi_react(bf_fight *f, const reaction *r, const trigger *t, frame *scope);
void bfi_settle_now(bf_fight *f);

static inline void bfi_settle(bf_fight *f) {
    if (f->unsettled)
        bfi_settle_now(f);
}

// statuses.c
frame *bfi_find_status(const bf_fight *f, const actor *a, const ability *status);
const status_def *bfi_status_of(const bf_fight *f, const frame *fr);
bool bfi_is_held(const bf_fight *f, const actor *a, const frame *status);
void bfi_keep_status(runner *r);
void bfi_let_go(bf_fight *f, actor *a, uint32_t status_id, bf_reason reason);
void bfi_update_team(bf_fight *f, actor *a, frame *changed, bool ending);
void bfi_apply_status(runner *r, const step *s, actor *to);
void bfi_clear_statuses(bf_fight *f, actor *a, const ability *only, uint64_t tags);
bf_event *bfi_status_event(bf_fight *f, bf_event_type type, const actor *a, const frame *fr);
fixed bfi_product_of_statuses(bf_fight *f, actor *a, modifier which);

static inline fixed bfi_status_factor(bf_fight *f, actor *a, modifier which) {
    return has_flag(a->flags, ACTOR_HAS_STATUS) ? bfi_product_of_statuses(f, a, which) : ONE;
}

// How far the actor's clock moves in a tick, hitstop aside.
static inline int32_t bfi_haste(bf_fight *f, actor *a) {
    return (int32_t)min64(bfi_status_factor(f, a, MODIFY_CLOCK), FASTEST_CLOCK);
}

// hitboxes.c and signs.c
void bfi_add_hitbox(runner *r, const hitbox_def *def, origin at, fixed from, fixed until);
void bfi_close_hitboxes(bf_fight *f, actor *a, slot owner, bf_reason reason);
void bfi_update_hitboxes(bf_fight *f, actor *a);
void bfi_follow_pose(bf_fight *f, actor *a);
void bfi_shape_hitbox(const context *ctx, const hitbox_def *def, hitbox *box);
shape bfi_whole_area(const hitbox *box, vec3 *travel);
shape bfi_area_now(const hitbox *box, fixed now, fixed rate, vec3 *travel);
int32_t bfi_count_covered(const context *ctx, const ability *used);
sign *bfi_add_sign(runner *r, sign_kind kind, bf_name name, origin at);
void bfi_close_signs(bf_fight *f, actor *a, slot owner, bf_reason reason);
bf_event *bfi_sign_event(bf_fight *f, bf_event_type type, const actor *a, const sign *s);
void bfi_update_signs(bf_fight *f, actor *a);
int32_t bfi_tick_of(bf_fight *f, actor *a, const frame *fr, fixed time);

// solids.c
bool bfi_is_solid(bf_fight *f, actor *a);
void bfi_gather_solids(bf_fight *f);
void bfi_note_contact(bf_fight *f, actor *a, trigger_kind when, actor *with);
void bfi_move_among_solids(bf_fight *f, actor *a, vec3 motion);
int32_t bfi_clear_steps(bf_fight *f, const actor *a, vec3 motion);

// movement.c
void bfi_note_carrier(const bf_fight *f, actor *a, const actor *owner);
void bfi_move_actors(bf_fight *f);
bool bfi_is_mobile(const bf_fight *f, const actor *a);
bool bfi_turns_idly(const bf_fight *f, const actor *a);
void bfi_face_nearest_player(bf_fight *f, actor *a);
void bfi_turn_idle(bf_fight *f, actor *a);
vec3 bfi_stick_pace(bf_fight *f, actor *a, coord *facing);

// quiet.c
void bfi_plan_quiet(bf_fight *f);
bool bfi_quiet_walk(bf_fight *f);

// False, with nothing changed, if this tick needs more.
static inline bool quiet_tick(bf_fight *f) {
    if (f->world->tick >= f->world->quiet_until)
        return false;
    if (f->world->motion != MOTION_NONE)
        return bfi_quiet_walk(f);
    FOR_EACH_ACTOR (f, a)
        a->clock += ONE;
    return true;
}

// projectiles.c and flight.c
void bfi_fire(runner *r, const step *s);
void bfi_redirect(runner *r, const step *s);
void bfi_vanish(bf_fight *f, actor *owner, const projectile_def *kind, bf_reason reason);
int32_t bfi_find_shot(const bf_fight *f, uint32_t id); // NONE unless it is in flight
vec3 bfi_turn_in_view(const bf_fight *f, vec3 v, fixed degrees);
coord bfi_heading_in_view(const bf_fight *f, vec3 v);
vec3 bfi_shot_way(const bf_fight *f, int32_t shot, vec3 velocity);
void bfi_sort_out_shot(bf_fight *f, int32_t shot);
void bfi_set_shot_velocity(bf_fight *f, int32_t shot, vec3 velocity);
void bfi_make_shot_young(const bf_fight *f, int32_t shot);
coord bfi_resting_height(const bf_fight *f, int32_t kind);
fixed bfi_hop_ticks(const context *ctx, const projectile_def *def, fixed rate);
coord bfi_lob_speed(coord gravity, fixed rise, fixed ticks);
plane_box bfi_open_space(const bf_fight *f);
void bfi_look_ahead(bf_fight *f, const plane_box *open, int32_t first, int32_t count);
void bfi_move_projectiles(bf_fight *f);
void bfi_finish_projectiles(bf_fight *f);
void bfi_sweep_projectiles(bf_fight *f);

// parry.c
void bfi_reflect(bf_fight *f, int32_t shot, actor *by);
void bfi_parry_projectiles(bf_fight *f);

// contacts.c, resolve.c and held_hits.c
void bfi_collect_reports(bf_fight *f);
void bfi_collect_contacts(bf_fight *f);
void bfi_resolve_contacts(bf_fight *f);
context bfi_hit_context(bf_fight *f, const contact *c, focus *about);
void bfi_measure_hit(const context *ctx, contact *c);
void bfi_pass_verdict(bf_fight *f, contact *c);
void bfi_pass_hosts_verdict(bf_fight *f, contact *c, bf_outcome outcome, fixed damage, int32_t stagger);
void bfi_run_effects(bf_fight *f, const contact *c);
void bfi_land_host_hit(bf_fight *f, actor *a, const host_order *o);
bool bfi_hold_hit(bf_fight *f, contact *c);
bf_error bfi_decide(bf_fight *f, const host_order *o);
void bfi_conclude_held_hits(bf_fight *f, bool those_of_the_host);
void bfi_let_held_hit_go(bf_fight *f, const held_hit *h);
void bfi_drop_held_hits(bf_fight *f);

// health.c
fixed bfi_mitigate(bf_fight *f, actor *from, actor *to, fixed amount, bf_name type, bf_reason *refusal);
bool bfi_is_vulnerable(bf_fight *f, actor *a, bf_actor attacker);
void bfi_hurt(bf_fight *f, actor *a, fixed amount, blow cause);
void bfi_heal(bf_fight *f, const actor *from, actor *a, fixed amount);
bf_event *bfi_report_incoming(bf_fight *f, const actor *from, const actor *to, fixed amount);
void bfi_handle_deaths(bf_fight *f);

#endif
