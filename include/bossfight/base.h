// The types and conventions that every other header uses.
//
// Units: X is right, Y is up and Z is forward, in the unit that the file uses. A facing is in degrees: 0 looks along +Z
// and 90 along +X. Time is in ticks, the fixed frames of the simulation. Text is UTF-8. The "host" is your game.
//
// Arrays: a function that takes `items` and `capacity` writes at most `capacity` items and returns the total count,
// which may be larger. A function that takes `text` and `capacity` works like snprintf. To ask for the size, pass NULL
// and 0. Both kinds return a negative bf_error on failure.
//
// Ownership: free what a _create, _load or _clone function returns with the matching _free function.
//
// Structs never change size. A later release takes new fields from `reserved`, which must be 0. So get options from
// their _defaults function, and zero any other struct before you fill it. A later release may also add enum values, so
// ignore those that you do not know. See docs/compatibility.md.
#ifndef BOSSFIGHT_BASE_H
#define BOSSFIGHT_BASE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(BF_BUILDING_SHARED)
#define BF_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BF_EXPORT __attribute__((visibility("default")))
#else
#define BF_EXPORT
#endif

#ifdef __cplusplus
#define BF_API extern "C" BF_EXPORT
#else
#define BF_API BF_EXPORT
#endif

#define BF_VERSION_MAJOR 1
#define BF_VERSION_MINOR 1
#define BF_VERSION_PATCH 0

typedef struct bf_encounter bf_encounter;
typedef struct bf_fight bf_fight;

// The id of an actor in one fight, or 0 for nobody. The id of a removed actor is refused until its slot has been reused
// a million times.
typedef uint32_t bf_actor;

// An interned name in one encounter, such as an attack, an action or a signal. 0 means none.
typedef uint32_t bf_name;

// A point or vector. X is right, Y is up and Z is forward, in the file's unit.
typedef struct bf_vec3 {
    float x, y, z;
} bf_vec3;

// Why a call failed. A call that returns an error has changed nothing, unless its comment says otherwise.
typedef enum bf_error {
    BF_OK = 0,
    BF_ERROR_NULL = -1,       // a required pointer is NULL
    BF_ERROR_ACTOR = -2,      // the actor id is 0, stale or unknown
    BF_ERROR_NAME = -3,       // the name is unknown, or is the wrong kind for this call
    BF_ERROR_VALUE = -4,      // a number is NaN, infinite or out of range
    BF_ERROR_OPTIONS = -5,    // the options did not come from their _defaults function
    BF_ERROR_FULL = -6,       // a limit has been reached
    BF_ERROR_MISMATCH = -7,   // the arguments do not belong together, such as fights of two encounters
    BF_ERROR_FIGHT_OVER = -8, // the fight has ended
    BF_ERROR_OWNER = -9,      // the library owns that part of the actor, not the host
    BF_ERROR_STALE = -10,     // the hitbox, projectile, hit or seat does not exist, or no longer does
    BF_ERROR_MID_TICK = -11,  // the call is not allowed in this half of the tick
    BF_ERROR_MEMORY = -12,    // an allocation failed
    BF_ERROR_TRUNCATED = -13, // the bytes are cut short
    BF_ERROR_DAMAGED = -14,   // the bytes are corrupt, or are another kind of file
    BF_ERROR_VERSION = -15,   // the bytes have a newer format than this library reads
    BF_ERROR_INVALID = -16,   // the bytes are intact, but describe something impossible
    BF_ERROR_END = -17        // there is nothing left to play
} bf_error;

// Stops a build with -fshort-enums, which would change the layout of the structs.
typedef char bf_enums_have_32_bits[sizeof(bf_error) == 4 ? 1 : -1];

// Custom memory callbacks. If both are NULL, the library uses malloc and free. `allocate` must return memory aligned as
// malloc does, or NULL. libyaml has no allocator hook, so parsing YAML also calls malloc.
typedef struct bf_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;
} bf_allocator;

// Returns the version of the linked library, as major * 10000 + minor * 100 + patch.
BF_API int32_t bf_version(void);

// Returns a short description of an error, as a static string. Never NULL.
BF_API const char *bf_error_text(bf_error error);

#endif
