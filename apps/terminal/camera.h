// Chooses what part of the arena to show, and how large.
#ifndef CAMERA_H
#define CAMERA_H

#include "play/scene.h"

#define RADIANS_PER_DEGREE 0.017453292F

// On the plane of the fight, with Y up; or in a picture of square pixels, with Y down.
struct point {
    float x, y;
};

struct camera {
    bf_view view;
    struct point size;       // of the picture, in pixels
    struct point arena_size; // on the plane
    struct point middle;     // of the arena
    struct point center;     // of what is shown
    float scale;             // pixels for one unit
    float wide_scale, close_scale;
    bool close; // moved in on the player and the bosses, while they are near each other
};

// Frames the scene at once, for a picture of that size.
void camera_reset(struct camera *camera, const struct scene *scene, struct point size);

// Keeps up with one tick.
void camera_follow(struct camera *camera, const struct scene *scene);

// Drops the axis along which the camera looks.
struct point camera_flatten(const struct camera *camera, bf_vec3 position);

struct point camera_to_pixel(const struct camera *camera, struct point on_plane);

struct point camera_to_plane(const struct camera *camera, struct point pixel);

// Where a place in the world is in the picture.
struct point camera_project(const struct camera *camera, bf_vec3 position);

#endif
