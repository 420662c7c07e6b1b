// Finds reactions that start themselves again: at once and so for ever, or several times over and side by side.
//
// It follows only what is sure to happen. Any condition, cooldown or branch may be what ends such a loop.
#include "analysis/check/checker.h"

#include "compile/compiler.h"

// A routine that the one under test is sure to start.
typedef struct start {
    const routine *routine;
    const actor_def *actor;
    int32_t lasts;   // the ticks that its parent gives it, at least
    bool multiplied; // one run of the routine under test starts several of it
} start;

typedef struct search {
    checker *checker;
    const listed_reaction *root;
    const actor_def *owner;
    bool instant; // it looks for a loop that takes no time; otherwise, for one that multiplies
    bool found, may_end;
    start *queue;
    int32_t count;
    uint32_t *marks, stamp; // by routine, and whether it is multiplied
} search;

static void enqueue(search *s, start next) {
    uint32_t *mark = next.routine ? &s->marks[2 * next.routine->index + next.multiplied] : NULL;
    if (mark && *mark != s->stamp) {
        *mark = s->stamp;
        s->queue[s->count++] = next;
    }
}

static void reach(search *s, start next) {
    s->found |= next.routine == s->root->reaction->routine && next.actor == s->owner && (s->instant || next.multiplied);
    enqueue(s, next);
}

// A reaction that replaces its actor's move cannot pile up.
static bool always_runs(const search *s, const reaction *r) {
    bool starts_now = r->mode == RUN_ALONGSIDE || (r->mode == RUN_INTERRUPT && s->instant);
    return starts_now && !r->condition && !r->cooldown && !r->once;
}

// What a reaction can hear.
typedef struct cause {
    trigger_kind when;
    bf_name name;
    uint64_t tags;
} cause;

static void reach_list(search *s, reactions list, cause why, start from) {
    s->checker->survey.work += list.count + 1;
    for (int32_t i = 0; i < list.count; i++) {
        const reaction *r = &list.items[i];
        if (r->when == (int32_t)why.when && (!r->name || r->name == why.name) && !r->part &&
            (!r->tags || r->tags & why.tags) && has_flag(r->outcomes, 1U << BF_OUTCOME_HIT) && always_runs(s, r))
            reach(s, (start){r->routine, from.actor, LONG_TIME, from.multiplied});
    }
}

// Of a move's or a phase's reactions, only those beside the one under test are known to be listening.
static void reach_listeners(search *s, cause why, start from) {
    reach_list(s, from.actor->reactions, why, from);
    if (from.actor == s->owner && (s->root->reaction->mode == RUN_ALONGSIDE || !s->root->home))
        reach_list(s, s->root->siblings, why, from);
}

static bool is_addressed(const search *s, const step *at, const actor_def *from, const actor_def *to) {
    const bf_encounter *e = s->checker->encounter;
    const expr *who = sole_selection(at->who);
    bool is_there = to->place_count > 0, is_ally = bfi_is_friend(e, to) == bfi_is_friend(e, from);
    int32_t when = s->root->reaction->when;
    switch (who ? who->op : EXPR_SELF) {
    case EXPR_SELF: return to == from;
    case EXPR_KIND: return is_there && to->index == who->index;
    case EXPR_BOSSES: return is_there && to->role == BF_ROLE_BOSS;
    case EXPR_PLAYERS: return is_there && to->role == BF_ROLE_PLAYER;
    case EXPR_ALLIES: return is_there && to != from && is_ally;
    case EXPR_FOES: return is_there && !is_ally;
    case EXPR_OTHER: return is_there && to != from && (when == WHEN_MESSAGE || (when == WHEN_HURT && !is_ally));
    default: return false;
    }
}

// Other steps beside the damage may make an actor's `vulnerable` false.
static void follow_effect(search *s, const step *at, start from) {
    const bf_encounter *e = s->checker->encounter;
    FOR_EACH_KIND (to, e) {
        start theirs = {.actor = to, .multiplied = from.multiplied};
        bool feels_it = to->resist_count == 0 && !to->host && (!to->vulnerable || from.routine->step_count == 1);
        if (!is_addressed(s, at, from.actor, to))
            continue;
        if (at->op == STEP_SEND && !at->choice)
            reach_listeners(s, (cause){.when = WHEN_MESSAGE, .name = at->name}, theirs);
        else if (at->op == STEP_STAGGER && !to->staggerable)
            reach_listeners(s, (cause){.when = WHEN_STAGGERED}, theirs);
        else if (at->op == STEP_DAMAGE && feels_it && bfi_bounds(at->amount, 0).least >= 0)
            reach_listeners(s, (cause){.when = WHEN_HURT}, theirs);
    }
    s->checker->survey.work += e->actor_count;
}

static fixed longest_mercy(checker *c, const hit_def *hit) {
    fixed longest = 0;
    for (int32_t i = 0; i < c->encounter->actor_count && !hit->ignores_mercy; i++) {
        const expr *mercy = c->fight.in_play[i] ? c->encounter->actors[i].mercy : NULL;
        bounds b = bfi_bounds(mercy, 0);
        longest = max64(longest, mercy && !b.known ? FIXED_MAX : b.most);
    }
    c->survey.work += c->encounter->actor_count;
    return longest;
}

// A hitbox that never closes piles up even if it hits only once.
static void follow_hitbox(search *s, const hitbox_def *box, const ability *attack, start from) {
    bounds open = bfi_bounds(box->length || !attack ? box->length : attack->attack.active, 0);
    bounds every = bfi_bounds(box->every, 0);
    bool repeats = every.known && open.least > max64(every.most, longest_mercy(s->checker, &box->hit));
    if (box->condition)
        return;
    from.multiplied |= open.known && (repeats || open.least >= COORD_MAX * ONE);
    cause why = {box->sensor ? WHEN_SENSED : WHEN_HIT, box->hit.id, box->hit.tags};
    reach_listeners(s, why, from);
    if (attack)
        reach_list(s, attack->reactions, why, from);
    if (box->hit.effects)
        reach(s, (start){box->hit.effects->routine, from.actor, LONG_TIME, from.multiplied});
}

static void follow_trigger(search *s, const step *at, start from, int32_t elapsed) {
    bool has_next = at + 1 < from.routine->steps + from.routine->step_count;
    bool repeats = has_next && at[1].op == STEP_WAIT && add_ticks(elapsed, bfi_least_ticks(at[1].length)) < from.lasts;
    if (always_runs(s, at->reaction) && (elapsed == 0 || elapsed < from.lasts))
        reach(s, (start){at->reaction->routine, from.actor, LONG_TIME, from.multiplied || repeats});
}

static void follow_step(search *s, const step *at, start from, int32_t elapsed) {
    if (at->op == STEP_CALL) {
        reach(s, (start){at->ability->routine, from.actor, LONG_TIME, from.multiplied});
    } else if (at->op == STEP_FORK) {
        int32_t lasts = bfi_routine_ticks(&s->checker->survey, from.routine) - elapsed;
        reach(s, (start){at->routine, from.actor, lasts, from.multiplied});
    } else if (at->op == STEP_TRIGGER) {
        follow_trigger(s, at, from, elapsed);
    } else if (at->op == STEP_SPAWN && s->instant && (!at->count || bfi_bounds(at->count, 0).least >= ONE)) {
        reach(s, (start){at->actor->intro, at->actor, LONG_TIME, false});
        reach(s, (start){at->actor->background, at->actor, LONG_TIME, false});
    } else if (at->op == STEP_SEND || at->op == STEP_STAGGER || at->op == STEP_DAMAGE) {
        follow_effect(s, at, from);
    } else if (has_trait(at, STEP_OPENS_HITBOX) && !s->instant) {
        follow_hitbox(s, at->hitbox, NULL, from);
    }
    for (int32_t i = 0; at->op == STEP_ATTACK_START && !s->instant && i < at->ability->attack.hitbox_count; i++)
        follow_hitbox(s, &at->ability->attack.hitboxes[i], at->ability, from);
}

static void follow_routine(search *s, start from) {
    survey *timer = &s->checker->survey;
    const routine *r = from.routine;
    timer->work += r->step_count;
    for (const step *at = r->steps; at < r->steps + r->step_count; at++)
        s->may_end |= at->op == STEP_CLEAR || (has_trait(at, STEP_LEAVES) && at->op != STEP_STAGGER);
    for (int32_t pc = 0, elapsed = 0; pc < r->step_count && elapsed < (s->instant ? 1 : LONG_TIME); pc++) {
        int32_t next[MOST_OPTIONS + 1];
        if (bfi_next_steps(r, pc, next) != 1 || next[0] != pc + 1)
            return;
        follow_step(s, &r->steps[pc], from, elapsed);
        elapsed = add_ticks(elapsed, bfi_step_ticks(timer, &r->steps[pc]));
    }
}

static bool starts_itself(search *s, bool instant) {
    s->instant = instant;
    s->found = s->may_end = false;
    s->count = 0;
    s->stamp++;
    enqueue(s, (start){s->root->reaction->routine, s->owner, LONG_TIME, false});
    for (int32_t i = 0; i < s->count && !is_exhausted(&s->checker->survey); i++)
        follow_routine(s, s->queue[i]);
    return s->found && !s->may_end && !is_exhausted(&s->checker->survey);
}

static void check_root(search *s, const listed_reaction *root, const char *advice) {
    checker *c = s->checker;
    const routine *r = root->reaction->routine;
    if (!r || r->step_count == 0 || !walked_routine(&c->survey, r) || is_exhausted(&c->survey))
        return;
    s->root = root;
    if (starts_itself(s, true))
        bfi_error(c->report, BF_PROBLEM_TIMELESS_LOOP, bfi_step_place(c->encounter, r->steps),
                  "these steps start themselves again in no time, so they would never end; %s", advice);
    else if (starts_itself(s, false))
        bfi_error(c->report, BF_PROBLEM_CYCLE, bfi_step_place(c->encounter, r->steps),
                  "these steps start themselves again while their earlier runs go on, so they multiply without end; %s",
                  advice);
}

void bfi_check_restarts(checker *c) {
    const bf_encounter *e = c->encounter;
    search s = {.checker = c,
                .queue = NEW(c->survey.memory, start, 2 * e->routine_count),
                .marks = NEW(c->survey.memory, uint32_t, 2 * e->routine_count)};
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count && !is_exhausted(&c->survey); a++) {
        if (!c->fight.in_play[a->index])
            continue;
        s.owner = a;
        bfi_walk_runner(c, a, ALL_PHASES);
        c->survey.work += c->reaction_count;
        check_root(&s, &(listed_reaction){.reaction = &(reaction){.routine = a->intro}}, "add a `wait` or an `if`");
        for (const listed_reaction *r = c->reactions; r < c->reactions + c->reaction_count; r++)
            check_root(&s, r, "start them only from a reaction with a `cooldown`, `once` or an `if`");
    }
}
