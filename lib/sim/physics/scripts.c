// The timelines of projectiles. Each has one task, outside its owner's tree, that runs the ordinary steps' handlers.
//
// Its speed and heading are kept apart from its velocity, so that either can change alone, and through a standstill.
#include "sim/physics/physics.h"

#include "base/array.h"

vec3 bfi_way_in_view(const bf_fight *f, fixed heading, fixed length) {
    vec3 way = vec_along(heading, length);
    return is_side_view(f) ? (vec3){way.x, way.z, 0} : way;
}

// `velocity`, with its part in the plane of the view as the row has it.
vec3 bfi_scripted_velocity(const bf_fight *f, int32_t shot, vec3 velocity) {
    const script_row *row = row_of(f, shot);
    fixed rate = ONE * shot_fineness(f, shot);
    vec3 flight = bfi_way_in_view(f, row->heading, per_tick(f, row->speed, rate));
    if (!vec_is_zero(row->drift))
        flight = vec_add(flight, vec_scale(row->drift, rate, f->encounter->tick_rate * ONE));
    return is_side_view(f) ? (vec3){flight.x, flight.y, velocity.z} : (vec3){flight.x, velocity.y, flight.z};
}

// Gravity, a bounce or its owner may have changed its velocity since.
static void catch_up(const bf_fight *f, int32_t shot) {
    script_row *row = row_of(f, shot);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot);
    if (row->has_course && vec_equal(velocity, row->course) && shot_fineness(f, shot) == 1)
        return;
    row->course = velocity;
    bool is_on_course = vec_equal(velocity, bfi_scripted_velocity(f, shot, velocity));
    row->has_course = is_on_course && shot_fineness(f, shot) == 1;
    if (is_on_course)
        return;
    row->drift = (vec3){0};
    row->heading = bfi_heading_in_view(f, bfi_shot_way(f, shot, velocity));
    row->speed = bfi_mul_div(length_of(velocity.x, is_side_view(f) ? velocity.y : velocity.z), f->encounter->tick_rate,
                             shot_fineness(f, shot));
}

static void take_course(bf_fight *f, int32_t shot) {
    script_row *row = row_of(f, shot);
    column_of(f, COLUMN_HEADING)[shot] = row->heading;
    row->course = bfi_scripted_velocity(f, shot, shot_vector(f, COLUMN_VX, shot));
    row->has_course = shot_fineness(f, shot) == 1;
    if (column_of(f, COLUMN_FLAGS)[shot] & (SHOT_STEERED | SHOT_CURVING | SHOT_OFF_PLANE)) {
        bfi_set_shot_velocity(f, shot, row->course);
        return;
    }
    // A straight flight that changes only in the plane of the view is still one.
    set_shot_from(f, shot, shot_from(f, shot));
    set_shot_vector(f, COLUMN_VX, shot, row->course);
}

// The projectile has just been fired, or has become another kind. It may be the one that is running.
void bfi_start_script(const runner *r, const step *s, int32_t shot) {
    const bf_fight *f = r->fight;
    const projectile_def *def = shot_kind(f, shot);
    fixed locals[MOST_LOCALS] = {0};
    ARRAY_EACH (const assignment, given, s->assign)
        bfi_store(locals + given->place->index, given->place->type, bfi_evaluate(&r->ctx, given->value));
    ARRAY_EACH (const assignment, arg, def->args) {
        if (!assigns(s->assign, arg->place))
            bfi_store(locals + arg->place->index, arg->place->type, bfi_evaluate(&r->ctx, arg->value));
    }
    focus about = {.target = r->ctx.focus->target, .aim = r->ctx.focus->aim, .has_aim = r->ctx.focus->has_aim};
    script_row *row = row_of(f, shot);
    *row = (script_row){.origin = shot_vector(f, COLUMN_X, shot),
                        .heading = bfi_heading_in_view(f, bfi_shot_way(f, shot, shot_vector(f, COLUMN_VX, shot))),
                        .is_running = def->script != NULL,
                        .scope = {.flags = TASK_WORLD_CLOCK,
                                  .time = flights_of(f) * ONE,
                                  .routine = (uint16_t)(def->script ? def->script->index : 0),
                                  .focus = about}};
    memcpy(locals_of(&row->scope), locals, f->script_stride - sizeof *row);
}

// Lets its expressions see the projectile as it now is.
static void look_from_shot(runner *r) {
    const bf_fight *f = r->fight;
    const projectile_def *def = shot_kind(f, r->shot);
    const script_row *row = r->row;
    fixed *locals = locals_of(r->task);
    catch_up(f, r->shot);
    focus own = focus_with(column_of(f, COLUMN_LEVEL)[r->shot], caster_id(f, r->shot));
    r->task->focus.level = own.level;
    r->task->focus.source = own.source;
    r->task->focus.is_reflected = own.is_reflected;
    r->ctx.posed = true;
    r->ctx.position = shot_vector(f, COLUMN_X, r->shot);
    r->ctx.facing = !is_side_view(f) ? row->heading : row->heading > DEGREES(180) ? DEGREES(270) : DEGREES(90);
    if (def->speed_slot != NO_SLOT)
        locals[def->speed_slot] = bfi_decimal_from_fixed(row->speed);
    if (def->heading_slot != NO_SLOT)
        locals[def->heading_slot] = bfi_decimal_from_fixed(row->heading);
    if (def->drift_slot != NO_SLOT)
        bfi_store(locals + def->drift_slot, TYPE_POINT, point_value(row->drift));
}

static fixed turn_asked(runner *r, const step *s) {
    const bf_fight *f = r->fight;
    vec3 way = bfi_way_in_view(f, r->row->heading, COORD_MAX / 2);
    bool is_aimed = s->toward || s->heading || s->pitch;
    coord heading = is_aimed ? bfi_heading_in_view(f, bfi_aimed_velocity(r, s, r->ctx.position, way, COORD_MAX / 2))
                             : r->row->heading;
    return fixed_add(turn_between(r->row->heading, heading), fixed_or(&r->ctx, s->turn, 0));
}

// What it changes takes the place of a change that was under way, and the rest go on.
static void veer_one(runner *r, const step *s) {
    script_row *row = r->row;
    int32_t ticks = ticks_or(&r->ctx, s->length, 0);
    if (s->toward || s->heading || s->pitch || s->turn) {
        fixed turn = turn_asked(r, s);
        row->turn_ticks = ticks;
        row->turn_left = ticks > 0 ? turn : 0;
        row->heading = wrap_degrees(row->heading + turn - row->turn_left);
    }
    if (s->speed) {
        row->speed_ticks = ticks;
        row->speed_goal = fixed_or(&r->ctx, s->speed, 0);
        row->speed = ticks > 0 ? row->speed : row->speed_goal;
    }
    if (s->drift) {
        row->drift_ticks = ticks;
        row->drift_goal = point_or(&r->ctx, s->drift, (vec3){0});
        row->drift = ticks > 0 ? row->drift : row->drift_goal;
    }
    take_course(r->fight, r->shot);
}

// `redirect: self`, or a gradual change of another kind, with values as the running projectile sees them.
void bfi_veer(runner *r, const step *s) {
    bf_fight *f = r->fight;
    if (s->projectile->script == routine_of(f, r->task)) {
        veer_one(r, s);
        return;
    }
    runner other = *r;
    for (other.shot = 0; other.shot < f->world->projectile_count; other.shot++) {
        if (shot_kind(f, other.shot) != s->projectile || !is_live_shot_of(f, other.shot, r->actor))
            continue;
        other.row = row_of(f, other.shot);
        catch_up(f, other.shot);
        veer_one(&other, s);
        f->fuel--;
    }
    f->fuel -= f->world->projectile_count / 16;
}

void bfi_step_return(runner *r, const step *s) {
    bf_fight *f = r->fight;
    if (!is_present(r->actor)) {
        bfi_disarm(r);
        return;
    }
    vec3 way = bfi_way_to_hit(f, shot_kind(f, r->shot)->index, r->ctx.position, r->actor, r->actor->position);
    fixed pace = per_tick(f, fixed_or(&r->ctx, s->speed, 0), ONE), distance = vec_length(way);
    r->row->speed_ticks = r->row->turn_ticks = r->row->drift_ticks = 0;
    column_of(f, COLUMN_FLAGS)[r->shot] &= ~SHOT_STOPPABLE;
    bfi_set_shot_velocity(f, r->shot, vec_with_length(way, min64(pace, distance) * shot_fineness(f, r->shot)));
    bfi_arm(r, NULL);
    if (distance > pace) {
        bfi_poll(r);
        return;
    }
    bfi_disarm(r);
    column_of(f, COLUMN_ENDS)[r->shot] = flights_of(f) + 1;
}

static void run_steps(bf_fight *f, int32_t shot) {
    script_row *row = row_of(f, shot);
    task *tk = &row->scope;
    actor *owner = shot_owner(f, shot);
    runner r = {task_context(f, owner, tk), f, owner, tk, .row = row, .shot = shot};
    look_from_shot(&r);
    tk->wait = WAIT_NONE;
    refuel(f);
    f->depth++;
    while (row->is_running && tk->wait == WAIT_NONE && !(column_of(f, COLUMN_FLAGS)[shot] & SHOT_ENDED)) {
        const routine *code = routine_of(f, tk);
        const step *s = tk->pc < code->step_count ? &code->steps[tk->pc++] : NULL;
        if (s && (--f->fuel <= 0 || --f->work < 0)) {
            bfi_fault(f, owner, BF_REASON_RUNAWAY_LOOP, s->at, 0);
            f->runaways++;
            s = NULL;
        }
        row->is_running = s && s->op != STEP_STOP;
        if (s && row->is_running)
            bfi_do_step(&r, s);
        if (s && s->op == STEP_REDIRECT && shot_kind(f, shot)->script)
            look_from_shot(&r);
    }
    f->depth--;
}

// Each tick takes an even share of what is left, so no rounding adds up.
static void change_course(bf_fight *f, int32_t shot) {
    script_row *row = row_of(f, shot);
    catch_up(f, shot);
    if (row->speed_ticks > 0)
        row->speed += divide_rounded(row->speed_goal - row->speed, row->speed_ticks--);
    if (row->drift_ticks > 0)
        row->drift = vec_add(row->drift, vec_scale(vec_sub(row->drift_goal, row->drift), 1, row->drift_ticks--));
    if (row->turn_ticks > 0) {
        fixed turn = divide_rounded(row->turn_left, row->turn_ticks--);
        row->turn_left -= turn;
        row->heading = wrap_degrees(row->heading + turn);
    }
    take_course(f, shot);
}

static bool is_due(const script_row *row, fixed now) {
    return row->is_running && (row->scope.wait != WAIT_TIME || row->scope.time <= now);
}

// Before projectiles move. One that these steps fire is at the end of the list, and so has its turn on this tick too.
// Changes go first, so that steps read the flight that this tick has, whichever projectile began the change.
void bfi_run_scripts(bf_fight *f) {
    const int32_t *kinds = column_of(f, COLUMN_KIND), *flags = column_of(f, COLUMN_FLAGS);
    const projectile_def *defs = f->encounter->projectiles;
    const fixed now = f->world->tick * ONE;
    const int32_t count = f->world->projectile_count;
    int32_t first = count;
    for (int32_t shot = 0; shot < count; shot++) {
        if (!defs[kinds[shot]].script || flags[shot] & (SHOT_ENDED | SHOT_FADING))
            continue;
        const script_row *row = row_of(f, shot);
        if (is_changing_course(row) && !(flags[shot] & SHOT_HELD))
            change_course(f, shot);
        if (first == count && (flags[shot] & SHOT_HELD || is_due(row, now)))
            first = shot;
    }
    for (int32_t shot = first; shot < f->world->projectile_count; shot++) {
        if (!defs[kinds[shot]].script || flags[shot] & (SHOT_ENDED | SHOT_FADING))
            continue;
        script_row *row = row_of(f, shot);
        if (flags[shot] & SHOT_HELD)
            row->scope.time = later_by(row->scope.time, 1);
        else if (is_due(row, now))
            run_steps(f, shot);
    }
}
