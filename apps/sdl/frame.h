// What every part of one picture is drawn with. Nothing that is drawn has a memory of its own: it all follows from the
// session's observation, journal and encounter, so it is right after a pause, a rewind or a reload.
#ifndef ARENA_FRAME_H
#define ARENA_FRAME_H

#include "art.h"
#include "font.h"
#include "play/session.h"
#include "view.h"

enum floor { FLOOR_PLANKS, FLOOR_TILES, FLOOR_PLAIN, FLOOR_COUNT };
enum weather { WEATHER_NONE, WEATHER_SNOW, WEATHER_EMBERS, WEATHER_COUNT };
enum landscape {
    LANDSCAPE_MOUNTAINS,
    LANDSCAPE_VILLAGE,
    LANDSCAPE_CAVE,
    LANDSCAPE_HALL,
    LANDSCAPE_PLAIN,
    LANDSCAPE_COUNT
};

// From the file's `meta.stage`, and the section's.
struct theme {
    rgb sky, ground, wall, sun, ambient, lamps;
    float sun_strength, ambient_strength, lamp_strength, lamp_range;
    struct point shadow; // where on the floor the sun throws the top of a thing that is 1 high
    enum floor floor;
    enum weather weather;
    enum landscape landscape;
    bool moon, rock;
    float wind;          // that blows the weather, in widths of the picture a second
    struct phrase image; // the path of the key that may name a picture for the backdrop
};

// What the keyboard's layout prints on each key, by the character that a US keyboard has in that place; or "".
struct letters {
    char of_key[128][8];
};

struct frame {
    struct picture *picture;
    struct font *font;
    float unit; // pixels for one point of the layout, which is at least 1280 by 720

    const struct session *session;
    const struct scene *scene;
    const struct view *view;
    struct theme theme;
    const struct theme *leaving; // that of the last section, while it fades; else NULL
    float left;                  // how far it has faded, from 0 to 1
    const struct art *art;
    const struct letters *letters; // NULL for a US keyboard
    float fraction;                // between the last two ticks
    float time;                    // of the fight, in seconds
    bool calm;                     // no flashes and no shake
};

enum { RGB_INK = 0x0c090e, RGB_STEEL = 0xdfe5ee, RGB_PAPER = 0xf2eadc, RGB_DIM = 0xa39c98 };

struct theme theme_read(const struct scene *scene, enum view_kind kind);

// The second theme, with colours that are still partly those of the first.
struct theme theme_mix(const struct theme *from, struct theme to, float share);

// The whole picture, in pixels.
struct box frame_box(const struct frame *frame);

// How a surface of that colour looks under the sun and the ambient light.
rgb theme_light(const struct theme *theme, rgb color);

rgb darker(rgb color, float share);
rgb lighter(rgb color, float share);

// Seconds since the entry's event.
float frame_age(const struct frame *frame, const struct entry *entry);

// Seconds since the last such event by or on the actor, or INFINITY.
float frame_since(const struct frame *frame, bf_event_type type, bf_actor actor);

// The actor as it is between the two ticks.
bf_actor_info frame_actor(const struct frame *frame, const bf_actor_info *actor);

// The way that an angle on the floor points, in degrees as the library has them.
bf_vec3 way_of(float facing);

#endif
