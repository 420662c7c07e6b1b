// The camera: where a place in the world is in the picture.
#ifndef ARENA_VIEW_H
#define ARENA_VIEW_H

#include "play/scene.h"
#include "shapes.h"

enum view_kind {
    VIEW_PERSPECTIVE,
    VIEW_ABOVE, // from above and a little in front, so that figures stand up
    VIEW_FLAT,  // from straight above, where projectiles are the threat
    VIEW_SIDE
};

// All that decides where things are drawn.
struct lens {
    struct box room; // the part of the picture that the fight is fitted to
    bf_vec3 eye;     // in perspective; otherwise the place that is shown in the middle
    float zoom;      // pixels for one unit; in perspective, at a distance of 1
    float pitch;     // in radians, down from level
    float slant;     // how far to the right it draws what is 1 farther away, which shows a duel from one side
};

struct view {
    enum view_kind kind;
    struct lens lens;
    bool other_framing; // the player has asked for the one that the file does not start with
    float slant;        // that the close camera is making for
};

struct spot {
    struct point at;
    float scale; // pixels for one unit, there
    float depth; // larger is farther away
};

// Whether a fight opens on the fixed camera of `meta.camera`.
bool view_opens_on_files_camera(const struct scene *scene);

// Whether figures stand up on a floor that is seen at an angle.
bool view_has_depth(const struct view *view);

// Frames the scene at once.
void view_reset(struct view *view, const struct scene *scene, struct box room);

// Eases toward the scene, which is drawn at `fraction` between its last two ticks.
void view_follow(struct view *view, const struct scene *scene, struct box room, float fraction, float seconds);

struct spot view_project(const struct view *view, bf_vec3 position);

struct point view_point(const struct view *view, float x, float y, float z);

// Finds the part of the arena that can show in the picture, on the plane of the fight.
void view_bounds(const struct view *view, const struct scene *scene, struct box picture, struct place *low,
                 struct place *high);

// How flat a circle on the floor looks there.
float view_squash(const struct view *view, bf_vec3 position);

bf_vec3 vec3_mix(bf_vec3 from, bf_vec3 to, float share);

// `from`, and `distance` along `way`.
bf_vec3 vec3_along(bf_vec3 from, bf_vec3 way, float distance);

#endif
