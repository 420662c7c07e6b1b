// Finds scenes by watching the boss fight a player whom nothing can hurt. Every roll is drawn evenly, whatever its
// weights, so that a rare move comes up as often as a common one.
#include "analysis/prove/survey.h"

#include "base/random.h"

typedef enum manner { MANNER_STILL, MANNER_ROAMING, MANNER_PROVOKING, MANNER_COUNT } manner;

enum { DISTANCES = 4, RUNS_PER_PHASE = DISTANCES * MANNER_COUNT, MOVES_PER_RUN = 24, SECONDS_PER_RUN = 120 };
enum { MOST_SITUATIONS = 1024, MOST_VARIANTS = 4, FEW_WAYS = 8 };

// The best scene of a variant hits a player who stands still, gives it time, and needed no meddling.
enum { QUALITY_UNPRESSED = 1, QUALITY_UNMOVED = 2, QUALITY_THREAT = 4, QUALITY_TIME = 8 };

typedef struct outing {
    manner manner;
    uint64_t random;
    vec3 start; // the player's, from the boss
} outing;

static int32_t phases_to_scout(const bf_encounter *e) {
    bf_fight_options options = bf_fight_defaults();
    while (bf_fight_check_options(e, &options) == BF_OK)
        options.phase++;
    return options.phase - 1;
}

// From where the player starts, at 0, to beside the boss.
static vec3 place_at(rig *r, const outing *o, int32_t distance) {
    actor_view boss = rig_boss(r);
    if (!boss.def)
        return rig_player(r).position;
    fixed near = (fixed)bfi_half_width(r->fight, &boss) + r->girth + r->stride, far = max64(vec_length(o->start), near);
    vec3 way = vec_flat(vec_sub(rig_player(r).position, boss.position));
    vec3 place = vec_add(boss.position, vec_with_length(way, far - (far - near) * distance / (DISTANCES - 1)));
    return (vec3){place.x, rig_player(r).position.y, place.z};
}

static void add_prompt(survey *s, bf_actor mover, prompt p) {
    p.tick = bf_fight_tick(s->set.rig->fight);
    PUSH(&s->set.rig->budget, s->set.prompts, p);
    bfi_give_prompt(s->set.rig, mover, &p);
}

// A boss who hurts on touch would otherwise start every move on top of a player that it has landed on.
static void step_aside(rig *r, const outing *o) {
    actor_view boss = rig_boss(r);
    if (!boss.has_hitboxes || bfi_is_attacking(r->fight, boss.id) || r->stride == 0)
        return;
    actor_view player = rig_player(r);
    shape theirs = bfi_view_shape(r->fight, boss.id, &boss.def->body);
    shape ours = bfi_view_shape(r->fight, player.id, &player.def->body);
    vec3 inward = boss.position.x == 0 && boss.position.z == 0 ? o->start : vec_flat(vec_sub((vec3){0}, boss.position));
    vec3 place = vec_add(vec_flat(boss.position), vec_with_length(inward, vec_length(o->start) / 2));
    if (bfi_shape_gap(&theirs, &ours) <= r->stride / 2)
        bfi_put_player(r, (vec3){place.x, player.position.y, place.z});
}

static void meddle(survey *s, outing *o) {
    rig *r = s->set.rig;
    if (o->manner == MANNER_STILL || random_below(&o->random, (uint64_t)r->encounter->tick_rate) != 0)
        return;
    if (o->manner == MANNER_ROAMING && !bfi_is_threatened(r->fight, r->player) && r->stride > 0)
        add_prompt(
            s, 0,
            (prompt){.kind = PROMPT_PLACE, .place = place_at(r, o, (int32_t)random_below(&o->random, DISTANCES))});
    if (o->manner == MANNER_PROVOKING && r->action_count > 0)
        add_prompt(
            s, 0,
            (prompt){.kind = PROMPT_PRESS, .value = 1 + (int64_t)random_below(&o->random, (uint64_t)r->action_count)});
}

// Of a wide range it takes either end or the middle.
static int64_t even_result(outing *o, int64_t ways) {
    return ways <= FEW_WAYS ? (int64_t)random_below(&o->random, (uint64_t)ways)
                            : (ways - 1) / 2 * (int64_t)random_below(&o->random, 2) +
                                  (ways - 1 - (ways - 1) / 2) * (int64_t)random_below(&o->random, 2);
}

// What a step rolls is known only once it has run, so it runs again for each roll. The state before it is packed.
static void step_evenly(survey *s, outing *o, bf_actor mover, int32_t first_prompt) {
    rig *r = s->set.rig;
    dice d;
    for (int32_t forced = 0;; forced++) {
        bfi_rig_step(r, r->fight);
        bfi_rig_read_dice(r, r->fight, &d);
        if (forced >= d.count)
            return;
        rewind_state(&r->states);
        for (int32_t i = first_prompt; i < s->set.prompts.count; i++)
            bfi_give_prompt(r, mover, &s->set.prompts.items[i]);
        add_prompt(s, mover, (prompt){.kind = PROMPT_ROLL, .value = even_result(o, d.rolls[forced].ways)});
    }
}

static void note_reach(survey *s, const actor_view *a) {
    const rig *r = s->set.rig;
    EACH_HITBOX (r->fight, a->id, box) {
        shape area = box.area;
        fixed reach = vec_length(vec_flat(vec_sub(area.center, a->position))) + vec_length(box.travel) + area.radius +
                      max32(area.half.x, area.half.z);
        if (2 * reach < max32(r->encounter->arena_size.x, r->encounter->arena_size.z))
            s->reach = max32(s->reach, to_coord(reach));
    }
}

static void note_sightings(survey *s, int32_t first_prompt) {
    rig *r = s->set.rig;
    bf_events events = bf_fight_events(r->fight);
    for (const bf_event *e = events.items; e < events.items + events.count; e++) {
        bf_name move = bfi_move_begun(r, r->fight, e);
        actor_view a = bfi_view_actor(r->fight, e->actor);
        for (int32_t i = 0; (move != 0 || bfi_is_pause(r, e)) && i < s->sightings.count; i++) {
            sighting *old = &s->sightings.items[i];
            old->end = old->actor == e->actor && old->end == NONE && old->tick < e->tick ? e->tick : old->end;
        }
        if (move == 0 || !a.def)
            continue;
        const actor_def *def = a.def;
        PUSH(&r->budget, s->sightings,
             (sighting){a.id, def->id, move, def->has_phases ? a.phase + 1 : 0, e->tick, NONE, s->scratch.count,
                        first_prompt});
        bfi_keep_marked_state(&r->states, &s->scratch);
        note_reach(s, &a);
    }
}

static void watch(survey *s, outing *o, bf_name forced) {
    rig *r = s->set.rig;
    bf_actor mover = rig_boss(r).id;
    s->sightings.count = s->scratch.count = 0;
    while (s->sightings.count <= (forced ? 1 : MOVES_PER_RUN) && bf_fight_result(r->fight) == BF_RUNNING &&
           bf_fight_tick(r->fight) < SECONDS_PER_RUN * r->encounter->tick_rate &&
           bfi_protect_actor(r->fight, r->player, true)) {
        int32_t first_prompt = s->set.prompts.count;
        step_aside(r, o);
        bfi_mark_state(&r->states);
        if (forced && bf_fight_tick(r->fight) == 1)
            add_prompt(s, mover, (prompt){.kind = PROMPT_FORCE, .value = forced});
        meddle(s, o);
        step_evenly(s, o, mover, first_prompt);
        note_sightings(s, first_prompt);
    }
    for (sighting *seen = s->sightings.items; seen < s->sightings.items + s->sightings.count; seen++)
        seen->end = seen->end == NONE && s->sightings.count <= MOVES_PER_RUN ? bf_fight_tick(r->fight) : seen->end;
    PUSH(&r->budget, s->set.prompts, (prompt){.kind = PROMPT_END, .tick = INT32_MAX});
}

int32_t bfi_find_situation(const survey *s, bf_name kind, bf_name before, bf_name move) {
    for (int32_t i = 0; i < s->situations.count; i++) {
        const bf_situation *known = &s->situations.items[i].shown;
        if (known->actor == kind && known->before == before && known->move == move)
            return i;
    }
    return NONE;
}

static scene cut_scene(survey *s, const sighting *first, const sighting *last) {
    scene cut = {.signature = (uint64_t)last->phase,
                 .first_prompt = first->first_prompt,
                 .phase = last->phase,
                 .second_at = last->tick - first->tick,
                 .length = last->end - first->tick,
                 .quality = QUALITY_UNPRESSED | QUALITY_UNMOVED,
                 .last_scouted = s->runs,
                 .actor = first->actor,
                 .moves = {first->move, last->move},
                 .move_count = first == last ? 1 : 2};
    for (const prompt *p = s->set.prompts.items + cut.first_prompt; p->tick < last->end; p++) {
        cut.signature = p->kind == PROMPT_ROLL ? hash_add(cut.signature, (uint64_t)p->value) : cut.signature;
        cut.quality &= ~(p->kind == PROMPT_PLACE ? QUALITY_UNMOVED : p->kind == PROMPT_PRESS ? QUALITY_UNPRESSED : 0);
    }
    cut.moves_player = !has_flag((uint32_t)cut.quality, QUALITY_UNMOVED);
    return cut;
}

// The scene that this one would replace, a new one if there is room, or NULL.
static scene *rival_of(survey *s, const scene *cut) {
    int32_t variants = 0;
    for (scene *old = s->scenes.items; old < s->scenes.items + s->scenes.count; old++) {
        if (old->situation == cut->situation && old->signature == cut->signature)
            return old;
        variants += old->situation == cut->situation;
    }
    if (variants == MOST_VARIANTS * (1 + (s->runs - 1) / RUNS_PER_PHASE))
        return NULL;
    int32_t added = PUSH(&s->set.rig->budget, s->scenes, (scene){.quality = NONE});
    return &s->scenes.items[added];
}

static void consider(survey *s, const outing *o, const sighting *first, const sighting *last) {
    rig *r = s->set.rig;
    scene cut = cut_scene(s, first, last);
    bf_situation named = {
        .actor = last->kind, .before = first == last ? 0 : first->move, .move = last->move, .phase = last->phase};
    cut.situation = bfi_find_situation(s, named.actor, named.before, named.move);
    if (cut.situation == NONE && s->situations.count == MOST_SITUATIONS)
        return;
    if (cut.situation == NONE)
        cut.situation = PUSH(&r->budget, s->situations, (dossier){.shown = named, .scene = NONE});
    if (o->manner == MANNER_PROVOKING && s->situations.items[cut.situation].unprovoked)
        return;
    s->situations.items[cut.situation].unprovoked |= o->manner != MANNER_PROVOKING && !s->scouted;
    s->situations.items[cut.situation].varies |= cut.signature != (uint64_t)last->phase;
    cut.quality &= o->manner == MANNER_PROVOKING ? ~QUALITY_UNPRESSED : ~0;
    scene *rival = rival_of(s, &cut);
    if (!rival || rival->last_scouted == s->runs || rival->quality >= (cut.quality | QUALITY_THREAT | QUALITY_TIME))
        return;
    rival->last_scouted = s->runs;
    take t = bfi_open_scene(&s->set, &cut, s->scratch.items + first->saved);
    if (bfi_play_out(&s->set, &t, NULL) == TAKE_HARMED)
        cut.quality |= QUALITY_THREAT | (t.tick > 1 ? QUALITY_TIME : 0);
    if (cut.quality <= rival->quality)
        return;
    bfi_restore_state(&r->states, s->scratch.items + first->saved);
    cut.saved = bfi_keep_state(&r->states, &s->set.states);
    *rival = cut;
}

static void go_out(survey *s, int32_t phase, int32_t distance, manner how, bf_name forced) {
    rig *r = s->set.rig;
    outing o = {how, random_stream(s->seed, (uint64_t)++s->runs), {0}};
    bfi_rig_restart(r, s->seed + (uint64_t)s->runs, phase);
    actor_view boss = rig_boss(r);
    o.start = boss.def ? vec_flat(vec_sub(rig_player(r).position, boss.position)) : o.start;
    bfi_put_player(r, place_at(r, &o, r->stride > 0 ? distance : 0));
    watch(s, &o, forced);
    for (int32_t i = 0; i < s->sightings.count; i++) {
        const sighting *seen = &s->sightings.items[i];
        if (seen->end == NONE || (forced && seen->move != forced))
            continue;
        consider(s, &o, seen, seen);
        int32_t before = forced ? NONE : i - 1;
        while (before >= 0 && s->sightings.items[before].actor != seen->actor)
            before--;
        if (before >= 0)
            consider(s, &o, &s->sightings.items[before], seen);
    }
}

static bool calls(const routine *r, const ability *called) {
    for (int32_t i = 0; r && i < r->step_count; i++) {
        const step *s = &r->steps[i];
        if (calls(s->routine, called) ||
            (s->op == STEP_CALL && (s->ability == called || calls(s->ability->routine, called))))
            return true;
    }
    return false;
}

static bool can_make(const actor_def *def, const ability *attack) {
    bool found = calls(def->intro, attack) || calls(def->background, attack);
    for (int32_t i = 0; i < def->reactions.count; i++)
        found = found || calls(def->reactions.items[i].routine, attack);
    for (const phase_def *p = def->phases; p < def->phases + def->phase_count; p++) {
        found = found || calls(p->enter, attack) || calls(p->exit, attack) || calls(p->during, attack) ||
                calls(p->idle, attack);
        for (int32_t i = 0; i < p->loop_count; i++)
            found = found || calls(p->loop[i], attack);
        for (int32_t i = 0; i < p->reactions.count; i++)
            found = found || calls(p->reactions.items[i].routine, attack);
    }
    return found;
}

// An attack that no run brought about, such as one for late in the fight, is forced on the boss.
static void force_unseen(survey *s) {
    rig *r = s->set.rig;
    const bf_encounter *e = r->encounter;
    for (const ability *a = e->abilities; a < e->abilities + e->ability_count; a++) {
        bfi_rig_restart(r, s->seed, 1);
        const actor_def *def = rig_boss(r).def;
        if (a->kind != ABILITY_ATTACK || !def || bfi_find_situation(s, def->id, 0, a->id) != NONE || !can_make(def, a))
            continue;
        for (int32_t distance = 0; distance < DISTANCES; distance++)
            go_out(s, 1, distance, MANNER_STILL, a->id);
    }
}

bool bfi_scout(survey *s) {
    if (s->scouted)
        return false;
    int32_t run = s->runs % RUNS_PER_PHASE, phase = 1 + s->runs / RUNS_PER_PHASE;
    s->scouted = phase > phases_to_scout(s->set.rig->encounter);
    if (s->scouted)
        force_unseen(s);
    else
        go_out(s, phase, run % DISTANCES, (manner)(run / DISTANCES), 0);
    return true;
}
