// Plays any arena in a terminal, with ncurses. A shape is drawn by asking the library which cells it touches.
#include <bossfight/bossfight.h>
#include <curses.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

enum { MOST_ACTIONS = 16, MOST_PIECES = 65536, STATUS_ROWS = 4, BAR_WIDTH = 20, FRAME_MS = 15 };
static const char ACTION_KEYS[MOST_ACTIONS + 1] = "jkluio1234567890";

struct game {
    const bf_encounter *arena;
    bf_encounter_info info;
    bf_fight *fight;
    bf_clock *clock;
    bf_observer *observer;
    const bf_observation *seen;
    bf_actor_info player; // as last seen
    bf_action actions[MOST_ACTIONS];
    int action_count;
    // The camera. "Up" is Z from the top and Y from the side. A cell is `cell` units wide and twice as high.
    float left, top, cell;
    int rows;
};

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static const char *text(const struct game *game, bf_name name) {
    return bf_encounter_text(game->arena, name);
}

static float up(const struct game *game, bf_vec3 point) {
    return game->info.view == BF_VIEW_SIDE ? point.y : point.z;
}

// Moves the middle of a window `span` wide as near to `wanted` as the arena's edges allow.
static float follow(float wanted, float span, float middle, float size) {
    float slack = fmaxf(size - span, 0) / 2;
    return fminf(fmaxf(wanted, middle - slack), middle + slack);
}

// Shows the whole arena, unless that would leave the player under half a cell wide.
static void aim_camera(struct game *game) {
    game->rows = LINES > STATUS_ROWS + 1 ? LINES - STATUS_ROWS - 1 : 1;
    float width = game->info.arena_size.x, height = up(game, game->info.arena_size);
    float columns = (float)COLS, half_rows = 2 * (float)game->rows, body = game->player.body.size.x;
    game->cell = fminf(fmaxf(width / columns, height / half_rows), body > 0 ? 2 * body : INFINITY);
    float across = columns * game->cell, down = half_rows * game->cell;
    float middle = game->info.view == BF_VIEW_SIDE ? height / 2 : 0;
    game->left = follow(game->player.position.x, across, 0, width) - across / 2;
    game->top = follow(up(game, game->player.position), down, middle, height) + down / 2;
}

static void put_cell(const struct game *game, int column, int row, chtype look) {
    if (row >= 0 && row < game->rows)
        mvaddch(STATUS_ROWS + row, column, look);
}

static void draw_point(const struct game *game, bf_vec3 point, chtype look) {
    put_cell(game, (int)floorf((point.x - game->left) / game->cell),
             (int)floorf((game->top - up(game, point)) / game->cell / 2), look);
}

static void draw_shape(const struct game *game, const bf_shape *shape, chtype look) {
    for (int row = 0; row < game->rows; row++) {
        for (int column = 0; column < COLS; column++) {
            bf_vec3 point = shape->center; // which gives the axis that the view leaves out
            point.x = game->left + ((float)column + 0.5F) * game->cell;
            *(game->info.view == BF_VIEW_SIDE ? &point.y : &point.z) = game->top - (2 * (float)row + 1) * game->cell;
            if (bf_shape_touches(shape, point, game->cell / 2) == 1)
                put_cell(game, column, row, look);
        }
    }
}

static void draw_areas(const struct game *game, bf_area_role role, chtype look) {
    for (int i = 0; i < game->seen->area_count; i++)
        if (game->seen->areas[i].role == role)
            draw_shape(game, &game->seen->areas[i].shape, look);
}

// Outlines the pieces that are in the window.
static void draw_terrain(const struct game *game) {
    static bf_terrain_piece pieces[MOST_PIECES];
    bf_vec3 low = {game->left, -1e4F, -1e4F}, high = {game->left + (float)COLS * game->cell, 1e4F, 1e4F};
    *(game->info.view == BF_VIEW_SIDE ? &low.y : &low.z) = game->top - 2 * (float)game->rows * game->cell;
    *(game->info.view == BF_VIEW_SIDE ? &high.y : &high.z) = game->top;
    int count = bf_encounter_terrain(game->arena, low, high, pieces, MOST_PIECES);
    for (int i = 0; i < count && i < MOST_PIECES; i++) {
        const bf_vec3 at[] = {pieces[i].a, pieces[i].b, pieces[i].c, pieces[i].d, pieces[i].a};
        for (int edge = 0; edge < 4 && !(pieces[i].tags & game->seen->terrain_off); edge++) {
            bf_vec3 a = at[edge], b = at[edge + 1];
            int steps = 1 + (int)(hypotf(b.x - a.x, up(game, b) - up(game, a)) / game->cell);
            for (int step = 0; step < steps; step++) {
                float t = (float)step / (float)steps;
                draw_point(game, (bf_vec3){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t},
                           (chtype) "#=,"[pieces[i].kind]);
            }
        }
    }
}

static void draw_stage(const struct game *game) {
    bf_vec3 size = game->info.arena_size;
    draw_shape(game, &(bf_shape){.center.y = size.y / 2, .size = size}, '.' | COLOR_PAIR(COLOR_BLUE));
    draw_terrain(game);
    draw_areas(game, BF_AREA_SOLID, '#');
    draw_areas(game, BF_AREA_COMING, '!' | COLOR_PAIR(COLOR_YELLOW));
    draw_areas(game, BF_AREA_HIT, '*' | COLOR_PAIR(COLOR_RED) | A_BOLD);
    for (int i = 0; i < game->seen->actor_count; i++) {
        const bf_actor_info *actor = &game->seen->actors[i];
        chtype look = actor->role == BF_ROLE_BOSS ? 'B' : 'm';
        look |= actor->team == game->player.team ? COLOR_PAIR(COLOR_CYAN) : COLOR_PAIR(COLOR_MAGENTA);
        look = actor->solid && actor->max_hp <= 0 ? '#' : look;
        if (actor->alive && actor->id != game->player.id) {
            draw_shape(game, &actor->body, look);
            draw_point(game, actor->body.center, look);
        }
    }
    for (int i = 0; i < game->seen->projectile_count; i++) {
        const bf_projectile *shot = &game->seen->projectiles[i];
        chtype look = 'o' | (shot->owner == game->player.id ? COLOR_PAIR(COLOR_CYAN) : COLOR_PAIR(COLOR_RED));
        if (shot->radius > game->cell)
            draw_shape(game, &(bf_shape){BF_SHAPE_SPHERE, shot->position, .radius = shot->radius}, look);
        draw_point(game, shot->position, look);
    }
    draw_point(game, game->player.body.center, '@' | COLOR_PAIR(COLOR_CYAN) | A_BOLD);
}

static void draw_health(const struct game *game, int row, const bf_actor_info *actor) {
    mvprintw(row, 0, "%-14.14s ", text(game, actor->name));
    for (int i = 0; i < BAR_WIDTH; i++)
        addch(actor->hp * BAR_WIDTH > actor->max_hp * i ? '=' : '-');
    printw(" %g/%g %s", actor->hp, actor->max_hp, text(game, actor->state));
}

static void draw_status(const struct game *game) {
    int row = 0;
    draw_health(game, row++, &game->player);
    for (int i = 0; i < game->seen->actor_count && row < STATUS_ROWS - 1; i++)
        if (game->seen->actors[i].role == BF_ROLE_BOSS)
            draw_health(game, row++, &game->seen->actors[i]);

    attron(A_REVERSE);
    move(STATUS_ROWS - 1, 0);
    for (int i = 0; i < game->seen->telegraph_count && i < 3; i++) {
        const bf_telegraph *telegraph = &game->seen->telegraphs[i];
        printw(" %s ", text(game, telegraph->signal));
        if (telegraph->attack)
            printw("%s in %d ", text(game, telegraph->attack), telegraph->impact_tick - game->seen->tick);
    }
    if (bf_fight_result(game->fight) != BF_RUNNING)
        printw(" %s ", bf_result_text(bf_fight_result(game->fight)));
    attroff(A_REVERSE);

    mvprintw(LINES - 1, 0, "wasd move  x stop  r retry  q quit");
    for (int i = 0; i < game->action_count; i++)
        printw("  %c %s", ACTION_KEYS[i], text(game, game->actions[i].id));
}

// A terminal reports no releases, so a direction lasts until the next one, and a held action until its key comes again.
static void take_key(struct game *game, int key) {
    bf_actor player = game->player.id;
    float x = (float)((key == 'd' || key == KEY_RIGHT) - (key == 'a' || key == KEY_LEFT));
    float z = (float)((key == 'w' || key == KEY_UP) - (key == 's' || key == KEY_DOWN));
    if (x != 0 || z != 0 || key == 'x')
        bf_actor_move(game->fight, player, x, z);
    if (key == 'r') {
        bf_fight_reset(game->fight, NULL);
        bf_clock_reset(game->clock);
    }
    for (int i = 0; i < game->action_count; i++) {
        const bf_action *action = &game->actions[i];
        if (key != ACTION_KEYS[i])
            continue;
        if (!action->held)
            bf_clock_press(game->clock, player, action->id, seconds_now());
        if (action->held || !action->wants_release)
            bf_clock_release(game->clock, player, action->id, seconds_now());
    }
}

static void play(struct game *game) {
    for (int key = ERR; key != 'q'; key = getch()) {
        take_key(game, key);
        bf_clock_update(game->clock, seconds_now());
        while (bf_clock_next(game->clock)) {
            bf_clock_send(game->clock, game->fight);
            bf_fight_step(game->fight);
        }
        bf_actor_get(game->fight, bf_fight_actor(game->fight, "player"), &game->player);
        int count = bf_actor_actions(game->fight, game->player.id, game->actions, MOST_ACTIONS);
        game->action_count = count < MOST_ACTIONS ? count : MOST_ACTIONS;
        game->seen = bf_observer_look(game->observer, game->fight);
        if (!game->seen)
            return;
        erase();
        aim_camera(game);
        draw_status(game);
        draw_stage(game);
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
    struct game game = {.arena = arena, .fight = bf_fight_create(arena, NULL)};
    bf_encounter_get(arena, &game.info);
    bf_clock_options timing = bf_clock_defaults();
    timing.tick_rate = game.info.tick_rate;
    game.clock = bf_clock_create(&timing);
    game.observer = bf_observer_create(NULL);
    bool ready = game.fight && game.clock && game.observer;
    if (ready) {
        initscr();
        cbreak();
        noecho();
        curs_set(0);
        keypad(stdscr, TRUE);
        timeout(FRAME_MS);
        start_color();
        for (short color = COLOR_RED; color <= COLOR_WHITE; color++)
            init_pair(color, color, COLOR_BLACK);
        play(&game);
        endwin();
    } else {
        fputs("out of memory\n", stderr);
    }
    bf_observer_free(game.observer);
    bf_clock_free(game.clock);
    bf_fight_free(game.fight);
    bf_encounter_free(arena);
    return ready ? 0 : 2;
}
