// What the headers promise of any encounter and any fight, however it came to be.
#include "../event_facts.h"
#include "fuzz.h"
#include "sim/sim.h"

#include <math.h>

enum { MOST_ASKED = 6, LONGEST_TEXT = 200, MOST_TIMELINES = 500, TICKS_SIDE_BY_SIDE = 5, PARTING_TICKS = 16 };

static void check_point(bf_vec3 p) {
    REQUIRE(isfinite(p.x + p.y + p.z));
}

static void check_shape(const bf_shape *s) {
    check_point(s->center);
    check_point(s->size);
    check_point(s->travel);
    REQUIRE(s->kind <= BF_SHAPE_SECTOR && isfinite(s->facing + s->radius + s->inner_radius + s->arc_from + s->arc_to));
}

void check_view(const bf_observation *view) {
    REQUIRE(view->tick >= 0 && view->result <= BF_DEFEAT);
    for (int32_t i = 0; i < view->actor_count; i++) {
        const bf_actor_info *a = &view->actors[i];
        check_point(a->position);
        check_shape(&a->body);
        REQUIRE(isfinite(a->hp + a->max_hp) && a->role <= BF_ROLE_BOSS && a->stage <= BF_STAGE_RECOVERY);
        REQUIRE(a->progress >= 0 && a->progress <= 1);
    }
    for (int32_t i = 0; i < view->area_count; i++) {
        check_shape(&view->areas[i].shape);
        REQUIRE(view->areas[i].role <= BF_AREA_SOLID && view->areas[i].progress >= 0 && view->areas[i].progress <= 1);
    }
    for (int32_t i = 0; i < view->projectile_count; i++)
        check_point(view->projectiles[i].position);
}

void check_events(bf_events events) {
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        REQUIRE(e->type <= LAST_EVENT_TYPE && e->outcome <= LAST_OUTCOME && e->result <= LAST_RESULT);
        REQUIRE(isfinite(e->amount + e->hp) && e->count >= 0);
        for (int32_t k = e->first; k < e->first + e->count; k++) {
            if (e->type == BF_EVENT_CUE || e->type == BF_EVENT_CUE_START)
                REQUIRE(isfinite(events.values[k].value));
            else
                check_shape(&events.shapes[k]);
        }
    }
}

static void ask_about(const bf_fight *fight, const bf_observation *view, const bf_actor_info *a) {
    char text[LONGEST_TEXT];
    double value = 0;
    bf_animation motion;
    bf_timeline timelines[MOST_ASKED];
    bf_reason refusal;
    REQUIRE(bf_actor_animation(fight, a->id, &motion) == BF_OK && isfinite(motion.clock_rate));
    check_point(motion.velocity);
    REQUIRE(bf_actor_timelines(fight, a->id, timelines, MOST_ASKED) >= 0);
    REQUIRE(bf_actor_refusal(fight, a->id, motion.move, &refusal) == BF_OK || motion.move == 0);
    bf_actor_describe(fight, a->id, a->attack, text, sizeof text);
    bf_actor_describe(fight, a->id, a->state, text, sizeof text);
    for (int32_t i = 0; i < view->status_count && i < MOST_ASKED; i++)
        bf_actor_describe(fight, a->id, view->statuses[i].id, text, sizeof text);
    for (int32_t i = 0; i < view->meter_count && i < MOST_ASKED; i++) {
        const bf_meter *m = &view->meters[i];
        REQUIRE(bf_actor_value(fight, m->actor, 0, m->id, &value) == BF_OK && isfinite(value));
    }
}

static void check_drawing(const bf_fight *fight) {
    const bf_encounter *encounter = bf_fight_encounter(fight);
    bf_shape shots[MOST_ASKED];
    bf_rectangle boxes[MOST_ASKED];
    bf_terrain_piece pieces[MOST_ASKED];
    bf_axes axes = bf_axes_from_corner(encounter);
    int32_t shot_count = bf_fight_projectile_shapes(fight, shots, MOST_ASKED);
    int32_t box_count = bf_fight_rectangles(fight, &axes, boxes, MOST_ASKED);
    int32_t piece_count =
        bf_encounter_terrain(encounter, (bf_vec3){-99, -99, -99}, (bf_vec3){99, 99, 99}, pieces, MOST_ASKED);
    REQUIRE(shot_count == bf_fight_projectiles(fight, NULL, 0) && box_count >= 0 && piece_count >= 0);
    for (int32_t i = 0; i < min32(shot_count, MOST_ASKED); i++)
        check_shape(&shots[i]);
    for (const bf_rectangle *r = boxes; r < boxes + min32(box_count, MOST_ASKED); r++)
        REQUIRE(isfinite(r->x + r->y + r->width + r->height) && r->width >= 0 && r->height >= 0);
    for (const bf_terrain_piece *p = pieces; p < pieces + min32(piece_count, MOST_ASKED); p++)
        REQUIRE(p->kind <= BF_TERRAIN_REGION && p->corner_count >= 2 && p->corner_count <= 4);
}

void check_queries(const bf_fight *fight) {
    static bf_observer *observer;
    observer = observer ? observer : bf_observer_create(NULL);
    uint64_t hash = bf_fight_hash(fight);
    const bf_observation *view = bf_observer_look(observer, fight);
    REQUIRE(view);
    check_view(view);
    check_events(bf_fight_events(fight));
    for (int32_t i = 0; i < view->actor_count && i < MOST_ASKED; i++)
        ask_about(fight, view, &view->actors[i]);
    check_drawing(fight);
    bf_fight_key(fight);
    REQUIRE(bf_fight_hash(fight) == hash);
}

static bool same_bytes(byte_reader a, byte_reader b) {
    return bytes_left(a) == bytes_left(b) && memcmp(a.next, b.next, bytes_left(a)) == 0;
}

void check_round_trip(bf_fight *fight, chaos *host, int32_t ticks) {
    bf_fight *twin = new_fight(bf_fight_encounter(fight));
    byte_reader saved = snapshot_copy(fight);
    REQUIRE(bf_fight_restore(twin, saved.next, bytes_left(saved)) == BF_OK);
    byte_reader saved_again = snapshot_copy(twin);
    REQUIRE(bf_fight_hash(twin) == bf_fight_hash(fight) && same_bytes(saved, saved_again));
    chaos twin_host = {.seed = host->seed, .meddles = host->meddles};
    chaos_play(host, fight, ticks);
    chaos_play(&twin_host, twin, ticks);
    REQUIRE(bf_fight_hash(twin) == bf_fight_hash(fight));
    free_copy(saved);
    free_copy(saved_again);
    bf_fight_free(twin);
}

void check_diagnostics(bool succeeded, bf_diagnostics *problems) {
    int32_t errors = 0;
    char text[LONGEST_TEXT];
    for (int32_t i = 0; i < problems->count; i++) {
        const bf_diagnostic *d = &problems->items[i];
        errors += d->severity == BF_SEVERITY_ERROR;
        REQUIRE(d->message[0] && d->line >= 0 && d->column >= 0 && d->problem != BF_PROBLEM_MEMORY);
        REQUIRE(bf_diagnostic_format(d, text, sizeof text) > 0);
    }
    REQUIRE(errors == problems->error_count && succeeded == (errors == 0));
    bf_diagnostics_free(problems);
}

static uint64_t fingerprint_of(const bf_encounter *encounter) {
    bf_encounter_info info;
    REQUIRE(bf_encounter_get(encounter, &info) == BF_OK);
    return info.fingerprint;
}

static void check_encounter(const bf_encounter *encounter) {
    byte_reader packed = packed_copy(encounter);
    bf_encounter *unpacked = bf_encounter_load_memory(packed.next, bytes_left(packed), NULL, NULL, NULL);
    REQUIRE(unpacked && fingerprint_of(unpacked) == fingerprint_of(encounter));
    free_copy(packed);
    bf_encounter_free(unpacked);

    bf_attack_info attacks[MOST_ASKED];
    bf_diagnostics findings;
    REQUIRE(bf_encounter_attacks(encounter, attacks, MOST_ASKED) >= 0);
    REQUIRE(bf_check(&encounter, 1, NULL, &findings) == BF_OK);
    check_diagnostics(findings.error_count == 0, &findings);
}

typedef struct open_thing {
    bf_event_type start;
    uint32_t id;
} open_thing;

static void pair_events(void *user, const bf_fight *fight) {
    byte_buffer *open = user;
    bf_events events = bf_fight_events(fight);
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        open_thing thing = {event_start_of(e->type), e->id}, *all = BUFFER_ITEMS(*open, open_thing);
        int32_t at = BUFFER_COUNT(*open, open_thing) - 1;
        REQUIRE(e->type != BF_EVENT_FIGHT_END || at < 0);
        if (!event_is_start(thing.start))
            continue;
        while (at >= 0 && (all[at].start != thing.start || all[at].id != thing.id))
            at--;
        REQUIRE((at >= 0) == event_is_end(e->type));
        if (at < 0) {
            bfi_buffer_add(open, &thing, sizeof thing);
        } else {
            all[at] = all[BUFFER_COUNT(*open, open_thing) - 1];
            open->size -= sizeof thing;
        }
    }
}

// All that an actor has open ends when it leaves, so a fight need not be played to its end. One that has gone
// can still run the effects of a hit that lands later, and keeps its slot meanwhile.
static void send_everyone_away(bf_fight *fight, byte_buffer *open) {
    bf_actor_info actors[64];
    for (int round = 0; round < PARTING_TICKS && fight->world->actor_count > 0; round++) {
        int32_t count = bf_fight_actors(fight, actors, COUNT_OF(actors));
        for (int32_t i = 0; i < count && i < COUNT_OF(actors); i++)
            bf_actor_leave(fight, actors[i].id);
        REQUIRE(bf_fight_step(fight) == BF_OK);
        pair_events(open, fight);
    }
    REQUIRE(open->size == 0 || fight->world->actor_count > 0);
}

// What a game does that has walls and doors of its own.
static void meddle_with_level(bf_fight *fight, uint64_t *stream) {
    const bf_encounter *encounter = bf_fight_encounter(fight);
    for (bf_name tag = 1; tag <= (bf_name)encounter->names.count; tag++) {
        if (bf_encounter_terrain_tag(encounter, tag) != 0)
            bf_fight_set_terrain(fight, tag, draw(stream, 2));
    }
    bf_projectile shots[MOST_ASKED];
    int32_t count = min32(bf_fight_projectiles(fight, shots, MOST_ASKED), MOST_ASKED);
    if (count <= 0)
        return;
    const bf_projectile *shot = &shots[draw(stream, count)];
    int32_t way = draw(stream, 5);
    if (way == 0)
        bf_projectile_stop(fight, shot->id, shot->position);
    else
        bf_projectile_bounce(fight, shot->id, shot->position, (bf_vec3){way == 1, way == 2, (float)-(way == 3)});
}

static void check_play(const bf_encounter *encounter, uint64_t seed, int32_t ticks) {
    bf_fight_options options = chaos_options(seed);
    if (bf_fight_check_options(encounter, &options) != BF_OK) {
        REQUIRE(bf_fight_check_options(encounter, NULL) == BF_OK);
        return;
    }
    bf_fight *fight = new_fight(encounter);
    byte_buffer open = new_buffer();
    chaos host = {.seed = seed, .meddles = seed % 4 != 0, .watch = pair_events, .user = &open};
    // A file may ask for thousands of timelines, and a step of those takes seconds.
    while (bf_fight_tick(fight) < ticks && fight->world->task_count <= MOST_TIMELINES) {
        chaos_play(&host, fight, 1);
        if (host.meddles && draw(&seed, 8) == 0)
            meddle_with_level(fight, &seed);
    }
    check_queries(fight);
    if (fight->world->task_count <= MOST_TIMELINES) {
        check_round_trip(fight, &host, TICKS_SIDE_BY_SIDE);
        send_everyone_away(fight, &open);
    }
    bfi_buffer_free(&open);
    bf_fight_free(fight);
}

bool check_load(bf_encounter *encounter, bf_diagnostics *problems, uint64_t seed, int32_t ticks) {
    check_diagnostics(encounter, problems);
    if (!encounter)
        return false;
    check_encounter(encounter);
    check_play(encounter, seed, ticks);
    bf_encounter_free(encounter);
    return true;
}
