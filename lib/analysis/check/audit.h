// What the parts of the audit share: audit.c keeps track of what has been announced, and breaches.c judges by it.
#ifndef BF_AUDIT_H
#define BF_AUDIT_H

#include "analysis/check/survey.h"
#include "base/array.h"

#include <bossfight/check.h>

// A scope with the harm that it speaks for. An event names a hit but not where it came from, so this is what tells
// the shots of an announced attack from those that a timer fires beside it.
typedef struct pledge {
    scope scope;
    const harm *harms;
    int32_t harm_count;
} pledge;

// A pledge that one actor has made. That of an attack lasts from its start to its end, and any other while it shows.
typedef struct claim {
    const pledge *pledge;
    bf_actor actor;
    uint32_t attack_id, telegraph_id; // the second is 0 until it shows
    int32_t since, impact_tick;
    bf_actor provoker; // who attacked into it
    bool over;         // its telegraph has ended
    bool kept;         // the actor has been vulnerable, or has struck back
} claim;

typedef struct announced {
    bf_actor actor;
    uint32_t telegraph_id;
    bf_shape shape;
} announced;

// A pledge that has passed to a kind of projectile or, with `kind` 0, to a spawned actor.
typedef struct heir {
    const pledge *pledge;
    bf_actor actor, pledger;
    bf_name kind;
} heir;

typedef struct history {
    bf_actor actor;
    int32_t attacked_at, hurt_at;
} history;

struct bf_audit {
    region memory;
    const bf_encounter *encounter;
    pledge *pledges;
    int32_t pledge_count;
    ARRAY(claim) claims;
    ARRAY(announced) shapes;
    ARRAY(heir) heirs;
    ARRAY(history) histories;
};

// One call of bf_audit_step.
typedef struct hearing {
    bf_audit *audit;
    const bf_fight *fight;
    bf_events events;
    bf_breach *items;
    int32_t capacity, count;
    bool out_of_memory;
} hearing;

// audit.c
bool bfi_is_projectile(const bf_encounter *e, bf_name id);
bool bfi_pledge_covers(const pledge *p, bf_name hit);
history *bfi_history_of(const bf_audit *audit, bf_actor who);

// breaches.c
void bfi_judge_hit(hearing *h, const bf_event *e);
void bfi_judge_ending(hearing *h, const claim *c, const bf_event *e);
void bfi_note_answer(hearing *h, const bf_event *e);
void bfi_note_openings(hearing *h);

#endif
