// Whatever a server sends, a client shows finite numbers and enums in range, and its own packets stay well formed.
#include "net/server.h"
#include "network.h"

enum { MOST_STEPS = 200, RECORDED_TICKS = 16 };

typedef struct feed {
    bf_client *client;
    uint64_t epoch, offset;
    int32_t lag, taken;
    int steps, shown;
} feed;

// Sends the record as the next of the stream, so that it can change its size and leave the later ones in place.
static void send_record(feed *f, byte_reader record) {
    byte_buffer block = new_buffer();
    bfi_buffer_number(&block, bytes_left(record));
    add_bytes(&block, record);
    for (size_t at = 0; at < block.size; at += LARGEST_PIECE) {
        uint8_t packet[BF_MAX_PACKET_SIZE];
        byte_reader bytes = tap_of(block.bytes + at, (size_t)min64((int64_t)(block.size - at), LARGEST_PIECE));
        stream_piece p = {f->epoch, f->offset + at, f->taken, f->lag, bytes};
        bf_client_receive(f->client, packet, (size_t)bfi_write_piece(&p, packet));
    }
    f->offset += block.size;
    bfi_buffer_free(&block);
}

static void send_packet(feed *f, byte_reader bytes) {
    byte_reader packet = sealed_packet(bytes);
    bf_client_receive(f->client, packet.next, bytes_left(packet));
    free_copy(packet);
}

static void step_client(feed *f, uint8_t controls) {
    if (f->steps++ >= MOST_STEPS)
        return;
    f->shown += step_and_look(f->client) > 0;
    use_controls(f->client, controls);
    uint8_t packet[BF_MAX_PACKET_SIZE];
    int32_t size = bf_client_packet(f->client, packet, sizeof packet);
    report r = {0};
    REQUIRE(size == 0 || bfi_read_report(packet, size, &r) == BF_OK);
    f->taken = r.count > 0 && controls % 3 == 0 ? r.requests[r.count - 1].number : f->taken;
}

static byte_buffer welcome_to(const arena *a) {
    bf_fight *fight = new_fight(a->encounter);
    bf_server *server = bf_server_create(fight, NULL);
    REQUIRE(server);
    byte_buffer welcome = new_buffer();
    bfi_buffer_number(&welcome, 1);
    add_bytes(&welcome, contents(server->welcome));
    bf_server_free(server);
    bf_fight_free(fight);
    return welcome;
}

// The true one, with `changes` laid over its start.
static void send_welcome(feed *f, const arena *a, byte_reader changes) {
    static byte_buffer welcomes[MOST_ARENAS];
    byte_buffer *known = &welcomes[a - arena_at(0)], welcome = new_buffer();
    *known = known->bytes ? *known : welcome_to(a);
    add_bytes(&welcome, contents(*known));
    for (size_t i = 0; i < welcome.size && bytes_left(changes) > 0; i++)
        welcome.bytes[i] ^= take_byte(&changes);
    send_record(f, contents(welcome));
    bfi_buffer_free(&welcome);
}

static void follow(feed *f, const arena *a, byte_reader part) {
    uint8_t letter = take_byte(&part);
    if (letter == 'p') {
        send_packet(f, part);
    } else if (letter == 'w') {
        if (f->epoch == 0 && f->offset == 0)
            send_welcome(f, a, part);
        step_client(f, 0);
    } else if (letter == 'e') {
        f->epoch++;
        f->offset = 0;
        f->lag = (int32_t)bfi_take_number(&part, COORD_MAX);
    } else if (letter == 's') {
        while (bytes_left(part) > 0)
            step_client(f, take_byte(&part));
    } else {
        send_record(f, part);
        if (letter != 'q')
            step_client(f, letter);
    }
}

bool run_client(const arena *a, byte_reader settings, byte_reader script) {
    bf_client_options options = bf_client_defaults();
    options.encounter = take_byte(&settings) == 1 ? NULL : a->encounter;
    options.predict = take_byte(&settings) != 1;
    options.cushion = take_byte(&settings) % 8;
    feed f = {.client = bf_client_create(&options)};
    REQUIRE(f.client);
    while (bytes_left(script) > 0)
        follow(&f, a, take_part(&script));
    bf_client_free(f.client);
    return f.shown > 0;
}

static void add_record(byte_buffer *seed, const byte_buffer *record, int tick, bool as_packet, uint64_t *offset) {
    uint8_t packet[BF_MAX_PACKET_SIZE];
    byte_buffer block = new_buffer();
    buffer_block(&block, record);
    if (as_packet && block.size <= LARGEST_PIECE) {
        add_text(seed, SEAM "p");
        int32_t size = bfi_write_piece(&(stream_piece){1, *offset, .bytes = contents(block)}, packet);
        bfi_buffer_add(seed, packet, (size_t)size - sizeof(uint32_t));
        add_text(seed, SEAM "s\5");
    } else {
        add_text(seed, SEAM);
        add_byte(seed, 128 + tick * 13 % 128);
        add_bytes(seed, contents(*record));
    }
    *offset += block.size;
    bfi_buffer_free(&block);
}

// What a true server writes, from some way into a fight.
void write_client_script(byte_buffer *seed, const arena *a, int variant) {
    bf_fight *fight = new_fight(a->encounter);
    bf_server *server = bf_server_create(fight, NULL);
    bf_seat id = 0;
    REQUIRE(bf_server_admit(server, &id) == BF_OK);
    REQUIRE(bf_server_assign(server, id, bf_fight_actor(fight, "player")) == BF_OK);
    chaos host = {.seed = (uint64_t)variant};
    chaos_play(&host, fight, 40 + 130 * variant);
    uint64_t offset = 0;
    add_text(seed, SEAM "w" SEAM "e\6");
    for (int tick = 0; tick < RECORDED_TICKS; tick++) {
        chaos_play(&host, fight, 1);
        REQUIRE(bf_server_publish(server) == BF_OK);
        if (tick == 0) {
            buffer_clear(&server->record);
            bfi_write_mirror(&server->mirror, &server->record);
        }
        add_record(seed, &server->record, tick, variant == 1 && tick > RECORDED_TICKS / 2, &offset);
    }
    bf_server_free(server);
    bf_fight_free(fight);
}
