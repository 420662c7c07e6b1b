// The types and conventions that every other header uses.
//
// Space: X is right, Y is up and Z is forward, in whatever unit the file uses. Facing is in degrees: 0 looks along
// +Z and 90 along +X. Time is in ticks. Text is UTF-8.
//
// A function that fills an array takes `items` and `capacity`, writes at most `capacity` of them and returns how many
// there are, which may be more. One that fills text works like snprintf. Both take NULL with a capacity of 0, and both
// return a negative bf_error on failure.
//
// No struct here ever changes its size. A later release takes new fields from `reserved`, which is 0 until then: start
// options from their defaults function, and any other struct that you fill from {0}. It may also add values to an enum,
// so let a `switch` pass over those that it does not know. docs/compatibility.md has the whole promise.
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
#define BF_VERSION_MINOR 0
#define BF_VERSION_PATCH 0

typedef struct bf_encounter bf_encounter;
typedef struct bf_fight bf_fight;

// An actor in one fight. 0 is nobody. The id of an actor that is gone is refused, until a million others have had its
// place.
typedef uint32_t bf_actor;

// A word of one encounter (an attack, an action, a signal...), as a number that is cheap to compare. 0 is none.
typedef uint32_t bf_name;

// X is right, Y is up and Z is forward, in the file's unit.
typedef struct bf_vec3 {
    float x, y, z;
} bf_vec3;

// Why a call was refused. A call that returns an error has changed nothing.
typedef enum bf_error {
    BF_OK = 0,
    BF_ERROR_NULL = -1,       // a pointer that is needed was NULL
    BF_ERROR_ACTOR = -2,      // the id is 0, stale or was never given out
    BF_ERROR_NAME = -3,       // the name is not one that this call can use
    BF_ERROR_VALUE = -4,      // NaN, infinite or out of range
    BF_ERROR_OPTIONS = -5,    // the options did not come from their defaults function
    BF_ERROR_FULL = -6,       // a limit is reached
    BF_ERROR_MISMATCH = -7,   // the arguments do not belong together, such as fights of two encounters
    BF_ERROR_FIGHT_OVER = -8, // the fight has ended
    BF_ERROR_OWNER = -9,      // that part of the actor is the library's, not the host's
    BF_ERROR_STALE = -10,     // the hitbox, projectile, hit or seat is gone, or never was
    BF_ERROR_MID_TICK = -11,  // the call does not fit this half of the tick
    BF_ERROR_MEMORY = -12,    // an allocation failed
    BF_ERROR_TRUNCATED = -13, // the bytes are cut short
    BF_ERROR_DAMAGED = -14,   // the bytes were altered, or are of another kind
    BF_ERROR_VERSION = -15,   // the bytes are of a newer format than this library reads
    BF_ERROR_INVALID = -16,   // the bytes are whole, but what they say is impossible
    BF_ERROR_END = -17        // there is no more to play
} bf_error;

// Enums are 32 bits wide here. This stops a build with -fshort-enums, in which structs would be laid out otherwise.
typedef char bf_enums_have_32_bits[sizeof(bf_error) == 4 ? 1 : -1];

// Where memory comes from. With both functions NULL it is malloc and free. `allocate` returns memory aligned as
// malloc's is, or NULL. libyaml has no such hook, so while it parses it uses malloc all the same.
typedef struct bf_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;
} bf_allocator;

// The version of the library that is running, as major * 10000 + minor * 100 + patch.
BF_API int32_t bf_version(void);

// A short sentence for an error. Never NULL; static.
BF_API const char *bf_error_text(bf_error error);

#endif
