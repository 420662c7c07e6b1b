#include "app.h"

#include "bundled.h"
#include "file_watch.h"
#include "files.h"
#include "heap.h"
#include "play/local.h"
#include "play/playback.h"

#include <stdlib.h>
#include <string.h>

static const float REWIND_SPEED = 2;
static const float SECTION_FADE = 0.6F; // in seconds
static const float PREVIEW_REST = 3;    // seconds from the end of a preview's fight to its next

struct app *app_create(const struct settings *settings) {
    struct font *font = font_open();
    if (!font) {
        command_error("found no font to write with; install one, such as DejaVu (fonts-dejavu-core on Debian)");
        return NULL;
    }
    struct app *app = heap_array(1, sizeof *app);
    app->font = font;
    app->settings = settings;
    app->calm = settings->calm;
    app->muted = settings->mute;
    app->screen.bare = settings->bare;
    app->screen.mouse = (struct point){-1, -1};
    picture_resize(&app->picture, settings->width, settings->height);
    return app;
}

// Takes over the text, which may be NULL.
static void set_errors(struct app *app, char *errors) {
    free(app->errors);
    app->screen.errors = app->errors = errors;
}

static void close_session(struct app *app) {
    struct phrase problem;
    if (app->record && !local_save(app->session->source, app->record, &problem))
        app->status = command_error("%s", problem.text);
    session_free(app->session);
    bf_encounter_free(app->encounter);
    free(app->path);
    app->session = NULL;
    app->encounter = NULL;
    app->record = app->path = NULL;
}

int app_free(struct app *app) {
    close_session(app);
    menu_free(&app->screen.menu);
    free(app->errors);
    picture_free(&app->picture);
    backdrop_free(&app->backdrop);
    font_free(app->font);
    art_free(&app->art);
    int status = app->status;
    free(app);
    return status;
}

float app_unit(const struct app *app) {
    return lesser((float)app->picture.width / 1280, (float)app->picture.height / 720);
}

struct box app_layout(const struct app *app) {
    return (struct box){0, 0, (float)app->picture.width / app_unit(app), (float)app->picture.height / app_unit(app)};
}

struct box fight_room(const struct screen *screen, const struct session *session, struct box layout) {
    if (screen->in_menu)
        return (struct box){MENU_WIDTH, 0, layout.width - MENU_WIDTH, layout.height};
    layout.width -= screen->bench ? BENCH_WIDTH : 0;
    layout.height -= screen->bench ? METER_HEIGHT : 0;
    layout.height -= session_is_replay(session) && !screen->bare ? SCRUB_HEIGHT : 0;
    return layout;
}

static struct box stage_room(const struct app *app) {
    struct box room = fight_room(&app->screen, app->session, app_layout(app));
    float unit = app_unit(app);
    return (struct box){room.x * unit, room.y * unit, room.width * unit, room.height * unit};
}

// A retry reads the art again, so that an artist sees a saved picture without leaving.
static void dress(struct app *app) {
    const struct source_state *source_state = &app->session->source_state;
    if (app->dressed == source_state->encounter && app->dressed_attempt == source_state->attempt)
        return;
    app->dressed = source_state->encounter;
    app->dressed_attempt = source_state->attempt;
    char *before = app->art.warnings;
    app->art.warnings = NULL;
    art_free(&app->art);
    art_load(&app->art, source_state);
    const char *warnings = app->art.warnings;
    bool is_news = warnings && (!before || strcmp(before, warnings) != 0);
    for (const char *line = warnings; is_news && *line; line += strcspn(line, "\n") + 1) {
        text_print(stderr, phrase_format("%.*s", (int)strcspn(line, "\n"), line).text);
        fputc('\n', stderr);
    }
    if (warnings || before)
        set_errors(app, warnings ? heap_format("%s", warnings) : NULL);
    free(before);
}

static void follow_section(struct app *app, float seconds) {
    const struct scene *scene = &app->session->scene;
    if (app->left < 1)
        app->backdrop.drawn = false;
    app->left = lesser(app->left + seconds / SECTION_FADE, 1);
    if (strcmp(app->section, scene->section) == 0)
        return;
    app->section = scene->section;
    app->leaving = app->theme;
    app->theme = theme_read(scene, app->view.kind);
    app->left = 0;
    app->backdrop.drawn = false;
}

static void keep_up(struct app *app) {
    const struct scene *scene = &app->session->scene;
    if (app->era == app->session->era)
        return;
    app->era = app->session->era;
    app->heard = app->session->journal.entry_end;
    app->screen.keys = keys_assign(scene);
    view_reset(&app->view, scene, stage_room(app));
    app->theme = theme_read(scene, app->view.kind);
    app->section = scene->section;
    app->left = 1;
    app->backdrop.drawn = false;
    dress(app);
}

static void begin(struct app *app, struct session *session, bool preview) {
    close_session(app);
    set_errors(app, NULL);
    app->session = heap_require(session);
    app->screen.in_menu = preview;
    app->screen.started =
        preview || session_is_replay(session) || session->source->live || session->source_state.pilot != PILOT_PERSON;
    app->screen.page = PAGE_NONE;
    app->screen.leaving = false;
    app->view.other_framing = preview && view_opens_on_files_camera(&session->scene);
    app->dressed = NULL;
    app->era = -1;
    keep_up(app);
}

void app_show(struct app *app, struct session *session) {
    begin(app, session, false);
}

static bool open_arena(struct app *app, const char *name, bool preview) {
    char *path = bundled_locate(app->settings->program, name);
    bf_diagnostics diagnostics;
    bf_encounter *encounter = bf_encounter_load_file(path, NULL, &diagnostics);
    struct local_options options = local_defaults(encounter, path);
    options.pilot = preview ? PILOT_HUMAN_BOT : PILOT_PERSON;
    struct phrase problem;
    struct source *source = encounter ? local_open(&options, &problem) : NULL;
    if (source) {
        begin(app, session_create(source), preview);
        app->encounter = encounter;
        app->path = path;
    } else {
        set_errors(app, encounter ? heap_format("%s", problem.text) : load_errors_text(&diagnostics));
        bf_encounter_free(encounter);
        free(path);
    }
    bf_diagnostics_free(&diagnostics);
    return source != NULL;
}

bool app_open(struct app *app, const char *name) {
    if (!file_is_replay(name))
        return open_arena(app, name, false);
    struct phrase problem;
    struct source *source = playback_open(name, &problem);
    if (source)
        app_show(app, session_create(source));
    else
        set_errors(app, heap_format("%s", problem.text));
    return source != NULL;
}

void app_choose(struct app *app, int index) {
    struct menu *menu = &app->screen.menu;
    if (!menu->items)
        menu_fill(menu, app->settings->program);
    else if (menu->count > 0)
        menu->chosen = (index + menu->count) % menu->count;
    close_session(app);
    app->screen.in_menu = true;
    app->screen.page = PAGE_NONE;
    if (menu->count > 0)
        open_arena(app, menu->items[menu->chosen].path, true);
    else
        set_errors(app, heap_format("The bundled arenas were not found."));
}

static void rewind_by(struct app *app, float seconds) {
    struct session *session = app->session;
    app->rewound += seconds * REWIND_SPEED * (float)session->speed * (float)session->scene.info.tick_rate;
    int ticks = (int)app->rewound;
    app->rewound -= (float)ticks;
    if (ticks > 0)
        session_seek(session, session->source_state.position - ticks);
}

void app_advance(struct app *app, double now) {
    struct session *session = app->session;
    float seconds = clamp((float)(now - app->now), 0, 0.1F);
    app->now = now;
    if (!session)
        return;
    const struct scene *scene = &session->scene;
    session->waiting = !app->screen.started || app->screen.page != PAGE_NONE || app->screen.leaving || app->rewinding ||
                       app->scrubbing;
    if (app->rewinding)
        rewind_by(app, seconds);
    if (app->screen.in_menu && scene->tick > session->duration + scene_ticks(scene, PREVIEW_REST))
        session_order(session, (struct order){.kind = ORDER_RETRY});
    session_update(session, now);
    if (!session->out_of_memory)
        keep_up(app);
    while (session_has_tick_due(session))
        session_take_tick(session);
    heap_require(session->out_of_memory ? NULL : session);
    keep_up(app);
    follow_section(app, seconds);
    view_follow(&app->view, scene, stage_room(app), session_fraction(session), seconds);
}

const struct entry *app_next_entry(struct app *app) {
    const struct journal *journal = app->session && !app->screen.in_menu ? &app->session->journal : NULL;
    if (!journal || app->era != app->session->era || app->heard >= journal->entry_end)
        return NULL;
    if (journal->entry_end - app->heard > journal->entry_count)
        app->heard = journal->entry_end - journal->entry_count;
    return journal_entry(journal, (int)(journal->entry_end - ++app->heard));
}

static void draw_fight(struct app *app, const struct frame *frame, struct box room) {
    const struct screen *screen = &app->screen;
    if (screen->page != PAGE_NONE) {
        app->most_scroll = draw_page(frame, screen);
        return;
    }
    if (screen->boxes)
        draw_hitboxes(frame);
    draw_header(frame, screen, room);
    if (screen->started && !feedback_is_closing(&app->session->feedback, frame->scene))
        draw_footer(frame, screen, room);
    draw_panels(frame, screen, room);
    if (screen->bench) {
        session_inspect(app->session);
        draw_bench(frame, screen, room);
    }
    if (session_is_replay(app->session) && !screen->bare)
        draw_scrub_bar(frame, layout_of(frame));
}

void app_draw(struct app *app) {
    struct frame frame = {&app->picture,     app->font,          app_unit(app),
                          app->session,      .view = &app->view, .theme = app->theme,
                          .calm = app->calm, .art = &app->art,   .letters = &app->letters};
    struct box room = fight_room(&app->screen, app->session, app_layout(app));
    if (app->session) {
        frame.scene = &app->session->scene;
        frame.fraction = app->screen.boxes ? 1 : session_fraction(app->session);
        frame.time = ((float)frame.scene->tick + frame.fraction) / (float)frame.scene->info.tick_rate;
        if (app->left < 1) {
            frame.theme = theme_mix(&app->leaving, app->theme, app->left);
            frame.leaving = &app->leaving;
            frame.left = app->left;
        }
        draw_stage(&frame, &app->backdrop);
        struct point shake = app->screen.boxes ? (struct point){0, 0} : shake_of(&frame);
        picture_shift(&app->picture, (int)shake.x, (int)shake.y);
    } else {
        put_box(&frame, layout_of(&frame), ink_solid(RGB_INK));
    }
    if (app->screen.in_menu)
        draw_menu(&frame, &app->screen);
    else if (app->session)
        draw_fight(app, &frame, room);
    draw_messages(&frame, &app->screen, room);
    if (app->screen.leaving)
        draw_question(&frame, &app->screen);
}
