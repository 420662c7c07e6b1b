// A fight that one machine runs and others watch and play in. Both ends take bytes and give bytes; the transport is the
// game's, and may lose, repeat and reorder packets. docs/networking.md has the loops and the encoding.
#ifndef BOSSFIGHT_NETWORK_H
#define BOSSFIGHT_NETWORK_H

#include "bot.h"

// No packet is longer than this, in either direction.
#define BF_MAX_PACKET_SIZE 1200

// How many of each player's results a client keeps.
#define BF_MAX_RESULTS 8

// The authority's end. Each tick: receive, deliver, step the fight, publish, and send each seat's packets.
typedef struct bf_server bf_server;

// One client of a server. 0 is nobody, and no number is given out twice.
typedef uint32_t bf_seat;

typedef struct bf_server_options {
    uint32_t size;         // set by bf_server_defaults
    int32_t seats;         // room for this many clients at once, from 1 to 1024; default 16
    int32_t verdict_delay; // for each seat's actor, in ticks; the default, -1, takes the file's or a quarter second's
    int32_t interval;      // ticks from one sending to the next, up to 60; the default, 0, sends 30 times a second
    int32_t backlog;       // a client that is this many ticks behind gets a fresh start; the default, 0, is 3 seconds'
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_server_options;

// The options that NULL stands for.
BF_API bf_server_options bf_server_defaults(void);

// The fight stays the host's, and must outlive the server. NULL for bad options, or if memory runs out.
BF_API bf_server *bf_server_create(bf_fight *fight, const bf_server_options *options);

// Harmless on NULL.
BF_API void bf_server_free(bf_server *server);

// Makes a seat for a new connection, which watches until it is given an actor. BF_ERROR_FULL beyond `seats`.
BF_API bf_error bf_server_admit(bf_server *server, bf_seat *seat);

// Gives the seat the one actor that it commands, or with 0 none. Call it again after the fight is reset.
// BF_ERROR_OWNER if another seat has that actor. Here and below, a seat that is not there gives BF_ERROR_STALE.
BF_API bf_error bf_server_assign(bf_server *server, bf_seat seat, bf_actor who);

// Forgets the seat, and lets go of its stick and buttons. Its actor stays in the fight until bf_actor_leave.
BF_API bf_error bf_server_dismiss(bf_server *server, bf_seat seat);

// Takes one packet from the seat's connection. A repeated one is harmless. A refused one is only counted:
// BF_ERROR_VALUE if it is too long, _FULL if packets come too fast, _VERSION, _TRUNCATED, _DAMAGED or _INVALID if it is
// not a client's, _OWNER if it speaks for another seat, and _NAME if it presses what is not an action.
BF_API bf_error bf_server_receive(bf_server *server, bf_seat seat, const void *bytes, size_t size);

// Gives the fight the requests that have come, as commands. Call it once before each step.
BF_API bf_error bf_server_deliver(bf_server *server);

// Takes the fight's events and state for all seats. Call it once after each step, or after each half of one, and
// once a tick while the fight stands still. After BF_ERROR_MEMORY every client gets a fresh start. BF_ERROR_MISMATCH
// after a reload, which needs a new server.
BF_API bf_error bf_server_publish(bf_server *server);

// The events of the last tick that was published, as clients get them: see bf_client_events. Empty for NULL.
BF_API bf_events bf_server_events(const bf_server *server);

// Writes the next packet for the seat and returns its size; call it until that is 0.
// BF_ERROR_VALUE if `capacity` is less than BF_MAX_PACKET_SIZE.
BF_API int32_t bf_server_packet(bf_server *server, bf_seat seat, void *bytes, int32_t capacity);

// A server's view of one client.
typedef struct bf_seat_info {
    int64_t bytes_sent, bytes_received;
    int64_t refused; // packets
    bf_actor actor;
    int32_t watching; // the client has shown the fight, so this is the time to give it an actor
    int32_t silence;  // ticks since its last good packet; when to give up on it is the host's choice
    int32_t lag;      // ticks from what its screen shows to when a press made there arrives
    int32_t fresh_starts;
    uint32_t reserved[7];
} bf_seat_info;

// Fills `info` for one seat.
BF_API bf_error bf_seat_get(const bf_server *server, bf_seat seat, bf_seat_info *info);

// A player's end. It runs no simulation. Each tick: receive, step, draw, give input, and send its packet.
typedef struct bf_client bf_client;

typedef struct bf_client_options {
    uint32_t size;   // set by bf_client_defaults
    int32_t cushion; // ticks that it keeps in hand beyond what recent jitter has needed, up to 60; default 1
    int32_t predict; // 0 shows its own player where the server last had it; default 1
    // The game's own copy, for its names and `meta`; it must outlive the client. NULL takes the server's.
    const bf_encounter *encounter;
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_client_options;

// The options that NULL stands for.
BF_API bf_client_options bf_client_defaults(void);

// A client for one connection. NULL for bad options, or if memory runs out.
BF_API bf_client *bf_client_create(const bf_client_options *options);

// Harmless on NULL.
BF_API void bf_client_free(bf_client *client);

// Takes one packet from the server, with the errors of bf_server_receive. Nothing shows until bf_client_step.
BF_API bf_error bf_client_receive(bf_client *client, const void *bytes, size_t size);

// Call it once a tick. Returns by how many of the server's ticks the view moved on: 0 while it waits, and more than 1
// while it catches up. BF_ERROR_MISMATCH, for good, if the server runs another encounter than that of the options.
// After BF_ERROR_INVALID or _MEMORY the view stands still, and the client asks for a fresh start.
BF_API int32_t bf_client_step(bf_client *client);

// Writes the packet for the server and returns its size, or 0 if none is due.
// BF_ERROR_VALUE if `capacity` is less than BF_MAX_PACKET_SIZE.
BF_API int32_t bf_client_packet(bf_client *client, void *bytes, int32_t capacity);

// The encounter whose names the view uses. NULL until the server's has come; it lasts as long as the client.
BF_API const bf_encounter *bf_client_encounter(const bf_client *client);

// The fight as the last step showed it, or NULL before the first. It lasts until the next step.
BF_API const bf_observation *bf_client_observation(const bf_client *client);

// The events of the last step: each comes once, in order, with the tick that shows its effect. `seq` is the server's
// own count. The `id` of a BF_EVENT_ACTION or _REJECTED is the number of the press that it answers, or 0. A press is
// also rejected as BF_REASON_EXPIRED if it came too late, and as _REPEATED if a later one took its place.
BF_API bf_events bf_client_events(const bf_client *client);

// Those of them whose actor or target is `who`.
BF_API int32_t bf_client_events_for(const bf_client *client, bf_actor who, bf_event *items, int32_t capacity);

// The latest hits, damage, healing, deaths and rejections that concern a player, newest first.
BF_API int32_t bf_client_results(const bf_client *client, bf_actor who, bf_event *items, int32_t capacity);

// Presses one of its player's actions, on the tick that the view shows. Returns the number of the press, from 1.
// BF_ERROR_ACTOR while it has no player, and BF_ERROR_FULL while too many requests wait for the server.
BF_API int32_t bf_client_press(bf_client *client, bf_name action);

// The same for bf_actor_press_at and bf_actor_press_on. A defence takes neither aim nor target.
BF_API int32_t bf_client_press_at(bf_client *client, bf_name action, bf_vec3 aim);
BF_API int32_t bf_client_press_on(bf_client *client, bf_name action, bf_actor whom);

// As bf_actor_release, bf_actor_move and bf_actor_input, for its player.
BF_API bf_error bf_client_release(bf_client *client, bf_name action);
BF_API bf_error bf_client_move(bf_client *client, float x, float z);
BF_API bf_error bf_client_input(bf_client *client, bf_input input);

// Reports where its player is. BF_ERROR_OWNER unless the file gives that actor `reports_position`.
BF_API bf_error bf_client_pose(bf_client *client, bf_vec3 position, float facing);

// A client's view of its connection.
typedef struct bf_client_info {
    int64_t bytes_sent, bytes_received;
    int64_t refused;       // packets
    int64_t missed_events; // in all gaps
    bf_actor player;       // 0 while it only watches
    int32_t gaps;          // rises when it had to start afresh: drop whatever earlier events began
    int32_t silence;       // steps since the last good packet
    int32_t lag;           // as in bf_seat_info
    int32_t waiting;       // ticks that have come and are not yet shown
    uint32_t reserved[7];
} bf_client_info;

// Fills `info`.
BF_API bf_error bf_client_get(const bf_client *client, bf_client_info *info);

#endif
