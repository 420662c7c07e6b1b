// The window. A and D or the arrows run, Space jumps, J swings the sword, R starts again and Escape quits.
#include "boss.h"

#include <SDL.h>
#include <stdio.h>

enum { ZOOM = 2, MAX_CATCH_UP_MS = 250 };

// The colour is 0xRRGGBBAA.
static void fill(SDL_Renderer *renderer, rect r, uint32_t color) {
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color);
    if (r.width > 0)
        SDL_RenderFillRectF(renderer, &(SDL_FRect){r.x, r.y, r.width, r.height});
}

static void draw_bar(SDL_Renderer *renderer, float x, float share, uint32_t color) {
    fill(renderer, (rect){x - 1, 4, 122, 8}, 0x000000FF);
    fill(renderer, (rect){x, 5, 120 * share, 6}, color);
}

static void draw_tiles(SDL_Renderer *renderer, const world *w) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int tile = w->tiles[row * COLUMNS + column];
            rect area = {(float)(column * TILE), (float)(row * TILE), TILE, tile == TILE_PLATFORM ? 4 : TILE};
            if (tile != TILE_EMPTY)
                fill(renderer, area, 0x566078FF);
        }
    }
}

static void draw(SDL_Renderer *renderer, const world *w, const boss *b) {
    SDL_SetRenderDrawColor(renderer, 20, 22, 34, 255);
    SDL_RenderClear(renderer);
    draw_tiles(renderer, w);
    const uint32_t colors[] = {[BF_RECTANGLE_WARNING] = 0xFF990060,
                               [BF_RECTANGLE_BODY] = b->telegraphing ? 0xFFE070FF : 0xB050C0FF,
                               [BF_RECTANGLE_HITBOX] = 0xFF3030C0,
                               [BF_RECTANGLE_PROJECTILE] = 0xFF6050FF};
    for (const bf_rectangle *r = b->shapes; r < b->shapes + b->shape_count; r++) {
        if (r->actor != bf_fight_actor(b->fight, "player"))
            fill(renderer, (rect){r->x, r->y, r->width, r->height}, colors[r->role]);
    }
    fill(renderer, w->hero, w->health == 0 || w->mercy % 8 >= 4 ? 0x60D0FF50 : 0x60D0FFFF);
    fill(renderer, world_sword(w), 0xFFFFFFFF);
    draw_bar(renderer, TILE, (float)w->health / HERO_HEALTH, 0x60D0FFFF);
    draw_bar(renderer, WIDTH - TILE - 120, b->health, 0xB050C0FF);
    SDL_RenderPresent(renderer);
}

static buttons read_buttons(void) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return (buttons){
        .left = keys[SDL_SCANCODE_A] || keys[SDL_SCANCODE_LEFT],
        .right = keys[SDL_SCANCODE_D] || keys[SDL_SCANCODE_RIGHT],
        .jump = keys[SDL_SCANCODE_SPACE],
        .attack = keys[SDL_SCANCODE_J],
    };
}

// Returns true if the player wants to start again, and false to quit.
static bool play(SDL_Renderer *renderer, world *w, boss *b) {
    double owed_ticks = 0;
    for (Uint32 last = SDL_GetTicks();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            SDL_Keycode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE || key == SDLK_r)
                return key == SDLK_r;
        }
        Uint32 now = SDL_GetTicks();
        owed_ticks += SDL_min(now - last, (Uint32)MAX_CATCH_UP_MS) * TICK_RATE / 1000.0;
        last = now;
        while (owed_ticks >= 1) {
            world_tick(w, read_buttons());
            boss_tick(b, w);
            owed_ticks--;
        }
        draw(renderer, w, b);
        SDL_Delay(4); // in case the renderer has no vertical sync
    }
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH * ZOOM, HEIGHT * ZOOM, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        fprintf(stderr, "cannot start: %s\n", SDL_GetError());
        SDL_Quit();
        return 2;
    }
    SDL_SetWindowTitle(window, "A, D: run   Space: jump   J: sword   R: restart");
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    bool loaded = true;
    for (bool again = true; again;) {
        world w;
        boss b;
        world_start(&w);
        loaded = boss_load(&b, &w, argc > 1 ? argv[1] : "examples/platformer/boss.yaml");
        again = loaded && play(renderer, &w, &b);
        boss_free(&b);
    }
    SDL_Quit();
    return loaded ? 0 : 2;
}
