// A stated response must be something that the player has, and that works on that hit.
#include "analysis/check/checker.h"

static uint32_t outcomes_of(const char *response) {
    if (same_text(response, "deflect"))
        return DEFLECTS;
    if (same_text(response, "block"))
        return 1U << BF_OUTCOME_BLOCKED;
    return same_text(response, "dodge") ? 1U << BF_OUTCOME_DODGED : 0;
}

// NULL if the response will do.
static const char *objection(checker *c, const hit_def *hit, const hitbox_def *box) {
    const char *response = word(c, hit->response);
    uint32_t outcomes = outcomes_of(response);
    if (!outcomes && box && box->homes)
        return "it follows its target wherever that goes";
    if (same_text(response, "jump"))
        return c->players.known && !c->players.jumps ? "no player can jump" : NULL;
    if (!outcomes)
        return c->players.known && !c->players.walks ? "no player can move" : NULL;
    if (outcomes == 1U << BF_OUTCOME_DODGED ? hit->undodgeable : hit->unblockable)
        return outcomes == 1U << BF_OUTCOME_DODGED ? "it is undodgeable" : "it is unblockable";
    if (!c->players.known || bfi_players_stop(c, hit, outcomes))
        return NULL;
    return bfi_players_stop(c, NULL, outcomes) ? "its tags get past every such defence that the players have"
                                               : "no player has such a defence";
}

static void check_response(checker *c, const hit_def *hit, const hitbox_def *box, location at) {
    const char *why = hit->response && !is_exhausted(&c->survey) ? objection(c, hit, box) : NULL;
    if (why)
        bfi_error(c->report, BF_PROBLEM_NO_RESPONSE, at, "the response to '%.80s' is `%s`, but %s", word(c, hit->id),
                  word(c, hit->response), why);
}

static location response_place(const checker *c, const harm *h) {
    if (!h->box)
        return key_place(definition(c, "projectiles", h->hit->id), "response");
    if (h->step->op != STEP_ATTACK_START)
        return bfi_step_place(c->encounter, h->step);
    const node *attack = definition(c, "attacks", h->hit->id), *boxes = node_get(attack, "hitbox");
    int32_t position = (int32_t)(h->box - h->step->ability->attack.hitboxes);
    const node *box = position < item_count(boxes) ? item_at(boxes, position) : NULL;
    return key_place(node_get(box, "response") ? box : attack, "response");
}

void bfi_check_responses(checker *c) {
    const bf_encounter *e = c->encounter;
    for (const harm *h = c->threats; h < c->threats + c->threat_count; h++) {
        if (h->hit && h->at_foe)
            check_response(c, h->hit, h->box, response_place(c, h));
    }
    // One that only fires or spawns states its response all the same.
    FOR_EACH_ABILITY (a, e) {
        if (a->kind == ABILITY_ATTACK && a->attack.hitbox_count == 0 && c->hostile_routines[a->routine->index])
            check_response(c, &a->attack.hit, NULL, key_place(definition(c, "attacks", a->id), "response"));
    }
}
