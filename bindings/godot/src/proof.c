// BossProof, and the static check: `bossfight prove` and `bossfight check` for the editor's buttons.
#include "addon.h"

#include <bossfight/check.h>
#include <bossfight/prove.h>

typedef struct proof {
    instance base;
    bf_encounter *encounter; // a copy
    bf_proof *search;
    value refusals; // why the last start failed, or NIL
} proof;

static value findings_of(const bf_diagnostic *items, int32_t count) {
    value result = empty(GD_ARRAY);
    for (int32_t i = 0; i < count; i++) {
        value entry = empty(GD_DICTIONARY);
        set(entry, "is_error", of_bool(items[i].severity == BF_SEVERITY_ERROR));
        set(entry, "file", of_text(items[i].file));
        set(entry, "line", of_int(items[i].line));
        set(entry, "message", of_text(items[i].message));
        CALL(result, "append", entry);
    }
    return result;
}

static value take_findings(bf_diagnostics *found) {
    value result = findings_of(found->items, found->count);
    bf_diagnostics_free(found);
    return result;
}

value encounter_check(void *self, const value *arguments) {
    (void)arguments;
    const bf_encounter *file = ((encounter *)self)->compiled;
    bf_diagnostics found = {0};
    bf_error error = bf_check(&file, 1, NULL, &found);
    if (error != BF_OK)
        complain(self, ERR_UNCONFIGURED, file ? bf_error_text(error) : "check: it has not loaded.");
    return take_findings(&found);
}

static void destroy(void *self) {
    proof *p = self;
    bf_proof_free(p->search);
    bf_encounter_free(p->encounter);
    value_keep(&p->refusals, NIL);
    p->search = NULL;
    p->encounter = NULL;
}

static value start(void *self, const value *arguments) {
    proof *p = self;
    const encounter *resource = instance_of(arguments[0], &encounter_behaviour);
    destroy(p);
    p->encounter = resource ? encounter_copy(resource, NULL, NIL) : NULL;
    if (!p->encounter)
        return complain(self, ERR_UNCONFIGURED, "start: the encounter has not loaded.");
    bf_diagnostics found = {0};
    p->search = bf_proof_create(p->encounter, NULL, &found);
    value_keep(&p->refusals, take_findings(&found));
    return of_int(p->search ? OK : ERR_INVALID_DATA);
}

static value work(void *self, const value *arguments) {
    return of_bool(bf_proof_work(((proof *)self)->search, as_int32(arguments[0])) == 1);
}

static bf_proof_info info_of(const proof *p) {
    bf_proof_info info = {.summary = ""};
    if (p->search)
        bf_proof_get(p->search, &info);
    return info;
}

static value get_verdict(void *self, const value *arguments) {
    (void)arguments;
    return of_name(bf_verdict_text(info_of(self).verdict));
}

static value get_summary(void *self, const value *arguments) {
    (void)arguments;
    return of_text(info_of(self).summary);
}

static value get_findings(void *self, const value *arguments) {
    (void)arguments;
    const proof *p = self;
    if (!p->search && type_of(p->refusals) != GD_NIL)
        return p->refusals;
    LIST(bf_diagnostic, findings, bf_proof_findings, p->search);
    return findings_of(findings, findings_count);
}

static const method_def methods[] = {
    {"start(encounter: Encounter) -> Error", start,
     "Starts a proof. If the file cannot be proved, [method get_findings] says why."},
    {"work(steps: int = 20000) -> bool", work,
     "Simulates about this many ticks, and returns whether there is more to do."},
    {"get_verdict() -> StringName", get_verdict, "Returns undecided, fair, likely_fair or unfair."},
    {"get_summary() -> String", get_summary, "Returns the reason for the verdict."},
    {"get_findings() -> Array", get_findings,
     "Returns broken promises and faults, in the form of [method BossEncounter.check]."},
    {0},
};

const behaviour proof_behaviour = {
    sizeof(proof),
    methods,
    .destroy = destroy,
    .summary = "Searches a fight for a way to win without a hit.",
    .help = "This is [code]bossfight prove[/code], in slices. One thread at a time may work on it.",
};
