// Hitstop delays an actor and changes nothing else, so what it counts on the world's clock stands still too.
#include "sim/timeline/timeline.h"

static void put_off(int32_t *tick, int32_t now) {
    *tick += *tick >= now && *tick > 0 && *tick < COORD_MAX;
}

static void put_off_cells(const bf_fight *f, const cell_list *cells, fixed *values) {
    for (const cell_def *c = cells->first; c; c = c->next)
        values[c->slot] += c->kind == CELL_TICK && values[c->slot] >= f->world->tick && values[c->slot] < COORD_MAX;
}

// False for plain steps, and for a move that is on the world's clock only because its caller is.
static bool decides_clock(const bf_fight *f, const task *tk) {
    const routine *r = routine_of(f, tk);
    return r->ability && (r->ability->kind == ABILITY_STATUS || r->clock != CLOCK_INHERITED ||
                          !has_flag(tk->flags, TASK_WORLD_CLOCK));
}

// A status and the timers of a status or a move. The actor's own timers, and `clock: world`, keep the fight's time.
static bool stands_still(const bf_fight *f, const task *tk) {
    const task *above = tk;
    while (above && !decides_clock(f, above))
        above = task_at(f, above->parent);
    return has_flag(tk->flags, TASK_WORLD_CLOCK) && above &&
           (routine_of(f, above)->ability->kind == ABILITY_STATUS || !has_flag(above->flags, TASK_WORLD_CLOCK));
}

static void put_off_task(const bf_fight *f, const actor *a, task *tk) {
    slot index = task_slot(f, tk);
    tk->time = later_by(tk->time, 1);
    put_off_cells(f, routine_of(f, tk)->locals, locals_of(tk));
    FOR_EACH_HITBOX (f, a, box) {
        box->from = later_by(box->from, box->task == index);
        box->until = later_by(box->until, box->task == index);
    }
    FOR_EACH_ATTACHMENT (f, a, s) {
        s->from = later_by(s->from, s->task == index && s->kind == ATTACHMENT_WARNING);
        s->until = later_by(s->until, s->task == index);
    }
}

// At the start of a tick that the actor sits out.
void bfi_hold_clocks(bf_fight *f, actor *a) {
    int32_t now = f->world->tick;
    put_off(&a->mercy_until, now);
    put_off_cells(f, &f->encounter->fields, fields_of(a));
    for (int32_t i = 0; i < def_of(f, a)->action_count; i++)
        put_off(&buttons_of(f, a)[i].ready_at, now);
    FOR_EACH_TASK (f, a, tk) {
        if (stands_still(f, tk))
            put_off_task(f, a, tk);
    }
}
