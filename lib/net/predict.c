// Predicts where the local player will be when the server gets its input. Prediction knows speed, walls and solids but
// none of the rules, so its error is smoothed away.
#include "net/client.h"

enum { EASING = 6 }; // one part in this many of the error goes on each tick

typedef struct walker {
    const bf_observation *view;
    const bf_encounter *encounter;
    const bf_actor_info *self;
    const actor_def *def;
    coord pace, radius;
} walker;

static vec3 point_of(bf_vec3 point) {
    vec3 v = {0};
    return quantise_point(point, &v) ? v : (vec3){0};
}

static coord coord_of(float value) {
    coord result = 0;
    return quantise_coord(value, &result) ? result : 0;
}

static vec3 step_for(const walker *w, input_step s) {
    vec3 way = s.stick;
    if (w->def->reports_position)
        return s.shift;
    if (w->encounter->view == BF_VIEW_SIDE)
        way = (vec3){way.x, w->def->flies ? way.z : 0, 0};
    return vec_scale(way, w->pace, max64(vec_length(way), ONE));
}

// The probe is a little thinner than the body, which may rest against the solid.
static bool touches(const walker *w, const bf_shape *solid, vec3 feet) {
    bf_vec3 middle = public_point(feet);
    float radius = public_coord(w->radius - w->radius / 16), height = w->self->body.center.y - w->self->position.y;
    middle.y += height;
    return bf_shape_touches(solid, middle, height > 0 && height < radius ? height * 0.9F : radius) == 1;
}

static bool runs_into(const walker *w, const bf_shape *solid, vec3 from, vec3 to) {
    return touches(w, solid, to) && !touches(w, solid, from);
}

static bool is_blocked(const walker *w, vec3 from, vec3 to) {
    coord middle = coord_of(w->self->body.center.y - w->self->position.y), thin = w->radius - w->radius / 16;
    probe body = {vec_add(from, (vec3){0, middle, 0}),
                  {thin, middle - middle / 16, thin},
                  w->self->body.kind != BF_SHAPE_BOX,
                  .off = w->view->terrain_off};
    touch wall = {0};
    bfi_meet_terrain(&w->encounter->terrain, &body, vec_sub(to, from), &wall);
    if (wall.whole != 0 && !is_walkable(wall.normal))
        return true;
    for (const bf_actor_info *a = w->view->actors; a < w->view->actors + w->view->actor_count; a++) {
        if (a->solid && a != w->self && runs_into(w, &a->body, from, to))
            return true;
    }
    return false;
}

static coord within_walls(coord from, coord to, coord size, coord radius) {
    fixed edge = max64(size / 2 - radius, abs64(from));
    return (coord)clamp64(to, -edge, edge);
}

static vec3 walk(const walker *w, vec3 from, input_step s) {
    vec3 to = vec_add(from, step_for(w, s)), arena = w->encounter->arena_size;
    if (vec_equal(from, to) || w->def->ghost || w->def->reports_position)
        return to;
    to.x = within_walls(from.x, to.x, arena.x, w->radius);
    to.z = within_walls(from.z, to.z, arena.z, w->radius);
    const vec3 tries[] = {to, {to.x, to.y, from.z}, {from.x, to.y, to.z}};
    for (int32_t i = 0; i < COUNT_OF(tries); i++) {
        if (!is_blocked(w, from, tries[i]))
            return tries[i];
    }
    return from;
}

static void shift(bf_vec3 *point, vec3 by) {
    *point = public_point(vec_add(point_of(*point), by));
}

static void place(const bf_observation *view, bf_actor_info *self, vec3 offset) {
    shift(&self->position, offset);
    shift(&self->body.center, offset);
    for (int32_t i = 0; i < view->area_count; i++) {
        bf_area *a = (bf_area *)&view->areas[i];
        if (a->actor == self->id && (a->lasting || a->role == BF_AREA_HURT || a->role == BF_AREA_GUARD))
            shift(&a->shape.center, offset);
    }
}

static void turn(const walker *w, prediction *p, bf_actor_info *self, int32_t lead) {
    coord facing = coord_of(self->facing);
    bool turns_at_once = !w->def->faces && !w->def->turn_rate;
    for (int32_t age = lead - 1; turns_at_once && age >= 0; age--)
        facing = heading_between((vec3){0}, step_for(w, p->inputs[(p->steps - (uint32_t)age) % LONGEST_LEAD]), facing);
    self->previous_facing = public_coord(p->facing);
    p->facing = w->def->reports_position && p->has_pose ? p->pose_facing : facing;
    self->facing = public_coord(p->facing);
}

// Motion that the stick cannot explain, such as a roll or a fall, is shown without smoothing.
static vec3 next_shown(const walker *w, const prediction *p, vec3 server_position, vec3 goal, input_step newest) {
    vec3 forced = vec_sub(server_position, p->server_position);
    if (w->pace > 0 || w->def->reports_position)
        forced = (vec3){0, w->def->flies || w->def->reports_position ? 0 : forced.y, 0};
    vec3 carried_on = vec_add(walk(w, p->shown, newest), forced), error = vec_sub(goal, carried_on);
    return vec_length(error) <= w->radius / 256 ? goal : vec_add(carried_on, vec_scale(error, 1, EASING));
}

void bfi_predict(bf_client *c, int32_t ticks) {
    prediction *p = &c->prediction;
    input_step newest = {stick_of(c->stick), p->has_pose ? vec_sub(p->pose, p->last_pose) : (vec3){0}};
    p->last_pose = p->pose;
    p->inputs[++p->steps % LONGEST_LEAD] = newest;

    bf_actor_info *self = c->own.actor != 0 ? (bf_actor_info *)bf_observation_actor(c->view, c->own.actor) : NULL;
    const actor_def *def = self ? bfi_find_kind(c->encounter, self->kind) : NULL;
    if (!def) {
        p->who = 0;
        return;
    }
    walker w = {c->view, c->encounter, self, def, coord_of(c->own.pace), max32(coord_of(self->body.size.x) / 2, 0)};
    vec3 server_position = point_of(self->position), before = point_of(self->previous_position), goal = server_position;
    int32_t lead = min32(min32(c->info.lag, LONGEST_LEAD) + c->stalled, LONGEST_LEAD);
    for (int32_t age = lead - 1; age >= 0; age--)
        goal = walk(&w, goal, p->inputs[(p->steps - (uint32_t)age) % LONGEST_LEAD]);
    bool jumped =
        p->who != self->id || (ticks == 1 && vec_length(vec_sub(before, p->server_position)) > w.radius + w.pace);
    vec3 shown = jumped ? goal : next_shown(&w, p, server_position, goal, newest);
    p->facing = jumped ? coord_of(self->facing) : p->facing;
    turn(&w, p, self, lead);
    place(c->view, self, vec_sub(shown, server_position));
    self->previous_position = public_point(jumped ? shown : p->shown);
    p->who = self->id;
    p->shown = shown;
    p->server_position = server_position;
}
