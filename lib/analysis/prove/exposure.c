// A move may strike far from anywhere that the scout stood, as at the end of a charge. This puts the player in its way.
#include "analysis/prove/survey.h"

enum { MOST_SITES = 8, WAYS = 8, PLACES_ACROSS = 16 };

typedef struct hitbox_site {
    vec3 middle;
    fixed reach;
    bf_name attack;
} hitbox_site;

typedef struct dangers {
    hitbox_site sites[MOST_SITES];
    int32_t count;
    bool is_mobile; // it fires, or moves a body that hurts on touch
} dangers;

static int32_t note_sites(const rig *r, const bf_event *opened, hitbox_site *sites, int32_t count) {
    if (opened->type != BF_EVENT_HITBOX_START || opened->actor == r->player)
        return count;
    EACH_HITBOX (r->fight, opened->actor, box) {
        shape area = box.area;
        if (count < MOST_SITES && !box.def->sensor)
            sites[count++] =
                (hitbox_site){area.center, (fixed)area.radius + max32(area.half.x, area.half.z), opened->attack};
    }
    return count;
}

static dangers find_dangers(survey *s, const scene *played) {
    const rig *r = s->set.rig;
    dangers found = {0};
    scene_run t = open_kept_scene(s, played);
    vec3 start = bfi_view_actor(r->fight, played->actor).position;
    while (bfi_scene_step(&s->set, &t, (control){0}) == RUN_GOES_ON && t.ended == NONE) {
        bf_events events = bf_fight_events(r->fight);
        for (const bf_event *e = events.items; e < events.items + events.count; e++) {
            found.count = note_sites(r, e, found.sites, found.count);
            found.is_mobile |= e->type == BF_EVENT_FIRE && e->actor != r->player;
        }
        actor_view mover = bfi_view_actor(r->fight, played->actor);
        found.is_mobile |= mover.has_hitboxes && vec_length(vec_sub(mover.position, start)) > 0;
    }
    return found;
}

// If so, the scene's first state with the player there is packed. With no `attack`, any hit counts but one at once.
static bool is_hit_at(survey *s, const scene *played, vec3 place, bf_name attack) {
    rig *r = s->set.rig;
    scene_run t = open_kept_scene(s, played);
    if (!rig_player(r).def)
        return false;
    place = (vec3){place.x, rig_player(r).position.y, r->flat ? rig_player(r).position.z : place.z};
    if (!bfi_has_room_at(r->fight, r->player, place, true))
        return false;
    bfi_put_player(r, place);
    bfi_mark_state(&r->states);
    const bf_event *harm = bfi_play_out(&s->set, &t, NULL) == RUN_HARMED ? r->last.harm : NULL;
    return harm && t.cue != NONE && (attack ? harm->attack == attack : t.tick > 1);
}

// It tries rings of places, and last the middle, where the attacker may stand.
static bool is_hit_within(survey *s, const scene *played, const hitbox_site *site) {
    static const int32_t sixteenths[] = {8, 12, 15, 0};
    for (int32_t i = 0; i <= WAYS * (COUNT_OF(sixteenths) - 1); i++) {
        vec3 out = vec_along(i % WAYS * ONE * 360 / WAYS, site->reach * sixteenths[i / WAYS] / 16);
        if (is_hit_at(s, played, vec_add(site->middle, out), site->attack))
            return true;
    }
    return false;
}

static bool is_hit_somewhere(survey *s, const scene *played) {
    vec3 arena = s->set.rig->encounter->arena_size;
    int32_t rows = s->set.rig->flat ? 1 : PLACES_ACROSS;
    for (int32_t i = 0; i < rows * PLACES_ACROSS; i++) {
        vec3 place = {cell_middle(arena.x, i % PLACES_ACROSS, PLACES_ACROSS), 0,
                      cell_middle(arena.z, i / PLACES_ACROSS, rows)};
        if (is_hit_at(s, played, place, 0))
            return true;
    }
    return false;
}

bool bfi_expose_player(survey *s, scene *played) {
    if (s->set.rig->stride == 0)
        return false;
    dangers found = find_dangers(s, played);
    bool exposed = false;
    for (int32_t i = 0; i < found.count && !exposed; i++)
        exposed = is_hit_within(s, played, &found.sites[i]);
    if (!exposed && !(found.is_mobile && is_hit_somewhere(s, played)))
        return false;
    int32_t saved = bfi_keep_marked_state(&s->set.rig->states, &s->set.states);
    if (has_failed(&s->set.rig->budget))
        return false;
    played->saved = saved;
    played->moves_player = true;
    return true;
}
