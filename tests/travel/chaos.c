// C leaves the order of a call's arguments open, so no statement here draws twice. Floats are sixteenths, which every
// processor holds exactly.
#include "chaos.h"

#include <string.h>

enum { MOST_SEEN = 32, MOST_ACTIONS = 32 };

typedef struct turn {
    bf_fight *fight;
    const bf_encounter *encounter;
    uint64_t stream;
    int32_t age, count;
    bf_actor_info actors[MOST_SEEN];
} turn;

static uint64_t mix(uint64_t digest, uint64_t value) {
    digest = (digest ^ value) * UINT64_C(0xd6e8feb86659fd93) + 1;
    digest = (digest ^ digest >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return digest ^ digest >> 32;
}

int32_t draw(uint64_t *stream, int32_t count) {
    *stream = mix(*stream, 1);
    return count > 0 ? (int32_t)(*stream % (uint64_t)count) : 0;
}

static int32_t below(turn *t, int32_t count) {
    return draw(&t->stream, count);
}

static bool once_in(turn *t, int32_t times) {
    return below(t, times) == 0;
}

static int32_t at_most(int32_t count, int32_t most) {
    return count < most ? count : most;
}

static void begin_turn(turn *t, const chaos *c, bf_fight *fight, uint64_t half) {
    t->fight = fight;
    t->encounter = bf_fight_encounter(fight);
    t->age = bf_fight_tick(fight) - c->epoch;
    t->stream = mix(mix(c->seed, half), (uint64_t)t->age);
    t->count = at_most(bf_fight_actors(fight, t->actors, MOST_SEEN), MOST_SEEN);
}

static const bf_actor_info *anyone(turn *t) {
    return &t->actors[below(t, t->count)];
}

static bf_name any_key(turn *t, const char *section) {
    const char *key = bf_encounter_key(t->encounter, section, below(t, bf_encounter_count(t->encounter, section)));
    return key ? bf_encounter_name(t->encounter, key) : 0;
}

static float sixteenths(turn *t, int32_t around, int32_t reach) {
    return (float)(around + below(t, 2 * reach + 1) - reach) / 16;
}

// Whole, and at least 1.
static double sixteenths_of_health(const bf_actor_info *a, int32_t count) {
    int64_t whole = (int64_t)a->max_hp * count / 16 + 1;
    return (double)whole;
}

static bf_vec3 beside(turn *t, const bf_actor_info *a) {
    int32_t reach = 16 + (int32_t)(a->body.radius * 64) + (int32_t)(a->body.size.x * 32);
    float x = sixteenths(t, (int32_t)(a->position.x * 16), reach);
    float z = sixteenths(t, (int32_t)(a->position.z * 16), reach);
    bf_encounter_info info;
    bf_encounter_get(t->encounter, &info);
    return (bf_vec3){x, a->position.y, info.view == BF_VIEW_SIDE ? 0 : z};
}

static void use_buttons(turn *t, const bf_actor_info *player, bool meddles) {
    bf_action actions[MOST_ACTIONS];
    int32_t count = bf_actor_actions(t->fight, player->id, actions, MOST_ACTIONS);
    bf_name action = count > 0 ? actions[below(t, count)].id : 0;
    switch (below(t, meddles ? 7 : 5)) {
    case 0: bf_actor_press(t->fight, player->id, action); break;
    case 1: bf_actor_press_on(t->fight, player->id, action, anyone(t)->id); break;
    case 2: bf_actor_press_at(t->fight, player->id, action, anyone(t)->position); break;
    case 3:
    case 4: bf_actor_release(t->fight, player->id, action); break;
    default: bf_actor_press_stamped(t->fight, player->id, action, bf_fight_tick(t->fight) - below(t, 8)); break;
    }
}

static void play(turn *t, const bf_actor_info *player, bool meddles) {
    if (t->age == 0)
        bf_actor_set_immortal(t->fight, player->id, 1);
    if (once_in(t, 5))
        use_buttons(t, player, meddles);
    if (once_in(t, 20)) {
        float x = sixteenths(t, 0, 16);
        bf_actor_move(t->fight, player->id, x, sixteenths(t, 0, 16));
    }
    if (once_in(t, 90))
        bf_actor_place(t->fight, player->id, beside(t, anyone(t)));
}

static bf_area any_area(turn *t) {
    bf_area areas[MOST_SEEN] = {0};
    int32_t count = at_most(bf_fight_areas(t->fight, areas, MOST_SEEN), MOST_SEEN);
    return areas[below(t, count)];
}

static void report_overlaps(turn *t) {
    bf_projectile shots[MOST_SEEN] = {0};
    int32_t count = at_most(bf_fight_projectiles(t->fight, shots, MOST_SEEN), MOST_SEEN);
    uint32_t id = once_in(t, 2) ? shots[below(t, count)].id : any_area(t).id;
    bf_fight_contact(t->fight, id, anyone(t)->id, 0);
}

static void pose_shapes(turn *t, const bf_actor_info *a) {
    bf_shape ball = {.kind = BF_SHAPE_SPHERE, .center = beside(t, a), .radius = 2};
    if (once_in(t, 2))
        bf_fight_pose_hitbox(t->fight, any_area(t).id, &ball);
    else
        bf_actor_pose_hurtbox(t->fight, a->id, 0, once_in(t, 3) ? NULL : &ball);
}

static void change_the_cast(turn *t, const bf_actor_info *a) {
    bf_actor added = 0;
    bf_name kind = any_key(t, "actors");
    if (once_in(t, 3) && a != t->actors && a->role != BF_ROLE_BOSS && a->id != bf_fight_actor(t->fight, "player"))
        bf_actor_leave(t->fight, a->id);
    else if (once_in(t, 2))
        bf_fight_join(t->fight, &added);
    else
        bf_fight_spawn(t->fight, kind, a->id, beside(t, a), 90, &added);
}

static bf_error clear_statuses(bf_fight *f, bf_actor who, bf_name only) {
    return only ? bf_actor_clear_status(f, who, only) : bf_actor_clear_statuses(f, who);
}

static void meddle(turn *t) {
    bf_fight *f = t->fight;
    const bf_actor_info *a = anyone(t);
    const bf_actor_info *other = anyone(t);
    int32_t some = below(t, 8);
    switch (below(t, 20)) {
    case 0: bf_actor_set_host(f, a->id, once_in(t, 2) ? 0 : (uint32_t)some); break;
    case 1:
    case 2: bf_actor_set_verdict_delay(f, a->id, some * 2); break;
    case 3: bf_actor_force(f, a->id, any_key(t, some < 4 ? "attacks" : "moves"), some % 2 ? other->id : 0); break;
    case 4: bf_actor_apply_status(f, a->id, any_key(t, "statuses"), other->id, some * 20); break;
    case 5: clear_statuses(f, a->id, some < 4 ? 0 : any_key(t, "statuses")); break;
    case 6: bf_actor_heal(f, a->id, some); break;
    case 7: bf_actor_set_hp(f, a->id, sixteenths_of_health(a, 2 * (some + 1))); break;
    case 8: bf_actor_set_phase(f, a->id, some + 1); break;
    case 9: bf_actor_hit(f, a->id, other->id, some < 4 ? 0 : any_key(t, "attacks"), 0, some % 3 - 1); break;
    case 10: bf_actor_set_fact(f, a->id, any_key(t, "vars"), some); break;
    case 11: bf_actor_set_fact(f, a->id, bf_encounter_name(t->encounter, "in_sight"), some); break;
    case 12: bf_actor_set_fact(f, a->id, bf_encounter_name(t->encounter, "grounded"), some); break;
    case 13: bf_actor_face(f, a->id, (float)(some * 50)); break;
    case 14: bf_fight_force_roll(f, some); break;
    case 15: bf_fight_reseed(f, t->stream); break;
    case 16: bf_actor_set_host_id(f, a->id, t->stream); break;
    case 17: pose_shapes(t, a); break;
    case 18: bf_actor_set_immortal(f, a->id, a->role != BF_ROLE_NONE); break;
    default: change_the_cast(t, a); break;
    }
}

static void do_the_hosts_part(turn *t) {
    for (const bf_actor_info *a = t->actors; a < t->actors + t->count; a++) {
        if (a->host & BF_HOST_POSITION && once_in(t, 4))
            bf_actor_pose(t->fight, a->id, beside(t, a), a->facing);
        if (a->host & BF_HOST_CONTACT && once_in(t, 2))
            report_overlaps(t);
    }
    if (t->count > 0 && once_in(t, 6))
        meddle(t);
}

void chaos_command(const chaos *c, bf_fight *fight) {
    turn t;
    begin_turn(&t, c, fight, 0);
    for (const bf_actor_info *a = t.actors; a < t.actors + t.count; a++) {
        if (a->role == BF_ROLE_PLAYER)
            play(&t, a, c->meddles);
        else if (a->role == BF_ROLE_BOSS && a->hp > 1 && once_in(&t, 200))
            bf_actor_damage(fight, a->id, sixteenths_of_health(a, 1));
    }
    if (c->meddles)
        do_the_hosts_part(&t);
}

static void look(chaos *c, bf_fight *fight) {
    c->digest = digest_events(c->digest, fight);
    if (c->watch)
        c->watch(c->user, fight);
    bf_events events = bf_fight_events(fight);
    for (int32_t i = 0; c->meddles && i < events.count; i++) {
        const bf_event *e = &events.items[i];
        uint64_t stream = mix(c->seed, e->id);
        if (e->type == BF_EVENT_INCOMING && draw(&stream, 4) != 0)
            bf_fight_decide(fight, e->id, (bf_outcome)(BF_OUTCOME_HIT + draw(&stream, 6)), 1, (int32_t)(e->id % 3) * 9);
    }
}

void chaos_step(chaos *c, bf_fight *fight) {
    uint64_t stream = mix(c->seed, (uint64_t)(bf_fight_tick(fight) - c->epoch));
    if (c->meddles && draw(&stream, 3) == 0) {
        turn t;
        bf_fight_advance(fight);
        look(c, fight);
        begin_turn(&t, c, fight, 1);
        do_the_hosts_part(&t);
        bf_fight_resolve(fight);
    } else {
        bf_fight_step(fight);
    }
    look(c, fight);
}

void chaos_play(chaos *c, bf_fight *fight, int32_t ticks) {
    for (; ticks > 0; ticks--) {
        chaos_command(c, fight);
        chaos_step(c, fight);
    }
}

bf_fight_options chaos_options(uint64_t seed) {
    bf_fight_options options = bf_fight_defaults();
    options.seed = seed;
    options.players = 3;
    options.extra_spawned = 2;
    return options;
}

static uint64_t mix_word(uint64_t digest, const bf_encounter *encounter, bf_name name) {
    for (const char *letter = bf_encounter_text(encounter, name); *letter; letter++)
        digest = digest * 131 + (uint8_t)*letter;
    return mix(digest, 0);
}

static uint64_t mix_double(uint64_t digest, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return mix(digest, bits);
}

static uint64_t mix_point(uint64_t digest, bf_vec3 p) {
    return mix_double(mix_double(mix_double(digest, p.x), p.y), p.z);
}

static uint64_t mix_event(uint64_t digest, const bf_encounter *encounter, const bf_event *e) {
    const int64_t numbers[] = {e->seq,    e->tick,   e->type,        e->actor,  e->target, e->id,   e->outcome,
                               e->reason, e->result, e->impact_tick, e->timing, e->phase,  e->count};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        digest = mix(digest, (uint64_t)numbers[i]);
    digest = mix_word(mix_word(digest, encounter, e->attack), encounter, e->name);
    // A fault names a path, of which a packed encounter keeps only the end.
    digest = mix_word(digest, encounter, e->type == BF_EVENT_FAULT ? 0 : e->detail);
    return mix_point(mix_double(mix_double(mix_double(digest, e->amount), e->hp), e->facing), e->position);
}

uint64_t digest_events(uint64_t digest, const bf_fight *fight) {
    const bf_encounter *encounter = bf_fight_encounter(fight);
    bf_events events = bf_fight_events(fight);
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        digest = mix_event(digest, encounter, e);
        for (int32_t k = e->first; k < e->first + e->count; k++) {
            if (e->type == BF_EVENT_CUE || e->type == BF_EVENT_CUE_START)
                digest = mix_double(mix_word(digest, encounter, events.values[k].name), events.values[k].value);
            else
                digest = mix_double(mix_point(digest, events.shapes[k].center), events.shapes[k].radius);
        }
    }
    return digest;
}
