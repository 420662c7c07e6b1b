#include "analysis/prove/haunt.h"

#include "base/random.h"

enum { MOST_RESULTS = 4096, MOST_STARTS = 256, SEEDS_PER_START = 32 };
enum { LONGEST_UNSAVED = 64 };

// Once the work has failed, every input follows this edge, which leads to harm.
enum { DEAD_END = 0 };

static void remember(graph *g, int32_t state) {
    g->loaded = state;
    bfi_cache_state(&g->rig->states, &g->recent, state);
}

static bool recall(graph *g, int32_t state) {
    int32_t saved = g->nodes.items[state].saved;
    if (!bfi_load_cached_state(&g->rig->states, &g->recent, state)) {
        if (saved == NONE)
            return false;
        bfi_restore_state(&g->rig->states, g->saved.items + saved);
    }
    g->loaded = state;
    return true;
}

void bfi_load_edge(const graph *g, const edge *e, dice *to) {
    for (int32_t i = 0; e->rolls != NONE && i < g->results.items[e->rolls]; i++) {
        const int32_t *roll = g->results.items + e->rolls + 1 + 2 * (ptrdiff_t)i;
        int32_t at = 0;
        while (at < to->count && to->loaded[at].line != roll[0])
            at++;
        if (at < to->count || at == MOST_LOADED)
            continue;
        to->loaded[to->count].line = roll[0];
        to->loaded[to->count++].result = roll[1];
    }
}

bool bfi_edge_has_rolls(const graph *g, const edge *e, const roll_list *d) {
    bool same = d->count == (e->rolls == NONE ? 0 : g->results.items[e->rolls]);
    for (int32_t i = 0; same && i < d->count; i++)
        same = d->rolls[i].result == g->results.items[e->rolls + 2 + 2 * i];
    return same;
}

// Fills in where the edge ends, if it does. The stick is given anew on each tick, so where it last stood must not tell
// two states apart.
static void step_along(graph *g, edge *e) {
    rig *r = g->rig;
    g->loaded = NONE;
    bfi_load_dice(r->fight, g->dice);
    if (g->haunt) {
        e->to = bfi_haunt_step(g->haunt, e->input, &e->hazard);
        return;
    }
    bfi_give_input(r->fight, r->player, e->input);
    e->to = !bfi_rig_step(r, r->fight) ? TO_HARM : r->last.seen.result == BF_VICTORY ? TO_VICTORY : 0;
    bfi_give_input(r->fight, r->player, (control){0});
}

void bfi_load_state(graph *g, int32_t state) {
    int32_t chain[LONGEST_UNSAVED], length = 0;
    if (has_failed(&g->rig->budget))
        return;
    for (int32_t at = state; at != g->loaded && !recall(g, at); at = g->nodes.items[at].parent)
        chain[length++] = at;
    while (length-- > 0) {
        edge e = g->edges.items[g->nodes.items[chain[length]].made_by];
        for (int32_t i = 0; e.rolls != NONE && i < g->results.items[e.rolls]; i++)
            bf_fight_force_roll(g->rig->fight, g->results.items[e.rolls + 2 + 2 * i]);
        step_along(g, &e);
        remember(g, chain[length]);
    }
}

static void describe_player(const rig *r, state_node *s) {
    const bf_fight *f = r->fight;
    actor_view player = rig_player(r);
    const action_def *actions = player.def->actions;
    for (int32_t i = 0; i < r->action_count; i++) {
        bool open = player.action == NONE || actions[i].alongside || has_flag(actions[i].cancels, 1U << player.action);
        s->open |= open ? 1U << i : 0;
    }
    s->held = bfi_view_held(f, r->player);
    s->hp = player.hp;
    s->actor_count = (uint16_t)bfi_view_fight(f).actor_count;
    s->flags |= player.action == NONE ? NODE_FREE : 0;
    s->flags |= bfi_is_attacking(f, r->player) || bfi_view_fight(f).projectile_count > 0 ? NODE_ATTACKING : 0;
    s->flags |= bfi_is_threatened(r->fight, r->player) ? NODE_THREATENED : 0;
}

static void describe_foes(graph *g, state_node *s) {
    bf_fight *f = g->rig->fight;
    actor_view player = rig_player(g->rig);
    s->left = bfi_bosses_left(f);
    if (g->haunt)
        return;
    actor_view boss = rig_boss(g->rig);
    fight_view now = bfi_view_fight(f);
    g->is_dynamic = g->is_dynamic || !boss.def || !vec_equal(boss.position, g->boss_start) || player.position.y != 0 ||
                    now.actor_count != 2 || now.projectile_count > 0;
    if (!boss.def)
        return;
    vec3 offset = vec_sub(boss.position, player.position);
    s->boss_x = offset.x;
    s->boss_z = offset.z;
    s->flags |= bfi_view_vulnerable(f, boss.id, player.id) ? NODE_OPENING : 0;
}

// The state that the rig's fight is in, which is added if it is new.
static int32_t arrive(graph *g, int32_t parent, int32_t made_by) {
    rig *r = g->rig;
    uint64_t cues = bfi_cues(r->fight);
    r->crowd_work += 2 * (1 + crowding(&r->last.seen)); // for the key and the copy
    int32_t state = bfi_intern_hash(&r->budget, &g->by_key, bf_fight_key(r->fight) ^ cues, g->nodes.count);
    if (state < g->nodes.count)
        return state;
    state_node s = {.parent = parent, .made_by = made_by, .edges = NONE, .saved = NONE, .sight = (uint32_t)cues};
    s.unsaved = (uint8_t)(parent == NONE ? 0 : (g->nodes.items[parent].unsaved + 1) % LONGEST_UNSAVED);
    if (s.unsaved == 0)
        s.saved = bfi_keep_state(&r->states, &g->saved);
    describe_player(r, &s);
    describe_foes(g, &s);
    if (has_failed(&r->budget) || PUSH(&r->budget, g->nodes, s) == NONE)
        return TO_HARM;
    remember(g, state);
    return state;
}

static bool player_acted(const rig *r) {
    bf_events events = bf_fight_events(r->fight);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].type == BF_EVENT_ACTION && events.items[i].actor == r->player)
            return true;
    }
    return false;
}

// Steps with the results in `d`, and the first result for every roll after those. `d` then holds them all.
static void step_with(graph *g, int32_t from, edge *e, roll_list *d) {
    rig *r = g->rig;
    for (bool drew_firsts = false; !drew_firsts;) {
        bfi_load_state(g, from);
        int32_t forced = d->count;
        for (int32_t i = 0; i < forced; i++)
            bf_fight_force_roll(r->fight, d->rolls[i].result);
        step_along(g, e);
        if (!bfi_rig_read_rolls(r, r->fight, d) && !g->dice)
            abort_work(&r->budget, ABORT_ROLLS);
        d->count = g->dice ? 0 : d->count;
        drew_firsts = true;
        for (int32_t i = forced; i < d->count; i++) {
            drew_firsts = drew_firsts && d->rolls[i].result == 0;
            d->rolls[i].result = 0;
        }
    }
}

// Counts up, with the last roll fastest. What a later roll is can depend on an earlier one, so those are dropped.
static bool next_rolls(roll_list *d) {
    while (d->count > 0 && d->rolls[d->count - 1].result + 1 >= d->rolls[d->count - 1].ways)
        d->count--;
    if (d->count > 0)
        d->rolls[d->count - 1].result++;
    return d->count > 0;
}

static int32_t keep_rolls(graph *g, const roll_list *d) {
    memory_budget *p = &g->rig->budget;
    int32_t at = d->count > 0 ? PUSH(p, g->results, d->count) : NONE;
    for (int32_t i = 0; i < d->count; i++) {
        if (d->rolls[i].ways > MOST_RESULTS)
            abort_work(p, ABORT_ROLLS);
        PUSH(p, g->results, d->rolls[i].line);
        PUSH(p, g->results, (int32_t)d->rolls[i].result);
    }
    return at;
}

static int32_t add_edges(graph *g, int32_t from, control input) {
    rig *r = g->rig;
    int32_t first = g->edges.count;
    roll_list d;
    d.count = 0;
    do {
        if (g->edges.count - first == MOST_RESULTS)
            abort_work(&r->budget, ABORT_ROLLS);
        edge e = {.input = input};
        step_with(g, from, &e, &d);
        e.rolls = keep_rolls(g, &d);
        e.started = input.press && player_acted(r);
        e.to = e.to < 0 ? e.to : arrive(g, from, g->edges.count);
        PUSH(&r->budget, g->edges, e);
    } while (!has_failed(&r->budget) && next_rolls(&d));
    if (has_failed(&r->budget))
        return DEAD_END;
    g->edges.items[first].result_count = (uint16_t)(g->edges.count - first);
    g->edges.items[first].next = g->nodes.items[from].edges;
    return g->nodes.items[from].edges = first;
}

int32_t bfi_follow(graph *g, int32_t from, control input) {
    if (has_failed(&g->rig->budget))
        return DEAD_END;
    for (int32_t at = g->nodes.items[from].edges; at != NONE; at = g->edges.items[at].next) {
        if (memcmp(&g->edges.items[at].input, &input, sizeof input) == 0)
            return at;
    }
    return add_edges(g, from, input);
}

uint32_t bfi_sight_of(graph *g, int32_t state) {
    if (!has_flag(g->nodes.items[state].flags, NODE_HAS_SIGHT)) {
        uint64_t sight = 0;
        bfi_load_state(g, state);
        if (!bfi_sight(g->rig->observer, g->rig->fight, &sight))
            abort_work(&g->rig->budget, ABORT_MEMORY);
        g->rig->crowd_work += 2 * (1 + crowding(&g->rig->last.seen));
        g->nodes.items[state].sight ^= (uint32_t)sight;
        g->nodes.items[state].flags |= NODE_HAS_SIGHT;
    }
    return g->nodes.items[state].sight;
}

// Numbers the rolls that set the fight up, and says in `ways` how many such numbers there are.
static int64_t opening_rolls(rig *r, int64_t *ways) {
    roll_list d;
    int64_t number = 0;
    *ways = bfi_rig_read_rolls(r, r->fight, &d) ? 1 : MOST_STARTS + 1;
    for (int32_t i = 0; i < d.count && *ways <= MOST_STARTS; i++) {
        number += *ways * min64(d.rolls[i].result, MOST_STARTS);
        *ways *= min64(d.rolls[i].ways, MOST_STARTS + 1);
    }
    return number;
}

// Those rolls cannot be forced, so it tries seeds until each of their results has come up.
static void find_starts(graph *g, uint64_t seed) {
    rig *r = g->rig;
    bool met[MOST_STARTS] = {false};
    int64_t starts = 0, found = 0;
    for (int64_t tries = 0; tries == 0 || found < starts; tries++) {
        bfi_rig_restart(r, seed + (uint64_t)tries, 1);
        int64_t ways = 0, number = opening_rolls(r, &ways);
        number = g->dice ? 0 : number;
        ways = g->dice ? 1 : ways;
        starts = tries == 0 ? ways : starts;
        if (ways != starts || ways > MOST_STARTS || tries == SEEDS_PER_START * starts)
            abort_work(&r->budget, ABORT_ROLLS);
        if (has_failed(&r->budget))
            return;
        if (met[number])
            continue;
        met[number] = true;
        found++;
        actor_view boss = rig_boss(r);
        g->boss_start = boss.def && tries == 0 ? boss.position : g->boss_start;
        if (arrive(g, NONE, g->seeds.count) == g->seeds.count)
            PUSH(&r->budget, g->seeds, seed + (uint64_t)tries);
    }
}

void bfi_graph_clear(graph *g) {
    g->nodes.count = g->edges.count = g->seeds.count = g->results.count = g->saved.count = 0;
    bfi_clear_table(&g->by_key);
}

bool bfi_graph_start(graph *g, uint64_t seed, const dice *loaded) {
    g->dice = loaded;
    PUSH(&g->rig->budget, g->edges, (edge){.to = TO_HARM, .rolls = NONE, .result_count = 1, .next = NONE});
    if (!bfi_start_cache(&g->rig->states, &g->recent))
        return false;
    find_starts(g, seed);
    g->loaded = NONE;
    ARRAY_EACH (const state_node, s, g->nodes)
        g->is_dynamic = g->is_dynamic || s->boss_x != g->nodes.items->boss_x || s->boss_z != g->nodes.items->boss_z;
    return !has_failed(&g->rig->budget);
}

void bfi_graph_free(graph *g) {
    memory_budget *p = &g->rig->budget;
    bfi_load_dice(g->rig->fight, NULL);
    RELEASE(p, g->nodes);
    RELEASE(p, g->edges);
    RELEASE(p, g->seeds);
    RELEASE(p, g->results);
    RELEASE(p, g->by_key);
    RELEASE(p, g->saved);
    bfi_free_cache(p, &g->recent);
}
