#include "support.h"

#include <stdlib.h>

struct phrase arena_path(const char *name) {
    return phrase_format("%s/%s.yaml", getenv("ARENAS"), name);
}

void sit_down(struct sitting *sitting, struct phrase path, const char *override) {
    *sitting = (struct sitting){.path = path, .override = override};
    struct local_options options = local_defaults(NULL, sitting->path.text);
    options.load.overrides = &sitting->override;
    options.load.override_count = override != NULL;
    options.encounter = sitting->encounter = bf_encounter_load_file(path.text, &options.load, NULL);
    assert_non_null(sitting->encounter);
    struct phrase problem;
    sitting->session = session_create(local_open(&options, &problem));
    assert_non_null(sitting->session);
}

void get_up(struct sitting *sitting) {
    session_free(sitting->session);
    bf_encounter_free(sitting->encounter);
}

void step_to(struct session *session, int tick) {
    for (int i = session->scene.tick; i < tick; i++)
        session_step(session);
    assert_int_equal(session->scene.tick, tick);
}

void press(struct session *session, const char *action) {
    struct command command = {.kind = COMMAND_PRESS, .action = bf_encounter_name(session->scene.encounter, action)};
    session_send(session, command);
    command.kind = COMMAND_RELEASE;
    session_send(session, command);
}

const bf_event *last_event(const struct session *session, bf_event_type type) {
    for (int back = 0; back < session->journal.entry_count; back++)
        if (journal_entry(&session->journal, back)->event.type == type)
            return &journal_entry(&session->journal, back)->event;
    return NULL;
}

void go_to_phase(struct session *session, int phase) {
    session_order(session, (struct order){ORDER_PHASE, scene_boss(&session->scene)->id, phase, 0, NULL});
}

void let_bot_finish(struct session *session) {
    session_step(session);
    go_to_phase(session, scene_boss(&session->scene)->phase_count);
    if (session->source_state.pilot == PILOT_PERSON)
        session_order(session, (struct order){.kind = ORDER_HAND_OVER});
    while (session->scene.seen.result == BF_RUNNING) {
        assert_in_range(session->scene.tick, 0, 20000);
        session_step(session);
    }
}
