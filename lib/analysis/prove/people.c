// What a flawless player gets past and a person does not: a move that only a quick kill avoids, and a needed window
// that is too short for a hand.
#include "analysis/prove/proof.h"

#include "source/tree.h"

enum { SHORTEST_WINDOW_MS = 50 };

bool bfi_is_expected(const bf_encounter *e, const char *key, bf_name name) {
    const node *list = node_get(node_get(e->source, "expect"), key);
    for (int32_t i = 0; i < item_count(list); i++) {
        if (same_text(item_at(list, i)->text, bf_encounter_text(e, name)))
            return true;
    }
    return false;
}

// A move comes whatever the player does if it opens a phase, or follows such a move and no answer to that cuts it off.
static void mark_what_must_come(survey *s) {
    for (bool grew = true; grew;) {
        grew = false;
        ARRAY_EACH (const situation_record, pair, s->situations) {
            int32_t first = bfi_find_situation(s, pair->shown.actor, 0, pair->shown.before);
            int32_t second = bfi_find_situation(s, pair->shown.actor, 0, pair->shown.move);
            if (first == NONE || second == NONE || !pair->unprovoked || pair->can_be_cut ||
                !s->situations.items[first].must_come || s->situations.items[second].must_come)
                continue;
            grew = s->situations.items[second].must_come = true;
        }
    }
}

static int32_t widest_press(const situation_record *d) {
    const found_answer *press = widest_answer(&d->tightest, BF_ANSWER_PRESS);
    return press ? press->answer.width : 0;
}

static int32_t milliseconds(const bf_proof *p, int32_t ticks) {
    return (int32_t)divide_rounded((int64_t)ticks * 1000, p->rig.encounter->tick_rate);
}

static bool is_too_short(const bf_proof *p, int32_t ticks) {
    return ticks > 0 && (int64_t)ticks * 1000 < (int64_t)SHORTEST_WINDOW_MS * p->rig.encounter->tick_rate;
}

// One that the file declares is named in the summary instead.
static void object_to(bf_proof *p, situation_record *d, bf_problem problem, const char *what) {
    const bf_encounter *e = p->rig.encounter;
    const ability *move = bfi_find_ability(e, d->shown.move, false);
    const char *id = bf_encounter_text(e, d->shown.move);
    d->is_on_purpose = bfi_is_expected(e, "on_purpose", d->shown.move);
    if (d->is_on_purpose || !move || move->provoked)
        return;
    char message[384];
    writer w = bfi_writer(message, sizeof message);
    bfi_write(&w, "'%.80s' %s; if you intend this, list it under `expect.on_purpose`", id, what);
    bfi_rig_add_finding(&p->rig, problem, move->at, message);
    p->objection = p->objection ? p->objection : d->shown.move;
}

// The winning strategy may know an answer that the survey missed. If the move differs from time to time, the strategy
// may only have met an easy one.
static bool is_answered_in_play(const bf_proof *p, const situation_record *d) {
    return p->verdict == BF_VERDICT_FAIR && d->outlasted && !d->has_answered_variant;
}

void bfi_judge_for_people(bf_proof *p) {
    survey *s = &p->survey;
    if (p->allowed_damage > 0)
        return;
    mark_what_must_come(s);
    int32_t easiest = 0;
    ARRAY_EACH (const situation_record, d, s->situations)
        easiest = d->shown.before ? easiest : max32(easiest, widest_press(d));
    // Then a press is the only way to hurt the boss, even where footwork would be safe.
    bool needs_any = is_too_short(p, easiest) && bfi_opens_only_to_answers(s);
    ARRAY_EACH (situation_record, d, s->situations) {
        int32_t widest = widest_press(d);
        if (d->shown.before || !d->must_come || d->scene == NONE)
            continue;
        if (d->shown.standing >= BF_STANDING_NO_ANSWER && !d->tightest.avoidable && !is_answered_in_play(p, d)) {
            object_to(p, d, BF_PROBLEM_NO_ANSWER,
                      "has no answer from any place that was tried, and comes unless the boss is beaten first");
        } else if (is_too_short(p, widest) && (needs_any || !bfi_footwork_helps(s, d))) {
            char what[128];
            writer w = bfi_writer(what, sizeof what);
            bfi_write(&w, "must be answered within a window of %d ms, and a person needs %d",
                      (int)milliseconds(p, widest), SHORTEST_WINDOW_MS);
            object_to(p, d, BF_PROBLEM_TIGHT_WINDOW, what);
        }
    }
}
