// A play session for any frontend. It steps a source by a clock, and keeps everything that is drawn.
// A frontend reads the members, and changes the fight only through these functions. Times are seconds on any one clock.
#ifndef COMMON_SESSION_H
#define COMMON_SESSION_H

#include "advice.h"
#include "feedback.h"
#include "inspector.h"
#include "journal.h"
#include "source.h"

#include <bossfight/clock.h>

struct session {
    struct source *source;
    struct source_state source_state;
    struct scene scene;
    struct feedback feedback;
    struct journal journal;
    struct advice advice;
    struct inspector inspector; // as of the last session_inspect

    bool paused;      // by the player
    bool waiting;     // set by the frontend while something covers the fight
    double speed;     // 1, or less for slow motion
    int era;          // rises with each retry, reload or jump in time, after which keys and cameras need a fresh look
    int duration;     // in ticks, up to the fight's end
    double wall_time; // of the last update
    struct phrase notice;
    bool out_of_memory; // then it can only be freed

    // Private.
    bf_clock *clock;
    int clock_rate, ticks_due;
    double run_time, last_stamp, next_poll, notice_until;
    bool was_running;
};

// Takes ownership of the source, even if it fails. NULL if `source` is, or if memory runs out.
struct session *session_create(struct source *source);

// Harmless on NULL.
void session_free(struct session *session);

// Whether anything has been played.
bool session_has_begun(const struct session *session);

// Whether time passes by itself.
bool session_is_running(const struct session *session);

bool session_is_replay(const struct session *session);

// Lets time pass up to `now`. Then call session_take_tick for as long as a tick is due.
void session_update(struct session *session, double now);

bool session_has_tick_due(const struct session *session);

// Returns false if the source had no tick to give. That pauses a replay at its end.
bool session_take_tick(struct session *session);

// Where to draw between the last two ticks, from 0 to 1.
float session_fraction(const struct session *session);

// Each does nothing if the source cannot: one that is live cannot pause, and only a replay can seek forward.
void session_pause(struct session *session, bool paused);
void session_set_speed(struct session *session, double speed);
void session_step(struct session *session); // pauses, and runs one tick
void session_seek(struct session *session, int position);

// The command belongs to the next tick.
void session_send(struct session *session, struct command command);

// A press or release that was made at `time` goes to the tick in which that falls.
void session_send_at(struct session *session, struct command command, double time);

// The answer shows in `notice`. A retry starts a replay over.
void session_order(struct session *session, struct order order);

// What `meta.next` says of the arena that it offers after a victory, or NULL if none is on offer now.
const char *session_offer(const struct session *session);

// Goes on to that arena. Returns false if none is on offer.
bool session_take_offer(struct session *session);

// Brings `inspector` up to date. It costs nothing while no bench is shown, so call it before drawing one.
void session_inspect(struct session *session);

// Shows a line in `notice` for a few seconds.
void session_tell(struct session *session, struct phrase notice);

// The player's share, from 0 to 1, of the highest value that the boss keeps for anyone in that pair variable.
// Below 0 if the source does not tell.
double session_standing(const struct session *session, bf_actor boss, const char *variable);

#endif
