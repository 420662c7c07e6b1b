#ifndef TESTS_SDL_SUPPORT_H
#define TESTS_SDL_SUPPORT_H

#include "../unit/unit.h"
#include "play/local.h"
#include "play/session.h"

// Oni, with the player in reach of his first blow, which lands on tick 195.
#define IN_REACH "actors.player.at=[0, 0, 7]"
enum { FIRST_BLOW = 195 };

struct sitting {
    struct phrase path;
    const char *override;
    bf_encounter *encounter;
    struct session *session;
};

struct phrase arena_path(const char *name);

// `override` may be NULL.
void sit_down(struct sitting *sitting, struct phrase path, const char *override);
void get_up(struct sitting *sitting);

// Steps until that tick is the next.
void step_to(struct session *session, int tick);

void press(struct session *session, const char *action);

void go_to_phase(struct session *session, int phase);

// Lets the perfect bot play the boss's last phase to the end.
void let_bot_finish(struct session *session);

// The newest such event in the journal, or NULL.
const bf_event *last_event(const struct session *session, bf_event_type type);

#endif
