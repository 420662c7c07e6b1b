// One frame of one attack, played in a fight of its own, for the editor to draw on the actor.
#include "nodes.h"
#include "outline.h"

#include <math.h>

enum { MOST_TICKS = 3600, LOOKS_RIGHT = 90 };

// The tick that has just run, from 0.
static int32_t frame_of(const bf_actor_info *info) {
    if (info->stage == BF_STAGE_STARTUP)
        return (int32_t)lroundf(info->progress * (float)info->startup) - 1;
    if (info->stage == BF_STAGE_ACTIVE)
        return info->startup + (int32_t)lroundf(info->progress * (float)info->active) - 1;
    return info->startup + info->active + (int32_t)lroundf(info->progress * (float)info->recovery) - 1;
}

// Returns the actor, in a fight that needs no game and that nobody can lose.
static bf_actor set_stage(bf_fight *fight, const char *kind) {
    bf_actor who = bf_fight_actor(fight, kind);
    if (!who)
        bf_fight_spawn(fight, bf_encounter_name(bf_fight_encounter(fight), kind), 0, (bf_vec3){0}, 0, &who);
    LIST(bf_actor_info, actors, bf_fight_actors, fight);
    for (int32_t i = 0; i < actors_count; i++) {
        bf_actor_set_host(fight, actors[i].id, 0);
        bf_actor_set_immortal(fight, actors[i].id, true);
    }
    return who;
}

// Stops on the attack's last tick if it has fewer. False if the attack never starts.
static bool play(bf_fight *fight, bf_actor who, bf_name attack, int32_t frame, bf_actor_info *info) {
    if (bf_actor_force(fight, who, attack, 0) != BF_OK)
        return false;
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        if (bf_fight_step(fight) != BF_OK || bf_actor_get(fight, who, info) != BF_OK)
            return false;
        int32_t last = info->startup + info->active + info->recovery - 1;
        if (info->attack == attack && frame_of(info) >= (frame < last ? frame : last))
            return true;
    }
    return false;
}

// Adds the shape as it would be if the actor stood at the origin and looked the way that its art does.
static void add_outline(value lines, const bf_axes *axes, const bf_actor_info *info, const bf_area *area) {
    bf_vec3 points[MOST_OUTLINE_POINTS];
    int count = outline_of(&area->shape, points);
    float turn = ((axes->kind == BF_AXES_GODOT_3D ? 0 : LOOKS_RIGHT) - info->facing) * RADIANS_PER_DEGREE;
    for (int i = 0; i < count; i++) {
        bf_vec3 p = minus(points[i], info->position);
        points[i] = (bf_vec3){p.x * cosf(turn) + p.z * sinf(turn), p.y, p.z * cosf(turn) - p.x * sinf(turn)};
    }
    const char *role = as_text(role_name(area->role));
    value all = packed_points(axes, points, count), earlier = get(lines, role);
    if (type_of(earlier) != GD_NIL)
        CALL(all, "append_array", earlier);
    set(lines, role, all);
}

static value lines_of(const bf_fight *fight, const bf_actor_info *info, int64_t dimensions) {
    bf_encounter_info about = {0};
    bf_encounter_get(bf_fight_encounter(fight), &about);
    bf_axes_kind flat = about.view == BF_VIEW_SIDE ? BF_AXES_2D_SIDE : BF_AXES_2D_TOP;
    bf_axes axes = bf_axes_defaults(dimensions == 3 ? BF_AXES_GODOT_3D : flat);
    value lines = empty(GD_DICTIONARY);
    LIST(bf_area, areas, bf_fight_areas, fight);
    for (int32_t i = 0; i < areas_count; i++) {
        if (areas[i].actor == info->id && !areas[i].lasting)
            add_outline(lines, &axes, info, &areas[i]);
    }
    LIST(bf_projectile, shots, bf_fight_projectiles, fight);
    LIST(bf_shape, shapes, bf_fight_projectile_shapes, fight);
    for (int32_t i = 0; i < shots_count && i < shapes_count; i++) {
        shapes[i].travel = (bf_vec3){0};
        if (shots[i].owner == info->id)
            add_outline(lines, &axes, info, &(bf_area){.role = BF_AREA_HIT, .shape = shapes[i]});
    }
    return lines;
}

value encounter_preview(void *self, const value *arguments) {
    const bf_encounter *file = ((encounter *)self)->compiled;
    value result = empty(GD_DICTIONARY);
    bf_fight_options options = bf_fight_defaults();
    options.extra_spawned = 1;
    bf_fight *fight = bf_fight_create(file, &options);
    bf_actor_info info;
    if (fight && play(fight, set_stage(fight, as_text(arguments[0])), bf_encounter_name(file, as_text(arguments[1])),
                      as_int32(arguments[2]), &info)) {
        set(result, "stage", stage_name(info.stage));
        set(result, "frame", of_int(frame_of(&info)));
        set(result, "startup", of_int(info.startup));
        set(result, "active", of_int(info.active));
        set(result, "recovery", of_int(info.recovery));
        set(result, "lines", lines_of(fight, &info, as_int(arguments[3])));
    }
    bf_fight_free(fight);
    return result;
}
