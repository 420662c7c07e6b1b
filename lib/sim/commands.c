// What a host can tell a fight. A command only changes the state; the next step acts on it and raises its events.
#include "sim/sim.h"

#include "base/convert.h"

static bf_error find_commanded(bf_fight *f, bf_actor id, actor **found) {
    if (!f)
        return BF_ERROR_NULL;
    *found = find_actor(f, id);
    return *found ? BF_OK : BF_ERROR_ACTOR;
}

// Once a fight is over nothing in it changes.
static bf_error find_changeable(bf_fight *f, bf_actor id, actor **found) {
    bf_error error = find_commanded(f, id, found);
    return error == BF_OK && f->world->result != BF_RUNNING ? BF_ERROR_FIGHT_OVER : error;
}

static bf_error find_button(bf_fight *f, bf_actor id, bf_name action, actor **a, button **found) {
    bf_error error = find_commanded(f, id, a);
    for (int32_t i = 0; error == BF_OK && i < def_of(f, *a)->action_count; i++) {
        if (def_of(f, *a)->actions[i].id == action) {
            *found = &buttons_of(f, *a)[i];
            return BF_OK;
        }
    }
    return error != BF_OK ? error : BF_ERROR_NAME;
}

static bf_error press(bf_fight *f, bf_actor id, bf_name action, const vec3 *aim, bf_actor on) {
    actor *a = NULL;
    button *b = NULL;
    if (!f)
        return BF_ERROR_NULL;
    bf_error error = find_button(f, id, action, &a, &b);
    if (error != BF_OK)
        return error;
    b->pressed_at = b->held_since = f->world->tick;
    b->aim = aim ? *aim : (vec3){0};
    b->has_aim = aim != NULL;
    b->target = on;
    a->flags |= ACTOR_BUTTONS_BUSY;
    return BF_OK;
}

bf_error bf_actor_press(bf_fight *fight, bf_actor who, bf_name action) {
    return press(fight, who, action, NULL, 0);
}

bf_error bf_actor_press_at(bf_fight *fight, bf_actor who, bf_name action, bf_vec3 aim) {
    vec3 point;
    return quantise_point(aim, &point) ? press(fight, who, action, &point, 0) : BF_ERROR_VALUE;
}

bf_error bf_actor_press_on(bf_fight *fight, bf_actor who, bf_name action, bf_actor whom) {
    return fight && !find_actor(fight, whom) ? BF_ERROR_ACTOR : press(fight, who, action, NULL, whom);
}

bf_error bf_actor_release(bf_fight *fight, bf_actor who, bf_name action) {
    actor *a = NULL;
    button *b = NULL;
    bf_error error = find_button(fight, who, action, &a, &b);
    if (error == BF_OK && b->held_since != LONG_AGO) {
        b->released_after = fight->world->tick - b->held_since + 1;
        b->held_since = LONG_AGO;
        a->flags |= ACTOR_BUTTONS_BUSY;
    }
    return error;
}

bf_error bf_actor_move(bf_fight *fight, bf_actor who, float x, float z) {
    actor *a = NULL;
    vec3 stick = {0};
    if (!quantise_coord(x, &stick.x) || !quantise_coord(z, &stick.z))
        return BF_ERROR_VALUE;
    bf_error error = find_changeable(fight, who, &a);
    if (error == BF_OK) {
        stick = vec_scale(stick, ONE, max64(max64(abs64(stick.x), abs64(stick.z)), ONE));
        a->stick_x = stick.x;
        a->stick_z = stick.z;
    }
    return error;
}

bf_error bf_actor_place(bf_fight *fight, bf_actor who, bf_vec3 position) {
    actor *a = NULL;
    vec3 point;
    bf_error error = quantise_point(position, &point) ? find_changeable(fight, who, &a) : BF_ERROR_VALUE;
    if (error == BF_OK)
        bfi_teleport(a, point);
    return error;
}

bf_error bf_actor_face(bf_fight *fight, bf_actor who, float degrees) {
    actor *a = NULL;
    fixed heading = 0;
    bf_error error = quantise(degrees, FIXED_MAX, &heading) ? find_changeable(fight, who, &a) : BF_ERROR_VALUE;
    if (error == BF_OK)
        a->facing = wrap_degrees(heading);
    return error;
}

bf_error bf_actor_damage(bf_fight *fight, bf_actor who, double amount) {
    actor *a = NULL;
    fixed damage = 0;
    bf_error error =
        quantise(amount, FIXED_MAX, &damage) && damage >= 0 ? find_changeable(fight, who, &a) : BF_ERROR_VALUE;
    if (error == BF_OK)
        a->owed = fixed_add(a->owed, damage);
    return error;
}

bf_error bf_actor_set_immortal(bf_fight *fight, bf_actor who, int32_t immortal) {
    actor *a = NULL;
    bf_error error = find_changeable(fight, who, &a);
    if (error == BF_OK)
        set_flag(&a->flags, ACTOR_IMMORTAL, immortal != 0);
    return error;
}

bf_error bf_actor_leave(bf_fight *fight, bf_actor who) {
    actor *a = NULL;
    bf_error error = find_changeable(fight, who, &a);
    if (error == BF_OK)
        a->flags |= ACTOR_LEAVING;
    return error;
}

static bool comes_before(const letter *a, const letter *b) {
    if (a->to != b->to)
        return a->to < b->to;
    return a->message != b->message ? a->message < b->message : a->amount < b->amount;
}

// Letters are kept sorted, so the order of the host's calls makes no difference.
bf_error bf_actor_send(bf_fight *fight, bf_actor who, bf_name message, double amount) {
    actor *a = NULL;
    letter fresh = {.to = who, .message = message};
    bf_error error = quantise(amount, FIXED_MAX, &fresh.amount) ? find_changeable(fight, who, &a) : BF_ERROR_VALUE;
    if (error != BF_OK)
        return error;
    if (message == 0 || message > fight->encounter->names.count || !is_listened_for(fight, WHEN_MESSAGE))
        return BF_ERROR_NAME;
    if (fight->world->letter_count == fight->room.messages)
        return BF_ERROR_FULL;
    int32_t place = fight->world->letter_count++;
    for (; place > 0 && comes_before(&fresh, &fight->letters[place - 1]); place--)
        fight->letters[place] = fight->letters[place - 1];
    fight->letters[place] = fresh;
    return BF_OK;
}

bf_error bf_fight_join(bf_fight *fight, bf_actor *joined) {
    if (!fight || !joined)
        return BF_ERROR_NULL;
    const actor_def *def = fight->encounter->player;
    if (!def)
        return BF_ERROR_NAME;
    if (fight->world->result != BF_RUNNING)
        return BF_ERROR_FIGHT_OVER;
    int32_t players = 0;
    FOR_EACH_ACTOR (fight, a)
        players +=
            !has_flag(a->flags, ACTOR_SPAWNED) && (def_of(fight, a)->role == BF_ROLE_PLAYER || def_of(fight, a) == def);
    if (players >= fight->room.players || fight->world->actor_count == fight->room.actors)
        return BF_ERROR_FULL;
    context ctx = bfi_actor_context(fight, NULL, NULL);
    ctx.preview = false;
    actor *a = bfi_add_actor(fight, def, NULL, point_or(&ctx, def->place_count > 0 ? def->places[0] : NULL, (vec3){0}));
    bfi_init_actor(fight, a, (assignments){0}, NULL, 1);
    *joined = a->id;
    return BF_OK;
}
