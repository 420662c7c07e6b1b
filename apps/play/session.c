#include "session.h"

#include "assets.h"

#include <math.h>
#include <stdlib.h>

// In seconds.
static const double POLL_TIME = 0.1;
static const double NOTICE_TIME = 4;
static const float LONGEST_CATCH_UP = 0.1F; // after a longer stall the fight slows down, rather than jump ahead
static const float AFTERMATH = 12;          // a fight that is over runs on for this long, and then stands still

enum { MOST_INPUTS = 64 };

static void make_clock(struct session *session) {
    bf_clock_options options = bf_clock_defaults();
    options.tick_rate = session->clock_rate = session->scene.info.tick_rate;
    options.max_ticks = scene_ticks(&session->scene, LONGEST_CATCH_UP);
    options.inputs = MOST_INPUTS;
    bf_clock_free(session->clock);
    session->clock = bf_clock_create(&options);
    session->ticks_due = 0;
    session->out_of_memory = !session->clock;
    bf_clock_update(session->clock, session->run_time);
    bf_clock_set_speed(session->clock, session->speed);
}

static void forget_from(struct session *session, int tick) {
    journal_forget_from(&session->journal, tick);
    feedback_rewind(&session->feedback, &session->scene);
    session->duration = session->duration < tick ? session->duration : tick;
}

static void forget_attempt(struct session *session) {
    forget_from(session, 0);
    session->feedback = (struct feedback){0};
    session->era++;
}

static bool look(struct session *session) {
    const bf_encounter *before = session->scene.encounter;
    bf_actor player = session->scene.player.id;
    session->out_of_memory = session->out_of_memory || !session->source->look(session->source, &session->source_state);
    if (session->out_of_memory)
        return false;
    scene_show(&session->scene, session->source_state.encounter, session->source_state.seen,
               session->source_state.player);
    if (session->scene.encounter != before) {
        source_lines_forget(&session->inspector.lines);
        if (session->source_state.fight)
            advice_open(&session->advice, session->scene.encounter);
    }
    advice_update(&session->advice, &session->scene, session->source_state.fight);
    session->era += session->scene.encounter != before || session->scene.player.id != player;
    if (session->scene.info.tick_rate != session->clock_rate)
        make_clock(session);
    return !session->out_of_memory;
}

struct session *session_create(struct source *source) {
    struct session *session = source ? calloc(1, sizeof *session) : NULL;
    if (!session) {
        if (source)
            source->free(source);
        return NULL;
    }
    session->source = source;
    session->speed = 1;
    if (look(session))
        return session;
    session_free(session);
    return NULL;
}

void session_free(struct session *session) {
    if (!session)
        return;
    session->source->free(session->source);
    bf_clock_free(session->clock);
    advice_free(&session->advice);
    inspector_free(&session->inspector);
    free(session);
}

bool session_is_replay(const struct session *session) {
    return session->source->seek && !session->source->send;
}

bool session_has_begun(const struct session *session) {
    return session->scene.tick > 0 || session->source_state.attempt > 1;
}

bool session_is_running(const struct session *session) {
    const struct scene *scene = &session->scene;
    if (session->out_of_memory || session->source->live)
        return !session->out_of_memory;
    bool long_over = scene->seen.result != BF_RUNNING && !session_is_replay(session) &&
                     scene->tick > session->duration + scene_ticks(scene, AFTERMATH);
    return !session->paused && !session->waiting && !long_over;
}

// It steps on after the end too: that is how the fight says how late a defence was.
static bool run_tick(struct session *session) {
    int tick = session->scene.tick;
    bool was_over = session->scene.seen.result != BF_RUNNING;
    if (!session->source->step(session->source) || !look(session))
        return false;
    // The source has gone on to another attempt. One that is live may also stand still, while it waits.
    if (session->scene.tick < tick + !session->source->live)
        forget_attempt(session);
    if (!was_over || session->scene.seen.result == BF_RUNNING)
        session->duration = session->scene.tick;
    journal_add(&session->journal, &session->scene, session->source_state.events, session->source_state.fight);
    feedback_update(&session->feedback, &session->scene, session->source_state.events, &session->journal);
    return true;
}

void session_inspect(struct session *session) {
    inspector_look(&session->inspector, &session->scene, session->out_of_memory ? NULL : session->source_state.fight);
}

void session_tell(struct session *session, struct phrase notice) {
    session->notice = notice;
    session->notice_until = session->wall_time + NOTICE_TIME;
}

// Looks at the source after it has acted by itself, and forgets the last attempt if it has begun another.
static void look_for_new_attempt(struct session *session) {
    int attempt = session->source_state.attempt;
    if (!look(session) || session->source_state.attempt == attempt)
        return;
    forget_attempt(session);
    make_clock(session);
}

static void poll_source(struct session *session) {
    if (!session->source->poll || session->wall_time < session->next_poll)
        return;
    session->next_poll = session->wall_time + POLL_TIME;
    struct phrase notice = session->source->poll(session->source);
    if (*notice.text)
        session_tell(session, notice);
    look_for_new_attempt(session);
}

// The clock sees only the time in which the fight ran, which lets a single step drive it too.
void session_update(struct session *session, double now) {
    bool running = session_is_running(session);
    if (running && session->was_running)
        session->run_time += fmax(0, now - session->wall_time);
    session->was_running = running;
    session->wall_time = now;
    session->ticks_due = bf_clock_update(session->clock, session->run_time);
    if (now >= session->notice_until)
        session->notice.text[0] = '\0';
    poll_source(session);
}

static void send_stamped(struct session *session) {
    bf_clock_input inputs[MOST_INPUTS];
    int count = bf_clock_inputs(session->clock, inputs, MOST_INPUTS);
    for (int i = 0; i < count && i < MOST_INPUTS; i++) {
        struct command command = {.kind = inputs[i].pressed ? COMMAND_PRESS : COMMAND_RELEASE};
        command.action = inputs[i].action;
        session_send(session, command);
    }
}

bool session_has_tick_due(const struct session *session) {
    return session->ticks_due > 0 && session_is_running(session);
}

bool session_take_tick(struct session *session) {
    session->ticks_due--;
    if (bf_clock_next(session->clock) != 1)
        return false;
    send_stamped(session);
    if (run_tick(session))
        return true;
    session_pause(session, true);
    return false;
}

float session_fraction(const struct session *session) {
    return session_is_running(session) ? bf_clock_fraction(session->clock) : 1;
}

void session_pause(struct session *session, bool paused) {
    session->paused = paused && !session->source->live;
}

void session_set_speed(struct session *session, double speed) {
    if (!session->source->live && speed > 0 && bf_clock_set_speed(session->clock, speed) == BF_OK)
        session->speed = speed;
}

void session_step(struct session *session) {
    if (session->source->live || session->out_of_memory)
        return;
    session->paused = true;
    do {
        session->run_time += 0.25 / session->clock_rate / session->speed;
    } while (bf_clock_update(session->clock, session->run_time) == 0);
    bf_clock_next(session->clock);
    send_stamped(session);
    run_tick(session);
}

// Releases the buttons that were held at that tick.
static void release_held(struct session *session) {
    const struct scene *scene = &session->scene;
    struct action_list actions = scene_actions(scene, scene->player.id);
    for (int i = 0; i < actions.count; i++)
        if (actions.items[i].held)
            session_send(session, (struct command){.kind = COMMAND_RELEASE, .action = actions.items[i].id});
}

static void jump(struct session *session, int position) {
    int attempt_began = session->source_state.position - session->scene.tick;
    session->source->seek(session->source, position);
    if (!look(session))
        return;
    bool same_attempt = session->source_state.position - session->scene.tick == attempt_began;
    forget_from(session, same_attempt ? session->scene.tick : 0);
    if (!same_attempt)
        session->feedback = (struct feedback){0};
    if (session->scene.seen.result == BF_RUNNING || session->duration == 0)
        session->duration = session->scene.tick;
    release_held(session);
}

void session_seek(struct session *session, int position) {
    const struct source_state *source_state = &session->source_state;
    if (!session->source->seek || session->out_of_memory)
        return;
    position = position > source_state->last ? source_state->last : position;
    position = position < source_state->first ? source_state->first : position;
    // The last stretch of a way forward is played, so that the journal and the panels know what happened in it.
    int run_up = position - scene_ticks(&session->scene, AFTERMATH + 1);
    if (position < source_state->position)
        jump(session, position);
    else if (run_up > source_state->position)
        jump(session, run_up);
    while (source_state->position < position && run_tick(session))
        continue;
    session->era++;
}

void session_send(struct session *session, struct command command) {
    if (session->source->send && !session->out_of_memory)
        session->source->send(session->source, command);
}

void session_send_at(struct session *session, struct command command, double time) {
    double since = session->was_running ? fmax(0, time - session->wall_time) : 0;
    session->last_stamp = fmax(session->last_stamp, session->run_time + since);
    bf_error (*keep)(bf_clock *, bf_actor, bf_name, double) =
        command.kind == COMMAND_PRESS ? bf_clock_press : bf_clock_release;
    if (command.kind == COMMAND_MOVE ||
        keep(session->clock, session->scene.player.id, command.action, session->last_stamp) != BF_OK)
        session_send(session, command);
}

void session_order(struct session *session, struct order order) {
    if (session->out_of_memory)
        return;
    if (order.kind == ORDER_RETRY && session_is_replay(session)) {
        session_seek(session, 0);
        return;
    }
    if (!session->source->run_order) {
        session_tell(session, phrase_format("That needs a fight of your own."));
        return;
    }
    session_tell(session, session->source->run_order(session->source, order));
    look_for_new_attempt(session);
}

static char *offered_file(const struct session *session) {
    struct phrase problem;
    bool won = session->scene.seen.result == BF_VICTORY && feedback_is_closing(&session->feedback, &session->scene);
    bool named = won && session->source->run_order && *look_text(session->scene.encounter, "meta.next.file");
    return named ? asset_locate(&session->source_state, "meta.next.file", &problem) : NULL;
}

const char *session_offer(const struct session *session) {
    char *path = offered_file(session);
    const char *words = path ? look_text(session->scene.encounter, "meta.next.text") : NULL;
    free(path);
    return words;
}

bool session_take_offer(struct session *session) {
    char *path = offered_file(session);
    if (!path)
        return false;
    session_order(session, (struct order){.kind = ORDER_OPEN, .path = path});
    free(path);
    return true;
}

static double pair_value(const struct session *session, bf_actor who, bf_actor other, bf_name variable) {
    double value = 0;
    return bf_actor_pair_value(session->source_state.fight, who, other, variable, &value) == BF_OK ? value : 0;
}

double session_standing(const struct session *session, bf_actor boss, const char *variable) {
    const struct scene *scene = &session->scene;
    bf_name name = bf_encounter_name(scene->encounter, variable);
    if (!session->source_state.fight || !*variable)
        return -1;
    double highest = 0;
    for (int i = 0; i < scene->seen.actor_count; i++)
        if (scene->seen.actors[i].alive)
            highest = fmax(highest, pair_value(session, boss, scene->seen.actors[i].id, name));
    return highest > 0 ? fmin(1, fmax(0, pair_value(session, boss, scene->player.id, name) / highest)) : 0;
}
