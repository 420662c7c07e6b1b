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
                                    {.count = page->proof.finding_count, .items = page->proof.findings}};
    int32_t count = 0;
    fputs("<ul class='card findings'>\n", page->out);
    for (const bf_diagnostics *list = lists; list < lists + COUNT_OF(lists); list++)
        for (int32_t i = 0; i < list->count; i++, count++)
            write_finding(page->out, &list->items[i]);
    if (count == 0)
        fputs("<li><span class='badge good'>clean</span><span>Nothing was found in the file, nor in any fight that was "
              "played.</span>\n",
              page->out);
    fputs("</ul>\n", page->out);
}

static const struct {
    const char *id, *title;
    void (*write)(const report *page);
} sections[] = {
    {"findings", "Findings", report_findings}, {"phases", "Phases", report_phases},
    {"attacks", "Attacks", report_attacks},    {"windows", "Timing windows", report_windows},
    {"escapes", "Escapes", report_escapes},    {"figures", "Simulated fights", report_figures},
};

const char *report_name(const report *page, bf_name id) {
    for (size_t i = 0; i < page->reel.count; i++)
        if (page->reel.items[i].attack.id == id)
            return bf_encounter_text(page->encounter, page->reel.items[i].attack.name);
    return bf_encounter_text(page->encounter, id);
}

static void write_header(const report *page, const word_list *overrides) {
    static const char *const verdicts[][2] = {[BF_VERDICT_UNDECIDED] = {"warn", "Undecided"},
                                              [BF_VERDICT_FAIR] = {"good", "Fair"},
                                              [BF_VERDICT_LIKELY_FAIR] = {"good", "Likely fair"},
                                              [BF_VERDICT_UNFAIR] = {"bad", "Unfair"}};
    FILE *out = page->out;
    const char *const *verdict = verdicts[page->proof.info.verdict];
    html(out, "<header><p class='eyebrow'>Fight report</p><h1>{}</h1><p class='lead'><code>{}</code>",
         arena_title(page->arena), path_file_name(page->arena->path));
    for (size_t i = 0; i < overrides->count; i++)
        html(out, " with <code>{}</code>", overrides->items[i]);
    fprintf(out, " · for %d player%s · %d ticks a second</p>\n", (int)page->info.party, plural(page->info.party),
            (int)page->info.tick_rate);
    html(out, "<p class='verdict {}'><b>{}</b><span>{}{}</span></p></header>\n<nav>", verdict[0], verdict[1],
         page->proof.info.summary, page->info.party > 1 ? " The search is for one player alone." : "");
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        html(out, "<a href='#{}'>{}</a>", sections[i].id, sections[i].title);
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
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        html(out, "<section id='{}'><h2>{}</h2>\n", sections[i].id, sections[i].title);
        sections[i].write(page);
        fputs("</section>\n", out);
    }
    fputs("</main>\n</html>\n", out);
    memory_file_close(&whole);
    int status = command_write(option_text(line, OPTION_OUTPUT), whole.text, whole.size);
    free(whole.text);
    return status;
}

static bool simulate(report *page, const command_line *line) {
    sim_plan plan;
    if (!sim_plan_read(&plan, line, page->arena))
        return false;
    progress_bar bar = progress_begin("fighting");
    bool played = sim_play(&page->sim, &plan, &bar, 0, 1);
    progress_end(&bar);
    return played && sim_result_finish(&page->sim);
}

// The file is checked as it is written, and played as it stands alone.
static bool analyse(report *page, const command_line *line, loaded_arena *arena) {
    const bf_encounter *as_written = arena->encounter;
    if (bf_check(&as_written, 1, NULL, &page->checked) != BF_OK)
        return command_refuse("out of memory");
    if (!arena_stand_alone(arena) || !proof_begin(&page->proof, line, arena) || !simulate(page, line))
        return false;
    page->encounter = arena->encounter;
    bf_encounter_get(page->encounter, &page->info);
    page->reel = film_attacks(page->encounter, arena->fight_options.seed);
    return proof_search(&page->proof);
}

int report_command(const command_line *line) {
    loaded_arena arena = {0};
    report page = {.arena = &arena, .sim = sim_result_create(&arena)};
    bool analysed = arena_open(&arena, line, line->operands.items[0]) &&
                    arena_allows_output(&arena, line, OPTION_OUTPUT, OUTPUT_OTHER) && analyse(&page, line, &arena);
    int status = analysed ? write_page(&page, line) : EXIT_BAD_INPUT;
    film_reel_free(&page.reel);
    proof_free(&page.proof);
    sim_result_free(&page.sim);
    bf_diagnostics_free(&page.checked);
    arena_close(&arena);
    return status;
}
