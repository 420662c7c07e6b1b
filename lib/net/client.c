// The client. It plays one server record per step, and buffers as few records as the jitter allows.
#include "net/client.h"

#include "base/text.h"

enum { LARGEST_CUSHION = 60, LARGEST_LENGTH_SHIFT = 16, CATCH_UP_SHARE = 4 };

bf_client_options bf_client_defaults(void) {
    return (bf_client_options){.size = sizeof(bf_client_options), .cushion = 1, .predict = 1};
}

bf_client *bf_client_create(const bf_client_options *options) {
    if (options && !IS_FROM_DEFAULTS(options))
        return NULL;
    bf_client_options o = options ? *options : bf_client_defaults();
    bool valid = o.cushion >= 0 && o.cushion <= LARGEST_CUSHION && allocator_is_valid(&o.allocator);
    bf_client *c = valid ? bfi_allocate(&o.allocator, sizeof *c) : NULL;
    if (!c)
        return NULL;
    memset(c, 0, sizeof *c);
    c->options = o;
    const bf_allocator *allocator = &c->options.allocator;
    c->words = c->inbox.bytes = c->results = (byte_buffer){.allocator = allocator};
    for (int id = 0; id < LASTING_TABLES; id++)
        c->lists.items[id] = (byte_buffer){.allocator = allocator};
    bfi_mirror_init(&c->mirror, allocator);
    bfi_event_lists_init(&c->events, allocator);
    c->reader = (tick_reader){.mirror = &c->mirror, .words = &c->words, .lists = &c->lists, .events = &c->events};
    c->observer = bf_observer_create(allocator);
    if (c->observer)
        return c;
    bf_client_free(c);
    return NULL;
}

void bf_client_free(bf_client *c) {
    if (!c)
        return;
    bf_allocator allocator = c->options.allocator;
    bfi_buffer_free(&c->words);
    bfi_buffer_free(&c->inbox.bytes);
    bfi_buffer_free(&c->results);
    for (int id = 0; id < LASTING_TABLES; id++)
        bfi_buffer_free(&c->lists.items[id]);
    bfi_mirror_free(&c->mirror);
    bfi_event_lists_free(&c->events);
    bf_observer_free(c->observer);
    bf_encounter_free(c->own_encounter);
    bfi_release(&allocator, c);
}

static bf_error take_piece(bf_client *c, const void *bytes, int32_t size) {
    stream_piece p;
    bf_error error = bfi_read_piece(bytes, size, &p);
    if (error != BF_OK)
        return error;
    if (p.taken > c->last_sent || (p.epoch > 0 && !c->encounter))
        return BF_ERROR_INVALID;
    error = bfi_inbox_take(&c->inbox, &p);
    if (error != BF_OK)
        return error;
    bfi_forget_taken_requests(c, p.taken);
    c->info.lag = p.lag;
    c->info.silence = 0;
    return BF_OK;
}

bf_error bf_client_receive(bf_client *c, const void *bytes, size_t any_size) {
    int32_t size = packet_size(any_size);
    if (!c || !buffer_is_valid(bytes, size))
        return BF_ERROR_NULL;
    bf_error error = take_piece(c, bytes, size);
    c->info.bytes_received += size;
    c->info.refused += error != BF_OK;
    return error;
}

static bf_error load_encounter(bf_client *c, byte_reader packed) {
    size_t size = (size_t)(packed.end - packed.next);
    bf_load_options options = bf_load_defaults();
    bf_diagnostics problems = {0};
    options.allocator = c->options.allocator;
    if (packed.failed || !bfi_looks_like(packed.next, size, 'E'))
        return BF_ERROR_INVALID;
    c->own_encounter = bf_encounter_load_memory(packed.next, size, NULL, &options, &problems);
    bool out_of_memory = problems.count > 0 && problems.items[problems.count - 1].problem == BF_PROBLEM_MEMORY;
    bf_diagnostics_free(&problems);
    return c->own_encounter ? BF_OK : out_of_memory ? BF_ERROR_MEMORY : BF_ERROR_INVALID;
}

static bf_error take_welcome(bf_client *c, byte_reader t) {
    bf_seat seat = (bf_seat)bfi_take_number(&t, UINT32_MAX);
    c->mirror.length_step = (fixed)1 << bfi_take_number(&t, LARGEST_LENGTH_SHIFT);
    size_t count = (size_t)take_count(&t);
    byte_reader hashes = t;
    for (size_t i = 0; i < count; i++)
        take_word(&t);
    uint64_t fingerprint = take_word(&t);
    bf_error error = t.failed                                   ? BF_ERROR_INVALID
                     : c->options.encounter || c->own_encounter ? BF_OK
                                                                : load_encounter(c, t);
    if (error != BF_OK)
        return error;
    const bf_encounter *e = c->options.encounter ? c->options.encounter : c->own_encounter;
    if (e->fingerprint != fingerprint)
        return BF_ERROR_MISMATCH;
    buffer_clear(&c->words);
    bf_name *words = bfi_buffer_grow(&c->words, (count + 1) * sizeof *words);
    if (!words)
        return BF_ERROR_MEMORY;
    for (size_t i = 0; i <= count; i++)
        words[i] = i > 0 ? bfi_name_with_hash(&e->names, take_word(&hashes)) : 0;
    c->encounter = e;
    c->report.seat = seat;
    return BF_OK;
}

// Ticks that stayed buffered for half a second were not needed against jitter, and only add lag.
static int32_t ticks_to_show(bf_client *c) {
    int32_t waiting = c->inbox.records;
    c->fewest_waiting = c->steps_watched == 0 ? waiting : min32(c->fewest_waiting, waiting);
    bool piling_up = waiting > part_of_second(c->encounter, 4) + c->options.cushion;
    if (++c->steps_watched > part_of_second(c->encounter, 2) || piling_up) {
        c->excess_ticks = max32(c->excess_ticks, c->fewest_waiting - 1 - c->options.cushion);
        c->steps_watched = 0;
    }
    // The same holds for ticks that arrive together after a retransmission.
    if (waiting > 0 && c->stalled > part_of_second(c->encounter, 20))
        c->excess_ticks = max32(c->excess_ticks, min32(c->stalled, waiting) - 1 - c->options.cushion);
    c->stalled = waiting > 0 ? 0 : min32(c->stalled + 1, LONGEST_LEAD);
    int32_t extra = (c->excess_ticks + CATCH_UP_SHARE - 1) / CATCH_UP_SHARE;
    c->excess_ticks = waiting > extra ? c->excess_ticks - extra : 0;
    return min32(waiting, 1 + extra);
}

static bf_error read_record(bf_client *c) {
    byte_reader record = bfi_inbox_peek(&c->inbox);
    bfi_inbox_pop(&c->inbox);
    if (c->started_epoch == c->inbox.epoch)
        return bfi_read_tick(&c->reader, record);
    bf_error error = bfi_read_mirror(&c->reader, record);
    if (error != BF_OK)
        return error;
    c->started_epoch = c->inbox.epoch;
    c->prediction.who = 0;
    c->info.gaps += c->view != NULL;
    if (c->view)
        c->info.missed_events = bounded(c->info.missed_events + max64(c->mirror.next_seq - c->next_seq, 0));
    c->next_seq = c->mirror.next_seq;
    return BF_OK;
}

static void find_own_seat(bf_client *c) {
    const byte_buffer *seats = &c->lists.items[TABLE_SEATS];
    c->own = (seat_row){0};
    for (int32_t i = 0; i < BUFFER_COUNT(*seats, seat_row); i++) {
        if (BUFFER_ITEMS(*seats, seat_row)[i].seat == c->report.seat)
            c->own = BUFFER_ITEMS(*seats, seat_row)[i];
    }
    c->info.player = c->own.actor;
}

// Otherwise a frontend would draw the last tick's motion again and again.
static void stand_still(const bf_observation *view) {
    for (int32_t i = 0; i < view->actor_count; i++) {
        bf_actor_info *a = (bf_actor_info *)&view->actors[i];
        a->previous_position = a->position;
        a->previous_facing = a->facing;
    }
    for (int32_t i = 0; i < view->projectile_count; i++)
        ((bf_projectile *)view->projectiles)[i].previous_position = view->projectiles[i].position;
}

// An empty record moves the whole mirror on, so the work of one step is limited by cells and not by bytes.
static int32_t show(bf_client *c, int32_t wanted) {
    int32_t ticks = 0;
    for (c->reader.work = 0; ticks < wanted && c->reader.work < MOST_CELLS; ticks++) {
        bf_error error = read_record(c);
        if (error != BF_OK)
            return error;
    }
    const bf_observation *view = bf_observer_keep(c->observer, &c->reader.seen);
    c->view = view ? view : c->view;
    if (!view || !bfi_note_results(c))
        return BF_ERROR_MEMORY;
    c->next_seq = c->mirror.next_seq;
    c->report.frame = max64(c->report.frame, c->mirror.frame);
    find_own_seat(c);
    if (ticks == 0)
        stand_still(view);
    if (c->options.predict)
        bfi_predict(c, ticks);
    return ticks;
}

int32_t bf_client_step(bf_client *c) {
    if (!c || c->fatal != BF_OK)
        return c ? c->fatal : BF_ERROR_NULL;
    bfi_event_lists_clear(&c->events);
    c->info.silence += c->info.silence < INT32_MAX;
    c->steps_unreported += c->steps_unreported < INT32_MAX;
    if (!c->encounter && c->inbox.records > 0) {
        bf_error error = take_welcome(c, bfi_inbox_peek(&c->inbox));
        c->fatal = error == BF_ERROR_MEMORY ? BF_OK : error;
        return error;
    }
    if (!c->encounter || c->inbox.epoch == c->abandoned_epoch ||
        (c->started_epoch != c->inbox.epoch && c->inbox.records == 0))
        return 0;
    int32_t shown = show(c, ticks_to_show(c));
    if (shown < 0) {
        c->abandoned_epoch = c->inbox.epoch;
        bfi_event_lists_clear(&c->events);
    }
    return shown;
}

const bf_encounter *bf_client_encounter(const bf_client *c) {
    return c ? c->encounter : NULL;
}

const bf_observation *bf_client_observation(const bf_client *c) {
    return c ? c->view : NULL;
}

bf_events bf_client_events(const bf_client *c) {
    return c ? events_in(&c->events) : (bf_events){0};
}

bf_error bf_client_get(const bf_client *c, bf_client_info *info) {
    if (!c || !info)
        return BF_ERROR_NULL;
    *info = c->info;
    info->waiting = c->inbox.epoch == c->abandoned_epoch ? 0 : c->inbox.records;
    return BF_OK;
}
