// Turns one fight, tick by tick, into the rows of a tally.
#include "analysis/simulate/tally.h"

#include "analysis/search/inspect.h"
#include "analysis/search/rollout.h"
#include "base/text.h"

enum { NOT_STUNNED = -1, MOST_BREACHES_A_TICK = 64 };

// A player or a boss.
typedef struct fighter {
    bf_actor id;
    const actor_def *kind;
    int32_t stunned_since, stunned_at; // the first and last stunned tick since it last got an attack out
    int32_t longest_stun;
    loop_view place;
    bool is_in_a_pass, saw_pickup;
} fighter;

typedef struct counts {
    int64_t boss_hits, boss_ticks, invulnerable_ticks, loops;
    int32_t ticks, pickup_wait, longest_pickup_wait;
    bf_result result;
} counts;

struct watch {
    const bf_encounter *encounter;
    char fingerprint[SETTING_SIZE];
    bool has_pickups;
    bf_audit *audit;
    bf_tally rows; // of this fight
    ARRAY(fighter) fighters;
    uint64_t seed;
    counts so_far;
    bf_error error;
};

watch *bfi_watch_create(const bf_encounter *played, const bf_encounter *named, const bf_allocator *allocator) {
    watch *w = bfi_allocate(allocator, sizeof *w);
    if (!w)
        return NULL;
    *w = (watch){.encounter = played, .audit = bf_audit_create(played, allocator), .rows.allocator = *allocator};
    bfi_fingerprint_text(named, w->fingerprint);
    for (int32_t i = 0; i < played->actor_count; i++)
        w->has_pickups |= played->actors[i].pickup != NULL;
    if (w->audit)
        return w;
    bfi_watch_free(w);
    return NULL;
}

void bfi_watch_free(watch *w) {
    if (!w)
        return;
    bf_allocator allocator = w->rows.allocator;
    bf_audit_free(w->audit);
    bfi_tally_clear(&w->rows);
    bfi_release(&allocator, w->fighters.items);
    bfi_release(&allocator, w);
}

void bfi_watch_begin(watch *w, uint64_t seed) {
    bfi_tally_clear(&w->rows);
    w->error = bf_audit_reset(w->audit);
    w->fighters.count = 0;
    w->seed = seed;
    w->so_far = (counts){0};
}

void bfi_watch_note(watch *w, bf_figure figure, const char *name, const char *detail, int32_t index, int64_t value) {
    if (w->error == BF_OK)
        w->error = bf_tally_add(&w->rows, &(bf_tally_row){value, w->seed, figure, index, name, detail});
}

static const char *text(const watch *w, bf_name name) {
    return name_text(&w->encounter->names, name);
}

static fighter *find_fighter(const watch *w, bf_actor id, bf_role role) {
    ARRAY_EACH (fighter, f, w->fighters) {
        if (f->id == id && f->kind->role == (int32_t)role)
            return f;
    }
    return NULL;
}

static void add_fighter(watch *w, const bf_event *e) {
    for (const actor_def *a = w->encounter->actors; a < w->encounter->actors + w->encounter->actor_count; a++) {
        if (a->id != e->name || a->role == BF_ROLE_NONE)
            continue;
        fighter added = {.id = e->actor, .kind = a, .stunned_since = NOT_STUNNED};
        if (!ARRAY_ADD(&w->rows.allocator, w->fighters, added))
            w->error = BF_ERROR_MEMORY;
    }
}

static void note_stuns(watch *w, const fighter *f) {
    if (f->longest_stun > 0)
        bfi_watch_note(w, BF_FIGURE_STUNNED, text(w, f->kind->id), NULL, 0, f->longest_stun);
}

static void drop_fighter(watch *w, bf_actor id) {
    for (int32_t i = w->fighters.count - 1; i >= 0; i--) {
        if (w->fighters.items[i].id != id)
            continue;
        note_stuns(w, &w->fighters.items[i]);
        ARRAY_REMOVE(w->fighters, i);
    }
}

static void note_attack_out(watch *w, bf_actor id) {
    fighter *boss = find_fighter(w, id, BF_ROLE_BOSS);
    if (boss)
        boss->stunned_since = NOT_STUNNED;
}

static void count_against_player(watch *w, const bf_event *e) {
    if (e->type == BF_EVENT_HIT && e->timing != BF_NO_DEFENCE && e->outcome != BF_OUTCOME_IGNORED)
        bfi_watch_note(w, BF_FIGURE_DEFLECTS, bf_outcome_text(e->outcome), NULL, e->timing, 1);
    if (e->type == BF_EVENT_DEATH)
        bfi_watch_note(w, BF_FIGURE_DEATHS, text(w, e->attack), NULL, 0, 1);
    // A hit that takes a power-up and no HP is a hit all the same.
    if (is_harm(e, e->target) && (e->type == BF_EVENT_HIT || !e->attack))
        bfi_watch_note(w, BF_FIGURE_HITS_TAKEN, text(w, e->attack), NULL, 0, 1);
}

static void count_event(watch *w, const bf_event *e) {
    switch (e->type) {
    case BF_EVENT_SPAWN:
        add_fighter(w, e);
        note_attack_out(w, e->target);
        break;
    case BF_EVENT_DESPAWN: drop_fighter(w, e->actor); break;
    case BF_EVENT_ATTACK_END: note_attack_out(w, e->reason == BF_REASON_FINISHED ? e->actor : 0); break;
    case BF_EVENT_HITBOX_START:
    case BF_EVENT_FIRE: note_attack_out(w, e->actor); break;
    case BF_EVENT_DAMAGE:
    case BF_EVENT_HIT:
    case BF_EVENT_DEATH:
        w->so_far.boss_hits += e->type == BF_EVENT_DAMAGE && find_fighter(w, e->target, BF_ROLE_BOSS);
        if (find_fighter(w, e->target, BF_ROLE_PLAYER))
            count_against_player(w, e);
        break;
    case BF_EVENT_LATE: bfi_watch_note(w, BF_FIGURE_DEFLECTS, "late", NULL, -e->timing, 1); break;
    case BF_EVENT_FAULT:
        bfi_watch_note(w, BF_FIGURE_FAULTS, bf_reason_text(e->reason), text(w, e->detail), e->line, 1);
        break;
    default: break;
    }
}

// A boss that is left alone for as long as a lock lasts, and still does not attack, is not being kept from it.
static void follow_stuns(watch *w, fighter *boss, const bf_fight *fight) {
    int32_t now = w->so_far.ticks;
    if (!bfi_view_stunned(fight, boss->id))
        return;
    if (boss->stunned_since == NOT_STUNNED || now - boss->stunned_at >= LONGEST_LOCK_SECONDS * w->encounter->tick_rate)
        boss->stunned_since = now;
    boss->stunned_at = now;
    boss->longest_stun = max32(boss->longest_stun, now - boss->stunned_since + 1);
}

// A pass ends when the loop comes round again. One that a change of phase cuts short is not counted.
static void follow_loop(watch *w, fighter *boss, const bf_fight *fight, bool on_offer) {
    loop_view now = bfi_view_loop(fight, boss->id), before = boss->place;
    bool starts_entry = now.run != 0 && now.run != before.run;
    bool same_loop = boss->is_in_a_pass && now.phase == before.phase;
    if (starts_entry && (!same_loop || now.entry <= before.entry)) {
        w->so_far.loops += same_loop;
        if (same_loop && !boss->saw_pickup)
            bfi_watch_note(w, BF_FIGURE_LOOPS_WITHOUT_PICKUP, text(w, boss->kind->id), NULL, now.phase + 1, 1);
        boss->is_in_a_pass = true;
        boss->saw_pickup = false;
    }
    boss->place = starts_entry ? now : before;
    boss->saw_pickup |= on_offer;
}

static void count_tick(watch *w, const bf_fight *fight) {
    counts *c = &w->so_far;
    bool on_offer = w->has_pickups && bfi_has_pickup(fight);
    c->ticks++;
    c->result = bf_fight_result(fight);
    c->pickup_wait = on_offer ? 0 : c->pickup_wait + 1;
    c->longest_pickup_wait = max32(c->longest_pickup_wait, c->pickup_wait);
    ARRAY_EACH (fighter, f, w->fighters) {
        bf_actor_info info;
        if (f->kind->role != BF_ROLE_BOSS || bf_actor_get(fight, f->id, &info) != BF_OK || !info.alive)
            continue;
        c->boss_ticks++;
        c->invulnerable_ticks += !info.vulnerable;
        follow_stuns(w, f, fight);
        if (w->has_pickups || w->encounter->expected.pickup_every_loop)
            follow_loop(w, f, fight, on_offer);
    }
}

static void count_breaches(watch *w, const bf_fight *fight) {
    bf_breach found[MOST_BREACHES_A_TICK];
    int32_t count = bf_audit_step(w->audit, fight, found, COUNT_OF(found));
    if (count < 0)
        w->error = (bf_error)count;
    for (const bf_breach *b = found; b < found + clamp64(count, 0, COUNT_OF(found)); b++)
        bfi_watch_note(w, BF_FIGURE_BREACHES, text(w, b->attack), text(w, b->signal), (int32_t)b->kind, 1);
}

bf_error bfi_watch_step(watch *w, const bf_fight *fight) {
    if (bf_fight_encounter(fight) != w->encounter)
        return BF_ERROR_MISMATCH;
    bf_events events = bf_fight_events(fight);
    for (int32_t i = 0; i < events.count; i++)
        count_event(w, &events.items[i]);
    if (w->so_far.result != BF_RUNNING)
        return w->error;
    count_breaches(w, fight);
    // The first half of a step is no tick yet.
    if (bf_fight_tick(fight) > w->so_far.ticks)
        count_tick(w, fight);
    // A wipe that resets the fight has lost it all the same.
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].type == BF_EVENT_RESET && events.items[i].amount != 0)
            w->so_far.result = BF_DEFEAT;
    }
    return w->error;
}

bool bfi_watch_is_over(const watch *w) {
    return w->so_far.result != BF_RUNNING;
}

static void note_if(watch *w, bool applies, bf_figure figure, int64_t value) {
    if (applies)
        bfi_watch_note(w, figure, NULL, NULL, 0, value);
}

bf_error bfi_watch_end(watch *w, bf_tally *into) {
    const counts *c = &w->so_far;
    bool won = c->result == BF_VICTORY;
    bfi_watch_note(w, BF_FIGURE_SETUP, "encounter", w->fingerprint, 0, 1);
    note_if(w, true, BF_FIGURE_FIGHTS, 1);
    note_if(w, won, BF_FIGURE_VICTORIES, 1);
    note_if(w, c->result == BF_RUNNING, BF_FIGURE_TIMEOUTS, 1);
    note_if(w, true, BF_FIGURE_TICKS, c->ticks);
    for (int figure = BF_FIGURE_VICTORY_TICKS; figure <= BF_FIGURE_MOST_HITS; figure++)
        note_if(w, won, (bf_figure)figure, figure < BF_FIGURE_VICTORY_HITS ? c->ticks : c->boss_hits);
    note_if(w, c->boss_ticks > 0, BF_FIGURE_BOSS_TICKS, c->boss_ticks);
    note_if(w, c->invulnerable_ticks > 0, BF_FIGURE_INVULNERABLE_TICKS, c->invulnerable_ticks);
    note_if(w, w->has_pickups, BF_FIGURE_PICKUP_WAIT, c->longest_pickup_wait);
    note_if(w, c->loops > 0, BF_FIGURE_LOOPS, c->loops);
    ARRAY_EACH (fighter, f, w->fighters)
        note_stuns(w, f);
    return w->error == BF_OK ? bf_tally_merge(into, &w->rows) : w->error;
}

static void stop_watching(bf_tally *tally) {
    bfi_watch_free(tally->watch);
    tally->watch = NULL;
}

bf_error bf_tally_begin(bf_tally *tally, const bf_fight *fight, uint64_t seed) {
    if (!tally || !fight)
        return BF_ERROR_NULL;
    if (bf_fight_tick(fight) != 0)
        return BF_ERROR_VALUE;
    stop_watching(tally);
    tally->watch = bfi_watch_create(bf_fight_encounter(fight), bf_fight_encounter(fight), &tally->allocator);
    if (!tally->watch)
        return BF_ERROR_MEMORY;
    bfi_watch_begin(tally->watch, seed);
    return BF_OK;
}

bf_error bf_tally_watch(bf_tally *tally, const bf_fight *fight) {
    if (!tally || !fight)
        return BF_ERROR_NULL;
    bf_error error = tally->watch ? bfi_watch_step(tally->watch, fight) : BF_ERROR_STALE;
    if (error == BF_ERROR_MEMORY)
        stop_watching(tally);
    return error;
}

bf_error bf_tally_end(bf_tally *tally) {
    if (!tally)
        return BF_ERROR_NULL;
    bf_error error = tally->watch ? bfi_watch_end(tally->watch, tally) : BF_ERROR_STALE;
    stop_watching(tally);
    return error;
}
