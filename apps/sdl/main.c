// bossfight-sdl: plays any encounter in a window, through the public API alone.
#include "network/remote.h"
#include "play/launch.h"
#include "showing.h"

#include <string.h>

#define WINDOW_OPTIONS                                                                                                 \
    (WITH(OPTION_SIZE) | WITH(OPTION_CALM) | WITH(OPTION_MUTE) | WITH(OPTION_SOFTWARE) | WITH(OPTION_KEYS) |           \
     WITH(OPTION_LOG) | WITH(OPTION_SHOT) | WITH(OPTION_AT) | WITH(OPTION_BARE) | WITH(OPTION_BENCHMARK))

static bool open_menu(struct app *app, const command_line *line) {
    const char *option = option_given_among(line, LOCAL_OPTIONS | WITH(OPTION_WATCH) | WITH(OPTION_BENCHMARK));
    if (option)
        return command_refuse("%s needs an arena", option);
    app_choose(app, 0);
    return true;
}

static bool open_first(struct app *app, const command_line *line, loaded_arena *arena) {
    if (line->operands.count == 0 && !option_given(line, OPTION_CONNECT))
        return open_menu(app, line);
    struct session *session = launch(line, arena, remote_open);
    if (!session)
        return false;
    app->screen.bench = option_given(line, OPTION_WATCH);
    app_show(app, session);
    app->record = option_text(line, OPTION_RECORD);
    return true;
}

static bool allows_shot(const command_line *line, const loaded_arena *arena) {
    const char *shot = option_text(line, OPTION_SHOT), *record = option_text(line, OPTION_RECORD);
    if (shot && record && (strcmp(shot, record) == 0 || paths_are_one_file(shot, record)))
        return command_refuse("--shot and --record name the same file");
    return arena_allows_output(arena, line, OPTION_SHOT, OUTPUT_OTHER);
}

static bool show(struct app *app) {
    struct input input = {0};
    if (!input_type(&input, app, app->settings->keys))
        return false;
    if (app->settings->shot)
        return take_shots(app);
    return app->settings->benchmark ? window_benchmark(app) : window_play(app, &input);
}

static int run(const command_line *line) {
    struct settings settings;
    loaded_arena arena = {0};
    int status = EXIT_BAD_INPUT;
    struct app *app = settings_read(&settings, line) ? app_create(&settings) : NULL;
    if (app) {
        if (!open_first(app, line, &arena) || !allows_shot(line, &arena) || !show(app)) {
            app->record = app->session && session_has_begun(app->session) ? app->record : NULL;
            app->status = EXIT_BAD_INPUT;
        }
        status = app_free(app);
    }
    arena_close(&arena);
    settings_free(&settings);
    return status;
}

int main(int argc, char **argv) {
    (void)argc;
    static const command_info program = {
        .name = "bossfight-sdl",
        .run = run,
        .operands = "[ARENA|REPLAY]",
        .options = LOCAL_OPTIONS | WITH(OPTION_CONNECT) | WITH(OPTION_WATCH) | WINDOW_OPTIONS,
        .summary = "Fight or watch a replay in a window, where F1 lists the keys; with no file, choose from a menu",
    };
    return command_main(&program, argv);
}
