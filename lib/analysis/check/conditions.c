// Finds the parts of conditions that can never be true.
//
// Several actors can share one piece of text, through a move or `extends`. It is reported only if it fails for all.
#include "analysis/check/checker.h"

#include "compile/compiler.h"

// What one actor can be doing, or have, where a condition is tested.
typedef struct powers {
    bool *runs, *has; // by name
    bool attacks, punishable;
} powers;

typedef enum flaw {
    FLAW_NONE,
    FLAW_CUT_SHORT,
    FLAW_DEAD,
    FLAW_NEVER_RUNS,
    FLAW_NEVER_HAS,
    FLAW_RANGE,
    FLAW_CONTRADICTION,
    FLAW_CONSTANT
} flaw;

// One part of a condition, known by its line and a word that it contains.
typedef struct claim {
    origin at;
    const char *word;
    const expr *part;
    flaw flaw;
    value_range range;
    bool in_a_moment;
} claim;

typedef struct study {
    checker *checker;
    const actor_def *actor;
    powers always, anyone, beside; // the last is what can outlast a stagger or death
    const actor_def **only_source; // by name: the one actor that applies the status, if it only does so to its foes
    bool *hits_foes;               // by routine: it is the effects of a hit on foes
    const reaction *moment;        // to a stagger or death, while its first steps are studied
    int32_t phase;
    claim *claims;
    int32_t claim_count, claim_room;
} study;

static void note(study *s, claim made) {
    made.in_a_moment = s->moment != NULL;
    s->checker->survey.work += s->claim_count;
    for (claim *old = s->claims; old < s->claims + s->claim_count; old++) {
        if (old->at.line == made.at.line && old->at.file == made.at.file && old->in_a_moment == made.in_a_moment &&
            old->part->op == made.part->op && same_text(old->word, made.word)) {
            old->flaw = made.flaw == FLAW_NONE ? FLAW_NONE : old->flaw;
            return;
        }
    }
    if (s->claim_count < s->claim_room)
        s->claims[s->claim_count++] = made;
}

static bf_name name_in(const expr *e) {
    return e->count > 0 && e->args[0]->op == EXPR_CONSTANT ? (bf_name)e->args[0]->constant.id : 0;
}

// Returns false only for a question about moves or statuses whose answer must be no.
static bool can_be_true(const study *s, const powers *p, const expr *e) {
    switch (e->op) {
    case EXPR_STAGE:
    case EXPR_ATTACKING: return p->attacks;
    case EXPR_PUNISHABLE: return p->punishable;
    case EXPR_DOING: return p->runs[name_in(e)] || !bfi_find_ability(s->checker->encounter, name_in(e), false);
    case EXPR_HAS: return p->has[name_in(e)] || name_in(e) == 0;
    default: return true;
    }
}

static flaw flaw_of_question(const study *s, const expr *e) {
    bool is_own = is_about_self(e), is_possible = can_be_true(s, is_own ? &s->always : &s->anyone, e);
    if (!s->moment && is_possible)
        return FLAW_NONE;
    if (!s->moment)
        return e->op == EXPR_HAS ? FLAW_NEVER_HAS : FLAW_NEVER_RUNS;
    if (!is_own || !is_possible)
        return FLAW_NONE;
    if (e->op == EXPR_HAS || e->op == EXPR_ALIVE || e->op == EXPR_STAGGERED)
        return s->moment->when == WHEN_DEATH ? FLAW_DEAD : FLAW_NONE;
    return can_be_true(s, &s->beside, e) ? FLAW_NONE : FLAW_CUT_SHORT;
}

static const char *question_word(const study *s, const expr *e) {
    switch (e->op) {
    case EXPR_ATTACKING: return "attacking";
    case EXPR_STAGE: return "stage";
    case EXPR_PUNISHABLE: return "punishable";
    case EXPR_ALIVE: return "alive";
    case EXPR_STAGGERED: return "staggered";
    case EXPR_DOING:
    case EXPR_HAS: return word(s->checker, name_in(e));
    default: return NULL;
    }
}

static void study_part(study *s, const expr *e, origin at) {
    at = e->at.line > 0 ? e->at : at;
    s->checker->survey.work++;
    comparison_limits compared = bfi_limits_of(s->checker->encounter, e, s->actor, s->phase);
    if (question_word(s, e))
        note(s, (claim){at, question_word(s, e), e, .flaw = flaw_of_question(s, e)});
    else if (compared.word && !s->moment)
        note(s, (claim){at, compared.word, e, compared.can_hold ? FLAW_NONE : FLAW_RANGE, .range = compared.range});
    else if (e->op == EXPR_AND && !s->moment && bfi_contradict(e->args[0], e->args[1], &s->checker->survey.work))
        note(s, (claim){at, "and", e, .flaw = FLAW_CONTRADICTION});
    for (int32_t i = 0; i < e->count; i++)
        study_part(s, e->args[i], at);
}

static void study_condition(study *s, const expr *e, origin at) {
    if (!e || is_exhausted(&s->checker->survey))
        return;
    if (e->op == EXPR_CONSTANT && e->constant.number == 0 && !s->moment)
        note(s, (claim){at, "", e, .flaw = FLAW_CONSTANT});
    study_part(s, e, at);
}

static void study_step(study *s, const step *at) {
    study_condition(s, at->condition, at->at);
    for (int32_t i = 0; i < at->option_count; i++)
        study_condition(s, at->options[i].condition, at->at);
    if (s->moment)
        return;
    study_condition(s, at->hitbox ? at->hitbox->condition : NULL, at->at);
    if (at->op == STEP_CALL)
        study_condition(s, at->ability->condition, at->ability->at);
    for (int32_t i = 0; at->op == STEP_ATTACK_START && i < at->ability->attack.hitbox_count; i++)
        study_condition(s, at->ability->attack.hitboxes[i].condition, at->at);
}

// Reads the current walk. A state or an action can have the name of a move.
static void find_powers(const study *s, powers *p) {
    const bf_encounter *e = s->checker->encounter;
    survey *walk = &s->checker->survey;
    FOR_EACH_ABILITY (a, e) {
        p->runs[a->id] = walked_routine(walk, a->routine);
        p->has[a->id] = s->checker->used_by_host[a->id];
    }
    walk->work += e->ability_count;
    p->attacks = false;
    p->punishable = bfi_walked_punishable(walk);
    FOR_EACH_VISIT (v, walk) {
        p->attacks |= v->step->op == STEP_ATTACK_START;
        if (v->step->op == STEP_STATE)
            p->runs[v->step->name] = true;
        else if (v->step->op == STEP_APPLY && !(s->actor && s->only_source[v->step->ability->id] == s->actor))
            p->has[v->step->ability->id] = true;
    }
}

// It walks all that the actor can run beside its main timeline, or after death all that its other reactions can start.
static void walk_beside(study *s, const bool *runs, const reaction *moment) {
    checker *c = s->checker;
    const actor_def *a = s->actor;
    bool is_alive = moment->when != WHEN_DEATH;
    bfi_walk_begin(&c->survey, FOLLOW_EFFECTS | FOLLOW_ANNOUNCED | FOLLOW_ONLY_BESIDE);
    for (const listed_reaction *r = c->reactions; r < c->reactions + c->reaction_count; r++) {
        bool can_run = r->reaction->when == moment->when || (is_alive && r->reaction->mode == RUN_ALONGSIDE);
        if (can_run && r->reaction != moment && runs[r->reaction->routine->index])
            bfi_walk_routine(&c->survey, r->reaction->routine);
    }
    for (int32_t i = 0; is_alive && i < c->encounter->ability_count; i++) {
        const ability *status = &c->encounter->abilities[i];
        bfi_walk_routine(&c->survey,
                         status->kind == ABILITY_STATUS && s->always.has[status->id] ? status->routine : NULL);
    }
    for (int32_t i = 0; is_alive && i < a->action_count; i++)
        bfi_walk_routine(&c->survey, a->actions[i].alongside ? a->actions[i].routine : NULL);
    for (int32_t i = 0; is_alive && i < a->phase_count; i++) {
        bfi_walk_routine(&c->survey, a->phases[i].during);
        bfi_walk_routine(&c->survey, a->phases[i].exit);
    }
    // An earlier run of the same reaction may still be going on.
    bfi_walk_routine(&c->survey, is_alive && moment->mode == RUN_ALONGSIDE ? moment->routine : NULL);
    bfi_walk_finish(&c->survey);
    c->survey.work += c->reaction_count;
}

// The moment lasts until a step takes time or starts something, or could be come to again by a loop.
static void study_moment(study *s, const bool *runs, const reaction *r) {
    int32_t end = r->mode == RUN_ALONGSIDE || r->mode == RUN_INTERRUPT ? r->routine->step_count : 0;
    const step *steps = r->routine->steps;
    for (int32_t pc = 0; pc < r->routine->step_count; pc++) {
        if (steps[pc].op == STEP_JUMP && steps[pc].jump <= pc)
            end = min32(end, steps[pc].jump);
        else if (bfi_step_infos[steps[pc].op].time != TIME_NONE || has_trait(&steps[pc], STEP_DEFERRED))
            end = min32(end, pc);
    }
    walk_beside(s, runs, r);
    find_powers(s, &s->beside);
    s->moment = r;
    study_condition(s, r->condition, r->at);
    for (int32_t pc = 0; pc < end; pc++)
        study_step(s, &steps[pc]);
    s->moment = NULL;
}

static void walk_actor(study *s, const actor_def *a) {
    checker *c = s->checker;
    s->actor = a;
    bfi_walk_runner(c, a, ALL_PHASES);
    // A reflected projectile runs its steps for whoever sent it back.
    for (int32_t i = 0; c->fight.reflects && i < c->encounter->projectile_count; i++) {
        const projectile_def *p = &c->encounter->projectiles[i];
        bfi_walk_reactions(&c->survey, p->reactions);
        bfi_walk_routine(&c->survey, p->hit.effects ? p->hit.effects->routine : NULL);
    }
    bfi_walk_finish(&c->survey);
}

static void study_actor(study *s, const actor_def *a, bool *runs) {
    checker *c = s->checker;
    const bf_encounter *e = c->encounter;
    walk_actor(s, a);
    find_powers(s, &s->always);
    FOR_EACH_ABILITY (status, e)
        s->always.has[status->id] |= c->fight.from_others[status->id] && s->only_source[status->id] != a;
    for (int32_t i = 0; i < a->action_count; i++) {
        s->always.runs[a->actions[i].id] = true;
        study_condition(s, a->actions[i].condition, a->at);
    }
    for (int32_t i = 0; i < c->survey.visit_count; i++)
        study_step(s, c->survey.visits[i].step);
    for (int32_t i = 0; i < e->routine_count; i++)
        runs[i] = walked_routine(&c->survey, e->routines[i]);
    c->survey.work += e->routine_count;
    for (const listed_reaction *listed = c->reactions; listed < c->reactions + c->reaction_count; listed++) {
        const reaction *r = listed->reaction;
        if (!runs[r->routine->index] || is_exhausted(&c->survey))
            continue;
        s->phase = listed->phase;
        study_condition(s, r->condition, r->at);
        s->phase = ALL_PHASES;
        if (r->when == WHEN_STAGGERED || r->when == WHEN_DEATH)
            study_moment(s, runs, r);
    }
}

// A status that one actor gives only to its foes is never its own, as long as nobody changes sides.
static void find_only_sources(study *s, bool *is_shared) {
    checker *c = s->checker;
    const bf_encounter *e = c->encounter;
    for (int32_t i = 0; i < e->hit_count; i++) {
        if (e->hits[i]->effects)
            s->hits_foes[e->hits[i]->effects->routine->index] = e->hits[i]->hits == HITS_FOES;
    }
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count && !is_exhausted(&c->survey); a++) {
        if (!c->fight.in_play[a->index])
            continue;
        walk_actor(s, a);
        FOR_EACH_VISIT (v, &c->survey) {
            if (v->step->op != STEP_APPLY)
                continue;
            bf_name id = v->step->ability->id;
            expr_op to = whom(v->step);
            bool to_foes = to == EXPR_FOES || (to == EXPR_OTHER && s->hits_foes[v->routine->index]) ||
                           (to == EXPR_PLAYERS && a->role != BF_ROLE_PLAYER);
            is_shared[id] |= !to_foes || c->used_by_host[id] || c->fight.changes_teams || a->place_count == 0 ||
                             (s->only_source[id] && s->only_source[id] != a);
            s->only_source[id] = is_shared[id] ? NULL : a;
        }
    }
}

static bool is_literal(const char *text) {
    return same_text(text, "false") || strpbrk(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") == NULL;
}

// The compiled condition knows only a line: its own, or that of the mapping that it stands in.
static const node *find_text(const node *n, const source_file *file, const claim *c) {
    for (int32_t i = 0; i < n->count; i++) {
        const node *key = n->entries[i].key, *value = n->entries[i].value;
        bool is_condition =
            key && value->kind == NODE_TEXT &&
            (same_text(key->text, "if") || same_text(key->text, "while") || same_text(key->text, "wait_until"));
        if (is_condition && value->at.file == file && (value->at.line == c->at.line || n->at.line == c->at.line) &&
            (c->flaw == FLAW_CONSTANT ? is_literal(value->text) : strstr(value->text, c->word) != NULL))
            return value;
        const node *found = find_text(value, file, c);
        if (found)
            return found;
    }
    return NULL;
}

// A move's parameter is a constant by now, and another value of it may be all that the condition waits for.
static bool names_a_parameter(const checker *c, const char *text) {
    FOR_EACH_ABILITY (a, c->encounter) {
        for (int32_t i = 0; i < a->param_count; i++) {
            if (strstr(text, word(c, a->params[i].name)))
                return true;
        }
    }
    return false;
}

static void write_reason(writer *w, const claim *c) {
    char least[NUMBER_TEXT_SIZE], most[NUMBER_TEXT_SIZE];
    bool is_call = c->part->op == EXPR_DOING || c->part->op == EXPR_HAS;
    if (c->flaw < FLAW_RANGE)
        bfi_write(w, is_call ? "`%s(%.80s)` is never true here: " : "`%s%s` is never true here: ",
                  !is_call                  ? ""
                  : c->part->op == EXPR_HAS ? "has"
                                            : "doing",
                  c->word);
    switch (c->flaw) {
    case FLAW_CUT_SHORT:
        bfi_write(w, "the move has ended before this reaction runs; ");
        if (c->part->op == EXPR_STAGE)
            bfi_write(w, "ask this in the attack's `finally`");
        else
            bfi_write(w, "write `interrupted(%.80s)`", is_call ? c->word : "NAME");
        break;
    case FLAW_DEAD: bfi_write(w, "the actor is dead by now, and its statuses and moves have ended"); break;
    case FLAW_NEVER_RUNS:
        bfi_write(w, "the actor never runs such a move; if the game starts one, list it under `expect.used_by_host`");
        break;
    case FLAW_NEVER_HAS:
        bfi_write(w,
                  "nothing applies it to the actor; name whom you mean, as in `target.has(%.80s)`, or list it under "
                  "`expect.used_by_host`",
                  c->word);
        break;
    case FLAW_RANGE:
        bfi_format_decimal(c->range.least, 4, least);
        bfi_format_decimal(c->range.most, 4, most);
        bfi_write(w, "this comparison is never true: `%.80s` is never below %s", c->word, least);
        if (c->range.most < DECIMAL_MAX)
            bfi_write(w, " or above %s", most);
        bfi_write(w, " here");
        break;
    case FLAW_CONTRADICTION: bfi_write(w, "the two sides of an `and` here are never both true"); break;
    default: bfi_write(w, "this condition is always false"); break;
    }
}

// An included file is a library, whose conditions may hold in other fights. What the game could cause is a warning.
static void report_claim(checker *c, const claim *made) {
    const node *root = c->encounter->source;
    if (made->flaw == FLAW_NONE || !same_text(word(c, made->at.file), root->at.file->name))
        return;
    c->survey.work += root->weight;
    const node *text = find_text(root, root->at.file, made);
    if (!text || (made->flaw >= FLAW_RANGE && names_a_parameter(c, text->text)))
        return;
    char message[320];
    writer w = bfi_writer(message, sizeof message);
    write_reason(&w, made);
    bool may_be_meant = made->flaw == FLAW_NEVER_RUNS || made->flaw == FLAW_NEVER_HAS || made->flaw == FLAW_CONSTANT;
    (may_be_meant ? bfi_warning : bfi_error)(c->report, BF_PROBLEM_DEAD_CONDITION, text->at, "%s", message);
}

void bfi_check_conditions(checker *c) {
    enum { MOST_CLAIMS = 8192 };
    const bf_encounter *e = c->encounter;
    region *memory = c->survey.memory;
    size_t names = (size_t)e->names.count + 1;
    study s = {.checker = c,
               .phase = ALL_PHASES,
               .only_source = NEW(memory, const actor_def *, names),
               .hits_foes = NEW(memory, bool, e->routine_count),
               .claim_room = min32(e->source->weight, MOST_CLAIMS)};
    s.claims = NEW(memory, claim, s.claim_room);
    powers *all[] = {&s.always, &s.anyone, &s.beside};
    for (int i = 0; i < COUNT_OF(all); i++)
        *all[i] = (powers){.runs = NEW(memory, bool, names), .has = NEW(memory, bool, names)};
    bool *by_name = NEW(memory, bool, names), *runs = NEW(memory, bool, e->routine_count);
    if (memory->failed)
        return;
    bfi_walk_everyone(c);
    find_powers(&s, &s.anyone);
    find_only_sources(&s, by_name);
    for (int32_t i = 0; i < e->actor_count && !is_exhausted(&c->survey); i++) {
        if (c->fight.in_play[i])
            study_actor(&s, &e->actors[i], runs);
    }
    for (int32_t i = 0; i < s.claim_count && !is_exhausted(&c->survey); i++)
        report_claim(c, &s.claims[i]);
}
