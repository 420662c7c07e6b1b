#include "camera.h"

#include <math.h>

// In pixels.
static const float WALL = 1;
static const float ROW = 2; // scrolling by whole rows of text keeps still things from shimmering

// How many pixels the player takes up: its width from above, its height from the side.
static const struct {
    float least, comfortable;
} PLAYER_PIXELS[] = {[BF_VIEW_TOP] = {0.2F, 1.5F}, [BF_VIEW_SIDE] = {2.5F, 4.5F}};

// Shares of the picture. The gap between the first two keeps the camera from dithering.
static const float MOVE_IN_WITHIN = 0.62F;
static const float MOVE_OUT_BEYOND = 0.88F;
static const float SLACK = 0.1F;

static const float CLOSE_UP = 2.15F; // at which a square arena just fills the width of 80x24
static const float EASE_PER_SECOND = 9;

struct bounds {
    struct point least, most;
};

struct point camera_flatten(const struct camera *camera, bf_vec3 position) {
    return (struct point){position.x, camera->view == BF_VIEW_SIDE ? position.y : position.z};
}

static float player_size(const struct scene *scene) {
    return scene->info.view == BF_VIEW_SIDE ? scene->player.body.size.y : scene->player.body.size.x;
}

// A floor that is stood on, or a wall that projectiles fly up to, has a row of text to itself.
static float wall_height(const struct camera *camera, const struct scene *scene) {
    return camera->view == BF_VIEW_SIDE || !scene_is_fought_with_blows(scene) ? ROW : WALL;
}

static float fit_arena(const struct camera *camera, const struct scene *scene) {
    float across = (camera->size.x - 2 * WALL) / fmaxf(camera->arena_size.x, 1);
    float down = (camera->size.y - 2 * wall_height(camera, scene)) / fmaxf(camera->arena_size.y, 1);
    float whole = fminf(across, down);
    float view_width = look_length(scene->encounter, "meta.view_width");
    if (view_width > 0)
        return fmaxf(whole, camera->size.x / fmaxf(view_width, 1));

    float player = player_size(scene);
    if (player <= 0 || player * whole >= PLAYER_PIXELS[camera->view].least)
        return whole;
    return PLAYER_PIXELS[camera->view].comfortable / player;
}

// A tile gets a pixel at least, so that no gap is lost and a large map costs no more than a small one.
static float choose_wide_scale(const struct camera *camera, const struct scene *scene) {
    float scale = fit_arena(camera, scene);
    return scale * scene->level.tile < 1 && scene->level.tile > 0 ? 2 / scene->level.tile : scale;
}

// Where projectiles are the threat, the player must see all of them coming; blows are best read from close by.
static float choose_close_scale(const struct camera *camera, const struct scene *scene) {
    bool large_enough = player_size(scene) * camera->wide_scale >= PLAYER_PIXELS[BF_VIEW_TOP].comfortable * CLOSE_UP;
    bool file_decides = look_length(scene->encounter, "meta.view_width") > 0;
    bool helps = camera->view == BF_VIEW_TOP && !large_enough && !file_decides && scene_is_fought_with_blows(scene);
    return helps ? camera->wide_scale * CLOSE_UP : camera->wide_scale;
}

// Of the player and the bosses.
static struct bounds fighters_bounds(const struct camera *camera, const struct scene *scene) {
    struct point player = camera_flatten(camera, scene->player.position);
    struct bounds bounds = {player, player};
    for (int i = 0; i < scene->seen.actor_count; i++) {
        const bf_actor_info *actor = &scene->seen.actors[i];
        if (actor->role != BF_ROLE_BOSS)
            continue;
        struct point at = camera_flatten(camera, actor->position);
        float radius = actor->body.size.x / 2;
        bounds.least = (struct point){fminf(bounds.least.x, at.x - radius), fminf(bounds.least.y, at.y - radius)};
        bounds.most = (struct point){fmaxf(bounds.most.x, at.x + radius), fmaxf(bounds.most.y, at.y + radius)};
    }
    return bounds;
}

static bool fits_close_up(const struct camera *camera, struct bounds bounds) {
    float share = (camera->close ? MOVE_OUT_BEYOND : MOVE_IN_WITHIN) / camera->close_scale;
    return bounds.most.x - bounds.least.x <= camera->size.x * share &&
           bounds.most.y - bounds.least.y <= camera->size.y * share;
}

static float clamp(float value, float around, float reach) {
    return fminf(fmaxf(value, around - reach), around + reach);
}

// How far the centre can stray from the arena's middle before the picture shows more than its wall.
static float freedom(float arena, float pixels, float scale) {
    float hidden = arena * scale + 2 * WALL - pixels;
    return hidden < 1 ? 0 : (hidden / 2 + ROW / 2) / scale;
}

// `ease` is the share of the way to go now.
static void approach(struct camera *camera, const struct scene *scene, float ease) {
    struct bounds fighters = fighters_bounds(camera, scene);
    camera->close = camera->close_scale > camera->wide_scale && !scene->swarming && fits_close_up(camera, fighters);

    float scale = camera->close ? camera->close_scale : camera->wide_scale;
    bool zooming = fabsf(scale - camera->scale) > scale / 50;
    camera->scale = zooming ? camera->scale + (scale - camera->scale) * ease : scale;

    struct point focus = camera_flatten(camera, scene->player.body.center);
    if (camera->close)
        focus = (struct point){(fighters.least.x + fighters.most.x) / 2, (fighters.least.y + fighters.most.y) / 2};
    float slack = (zooming ? 0 : SLACK) / camera->scale;
    struct point center = camera->center;
    // A runner needs to see as far ahead as behind.
    float slack_across = camera->view == BF_VIEW_SIDE ? 0 : slack;
    center.x += (clamp(center.x, focus.x, camera->size.x * slack_across) - center.x) * fminf(1, 2 * ease);
    center.y += (clamp(center.y, focus.y, camera->size.y * slack) - center.y) * fminf(1, 2 * ease);
    camera->center.x = clamp(center.x, camera->middle.x, freedom(camera->arena_size.x, camera->size.x, camera->scale));
    camera->center.y = clamp(center.y, camera->middle.y, freedom(camera->arena_size.y, camera->size.y, camera->scale));
}

void camera_reset(struct camera *camera, const struct scene *scene, struct point size) {
    *camera = (struct camera){.view = scene->info.view, .size = size};
    camera->arena_size = camera_flatten(camera, scene->info.arena_size);
    camera->middle = camera_flatten(camera, (bf_vec3){0, scene->info.arena_size.y / 2, 0});
    camera->wide_scale = choose_wide_scale(camera, scene);
    camera->close_scale = choose_close_scale(camera, scene);
    approach(camera, scene, 1);
}

void camera_follow(struct camera *camera, const struct scene *scene) {
    approach(camera, scene, fminf(1, EASE_PER_SECOND / (float)scene->info.tick_rate));
}

// The pixel at which the arena's middle is.
static struct point anchor(const struct camera *camera) {
    float right = (camera->center.x - camera->middle.x) * camera->scale;
    float up = (camera->center.y - camera->middle.y) * camera->scale;
    float x = camera->size.x / 2 - roundf(right);
    if (camera->view == BF_VIEW_TOP)
        return (struct point){x, camera->size.y / 2 + roundf(up / ROW) * ROW};
    // The ground lies between two rows, so that no cell holds both feet and floor.
    float above_ground = camera->middle.y * camera->scale;
    float ground = roundf((camera->size.y / 2 + up + above_ground) / ROW) * ROW;
    if (camera->center.y * camera->scale <= camera->size.y / 2 - WALL)
        ground = fminf(ground, camera->size.y - ROW);
    return (struct point){x, ground - above_ground};
}

struct point camera_to_pixel(const struct camera *camera, struct point on_plane) {
    struct point middle = anchor(camera);
    return (struct point){middle.x + (on_plane.x - camera->middle.x) * camera->scale,
                          middle.y - (on_plane.y - camera->middle.y) * camera->scale};
}

struct point camera_to_plane(const struct camera *camera, struct point pixel) {
    struct point middle = anchor(camera);
    return (struct point){camera->middle.x + (pixel.x - middle.x) / camera->scale,
                          camera->middle.y - (pixel.y - middle.y) / camera->scale};
}

struct point camera_project(const struct camera *camera, bf_vec3 position) {
    return camera_to_pixel(camera, camera_flatten(camera, position));
}
