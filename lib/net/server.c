// The server: its seats, and the record of each tick that all seats receive.
#include "net/server.h"

#include "base/text.h"

enum { MOST_SEATS = 1024, LONGEST_INTERVAL = 60, PACKETS_A_TICK = 4, PACKET_BURST = 64, LAG_SMOOTHING = 8 };

bf_server_options bf_server_defaults(void) {
    return (bf_server_options){.size = sizeof(bf_server_options), .seats = 16, .verdict_delay = -1};
}

static bool options_are_valid(const bf_server_options *o) {
    return o->seats >= 1 && o->seats <= MOST_SEATS && o->verdict_delay >= -1 &&
           o->verdict_delay <= BF_MAX_VERDICT_DELAY && o->interval >= 0 && o->interval <= LONGEST_INTERVAL &&
           o->backlog >= 0 && allocator_is_valid(&o->allocator);
}

// Lengths have about 18 bits across the arena, whatever its unit.
static int length_shift(const bf_encounter *e) {
    int shift = 0;
    while (max32(e->arena_size.x, max32(e->arena_size.y, e->arena_size.z)) >> shift >= 1 << 19)
        shift++;
    return shift;
}

// Packets use the server's name numbers, so the welcome lists the text of each.
static void write_welcome(bf_server *server) {
    const bf_encounter *e = server->encounter;
    byte_buffer *out = &server->welcome;
    bfi_buffer_number(out, (uint64_t)length_shift(e));
    bfi_buffer_number(out, e->names.count);
    size_t size = ((size_t)e->names.count + 1) * sizeof(uint64_t);
    byte_writer s = {.bytes = bfi_buffer_grow(out, size)};
    s.capacity = s.bytes ? size : 0;
    for (bf_name name = 1; name <= e->names.count; name++)
        put_word(&s, name_hash(&e->names, name));
    put_word(&s, e->fingerprint);
    int32_t packed_size = bf_encounter_pack(e, NULL, 0);
    void *packed = packed_size > 0 ? bfi_buffer_grow(out, (size_t)packed_size) : NULL;
    out->failed |= !packed || bf_encounter_pack(e, packed, packed_size) != packed_size;
}

bf_server *bf_server_create(bf_fight *fight, const bf_server_options *options) {
    if (!fight || (options && (!IS_FROM_DEFAULTS(options) || !options_are_valid(options))))
        return NULL;
    bf_server_options o = options ? *options : bf_server_defaults();
    bf_server *server = bfi_allocate(&o.allocator, sizeof *server);
    if (!server)
        return NULL;
    *server = (bf_server){.options = o, .fight = fight, .encounter = fight->encounter};
    const bf_allocator *allocator = &server->options.allocator;
    server->options.interval = o.interval > 0 ? o.interval : part_of_second(server->encounter, 30);
    server->options.backlog = o.backlog > 0 ? o.backlog : 3 * server->encounter->tick_rate;
    server->welcome = server->record = server->seat_rows = (byte_buffer){.allocator = allocator};
    bfi_event_lists_init(&server->events, allocator);
    bfi_mirror_init(&server->mirror, allocator);
    server->mirror.length_step = (fixed)1 << length_shift(server->encounter);
    server->observer = bf_observer_create(allocator);
    server->seats = bfi_allocate(allocator, (size_t)o.seats * sizeof(seat));
    write_welcome(server);
    if (server->observer && server->seats && !server->welcome.failed)
        return server;
    bf_server_free(server);
    return NULL;
}

void bf_server_free(bf_server *server) {
    if (!server)
        return;
    bf_allocator allocator = server->options.allocator;
    FOR_EACH_SEAT (server, s)
        bfi_buffer_free(&s->outbox.bytes);
    bfi_buffer_free(&server->welcome);
    bfi_buffer_free(&server->record);
    bfi_buffer_free(&server->seat_rows);
    bfi_event_lists_free(&server->events);
    bfi_mirror_free(&server->mirror);
    bf_observer_free(server->observer);
    bfi_release(&allocator, server->seats);
    bfi_release(&allocator, server);
}

static bf_error find_seat(const bf_server *server, bf_seat id, seat **found) {
    if (!server)
        return BF_ERROR_NULL;
    FOR_EACH_SEAT (server, s) {
        *found = s;
        if (s->id == id)
            return BF_OK;
    }
    return BF_ERROR_STALE;
}

bf_error bf_server_admit(bf_server *server, bf_seat *admitted) {
    if (!server || !admitted)
        return BF_ERROR_NULL;
    if (server->seat_count == server->options.seats || server->last_id == UINT32_MAX)
        return BF_ERROR_FULL;
    byte_buffer stream = {.allocator = &server->options.allocator};
    buffer_clear(&server->record);
    bfi_buffer_number(&server->record, server->last_id + 1);
    bfi_buffer_add(&server->record, server->welcome.bytes, server->welcome.size);
    buffer_block(&stream, &server->record);
    if (stream.failed) {
        bfi_buffer_free(&stream);
        return BF_ERROR_MEMORY;
    }
    *admitted = ++server->last_id;
    server->seats[server->seat_count++] =
        (seat){.id = *admitted, .outbox.bytes = stream, .packet_credit = PACKET_BURST};

    return BF_OK;
}

static void prepare_actor(bf_server *server, const actor *a) {
    const actor_def *def = def_of(server->fight, a);
    int32_t delay = server->options.verdict_delay;
    if (delay >= 0 || !def->verdict_delay)
        bf_actor_set_verdict_delay(server->fight, a->id,
                                   delay >= 0 ? delay
                                              : min32(part_of_second(server->encounter, 4), BF_MAX_VERDICT_DELAY));
    if (def->reports_position)
        bf_actor_set_host(server->fight, a->id, a->host | BF_HOST_POSITION);
}

bf_error bf_server_assign(bf_server *server, bf_seat id, bf_actor who) {
    seat *s = NULL;
    bf_error error = find_seat(server, id, &s);
    if (error != BF_OK)
        return error;
    const actor *a = find_actor(server->fight, who);
    if (who != 0 && !a)
        return BF_ERROR_ACTOR;
    FOR_EACH_SEAT (server, other) {
        if (who != 0 && other != s && other->info.actor == who)
            return BF_ERROR_OWNER;
    }
    bfi_let_controls_go(server, s);
    for (int32_t i = 0; i < s->asked_count; i++)
        s->asked[i].refusal = s->asked[i].refusal ? s->asked[i].refusal : BF_REASON_LEFT;
    s->was_reassigned = s->was_reassigned || (s->info.actor != 0 && s->info.actor != who);
    s->info.actor = who;
    s->reach = s->wanted_distance = 0;
    if (a)
        prepare_actor(server, a);
    return BF_OK;
}

bf_error bf_server_dismiss(bf_server *server, bf_seat id) {
    seat *s = NULL;
    bf_error error = find_seat(server, id, &s);
    if (error != BF_OK)
        return error;
    bfi_let_controls_go(server, s);
    bfi_buffer_free(&s->outbox.bytes);
    memmove(s, s + 1, (size_t)(server->seats + --server->seat_count - s) * sizeof *s);
    return BF_OK;
}

// Only the newest report describes the client's current state.
static void note_standing(const bf_server *server, seat *s, const report *r) {
    s->serial = r->serial;
    s->info.silence = 0;
    bfi_outbox_acknowledge(&s->outbox, &r->receipt);
    s->needs_start = s->needs_start || (r->receipt.wants_start && r->receipt.epoch == s->outbox.epoch);
    if (r->frame == 0)
        return;
    fixed lag = min64(server->mirror.frame - r->frame, COORD_MAX) * ONE;
    s->lag = s->info.watching ? s->lag + (lag - s->lag) / LAG_SMOOTHING : lag;
    s->info.lag = fixed_to_int(s->lag);
    s->info.watching = 1;
    s->shown = r->frame;
}

static bf_error take_report(const bf_server *server, seat *s, const void *bytes, int32_t size) {
    report r;
    if (s->packet_credit == 0)
        return BF_ERROR_FULL;
    s->packet_credit--;
    bf_error error = bfi_read_report(bytes, size, &r);
    if (error != BF_OK)
        return error;
    if (r.seat != s->id && (r.seat != 0 || r.count > 0))
        return BF_ERROR_OWNER;
    if (r.frame > server->mirror.frame || !bfi_outbox_receipt_is_valid(&s->outbox, &r.receipt))
        return BF_ERROR_INVALID;
    error = bfi_check_requests(server, s, &r);
    if (error != BF_OK)
        return error;
    bfi_keep_requests(s, &r);
    if (r.serial > s->serial)
        note_standing(server, s, &r);
    return BF_OK;
}

bf_error bf_server_receive(bf_server *server, bf_seat id, const void *bytes, size_t any_size) {
    int32_t size = packet_size(any_size);
    seat *s = NULL;
    bf_error error = buffer_is_valid(bytes, size) ? find_seat(server, id, &s) : BF_ERROR_NULL;
    if (error != BF_OK)
        return error;
    error = take_report(server, s, bytes, size);
    s->info.bytes_received += size;
    s->info.refused += error != BF_OK;
    return error;
}

bf_error bf_server_deliver(bf_server *server) {
    if (!server)
        return BF_ERROR_NULL;
    if (server->fight->encounter != server->encounter)
        return BF_ERROR_MISMATCH;
    if (server->fight->mid_tick)
        return BF_ERROR_MID_TICK;
    FOR_EACH_SEAT (server, s)
        bfi_deliver_requests(server, s);
    return BF_OK;
}

static bool write_record(bf_server *server) {
    const bf_observation *seen = bf_observer_look(server->observer, server->fight);
    buffer_clear(&server->seat_rows);
    FOR_EACH_SEAT (server, s) {
        bfi_reject_the_unanswered(server, s);
        actor *a = find_actor(server->fight, s->info.actor);
        if (a)
            bfi_buffer_add(&server->seat_rows, &(seat_row){s->id, a->id, public_coord(bfi_pace(server->fight, a))},
                           sizeof(seat_row));
    }
    event_lists *events = &server->events;
    for (int32_t i = 0; i < BUFFER_COUNT(events->items, bf_event); i++)
        BUFFER_ITEMS(events->items, bf_event)[i].seq = server->mirror.next_seq++;
    server->mirror.frame++;
    server->events_are_out = true;
    buffer_clear(&server->record);
    if (!seen || server->seat_rows.failed || events->items.failed || events->shapes.failed || events->values.failed) {
        bfi_event_lists_clear(events);
        return false;
    }
    bfi_write_tick(&server->mirror, &server->record, seen, &server->seat_rows, events_in(events));
    return !server->record.failed;
}

// Sending the whole mirror is expensive, so requests for it are rate-limited.
static void start_afresh(bf_server *server, seat *s) {
    if (s->outbox.epoch > 0 && server->mirror.frame - s->started < part_of_second(server->encounter, 4))
        return;
    s->info.fresh_starts += s->outbox.epoch > 0;
    s->started = server->mirror.frame;
    bfi_outbox_restart(&s->outbox);
    buffer_clear(&server->record);
    bfi_write_mirror(&server->mirror, &server->record);
    buffer_block(&s->outbox.bytes, &server->record);
    s->needs_start = s->outbox.bytes.failed;
}

static void add_record(const bf_server *server, seat *s, bool whole) {
    if (s->outbox.epoch == 0)
        return;
    bool far_behind = server->mirror.frame - max64(s->shown, s->started) > server->options.backlog;
    bool unacknowledged = s->outbox.bytes.size > MOST_CELLS * sizeof(uint64_t);
    if (whole && !s->needs_start)
        buffer_block(&s->outbox.bytes, &server->record);
    s->needs_start = s->needs_start || !whole || far_behind || unacknowledged || s->outbox.bytes.failed;
}

bf_error bf_server_publish(bf_server *server) {
    if (!server)
        return BF_ERROR_NULL;
    if (server->fight->encounter != server->encounter)
        return BF_ERROR_MISMATCH;
    bfi_gather_events(server);
    if (server->fight->mid_tick)
        return BF_OK;
    bool whole = write_record(server), all_stored = whole;
    FOR_EACH_SEAT (server, s)
        add_record(server, s, whole);
    FOR_EACH_SEAT (server, s) {
        all_stored = all_stored && !s->outbox.bytes.failed;
        if (s->needs_start && whole)
            start_afresh(server, s);
        s->info.silence += s->info.silence < INT32_MAX;
        s->packet_credit = min32(s->packet_credit + PACKETS_A_TICK, PACKET_BURST);
        if (server->mirror.frame % server->options.interval == 0)
            bfi_outbox_plan_turn(&s->outbox, part_of_second(server->encounter, 3) / server->options.interval + 1);
    }
    return all_stored ? BF_OK : BF_ERROR_MEMORY;
}

bf_events bf_server_events(const bf_server *server) {
    return server && server->events_are_out ? events_in(&server->events) : (bf_events){0};
}

int32_t bf_server_packet(bf_server *server, bf_seat id, void *bytes, int32_t capacity) {
    seat *s = NULL;
    stream_piece p;
    bf_error error = bytes ? find_seat(server, id, &s) : BF_ERROR_NULL;
    if (error != BF_OK || capacity < BF_MAX_PACKET_SIZE)
        return error != BF_OK ? error : BF_ERROR_VALUE;
    if (!bfi_outbox_next(&s->outbox, &p))
        return 0;
    p.taken = s->taken;
    p.lag = s->info.lag;
    int32_t size = bfi_write_piece(&p, bytes);
    s->info.bytes_sent += size;
    return size;
}

bf_error bf_seat_get(const bf_server *server, bf_seat id, bf_seat_info *info) {
    seat *s = NULL;
    bf_error error = info ? find_seat(server, id, &s) : BF_ERROR_NULL;
    if (error == BF_OK)
        *info = s->info;
    return error;
}
