// Finds scenes by watching the boss fight a player whom nothing can hurt. Every roll is drawn evenly, whatever its
// weights, so that a rare move comes up as often as a common one.
#include "analysis/prove/survey.h"

#include "base/random.h"

typedef enum scout_style { STYLE_STILL, STYLE_ROAMING, STYLE_PROVOKING, STYLE_COUNT } scout_style;

enum { DISTANCES = 4, RUNS_PER_PHASE = DISTANCES * STYLE_COUNT, MOVES_PER_RUN = 24, SECONDS_PER_RUN = 120 };
enum { MOST_SITUATIONS = 1024, MOST_VARIANTS = 4, FEW_WAYS = 8, LONGEST_WAIT_SECONDS = 900 };

// The best scene of a variant hits a player who stands still, gives it time, and needed no help from the scout.
enum { QUALITY_UNPRESSED = 1, QUALITY_UNMOVED = 2, QUALITY_THREAT = 4, QUALITY_TIME = 8 };

typedef struct scout_run {
    scout_style style;
    uint64_t random;
    vec3 start; // the player's, from the boss
} scout_run;

static int32_t phases_to_scout(const bf_encounter *e) {
    bf_fight_options options = bf_fight_defaults();
    while (bf_fight_check_options(e, &options) == BF_OK)
        options.phase++;
    return options.phase - 1;
}

// From where the player starts, at 0, to beside the boss.
static vec3 place_at(rig *r, const scout_run *o, int32_t distance) {
    actor_view boss = rig_boss(r);
    if (!boss.def)
        return rig_player(r).position;
    fixed near = (fixed)bfi_half_width(r->fight, &boss) + r->half_width + r->stride,
          far = max64(vec_length(o->start), near);
    vec3 way = vec_flat(vec_sub(rig_player(r).position, boss.position));
    vec3 place = vec_add(boss.position, vec_with_length(way, far - (far - near) * distance / (DISTANCES - 1)));
    return (vec3){place.x, rig_player(r).position.y, place.z};
}

static void add_command(survey *s, bf_actor mover, scene_command p) {
    p.tick = bf_fight_tick(s->set.rig->fight);
    PUSH(&s->set.rig->budget, s->set.commands, p);
    bfi_give_scene_command(s->set.rig, mover, &p);
}

// A boss who hurts on touch would otherwise start every move on top of a player that it has landed on.
static void step_aside(rig *r, const scout_run *o) {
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

static void vary_player(survey *s, scout_run *o) {
    rig *r = s->set.rig;
    if (o->style == STYLE_STILL || random_below(&o->random, (uint64_t)r->encounter->tick_rate) != 0)
        return;
    if (o->style == STYLE_ROAMING && !bfi_is_threatened(r->fight, r->player) && r->stride > 0)
        add_command(s, 0,
                    (scene_command){.kind = SCENE_PLACE,
                                    .place = place_at(r, o, (int32_t)random_below(&o->random, DISTANCES))});
    if (o->style == STYLE_PROVOKING && r->action_count > 0)
        add_command(s, 0,
                    (scene_command){.kind = SCENE_PRESS,
                                    .value = 1 + (int64_t)random_below(&o->random, (uint64_t)r->action_count)});
}

// Of a wide range it takes either end or the middle.
static int64_t even_result(scout_run *o, int64_t ways) {
    return ways <= FEW_WAYS ? (int64_t)random_below(&o->random, (uint64_t)ways)
                            : (ways - 1) / 2 * (int64_t)random_below(&o->random, 2) +
                                  (ways - 1 - (ways - 1) / 2) * (int64_t)random_below(&o->random, 2);
}

// What a step rolls is known only once it has run, so it runs again for each roll. The state before it is packed.
static void step_evenly(survey *s, scout_run *o, bf_actor mover, int32_t first_command) {
    rig *r = s->set.rig;
    roll_list d;
    for (int32_t forced = 0;; forced++) {
        bfi_rig_step(r, r->fight);
        bfi_rig_read_rolls(r, r->fight, &d);
        if (forced >= d.count)
            return;
        rewind_state(&r->states);
        for (int32_t i = first_command; i < s->set.commands.count; i++)
            bfi_give_scene_command(r, mover, &s->set.commands.items[i]);
        add_command(s, mover, (scene_command){.kind = SCENE_ROLL, .value = even_result(o, d.rolls[forced].ways)});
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

static void note_move_starts(survey *s, int32_t first_command) {
    rig *r = s->set.rig;
    bf_events events = bf_fight_events(r->fight);
    ARRAY_EACH (const bf_event, e, events) {
        bf_name move = bfi_move_begun(r, r->fight, e);
        actor_view a = bfi_view_actor(r->fight, e->actor);
        for (int32_t i = 0; (move != 0 || bfi_is_pause(r, e)) && i < s->move_starts.count; i++) {
            move_start *old = &s->move_starts.items[i];
            old->end = old->actor == e->actor && old->end == NONE && old->tick < e->tick ? e->tick : old->end;
        }
        if (move == 0 || !a.def)
            continue;
        const actor_def *def = a.def;
        PUSH(&r->budget, s->move_starts,
             (move_start){a.id, def->id, move, def->has_phases ? a.phase + 1 : 0, e->tick, NONE, s->scratch.count,
                          first_command});
        bfi_keep_marked_state(&r->states, &s->scratch);
        note_reach(s, &a);
    }
}

// From here, or perhaps from somewhere else.
static bool may_be_open(rig *r, bf_actor boss) {
    ghost asker = {.is_solid = true};
    bfi_attach_ghost(r->fight, &asker);
    bool is_open = bfi_view_vulnerable(r->fight, boss, r->player);
    bfi_view_ghost(r->fight);
    bfi_attach_ghost(r->fight, NULL);
    return is_open || asker.is_asked_place;
}

static void watch(survey *s, scout_run *o, bf_name forced) {
    rig *r = s->set.rig;
    bf_actor mover = rig_boss(r).id;
    s->move_starts.count = s->scratch.count = 0;
    while (s->move_starts.count <= (forced ? 1 : MOVES_PER_RUN) && bf_fight_result(r->fight) == BF_RUNNING &&
           bf_fight_tick(r->fight) < SECONDS_PER_RUN * r->encounter->tick_rate && !has_failed(&r->budget) &&
           bfi_protect_actor(r->fight, r->player, true)) {
        int32_t first_command = s->set.commands.count;
        step_aside(r, o);
        bfi_mark_state(&r->states);
        if (forced && bf_fight_tick(r->fight) == 1)
            add_command(s, mover, (scene_command){.kind = SCENE_FORCE, .value = forced});
        vary_player(s, o);
        step_evenly(s, o, mover, first_command);
        note_move_starts(s, first_command);
        s->saw_opening = s->saw_opening || (o->style != STYLE_PROVOKING && may_be_open(r, mover));
    }
    ARRAY_EACH (move_start, seen, s->move_starts)
        seen->end = seen->end == NONE && s->move_starts.count <= MOVES_PER_RUN ? bf_fight_tick(r->fight) : seen->end;
    PUSH(&r->budget, s->set.commands, (scene_command){.kind = SCENE_END, .tick = INT32_MAX});
}

int32_t bfi_find_situation(const survey *s, bf_name kind, bf_name before, bf_name move) {
    for (int32_t i = 0; i < s->situations.count; i++) {
        const bf_situation *known = &s->situations.items[i].shown;
        if (known->actor == kind && known->before == before && known->move == move)
            return i;
    }
    return NONE;
}

static scene cut_scene(survey *s, const move_start *first, const move_start *last) {
    scene cut = {.signature = (uint64_t)last->phase,
                 .first_command = first->first_command,
                 .phase = last->phase,
                 .second_at = last->tick - first->tick,
                 .length = last->end - first->tick,
                 .quality = QUALITY_UNPRESSED | QUALITY_UNMOVED,
                 .last_scouted = s->runs,
                 .actor = first->actor,
                 .moves = {first->move, last->move},
                 .move_count = first == last ? 1 : 2};
    for (const scene_command *p = s->set.commands.items + cut.first_command; p->tick < last->end; p++) {
        cut.signature = p->kind == SCENE_ROLL ? hash_add(cut.signature, (uint64_t)p->value) : cut.signature;
        cut.quality &= ~(p->kind == SCENE_PLACE ? QUALITY_UNMOVED : p->kind == SCENE_PRESS ? QUALITY_UNPRESSED : 0);
    }
    cut.moves_player = !has_flag((uint32_t)cut.quality, QUALITY_UNMOVED);
    return cut;
}

// The scene that this one would replace, a new one if there is room, or NULL.
static scene *rival_of(survey *s, const scene *cut) {
    int32_t variants = 0;
    ARRAY_EACH (scene, old, s->scenes) {
        if (old->situation == cut->situation && old->signature == cut->signature)
            return old;
        variants += old->situation == cut->situation;
    }
    if (variants == MOST_VARIANTS * (1 + (s->runs - 1) / RUNS_PER_PHASE))
        return NULL;
    int32_t added = PUSH(&s->set.rig->budget, s->scenes, (scene){.quality = NONE});
    return added == NONE ? NULL : &s->scenes.items[added];
}

static void consider(survey *s, const scout_run *o, const move_start *first, const move_start *last) {
    rig *r = s->set.rig;
    scene cut = cut_scene(s, first, last);
    bf_situation named = {
        .actor = last->kind, .before = first == last ? 0 : first->move, .move = last->move, .phase = last->phase};
    cut.situation = bfi_find_situation(s, named.actor, named.before, named.move);
    if (cut.situation == NONE && s->situations.count == MOST_SITUATIONS)
        return;
    if (cut.situation == NONE)
        cut.situation = PUSH(&r->budget, s->situations, (situation_record){.shown = named, .scene = NONE});
    if (cut.situation == NONE || (o->style == STYLE_PROVOKING && s->situations.items[cut.situation].unprovoked))
        return;
    s->situations.items[cut.situation].unprovoked |= o->style != STYLE_PROVOKING && !s->scouted;
    s->situations.items[cut.situation].varies |= cut.signature != (uint64_t)last->phase;
    cut.quality &= o->style == STYLE_PROVOKING ? ~QUALITY_UNPRESSED : ~0;
    scene *rival = rival_of(s, &cut);
    if (!rival || rival->last_scouted == s->runs || rival->quality >= (cut.quality | QUALITY_THREAT | QUALITY_TIME))
        return;
    rival->last_scouted = s->runs;
    scene_run t = bfi_open_scene(&s->set, &cut, s->scratch.items + first->saved);
    if (bfi_play_out(&s->set, &t, NULL) == RUN_HARMED)
        cut.quality |= QUALITY_THREAT | (t.tick > 1 ? QUALITY_TIME : 0);
    if (cut.quality <= rival->quality)
        return;
    bfi_restore_state(&r->states, s->scratch.items + first->saved);
    cut.saved = bfi_keep_state(&r->states, &s->set.states);
    *rival = cut;
}

static void run_scout(survey *s, int32_t phase, int32_t distance, scout_style how, bf_name forced) {
    rig *r = s->set.rig;
    scout_run o = {how, random_stream(s->seed, (uint64_t)++s->runs), {0}};
    bfi_rig_restart(r, s->seed + (uint64_t)s->runs, phase);
    actor_view boss = rig_boss(r);
    o.start = boss.def ? vec_flat(vec_sub(rig_player(r).position, boss.position)) : o.start;
    bfi_put_player(r, place_at(r, &o, r->stride > 0 ? distance : 0));
    watch(s, &o, forced);
    for (int32_t i = 0; i < s->move_starts.count && !has_failed(&r->budget); i++) {
        const move_start *seen = &s->move_starts.items[i];
        if (seen->end == NONE || (forced && seen->move != forced))
            continue;
        consider(s, &o, seen, seen);
        int32_t before = forced ? NONE : i - 1;
        while (before >= 0 && s->move_starts.items[before].actor != seen->actor)
            before--;
        int32_t alone = bfi_find_situation(s, seen->kind, 0, seen->move);
        if (before >= 0)
            consider(s, &o, &s->move_starts.items[before], seen);
        else if (alone != NONE && how == STYLE_STILL && !forced)
            s->situations.items[alone].must_come = true;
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

// Whether it comes to a player who only waits, as an enrage does.
static bool comes_in_time(rig *r, const ability *attack) {
    bfi_rig_restart(r, 1, 1);
    while (bf_fight_result(r->fight) == BF_RUNNING &&
           bf_fight_tick(r->fight) < LONGEST_WAIT_SECONDS * r->encounter->tick_rate && !has_failed(&r->budget) &&
           bfi_protect_actor(r->fight, r->player, true)) {
        bfi_rig_step(r, r->fight);
        for (const bf_event *e = r->last.seen.events; e < r->last.seen.events + r->last.seen.event_count; e++) {
            if (e->type == BF_EVENT_ATTACK_START && e->attack == attack->id)
                return true;
        }
    }
    return false;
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
            run_scout(s, 1, distance, STYLE_STILL, a->id);
        int32_t alone = bfi_find_situation(s, def->id, 0, a->id);
        if (alone != NONE)
            s->situations.items[alone].must_come = comes_in_time(r, a);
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
        run_scout(s, phase, run % DISTANCES, (scout_style)(run / DISTANCES), 0);
    return true;
}
