// The verdict, and the changes that would mend a fight that fails.
#include "findings.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

static bool asks_too_much(const bf_diagnostic *item) {
    return item->problem == BF_PROBLEM_NO_ANSWER || item->problem == BF_PROBLEM_TIGHT_WINDOW;
}

// A fight for which `prove` fails is never headed by a bare "Fair".
static const char *headline(const timed_proof *proof) {
    bf_verdict verdict = proof->info.verdict;
    if (verdict == BF_VERDICT_UNFAIR)
        return "Unfair";
    for (int32_t i = 0; i < proof->finding_count; i++)
        if (asks_too_much(&proof->findings[i]))
            return "Too hard for a person";
    bool has_errors = findings_errors(proof->findings, proof->finding_count) > 0;
    if (verdict == BF_VERDICT_UNDECIDED)
        return has_errors ? "Undecided, with errors" : "Undecided";
    if (verdict == BF_VERDICT_LIKELY_FAIR)
        return has_errors ? "Likely fair, with errors" : "Likely fair";
    return has_errors ? "Fair, with errors" : "Fair";
}

void report_verdict(const report *page) {
    FILE *out = page->out;
    const trial *t = &page->trial;
    int status = trial_status(t);
    const char *tone = status == EXIT_FINDING ? "bad" : "warn";
    html(out, "<div class='verdict {}'><b>{}</b><div><p>{}</p>", status == EXIT_DONE ? "good" : tone,
         headline(&t->proof), t->proof.info.summary);
    for (int32_t i = 0; i < t->proof.finding_count; i++)
        if (asks_too_much(&t->proof.findings[i]))
            html(out, "<p>{}.</p>", t->proof.findings[i].message);
    if (t->given)
        html(out,
             "<p>That, and all that follows, is with <code>{}</code>, which only the game sets. If it never does, list "
             "the name under <code>expect.unchanged</code>.</p>",
             t->given);
    else if (t->also)
        html(out, "<p>It also passes with each of these alone: <code>{}</code>.</p>", t->also);
    char *damage = damage_text(t->damage);
    if (damage)
        html(out, "<p>{}</p>", damage);
    free(damage);
    fprintf(out, "<p class='note'>Judged for one player%s who reacts in %d ms.</p></div></div>",
            page->info.party > 1 ? ", alone," : "", report_ms(page, t->proof.info.reaction));
}

// A parameter can mean anything, and is turned either way.
static const char *advice_for(const fix *f) {
    static const char *const advice[][2] = {{".startup=", "Lengthen the wind-up"},
                                            {".active=", "Close the hitbox sooner"},
                                            {".recovery=", "Leave a longer opening"},
                                            {".inner_radius=", "Widen the safe middle"},
                                            {".radius=", "Make it smaller"},
                                            {".size=", "Make it smaller"},
                                            {".arc=", "Narrow the swing"},
                                            {".speed=", "Slow it down"},
                                            {".count=", "Fire fewer shots"},
                                            {".homing=", "Let it turn more slowly"},
                                            {".unblockable=", "Let it be blocked"},
                                            {".undodgeable=", "Let it be dodged"},
                                            {".for=", "Widen the defence's window"},
                                            {".stagger=", "Lengthen the stagger"}};
    bool is_param = strncmp(f->set, "params.", strlen("params.")) == 0;
    for (size_t i = 0; i < COUNT_OF(advice) && !is_param; i++)
        if (strstr(f->set, advice[i][0]))
            return advice[i][1];
    return is_param ? "Retune a parameter" : "Change one value";
}

void report_fixes(const report *page) {
    FILE *out = page->out;
    const fix_list *fixes = &page->trial.fixes;
    if (fixes->count == 0) {
        fputs("<p class='lead'>No change of a single value was found that makes the fight fair.</p>\n", out);
        return;
    }
    html(out, "<p class='lead'>{} The fight was proved again with the change made.</p><ol class='card fixes'>\n",
         fixes->count > 1 ? "Any one of these makes it fair; the smallest comes first." : "This makes it fair.");
    for (const fix *f = fixes->items; f < fixes->items + fixes->count; f++) {
        html(out, "<li><b>{}</b><span>{}</span><code>{}", advice_for(f), f->text,
             f->place.file ? path_file_name(f->place.file) : "");
        fprintf(out, ":%d</code>\n", (int)f->place.line);
    }
    fputs("</ol>\n", out);
}
