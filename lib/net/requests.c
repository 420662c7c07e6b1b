// Validates a client's requests, and turns them into commands for its actor.
#include "net/server.h"

enum { REQUESTS_A_TICK = 8, ORDERS_EACH = 2 };

static bool names_action(const request *r) {
    return r->kind <= REQUEST_RELEASE;
}

bf_error bfi_check_requests(const bf_server *server, const seat *s, const report *r) {
    const actor *a = find_actor(server->fight, s->info.actor);
    if (r->count > 0 && r->requests[0].number - 1 > s->taken)
        return BF_ERROR_INVALID;
    // A request for an actor that the client has since lost is not an error. It is dropped when its turn comes.
    for (const request *q = r->requests; a && !s->was_reassigned && q < r->requests + r->count; q++) {
        if (names_action(q) && q->action >= def_of(server->fight, a)->action_count)
            return BF_ERROR_NAME;
        if (q->kind == REQUEST_POSE && !def_of(server->fight, a)->reports_position)
            return BF_ERROR_OWNER;
    }
    return BF_OK;
}

// A request that does not fit stays unacknowledged, so the client sends it again.
void bfi_keep_requests(seat *s, const report *r) {
    for (int32_t i = 0; i < r->count && s->waiting_count < MOST_REQUESTS; i++) {
        if (r->requests[i].number == s->taken + 1) {
            s->waiting[s->waiting_count++] = r->requests[i];
            s->taken++;
        }
    }
}

static fixed top_pace(bf_fight *f, actor *a) {
    context ctx = bfi_actor_context(f, a, NULL);
    fixed speed = fixed_mul(fixed_or(&ctx, def_of(f, a)->speed, 0), bfi_status_factor(f, a, MODIFY_SPEED));
    return is_alive(a) ? clamp64(per_tick(f, speed, bfi_haste(f, a)), 0, COORD_MAX) : 0;
}

fixed bfi_pace(bf_fight *f, actor *a) {
    return bfi_is_mobile(f, a) && a->push_ticks == 0 && f->world->result == BF_RUNNING ? top_pace(f, a) : 0;
}

// A pose that is too far away is clamped, not refused, because a late packet looks the same as a cheat.
static void take_pose(bf_fight *f, seat *s, const actor *a, const request *r) {
    vec3 arena = f->encounter->arena_size;
    vec3 wanted = {(coord)clamp64(r->point.x, -arena.x / 2, arena.x / 2), max32(r->point.y, 0),
                   (coord)clamp64(r->point.z, -arena.z / 2, arena.z / 2)};
    vec3 way = vec_sub(wanted, a->position);
    if (!def_of(f, a)->reports_position || !is_alive(a))
        return;
    if (vec_length(way) > s->reach)
        way = vec_with_length(way, s->reach);
    s->reach = max64(s->reach - vec_length(way), 0);
    bf_actor_pose(f, a->id, public_point(vec_add(a->position, way)), public_coord(r->facing));
    bf_actor_set_fact(f, a->id, f->encounter->known.grounded, way.y == 0 || a->position.y == 0);
}

static bf_error press(bf_fight *f, const actor *a, const action_def *action, const request *r, int32_t stamp) {
    if (r->kind == REQUEST_PRESS || action->defends)
        return bf_actor_press_stamped(f, a->id, action->id, stamp);
    return r->kind == REQUEST_PRESS_AT ? bf_actor_press_at(f, a->id, action->id, public_point(r->point))
                                       : bf_actor_press_on(f, a->id, action->id, r->whom);
}

static void take_press(bf_server *server, seat *s, const actor *a, const request *r) {
    bf_fight *f = server->fight;
    const action_def *action = &def_of(f, a)->actions[r->action];
    int64_t age = server->mirror.frame - r->frame;
    int32_t now = f->world->tick, stamp = (int32_t)max64(now - age, 0);
    bool waits = action->defends && f->world->result == BF_RUNNING;
    asked *noted = &s->asked[s->asked_count++];
    *noted = (asked){r->number, waits ? max32(stamp + a->verdict_delay, now) : now, a->id, action->id, BF_REASON_NONE};
    if (age > a->verdict_delay + part_of_second(server->encounter, 2)) {
        noted->refusal = BF_REASON_EXPIRED;
        return;
    }
    bf_error error = press(f, a, action, r, stamp);
    if (error == BF_OK)
        s->held |= 1U << r->action;
    else
        noted->refusal = error == BF_ERROR_FULL ? BF_REASON_POOL_FULL : BF_REASON_TARGET_LOST;
}

static void carry_out(bf_server *server, seat *s, const actor *a, const request *r) {
    const actor_def *def = a ? def_of(server->fight, a) : NULL;
    if (r->kind == REQUEST_STICK) {
        s->stick = stick_of(r->point);
        s->stick_is_given = false;
    } else if (!def || (names_action(r) && r->action >= def->action_count)) {
        return;
    } else if (r->kind == REQUEST_POSE) {
        take_pose(server->fight, s, a, r);
    } else if (r->kind == REQUEST_RELEASE) {
        bf_actor_release(server->fight, a->id, def->actions[r->action].id);
        s->held &= ~(1U << r->action);
    } else {
        take_press(server, s, a, r);
    }
}

void bfi_let_controls_go(bf_server *server, seat *s) {
    const actor *a = find_actor(server->fight, s->info.actor);
    for (int32_t i = 0; a && i < def_of(server->fight, a)->action_count; i++) {
        if (s->held >> i & 1)
            bf_actor_release(server->fight, a->id, def_of(server->fight, a)->actions[i].id);
    }
    if (a && (a->stick_x | a->stick_z) != 0)
        bf_actor_move(server->fight, a->id, 0, 0);
    s->held = 0;
    s->stick_is_given = false;
}

// A defence and its release wait out the verdict delay in a queue that all actors share. Each actor is guaranteed room
// for one of each. Beyond that, clients share half of the spare room and the host keeps the rest.
static bool must_wait_for_room(const bf_fight *f, const actor *a, const request *r) {
    if (!a || !names_action(r) || r->action >= def_of(f, a)->action_count || !def_of(f, a)->actions[r->action].defends)
        return false;
    int32_t own = 0, beyond = 0, run = 0;
    for (const host_order *o = f->orders; o < f->orders + f->world->order_count; o++) {
        if (o->kind != COMMAND_STAMPED && o->kind != COMMAND_RELEASE)
            continue;
        run = run > 0 && o[-1].who == o->who ? run + 1 : 1; // they are sorted by actor
        beyond += run > ORDERS_EACH;
        own += o->who == a->id;
    }
    return own >= ORDERS_EACH && beyond >= (f->room.orders - ORDERS_EACH * f->room.actors) / 2;
}

// A fight takes one press of a button on a tick, so a second waits for the next, with all that follows it.
static int32_t count_due(const seat *s) {
    uint32_t pressed = 0;
    int32_t count = 0, most = min32(min32(s->waiting_count, REQUESTS_A_TICK), MOST_REQUESTS - s->asked_count);
    for (; count < most; count++) {
        uint32_t bit = is_press(s->waiting[count].kind) ? 1U << s->waiting[count].action : 0;
        if (pressed & bit)
            break;
        pressed |= bit;
    }
    return count;
}

void bfi_deliver_requests(bf_server *server, seat *s) {
    actor *a = find_actor(server->fight, s->info.actor);
    int32_t half_second = part_of_second(server->encounter, 2), due = count_due(s), count = 0;
    if (a && def_of(server->fight, a)->reports_position) {
        fixed gain = max64(top_pace(server->fight, a), s->wanted_distance);
        s->reach = max64(s->reach, min64(s->reach + gain, gain * half_second));
        s->wanted_distance = 0;
    }
    for (; count < due && !must_wait_for_room(server->fight, a, &s->waiting[count]); count++)
        carry_out(server, s, a, &s->waiting[count]);
    s->waiting_count -= count;
    memmove(s->waiting, s->waiting + count, (size_t)s->waiting_count * sizeof *s->waiting);
    if (s->info.silence > half_second) {
        bfi_let_controls_go(server, s);
    } else if (a && !s->stick_is_given) {
        bf_actor_move(server->fight, a->id, public_coord(s->stick.x), public_coord(s->stick.z));
        s->stick_is_given = true;
    }
}
