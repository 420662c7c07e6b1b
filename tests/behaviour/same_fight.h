// For tests of the ways to load: two encounters are the same if they give the same fight.
#ifndef TESTS_SAME_FIGHT_H
#define TESTS_SAME_FIGHT_H

#include "support.h"

#include <string.h>

static inline bool same_word(const bf_encounter *a, bf_name in_a, const bf_encounter *b, bf_name in_b) {
    return strcmp(bf_encounter_text(a, in_a), bf_encounter_text(b, in_b)) == 0;
}

static inline bool same_event(const bf_encounter *a, const bf_event *x, const bf_encounter *b, const bf_event *y) {
    return x->type == y->type && x->seq == y->seq && x->actor == y->actor && x->target == y->target && x->id == y->id &&
           x->amount == y->amount && x->hp == y->hp && x->outcome == y->outcome && x->reason == y->reason &&
           x->result == y->result && x->impact_tick == y->impact_tick && x->timing == y->timing &&
           x->phase == y->phase && x->count == y->count && x->facing == y->facing && x->position.x == y->position.x &&
           x->position.y == y->position.y && x->position.z == y->position.z && same_word(a, x->attack, b, y->attack) &&
           same_word(a, x->name, b, y->name) && same_word(a, x->detail, b, y->detail);
}

// Plays `script` in both for at most `ticks`, and fails the test unless every event and the last state agree.
// Returns the result.
static inline bf_result assert_same_fight(const bf_encounter *a, const bf_encounter *b, const char *script,
                                          int32_t ticks) {
    input_script *script_a = script_from_text(script, a, stderr), *script_b = script_from_text(script, b, stderr);
    ck_assert(script_a && script_b);
    bf_fight *fight_a = script_create_fight(script_a, NULL), *fight_b = script_create_fight(script_b, NULL);
    ck_assert(fight_a && fight_b);
    for (int32_t tick = 0; tick < ticks && bf_fight_result(fight_a) == BF_RUNNING; tick++) {
        bool same = script_step(script_a) == BF_OK && script_step(script_b) == BF_OK;
        bf_events x = bf_fight_events(fight_a), y = bf_fight_events(fight_b);
        same = same && x.count == y.count;
        for (int32_t i = 0; same && i < x.count; i++)
            same = same_event(a, &x.items[i], b, &y.items[i]);
        if (!same)
            ck_abort_msg("the fights differ on tick %d", tick);
    }
    ck_assert_uint_eq(bf_fight_hash(fight_a), bf_fight_hash(fight_b));
    bf_result result = bf_fight_result(fight_a);
    bf_fight_free(fight_a);
    bf_fight_free(fight_b);
    script_free(script_a);
    script_free(script_b);
    return result;
}

#endif
