// An authoritative server and its clients. Both ends read and write packets as bytes. Your game provides the transport,
// which may lose, repeat and reorder packets. docs/networking.md has the loops and the encoding.
#ifndef BOSSFIGHT_NETWORK_H
#define BOSSFIGHT_NETWORK_H

#include "bot.h"

// The size in bytes of the largest packet, in either direction.
#define BF_MAX_PACKET_SIZE 1200

// How many results a client keeps for each player. See bf_client_results.
#define BF_MAX_RESULTS 8

// The end that runs the fight. On each tick: receive, deliver, step the fight, publish, and send each seat's packets.
typedef struct bf_server bf_server;

// The id of one client on a server, or 0 for nobody. Ids are never reused.
typedef uint32_t bf_seat;

typedef struct bf_server_options {
    uint32_t size;         // set by bf_server_defaults
    int32_t seats;         // the most clients at once, from 1 to 1024; default 16
    int32_t verdict_delay; // in ticks, for each seat's actor; the default, -1, uses the file's value or 250 ms
    int32_t interval;      // ticks between sends, up to 60; the default, 0, sends 30 times a second
    int32_t backlog;       // a client this many ticks behind gets a fresh start; the default, 0, means 3 seconds
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_server_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_server_options bf_server_defaults(void);

// Creates a server. You still own the fight, which must outlive the server. Returns NULL for bad options or if memory
// runs out.
BF_API bf_server *bf_server_create(bf_fight *fight, const bf_server_options *options);

// Frees the server. Accepts NULL.
BF_API void bf_server_free(bf_server *server);

// Adds a seat for a new connection, which spectates until it gets an actor. Returns BF_ERROR_FULL beyond `seats`. Every
// function that takes a seat returns BF_ERROR_STALE for an unknown seat.
BF_API bf_error bf_server_admit(bf_server *server, bf_seat *seat);

// Sets the actor that the seat controls, or none with 0. Call it again after the fight is reset. Returns BF_ERROR_OWNER
// if another seat has that actor.
BF_API bf_error bf_server_assign(bf_server *server, bf_seat seat, bf_actor who);

// Removes the seat, and releases its stick and buttons. Its actor stays in the fight until bf_actor_leave.
BF_API bf_error bf_server_dismiss(bf_server *server, bf_seat seat);

// Reads one packet from the seat's connection. Duplicates are harmless. A refused packet is counted and dropped:
// - BF_ERROR_VALUE: the packet is too long;
// - BF_ERROR_FULL: packets are arriving too fast;
// - BF_ERROR_VERSION, _TRUNCATED, _DAMAGED or _INVALID: it is not a valid client packet;
// - BF_ERROR_OWNER: it claims to be from another seat;
// - BF_ERROR_NAME: it presses something that is not an action.
BF_API bf_error bf_server_receive(bf_server *server, bf_seat seat, const void *bytes, size_t size);

// Sends the clients' requests to the fight as commands. Call it once before each step.
BF_API bf_error bf_server_deliver(bf_server *server);

// Captures the fight's events and state for all seats. Call it once after each step or half step, and once a tick while
// the fight is paused. After BF_ERROR_MEMORY, every client gets a fresh start. After a reload it returns
// BF_ERROR_MISMATCH, and you need a new server.
BF_API bf_error bf_server_publish(bf_server *server);

// Returns the events of the last published tick, as bf_client_events gives them. The list is empty for NULL.
BF_API bf_events bf_server_events(const bf_server *server);

// Writes the seat's next packet and returns its size. Call it until it returns 0. Returns BF_ERROR_VALUE if `capacity`
// is less than BF_MAX_PACKET_SIZE.
BF_API int32_t bf_server_packet(bf_server *server, bf_seat seat, void *bytes, int32_t capacity);

// A server's view of one client.
typedef struct bf_seat_info {
    int64_t bytes_sent, bytes_received;
    int64_t refused; // packets
    bf_actor actor;
    int32_t watching; // the client is showing the fight, so you can now give it an actor
    int32_t silence;  // ticks since its last valid packet; your game decides when to time out
    int32_t lag;      // ticks from what its screen shows until a press made then arrives
    int32_t fresh_starts;
    uint32_t reserved[7];
} bf_seat_info;

// Gets the state of one seat's connection.
BF_API bf_error bf_seat_get(const bf_server *server, bf_seat seat, bf_seat_info *info);

// A player's end, which runs no simulation. On each tick: receive, step, draw, give input, and send the packet.
typedef struct bf_client bf_client;

typedef struct bf_client_options {
    uint32_t size;   // set by bf_client_defaults
    int32_t cushion; // ticks to buffer beyond what recent jitter needed, up to 60; default 1
    int32_t predict; // 0 shows the local player where the server last had it; default 1
    // The game's own copy, for its names and `meta`. It must outlive the client. NULL uses the server's copy.
    const bf_encounter *encounter;
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_client_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_client_options bf_client_defaults(void);

// Creates a client for one connection. Returns NULL for bad options or if memory runs out.
BF_API bf_client *bf_client_create(const bf_client_options *options);

// Frees the client. Accepts NULL.
BF_API void bf_client_free(bf_client *client);

// Reads one packet from the server, with the errors of bf_server_receive. The view changes only in bf_client_step.
BF_API bf_error bf_client_receive(bf_client *client, const void *bytes, size_t size);

// Advances the view. Call it once a tick. Returns how many server ticks the view moved: 0 while waiting, and more than
// 1 while catching up. Always returns BF_ERROR_MISMATCH once the server's encounter differs from that in the options.
// After BF_ERROR_INVALID or _MEMORY, the view pauses and the client asks for a fresh start.
BF_API int32_t bf_client_step(bf_client *client);

// Writes the packet for the server and returns its size, or 0 if none is due. Returns BF_ERROR_VALUE if `capacity` is
// less than BF_MAX_PACKET_SIZE.
BF_API int32_t bf_client_packet(bf_client *client, void *bytes, int32_t capacity);

// Returns the encounter whose names the view uses, or NULL until the server's has arrived. It lasts as long as the
// client.
BF_API const bf_encounter *bf_client_encounter(const bf_client *client);

// Returns the current view of the fight, or NULL before there is one. It is valid until the next bf_client_step.
BF_API const bf_observation *bf_client_observation(const bf_client *client);

// Returns the events of the last step. Each event arrives once, in order, with the tick that shows its effect. `seq` is
// the server's own count. In BF_EVENT_ACTION and _REJECTED, `id` is the number of the press, or 0. A press is also
// rejected with BF_REASON_EXPIRED if it arrived too late, and with _REPEATED if a later press replaced it.
BF_API bf_events bf_client_events(const bf_client *client);

// Lists the events of the last step whose actor or target is `who`.
BF_API int32_t bf_client_events_for(const bf_client *client, bf_actor who, bf_event *items, int32_t capacity);

// Lists a player's latest hits, damage, healing, deaths and rejections, newest first.
BF_API int32_t bf_client_results(const bf_client *client, bf_actor who, bf_event *items, int32_t capacity);

// Presses a button of the local player, on the tick that the view shows. Returns the number of the press, from 1.
// Returns BF_ERROR_ACTOR if the client has no player, and BF_ERROR_FULL if too many requests are waiting for the
// server.
BF_API int32_t bf_client_press(bf_client *client, bf_name action);

// Presses a button and aims at a point, like bf_actor_press_at. A defence takes no aim.
BF_API int32_t bf_client_press_at(bf_client *client, bf_name action, bf_vec3 aim);

// Presses a button and selects an actor, like bf_actor_press_on. A defence takes no target.
BF_API int32_t bf_client_press_on(bf_client *client, bf_name action, bf_actor whom);

// Releases a button of the local player, like bf_actor_release.
BF_API bf_error bf_client_release(bf_client *client, bf_name action);

// Sets the local player's stick, like bf_actor_move.
BF_API bf_error bf_client_move(bf_client *client, float x, float z);

// Sends one tick's controls for the local player, like bf_actor_input.
BF_API bf_error bf_client_input(bf_client *client, bf_input input);

// Reports the local player's position. Returns BF_ERROR_OWNER unless the file gives that actor `reports_position`.
BF_API bf_error bf_client_pose(bf_client *client, bf_vec3 position, float facing);

// A client's view of its connection.
typedef struct bf_client_info {
    int64_t bytes_sent, bytes_received;
    int64_t refused;       // packets
    int64_t missed_events; // the total over all gaps
    bf_actor player;       // 0 while spectating
    int32_t gaps;          // rises on each fresh start: stop any effects that earlier events began
    int32_t silence;       // steps since the last valid packet
    int32_t lag;           // as in bf_seat_info
    int32_t waiting;       // ticks received but not yet shown
    uint32_t reserved[7];
} bf_client_info;

// Gets the state of the connection.
BF_API bf_error bf_client_get(const bf_client *client, bf_client_info *info);

#endif
