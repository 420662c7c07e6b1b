// Checks a command and writes it into the state. None raises an event: what must is queued as an order for the step.
#include "sim/api/api.h"

#include "base/random.h"

// The tick whose presses are taken next.
static int32_t next_tick(const bf_fight *f) {
    return f->world->tick + f->mid_tick;
}

static bool comes_before(const bf_fight *f, const host_order *a, const host_order *b) {
    bool both_buttons = min32(a->kind, b->kind) == COMMAND_STAMPED && max32(a->kind, b->kind) == COMMAND_RELEASE;
    if (a->kind != b->kind && !both_buttons)
        return a->kind < b->kind;
    if (a->who != b->who)
        return a->who < b->who;
    // Of these the order of the calls is the meaning.
    if (a->kind <= COMMAND_RELEASE || a->kind == COMMAND_PHASE || a->kind == COMMAND_SET_HP ||
        a->kind == COMMAND_FORCE || a->kind == COMMAND_TERRAIN)
        return false;
    const name_table *names = &f->encounter->names;
    if (a->name != b->name)
        return strcmp(name_text(names, a->name), name_text(names, b->name)) < 0;
    if (a->other != b->other || a->number != b->number)
        return a->other != b->other ? a->other < b->other : a->number < b->number;
    if (a->part != b->part)
        return strcmp(name_text(names, a->part), name_text(names, b->part)) < 0;
    return a->kind != COMMAND_FACT && a->amount < b->amount;
}

// Orders are kept sorted, so the order of the host's calls makes no difference.
static bf_error queue(bf_fight *f, host_order fresh) {
    if (f->world->order_count == f->room.orders)
        return BF_ERROR_FULL;
    int32_t place = f->world->order_count++;
    for (; place > 0 && comes_before(f, &fresh, &f->orders[place - 1]); place--)
        f->orders[place] = f->orders[place - 1];
    f->orders[place] = fresh;
    return BF_OK;
}

static bf_error press(bf_fight *f, actor *a, const host_order *o, vec3 aim) {
    int32_t index = bfi_action_index(def_of(f, a), o->name);
    if (index == NONE)
        return BF_ERROR_NAME;
    button *b = &buttons_of(f, a)[index];
    b->pressed_at = b->held_since = next_tick(f);
    b->has_aim = o->kind == COMMAND_PRESS && o->number != 0;
    b->aim = b->has_aim ? aim : (vec3){0};
    b->target = o->other;
    b->lag = (uint8_t)(o->kind == COMMAND_STAMPED ? clamp64(o->amount, 0, BF_MAX_VERDICT_DELAY) : 0);
    a->flags |= ACTOR_BUTTONS_BUSY;
    return BF_OK;
}

static bf_error release(bf_fight *f, actor *a, bf_name action) {
    int32_t index = bfi_action_index(def_of(f, a), action);
    if (index == NONE)
        return BF_ERROR_NAME;
    button *b = &buttons_of(f, a)[index];
    if (b->held_since != LONG_AGO) {
        b->released_after = next_tick(f) - b->held_since + 1;
        b->held_since = LONG_AGO;
        a->flags |= ACTOR_BUTTONS_BUSY;
    }
    return BF_OK;
}

void bfi_take_button_order(bf_fight *f, actor *a, const host_order *o) {
    (void)(o->kind == COMMAND_STAMPED ? press(f, a, o, (vec3){0}) : release(f, a, o->name));
}

// A press that waits keeps in `amount` how long it was made to, so that its release can wait as long.
static bf_error press_stamped(bf_fight *f, actor *a, const host_order *o) {
    int32_t index = bfi_action_index(def_of(f, a), o->name), now = next_tick(f);
    int64_t wait = (int64_t)min32(o->number, now) + a->verdict_delay - now;
    if (index == NONE || wait <= 0 || !def_of(f, a)->actions[index].defends || f->world->result != BF_RUNNING)
        return press(f, a, o, (vec3){0});
    return queue(f,
                 (host_order){COMMAND_STAMPED, a->id, .name = o->name, .amount = wait, .number = now + (int32_t)wait});
}

static bf_error release_in_turn(bf_fight *f, actor *a, bf_name action) {
    int32_t index = bfi_action_index(def_of(f, a), action);
    const button *b = index == NONE ? NULL : &buttons_of(f, a)[index];
    fixed lag = b && b->held_since != LONG_AGO && f->world->result == BF_RUNNING ? b->lag : 0;
    for (const host_order *o = f->orders; o < f->orders + f->world->order_count; o++) {
        if (o->kind == COMMAND_STAMPED && o->who == a->id && o->name == action)
            lag = clamp64(o->amount, 1, BF_MAX_VERDICT_DELAY);
    }
    if (lag == 0)
        return release(f, a, action);
    return queue(f, (host_order){COMMAND_RELEASE, a->id, .name = action, .number = next_tick(f) + (int32_t)lag});
}

// The host has room for the `pair_vars` of `extra_spawned` actors. The rest is kept for players who may join.
static bool has_room_for_pairs(const bf_fight *f, const actor_def *def) {
    if (!def->has_pairs || f->encounter->sizes.spawns_have_pairs)
        return true;
    int32_t holders = 0;
    FOR_EACH_ACTOR (f, a)
        holders += has_flag(a->flags, ACTOR_SPAWNED) && a->pair_row != NONE;
    return holders < f->room.spawns;
}

static bf_error join(bf_fight *f) {
    const actor_def *def = f->encounter->player;
    if (!def)
        return BF_ERROR_NAME;
    int32_t players = 0;
    FOR_EACH_ACTOR (f, a)
        players += !has_flag(a->flags, ACTOR_SPAWNED) && (def_of(f, a)->role == BF_ROLE_PLAYER || def_of(f, a) == def);
    if (players >= f->room.players || f->world->actor_count == f->room.actors)
        return BF_ERROR_FULL;
    context ctx = bfi_actor_context(f, NULL, NULL);
    ctx.preview = false;
    actor *a = bfi_add_actor(f, def, NULL, point_or(&ctx, def->place_count > 0 ? def->places[0] : NULL, (vec3){0}));
    bfi_init_actor(f, a, (assignments){0}, NULL, 1);
    bfi_step_out_of_solids(f, a);
    FOR_EACH_ACTOR (f, other) {
        if (next_tick(f) == 0 && other != a)
            bfi_count_party(f, other);
    }
    return BF_OK;
}

static bf_error spawn(bf_fight *f, const host_command *c) {
    const actor_def *def = bfi_find_kind(f->encounter, c->order.name);
    if (!def)
        return BF_ERROR_NAME;
    if (!has_room_to_spawn(f) || !has_room_for_pairs(f, def))
        return BF_ERROR_FULL;
    actor *owner = find_actor(f, c->order.other), *a = bfi_add_actor(f, def, owner, c->point);
    f->world->spawned_count += !owner;
    a->flags |= ACTOR_SPAWNED;
    a->level = owner ? owner->level : a->level;
    bfi_init_actor(f, a, (assignments){0}, NULL, 1);
    a->facing = a->previous_facing = wrap_degrees(c->order.amount);
    bfi_look_for_walls(f);
    bfi_put_in_free_place(f, a, c->point);
    return BF_OK;
}

// In mid-tick the step has already put them where the actor was.
static bf_error carry_hitboxes(bf_fight *f, actor *a) {
    if (f->mid_tick)
        bfi_follow_pose(f, a);
    return BF_OK;
}

// A game may stand its own actors on a slope by their middles, so what the library moves is lifted out of the terrain.
static void place(bf_fight *f, actor *a, vec3 point) {
    bfi_teleport(f, a, point);
    if (!terrain_of(f)->has_pieces || is_hosts(a, BF_HOST_POSITION))
        return;
    mover m = bfi_mover(f, a);
    if (terrain_of(f)->tiles || bfi_solid_around(terrain_of(f), &m.body).form)
        bfi_put_in_free_place(f, a, point);
}

static bf_error pose(bf_fight *f, actor *a, const host_command *c) {
    if (!is_hosts(a, BF_HOST_POSITION))
        return BF_ERROR_OWNER;
    if (!has_flag(a->host_flags, HOST_POSED) && !f->mid_tick) {
        a->previous = a->position;
        a->previous_facing = a->facing;
    }
    a->position = c->point;
    a->facing = wrap_degrees(c->order.amount);
    a->host_flags |= HOST_POSED;
    return carry_hitboxes(f, a);
}

static bool is_fact(const variable *v) {
    return v && !v->is_param && v->place->op != EXPR_PAIR &&
           (v->place->type == TYPE_NUMBER || v->place->type == TYPE_CONDITION);
}

static bf_error set_fact(bf_fight *f, actor *a, const host_order *o) {
    const variable *v = bfi_find_variable(f->encounter, o->name);
    if (o->name == f->encounter->known.in_sight && !v) {
        a->host_flags = (uint8_t)(o->amount != 0 ? a->host_flags & ~HOST_HIDDEN : a->host_flags | HOST_HIDDEN);
    } else if (o->name == f->encounter->known.grounded) {
        if (!is_hosts(a, BF_HOST_POSITION))
            return BF_ERROR_OWNER;
        a->host_flags |= o->amount != 0 && !has_flag(a->flags, ACTOR_GROUNDED) ? HOST_LANDED : 0;
        set_flag(&a->flags, ACTOR_GROUNDED, o->amount != 0);
    } else if (!is_fact(v)) {
        return BF_ERROR_NAME;
    } else if (v->place->op == EXPR_FIELD && bfi_find_meter(def_of(f, a), v->place)) {
        return queue(f, *o);
    } else {
        fixed *slots = v->place->op == EXPR_FIELD ? fields_of(a) : f->globals;
        slots[v->place->index] =
            v->place->type == TYPE_CONDITION ? truth_value(o->amount != 0).number : bfi_decimal_from_fixed(o->amount);
    }
    return BF_OK;
}

static bf_error set_pair_fact(bf_fight *f, const actor *a, const host_order *o) {
    const variable *v = bfi_find_variable(f->encounter, o->name);
    if (o->other == 0)
        return BF_ERROR_ACTOR;
    fixed *value =
        v && v->place->op == EXPR_PAIR ? bfi_pair_slot(f, a, find_actor(f, o->other), v->place->index) : NULL;
    if (value)
        *value = bfi_decimal_from_fixed(o->amount);
    return value ? BF_OK : BF_ERROR_NAME;
}

static bf_error report_contact(bf_fight *f, const actor *touched, const host_order *o) {
    actor *attacker = NULL;
    int32_t shot = bfi_find_shot(f, (uint32_t)o->number);
    const hitbox *box = bfi_find_hitbox(f, (uint32_t)o->number, &attacker);
    if (shot != NONE)
        attacker = shot_owner(f, shot);
    else if (!box || !has_flag(box->flags, HITBOX_OPEN))
        return BF_ERROR_STALE;
    if (!is_hosts(attacker, BF_HOST_CONTACT) && !is_hosts(touched, BF_HOST_CONTACT))
        return BF_ERROR_OWNER;
    // A body with no hurtbox is overlapped as often as any, and that is no mistake of the host's.
    if (o->part == 0 && def_of(f, touched)->hurtbox_count == 0)
        return BF_OK;
    return bfi_find_hurtbox(def_of(f, touched), o->part) ? queue(f, *o) : BF_ERROR_NAME;
}

static void reseed(bf_fight *f, uint64_t seed) {
    f->world->seed = seed;
    f->world->births = 0;
    f->world->random = random_stream(seed, 0);
    FOR_EACH_ACTOR (f, a)
        a->random = random_stream(seed, ++f->world->births);
}

static bf_error in_range(int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most ? BF_OK : BF_ERROR_VALUE;
}

// What is wrong with an order that waits, short of its actors.
bf_error bfi_check_order(const bf_fight *f, const actor *a, const host_order *o) {
    const bf_encounter *e = f->encounter;
    switch (o->kind) {
    case COMMAND_CLEAR: return o->name == 0 || bfi_find_status_def(e, o->name) ? BF_OK : BF_ERROR_NAME;
    case COMMAND_APPLY: return bfi_find_status_def(e, o->name) ? in_range(o->number, 0, INT32_MAX) : BF_ERROR_NAME;
    case COMMAND_PHASE: return in_range(o->number, 1, def_of(f, a)->phase_count);
    case COMMAND_SET_HP:
    case COMMAND_HEAL:
    case COMMAND_ROLL: return in_range(o->amount, 0, FIXED_MAX);
    case COMMAND_FORCE: return bfi_find_ability(e, o->name, false) ? BF_OK : BF_ERROR_NAME;
    case COMMAND_SEND:
        return o->name > 0 && o->name <= e->names.count && is_listened_for(f, WHEN_MESSAGE) ? BF_OK : BF_ERROR_NAME;
    case COMMAND_HIT: {
        const actor *victim = find_actor(f, o->other);
        return !victim                                                                    ? BF_ERROR_ACTOR
               : bfi_find_hit(e, o->name) && bfi_find_hurtbox(def_of(f, victim), o->part) ? BF_OK
                                                                                          : BF_ERROR_NAME;
    }
    case COMMAND_FACT: return is_fact(bfi_find_variable(e, o->name)) ? BF_OK : BF_ERROR_NAME;
    default: return BF_OK;
    }
}

static bf_error set_small(uint8_t *field, int32_t value, int32_t most) {
    bf_error error = in_range(value, 0, most);
    *field = error == BF_OK ? (uint8_t)value : *field;
    return error;
}

static void set_stick(actor *a, vec3 stick) {
    stick = vec_scale(stick, ONE, max64(max64(abs64(stick.x), abs64(stick.z)), ONE));
    a->stick_x = stick.x;
    a->stick_z = stick.z;
}

static bf_error command_actor(bf_fight *f, actor *a, const host_command *c) {
    const host_order *o = &c->order;
    switch (o->kind) {
    case COMMAND_PRESS: return press(f, a, o, c->point);
    case COMMAND_STAMPED: return press_stamped(f, a, o);
    case COMMAND_RELEASE: return release_in_turn(f, a, o->name);
    case COMMAND_MOVE: set_stick(a, c->point); return BF_OK;
    case COMMAND_PLACE: place(f, a, c->point); return carry_hitboxes(f, a);
    case COMMAND_FACE: a->facing = wrap_degrees(o->amount); return carry_hitboxes(f, a);
    case COMMAND_DAMAGE:
        a->pending_damage = decimal_add(a->pending_damage, bfi_decimal_from_fixed(max64(o->amount, 0)));
        return in_range(o->amount, 0, FIXED_MAX);
    case COMMAND_IMMORTAL: set_flag(&a->flags, ACTOR_IMMORTAL, o->number != 0); return BF_OK;
    case COMMAND_LEAVE: a->flags |= ACTOR_LEAVING; return BF_OK;
    case COMMAND_HOST: return set_small(&a->host, o->number, ALL_HOST_PARTS);
    case COMMAND_DELAY: return set_small(&a->verdict_delay, o->number, BF_MAX_VERDICT_DELAY);
    case COMMAND_POSE: return pose(f, a, c);
    case COMMAND_FACT: return set_fact(f, a, o);
    case COMMAND_PAIR_FACT: return set_pair_fact(f, a, o);
    case COMMAND_HURTBOX: return bfi_pose_hurtbox(f, a, o->part, o->number != 0 ? c->shape : NULL);
    case COMMAND_CONTACT: return report_contact(f, a, o);
    default: {
        bf_error error = bfi_check_order(f, a, o);
        return error == BF_OK ? queue(f, *o) : error;
    }
    }
}

static bf_error command_fight(bf_fight *f, const host_command *c) {
    const host_order *o = &c->order;
    switch (o->kind) {
    case COMMAND_JOIN: return join(f);
    case COMMAND_SPAWN: return spawn(f, c);
    case COMMAND_HITBOX: return bfi_pose_hitbox(f, (uint32_t)o->number, c->shape, c->point);
    case COMMAND_DECIDE: return bfi_decide(f, o);
    case COMMAND_ROLL: return o->amount < 0 ? BF_ERROR_VALUE : queue(f, *o);
    case COMMAND_STOP_SHOT:
        return bfi_host_stops_shot(f, (uint32_t)o->number, c->point, c->shape ? &c->shape->center : NULL);
    default: return bf_encounter_terrain_tag(f->encounter, o->name) ? queue(f, *o) : BF_ERROR_NAME;
    }
}

static bf_error carry_out(bf_fight *f, const host_command *c) {
    const host_order *o = &c->order;
    bool over = f->world->result != BF_RUNNING, names_other = o->kind != COMMAND_DECIDE && o->kind != COMMAND_RESEED;
    if (names_other && o->other != 0 && !find_actor(f, o->other))
        return BF_ERROR_ACTOR;
    switch (o->kind) {
    case COMMAND_JOIN:
    case COMMAND_SPAWN:
    case COMMAND_HITBOX:
    case COMMAND_DECIDE:
    case COMMAND_ROLL:
    case COMMAND_STOP_SHOT:
    case COMMAND_TERRAIN: return over ? BF_ERROR_FIGHT_OVER : command_fight(f, c);
    case COMMAND_RESEED: reseed(f, (uint64_t)o->other << 32 | o->who); return BF_OK;
    default: break;
    }
    actor *a = find_actor(f, o->who);
    // Once a fight is over nothing in it changes, but a press still gets its answer.
    bool is_button = o->kind == COMMAND_PRESS || o->kind == COMMAND_STAMPED || o->kind == COMMAND_RELEASE;
    return !a ? BF_ERROR_ACTOR : over && !is_button ? BF_ERROR_FIGHT_OVER : command_actor(f, a, c);
}

bf_error bfi_command(bf_fight *f, const host_command *c) {
    bf_error error = f ? carry_out(f, c) : BF_ERROR_NULL;
    if (error != BF_OK)
        return error;
    f->world->motion = MOTION_NEW_STICKS;
    f->world->quiet_until = c->order.kind == COMMAND_MOVE ? f->world->quiet_until : 0;
    if (f->journal)
        f->journal->take_command(f->journal, c);
    return error;
}
