// When a fight is over, and who has won it.
#include "sim/sim.h"

static bf_result natural_result(const bf_fight *f) {
    int32_t bosses = 0, players = 0, fallen_bosses = 0, fallen_players = 0;
    FOR_EACH_ACTOR (f, a) {
        int32_t role = is_present(a) ? def_of(f, a)->role : BF_ROLE_NONE;
        bosses += role == BF_ROLE_BOSS && is_alive(a);
        players += role == BF_ROLE_PLAYER && is_alive(a);
        fallen_bosses += role == BF_ROLE_BOSS && !is_alive(a);
        fallen_players += role == BF_ROLE_PLAYER && !is_alive(a);
    }
    bool won = !f->encounter->won_by && bosses == 0 && (fallen_bosses > 0 || f->world->last_boss != 0);
    bool lost = players == 0 && (fallen_players > 0 || f->world->last_player != 0);
    if (won && lost)
        return f->encounter->double_kill ? BF_VICTORY : BF_DEFEAT;
    return won ? BF_VICTORY : lost ? BF_DEFEAT : BF_RUNNING;
}

// A hit that landed before the result arose still gets its verdict.
static bool awaits_verdicts(const bf_fight *f) {
    for (int32_t i = 0; i < f->world->held_count; i++) {
        const held_hit *h = held_at(f, i);
        if (h->tick < f->world->decided_at && is_alive(find_actor(f, h->victim)))
            return true;
    }
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        if (is_behind_the_result(f, shot) && !(column_of(f, COLUMN_FLAGS)[shot] & SHOT_ENDED))
            return true;
    }
    return false;
}

// One that the dead have fired since, and that will end.
static bool has_dying_shot(const bf_fight *f) {
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        const projectile_def *def = shot_kind(f, shot);
        if (!is_alive(shot_owner(f, shot)) && def->hit.damage &&
            column_of(f, COLUMN_BORN)[shot] >= f->world->decided_at &&
            !(column_of(f, COLUMN_FLAGS)[shot] & SHOT_ENDED) &&
            (!def->lifetime || column_of(f, COLUMN_ENDS)[shot] < COORD_MAX))
            return true;
    }
    return false;
}

static bool has_harm_open(const bf_fight *f, const actor *a) {
    FOR_EACH_HITBOX (f, a, box) {
        const routine *r = routine_of(f, root_of(f, task_at(f, box->task)));
        if (box->until < NEVER &&
            (r->duty == DUTY_HARM || (r == def_of(f, a)->intro && a->born + 1 >= f->world->decided_at)))
            return true;
    }
    return false;
}

// With no `timeout`, a message may never come, and a condition gets only so long to come true.
static bool may_never_go_on(const bf_fight *f, const task *root) {
    enum { LONGEST_WAIT = 10 }; // seconds
    if (routine_of(f, root)->answers_wipe)
        return false;
    for (const task *tk = root; tk; tk = task_at(f, tk->next)) {
        const routine *r = routine_of(f, tk);
        if (root_of(f, tk) != root || r->is_watcher || !has_flag(tk->flags, TASK_ARMED) || tk->time < NEVER)
            continue;
        if (r->steps[tk->pc].op == STEP_WAIT_FOR ||
            f->world->tick - f->world->decided_at >= LONGEST_WAIT * f->encounter->tick_rate)
            return true;
    }
    return false;
}

// What a death has set going may still bring in a boss, end the fight or kill the winners.
static bool awaits_steps(const bf_fight *f) {
    // Harm can only make it a double kill, so it does not matter to the side that would win that.
    bool harm_matters = (natural_result(f) == BF_VICTORY) != (f->encounter->double_kill != 0);
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_TASK (f, a, tk) {
            duty kind = routine_of(f, tk)->duty;
            // What a death has spawned may be about to hatch or go off.
            if (routine_of(f, tk) == def_of(f, a)->intro && a->born + 1 >= f->world->decided_at)
                kind = DUTY_HARM;
            kind = kind == DUTY_HARM && !harm_matters ? DUTY_RESULT : kind;
            if ((kind == DUTY_RESULT || kind == DUTY_HARM) && bfi_has_duty(f, tk, kind) && !may_never_go_on(f, tk))
                return true;
        }
        if (harm_matters && has_harm_open(f, a))
            return true;
    }
    return harm_matters && has_dying_shot(f);
}

static void end_fight(bf_fight *f, bf_result result) {
    world *w = f->world;
    FOR_EACH_ACTOR (f, a) {
        bfi_close_all(f, a, BF_REASON_FIGHT_OVER);
        bfi_vanish(f, a, NULL, BF_REASON_FIGHT_OVER);
    }
    bfi_settle(f);
    bfi_drop_held_hits(f);
    w->order_count = f->forced_rolls = 0;
    bfi_report_lost_events(f);
    w->result = (int32_t)result;
    bf_event *e = bfi_event(f, BF_EVENT_FIGHT_END, NULL);
    e->result = result;
    e->name = result == w->ending ? w->ending_name : 0;
    e->target = result == BF_VICTORY ? w->last_boss : w->last_player;
}

// A scripted ending stands, unless the players have also fallen.
void bfi_decide_result(bf_fight *f) {
    world *w = f->world;
    bf_result natural = natural_result(f);
    bool fell = natural == BF_DEFEAT && !f->encounter->double_kill;
    bf_result result = w->ending != BF_RUNNING && !fell ? (bf_result)w->ending : natural;
    if (result != BF_RUNNING) {
        w->decided_at = w->decided_at != 0 ? w->decided_at : w->tick + 1;
        if (awaits_verdicts(f) || (w->ending == BF_RUNNING && f->encounter->has_duties_after_death && awaits_steps(f)))
            return;
        end_fight(f, result);
    }
    w->decided_at = 0;
    w->last_boss = w->last_player = w->ending_name = 0;
    w->ending = BF_RUNNING;
}

// Once a result only waits for verdicts, nothing new can touch: with no delay the fight would be over.
bool bfi_is_decided(const bf_fight *f) {
    return f->world->decided_at != 0 &&
           (f->world->ending != BF_RUNNING || !f->encounter->has_duties_after_death || !awaits_steps(f));
}
