// Learns what each of the player's actions is for, from the steps that it runs.
#include "analysis/bots/human/parts.h"

enum { MOST_NESTING = 4, MOST_STEPS = 512 };

typedef struct action_study {
    subject about;
    kit *kit;
    weapon weapon; // the last that the steps use, which is the one that they fall back on
    int32_t time, steps;
} action_study;

static void learn_swing(action_study *l, const hitbox_def *box) {
    shape s = bfi_guess_shape(&l->about, &box->shape);
    weapon *w = &l->weapon;
    w->hit = &box->hit;
    w->startup = l->time;
    w->origin = s.center;
    w->half = bfi_shape_extent(&s);
    w->speed = 0;
    w->reach = to_coord((fixed)s.center.z + w->half.z);
}

static void learn_shot(action_study *l, const step *s) {
    const projectile_def *def = s->projectile;
    shape ball = bfi_guess_shape(&l->about, &def->shape);
    weapon *w = &l->weapon;
    w->hit = &def->hit;
    w->startup = l->time;
    w->half = bfi_shape_extent(&ball);
    w->origin = point_in(bfi_guess(&l->about, s->offset, 0));
    if (!s->offset && l->about.encounter->view == BF_VIEW_SIDE)
        w->origin = bfi_guess_shape(&l->about, &l->about.def->body).center;
    w->origin.y = max32(w->origin.y, w->half.y);
    w->speed = max32(bfi_guess_speed(&l->about, s->speed ? s->speed : def->speed), 1);
    int32_t life = bfi_guess_ticks(&l->about, def->lifetime);
    w->reach = life > 0 ? to_coord((fixed)w->speed * life) : COORD_MAX;
    w->aims = w->aims || s->toward;
}

static void learn_defence(action_study *l, const defence_def *def) {
    if (l->kit->defence_count == MOST_DEFENCES || def->grade_count == 0)
        return;
    defence *d = &l->kit->defences[l->kit->defence_count++];
    *d = (defence){.action = l->weapon.action,
                   .first = def->grades,
                   .best = bfi_guess_ticks(&l->about, def->grades[0].length),
                   .stagger = FAR_FUTURE,
                   .dodges = BF_OUTCOME_PERFECT + def->grades[0].outcome == BF_OUTCOME_DODGED};
    for (const grade_def *grade = def->grades; grade < def->grades + def->grade_count; grade++) {
        d->window = min32(d->window + bfi_guess_ticks(&l->about, grade->length), FAR_FUTURE);
        d->stagger = min32(d->stagger, bfi_guess_ticks(&l->about, grade->stagger));
        d->held = d->held || grade->condition;
    }
}

static void learn_steps(action_study *l, const routine *r, int32_t nesting);

static void learn_ability(action_study *l, const ability *used, int32_t nesting) {
    if (used->kind == ABILITY_DEFENCE) {
        learn_defence(l, &used->defence);
        return;
    }
    const attack_def *attack = &used->attack;
    l->weapon.aims = used->target || used->aim;
    l->weapon.cycle = bfi_guess_ticks(&l->about, used->cooldown);
    if (used->kind == ABILITY_ATTACK)
        l->time = bfi_guess_ticks(&l->about, attack->startup);
    if (attack->hitbox_count > 0)
        learn_swing(l, &attack->hitboxes[0]);
    learn_steps(l, used->routine, nesting + 1);
    int32_t rest = bfi_guess_ticks(&l->about, attack->active) + bfi_guess_ticks(&l->about, attack->recovery);
    l->time = used->mobile ? 0 : min32(l->time + rest, FAR_FUTURE);
}

static void learn_steps(action_study *l, const routine *r, int32_t nesting) {
    for (int32_t i = 0; nesting < MOST_NESTING && i < r->step_count && l->steps++ < MOST_STEPS; i++) {
        const step *s = &r->steps[i];
        switch (s->op) {
        case STEP_CALL: learn_ability(l, s->ability, nesting); break;
        case STEP_FORK: learn_steps(l, s->routine, nesting + 1); break;
        case STEP_FIRE: learn_shot(l, s); break;
        case STEP_FACE: l->weapon.aims = true; break;
        case STEP_WAIT: l->time = min32(l->time + bfi_guess_ticks(&l->about, s->length), FAR_FUTURE); break;
        case STEP_VANISH: l->kit->bomb = l->weapon.action; break;
        case STEP_HEAL:
            l->kit->heal = l->weapon.action;
            l->kit->heal_time = l->time;
            break;
        case STEP_LAUNCH:
            if (l->kit->jump == NO_ACTION && bfi_guess_speed(&l->about, s->up) > 0) {
                l->kit->jump = l->weapon.action;
                l->kit->jump_speed = bfi_guess_speed(&l->about, s->up);
            }
            break;
        default: break;
        }
    }
}

// The least hold that a condition such as `amount >= 57` asks for.
static int32_t hold_asked_by(const subject *about, const expr *e, int32_t amount_slot) {
    if (e && e->op == EXPR_AND)
        return max32(hold_asked_by(about, e->args[0], amount_slot), hold_asked_by(about, e->args[1], amount_slot));
    bool compares = e && (e->op == EXPR_LESS || e->op == EXPR_AT_MOST);
    if (compares && e->args[1]->op == EXPR_LOCAL && e->args[1]->index == amount_slot)
        return bfi_guess_ticks(about, e->args[0]) + 1;
    return 0;
}

static bool reads_button(const expr *e, bf_name action) {
    if (e && (e->op == EXPR_HELD || e->op == EXPR_HELD_FOR))
        return e->args[0]->constant.id == action;
    for (int32_t i = 0; e && i < e->count; i++) {
        if (reads_button(e->args[i], action))
            return true;
    }
    return false;
}

static void keep_weapon(action_study *l, const action_def *action) {
    weapon *w = &l->weapon;
    if (!w->hit || !w->hit->damage || l->kit->weapon_count == MOST_WEAPONS)
        return;
    w->rooted = action->alongside ? 0 : l->time;
    w->cycle = max32(max32(w->cycle, w->charge), max32(l->time, bfi_guess_ticks(&l->about, action->cooldown)));
    l->kit->weapons[l->kit->weapon_count++] = *w;
}

static void learn_release(action_study *l, const action_def *action) {
    const actor_def *def = l->about.def;
    const reaction *r = bfi_find_reaction(def, WHEN_RELEASE, action->id);
    if (!r)
        return;
    l->kit->cuts_jump = l->kit->cuts_jump || l->kit->jump == l->weapon.action;
    l->weapon.charge = hold_asked_by(&l->about, r->condition, r->amount_slot);
    for (int32_t i = 0; i < def->meter_count; i++)
        l->weapon.meter = reads_button(def->meters[i].rate, action->id) ? def->meters[i].id : l->weapon.meter;
    l->weapon.charge = is_charged(&l->weapon) ? l->weapon.charge : 1;
    learn_steps(l, r->routine, 0);
    keep_weapon(l, action);
}

static bool makes_foes_clear_shots(const bf_encounter *encounter, bf_name action) {
    for (int32_t i = 0; i < encounter->actor_count; i++) {
        const reaction *r = bfi_find_reaction(&encounter->actors[i], WHEN_FOE_ACTION, action);
        if (r && bfi_find_step(r->routine, STEP_VANISH))
            return true;
    }
    return false;
}

void bfi_learn_kit(const bf_encounter *encounter, const actor_def *def, kit *k) {
    subject about = {.encounter = encounter, .def = def};
    *k = (kit){.def = def,
               .jump = NO_ACTION,
               .heal = NO_ACTION,
               .bomb = NO_ACTION,
               .speed = max32(bfi_guess_speed(&about, def->speed), 0),
               .gravity = max32(bfi_guess_speed(&about, def->gravity) / encounter->tick_rate, 0),
               .max_fall = def->max_fall ? bfi_guess_speed(&about, def->max_fall) : COORD_MAX};
    if (def->faces)
        k->faces = def->faces->op == EXPR_AHEAD ? FACES_AHEAD : FACES_FOE;
    for (int32_t i = 0; i < def->action_count; i++) {
        action_study pressed = {.about = about, .kit = k, .weapon.action = i}, released = pressed;
        learn_steps(&pressed, def->actions[i].routine, 0);
        keep_weapon(&pressed, &def->actions[i]);
        learn_release(&released, &def->actions[i]);
        k->bomb = makes_foes_clear_shots(encounter, def->actions[i].id) ? i : k->bomb;
    }
    k->jump = k->gravity > 0 ? k->jump : NO_ACTION;
}
