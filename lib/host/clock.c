// Turns frames into ticks. Times are whole nanoseconds. The fight's time is computed from the host's and never summed
// over frames, so it cannot drift.
#include "base/convert.h"
#include "base/memory.h"

#include <bossfight/clock.h>
#include <bossfight/fight.h>
#include <bossfight/host.h>

#define SECOND INT64_C(1000000000)

// A host that runs at the tick rate gives times that round to either side of a tick's edge. Without this its frames
// would get 0, 2, 1, 0, 2... ticks.
#define SLACK INT64_C(1000)

enum { MOST_INPUTS = 4096, FASTEST = 1000, UNPLACED = -1 };

// The fight's time as a straight line over the host's. A speed of SECOND is full speed.
typedef struct time_line {
    int64_t host_time, fight_time, speed;
} time_line;

typedef struct queued_input {
    bf_clock_input input;
    int64_t time, tick; // the tick is UNPLACED until an update has reached the time
} queued_input;

struct bf_clock {
    bf_clock_options options;
    bool started;
    int64_t host_time, fight_time; // at the last update
    time_line last, next;          // up to that update, and from it on
    int64_t taken;                 // ticks
    int32_t waiting_count, input_count;
    bf_clock_input *inputs; // of the tick taken last
    queued_input queue[];   // in the order of their times
};

// Works on the float's bits, for the same reasons as `quantise`.
static bool to_billionths(double value, int64_t *result) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    int shift = 1075 - (int)(bits >> 52 & 0x7ff), excess = max32(shift - 61, 0);
    if (shift < 53 - 32)
        return false;
    int64_t digits = excess > 52 ? 0 : (int64_t)((bits << 12 >> 12 | UINT64_C(1) << 52) >> excess);
    *result = bfi_mul_div(bits >> 63 ? -digits : digits, SECOND, INT64_C(1) << (shift - excess));
    return true;
}

static int64_t fight_time_at(time_line p, int64_t host_time) {
    return fixed_add(p.fight_time, bfi_mul_div(host_time - p.host_time, p.speed, SECOND));
}

static int64_t tick_at(const bf_clock *c, int64_t fight_time) {
    int64_t time = fight_time + SLACK, rate = c->options.tick_rate;
    return time / SECOND * rate + time % SECOND * rate / SECOND;
}

static int32_t ticks_due(const bf_clock *c) {
    return c->next.speed == 0 ? 0 : (int32_t)(tick_at(c, c->fight_time) - c->taken);
}

static void change_speed(bf_clock *c, int64_t speed) {
    c->next = (time_line){c->host_time, c->fight_time, speed};
}

static void place_inputs(bf_clock *c) {
    for (queued_input *w = c->queue; c->started && w < c->queue + c->waiting_count; w++) {
        if (w->tick == UNPLACED && w->time <= c->host_time)
            w->tick = tick_at(c, clamp64(fight_time_at(c->last, w->time), 0, c->fight_time));
    }
}

bf_clock_options bf_clock_defaults(void) {
    return (bf_clock_options){.size = sizeof(bf_clock_options), .tick_rate = 60, .inputs = 256};
}

bf_clock *bf_clock_create(const bf_clock_options *options) {
    if (options && !IS_FROM_DEFAULTS(options))
        return NULL;
    bf_clock_options o = options ? *options : bf_clock_defaults();
    if (o.tick_rate < 1 || o.tick_rate > 1000 || o.max_ticks < 0 || o.inputs < 1 || o.inputs > MOST_INPUTS ||
        !allocator_is_valid(&o.allocator))
        return NULL;
    o.max_ticks = o.max_ticks > 0 ? o.max_ticks : (o.tick_rate + 1) / 2;
    bf_clock *c =
        bfi_allocate(&o.allocator, sizeof *c + (size_t)o.inputs * (sizeof(queued_input) + sizeof(bf_clock_input)));
    if (c) {
        c->options = o;
        bf_clock_reset(c);
    }
    return c;
}

void bf_clock_free(bf_clock *clock) {
    if (clock)
        bfi_release(&clock->options.allocator, clock);
}

bf_error bf_clock_reset(bf_clock *clock) {
    if (!clock)
        return BF_ERROR_NULL;
    bf_clock_options options = clock->options;
    *clock = (bf_clock){.options = options, .next.speed = SECOND};
    clock->inputs = (bf_clock_input *)(clock->queue + options.inputs);
    return BF_OK;
}

// When the host's clock goes back, queued inputs must not wait for it to reach their old times again.
static void start_from(bf_clock *c, int64_t now) {
    for (int32_t i = 0; c->started && i < c->waiting_count; i++)
        c->queue[i].time = min64(c->queue[i].time, now);
    c->started = true;
    c->host_time = now;
    c->last = (time_line){now, c->fight_time, 0};
    change_speed(c, c->next.speed);
}

// The cap keeps the start of a stall, because the player could still time presses during that part.
static void run_until(bf_clock *c, int64_t now) {
    int64_t reached = fight_time_at(c->next, now), last_tick = c->taken + c->options.max_ticks;
    c->host_time = now;
    c->last = c->next;
    if (tick_at(c, reached) <= last_tick) {
        c->fight_time = reached;
        return;
    }
    c->fight_time = max64(c->fight_time, bfi_mul_div(last_tick, SECOND, c->options.tick_rate));
    change_speed(c, c->next.speed);
}

int32_t bf_clock_update(bf_clock *clock, double now) {
    int64_t time = 0;
    if (!clock)
        return BF_ERROR_NULL;
    if (!to_billionths(now, &time))
        return BF_ERROR_VALUE;
    if (!clock->started || time < clock->host_time)
        start_from(clock, time);
    else
        run_until(clock, time);
    place_inputs(clock);
    return ticks_due(clock);
}

bf_error bf_clock_set_speed(bf_clock *clock, double speed) {
    int64_t billionths = 0;
    if (!clock)
        return BF_ERROR_NULL;
    if (!to_billionths(speed, &billionths) || billionths < 0 || billionths > FASTEST * SECOND)
        return BF_ERROR_VALUE;
    if (billionths != clock->next.speed)
        change_speed(clock, billionths);
    return BF_OK;
}

static bf_error keep_input(bf_clock *c, bf_clock_input input, double time) {
    queued_input fresh = {.input = input, .tick = UNPLACED};
    if (!c)
        return BF_ERROR_NULL;
    if (!to_billionths(time, &fresh.time))
        return BF_ERROR_VALUE;
    if (c->waiting_count == c->options.inputs)
        return BF_ERROR_FULL;
    int32_t place = c->waiting_count++;
    for (; place > 0 && c->queue[place - 1].time > fresh.time; place--)
        c->queue[place] = c->queue[place - 1];
    c->queue[place] = fresh;
    place_inputs(c);
    return BF_OK;
}

bf_error bf_clock_press(bf_clock *clock, bf_actor who, bf_name action, double time) {
    return keep_input(clock, (bf_clock_input){.actor = who, .action = action, .pressed = 1}, time);
}

bf_error bf_clock_release(bf_clock *clock, bf_actor who, bf_name action, double time) {
    return keep_input(clock, (bf_clock_input){.actor = who, .action = action}, time);
}

static bool same_button(const bf_clock_input *a, const bf_clock_input *b) {
    return a->actor == b->actor && a->action == b->action;
}

// Whether the input can go on the tick that is being taken. The first `kept` of the queue are earlier ones that cannot.
static bool fits_this_tick(const bf_clock *c, queued_input *w, int32_t kept) {
    if (w->tick == UNPLACED || w->tick > c->taken)
        return false;
    for (const bf_clock_input *given = c->inputs; given < c->inputs + c->input_count; given++) {
        if (same_button(given, &w->input) && given->pressed == w->input.pressed) {
            // With equal stamps, a verdict delay would merge the two presses again.
            w->tick = max64(w->tick, c->taken - given->late + 1);
            return false;
        }
    }
    for (int32_t i = 0; i < kept; i++) {
        if (same_button(&c->queue[i].input, &w->input))
            return false;
    }
    return true;
}

int32_t bf_clock_next(bf_clock *clock) {
    if (!clock)
        return 0;
    clock->input_count = 0;
    if (ticks_due(clock) == 0)
        return 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < clock->waiting_count; i++) {
        queued_input w = clock->queue[i];
        if (fits_this_tick(clock, &w, kept)) {
            w.input.late = (int32_t)min64(clock->taken - w.tick, INT32_MAX);
            clock->inputs[clock->input_count++] = w.input;
        } else {
            clock->queue[kept++] = w;
        }
    }
    clock->waiting_count = kept;
    clock->taken++;
    return 1;
}

bf_error bf_clock_send(const bf_clock *clock, bf_fight *fight) {
    if (!clock || !fight)
        return BF_ERROR_NULL;
    bf_error first = BF_OK;
    for (const bf_clock_input *in = clock->inputs; in < clock->inputs + clock->input_count; in++) {
        int32_t stamp = max32(bf_fight_tick(fight) - in->late, 0);
        bf_error error = in->pressed ? bf_actor_press_stamped(fight, in->actor, in->action, stamp)
                                     : bf_actor_release(fight, in->actor, in->action);
        first = first != BF_OK ? first : error;
    }
    return first;
}

int32_t bf_clock_inputs(const bf_clock *clock, bf_clock_input *items, int32_t capacity) {
    if (!clock || (!items && capacity > 0))
        return BF_ERROR_NULL;
    if (capacity < 0)
        return BF_ERROR_VALUE;
    for (int32_t i = 0; i < min32(capacity, clock->input_count); i++)
        items[i] = clock->inputs[i];
    return clock->input_count;
}

float bf_clock_fraction(const bf_clock *clock) {
    if (!clock)
        return 0;
    if (tick_at(clock, clock->fight_time) > clock->taken)
        return 1;
    int64_t into_tick = (clock->fight_time + SLACK) % SECOND * clock->options.tick_rate % SECOND;
    return public_coord(max64(into_tick - SLACK * clock->options.tick_rate, 0) * ONE / SECOND);
}
