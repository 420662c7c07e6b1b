// The public commands. Each rounds its floats and hands the rest to bfi_command.
#include "sim/api/api.h"

#include "base/convert.h"

#define ORDER(f, ...) bfi_command(f, &(host_command){.order = {.kind = __VA_ARGS__}})

static bf_error with_amount(bf_fight *f, host_command c, double amount) {
    return quantise(amount, FIXED_MAX, &c.order.amount) ? bfi_command(f, &c) : BF_ERROR_VALUE;
}

#define ORDER_OF(f, amount, ...) with_amount(f, (host_command){.order = {.kind = __VA_ARGS__}}, amount)

static bf_error with_pose(bf_fight *f, host_order o, bf_vec3 point, float facing) {
    host_command c = {.order = o};
    return quantise_point(point, &c.point) ? with_amount(f, c, facing) : BF_ERROR_VALUE;
}

bf_error bf_actor_press(bf_fight *fight, bf_actor who, bf_name action) {
    return ORDER(fight, COMMAND_PRESS, .who = who, .name = action);
}

bf_error bf_actor_press_at(bf_fight *fight, bf_actor who, bf_name action, bf_vec3 aim) {
    return with_pose(fight, (host_order){.kind = COMMAND_PRESS, .who = who, .name = action, .number = 1}, aim, 0);
}

bf_error bf_actor_press_on(bf_fight *fight, bf_actor who, bf_name action, bf_actor whom) {
    return fight && whom == 0 ? BF_ERROR_ACTOR : ORDER(fight, COMMAND_PRESS, .who = who, .name = action, .other = whom);
}

bf_error bf_actor_press_stamped(bf_fight *fight, bf_actor who, bf_name action, int32_t tick) {
    return ORDER(fight, COMMAND_STAMPED, .who = who, .name = action, .number = tick);
}

bf_error bf_actor_release(bf_fight *fight, bf_actor who, bf_name action) {
    return ORDER(fight, COMMAND_RELEASE, .who = who, .name = action);
}

bf_error bf_actor_move(bf_fight *fight, bf_actor who, float x, float z) {
    host_command c = {.order = {.kind = COMMAND_MOVE, .who = who}};
    return quantise_coord(x, &c.point.x) && quantise_coord(z, &c.point.z) ? bfi_command(fight, &c) : BF_ERROR_VALUE;
}

bf_error bf_actor_place(bf_fight *fight, bf_actor who, bf_vec3 position) {
    return with_pose(fight, (host_order){.kind = COMMAND_PLACE, .who = who}, position, 0);
}

bf_error bf_actor_pose(bf_fight *fight, bf_actor who, bf_vec3 position, float facing) {
    return with_pose(fight, (host_order){.kind = COMMAND_POSE, .who = who}, position, facing);
}

bf_error bf_actor_face(bf_fight *fight, bf_actor who, float degrees) {
    return ORDER_OF(fight, degrees, COMMAND_FACE, .who = who);
}

bf_error bf_actor_damage(bf_fight *fight, bf_actor who, double amount) {
    return ORDER_OF(fight, amount, COMMAND_DAMAGE, .who = who);
}

bf_error bf_actor_heal(bf_fight *fight, bf_actor who, double amount) {
    return ORDER_OF(fight, amount, COMMAND_HEAL, .who = who);
}

bf_error bf_actor_set_hp(bf_fight *fight, bf_actor who, double hp) {
    return ORDER_OF(fight, hp, COMMAND_SET_HP, .who = who);
}

bf_error bf_actor_set_immortal(bf_fight *fight, bf_actor who, int32_t immortal) {
    return ORDER(fight, COMMAND_IMMORTAL, .who = who, .number = immortal != 0);
}

bf_error bf_actor_leave(bf_fight *fight, bf_actor who) {
    return ORDER(fight, COMMAND_LEAVE, .who = who);
}

bf_error bf_actor_send(bf_fight *fight, bf_actor who, bf_name message, double amount) {
    return ORDER_OF(fight, amount, COMMAND_SEND, .who = who, .name = message);
}

static bf_error note_newest(const bf_fight *f, bf_error error, bf_actor *id) {
    if (error == BF_OK)
        *id = actor_at(f, f->order[f->world->actor_count - 1])->id;
    return error;
}

bf_error bf_fight_join(bf_fight *fight, bf_actor *joined) {
    return joined ? note_newest(fight, ORDER(fight, COMMAND_JOIN), joined) : BF_ERROR_NULL;
}

bf_error bf_fight_spawn(bf_fight *fight, bf_name kind, bf_actor owner, bf_vec3 position, float facing,
                        bf_actor *spawned) {
    host_order o = {.kind = COMMAND_SPAWN, .name = kind, .other = owner};
    return spawned ? note_newest(fight, with_pose(fight, o, position, facing), spawned) : BF_ERROR_NULL;
}

bf_error bf_actor_set_host(bf_fight *fight, bf_actor who, uint32_t parts) {
    return ORDER(fight, COMMAND_HOST, .who = who, .number = (int32_t)min64(parts, INT32_MAX));
}

// It changes nothing that the fight does, so it is no command.
bf_error bf_actor_set_host_id(bf_fight *fight, bf_actor who, uint64_t host_id) {
    actor *a = fight ? find_actor(fight, who) : NULL;
    if (!a)
        return fight ? BF_ERROR_ACTOR : BF_ERROR_NULL;
    a->host_id = host_id;
    fight->world->has_host_ids = true;
    return BF_OK;
}

bf_error bf_actor_set_verdict_delay(bf_fight *fight, bf_actor who, int32_t ticks) {
    return ORDER(fight, COMMAND_DELAY, .who = who, .number = ticks);
}

bf_error bf_actor_set_fact(bf_fight *fight, bf_actor who, bf_name fact, double value) {
    return ORDER_OF(fight, value, COMMAND_FACT, .who = who, .name = fact);
}

bf_error bf_actor_set_pair_fact(bf_fight *fight, bf_actor who, bf_actor other, bf_name fact, double value) {
    return ORDER_OF(fight, value, COMMAND_PAIR_FACT, .who = who, .other = other, .name = fact);
}

bf_error bf_fight_contact(bf_fight *fight, uint32_t id, bf_actor whom, bf_name part) {
    return ORDER(fight, COMMAND_CONTACT, .number = (int32_t)id, .who = whom, .part = part);
}

bf_error bf_actor_hit(bf_fight *fight, bf_actor who, bf_actor whom, bf_name attack, bf_name part, double damage) {
    return ORDER_OF(fight, damage, COMMAND_HIT, .who = who, .other = whom, .name = attack, .part = part);
}

bf_error bf_fight_decide(bf_fight *fight, uint32_t id, bf_outcome outcome, double damage, int32_t stagger) {
    if (outcome < BF_OUTCOME_HIT || outcome > BF_OUTCOME_IGNORED || stagger < 0 || stagger > LONGEST_DECIDED_STAGGER)
        return fight ? BF_ERROR_VALUE : BF_ERROR_NULL;
    return ORDER_OF(fight, damage, COMMAND_DECIDE, .other = id,
                    .number = stagger * DECISION_OUTCOMES + (int32_t)outcome);
}

bf_error bf_actor_apply_status(bf_fight *fight, bf_actor who, bf_name status, bf_actor source, int32_t ticks) {
    return ORDER(fight, COMMAND_APPLY, .who = who, .name = status, .other = source, .number = ticks);
}

bf_error bf_actor_clear_status(bf_fight *fight, bf_actor who, bf_name status) {
    return fight && status == 0 ? BF_ERROR_NAME : ORDER(fight, COMMAND_CLEAR, .who = who, .name = status);
}

bf_error bf_actor_clear_statuses(bf_fight *fight, bf_actor who) {
    return ORDER(fight, COMMAND_CLEAR, .who = who);
}

static bf_error with_shape(bf_fight *f, host_order o, const bf_shape *area) {
    shape s;
    host_command c = {.order = o, .shape = &s};
    return bfi_quantise_shape(area, &s) && quantise_point(area->travel, &c.point) ? bfi_command(f, &c) : BF_ERROR_VALUE;
}

bf_error bf_fight_pose_hitbox(bf_fight *fight, uint32_t id, const bf_shape *area) {
    return area ? with_shape(fight, (host_order){.kind = COMMAND_HITBOX, .number = (int32_t)id}, area) : BF_ERROR_NULL;
}

bf_error bf_actor_pose_hurtbox(bf_fight *fight, bf_actor who, bf_name part, const bf_shape *area) {
    return area ? with_shape(fight, (host_order){.kind = COMMAND_HURTBOX, .who = who, .part = part, .number = 1}, area)
                : ORDER(fight, COMMAND_HURTBOX, .who = who, .part = part);
}

bf_error bf_actor_force(bf_fight *fight, bf_actor who, bf_name move, bf_actor whom) {
    return ORDER(fight, COMMAND_FORCE, .who = who, .name = move, .other = whom);
}

bf_error bf_actor_set_phase(bf_fight *fight, bf_actor who, int32_t phase) {
    return ORDER(fight, COMMAND_PHASE, .who = who, .number = phase);
}

bf_error bf_fight_force_roll(bf_fight *fight, int64_t result) {
    return ORDER(fight, COMMAND_ROLL, .amount = min64(result, FIXED_MAX));
}

bf_error bf_fight_reseed(bf_fight *fight, uint64_t seed) {
    return ORDER(fight, COMMAND_RESEED, .who = (uint32_t)seed, .other = (uint32_t)(seed >> 32));
}

bf_error bf_fight_set_terrain(bf_fight *fight, bf_name tag, int32_t present) {
    return ORDER(fight, COMMAND_TERRAIN, .name = tag, .number = present != 0);
}

bf_error bf_projectile_stop(bf_fight *fight, uint32_t id, bf_vec3 point) {
    return with_pose(fight, (host_order){.kind = COMMAND_STOP_SHOT, .number = (int32_t)id}, point, 0);
}

bf_error bf_projectile_bounce(bf_fight *fight, uint32_t id, bf_vec3 point, bf_vec3 normal) {
    shape wall = {0};
    host_command c = {.order = {.kind = COMMAND_STOP_SHOT, .number = (int32_t)id}, .shape = &wall};
    return quantise_point(point, &c.point) && quantise_point(normal, &wall.center) ? bfi_command(fight, &c)
                                                                                   : BF_ERROR_VALUE;
}
