// What a host can read of a fight.
#include "sim/api/api.h"

#include "base/convert.h"
#include "base/text.h"

// Evaluating needs the fight's working space. Outside a step it rolls nothing and leaves the state as it is.
static bf_fight *writable(const bf_fight *f) {
    return (bf_fight *)f;
}

static bf_error check(const bf_fight *f, bf_actor id, const void *items, int32_t capacity, actor **found) {
    if (!f || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    *found = find_actor(f, id);
    return *found ? BF_OK : BF_ERROR_ACTOR;
}

static float share_of(fixed done, fixed length) {
    return public_coord(length > 0 ? clamp64(fixed_div(done, length), 0, ONE) : ONE);
}

bf_actor bf_fight_actor(const bf_fight *fight, const char *kind) {
    bf_name name = fight ? bf_encounter_name(fight->encounter, kind) : 0;
    if (name == 0)
        return 0;
    FOR_EACH_ACTOR (fight, a) {
        if (is_present(a) && def_of(fight, a)->id == name)
            return a->id;
    }
    return 0;
}

static void describe_doings(const bf_fight *f, const actor *a, bf_actor_info *info) {
    FOR_EACH_TASK (f, a, tk) {
        const ability *running = ability_of(f, tk);
        if (running && running->kind == ABILITY_DEFENCE) {
            info->defence = running->id;
            info->guarding = tk->stage > 0;
        }
        if (!has_flag(tk->flags, TASK_ATTACKING) || (info->attack && !has_flag(tk->flags, TASK_MAIN)))
            continue;
        fixed length = stage_length(tk, tk->stage) * ONE;
        info->attack = routine_of(f, tk)->ability->id;
        info->stage = (bf_stage)tk->stage;
        info->startup = tk->startup;
        info->active = tk->active;
        info->recovery = tk->recovery;
        info->progress = share_of(now_for(f, a, tk) - (tk->time - length), length);
    }
}

static bool is_exposed(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    context ctx = bfi_actor_context(f, a, NULL);
    bool found = false;
    for (int32_t i = 0; is_alive(a) && i < def->hurtbox_count; i++)
        found |= !def->hurtboxes[i].guard && holds(&ctx, def->hurtboxes[i].condition);
    return found;
}

static bf_actor_info describe_actor(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    shape body = bfi_placed(f, a, &def->body);
    bf_actor_info info = {
        .hp = public_decimal(a->hp),
        .max_hp = public_decimal(a->max_hp),
        .host_id = a->host_id,
        .id = a->id,
        .owner = a->owner,
        .kind = def->id,
        .name = def->name,
        .team = a->team,
        .role = (bf_role)def->role,
        .position = public_point(a->position),
        .previous_position = public_point(a->previous),
        .facing = public_coord(a->facing),
        .previous_facing = public_coord(a->previous_facing),
        .body = public_shape(&body, (vec3){0}),
        .alive = is_alive(a),
        .grounded = has_flag(a->flags, ACTOR_GROUNDED),
        .solid = bfi_is_solid(f, a),
        .phase = def->has_phases ? a->phase + 1 : 0,
        .phase_count = def->has_phases ? def->phase_count : 0,
        .phase_name = def->phases[a->phase].name,
        .level = a->level,
        .state = a->state,
        .host = a->host,
        .verdict_delay = a->verdict_delay,
    };
    info.vulnerable = is_exposed(f, a);
    for (int32_t i = 0; f->encounter->shares_health && !info.vulnerable && i < f->world->actor_count; i++) {
        actor *part = actor_at(f, f->order[i]);
        info.vulnerable = is_alive(a) && bfi_health_holder(f, part) == a && is_exposed(f, part);
    }
    info.vulnerable = info.vulnerable && a->mercy_until <= f->world->tick && bfi_is_vulnerable(f, a, 0) &&
                      bfi_status_factor(f, a, MODIFY_DAMAGE_TAKEN) > 0;
    describe_doings(f, a, &info);
    return info;
}

bf_error bf_actor_get(const bf_fight *fight, bf_actor who, bf_actor_info *info) {
    actor *a = NULL;
    bf_error error = check(fight, who, info, 1, &a);
    if (error == BF_OK)
        *info = describe_actor(writable(fight), a);
    return error;
}

bf_error bf_actor_animation(const bf_fight *fight, bf_actor who, bf_animation *animation) {
    actor *a = NULL;
    bf_error error = check(fight, who, animation, 1, &a);
    if (error != BF_OK)
        return error;
    *animation = (bf_animation){
        .velocity = public_point(vec_scale(vec_sub(a->position, a->previous), fight->encounter->tick_rate, 1)),
        .clock_rate = public_coord(a->hitstop > 0 ? 0 : bfi_haste(writable(fight), a)),
        .hitstop = a->hitstop};
    FOR_EACH_TASK (fight, a, tk) {
        if (!has_flag(tk->flags, TASK_MAIN) || !ability_of(fight, tk))
            continue;
        animation->move = ability_of(fight, tk)->id;
        animation->move_ticks = (uint16_t)(now_for(fight, a, tk) / ONE - tk->began);
    }
    return BF_OK;
}

int32_t bf_fight_actors(const bf_fight *fight, bf_actor_info *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    int32_t count = 0;
    FOR_EACH_ACTOR (fight, a) {
        if (is_present(a))
            APPEND(items, capacity, count, describe_actor(writable(fight), a));
    }
    return count;
}

bf_area bfi_hitbox_area(bf_fight *f, actor *a, const hitbox *box) {
    const task *tk = task_at(f, box->task);
    const hitbox_def *def = f->encounter->hitboxes[box->def];
    fixed now = now_for(f, a, tk), rate = rate_for(a, tk);
    bf_area area = {.role = def->sensor ? BF_AREA_SENSOR : BF_AREA_HIT,
                    .id = box->id,
                    .actor = a->id,
                    .name = def->hit.id,
                    .lasting = def->lasting,
                    .only = def->hit.hits == HITS_TARGET ? tk->focus.target : 0};
    vec3 travel;
    if (has_flag(box->flags, HITBOX_OPEN)) {
        shape s = bfi_area_now(box, now - rate, rate, &travel);
        area.shape = public_shape(&s, has_flag(box->flags, HITBOX_POSED) ? vec_sub((vec3){0}, travel) : (vec3){0});
        area.progress = box->until < NEVER ? share_of(now - box->from, box->until - box->from) : 0;
        return area;
    }
    shape s = bfi_whole_area(box, &travel);
    fixed wait = max64(has_flag(tk->flags, TASK_ATTACKING) ? tk->startup * ONE : 0, box->from - now);
    area.role = BF_AREA_COMING;
    area.shape = public_shape(&s, travel);
    area.impact_tick = bfi_tick_of(f, a, tk, box->from);
    area.progress = share_of(wait - (box->from - now), wait);
    return area;
}

bool bfi_is_shown(bf_fight *f, actor *a, const hitbox *box) {
    return has_flag(box->flags, HITBOX_OPEN) ? bfi_is_switched_on(f, a, box)
                                             : !f->encounter->hitboxes[box->def]->sensor;
}

int32_t bf_fight_areas(const bf_fight *fight, bf_area *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    bf_fight *f = writable(fight);
    int32_t count = 0;
    for (int32_t i = 0; i < f->encounter->solid_count; i++)
        APPEND(items, capacity, count,
               (bf_area){.role = BF_AREA_SOLID, .shape = public_shape(&f->encounter->solids[i], (vec3){0})});
    FOR_EACH_ACTOR (f, a) {
        const actor_def *def = def_of(f, a);
        context ctx = bfi_actor_context(f, a, NULL);
        for (const hurtbox_def *box = def->hurtboxes; is_alive(a) && box < def->hurtboxes + def->hurtbox_count; box++) {
            shape s = bfi_hurt_shape(f, a, box);
            if (holds(&ctx, box->condition))
                APPEND(items, capacity, count,
                       (bf_area){.role = box->guard ? BF_AREA_GUARD : BF_AREA_HURT,
                                 .shape = public_shape(&s, (vec3){0}),
                                 .actor = a->id,
                                 .name = box->name});
        }
        FOR_EACH_HITBOX (f, a, box) {
            if (bfi_is_shown(f, a, box))
                APPEND(items, capacity, count, bfi_hitbox_area(f, a, box));
        }
    }
    return count;
}

int32_t bf_fight_telegraphs(const bf_fight *fight, bf_telegraph *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    int32_t count = 0;
    FOR_EACH_ACTOR (fight, a) {
        FOR_EACH_ATTACHMENT (fight, a, s) {
            bf_name attack =
                s->kind == ATTACHMENT_WARNING ? routine_of(fight, task_at(fight, s->task))->ability->id : 0;
            if (s->open && s->kind <= ATTACHMENT_WARNING)
                APPEND(items, capacity, count,
                       (bf_telegraph){.id = s->id,
                                      .actor = a->id,
                                      .signal = s->name,
                                      .attack = attack,
                                      .impact_tick = s->impact_tick});
        }
    }
    return count;
}

int32_t bf_fight_projectile_shapes(const bf_fight *fight, bf_shape *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    for (int32_t shot = 0; shot < min32(capacity, fight->world->projectile_count); shot++) {
        shape s = bfi_shot_shape(fight, shot);
        items[shot] = public_shape(&s, shot_velocity(fight, shot));
    }
    return fight->world->projectile_count;
}

int32_t bf_fight_projectiles(const bf_fight *fight, bf_projectile *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    for (int32_t shot = 0; shot < min32(capacity, fight->world->projectile_count); shot++) {
        int32_t kind = column_of(fight, COLUMN_KIND)[shot];
        const shape *s = &fight->projectile_shapes[kind];
        const actor *owner = shot_owner(fight, shot);
        items[shot] = (bf_projectile){
            .id = (uint32_t)column_of(fight, COLUMN_ID)[shot],
            .kind = fight->encounter->projectiles[kind].hit.id,
            .owner = owner->id,
            .team = owner->team,
            .position = public_point(shot_vector(fight, COLUMN_X, shot)),
            .previous_position = public_point(shot_from(fight, shot)),
            .radius = public_coord((fixed)s->radius + max32(s->half.x, s->half.z)),
        };
    }
    return fight->world->projectile_count;
}

int32_t bf_actor_statuses(const bf_fight *fight, bf_actor who, bf_status *items, int32_t capacity) {
    actor *a = NULL;
    int32_t count = check(fight, who, items, capacity, &a);
    if (count < 0)
        return count;
    FOR_EACH_TASK (fight, a, tk) {
        const fixed *values = locals_of(tk);
        if (bfi_status_of(fight, tk))
            APPEND(items, capacity, count,
                   (bf_status){.amount = public_decimal(amount_now(fight, tk)),
                               .id = ability_of(fight, tk)->id,
                               .name = ability_of(fight, tk)->name,
                               .source = tk->focus.other,
                               .stacks = decimal_to_int(values[STATUS_STACKS]),
                               .ticks_left = tk->time >= NEVER || bfi_is_held(fight, a, tk)
                                                 ? -1
                                                 : fixed_to_int(tk->time - fight->world->tick * ONE),
                               .actor = who});
    }
    return count;
}

int32_t bf_actor_meters(const bf_fight *fight, bf_actor who, bf_meter *items, int32_t capacity) {
    actor *a = NULL;
    bf_error error = check(fight, who, items, capacity, &a);
    if (error != BF_OK)
        return error;
    const actor_def *def = def_of(fight, a);
    context ctx = bfi_actor_context(writable(fight), a, NULL);
    for (int32_t i = 0; i < min32(capacity, def->meter_count); i++) {
        const meter_def *m = &def->meters[i];
        items[i] = (bf_meter){.value = public_decimal(fields_of(a)[m->slot]),
                              .min = public_decimal(number_or(&ctx, m->min, 0)),
                              .max = public_decimal(number_or(&ctx, m->max, 0)),
                              .id = m->id,
                              .actor = who};
    }
    return def->meter_count;
}

int32_t bf_actor_actions(const bf_fight *fight, bf_actor who, bf_action *items, int32_t capacity) {
    actor *a = NULL;
    bf_error error = check(fight, who, items, capacity, &a);
    if (error != BF_OK)
        return error;
    const actor_def *def = def_of(fight, a);
    for (int32_t i = 0; i < min32(capacity, def->action_count); i++) {
        const button *b = &buttons_of(fight, a)[i];
        const ability *used = def->actions[i].call ? def->actions[i].call->ability : NULL;
        fixed ready_at = max64(b->ready_at, used && used->cooldown ? fields_of(a)[used->cooldown_slot] : 0);
        items[i] = (bf_action){.id = def->actions[i].id,
                               .held = b->held_since != LONG_AGO,
                               .wants_release = def->actions[i].wants_release,
                               .cooldown_left = (int32_t)max64(ready_at - fight->world->tick, 0),
                               .actor = who,
                               .defends = def->actions[i].defends};
    }
    return def->action_count;
}

// The values that an ability has for this actor: those of the live status, or what a call would start with.
static context ability_context(bf_fight *f, actor *a, const ability *asked, focus *about, fixed locals[MOST_LOCALS]) {
    const task *live = asked->kind == ABILITY_STATUS ? bfi_find_status(f, a, asked) : NULL;
    if (live)
        return task_context(f, a, live);
    context ctx = bfi_actor_context(f, a, about);
    bfi_bind_arguments(&ctx, asked, NULL, about, locals);
    ctx.locals = locals;
    return ctx;
}

bf_error bf_actor_value(const bf_fight *fight, bf_actor who, bf_name scope, bf_name name, double *value) {
    actor *a = NULL;
    bf_error error = check(fight, who, value, 1, &a);
    if (error != BF_OK)
        return error;
    const ability *asked = bfi_find_ability(fight->encounter, scope, true);
    const variable *v = scope == 0 ? bfi_find_variable(fight->encounter, name) : NULL;
    const expr *e = v && v->place->op != EXPR_PAIR ? v->place : NULL;
    for (int32_t i = 0; asked && i < asked->param_count; i++)
        e = asked->params[i].name == name ? asked->params[i].value : e;
    if (!e || (e->type != TYPE_NUMBER && e->type != TYPE_CONDITION))
        return BF_ERROR_NAME;
    focus about = {0};
    fixed locals[MOST_LOCALS] = {0};
    context ctx = asked ? ability_context(writable(fight), a, asked, &about, locals)
                        : bfi_actor_context(writable(fight), a, NULL);
    *value = public_decimal(number_or(&ctx, e, 0));
    return BF_OK;
}

bf_error bf_actor_pair_value(const bf_fight *fight, bf_actor who, bf_actor other, bf_name name, double *value) {
    actor *a = NULL;
    bf_error error = check(fight, who, value, 1, &a);
    if (error != BF_OK || !find_actor(fight, other))
        return error != BF_OK ? error : BF_ERROR_ACTOR;
    const variable *v = bfi_find_variable(fight->encounter, name);
    const fixed *cell =
        v && v->place->op == EXPR_PAIR ? bfi_pair_slot(fight, a, find_actor(fight, other), v->place->index) : NULL;
    if (cell)
        *value = public_decimal(*cell);
    return cell ? BF_OK : BF_ERROR_NAME;
}

int32_t bf_actor_describe(const bf_fight *fight, bf_actor who, bf_name what, char *text, int32_t capacity) {
    actor *a = NULL;
    bf_error error = check(fight, who, text, capacity, &a);
    const ability *asked = error == BF_OK ? bfi_find_ability(fight->encounter, what, true) : NULL;
    if (!asked)
        return error != BF_OK ? error : BF_ERROR_NAME;
    focus about = {0};
    fixed locals[MOST_LOCALS] = {0};
    context ctx = ability_context(writable(fight), a, asked, &about, locals);
    writer w = bfi_writer(text, (size_t)capacity);
    for (int32_t i = 0; i < asked->part_count; i++) {
        char number[NUMBER_TEXT_SIZE] = "";
        if (asked->description[i].value)
            bfi_format_decimal(number_or(&ctx, asked->description[i].value, 0), 2, number);
        bfi_write(&w, "%s%s", asked->description[i].text, number);
    }
    return (int32_t)w.length;
}
