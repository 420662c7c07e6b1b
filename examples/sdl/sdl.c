// Plays any arena in an SDL2 window. A shape is drawn by asking the library which points it touches.
#include <SDL.h>
#include <bossfight/bossfight.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum {
    MOST_ACTIONS = 16,
    MOST_PIECES = 16384,
    WIDTH = 960,
    HEIGHT = 640,
    SAMPLES = 128,
    SMALLEST_PLAYER = 12 /* pixels */
};
static const char ACTION_KEYS[MOST_ACTIONS + 1] = "jkluio1234567890";

// 0xRRGGBBAA
static const uint32_t FLOOR = 0x20242cff, SOLID = 0x707888ff, COMING = 0xffc83000, HIT = 0xff4030c0;
static const uint32_t FRIEND = 0x40c8f0ff, FOE = 0xd060d0ff, SIGNAL = 0xffffffff, EMPTY = 0x505050ff;

struct game {
    const bf_encounter *arena;
    bf_encounter_info info;
    bf_fight *fight;
    bf_clock *clock;
    bf_observer *observer;
    bf_actor_info player; // as last seen
    bf_action actions[MOST_ACTIONS];
    int action_count;
    SDL_Window *window;
    SDL_Renderer *renderer;
    float left, top, pixel; // the camera, in the arena's units. "Up" is Z from the top and Y from the side
};

static float up(const struct game *game, bf_vec3 point) {
    return game->info.view == BF_VIEW_SIDE ? point.y : point.z;
}

// Moves the middle of a window `span` wide as near to `wanted` as the arena's edges allow.
static float follow(float wanted, float span, float middle, float size) {
    float slack = fmaxf(size - span, 0) / 2;
    return fminf(fmaxf(wanted, middle - slack), middle + slack);
}

// Shows the whole arena, unless the player would be too small to see.
static void aim_camera(struct game *game) {
    float width = game->info.arena_size.x, height = up(game, game->info.arena_size), body = game->player.body.size.x;
    game->pixel = fminf(fmaxf(width / WIDTH, height / HEIGHT), body > 0 ? body / SMALLEST_PLAYER : INFINITY);
    float across = WIDTH * game->pixel, down = HEIGHT * game->pixel;
    float middle = game->info.view == BF_VIEW_SIDE ? height / 2 : 0;
    game->left = follow(game->player.position.x, across, 0, width) - across / 2;
    game->top = follow(up(game, game->player.position), down, middle, height) + down / 2;
}

static SDL_FPoint on_screen(const struct game *game, bf_vec3 point) {
    return (SDL_FPoint){(point.x - game->left) / game->pixel, (game->top - up(game, point)) / game->pixel};
}

static void set_color(const struct game *game, uint32_t color) {
    SDL_SetRenderDrawColor(game->renderer, (Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8),
                           (Uint8)color);
}

static void fill(const struct game *game, SDL_FRect box, uint32_t color) {
    set_color(game, color);
    SDL_RenderFillRectF(game->renderer, &box);
}

static bool covers(const struct game *game, const bf_shape *shape, int x, int y, int step) {
    bf_vec3 point = shape->center; // which gives the axis that the view leaves out
    float half = (float)step / 2;
    point.x = game->left + ((float)x + half) * game->pixel;
    *(game->info.view == BF_VIEW_SIDE ? &point.y : &point.z) = game->top - ((float)y + half) * game->pixel;
    return bf_shape_touches(shape, point, half * game->pixel) == 1;
}

// Fills each row's runs of covered points. Large shapes are sampled coarsely, so none takes long.
static void draw_shape(const struct game *game, const bf_shape *shape, uint32_t color) {
    float size = hypotf(hypotf(shape->size.x, shape->size.y), shape->size.z) / 2;
    float reach = (size + hypotf(shape->travel.x, up(game, shape->travel))) / game->pixel + 1;
    SDL_FPoint middle = on_screen(game, shape->center);
    int step = 1 + (int)fminf(2 * reach, HEIGHT) / SAMPLES;
    int left = (int)fmaxf(middle.x - reach, 0), right = (int)fminf(middle.x + reach, WIDTH);
    for (int y = (int)fmaxf(middle.y - reach, 0); y < (int)fminf(middle.y + reach, HEIGHT); y += step) {
        for (int x = left; x < right; x += step) {
            int start = x;
            while (x < right && covers(game, shape, x, y, step))
                x += step;
            if (x > start)
                fill(game, (SDL_FRect){(float)start, (float)y, (float)(x - start), (float)step}, color);
        }
    }
}

static void draw_ball(const struct game *game, bf_vec3 center, float radius, uint32_t color) {
    radius = fmaxf(radius, 2 * game->pixel);
    bf_vec3 size = {2 * radius, 2 * radius, 2 * radius};
    draw_shape(game, &(bf_shape){.kind = BF_SHAPE_SPHERE, .center = center, .size = size, .radius = radius}, color);
}

// Above its body stand its health, and a white mark while it shows a telegraph.
static void draw_actor(const struct game *game, const bf_observation *seen, const bf_actor_info *actor) {
    uint32_t color = actor->team == game->player.team ? FRIEND : FOE;
    if (actor->solid && actor->max_hp <= 0)
        color = SOLID;
    draw_shape(game, &actor->body, actor->alive ? color : EMPTY);
    draw_ball(game, actor->body.center, 0, actor->id == game->player.id ? SIGNAL : color); // a body may have no size
    SDL_FPoint at = on_screen(game, actor->body.center);
    at.y -= up(game, actor->body.size) / game->pixel / 2 + 10;
    float width = actor->role == BF_ROLE_BOSS ? 80 : 30;
    if (actor->max_hp > 0) {
        fill(game, (SDL_FRect){at.x - width / 2, at.y, width, 4}, EMPTY);
        fill(game, (SDL_FRect){at.x - width / 2, at.y, width * (float)(actor->hp / actor->max_hp), 4}, color);
    }
    for (int i = 0; i < seen->telegraph_count; i++)
        if (seen->telegraphs[i].actor == actor->id)
            fill(game, (SDL_FRect){at.x - 4, at.y - 22, 8, 18}, SIGNAL);
}

// Outlines the pieces that are in the window. A platform or a region is fainter than a solid.
static void draw_terrain(const struct game *game, uint64_t off) {
    static bf_terrain_piece pieces[MOST_PIECES];
    bf_vec3 low = {game->left, -1e4F, -1e4F}, high = {game->left + WIDTH * game->pixel, 1e4F, 1e4F};
    *(game->info.view == BF_VIEW_SIDE ? &low.y : &low.z) = game->top - HEIGHT * game->pixel;
    *(game->info.view == BF_VIEW_SIDE ? &high.y : &high.z) = game->top;
    int count = bf_encounter_terrain(game->arena, low, high, pieces, MOST_PIECES);
    for (int i = 0; i < count && i < MOST_PIECES; i++) {
        const bf_terrain_piece *p = &pieces[i];
        if (p->tags & off)
            continue;
        SDL_FPoint at[] = {on_screen(game, p->a), on_screen(game, p->b), on_screen(game, p->c), on_screen(game, p->d),
                           on_screen(game, p->a)};
        set_color(game, p->kind == BF_TERRAIN_SOLID ? SOLID : SOLID - 0xa0);
        SDL_RenderDrawLinesF(game->renderer, at, 5);
    }
}

static void draw(const struct game *game, const bf_observation *seen) {
    float width = game->info.arena_size.x / game->pixel, height = up(game, game->info.arena_size) / game->pixel;
    SDL_FPoint middle = on_screen(game, (bf_vec3){0, game->info.arena_size.y / 2, 0});
    fill(game, (SDL_FRect){0, 0, WIDTH, HEIGHT}, 0x000000ff);
    fill(game, (SDL_FRect){middle.x - width / 2, middle.y - height / 2, width, height}, FLOOR);
    draw_terrain(game, seen->terrain_off);
    for (int i = 0; i < seen->area_count; i++) {
        const bf_area *area = &seen->areas[i];
        if (area->role == BF_AREA_COMING)
            draw_shape(game, &area->shape, COMING + (uint32_t)(40 + 120 * area->progress));
        else if (area->role == BF_AREA_SOLID || area->role == BF_AREA_HIT)
            draw_shape(game, &area->shape, area->role == BF_AREA_HIT ? HIT : SOLID);
    }
    for (int i = 0; i < seen->actor_count; i++)
        draw_actor(game, seen, &seen->actors[i]);
    for (int i = 0; i < seen->projectile_count; i++) {
        const bf_projectile *shot = &seen->projectiles[i];
        draw_ball(game, shot->position, shot->radius, shot->team == game->player.team ? FRIEND : HIT);
    }
    SDL_RenderPresent(game->renderer);
}

// SDL has no fonts, so the words go in the title.
static void show_title(const struct game *game) {
    char title[512];
    int length = snprintf(title, sizeof title, "%s | wasd move, r retry", bf_result_text(bf_fight_result(game->fight)));
    for (int i = 0; i < game->action_count; i++)
        length += snprintf(title + length, sizeof title - (size_t)length, ", %c %.24s", ACTION_KEYS[i],
                           bf_encounter_text(game->arena, game->actions[i].id));
    SDL_SetWindowTitle(game->window, title);
}

// The key's own time goes to the clock, so a deflect is graded the same at any frame rate.
static void take_key(struct game *game, const SDL_KeyboardEvent *key) {
    bool down = key->type == SDL_KEYDOWN;
    if (down && key->keysym.sym == SDLK_r) {
        bf_fight_reset(game->fight, NULL);
        bf_clock_reset(game->clock);
    }
    for (int i = 0; i < game->action_count; i++)
        if (key->keysym.sym == ACTION_KEYS[i])
            (down ? bf_clock_press : bf_clock_release)(game->clock, game->player.id, game->actions[i].id,
                                                       key->timestamp / 1000.0);
}

// Returns false when the player quits.
static bool take_input(struct game *game) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return false;
        if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat)
            take_key(game, &event.key);
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    bf_actor_move(game->fight, game->player.id, (float)(held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A]),
                  (float)(held[SDL_SCANCODE_W] - held[SDL_SCANCODE_S]));
    return true;
}

static void play(struct game *game) {
    SDL_RenderSetLogicalSize(game->renderer, WIDTH, HEIGHT);
    SDL_SetRenderDrawBlendMode(game->renderer, SDL_BLENDMODE_BLEND);
    while (take_input(game)) {
        bf_clock_update(game->clock, SDL_GetTicks() / 1000.0);
        while (bf_clock_next(game->clock)) {
            bf_clock_send(game->clock, game->fight);
            bf_fight_step(game->fight);
        }
        bf_actor_get(game->fight, bf_fight_actor(game->fight, "player"), &game->player);
        int count = bf_actor_actions(game->fight, game->player.id, game->actions, MOST_ACTIONS);
        game->action_count = count < MOST_ACTIONS ? count : MOST_ACTIONS;
        const bf_observation *seen = bf_observer_look(game->observer, game->fight);
        if (!seen)
            return;
        aim_camera(game);
        draw(game, seen);
        show_title(game);
        SDL_Delay(4); // in case the renderer has no vertical sync
    }
}

// Returns the arena as it plays with no game around it, or NULL after printing why not.
static bf_encounter *load(const char *path) {
    bf_diagnostics problems;
    bf_encounter *file = bf_encounter_load_file(path, NULL, &problems);
    if (file)
        bf_diagnostics_free(&problems);
    bf_encounter *arena = file ? bf_encounter_stand_alone(file, &problems) : NULL;
    for (int i = 0; i < problems.count; i++) {
        char message[1024];
        bf_diagnostic_format(&problems.items[i], message, sizeof message);
        fputs(message, stderr);
    }
    bf_diagnostics_free(&problems);
    bf_encounter_free(file);
    return arena;
}

int main(int argc, char **argv) {
    bf_encounter *arena = load(argc > 1 ? argv[1] : "examples/arenas/oni.yaml");
    if (!arena)
        return 2;
    struct game game = {.arena = arena, .fight = bf_fight_create(arena, NULL), .observer = bf_observer_create(NULL)};
    bf_encounter_get(arena, &game.info);
    bf_clock_options timing = bf_clock_defaults();
    timing.tick_rate = game.info.tick_rate;
    game.clock = bf_clock_create(&timing);
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    bool ready = game.fight && game.clock && game.observer && SDL_Init(SDL_INIT_VIDEO) == 0 &&
                 SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE, &game.window, &game.renderer) == 0;
    if (ready)
        play(&game);
    else
        fprintf(stderr, "cannot start: %s\n", *SDL_GetError() ? SDL_GetError() : "out of memory");
    if (game.renderer)
        SDL_DestroyRenderer(game.renderer);
    SDL_Quit();
    bf_observer_free(game.observer);
    bf_clock_free(game.clock);
    bf_fight_free(game.fight);
    bf_encounter_free(arena);
    return ready ? 0 : 2;
}
