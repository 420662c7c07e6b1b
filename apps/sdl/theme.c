// The colours, light and weather of a stage, from `meta.stage`.
#include "frame.h"

#include "file_tree.h"

#include <string.h>

static const struct theme USUAL_THEMES[] = {
    [VIEW_PERSPECTIVE] = {0x0d0e16, 0x5a5560, 0x3a3542, .lamps = 0xff9a40, .floor = FLOOR_TILES},
    [VIEW_ABOVE] = {0x0b0c12, 0x474b5a, 0x2c2e3a, .lamps = 0xff9a40, .floor = FLOOR_TILES},
    [VIEW_FLAT] = {0x070912, 0x1a2446, 0x5a6aa0, .lamps = 0x4a70ff, .floor = FLOOR_PLAIN},
    [VIEW_SIDE] = {0x121a36, 0x7f9a78, 0x323850, .lamps = 0xc08aa0, .floor = FLOOR_PLAIN},
};

static struct phrase path_of(const struct scene *scene, const char *key) {
    return scenery_path(&scene->level, scene->section, key);
}

static const char *setting(const struct scene *scene, const char *key) {
    return look_text(scene->encounter, path_of(scene, key).text);
}

// A map of tiles that has a roof is indoors.
static enum landscape usual_landscape(const struct scene *scene) {
    const char *top_row = look_text(scene->encounter, "arena.tiles.rows.0");
    return *top_row && !top_row[strspn(top_row, "#")] ? LANDSCAPE_CAVE : LANDSCAPE_MOUNTAINS;
}

static float number(const struct scene *scene, const char *key, float fallback, float least, float most) {
    return clamp(look_number(scene->encounter, path_of(scene, key).text, fallback), least, most);
}

struct theme theme_read(const struct scene *scene, enum view_kind kind) {
    static const char *const floors[FLOOR_COUNT] = {"planks", "tiles", "plain"};
    static const char *const weathers[WEATHER_COUNT] = {"none", "snow", "embers"};
    static const char *const landscapes[LANDSCAPE_COUNT] = {"mountains", "village", "cave", "hall", "plain"};
    int landscape = look_choice(setting(scene, "backdrop"), landscapes, LANDSCAPE_COUNT, (int)usual_landscape(scene));
    const struct theme *usual = &USUAL_THEMES[kind];
    float reach = 1 / tanf(number(scene, "sun.pitch", 60, 20, 90) * DEGREE);
    bf_vec3 way = way_of(number(scene, "sun.yaw", -30, -360, 360));
    return (struct theme){
        .sky = rgb_parse(setting(scene, "sky"), usual->sky),
        .ground = rgb_parse(setting(scene, "ground"), usual->ground),
        .wall = rgb_parse(setting(scene, "wall"), usual->wall),
        .sun = rgb_parse(setting(scene, "sun.color"), RGB_WHITE),
        .ambient = rgb_parse(setting(scene, "ambient.color"), RGB_BLACK),
        .lamps = rgb_parse(setting(scene, "lamps.color"), usual->lamps),
        .sun_strength = number(scene, "sun.intensity", 0.9F, 0, 2),
        .ambient_strength = number(scene, "ambient.intensity", 0, 0, 2),
        .lamp_strength = number(scene, "lamps.intensity", 0.3F, 0, 1),
        .lamp_range = number(scene, "lamps.range", scene->info.arena_size.x / 2.5F, 0, 1e5F),
        .shadow = {way.x * reach, way.z * reach},
        .floor = (enum floor)look_choice(setting(scene, "floor"), floors, FLOOR_COUNT, (int)usual->floor),
        .weather = (enum weather)look_choice(setting(scene, "weather"), weathers, WEATHER_COUNT, WEATHER_NONE),
        .landscape = (enum landscape)landscape,
        .moon = tree_flag(scene->encounter, path_of(scene, "moon").text, true),
        .rock = look_choice(setting(scene, "stone"), (const char *const[]){"masonry", "rock"}, 2,
                            landscape == LANDSCAPE_CAVE),
        .wind = number(scene, "wind", 0, -2, 2),
        .image = path_of(scene, "image"),
    };
}

struct theme theme_mix(const struct theme *from, struct theme to, float share) {
    to.ground = rgb_mix(from->ground, to.ground, share);
    to.wall = rgb_mix(from->wall, to.wall, share);
    return to;
}

rgb theme_light(const struct theme *theme, rgb color) {
    rgb shown = 0;
    for (int channel = 0; channel < 3; channel++) {
        float light = (float)rgb_channel(theme->sun, channel) * theme->sun_strength +
                      (float)rgb_channel(theme->ambient, channel) * theme->ambient_strength;
        shown = shown << 8 | (rgb)lesser((float)rgb_channel(color, channel) * light / 255, 255);
    }
    return shown;
}
