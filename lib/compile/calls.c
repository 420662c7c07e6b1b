// Notes how moves are called, and warns of one that needs a target and is given none.
#include "compile/compiler.h"

enum { DEEPEST_CHAIN = 32 };

static ability *notes_of(compiler *c, const ability *a) {
    return &c->abilities[a - c->abilities];
}

void bfi_note_target(compiler *c, location at) {
    if (c->has_no_target)
        FAIL(c, BF_PROBLEM_VALUE, at,
             "only a move or an action has a `target`, so here it is nobody; write nearest(foes), or `other` in a "
             "reaction");
    else if (c->unit.ability)
        notes_of(c, c->unit.ability)->reads_target = true;
}

void bfi_note_call(compiler *c, const step *s, location at) {
    call_site site = {c->unit.ability, s->ability, at, s->who != NULL, c->has_no_target};
    PUSH(c->calls, site);
    notes_of(c, s->ability)->is_called = true;
}

void bfi_note_usable(compiler *c, const ability *a) {
    if (a)
        notes_of(c, a)->is_asked = true;
}

static bool lacks_target(const call_site *s) {
    return !s->gives_target && !s->called->target && s->called->reads_target;
}

static void pass_need_for_target_up(compiler *c) {
    bool changed = true;
    for (int round = 0; changed && round < DEEPEST_CHAIN; round++) {
        changed = false;
        for (int32_t i = 0; i < LENGTH(c->calls); i++) {
            const call_site *s = &c->calls[i];
            if (s->caller && !s->caller->reads_target && lacks_target(s))
                changed = notes_of(c, s->caller)->reads_target = true;
        }
    }
}

void bfi_check_calls(compiler *c) {
    pass_need_for_target_up(c);
    for (int32_t i = 0; i < LENGTH(c->calls); i++) {
        const call_site *s = &c->calls[i];
        const char *id = name_text(&c->out->names, s->called->id);
        if (s->has_no_target && lacks_target(s))
            bfi_warning(&c->shop->report, BF_PROBLEM_MISSING_KEY, s->at,
                        "'%.80s' uses `target`, which is nobody here; give it `target: nearest(foes)`", id);
    }
}
