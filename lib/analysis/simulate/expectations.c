// Holds a tally to what its file expects, and says where in the file each failure belongs.
#include "analysis/simulate/tally.h"

#include "analysis/check/findings.h"
#include "compile/format.h"

enum { SENTENCE_SIZE = 320 };

typedef struct verdict {
    const bf_tally *tally;
    const bf_encounter *encounter;
    bf_tally_info summary;
    report *out;
} verdict;

static const char *name_of(statistic of) {
    return bfi_expect_section.groups[0].keys[of].name;
}

static bool applies(const verdict *v, const expectation *x) {
    const bf_tally_row *bot = bfi_tally_first(v->tally, BF_FIGURE_SETUP, "bot");
    return x->bot == 0 || (bot && same_text(bot->detail, x->bot == BF_BOT_HUMAN + 1 ? "human" : "perfect"));
}

static bool keeps_to(const expectation *x, fixed value) {
    return x->comparison == BOUND_AT_LEAST ? value >= x->limit : value < x->limit + (x->comparison == BOUND_AT_MOST);
}

// A percentage is rounded as it is read, so a share is rounded alike; but only none is 0%, and only all is 100%.
static fixed share_of(int64_t part, int64_t whole) {
    fixed share = bfi_mul_div(part, ONE, whole);
    return clamp64(share, part > 0, ONE - (part < whole));
}

static void write_value(writer *w, const verdict *v, statistic of, fixed value) {
    char text[NUMBER_TEXT_SIZE];
    bool is_share = of == STAT_WIN_RATE || of == STAT_INVULNERABLE, is_time = !is_share && of != STAT_HITS_TO_WIN;
    const char *units = is_share ? "%" : "";
    fixed shown = is_time ? value / v->encounter->tick_rate : value;
    // A share that is short of all must not read as 100%.
    shown = is_share ? min64(value * 100, value < ONE ? 9999 * ONE / 100 : FIXED_MAX) : shown;
    format_fixed(shown, 2, text);
    bfi_write(w, "%s%s", text, is_time ? " s" : units);
}

// `row` is the fight that shows it, if one does.
static void compare(const verdict *v, const expectation *x, fixed value, const bf_tally_row *row) {
    static const char *const comparisons[] = {"at least", "at most", "below"};
    if (keeps_to(x, value))
        return;
    char text[SENTENCE_SIZE];
    writer w = bfi_writer(text, sizeof text);
    bfi_write(&w, "`%s` is ", name_of(x->of));
    write_value(&w, v, x->of, value);
    if (row)
        bfi_write(&w, " with seed %llu", (unsigned long long)row->seed);
    else
        bfi_write(&w, " over %lld fight%s", (long long)v->summary.fights, v->summary.fights == 1 ? "" : "s");
    bfi_write(&w, ", and the file expects %s ", comparisons[x->comparison]);
    write_value(&w, v, x->of, x->limit);
    bfi_error(v->out, x->of == STAT_STUNNED ? BF_PROBLEM_STUN_LOCK : BF_PROBLEM_EXPECTATION, x->source->at, "%s", text);
}

static void compare_row(const verdict *v, const expectation *x, const bf_tally_row *row, const char *if_none) {
    if (row)
        compare(v, x, min64(row->value, FIXED_MAX / ONE) * ONE, row);
    else
        bfi_warning(v->out, BF_PROBLEM_EXPECTATION, x->source->at, "`%s` could not be measured: %s", name_of(x->of),
                    if_none);
}

static int64_t value_of(const verdict *v, bf_figure figure) {
    const bf_tally_row *row = bfi_tally_first(v->tally, figure, NULL);
    return row ? row->value : 0;
}

static const bf_tally_row *longest_stun(const verdict *v) {
    ARRAY_EACH (const bf_tally_row, row, v->tally->rows) {
        if (row->figure == BF_FIGURE_STUNNED && row->value == v->summary.stunned)
            return row;
    }
    return NULL;
}

static void check_expectation(const verdict *v, const expectation *x) {
    bool is_floor = x->comparison == BOUND_AT_LEAST;
    bf_figure length = is_floor ? BF_FIGURE_SHORTEST_VICTORY : BF_FIGURE_LONGEST_VICTORY;
    bf_figure hits = is_floor ? BF_FIGURE_FEWEST_HITS : BF_FIGURE_MOST_HITS;
    int64_t boss_ticks = value_of(v, BF_FIGURE_BOSS_TICKS);
    switch (x->of) {
    case STAT_WIN_RATE: compare(v, x, share_of(v->summary.victories, v->summary.fights), NULL); break;
    case STAT_LENGTH:
    case STAT_HITS_TO_WIN:
        compare_row(v, x, bfi_tally_first(v->tally, x->of == STAT_LENGTH ? length : hits, NULL), "no fight was won");
        break;
    case STAT_INVULNERABLE:
        if (boss_ticks > 0)
            compare(v, x, share_of(value_of(v, BF_FIGURE_INVULNERABLE_TICKS), boss_ticks), NULL);
        else
            compare_row(v, x, NULL, "no fight had a boss");
        break;
    case STAT_PICKUP_WAIT:
        compare_row(v, x, bfi_tally_first(v->tally, BF_FIGURE_PICKUP_WAIT, NULL), "no actor is a `pickup`");
        break;
    default: compare(v, x, min64(v->summary.stunned, COORD_MAX) * ONE, longest_stun(v)); break;
    }
}

// Rows may come from a stored file, so their names need not be the encounter's.
static location place_of(const verdict *v, const char *heading, const char *id) {
    const entry *found = bfi_node_entry(node_get(v->encounter->source, heading), id);
    return found ? found->key->at : v->encounter->source->at;
}

static void report_lock(const verdict *v, const bf_tally_row *row) {
    char time[SETTING_SIZE];
    writer w = bfi_writer(time, sizeof time);
    write_value(&w, v, STAT_STUNNED, min64(row->value, COORD_MAX) * ONE);
    bfi_error(v->out, BF_PROBLEM_STUN_LOCK, place_of(v, "actors", row->name),
              "stuns kept '%.80s' from attacking for %s with seed %llu; give it a time of immunity after a stun, or "
              "allow this with `expect.stunned`",
              row->name, time, (unsigned long long)row->seed);
}

static void report_bare_loop(const verdict *v, const bf_tally_row *row) {
    const node *actor = node_get(node_get(v->encounter->source, "actors"), row->name),
               *phases = node_get(actor, "phases");
    const node *phase = row->index > 0 && row->index <= item_count(phases) ? item_at(phases, row->index - 1) : NULL;
    const node *home = node_get(phase, "loop") ? phase : actor;
    bfi_error(v->out, BF_PROBLEM_EXPECTATION, home ? key_place(home, "loop") : v->encounter->source->at,
              "in phase %d, '%.80s' went round its loop with no `pickup` on offer (%lld in all, first with seed %llu), "
              "and the file expects `pickup_every_loop`",
              row->index, row->name, (long long)row->value, (unsigned long long)row->seed);
}

// NULL unless just one step shows the signal.
static const step *only_step_showing(const bf_encounter *e, bf_name signal) {
    const step *found = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < e->routine_count; i++) {
        for (int32_t pc = 0; pc < e->routines[i]->step_count; pc++) {
            const step *s = &e->routines[i]->steps[pc];
            found = s->op == STEP_TELEGRAPH && s->name == signal ? s : found;
            count += found == s;
        }
    }
    return count == 1 ? found : NULL;
}

// The telegraph, where it can be told which; or else whatever hit, or the signal itself.
static location breach_place(const verdict *v, const bf_tally_row *row) {
    static const char *const homes[] = {"attacks", "projectiles", "moves", "actors"};
    for (int i = 0; i < COUNT_OF(homes); i++) {
        const entry *found = bfi_node_entry(node_get(v->encounter->source, homes[i]), row->name);
        if (found)
            return node_get(found->value, "telegraph") ? key_place(found->value, "telegraph") : found->key->at;
    }
    const step *shown = only_step_showing(v->encounter, bf_encounter_name(v->encounter, row->detail));
    return shown ? bfi_step_place(v->encounter, shown) : place_of(v, "signals", row->detail);
}

static void report_breach(const verdict *v, const bf_tally_row *row) {
    const bf_encounter *e = v->encounter;
    char text[SENTENCE_SIZE];
    bf_breach breach = {.kind = (bf_breach_kind)row->index,
                        .attack = bf_encounter_name(e, row->name),
                        .signal = bf_encounter_name(e, row->detail)};
    (void)bf_breach_describe(e, &breach, text, sizeof text);
    bfi_error(v->out, BF_PROBLEM_BROKEN_PROMISE, breach_place(v, row), "%s (%lld in all, first with seed %llu)", text,
              (long long)row->value, (unsigned long long)row->seed);
}

static void report_fault(const verdict *v, const bf_tally_row *row) {
    source_file file = {.name = row->detail[0] ? row->detail : v->encounter->source->at.file->name};
    bfi_error(v->out, BF_PROBLEM_FAULT, (location){&file, max32(row->index, 0), row->index > 0},
              "this raised the fault `%.80s` (%lld in all, first with seed %llu)", row->name, (long long)row->value,
              (unsigned long long)row->seed);
}

static void check_all(const void *job, report *out, region *scratch) {
    verdict v = *(const verdict *)job;
    const expectations *expected = &v.encounter->expected;
    int64_t longest_lock = (int64_t)LONGEST_LOCK_SECONDS * v.encounter->tick_rate;
    (void)scratch;
    v.out = out;
    for (int32_t i = 0; i < expected->count && v.summary.fights > 0; i++) {
        const expectation *x = &expected->items[i];
        if (!applies(&v, x))
            continue;
        check_expectation(&v, x);
        longest_lock = x->of == STAT_STUNNED && x->comparison != BOUND_AT_LEAST ? INT64_MAX : longest_lock;
    }
    ARRAY_EACH (const bf_tally_row, row, v.tally->rows) {
        if (row->figure == BF_FIGURE_STUNNED && row->value >= longest_lock)
            report_lock(&v, row);
        else if (row->figure == BF_FIGURE_LOOPS_WITHOUT_PICKUP && expected->pickup_every_loop)
            report_bare_loop(&v, row);
        else if (row->figure == BF_FIGURE_BREACHES)
            report_breach(&v, row);
        else if (row->figure == BF_FIGURE_FAULTS)
            report_fault(&v, row);
    }
}

bf_error bf_tally_check(const bf_tally *tally, const bf_encounter *encounter, bf_diagnostics *findings) {
    if (findings)
        *findings = (bf_diagnostics){0};
    if (!tally || !encounter || !findings)
        return BF_ERROR_NULL;
    verdict v = {.tally = tally, .encounter = encounter};
    const bf_tally_row *counted_for = bfi_tally_first(tally, BF_FIGURE_SETUP, "encounter");
    char fingerprint[SETTING_SIZE];
    bfi_fingerprint_text(encounter, fingerprint);
    if (counted_for && !same_text(counted_for->detail, fingerprint))
        return BF_ERROR_MISMATCH;
    (void)bf_tally_get(tally, &v.summary);
    return bfi_find(check_all, &v, tally->allocator, findings);
}
