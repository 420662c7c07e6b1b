// The encounter's attacks, moves, defences and statuses, for tooltips and for lists of moves.
#ifndef COMMON_TIPS_H
#define COMMON_TIPS_H

#include "session.h"

enum { MOST_TIPS = 192, LONGEST_DESCRIPTION = 1024 };

struct tip {
    const char *section; // its top-level key
    bf_name id;
    bool players;          // one of the player's actions does it
    bf_attack_info attack; // its `id` is 0 for anything else
};

struct tips {
    int count;
    struct tip items[MOST_TIPS];
};

struct tip_text {
    struct phrase name, frame_data;
    struct token_look look;
    char description[LONGEST_DESCRIPTION]; // with live values; "" if the source has no fight to read them from
};

// The foes' come first.
void tips_list(struct tips *tips, const struct scene *scene);

// Returns false if there is nothing to say but its name.
bool tips_read(struct tip_text *text, const struct session *session, const struct tip *tip);

#endif
