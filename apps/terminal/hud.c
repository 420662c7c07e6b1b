// The rows above and below the stage.
#include "draw.h"
#include "play/powers.h"

#include <math.h>

enum { MOST_BOSSES = 3, MOST_PIPS = 10, MOST_METERS = 4, MOST_STATUSES = 8 };
enum { WIDEST_PIP = 4, BOSS_BAR = 30, PLAYER_BAR = 12, METER_BAR = 8, WINDUP_BAR = 20 };

static const float LEAST_COUNTDOWN = 0.1F; // in seconds

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static void add_gap(struct line *line) {
    if (line->width > 0)
        line_add(line, style_plain(RGB_TEXT), "  ");
}

static void add_icon(struct line *line, rgb color, const char *icon) {
    if (canvas_can_show(line->canvas, icon))
        line_add(line, style_bold(color), phrase_format("%s ", icon).text);
}

static bool is_countable(double most) {
    return most <= MOST_PIPS && most == floor(most);
}

static void add_pips(struct line *line, rgb color, double filled, int pips, int width) {
    int pip_width = width < 2 * pips ? 1 : smaller(WIDEST_PIP, width / pips - 1);
    for (int pip = 0; pip < pips; pip++) {
        line_add_bar(line, color, pip < filled ? 1 : 0, pip_width);
        line_add(line, style_plain(color), " ");
    }
}

static void add_health(struct line *line, const bf_actor_info *actor, rgb color, int width) {
    if (actor->max_hp <= 0)
        return;
    if (is_countable(actor->max_hp)) {
        add_pips(line, color, actor->hp, (int)actor->max_hp, width);
    } else {
        line_add_bar(line, color, actor->hp / actor->max_hp, width);
        line_add(line, style_plain(color), " ");
    }
    struct phrase figures = phrase_format("%s/%s", phrase_amount(actor->hp).text, phrase_amount(actor->max_hp).text);
    line_add(line, style_plain(RGB_TEXT), figures.text);
}

// Unlike health it rounds down: a charge that looks full must be full, and a pip must be there to spend.
static void add_meter(struct line *line, const bf_meter *meter) {
    double span = meter->max - meter->min;
    double filled = meter->value - meter->min;
    if (span > 1 && is_countable(span)) {
        add_pips(line, RGB_GOLD, floor(filled), (int)span, METER_BAR);
    } else {
        double share = span > 0 ? floor(METER_BAR * filled / span) / METER_BAR : 0;
        line_add_bar(line, share < 1 ? RGB_GOLD : RGB_WHITE, share, METER_BAR);
        line_add(line, style_plain(RGB_TEXT), span > 1 ? " " : "");
    }
    if (span > 1)
        line_add(line, style_plain(RGB_TEXT), phrase_amount(floor(meter->value)).text);
}

static void add_meters(struct line *line, const struct scene *scene, bf_actor actor) {
    struct meter_list meters = scene_meters(scene, actor);
    for (int i = 0; i < meters.count && i < MOST_METERS; i++) {
        if (actor == scene->player.id && power_has_meter(scene, meters.items[i].id))
            continue;
        add_gap(line);
        line_add(line, style_plain(RGB_QUIET), phrase_words(scene_text(scene, meters.items[i].id)).text);
        line_add(line, style_plain(RGB_QUIET), " ");
        add_meter(line, &meters.items[i]);
    }
}

static void add_standing(struct line *line, const struct session *session, const bf_actor_info *boss) {
    const char *variable = scene_look(&session->scene, boss).standing;
    double share = session_standing(session, boss->id, variable);
    if (share < 0)
        return;
    add_gap(line);
    line_add(line, style_plain(RGB_QUIET), phrase_format("your %s ", phrase_words(variable).text).text);
    line_add(line, style_plain(RGB_GOLD), phrase_format("%.0f%%", floor(100 * share)).text);
}

static void add_status(struct line *line, const struct scene *scene, const bf_status *status) {
    struct token_look look = look_of_token(scene->encounter, "statuses", status->id, RGB_WARNING);
    struct style style = style_plain(look.color);
    add_gap(line);
    add_icon(line, look.color, *look.icon ? look.icon : look.symbol);
    line_add(line, style, phrase_words(scene_text(scene, status->name ? status->name : status->id)).text);
    if (status->stacks > 1)
        line_add(line, style, phrase_format(" x%d", status->stacks).text);
    // One that a zone keeps refreshing is always about to end.
    if (status->ticks_left > scene_ticks(scene, LEAST_COUNTDOWN))
        line_add(line, style, phrase_format(" %s", scene_seconds(scene, status->ticks_left).text).text);
}

static void add_status_icon(struct line *line, const struct scene *scene, const bf_status *status) {
    struct token_look look = look_of_token(scene->encounter, "statuses", status->id, RGB_WARNING);
    const char *icon = *look.icon ? look.icon : look.symbol;
    struct phrase initials = phrase_format("%.3s", scene_text(scene, status->id));
    line_add(line, style_bold(look.color), " ");
    line_add(line, style_bold(look.color), canvas_can_show(line->canvas, icon) ? icon : initials.text);
}

// By name if they fit within `width`, and else by icon alone.
static void add_statuses(struct line *line, const struct scene *scene, bf_actor actor, int width) {
    const bf_status *shown[MOST_STATUSES];
    int count = powers_other_statuses(scene, actor, shown, MOST_STATUSES);
    int width_before = line->width;
    for (int i = 0; i < count; i++)
        add_status(line, scene, shown[i]);
    if (line->width <= width)
        return;
    line->width = width_before;
    for (int i = 0; i < count; i++)
        add_status_icon(line, scene, shown[i]);
}

// Each keeps its place whether it is held or not, so that a loss is plain to see.
static void add_powers(struct line *line, const struct scene *scene) {
    struct powers powers = powers_list(scene);
    for (const struct power *power = powers.items; power < powers.items + powers.count; power++) {
        add_gap(line);
        if (!power->held) {
            line_add(line, style_plain(RGB_FOE), phrase_format("no %s", power->name.text).text);
            continue;
        }
        line_add(line, style_badge(power->look.color), phrase_format(" %s ", power->name.text).text);
        if (power->charge >= 1)
            line_add(line, style_badge(RGB_WHITE), " LET GO ");
        else if (power->meter)
            line_add_bar(line, power->look.color, floor((double)power->charge * METER_BAR) / METER_BAR, METER_BAR);
    }
}

static void add_name_and_phase(struct line *line, const struct scene *scene, const bf_actor_info *boss) {
    struct actor_look look = scene_look(scene, boss);
    line_add(line, style_bold(look.color), scene_text(scene, boss->name));
    if (boss->phase == 0)
        return;
    add_gap(line);
    add_icon(line, look.phase_color, look.phase_icon);
    line_add(line, style_bold(look.phase_color), phrase_format("Phase %d", boss->phase).text);
    if (boss->phase_name) {
        line_add(line, style_bold(look.phase_color), ": ");
        line_add(line, style_bold(look.phase_color), phrase_capitals(scene_text(scene, boss->phase_name)).text);
    }
    if (*look.weapon)
        line_add(line, style_plain(RGB_QUIET), phrase_format(" (%s)", look.weapon).text);
}

// The attack's name, a bar that is full at impact, and what to do about it.
static void add_windup(struct line *line, const struct scene *scene, const bf_actor_info *boss, int width) {
    const bf_telegraph *telegraph = scene_telegraph(scene, boss->id, boss->attack);
    rgb color = telegraph ? look_of_signal(scene->encounter, telegraph->signal).color : RGB_THREAT;
    struct phrase response = phrase_format("attacks.%s.response", scene_text(scene, boss->attack));
    add_icon(line, color, look_of_token(scene->encounter, "attacks", boss->attack, color).icon);
    line_add(line, style_bold(RGB_TEXT), look_name(scene->encounter, "attacks", boss->attack).text);
    line_add(line, style_plain(RGB_TEXT), " ");
    if (boss->stage == BF_STAGE_STARTUP)
        line_add_bar(line, color, floor((double)boss->progress * width) / width, width);
    else
        line_add_bar(line, boss->stage == BF_STAGE_ACTIVE ? RGB_FOE : RGB_FAINT, 1, width);
    line_add(line, style_plain(RGB_QUIET), phrase_format(" %s", look_text(scene->encounter, response.text)).text);
}

static void draw_boss(struct canvas *canvas, const struct session *session, const bf_actor_info *boss,
                      struct rect room) {
    const struct scene *scene = &session->scene;
    struct line rows[HEADER_ROWS] = {{.canvas = canvas}, {.canvas = canvas}, {.canvas = canvas}};
    add_name_and_phase(&rows[0], scene, boss);
    add_health(&rows[1], boss, scene_look(scene, boss).phase_color, smaller(BOSS_BAR, room.width / 3));
    add_meters(&rows[1], scene, boss->id);
    add_standing(&rows[1], session, boss);
    add_statuses(&rows[1], scene, boss->id, room.width);
    if (boss->attack)
        add_windup(&rows[2], scene, boss, smaller(WINDUP_BAR, room.width / 4));
    else if (scene->seen.result != BF_DEFEAT)
        line_add(&rows[2], style_plain(RGB_QUIET), look_name(scene->encounter, "moves", boss->state).text);

    for (int i = 0; i < HEADER_ROWS; i++, room.y++)
        canvas_center(canvas, room, &rows[i]);
}

void draw_boss_rows(struct canvas *canvas, const struct game *game) {
    const struct scene *scene = &game->session->scene;
    const bf_actor_info *bosses[MOST_BOSSES];
    int count = scene_bosses_at_hand(scene, bosses, MOST_BOSSES);

    for (int i = 0; i < count; i++)
        draw_boss(canvas, game->session, bosses[i],
                  (struct rect){i * canvas->width / count, 0, canvas->width / count, 1});
    if (count == 0) {
        struct line title = {.canvas = canvas};
        const char *section = look_text(scene->encounter, phrase_format("meta.sections.%s.title", scene->section).text);
        line_add(&title, style_bold(RGB_TEXT), scene_text(scene, scene->info.title));
        line_add(&title, style_plain(RGB_GOLD), *section ? phrase_format("  %s", section).text : "");
        canvas_center(canvas, (struct rect){0, 0, canvas->width, 1}, &title);
    }
}

static void add_progress(struct line *line, const struct game *game) {
    const struct scene *scene = &game->session->scene;
    const struct source_state *source_state = &game->session->source_state;
    if (session_is_replay(game->session)) {
        line_add(line, style_plain(RGB_QUIET), " replay ");
        line_add_bar(line, RGB_FRIEND, source_state->last > 0 ? (double)source_state->position / source_state->last : 1,
                     PLAYER_BAR);
        line_add(line, style_plain(RGB_QUIET), " ");
    }
    if (game->session->paused) {
        line_add(line, style_badge(RGB_TEXT), " PAUSED ");
        line_add(line, style_plain(RGB_TEXT), phrase_format(" next tick %d ", scene->tick).text);
        return;
    }
    int seconds = game->session->duration / scene->info.tick_rate;
    if (source_state->attempt > 0)
        line_add(line, style_plain(RGB_QUIET), phrase_format(" try %d ", source_state->attempt).text);
    line_add(line, style_plain(RGB_QUIET), phrase_format(" %d:%02d ", seconds / 60, seconds % 60).text);
}

static void add_action_keys(struct line *line, const struct game *game) {
    const struct scene *scene = &game->session->scene;
    struct action_list actions = scene_actions(scene, scene->player.id);
    for (int i = 0; i < actions.count; i++) {
        const struct binding *binding = controls_binding(&game->controls, actions.items[i].id);
        if (!binding)
            continue;
        struct power power = power_of_action(scene, binding->action);
        struct phrase name = phrase_words(scene_text(scene, binding->action));
        if (power.status && !power.held) {
            line_add(line, style_plain(RGB_FAINT), phrase_format("  - (%s)", name.text).text);
            continue;
        }
        line_add_key(line, keys_name(binding->key).text, name.text);
        if (actions.items[i].cooldown_left > 0)
            line_add(line, style_plain(RGB_WARNING),
                     phrase_format(" %s", scene_seconds(scene, actions.items[i].cooldown_left).text).text);
        if (binding->wants_release && binding->hold_kind == HOLD_UNTIL_KEY && !game->controls.exact)
            line_add(line, style_plain(RGB_GOLD), " (held)");
    }
}

// The player's actions come first; the rest are left out, from the front, when room is short.
static void draw_keys(struct canvas *canvas, const struct game *game, int y) {
    const char *const general[][2] = {{"x", "stop"},  {".", "step"}, {"p", game->session->paused ? "resume" : "pause"},
                                      {"r", "retry"}, {"?", "help"}, {"q", "quit"}};
    const int count = sizeof general / sizeof *general;
    struct line own = {.canvas = canvas};
    if (session_is_replay(game->session)) {
        line_add_key(&own, "left right", "seek");
        line_add_key(&own, ",", "back");
    } else {
        line_add_key(&own, game->controls.runs_and_jumps ? "a d" : "wasd", "move");
        add_action_keys(&own, game);
    }
    canvas_write(canvas, 1, y, &own);

    for (int first = 0; first < count; first++) {
        struct line rest = {.canvas = canvas};
        for (int i = first; i < count; i++) {
            bool idle_stop = general[i][0][0] == BUTTON_STOP &&
                             (game->controls.exact || game->session->paused || session_is_replay(game->session));
            bool idle_step = general[i][0][0] == BUTTON_STEP && !game->session->paused;
            bool is_servers = game->session->source_state.results &&
                              (general[i][0][0] == BUTTON_PAUSE || general[i][0][0] == BUTTON_RETRY);
            if (!idle_stop && !idle_step && !is_servers)
                line_add_key(&rest, general[i][0], general[i][1]);
        }
        if (own.width + rest.width + 4 <= canvas->width) {
            canvas_write(canvas, canvas->width - rest.width - 1, y, &rest);
            return;
        }
    }
}

void draw_player_rows(struct canvas *canvas, const struct game *game) {
    const struct scene *scene = &game->session->scene;
    int y = canvas->height - FOOTER_ROWS;
    struct line vitals = {.canvas = canvas};
    line_add(&vitals, style_plain(RGB_QUIET), "you ");
    add_health(&vitals, &scene->player, scene_look(scene, &scene->player).color, PLAYER_BAR);
    add_meters(&vitals, scene, scene->player.id);
    add_powers(&vitals, scene);
    add_statuses(&vitals, scene, scene->player.id, canvas->width - 1);
    canvas_write(canvas, 1, y, &vitals);

    struct line progress = {.canvas = canvas};
    add_progress(&progress, game);
    if (game->session->paused || 1 + vitals.width + progress.width <= canvas->width)
        canvas_write(canvas, canvas->width - progress.width, y, &progress);
    draw_keys(canvas, game, y + 1);
}
