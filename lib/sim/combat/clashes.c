// Two attacks that meet. This runs before contacts are collected, so what has clashed does not also hit.
#include "sim/combat/combat.h"

static bool can_clash(const bf_fight *f, const hitbox *box) {
    const hitbox_def *def = f->encounter->hitboxes[box->def];
    return has_flag(box->flags, HITBOX_OPEN) && !def->sensor && !def->lasting && !def->hit.unblockable &&
           def->hit.hits != HITS_ALLIES;
}

static contact swing_at(const bf_fight *f, actor *a, hitbox *box, actor *foe) {
    return (contact){
        a,           foe, box, task_at(f, box->task), def_of(f, foe)->hurtboxes, &f->encounter->hitboxes[box->def]->hit,
        .shot = NONE};
}

static void clash(bf_fight *f, contact pair[2], vec3 here) {
    bf_event *e = bfi_event(f, BF_EVENT_CLASH, pair[0].attacker);
    e->target = pair[1].attacker->id;
    e->attack = pair[0].hit->id;
    e->name = pair[1].hit->id;
    bfi_event_at(e, here);
    int32_t hitstop = 0;
    for (contact *c = pair; c < pair + 2; c++) {
        focus about;
        context ctx = bfi_hit_context(f, c, &about);
        c->priority = number_or(&ctx, c->hit->priority, 0);
        hitstop = max32(hitstop, ticks_or(&ctx, c->hit->hitstop, 0));
    }
    for (int i = 0; i < 2; i++) {
        contact *own = &pair[i], *theirs = &pair[!i];
        own->attacker->hitstop = max32(own->attacker->hitstop, hitstop);
        if (own->priority <= theirs->priority)
            bfi_mark_touched(f, own);
        bfi_raise(f, (trigger){.when = WHEN_CLASH,
                               .actor = own->attacker,
                               .other = own->victim->id,
                               .name = own->hit->id,
                               .tags = theirs->hit->tags,
                               .here = here});
    }
}

static bool meets_condition(bf_fight *f, const contact *c) {
    focus about;
    context ctx = bfi_hit_context(f, c, &about);
    return holds(&ctx, f->encounter->hitboxes[c->box->def]->condition);
}

static void meet_foes(bf_fight *f, actor *a, hitbox *box) {
    FOR_EACH_ACTOR (f, foe) {
        FOR_EACH_HITBOX (f, foe, other) {
            if (foe->team == a->team || !can_clash(f, other) || has_touched(box, foe) || has_touched(other, a) ||
                def_of(f, a)->hurtbox_count == 0 || def_of(f, foe)->hurtbox_count == 0)
                continue;
            contact pair[] = {swing_at(f, a, box, foe), swing_at(f, foe, other, a)};
            shape own = area_of(f, a, box), theirs = area_of(f, foe, other);
            if (bfi_shape_gap(&own, &theirs) == 0 && meets_condition(f, &pair[0]) && meets_condition(f, &pair[1]))
                clash(f, pair, vec_add(own.center, vec_scale(vec_sub(theirs.center, own.center), 1, 2)));
        }
    }
}

void bfi_find_clashes(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            if (f->encounter->hitboxes[box->def]->hit.clashes && can_clash(f, box))
                meet_foes(f, a, box);
        }
    }
}
