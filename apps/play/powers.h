// Power-ups: the statuses whose `meta` says that they give the player an action.
#ifndef COMMON_POWERS_H
#define COMMON_POWERS_H

#include "scene.h"

enum { MOST_POWERS = 8 };

struct power {
    bf_name status; // 0 if there is no such power-up
    bf_name action, meter;
    struct phrase name;
    struct token_look look;
    bool held;
    float charge; // how full its meter is, from 0 to 1
};

struct powers {
    int count;
    struct power items[MOST_POWERS];
};

// Lists them all, held or not.
struct powers powers_list(const struct scene *scene);

struct power power_of_status(const struct scene *scene, bf_name status);
struct power power_of_action(const struct scene *scene, bf_name action);

// Lists an actor's statuses, except the player's power-ups, and returns how many it listed.
int powers_other_statuses(const struct scene *scene, bf_actor actor, const bf_status **others, int capacity);

// Whether the meter is the charge of a power-up.
bool power_has_meter(const struct scene *scene, bf_name meter);

// Whether the event takes one from a player who fights on.
bool power_is_lost(const struct scene *scene, const bf_event *event);

#endif
