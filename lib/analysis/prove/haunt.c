#include "analysis/prove/haunt.h"

#include "base/random.h"

enum { MOST_DANGERS = 4096, MOST_BUTTONS = 4, DANGERS_IN_A_STEP = 8 };

// Its length depends on where the player is, and a ghost never arrives.
static bool goes_until_there(const routine *r, bool is_players) {
    for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
        bool is_open = !s->length && (s->op == STEP_WALK || s->op == STEP_STEER || (s->op == STEP_GO && s->speed));
        if ((is_open && (is_players || s->point->op != EXPR_CONSTANT)) ||
            (is_players && routine_under(s) && goes_until_there(routine_under(s), true)))
            return true;
    }
    return false;
}

// Whether the player's height can depend on its place in a way that the ghost does not follow. From above, a wall of
// any outline only holds the player back.
static bool has_uneven_ground(const rig *r) {
    const terrain *t = &r->encounter->terrain;
    bool leaps = r->encounter->player->gravity && !r->flat;
    bool is_uneven = (t->is_side_view || t->tiles) && (t->has_slants || (t->has_pieces && leaps));
    for (int32_t i = 0; !t->is_side_view && i < t->shape_count; i++) {
        const piece *p = &t->shapes[i];
        is_uneven |= p->form->is_floor || (leaps && (fixed)p->low.y + p->form->size.y < r->encounter->arena_size.y);
    }
    return is_uneven || (t->has_no_floor && !(r->flat && t->has_pieces));
}

// Whom it hits depends on whom the press names.
static bool hits_its_target(const routine *r) {
    for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
        if ((s->op == STEP_CALL && s->ability->attack.hit.hits == HITS_TARGET) ||
            (routine_under(s) && hits_its_target(routine_under(s))))
            return true;
    }
    return false;
}

// These are the ways in which a place can matter without a hit or a question.
bool bfi_can_haunt(const rig *r) {
    const bf_encounter *e = r->encounter;
    const uint32_t by_place = 1U << WHEN_STOOD_ON | 1U << WHEN_BUMPED | 1U << WHEN_CRUSHED | 1U << WHEN_FALL;
    bool can = r->stride > 0 && !(e->listens & by_place) && !e->parries && !e->clashes && !e->grazes &&
               !e->sizes.hits_any_side && !e->player->verdict_delay && !has_uneven_ground(r);
    ARRAY_EACH (const reaction, answer, e->player->reactions)
        can = can && answer->when != WHEN_WALL;
    for (int32_t i = 0; i < r->action_count; i++)
        can = can && !goes_until_there(e->player->actions[i].routine, true) &&
              !hits_its_target(e->player->actions[i].routine);
    // The player might lead someone else onto one.
    for (int32_t i = 0; i < e->hitbox_count; i++)
        can = can && !e->hitboxes[i]->sensor;
    return can;
}

bool bfi_can_be_anywhere(const rig *r) {
    const bf_encounter *e = r->encounter;
    bool can = bfi_can_haunt(r) && r->action_count <= MOST_BUTTONS && !has_flag(e->listens, 1U << WHEN_WALL) &&
               !(e->terrain.has_pieces && r->flat);
    for (int32_t i = 0; i < e->routine_count; i++)
        can = can && !goes_until_there(e->routines[i], false);
    return can;
}

void bfi_haunt_begin(haunt *h, bool only_evades) {
    rig *r = h->planes.rig = h->graph->rig;
    h->listed.count = 0;
    int32_t room = RESERVE(&r->budget, h->listed, MOST_DANGERS) ? MOST_DANGERS : 0;
    h->ghost = (ghost){.who = r->player, .dangers = h->listed.items, .room = room};
    h->only_evades = only_evades;
    h->buttons = only_evades ? bfi_protective_actions(r->encounter->player, !r->limit.is_hitless) : UINT32_MAX;
    h->has_asked_place = h->depends_on_place = false;
    h->dangers.count = h->hazards.count = h->verdicts.count = 0;
    bfi_clear_table(&h->by_hash);
    bfi_clear_table(&h->covered);
    h->graph->haunt = h;
}

void bfi_haunt_free(haunt *h) {
    memory_budget *p = &h->graph->rig->budget;
    RELEASE(p, h->listed);
    RELEASE(p, h->dangers);
    RELEASE(p, h->hazards);
    RELEASE(p, h->by_hash);
    RELEASE(p, h->covered);
    RELEASE(p, h->harmful);
    RELEASE(p, h->verdicts);
    h->planes.rig = h->graph->rig;
    bfi_planes_free(&h->planes);
    bfi_attach_ghost(h->graph->rig->fight, NULL);
    h->graph->haunt = NULL;
}

static uint64_t add_shape(uint64_t hash, const shape *s) {
    bool is_ring = s->kind == BF_SHAPE_SECTOR && abs64((fixed)s->arc_to - s->arc_from) >= DEGREES(360);
    bool is_round = s->kind != BF_SHAPE_BOX && s->kind != BF_SHAPE_SECTOR && (s->half.x | s->half.z) == 0;
    const coord parts[] = {s->kind,     s->center.x, s->center.y, s->center.z,     is_round || is_ring ? 0 : s->facing,
                           s->half.x,   s->half.y,   s->half.z,   s->inner_radius, s->radius,
                           s->arc_from, s->arc_to};
    for (int32_t i = 0; i < COUNT_OF(parts); i += 2)
        hash = quick_mix(hash, (uint64_t)(uint32_t)parts[i] << 32 | (uint32_t)parts[i + 1]);
    return scramble(hash);
}

uint64_t bfi_hash_dangers(const haunt *h) {
    uint64_t hash = 0;
    for (const danger *d = h->listed.items; d < h->listed.items + h->listed.count; d++)
        hash = add_shape(hash + (uint64_t)d->hit->index, &d->area);
    return hash;
}

// From above the player can turn any way, so only the circle inside its hurtbox is sure to be there.
static danger for_any_facing(const rig *r, danger d) {
    shape *s = &d.hurtbox;
    d.is_sure = d.is_sure && s->kind != BF_SHAPE_SECTOR && s->center.x == 0 && s->center.z == 0;
    if (r->encounter->view == BF_VIEW_TOP && (s->half.x | s->half.z) != 0)
        *s = (shape){s->kind == BF_SHAPE_BOX ? BF_SHAPE_CYLINDER : s->kind, .center = s->center, .half.y = s->half.y,
                     .radius = s->radius + (s->kind == BF_SHAPE_BOX ? min32(s->half.x, s->half.z) : 0)};
    s->facing = r->encounter->view == BF_VIEW_TOP ? 0 : s->facing % DEGREES(180);
    s->center.y -= r->encounter->view == BF_VIEW_SIDE && !r->flat ? rig_player(r).position.y : 0;
    return d;
}

// A solid is a danger with no hit. The body is taken a little smaller, since it may touch one.
static void add_solid(haunt *h, shape solid) {
    rig *r = h->graph->rig;
    coord radius = to_coord((fixed)r->narrowest * 15 / 16);
    shape body = {BF_SHAPE_CYLINDER, .center.y = rig_player(r).position.y + radius / 8 + 2, .radius = radius};
    PUSH(&r->budget, h->dangers, (danger){solid, body, .is_new = true, .is_sure = true});
}

// Returns true if the ghost is high enough to stand on one.
static bool add_solids(haunt *h, bool lists_them) {
    rig *r = h->graph->rig;
    bool is_above = false;
    lists_them = lists_them && r->encounter->view == BF_VIEW_TOP;
    for (int32_t i = 0; lists_them && !r->encounter->terrain.tags && i < r->encounter->solid_count; i++)
        add_solid(h, r->encounter->solids[i]);
    coord wall = to_coord((fixed)r->encounter->terrain.radius * 2049 / 2048);
    if (lists_them && wall > 0)
        add_solid(h, (shape){BF_SHAPE_SECTOR, .half.y = COORD_MAX / 2, .inner_radius = wall, .radius = 2 * wall,
                             .arc_from = -DEGREES(180), .arc_to = DEGREES(180)});
    EACH_ACTOR (r->fight, a) {
        if (a.id == r->player || !a.alive || !a.def->solid || !bfi_view_number(r->fight, a.id, a.def->solid))
            continue;
        shape body = bfi_view_shape(r->fight, a.id, &a.def->body);
        is_above |= r->last.seen.player_at.y >= (fixed)body.center.y + shape_half_height(&body);
        if (lists_them && vec_equal(a.position, a.previous))
            add_solid(h, body);
    }
    return is_above;
}

static int32_t keep_hazard(haunt *h, hazard made, bool *is_above_a_solid) {
    rig *r = h->graph->rig;
    uint64_t hash = hash_add(scramble((uint64_t)made.pace), (uint64_t)made.is_steady << 1 | made.could_strike);
    made.first = h->dangers.count;
    ARRAY_EACH (const danger, d, h->listed) {
        PUSH(&r->budget, h->dangers, for_any_facing(r, *d));
        h->depends_on_place |= d->is_shot;
    }
    r->crowd_work += h->listed.count / DANGERS_IN_A_STEP;
    if (r->encounter->has_solid_actors || r->encounter->terrain.has_pieces)
        *is_above_a_solid = add_solids(h, h->ghost.danger_count > 0);
    made.count = h->dangers.count - made.first;
    for (int32_t i = made.first; i < h->dangers.count; i++) {
        const danger *d = &h->dangers.items[i];
        hash = hash_add(add_shape(d->hit ? hash : add_shape(hash, &d->area), &d->hurtbox),
                        (uint64_t)d->is_new << 1 | d->is_sure);
    }
    int32_t index = bfi_intern_hash(&r->budget, &h->by_hash, hash_add(hash, bfi_hash_dangers(h)), h->hazards.count);
    if (index == h->hazards.count)
        PUSH(&r->budget, h->hazards, made);
    else
        h->dangers.count = made.first;
    return index;
}

static bool has_stopped_a_foe(const rig *r) {
    const step_view *seen = &r->last.seen;
    for (const bf_event *e = seen->events; e < seen->events + seen->event_count; e++) {
        bool is_cut = e->type == BF_EVENT_ATTACK_END && e->reason != BF_REASON_FINISHED;
        bool is_staggered = e->type == BF_EVENT_STATE && e->name == r->encounter->known.staggered;
        if (e->type == BF_EVENT_DAMAGE ? e->target != r->player : e->actor != r->player && (is_cut || is_staggered))
            return true;
    }
    return false;
}

// The furthest that a solid actor has moved on the last step, and so could have pushed the player.
static fixed longest_shove(const rig *r) {
    fixed longest = 0;
    EACH_ACTOR (r->fight, a) {
        if (a.id == r->player || !a.def->solid || vec_equal(a.position, a.previous))
            continue;
        shape own = bfi_view_shape(r->fight, r->player, &r->encounter->player->body);
        if (min32(a.position.y, a.previous.y) <= (fixed)own.center.y + shape_half_height(&own))
            longest = max64(longest, vec_length(vec_flat(vec_sub(a.position, a.previous))));
    }
    return longest;
}

int32_t bfi_haunt_step(haunt *h, control input, int32_t *hazard_index) {
    rig *r = h->graph->rig;
    const actor_def *def = r->encounter->player;
    vec3 place = h->places[input.z], before;
    if (has_failed(&r->budget))
        return TO_HARM;
    place.y = r->flat || r->encounter->view == BF_VIEW_TOP ? rig_player(r).position.y : place.y;
    h->ghost.touched = input.x > 0 ? r->encounter->hits[input.x - 1] : NULL;
    h->ghost.struck =
        input.aim == 0 || input.aim == EVERYONE ? input.aim : bfi_view_nth_actor(r->fight, (int32_t)input.aim - 1).id;
    bfi_attach_ghost(r->fight, &h->ghost);
    bool has_room = !h->has_stretches || bfi_has_room_at(r->fight, r->player, place, false);
    bfi_slide_actor(r->fight, r->player, before = place);
    coord pace = bfi_view_pace(r->fight, r->player);
    bfi_give_input(r->fight, r->player, (control){.press = input.press, .release = input.release});
    bool is_unharmed = bfi_rig_step(r, r->fight);
    bfi_view_ghost(r->fight);
    h->listed.count = min32(h->ghost.danger_count, h->ghost.room);
    r->crowd_work += 1 + h->listed.count / DANGERS_IN_A_STEP;

    // One that slides on goes as fast as ever, whatever it is doing. One that has been moved all the same has blinked.
    place = r->last.seen.player_at;
    bool slides = def->acceleration || def->drag || r->has_ice, is_above_a_solid = false;
    fixed walk = max32(max32(pace, bfi_view_pace(r->fight, r->player)), slides ? r->stride : 0);
    fixed moved = h->ghost.moved + (r->encounter->has_solid_actors ? longest_shove(r) : 0);
    bool has_blinked = vec_length(vec_flat(vec_sub(place, before))) > 2 * (fixed)r->stride;
    hazard made = {.pace = to_coord(has_blinked ? COORD_MAX : walk + moved + 1),
                   .is_steady = moved == 0 && !has_blinked && place.y == before.y,
                   .could_strike = h->ghost.could_strike};
    if (hazard_index)
        *hazard_index = keep_hazard(h, made, &is_above_a_solid);
    bfi_slide_actor(r->fight, r->player, h->places[0]);
    // On the first tick the player is where it starts, so a question has only one answer.
    h->has_asked_place |= h->ghost.is_asked_place && bf_fight_tick(r->fight) > 1;
    if (h->ghost.toucher && h->ghost.touching_shot != NONE && h->only_evades)
        bfi_clear_the_air(r->fight, r->player);
    if (has_room && !h->only_evades && h->ghost.is_asked_place)
        return TO_VICTORY;
    if (!is_unharmed || !has_room)
        return TO_HARM;
    return is_above_a_solid || r->last.seen.result == BF_VICTORY || (h->only_evades && has_stopped_a_foe(r))
               ? TO_VICTORY
               : 0;
}

// A step that rolls has a hazard for each result; the first serves to list choices by.
static hazard hazard_of(haunt *h, int32_t state, control input, bool *rolls) {
    int32_t first = bfi_follow(h->graph, state, input);
    const edge *e = &h->graph->edges.items[first];
    *rolls = false;
    for (int32_t i = 1; i < e->result_count; i++)
        *rolls |= e[i].hazard != e->hazard;
    return hazard_at(h, e->hazard);
}

// Adds the hits that the hazard has to a list, once each.
static int32_t list_hits(const haunt *h, hazard seen, int32_t hits[MOST_KINDS], int32_t count) {
    for (int32_t i = seen.first; i < seen.first + seen.count; i++) {
        const hit_def *hit = h->dangers.items[i].hit;
        int32_t at = 0;
        while (hit && at < count && hits[at] != hit->index + 1)
            at++;
        if (hit && at == MOST_KINDS)
            abort_work(&h->graph->rig->budget, ABORT_CAP);
        else if (hit && at == count)
            hits[count++] = hit->index + 1;
    }
    return count;
}

static bool is_harmed_by(haunt *h, int32_t state, control input, int32_t hit) {
    input.x = hit;
    int32_t first = bfi_follow(h->graph, state, input);
    const edge *e = &h->graph->edges.items[first];
    bool is_harmed = true;
    for (int32_t i = 0; i < e->result_count; i++)
        is_harmed = is_harmed && e[i].to == TO_HARM;
    return is_harmed;
}

hazard bfi_list_harmful(haunt *h, int32_t state, control input) {
    bool rolls = false, is_any = false;
    hazard seen = hazard_of(h, state, input, &rolls);
    int32_t hits[MOST_KINDS + 1], count = rolls ? 0 : list_hits(h, seen, hits, 0), kept = 0;
    for (int32_t i = 0; i < count; i++) {
        if (is_harmed_by(h, state, input, hits[i]))
            hits[kept++] = hits[i];
    }
    for (int32_t i = seen.first; i < seen.first + seen.count; i++) {
        const danger *d = &h->dangers.items[i];
        bool is_harmful = !d->hit && is_any;
        for (int32_t k = 0; d->hit && d->is_sure && k < kept; k++)
            is_harmful |= hits[k] == d->hit->index + 1;
        is_any |= is_harmful;
        if (is_harmful)
            PUSH(&h->graph->rig->budget, h->harmful, i);
    }
    return seen;
}

// One that would cover the floor from any place in the room, and with any facing.
static bool has_a_boundless_danger(const haunt *h) {
    const bf_encounter *e = h->graph->rig->encounter;
    fixed across = length_of(e->arena_size.x, e->view == BF_VIEW_SIDE ? e->arena_size.y : e->arena_size.z) * 9 / 8;
    ARRAY_EACH (const int32_t, index, h->harmful) {
        const shape *s = &h->dangers.items[*index].area;
        if (s->kind != BF_SHAPE_SECTOR && (fixed)s->radius + min32(s->half.x, s->half.z) >= across)
            return true;
    }
    return false;
}

static bool covers_the_floor(haunt *h) {
    static const int32_t grids[] = {16, 128, 1024};
    memory_budget *p = &h->graph->rig->budget;
    uint64_t hash = hash_bytes(h->harmful.items, (size_t)h->harmful.count * sizeof *h->harmful.items);
    int32_t known = bfi_intern_hash(p, &h->covered, scramble(hash), h->verdicts.count);
    if (known < h->verdicts.count)
        return h->verdicts.items[known];
    bool is_covered = false;
    for (int32_t i = 0; i < COUNT_OF(grids) && !is_covered; i++) {
        bfi_lay_planes(&h->planes, grids[i] * (h->graph->rig->flat ? 8 : 1));
        place_set left = bfi_without(&h->planes, (place_set){EVERYWHERE, 0}, h->dangers.items, &h->harmful, 0);
        is_covered = left.plane == NOWHERE;
        if (!is_covered && bfi_has_open_ground(&h->planes, left, h->dangers.items, &h->harmful))
            break;
    }
    h->depends_on_place |= is_covered && !has_a_boundless_danger(h);
    PUSH(p, h->verdicts, is_covered);
    return is_covered;
}

bool bfi_is_cornered(haunt *h, belief_stack *b, belief now, control input) {
    for (int32_t i = now.first; i < now.end; i++) {
        h->harmful.count = 0;
        bfi_list_harmful(h, b->members.items[i].state, input);
        if (h->harmful.count > 0 && covers_the_floor(h))
            return true;
    }
    return false;
}

// The buttons that change anything, each pressed or let go by itself.
static uint32_t useful_buttons(haunt *h, belief_stack *b, belief now, int32_t place) {
    uint32_t useful = 0;
    for (int32_t i = 0; i < h->graph->rig->action_count; i++) {
        control press = bfi_with_buttons(h->graph->rig, (control){.z = place}, 1U << i, node_of(b, now.first)->held);
        // A press that starts nothing matters only if something asks whether the button is down.
        bool is_read = !press.press || h->graph->rig->encounter->player->actions[i].is_asked;
        useful |= has_flag(h->buttons, 1U << i) && (is_read ? bfi_does_anything : bfi_starts_an_action)(b, now, press)
                      ? 1U << i
                      : 0;
    }
    return useful;
}

// A choice's number holds the set of buttons, then the hit that touches, then whom it strikes.
bool bfi_next_haunting(haunt *h, belief_stack *b, belief now, int32_t place, haunting *turn, control *input) {
    if (turn->count == 0 && turn->number == 0)
        turn->useful = turn->buttons = useful_buttons(h, b, now, place);
    else if (turn->number == turn->count && turn->buttons == 0)
        return false;
    else if (turn->number == turn->count)
        *turn = (haunting){turn->useful, (turn->buttons - 1) & turn->useful, 0, 0};
    *input = bfi_with_buttons(h->graph->rig, (control){.z = place}, turn->buttons, node_of(b, now.first)->held);
    int32_t hits[MOST_KINDS + 1], count = 0, foes = 0;
    for (int32_t i = now.first; i < now.end; i++) {
        hazard seen = hazard_of(h, b->members.items[i].state, *input, &(bool){false});
        count = list_hits(h, seen, hits, count);
        foes = seen.could_strike && !h->only_evades ? max32(foes, node_of(b, i)->actor_count) : foes;
    }
    hits[count++] = 0;
    turn->count = count * (foes + 1);
    input->x = hits[turn->number % count];
    input->aim = (bf_actor)(foes - turn->number++ / count);
    return true;
}
