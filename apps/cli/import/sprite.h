// An animated sprite as Aseprite exports it. Frames count from 0, and pixels from the canvas's top left corner.
#ifndef IMPORT_SPRITE_H
#define IMPORT_SPRITE_H

#include "choices.h"

typedef enum slice_kind {
    SLICE_UNSTATED,
    SLICE_HITBOX,
    SLICE_HURTBOX,
    SLICE_ORIGIN,
    SLICE_EMPTY,
    SLICE_KIND_COUNT
} slice_kind;

typedef struct sprite_vector {
    double x, y;
} sprite_vector;

typedef struct sprite_frame {
    const json_t *node;
    const char *name;
    int milliseconds;
    sprite_vector canvas, origin;
} sprite_frame;

typedef enum tag_role { TAG_ATTACK, TAG_ACTIVE, TAG_OTHER } tag_role;

typedef struct sprite_tag {
    const json_t *node;
    const char *id;
    tag_role role;
    int from, to, passes;
    bool starts_backward, is_ping_pong;
} sprite_tag;

// It holds from its frame until the slice's next key.
typedef struct slice_key {
    int frame;
    sprite_vector corner, size, pivot; // the pivot is measured from the corner
    bool has_pivot;
} slice_key;

typedef struct sprite_slice {
    const json_t *node;
    const char *id;
    slice_kind kind;
    const sprite_tag *only_in; // or NULL
    slice_key *keys;           // sorted by frame
    size_t key_count;
} sprite_slice;

typedef struct sprite {
    source *source;
    choices choices;
    const char *id;
    sprite_vector forward; // one pixel the way that it looks
    sprite_frame *frames;
    int frame_count;
    sprite_tag *tags;
    size_t tag_count;
    sprite_slice *slices;
    size_t slice_count;
    size_t work;
} sprite;

// One frame as a tag plays it. The times are sixtieths of a second from the tag's start.
typedef struct shown_frame {
    int frame, start, end;
} shown_frame;

typedef struct playback {
    shown_frame *items;
    size_t count;
} playback;

// sprite_play.c

// Counts work towards a limit, so that a small file cannot ask for hours of it. Returns false after an error.
bool sprite_spend(sprite *sp, const json_t *origin, size_t work);

// Whether the second tag is a part of the first. Of two with the same frames, an attack holds its stage.
bool tag_holds(const sprite_tag *outer, const sprite_tag *inner);

// The caller frees the items.
playback sprite_play(sprite *sp, const sprite_tag *tag);

// The key that holds on a frame, or NULL if the slice does not show there.
const slice_key *slice_on_frame(const sprite *sp, const sprite_slice *slice, int frame);

// sprite_write.c: a new string with the sprite as YAML that is known to load, or NULL after an error.
char *sprite_write(sprite *sp);

#endif
