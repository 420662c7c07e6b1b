#include "playback.h"

#include "files.h"
#include "heap.h"
#include "paths.h"

#include <bossfight/replay.h>
#include <bossfight/search.h>

#include <stdlib.h>

struct playback {
    struct source source;
    char *path;
    bf_replay *replay;
    bf_observer *observer;
    struct phrase divergence;
};

static void playback_free(struct source *source) {
    struct playback *playback = (struct playback *)source;
    bf_replay_free(playback->replay);
    bf_observer_free(playback->observer);
    free(playback->path);
    free(playback);
}

static bool playback_look(struct source *source, struct source_state *source_state) {
    struct playback *playback = (struct playback *)source;
    const bf_fight *fight = bf_replay_fight(playback->replay);
    bf_replay_info info;
    bf_replay_get(playback->replay, &info);
    playback->divergence =
        phrase_format("From tick %d on, this is not the fight that was recorded.%s", info.diverged_tick,
                      info.rules_version == BF_RULES_VERSION ? "" : " The rules have changed since.");
    *source_state = (struct source_state){
        .encounter = bf_fight_encounter(fight),
        .seen = bf_observer_look(playback->observer, fight),
        .events = bf_fight_events(fight),
        .player = bf_fight_actor(fight, "player"),
        .fight = fight,
        .path = playback->path,
        .position = info.position,
        .last = info.length,
        .errors = info.diverged_tick >= 0 ? playback->divergence.text : NULL,
    };
    return source_state->seen != NULL;
}

static bool playback_step(struct source *source) {
    return bf_replay_step(((struct playback *)source)->replay) == BF_OK;
}

static void playback_seek(struct source *source, int position) {
    bf_replay_seek(((struct playback *)source)->replay, position);
}

static bf_replay *load(const char *path, struct phrase *problem) {
    size_t size = 0;
    void *bytes = file_read(path, &size);
    if (!bytes) {
        *problem = phrase_format("%s: %s", path, file_read_problem());
        return NULL;
    }
    bf_diagnostics diagnostics;
    bf_replay *replay = bf_replay_load(bytes, size, path, NULL, &diagnostics);
    for (int i = diagnostics.count - 1; i >= 0; i--)
        if (diagnostics.items[i].severity == BF_SEVERITY_ERROR)
            *problem = phrase_format("%s: %s", path_file_name(path), diagnostics.items[i].message);
    bf_diagnostics_free(&diagnostics);
    free(bytes);
    return replay;
}

struct source *playback_open(const char *path, struct phrase *problem) {
    *problem = phrase_format("%s", bf_error_text(BF_ERROR_MEMORY));
    struct playback *playback = heap_array(1, sizeof *playback);
    playback->source =
        (struct source){.free = playback_free, .look = playback_look, .step = playback_step, .seek = playback_seek};
    playback->path = heap_format("%s", path);
    playback->replay = load(path, problem);
    playback->observer = bf_observer_create(NULL);
    if (playback->replay && playback->observer && bf_fight_explain(bf_replay_fight(playback->replay)) == BF_OK)
        return &playback->source;
    playback_free(&playback->source);
    return NULL;
}
