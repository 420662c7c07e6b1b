// Hitboxes, the contacts that they and projectiles make, and what comes of each.
#ifndef BF_SIM_COMBAT_H
#define BF_SIM_COMBAT_H

#include "sim/physics/physics.h"

// hitboxes.c
void bfi_rescale_hitboxes(bf_fight *f);
void bfi_update_hitboxes(bf_fight *f, actor *a);
bool bfi_is_switched_on(bf_fight *f, actor *a, const hitbox *box);
void bfi_follow_pose(bf_fight *f, actor *a);
void bfi_shape_hitbox(const context *ctx, const hitbox_def *def, hitbox *box);
// How far through its open ticks it is at this time.
static inline fixed share_open(const hitbox *box, fixed time) {
    return clamp64(fixed_div(time - box->from, max64(box->until - box->from, 1)), 0, ONE);
}

shape bfi_area_now(const hitbox *box, fixed now, fixed rate, vec3 *travel);

static inline shape area_of(const bf_fight *f, const actor *a, const hitbox *box) {
    const task *tk = task_at(f, box->task);
    return bfi_area_now(box, now_for(f, a, tk), rate_for(a, tk), &(vec3){0});
}

// beams.c
void bfi_shape_beam(const context *ctx, const hitbox_def *def, hitbox *box);
bool bfi_point_beam(const context *ctx, const hitbox_def *def, hitbox *box); // true if it has turned
coord bfi_beam_reach(bf_fight *f, const hitbox *box, fixed done);
shape bfi_beam_at(const hitbox *box, fixed done, coord reach);
shape bfi_swept_by_beam(const hitbox *box);
shape bfi_beam_nearest(bf_fight *f, const hitbox *box, fixed begun, fixed done, vec3 point);

// clashes.c and grazes.c
void bfi_find_clashes(bf_fight *f);
void bfi_find_grazes(bf_fight *f);

// ghost.c. The first takes the place of a test for contact, and the second of `is_open`.
int32_t bfi_ghost_touch(bf_fight *f, const contact *c, const shape *area, vec3 motion, bool fresh, const target *t);
bool bfi_ghost_finds_opening(bf_fight *f, actor *a, actor *attacker, bool (*is_open)(bf_fight *, actor *, bf_actor));

// poses.c
bf_error bfi_pose_hitbox(bf_fight *f, uint32_t id, const shape *s, vec3 travel);
bf_error bfi_pose_hurtbox(bf_fight *f, const actor *a, bf_name part, const shape *s); // NULL for the file's own
shape bfi_hurt_shape(bf_fight *f, actor *a, const hurtbox_def *box);

// parry.c
void bfi_reflect(bf_fight *f, int32_t shot, actor *by);
void bfi_parry_projectiles(bf_fight *f);

// nearness.c
int64_t bfi_reach_of_shots(const bf_fight *f);
plane_box bfi_box_of_shot(const bf_fight *f, int32_t shot);
plane_box bfi_box_around(const bf_fight *f, const target *t, int64_t reach);
bool bfi_has_rough_boxes(const bf_fight *f);
plane_box bfi_rough_box(const bf_fight *f, const actor *a, int64_t reach);
bool bfi_is_far_from_all(const bf_fight *f, const actor *a, const hitbox *box);
bf_name bfi_busiest_team(const bf_fight *f);
int32_t bfi_add_other_teams(const bf_fight *f, bf_name team, int32_t count);

// contacts.c
void bfi_collect_reports(bf_fight *f);
void bfi_collect_contacts(bf_fight *f, bool only_what_is_behind);
context bfi_hit_context(bf_fight *f, const contact *c, focus *about);

// resolve.c
void bfi_resolve_contacts(bf_fight *f);
void bfi_mark_touched(bf_fight *f, const contact *c);
void bfi_measure_hit(const context *ctx, contact *c);
void bfi_pass_verdict(bf_fight *f, contact *c);
void bfi_pass_hosts_verdict(bf_fight *f, contact *c, bf_outcome outcome, decimal damage, int32_t stagger);
void bfi_grant_mercy(bf_fight *f, actor *a);
void bfi_run_effects(bf_fight *f, const contact *c);
void bfi_answer_for_ended_attack(bf_fight *f, const contact *c);
void bfi_land_host_hit(bf_fight *f, actor *a, const host_order *o);

// held_hits.c
int32_t bfi_verdict_wait(const bf_fight *f, const contact *c);
bool bfi_hold_hit(bf_fight *f, contact *c);
bf_error bfi_decide(bf_fight *f, const host_order *o);
void bfi_conclude_held_hits(bf_fight *f, bool those_of_the_host);
void bfi_release_held_hit(bf_fight *f, const held_hit *h);
void bfi_drop_held_hits(bf_fight *f);

// Whether mercy turns a touch away is known only at its verdict, so until then a hitbox that repeats touches on every
// tick.
static inline bool counts_from_verdict(const bf_fight *f, const contact *c) {
    return c->box && c->box->every > 1 && def_of(f, c->victim)->mercy && !is_hosts(c->victim, BF_HOST_HEALTH) &&
           !f->encounter->hitboxes[c->box->def]->sensor && bfi_verdict_wait(f, c) > 0;
}

// health.c
boost bfi_boost(bf_fight *f, actor *from, actor *to, bf_name type);
decimal bfi_mitigate(bf_fight *f, actor *from, actor *to, decimal amount, boost given, bf_reason *refusal);
actor *bfi_health_holder(const bf_fight *f, actor *a);
bool bfi_is_vulnerable(bf_fight *f, actor *a, bf_actor attacker);
void bfi_raise_hurt(bf_fight *f, trigger hurt);
void bfi_heal(bf_fight *f, const actor *from, actor *a, decimal amount);
bf_event *bfi_report_incoming(bf_fight *f, const actor *from, const actor *to, decimal amount);
void bfi_handle_deaths(bf_fight *f);

#endif
