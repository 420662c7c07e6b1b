// What practice has taught about the rest of the encounter: what hurts, what follows what, and what is worth having.
#include "analysis/bots/human/parts.h"

#include "base/text.h"

#include <string.h>

const step *bfi_find_step(const routine *r, step_op op) {
    for (int32_t i = 0; r && i < r->step_count; i++) {
        if (r->steps[i].op == op)
            return &r->steps[i];
    }
    return NULL;
}

const reaction *bfi_find_reaction(const actor_def *def, trigger_kind when, bf_name name) {
    for (int32_t i = 0; def && i < def->reactions.count; i++) {
        const reaction *r = &def->reactions.items[i];
        if (r->when == (int32_t)when && (r->name == 0 || r->name == name))
            return r;
    }
    return NULL;
}

// A pickup, which gives something and goes, or a place whose touch wins.
static bool is_reward(const hitbox_def *box) {
    const routine *effects = box->sensor && box->hit.effects ? box->hit.effects->routine : NULL;
    const step *ending = bfi_find_step(effects, STEP_END);
    if (ending)
        return ending->choice == 0;
    return bfi_find_step(effects, STEP_REMOVE) && !bfi_find_step(effects, STEP_DAMAGE);
}

static void learn_hitbox(name_info *all, const hitbox_def *box) {
    if (!box->sensor && !all[box->hit.id].hit)
        all[box->hit.id].hit = &box->hit;
}

static void learn_call(name_info *called, const step *after) {
    const ability *next = after && after->op == STEP_CALL && !after->trying ? after->ability : NULL;
    bool agrees = !called->is_called || called->follow_up == next;
    called->follow_up = agrees && next && next->attack.hitbox_count > 0 ? next : NULL;
    called->is_called = true;
}

static void learn_routine(name_info *all, const routine *r, name_info *owner) {
    for (int32_t i = 0; r && i < r->step_count; i++) {
        const step *s = &r->steps[i];
        if (s->op == STEP_CALL)
            learn_call(&all[s->ability->id], i + 1 < r->step_count ? s + 1 : NULL);
        if (!has_trait(s, STEP_OPENS_HITBOX))
            continue;
        learn_hitbox(all, s->hitbox);
        owner->is_reward = owner->is_reward || (s->hitbox->lasting && is_reward(s->hitbox));
    }
}

static const step *straight_shot(const routine *r) {
    for (int32_t i = 0; i < r->step_count; i++) {
        const step *s = r->steps[i].op == STEP_FORK ? bfi_find_step(r->steps[i].routine, STEP_FIRE) : &r->steps[i];
        if (s && s->op == STEP_FIRE)
            return s->point || s->toward || s->land_at || s->heading || s->pitch || s->count ? NULL : s;
    }
    return NULL;
}

static void learn_signals(const bf_encounter *encounter, name_info *all) {
    for (int32_t i = 0; i < bf_encounter_count(encounter, "signals"); i++) {
        char path[256];
        const char *id = bf_encounter_key(encounter, "signals", i);
        writer w = bfi_writer(path, sizeof path);
        bfi_write(&w, "signals.%s.promise", id);
        const char *promised = bf_encounter_lookup(encounter, path);
        name_info *signal = &all[bf_encounter_name(encounter, id)];
        signal->punishes = promised && strcmp(promised, "punishes_attack") == 0;
        signal->is_harmless = promised && strcmp(promised, "harmless") == 0;
    }
}

name_info *bfi_learn_names(const bf_encounter *encounter, const bf_allocator *allocator) {
    size_t size = ((size_t)encounter->names.count + 1) * sizeof(name_info);
    name_info *all = bfi_allocate(allocator, size);
    if (!all)
        return NULL;
    memset(all, 0, size);
    for (const ability *a = encounter->abilities; a < encounter->abilities + encounter->ability_count; a++) {
        for (int32_t i = 0; i < a->attack.hitbox_count; i++)
            learn_hitbox(all, &a->attack.hitboxes[i]);
        learn_routine(all, a->routine, &all[a->id]);
        all[a->id].shot = a->kind == ABILITY_ATTACK ? straight_shot(a->routine) : all[a->id].shot;
        all[a->id].status = a->kind == ABILITY_STATUS ? &a->status : all[a->id].status;
    }
    for (const actor_def *a = encounter->actors; a < encounter->actors + encounter->actor_count; a++) {
        all[a->id].actor = a;
        learn_routine(all, a->background, &all[a->id]);
    }
    for (int32_t i = 0; i < encounter->projectile_count; i++)
        all[encounter->projectiles[i].hit.id].projectile = &encounter->projectiles[i];
    learn_signals(encounter, all);
    all[0] = (name_info){0};
    return all;
}
