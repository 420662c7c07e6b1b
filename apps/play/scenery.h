// What `meta` adds to a level for the eye alone: sections with a look of their own, and props.
#ifndef COMMON_SCENERY_H
#define COMMON_SCENERY_H

#include "level.h"
#include "phrase.h"

struct decoration {
    struct phrase path; // of its entry in `meta.props`
    const char *shape;
    bf_vec3 foot;
    float width, height;
    rgb color;      // 0 if the file gives none
    bf_name breaks; // the cue that breaks it, or 0
};

struct decoration_list {
    struct decoration *items; // free it
    int count;
};

// Returns the id of the smallest section around a point, or "". It lasts as long as the encounter.
const char *scenery_section(const struct level *level, bf_vec3 point);

// The path of a key under `stage`: the section's if it has the key, and else that of `meta.stage`.
struct phrase scenery_path(const struct level *level, const char *section, const char *key);

// Lists the props that reach into a rectangle. One with no `size` is `usual_size` tall and half as wide.
struct decoration_list scenery_props(const struct level *level, struct place low, struct place high, float usual_size);

#endif
