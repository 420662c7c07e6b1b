// Draws one tick of a situation: the level, the actors, and all that can hurt the player.
#ifndef TOOLS_REPORT_PICTURE_H
#define TOOLS_REPORT_PICTURE_H

#include "report/plan.h"
#include "report/report.h"

typedef struct picture {
    const report *page;
    plan view;
    const bf_observation *seen;
    bf_actor_info player; // with its first hurtbox as its body; its id is 0 if it is gone
    // The terrain that was last drawn. Pictures with one view share it, for as long as no piece is switched.
    long level_id;
    uint64_t level_off;
} picture;

picture picture_create(const report *page);

// Looks at the tick, counted from the situation's cue. Returns false, and keeps what it saw, if that is past its end.
// All pictures of a page see through one observer.
bool picture_look(picture *p, int32_t situation, int32_t tick);

// The tick on which the situation hits a player who stands still, or 0 if that is not known. It may look at others.
int32_t picture_find_hit(picture *p, int32_t situation);

// Whether a foe has a shot in the air, or an attack's hitbox open. With `or_coming`, one that is yet to open counts.
bool picture_has_danger(const picture *p, bool or_coming);

// Makes the view take in the actors of this kind and the attacks' hitboxes, and cuts it down to the arena.
void picture_fit(picture *p, bf_name attacker);

// Opens the <svg> and draws the floor. The rest are layers, from back to front.
void picture_open(picture *p, plan_point size, double margin, const char *label);
void picture_draw_level(picture *p);
void picture_draw_dangers(const picture *p);
void picture_draw_foes(const picture *p);
void picture_draw_player(const picture *p);

#endif
