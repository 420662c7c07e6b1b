// What the drop-in parts read from a fight, in forms that are cheap for a script.
#include "nodes.h"
#include "outline.h"

#include <math.h>

// With "" as the kind, all of them.
static bf_projectile *shots_of(const fight_node *f, value kind, int32_t *count) {
    LIST(bf_projectile, shots, bf_fight_projectiles, f->fight);
    bool takes_all = !*as_text(kind);
    bf_name wanted = bf_encounter_name(f->encounter, as_text(kind));
    *count = 0;
    for (int32_t i = 0; i < shots_count; i++) {
        if (takes_all || shots[i].kind == wanted)
            shots[(*count)++] = shots[i];
    }
    return shots;
}

value get_projectile_ids(void *self, const value *arguments) {
    int32_t count = 0;
    const bf_projectile *shots = shots_of(self, arguments[0], &count);
    int64_t *ids = temporary((size_t)count * sizeof *ids);
    for (int32_t i = 0; ids && i < count; i++)
        ids[i] = shots[i].id;
    return of_packed(GD_INTEGERS, ids, ids ? (size_t)count : 0);
}

value get_projectile_positions(void *self, const value *arguments) {
    const fight_node *f = self;
    int32_t count = 0;
    const bf_projectile *shots = shots_of(f, arguments[0], &count);
    bf_vec3 *points = temporary((size_t)count * sizeof *points);
    float fraction = as_bool(property(f, MANUAL_STEP)) ? 1 : f->fraction;
    for (int32_t i = 0; points && i < count; i++)
        points[i] = between(shots[i].previous_position, shots[i].position, fraction);
    return points_to_world(f, points, points ? count : 0);
}

value get_projectile_radii(void *self, const value *arguments) {
    const fight_node *f = self;
    int32_t count = 0;
    const bf_projectile *shots = shots_of(f, arguments[0], &count);
    float *radii = temporary((size_t)count * sizeof *radii);
    for (int32_t i = 0; radii && i < count; i++)
        radii[i] = shots[i].radius * f->axes.scale;
    return of_packed(GD_FLOATS, radii, radii ? (size_t)count : 0);
}

// The top of the highest terrain under a point, seen from above.
static float floor_under(const fight_node *f, bf_vec3 point) {
    float height = 0;
    LIST(bf_terrain_piece, pieces, bf_encounter_terrain, f->encounter, (bf_vec3){point.x, 0, point.z}, point);
    for (const bf_terrain_piece *p = pieces; p && p < pieces + pieces_count; p++) {
        float top = fmaxf(fmaxf(p->a.y, p->b.y), fmaxf(p->c.y, p->d.y));
        if (p->kind != BF_TERRAIN_REGION && top <= point.y)
            height = fmaxf(height, top);
    }
    return height;
}

static value raised(const fight_node *f, bf_vec3 *points, int count, float height) {
    for (int i = 0; i < count; i++)
        points[i].y += height;
    return packed_points(&f->axes, points, count);
}

value get_footprints(void *self, const value *arguments) {
    (void)arguments;
    fight_node *f = self;
    bool is_side = f->about.view == BF_VIEW_SIDE;
    value result = empty(GD_ARRAY);
    footprint *flat = temporary(sizeof *flat);
    LIST(bf_area, areas, bf_fight_areas, f->fight);
    for (const bf_area *area = areas; flat && area && area < areas + areas_count; area++) {
        if (area->role > BF_AREA_HIT || area->lasting)
            continue;
        footprint_of(&area->shape, is_side, flat);
        float height = is_side ? 0 : floor_under(f, area->shape.center);
        value entry = empty(GD_DICTIONARY);
        set(entry, "role", role_name(area->role));
        set(entry, "id", of_int(area->id));
        set(entry, "actor", node_of(f, area->actor));
        set(entry, "name", word(f, area->name));
        set(entry, "progress", of_float(area->progress));
        set(entry, "triangles", raised(f, flat->triangles, flat->triangle_points, height));
        set(entry, "lines", raised(f, flat->lines, flat->line_points, height));
        CALL(result, "append", entry);
    }
    return result;
}

value get_telegraphs(void *self, const value *arguments) {
    (void)arguments;
    fight_node *f = self;
    value result = empty(GD_ARRAY);
    LIST(bf_telegraph, showing, bf_fight_telegraphs, f->fight);
    for (int32_t i = 0; i < showing_count; i++) {
        value entry = empty(GD_DICTIONARY);
        set(entry, "id", of_int(showing[i].id));
        set(entry, "actor", node_of(f, showing[i].actor));
        set(entry, "what", word(f, showing[i].signal));
        set(entry, "attack", word(f, showing[i].attack));
        set(entry, "impact_tick", of_int(showing[i].impact_tick));
        CALL(result, "append", entry);
    }
    return result;
}

// Leaves the guards and then the hurtboxes of the team's living foes, so that a shield is met before what it covers.
static int32_t keep_targets(const fight_node *f, bf_name team, const bf_area *areas, int32_t count, bf_area *kept) {
    static const bf_area_role order[] = {BF_AREA_GUARD, BF_AREA_HURT};
    int32_t kept_count = 0;
    for (int pass = 0; pass < COUNT_OF(order); pass++) {
        for (int32_t i = 0; i < count; i++) {
            bf_actor_info info;
            if (areas[i].role == order[pass] && bf_actor_get(f->fight, areas[i].actor, &info) == BF_OK && info.alive &&
                info.team != team)
                kept[kept_count++] = areas[i];
        }
    }
    return kept_count;
}

value find_hurtboxes(void *self, const value *arguments) {
    fight_node *f = self;
    value result = empty(GD_ARRAY);
    const actor_node *attacker = instance_of(arguments[0], &actor_behaviour);
    bf_actor_info info;
    LIST(bf_area, areas, bf_fight_areas, f->fight);
    bf_area *targets = temporary((size_t)areas_count * sizeof *targets);
    if (!targets || !attacker || attacker->fight != f->base.id ||
        bf_actor_get(f->fight, attacker->actor, &info) != BF_OK)
        return result;
    int32_t count = keep_targets(f, info.team, areas, areas_count, targets);
    float radius = (float)as_float(arguments[2]) / f->axes.scale;
    for (int64_t k = 0, points = size_of(arguments[1]); k < points; k++) {
        bf_vec3 point = point_to_fight(f, item_at(arguments[1], of_int(k)));
        for (int32_t i = 0; i < count; i++) {
            bf_actor touched = targets[i].actor;
            point.y = f->axes.kind == BF_AXES_2D_TOP ? targets[i].shape.center.y : point.y;
            if (!touched || bf_shape_touches(&targets[i].shape, point, radius) != 1)
                continue;
            value entry = empty(GD_DICTIONARY);
            set(entry, "actor", node_of(f, touched));
            set(entry, "part", word(f, targets[i].name));
            CALL(result, "append", entry);
            for (int32_t other = 0; other < count; other++)
                targets[other].actor = targets[other].actor == touched ? 0 : targets[other].actor;
        }
    }
    return result;
}
