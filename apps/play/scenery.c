#include "scenery.h"

#include "look.h"

#include <math.h>

static const float OPEN_END = 1e5F;

static float number_under(const struct level *level, const char *path, const char *key, float fallback) {
    return look_number(level->encounter, phrase_format("%s.%s", path, key).text, fallback);
}

// A lone number is an X, at any height.
static struct place corner_of(const struct level *level, const char *section, const char *key, float fallback) {
    struct phrase path = phrase_format("%s.%s", section, key);
    return (struct place){number_under(level, path.text, "0", look_number(level->encounter, path.text, fallback)),
                          number_under(level, path.text, "1", fallback)};
}

static bool is_between(float value, float one, float other) {
    return value >= fminf(one, other) && value < fmaxf(one, other);
}

const char *scenery_section(const struct level *level, bf_vec3 point) {
    const char *found = "";
    float least = INFINITY;
    for (int i = 0; bf_encounter_key(level->encounter, "meta.sections", i); i++) {
        struct phrase path = look_entry(level->encounter, "meta.sections", i);
        struct place from = corner_of(level, path.text, "from", -OPEN_END);
        struct place to = corner_of(level, path.text, "to", OPEN_END);
        float area = fabsf((to.x - from.x) * (to.y - from.y));
        if (area < least && is_between(point.x, from.x, to.x) &&
            is_between(level->from_side ? point.y : point.z, from.y, to.y)) {
            found = bf_encounter_key(level->encounter, "meta.sections", i);
            least = area;
        }
    }
    return found;
}

struct phrase scenery_path(const struct level *level, const char *section, const char *key) {
    struct phrase own = phrase_format("meta.sections.%s.stage.%s", section, key);
    return *section && bf_encounter_lookup(level->encounter, own.text) ? own : phrase_format("meta.stage.%s", key);
}

// Two numbers are on the plane of the view, as anywhere in a file.
static bf_vec3 point_at(const struct level *level, const char *path) {
    bf_vec3 point = {number_under(level, path, "0", 0), number_under(level, path, "1", 0),
                     number_under(level, path, "2", 0)};
    bool on_floor = !level->from_side && bf_encounter_count(level->encounter, path) < 3;
    return on_floor ? (bf_vec3){point.x, 0, point.y} : point;
}

static struct decoration decoration_at(const struct level *level, struct phrase path, float usual_size) {
    const bf_encounter *encounter = level->encounter;
    return (struct decoration){
        .path = path,
        .shape = look_text(encounter, phrase_format("%s.shape", path.text).text),
        .width = fabsf(number_under(level, path.text, "size.0", usual_size / 2)),
        .height = fabsf(number_under(level, path.text, "size.1", usual_size)),
        .color = rgb_parse(look_text(encounter, phrase_format("%s.color", path.text).text), 0),
        .breaks = bf_encounter_name(encounter, look_text(encounter, phrase_format("%s.breaks", path.text).text)),
    };
}

struct decoration_list scenery_props(const struct level *level, struct place low, struct place high, float usual_size) {
    const bf_encounter *encounter = level->encounter;
    struct decoration_list list = {0};
    for (int i = 0; i < bf_encounter_count(encounter, "meta.props"); i++) {
        struct decoration prop = decoration_at(level, look_entry(encounter, "meta.props", i), usual_size);
        struct phrase at = phrase_format("%s.at", prop.path.text);
        bool several = bf_encounter_count(encounter, look_entry(encounter, at.text, 0).text) > 0;
        float reach = prop.width + prop.height;
        for (int k = 0; k < (several ? bf_encounter_count(encounter, at.text) : 1); k++) {
            prop.foot = point_at(level, several ? look_entry(encounter, at.text, k).text : at.text);
            if (!is_between(prop.foot.x, low.x - reach, high.x + reach) ||
                !is_between(level->from_side ? prop.foot.y : prop.foot.z, low.y - reach, high.y + reach))
                continue;
            list.items = heap_grow(list.items, (size_t)list.count, sizeof *list.items);
            list.items[list.count++] = prop;
        }
    }
    return list;
}
