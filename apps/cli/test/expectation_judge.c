// Holds a fight to a scenario's expectations, and says what came instead.
#include "expectation.h"
#include "number.h"
#include "paths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TICKS_SHOWN = 12 };

static int32_t last_tick(const scenario *s) {
    return bf_fight_tick(s->fight) - 1;
}

// Takes both texts.
static void report_miss(scenario *s, spot at, char *expected, char *got) {
    test_problem *problem = scenario_report(s, at, TEST_FAILED, "expected %s, but got %s", expected, got);
    problem->expected = expected;
    problem->got = got;
}

static void report_cut_short(scenario *s, const expectation *e, double tick) {
    scenario_report(s, (spot){e->path, NULL}, TEST_CUT_SHORT, "tick %d never ran: the fight ended in %s on tick %d",
                    (int)tick, bf_result_text(bf_fight_result(s->fight)), (int)last_tick(s));
}

static void check_value(const scenario *s, expectation *e) {
    bf_reading reading;
    bool is_known = bf_watch_read(e->watch, s->fight, 0, &reading) == BF_OK;
    found_value found = is_known ? found_in_reading(s, reading) : (found_value){.is_none = true};
    if (e->wrong_value || wanted_matches(&e->wanted, &found))
        return;
    e->wrong_value = found_text(s, &found);
    if (e->ticks.least != e->ticks.most)
        heap_append(&e->wrong_value, " on tick %d", (int)last_tick(s));
}

static void look_for_fault(scenario *s, expectation_list *list, bf_events events) {
    for (int32_t i = 0; i < events.count && !list->allows_faults; i++) {
        const bf_event *event = &events.items[i];
        if (event->type != BF_EVENT_FAULT)
            continue;
        report_miss(s, (spot){s->path, NULL}, heap_format("no fault"),
                    heap_format("'%s' at %s:%d on tick %d", bf_reason_text(event->reason),
                                path_file_name(bf_encounter_text(s->encounter, event->detail)), (int)event->line,
                                (int)event->tick));
        list->allows_faults = true;
    }
}

void expectations_observe(scenario *s, expectation_list *list) {
    bf_events events = bf_fight_events(s->fight);
    for (size_t i = 0; i < list->count; i++) {
        expectation *e = &list->items[i];
        if (e->kind == EXPECT_VALUE && e->has_ticks && span_holds(e->ticks, last_tick(s)))
            check_value(s, e);
        else if (e->kind != EXPECT_VALUE && e->kind != EXPECT_ORDER)
            filter_observe(s, &e->filter, e->ticks, list->events_seen);
    }
    look_for_fault(s, list, events);
    list->events_seen += events.count;
}

static void append_when(char **text, const expectation *e) {
    if (e->has_ticks && e->ticks.least == e->ticks.most)
        heap_append(text, " on tick %d", (int)e->ticks.least);
    else if (e->has_ticks && isinf(e->ticks.most))
        heap_append(text, " from tick %d on", (int)e->ticks.least);
    else if (e->has_ticks)
        heap_append(text, " in ticks %d..%d", (int)e->ticks.least, (int)e->ticks.most);
}

// The ticks of the matches, from shortly before the one that matters.
static char *matches_text(const scenario *s, const event_filter *filter, size_t focus) {
    if (filter->match_count == 0) {
        char *text = heap_format("none in %d tick%s", (int)last_tick(s) + 1, plural(last_tick(s) + 1));
        if (filter->nearest)
            heap_append(&text, "; the nearest, %s", filter->nearest);
        return text;
    }
    size_t count = filter->match_count;
    size_t first = count > MOST_TICKS_SHOWN && focus > MOST_TICKS_SHOWN / 2 ? focus - MOST_TICKS_SHOWN / 2 : 0;
    size_t end = count < first + MOST_TICKS_SHOWN ? count : first + MOST_TICKS_SHOWN;
    char *text = count == 1 ? heap_format("it on tick ") : heap_format("it %zu times, on ticks ", count);
    heap_append(&text, "%s", first > 0 ? "..., " : "");
    for (size_t i = first; i < end; i++)
        heap_append(&text, "%s%d", i > first ? ", " : "", (int)filter->matches[i].tick);
    heap_append(&text, "%s", end < count ? ", ..." : "");
    return text;
}

static size_t matches_before(const event_filter *filter, double tick) {
    size_t count = 0;
    while (count < filter->match_count && filter->matches[count].tick < tick)
        count++;
    return count;
}

static char *event_text(const expectation *e) {
    char *event = filter_text(&e->filter);
    char *text = heap_format("%s%s", e->times.most == 0 ? "no " : "", event);
    free(event);
    int least = (int)e->times.least;
    if (e->times.least == e->times.most && least > 0)
        heap_append(&text, " %d time%s", least, plural(least));
    else if (isinf(e->times.most) && least > 1)
        heap_append(&text, " at least %d times", least);
    else if (!isinf(e->times.most) && e->times.most > 0)
        heap_append(&text, " %d..%d times", least, (int)e->times.most);
    append_when(&text, e);
    return text;
}

// An event that came too early is a failure even if the fight ended before its tick: it may be what ended the fight.
static void judge_event(scenario *s, const expectation *e) {
    size_t before = matches_before(&e->filter, e->ticks.least);
    size_t within = matches_before(&e->filter, e->ticks.most + 1) - before;
    if (e->ticks.least > last_tick(s) && (before == 0 || e->times.least == 0)) {
        report_cut_short(s, e, e->ticks.least);
    } else if (!span_holds(e->times, (double)within)) {
        char *got = matches_text(s, &e->filter, before);
        if (within == 0 && e->filter.match_count > 0 && e->filter.nearest && e->filter.nearest_distance == 0)
            heap_append(&got, "; another, %s", e->filter.nearest);
        report_miss(s, (spot){e->path, NULL}, event_text(e), got);
    }
}

static void judge_ticks(scenario *s, const expectation *e) {
    size_t agreeing = 0, count = e->filter.match_count;
    while (agreeing < count && agreeing < e->only_at_count && e->filter.matches[agreeing].tick == e->only_at[agreeing])
        agreeing++;
    if (agreeing == count && count == e->only_at_count)
        return;
    if (agreeing == count && e->only_at[agreeing] > last_tick(s)) {
        report_cut_short(s, e, e->only_at[agreeing]);
        return;
    }
    char *expected = filter_text(&e->filter);
    heap_append(&expected, " only on tick%s ", plural((int64_t)e->only_at_count));
    for (size_t i = 0; i < e->only_at_count; i++)
        heap_append(&expected, "%s%d", i > 0 ? ", " : "", (int)e->only_at[i]);
    report_miss(s, (spot){e->path, NULL}, expected, matches_text(s, &e->filter, agreeing));
}

// Each step takes its first match after the one before, which leaves the most for the rest.
static void judge_order(scenario *s, const expectation *steps, size_t count) {
    event_match previous = {.order = -1};
    for (const expectation *step = steps; step < steps + count; step++) {
        const event_filter *filter = &step->filter;
        size_t i = matches_before(filter, step->ticks.least);
        while (i < filter->match_count && filter->matches[i].order <= previous.order)
            i++;
        if (i < filter->match_count && span_holds(step->ticks, filter->matches[i].tick)) {
            previous = filter->matches[i];
            continue;
        }
        if (step->ticks.least > last_tick(s) && filter->match_count == 0) {
            report_cut_short(s, step, step->ticks.least);
            return;
        }
        char *expected = event_text(step);
        if (step > steps)
            heap_append(&expected, " after the %s of tick %d", bf_event_type_text(step[-1].filter.type),
                        (int)previous.tick);
        report_miss(s, (spot){step->path, NULL}, expected, matches_text(s, filter, i));
        return;
    }
}

static void judge_value(scenario *s, expectation *e) {
    if (!e->has_ticks)
        check_value(s, e);
    double needed = isinf(e->ticks.most) ? e->ticks.least : e->ticks.most;
    if (e->wrong_value) {
        char *expected =
            heap_format("'%s' to be %s%s", e->expression, e->wanted.text, e->has_ticks ? "" : " at the end");
        append_when(&expected, e);
        report_miss(s, (spot){e->path, NULL}, expected, heap_format("%s", e->wrong_value));
    } else if (needed > last_tick(s)) {
        report_cut_short(s, e, needed);
    }
}

static void judge_result(scenario *s) {
    spot at = {s->path, "result"};
    const char *wanted = spot_text(s, at), *got = bf_result_text(bf_fight_result(s->fight));
    if (wanted && strcmp(wanted, got) != 0)
        report_miss(s, at, heap_format("the result %s", wanted), heap_format("%s on tick %d", got, (int)last_tick(s)));
}

void expectations_judge(scenario *s, expectation_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        expectation *e = &list->items[i];
        switch (e->kind) {
        case EXPECT_EVENT: judge_event(s, e); break;
        case EXPECT_TICKS: judge_ticks(s, e); break;
        case EXPECT_ORDER: judge_order(s, e + 1, e->step_count); break;
        case EXPECT_VALUE: judge_value(s, e); break;
        case EXPECT_STEP: break;
        }
    }
    judge_result(s);
}
