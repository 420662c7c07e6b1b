// The command: it runs every analysis, and writes the page around their sections.
#include "report/report.h"

#include "commands.h"
#include "number.h"

#include <stdlib.h>

typedef struct kit {
    const char *name;
    const unsigned char *text;
} kit;

// The style sheet, as `kits[0]`.
#include "report_style.inc"

static void write_finding(FILE *out, const bf_diagnostic *item) {
    bool is_error = item->severity == BF_SEVERITY_ERROR;
    html(out, "<li><span class='badge {}'>{}</span><span>{} <code>{}", is_error ? "bad" : "warn",
         is_error ? "error" : "warning", item->message, path_file_name(item->file));
    fprintf(out, ":%d</code></span>\n", (int)item->line);
}

static void report_findings(const report *page) {
    const bf_diagnostics lists[] = {page->arena->diagnostics,
                                    page->checked,
                                    page->sim.findings,
                                    {.count = page->proof->finding_count, .items = page->proof->findings}};
    int32_t count = 0;
    fputs("<ul class='card findings'>\n", page->out);
    for (const bf_diagnostics *list = lists; list < lists + COUNT_OF(lists); list++)
        for (int32_t i = 0; i < list->count; i++, count++)
            write_finding(page->out, &list->items[i]);
    if (count == 0)
        fputs("<li><span class='badge good'>clean</span><span>No errors or warnings came from the file or from the "
              "fights that were played.</span>\n",
              page->out);
    fputs("</ul>\n", page->out);
}

static void report_search(const report *page) {
    fputs("<p class='lead'>What the verdict rests on.</p>\n", page->out);
    html_table(page->out, proof_search_table(page->proof));
}

static bool has_moves(const report *page) {
    return page->ranked_count > 0;
}

static bool needs_fixes(const report *page) {
    return page->proof->info.verdict == BF_VERDICT_UNFAIR || page->proof->info.blamed;
}

typedef struct section {
    const char *id, *title;
    void (*write)(const report *page);
    bool (*is_wanted)(const report *page); // NULL if it always is
} section;

// What a designer acts on comes first.
static const section sections[] = {
    {"moments", "Tightest moments", report_moments, has_moves},
    {"fixes", "Fixes", report_fixes, needs_fixes},
    {"findings", "Findings", report_findings, NULL},
    {"places", "Safe places", report_places, has_moves},
    {"windows", "Timing windows", report_windows, has_moves},
    {"attacks", "Attacks", report_attacks, NULL},
    {"phases", "Phases", report_phases, NULL},
    {"figures", "Simulated fights", report_figures, NULL},
    {"search", "Search", report_search, NULL},
};

static bool is_shown(const report *page, const section *part) {
    return !part->is_wanted || part->is_wanted(page);
}

int report_ms(const report *page, int32_t ticks) {
    return (int)proof_milliseconds(page->proof, ticks);
}

const char *report_name(const report *page, bf_name id) {
    for (size_t i = 0; i < page->reel.count; i++)
        if (page->reel.items[i].attack.id == id)
            return bf_encounter_text(page->encounter, page->reel.items[i].attack.name);
    return bf_encounter_text(page->encounter, id);
}

static void write_header(const report *page, const word_list *overrides) {
    FILE *out = page->out;
    html(out, "<header><p class='eyebrow'>Fight report</p><h1>{}</h1><p class='lead'><code>{}</code>",
         arena_title(page->arena), path_file_name(page->arena->path));
    for (size_t i = 0; i < overrides->count; i++)
        html(out, " with <code>{}</code>", overrides->items[i]);
    fprintf(out, " · for %d player%s · %d ticks a second</p>\n", (int)page->info.party, plural(page->info.party),
            (int)page->info.tick_rate);
    report_verdict(page);
    fputs("</header>\n<nav>", out);
    for (const section *part = sections; part < sections + COUNT_OF(sections); part++)
        if (is_shown(page, part))
            html(out, "<a href='#{}'>{}</a>", part->id, part->title);
    fputs("</nav>\n", out);
}

static int write_page(report *page, const command_line *line) {
    memory_file whole;
    memory_file_open(&whole);
    FILE *out = page->out = whole.out;
    html(out,
         "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n<meta name='viewport' "
         "content='width=device-width'>\n"
         "<title>{}: fight report</title>\n<link rel='icon' href='data:,'>\n",
         arena_title(page->arena));
    fprintf(out, "<style>\n%s</style>\n<main>\n", (const char *)kits[0].text);
    write_header(page, &line->values[OPTION_SET]);
    for (const section *part = sections; part < sections + COUNT_OF(sections); part++) {
        if (!is_shown(page, part))
            continue;
        html(out, "<section id='{}'><h2>{}</h2>\n", part->id, part->title);
        part->write(page);
        fputs("</section>\n", out);
    }
    fputs("</main>\n</html>\n", out);
    memory_file_close(&whole);
    int status = command_write(option_text(line, OPTION_OUTPUT), whole.text, whole.size);
    free(whole.text);
    return status;
}

// The bots' figures are a small part of the page, and should not be most of the wait. So by default they play in
// rounds, of one fight on each thread, until they have played a share of what `sim` would or their time is up.
static bool simulate(report *page, const command_line *line, sim_plan plan) {
    enum { TIMES_FEWER = 5, MOST_SECONDS = 10 };
    bool is_asked_for = option_given(line, OPTION_FIGHTS), played = true;
    int32_t wanted = is_asked_for ? plan.fights : (plan.fights + TIMES_FEWER - 1) / TIMES_FEWER;
    int32_t round = is_asked_for ? wanted : plan.threads, rounds = (wanted - 1) / round + 1;
    double deadline = seconds_now() + MOST_SECONDS;
    progress_bar bar = progress_begin("fighting");
    for (int32_t i = 0; played && i < rounds && (i == 0 || seconds_now() < deadline); i++) {
        plan.fights = i + 1 < rounds ? round : wanted - i * round;
        played = sim_play(&page->sim, &plan, &bar, (size_t)i, (size_t)rounds);
        plan.first_seed += (uint64_t)plan.fights;
    }
    progress_end(&bar);
    return played && sim_result_finish(&page->sim);
}

// The file is checked as it is written. All else is of the fight that the verdict is for.
static bool analyse(report *page, const command_line *line) {
    const bf_encounter *as_written = page->arena->encounter;
    if (bf_check(&as_written, 1, NULL, &page->checked) != BF_OK)
        return command_refuse("out of memory");
    sim_plan plan;
    if (!sim_plan_read(&plan, line, page->arena) || !trial_run(&page->trial, line) || !simulate(page, line, plan))
        return false;
    page->encounter = page->arena->encounter;
    bf_encounter_get(page->encounter, &page->info);
    page->reel = film_attacks(page->encounter, page->arena->fight_options.seed);
    report_rank_moves(page);
    return true;
}

int report_command(const command_line *line) {
    report page = {.observer = heap_require(bf_observer_create(NULL))};
    page.arena = &page.trial.arena;
    page.proof = &page.trial.proof;
    page.sim = sim_result_create(page.arena);
    bool analysed = arena_open(&page.trial.arena, line, line->operands.items[0]) &&
                    arena_allows_output(page.arena, line, OPTION_OUTPUT, OUTPUT_OTHER) && analyse(&page, line);
    int status = analysed ? write_page(&page, line) : EXIT_BAD_INPUT;
    free(page.ranked);
    bf_observer_free(page.observer);
    film_reel_free(&page.reel);
    sim_result_free(&page.sim);
    bf_diagnostics_free(&page.checked);
    trial_free(&page.trial);
    return status;
}
