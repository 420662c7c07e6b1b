#include "report/picture.h"

#include <math.h>

enum { MOST_DRAWN = 400, TAIL_TICKS = 4, LONGEST_TAIL = 26, SMALLEST_ACTOR = 3, SEARCHED_SECONDS = 4 };

picture picture_create(const report *page) {
    return (picture){page, .view.from_side = page->info.view == BF_VIEW_SIDE};
}

static bf_actor_info player_in(const bf_observation *seen) {
    bf_actor_info player = {0};
    for (int32_t i = 0; i < seen->actor_count; i++)
        player = seen->actors[i].role == BF_ROLE_PLAYER ? seen->actors[i] : player;
    for (int32_t i = seen->area_count - 1; i >= 0; i--)
        if (seen->areas[i].role == BF_AREA_HURT && seen->areas[i].actor == player.id)
            player.body = seen->areas[i].shape;
    return player;
}

bool picture_look(picture *p, int32_t situation, int32_t tick) {
    const bf_fight *fight = bf_proof_scene(p->page->proof->proof, situation, tick);
    if (!fight)
        return false;
    p->seen = heap_require((void *)bf_observer_look(p->page->observer, fight));
    p->player = player_in(p->seen);
    return true;
}

static bool is_danger(const picture *p, const bf_area *area, bool or_coming) {
    return (area->role == BF_AREA_HIT || (or_coming && area->role == BF_AREA_COMING)) && area->actor != p->player.id;
}

bool picture_has_danger(const picture *p, bool or_coming) {
    for (const bf_area *area = p->seen->areas; area < p->seen->areas + p->seen->area_count; area++)
        if (is_danger(p, area, or_coming) && !area->lasting)
            return true;
    for (int32_t i = 0; i < p->seen->projectile_count; i++)
        if (p->seen->projectiles[i].owner != p->player.id)
            return true;
    return false;
}

static bool is_striking(const picture *p) {
    for (const bf_area *area = p->seen->areas; area < p->seen->areas + p->seen->area_count; area++)
        if (is_danger(p, area, false) && !area->lasting)
            return true;
    for (int32_t i = 0; i < p->seen->projectile_count; i++) {
        const bf_projectile *shot = &p->seen->projectiles[i];
        bf_vec3 at = p->player.body.center;
        float gap =
            hypotf(shot->position.x - at.x, p->view.from_side ? shot->position.y - at.y : shot->position.z - at.z);
        if (shot->owner != p->player.id && gap < shot->radius + p->player.body.size.x)
            return true;
    }
    return false;
}

// A move has no time of its own for a hit by what an earlier one let loose, so that is looked for.
int32_t picture_find_hit(picture *p, int32_t situation) {
    int32_t warning = p->page->proof->rows[situation].situation.warning;
    if (warning >= 0)
        return warning;
    for (int32_t tick = 0; tick < SEARCHED_SECONDS * p->page->info.tick_rate && picture_look(p, situation, tick);
         tick++)
        if (is_striking(p))
            return tick;
    return 0;
}

// The corners of the arena, on the plane of the view.
static plan_point corner(const picture *p, double side) {
    bf_vec3 arena = p->page->info.arena_size;
    return (plan_point){side * arena.x / 2.0, p->view.from_side ? (side + 1) * arena.y / 2.0 : side * arena.z / 2.0};
}

static plan_point within_arena(const picture *p, plan_point point) {
    plan_point low = corner(p, -1), high = corner(p, 1);
    return (plan_point){fmax(low.x, fmin(point.x, high.x)), fmax(low.y, fmin(point.y, high.y))};
}

void picture_fit(picture *p, bf_name attacker) {
    for (const bf_actor_info *actor = p->seen->actors; actor < p->seen->actors + p->seen->actor_count; actor++)
        if (actor->kind == attacker)
            plan_fit_shape(&p->view, &actor->body);
    for (const bf_area *area = p->seen->areas; area < p->seen->areas + p->seen->area_count; area++)
        if (is_danger(p, area, true) && !area->lasting)
            plan_fit_shape(&p->view, &area->shape);
    p->view.low = within_arena(p, p->view.low);
    p->view.high = within_arena(p, p->view.high);
}

// Writes the path of the arena's edge.
static void trace_arena(const picture *p) {
    plan_point low = corner(p, -1), high = corner(p, 1);
    const plan *view = &p->view;
    double left = view->origin.x + low.x * view->scale, top = view->origin.y - high.y * view->scale;
    double width = (high.x - low.x) * view->scale, height = (high.y - low.y) * view->scale;
    if (p->page->reel.level.radius > 0 && !view->from_side)
        fprintf(p->page->out, "M%.1f %.1fa1 1 0 0 0 %.1f 0a1 1 0 0 0 %.1f 0z", left, top + height / 2, width, -width);
    else
        fprintf(p->page->out, "M%.1f %.1fh%.1fv%.1fh%.1fz", left, top, width, height, -width);
}

void picture_open(picture *p, plan_point size, double margin, const char *label) {
    plan_open(&p->view, p->page->out, size, margin, label);
    // From the side, the room to spare goes to the sky and not to the ground.
    if (p->view.from_side)
        p->view.origin.y = fmax(p->view.origin.y, size.y - margin);
    fputs("<path class='floor' d='", p->page->out);
    trace_arena(p);
    fputs("'/>", p->page->out);
}

void picture_draw_level(picture *p) {
    FILE *out = p->page->out;
    struct level level = p->page->reel.level;
    level.off = p->seen->terrain_off;
    if (p->level_id && p->level_off == level.off) {
        fprintf(out, "<use href='#level-%ld'/>", p->level_id);
        return;
    }
    p->level_id = ftell(out);
    p->level_off = level.off;
    fprintf(out, "<g class='level' id='level-%ld'><path class='outside' d='M-2 -2H%.0fV%.0fH-2z", p->level_id,
            p->view.size.x + 2, p->view.size.y + 2);
    trace_arena(p);
    fputs("'/>", out);
    if (level.has_terrain)
        plan_draw_terrain(&p->view, out, &level);
    fputs("</g>", out);
}

static bool is_in_view(const picture *p, plan_point at, double radius) {
    return at.x > -radius && at.y > -radius && at.x < p->view.size.x + radius && at.y < p->view.size.y + radius;
}

// Its tail shows which way it flies.
static bool draw_shot(const picture *p, const bf_projectile *shot) {
    plan_point at = plan_place(&p->view, shot->position), from = plan_place(&p->view, shot->previous_position);
    double radius = fmax(shot->radius * p->view.scale, 1.2);
    if (shot->owner == p->player.id || !is_in_view(p, at, radius))
        return false;
    double step = fmax(hypot(from.x - at.x, from.y - at.y), 1e-3);
    double tail = fmin(TAIL_TICKS, LONGEST_TAIL / step) + (step > 1e-3 ? radius / step : 0);
    fprintf(p->page->out,
            "<path class='tail' d='M%.1f %.1fl%.1f %.1f'/><circle class='shot' cx='%.1f' cy='%.1f' r='%.1f'/>", at.x,
            at.y, (from.x - at.x) * tail, (from.y - at.y) * tail, at.x, at.y, radius);
    return true;
}

static void draw_hitboxes(const picture *p, bool lasting) {
    FILE *out = p->page->out;
    const bf_observation *seen = p->seen;
    int drawn = 0;
    for (const bf_area *area = seen->areas; area < seen->areas + seen->area_count && drawn < MOST_DRAWN; area++) {
        if (!is_danger(p, area, true) || (area->lasting != 0) != lasting)
            continue;
        html(out, "<g class='{}{}'>", area->role == BF_AREA_HIT ? "hitbox" : "coming", lasting ? " lasting" : "");
        plan_draw_shape(&p->view, out, &area->shape);
        fputs("</g>", out);
        drawn++;
    }
}

void picture_draw_dangers(const picture *p) {
    draw_hitboxes(p, false);
    for (int32_t i = 0, drawn = 0; i < p->seen->projectile_count && drawn < MOST_DRAWN; i++)
        drawn += draw_shot(p, &p->seen->projectiles[i]);
}

// A body too small to see is a dot. From above, a line shows where it faces.
static void draw_actor(const picture *p, const bf_actor_info *actor, const char *style) {
    FILE *out = p->page->out;
    plan_point at = plan_place(&p->view, actor->body.center);
    double radius = actor->body.size.x / 2 * p->view.scale, angle = actor->facing * M_PI / 180;
    html(out, "<g class='{}'><title>{}</title>", style, bf_encounter_text(p->page->encounter, actor->name));
    if (radius < SMALLEST_ACTOR)
        fprintf(out, "<circle cx='%.1f' cy='%.1f' r='%d'/>", at.x, at.y, SMALLEST_ACTOR);
    else
        plan_draw_shape(&p->view, out, &actor->body);
    if (!p->view.from_side && radius > 2 * SMALLEST_ACTOR)
        fprintf(out, "<path d='M%.1f %.1fl%.1f %.1f'/>", at.x, at.y, sin(angle) * radius, -cos(angle) * radius);
    fputs("</g>", out);
}

void picture_draw_foes(const picture *p) {
    const bf_observation *seen = p->seen;
    int drawn = 0;
    for (const bf_actor_info *a = seen->actors; a < seen->actors + seen->actor_count && drawn < MOST_DRAWN; a++) {
        bool is_boss = a->role == BF_ROLE_BOSS;
        if (a->role == BF_ROLE_PLAYER || !a->alive || (!is_boss && a->body.size.x <= 0) ||
            !is_in_view(p, plan_place(&p->view, a->body.center), fmaxf(a->body.size.x, a->body.size.y) * p->view.scale))
            continue;
        draw_actor(p, a, is_boss ? "actor boss" : "actor minion");
        drawn++;
    }
    // A body that hurts on touch would cover its own hitbox.
    draw_hitboxes(p, true);
}

void picture_draw_player(const picture *p) {
    if (p->player.id)
        draw_actor(p, &p->player, "actor player");
}
