// What the parts of the audit share: audit.c keeps track of what has been announced, and breaches.c judges by it.
#ifndef BF_AUDIT_H
#define BF_AUDIT_H

#include "analysis/check/survey.h"
#include "base/array.h"

#include <bossfight/check.h>

// A scope with the harm that it speaks for. An event names a hit but not where it came from, so this is what tells
// the shots of an announced attack from those that a timer fires beside it.
typedef struct promise_info {
    scope scope;
    const harm *harms;
    int32_t harm_count;
} promise_info;

// A promise that one actor has made. That of an attack lasts from its start to its end, and any other while it shows.
typedef struct active_promise {
    const promise_info *info;
    bf_actor actor;
    uint32_t attack_id, telegraph_id; // the second is 0 until it shows
    int32_t since, impact_tick;
    bf_actor provoker; // who attacked into it
    bool over;         // its telegraph has ended
    bool kept;         // the actor has been vulnerable, or has struck back
} active_promise;

typedef struct announced {
    bf_actor actor;
    uint32_t telegraph_id;
    bf_shape shape;
} announced;

// A promise that has passed to a kind of projectile or, with `kind` 0, to a spawned actor.
typedef struct passed_promise {
    const promise_info *info;
    bf_actor actor, promiser;
    bf_name kind;
} passed_promise;

typedef struct history {
    bf_actor actor;
    int32_t attacked_at, hurt_at;
} history;

struct bf_audit {
    region memory;
    const bf_encounter *encounter;
    promise_info *promises;
    int32_t promise_count;
    ARRAY(active_promise) active;
    ARRAY(announced) shapes;
    ARRAY(passed_promise) passed;
    ARRAY(history) histories;
};

// One call of bf_audit_step.
typedef struct audit_step {
    bf_audit *audit;
    const bf_fight *fight;
    bf_events events;
    bf_breach *items;
    int32_t capacity, count;
    bool out_of_memory;
} audit_step;

// audit.c
bool bfi_is_projectile(const bf_encounter *e, bf_name id);
bool bfi_promise_covers(const promise_info *p, bf_name hit);
history *bfi_history_of(const bf_audit *audit, bf_actor who);

// breaches.c
void bfi_judge_hit(audit_step *h, const bf_event *e);
void bfi_judge_ending(audit_step *h, const active_promise *c, const bf_event *e);
void bfi_note_answer(audit_step *h, const bf_event *e);
void bfi_note_openings(audit_step *h);

#endif
