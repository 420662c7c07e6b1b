// The steps that fire and steer. BulletML's headings are ours; its speeds are per frame, and its Y points down.
#include "bulletml_steps.h"
#include "xml.h"

#include <string.h>

enum { FRAMES_A_SECOND = 60 };

static const term *plus(const place *at, const char *name, const term *value) {
    return term_join(at->pool, term_name(at->pool, name), '+', value);
}

static const term *aimed(const place *at, const term *offset) {
    at->pattern->has_aim = true;
    return plus(at, "aimed", offset);
}

static const term *per_second(const place *at, const json_t *element) {
    return term_scale(at->pool, read_at(at, element), FRAMES_A_SECOND);
}

static const char *memory_name(const place *at, unsigned which) {
    at->script->kept |= which;
    return pool_format(at->pool, "%s%s", at->script->prefix, pattern_memory_name(which));
}

// A script's first `sequence` has no shot to build on, and gives `first`. Only in a loop can it be met again.
static const term *in_sequence(const place *at, unsigned which, const term *step, const term *first) {
    if (!(*at->written & which) && !at->is_in_loop)
        return first;
    const term *next = plus(at, memory_name(at, which), step);
    if (*at->written & which)
        return next;
    return term_name(at->pool, pool_format(at->pool, "if(%s > 0, %s, %s)", memory_name(at, HAS_FIRED), term_text(next),
                                           term_text(first)));
}

// `earlier` is what the fire gave, if this is its bullet's element.
static const term *read_heading(const place *at, const json_t *direction, const term *earlier) {
    const term *zero = term_number(at->pool, 0);
    if (!direction)
        return earlier;
    const term *value = read_at(at, direction);
    if (element_has_type(direction, "absolute"))
        return at->pattern->is_horizontal ? term_join(at->pool, value, '-', term_number(at->pool, 90)) : value;
    if (element_has_type(direction, "relative"))
        return plus(at, at->is_on_boss ? "facing" : "flight_heading", value);
    if (!element_has_type(direction, "sequence"))
        return aimed(at, value);
    if (earlier)
        return term_join(at->pool, earlier, '+', value);
    return in_sequence(at, LAST_HEADING, value, *at->written & LAST_HEADING ? zero : aimed(at, zero));
}

static const term *read_speed(const place *at, const json_t *speed, const term *earlier) {
    if (!speed)
        return earlier;
    const term *value = per_second(at, speed);
    if (element_has_type(speed, "relative"))
        return plus(at, "flight_speed", value);
    if (!element_has_type(speed, "sequence"))
        return value;
    if (earlier)
        return term_join(at->pool, earlier, '+', value);
    return in_sequence(at, LAST_SPEED, value, term_number(at->pool, FRAMES_A_SECOND));
}

// Adds to `pairs` the value from which a first `sequence` comes to `first`, if that can be known beforehand.
static const char *with_start(const place *at, const char *pairs, const json_t *element, unsigned which) {
    if (*at->written & which || !element_has_type(element, "sequence"))
        return pairs;
    const term *step = which == LAST_SPEED ? per_second(at, element) : read_at(at, element);
    if (term_is_random(step))
        return pairs;
    const term *first = term_number(at->pool, which == LAST_SPEED ? FRAMES_A_SECOND : 0);
    *at->written |= which;
    return with_pair(at->pool, pairs, memory_name(at, which),
                     term_join(at->pool, which == LAST_SPEED ? first : aimed(at, first), '-', step));
}

void start_sequences(const place *at, const json_t *repeat) {
    const json_t *first = repeat;
    while (element_is(first, "repeat"))
        first = json_array_get(element_children(element_child(first, "action")), 0);
    if (at->is_in_loop || !element_is(first, "fire"))
        return;
    const char *pairs = with_start(at, "", element_child(first, "direction"), LAST_HEADING);
    pairs = with_start(at, pairs, element_child(first, "speed"), LAST_SPEED);
    if (*pairs)
        add_step(at, repeat, pool_format(at->pool, "{set: {%s}}", pairs));
}

// Counts the places within a definition that mention a parameter.
static int count_uses(pattern *p, const json_t *element, size_t index) {
    const json_t *child = NULL;
    const char *text = source_text(element, XML_TEXT);
    int count = 0;
    if (params_in_text(text) >> index & 1)
        count = strchr(text, '$') == strrchr(text, '$') ? 1 : 2;
    FOR_EACH_ITEM (p->source, child, element_children(element)) {
        if (pattern_spend(p, child, 1))
            count += count_uses(p, child, index);
    }
    return count;
}

// Steps into a fire or a bullet. A reference's parameters are put where they are used, since no time passes.
static const json_t *enter(place *at, const json_t *element, param_values *values) {
    const json_t *definition = pattern_definition(at->pattern, element), *param = NULL;
    if (definition == element)
        return element;
    FOR_EACH_ITEM (at->pattern->source, param, element_children(element)) {
        const term *value = read_at(at, param);
        bool is_shared = count_uses(at->pattern, definition, each_param.index) > 1;
        values->items[each_param.index] = is_shared ? rolled_once(at, param, value) : value;
    }
    at->params = values;
    return definition;
}

// Adds the value to `pairs` if a later step builds on it, and then gives its name.
static const term *remember(const place *at, unsigned which, const term *value, const char **pairs) {
    *at->written |= which;
    if (!(at->wanted & which))
        return value;
    const char *name = memory_name(at, which);
    if (strcmp(name, term_text(value)) != 0)
        *pairs = with_pair(at->pool, *pairs, name, value);
    return term_name(at->pool, name);
}

static const char *with_arguments(const place *at, const char *pairs, const script *kind) {
    const char *arguments = "";
    for (size_t i = 0; kind && i < MOST_PARAMS; i++)
        if (kind->params >> i & 1 && at->params->items[i])
            arguments = with_pair(at->pool, arguments, pool_format(at->pool, "p%zu", i + 1), at->params->items[i]);
    return *arguments ? pool_format(at->pool, "%s, with: {%s}", pairs, arguments) : pairs;
}

// A speed that is the same for each of a kind belongs in its definition.
static const char *speed_of_kind(const place *at, script *kind) {
    const json_t *speed = kind ? element_child(kind->element, "speed") : NULL;
    const char *text = source_text(speed, XML_TEXT);
    if (!speed || element_has_type(speed, "relative") || element_has_type(speed, "sequence") || params_in_text(text) ||
        strstr(text, "$rand"))
        return DEFAULT_SPEED;
    kind->speed = term_yaml(at->pool, per_second(at, speed));
    return kind->speed;
}

void translate_fire(const place *at, const json_t *step) {
    term_pool *pool = at->pool;
    param_values of_fire = {0}, of_bullet = {0};
    place inner = *at;
    unsigned kept_before = at->script->kept;
    const json_t *fire = enter(&inner, step, &of_fire);
    const term *heading = read_heading(&inner, element_child(fire, "direction"), NULL);
    const term *speed = read_speed(&inner, element_child(fire, "speed"), NULL);
    const json_t *bullet = enter(&inner, element_part(fire, "bullet"), &of_bullet);
    heading = read_heading(&inner, element_child(bullet, "direction"), heading);
    speed = read_speed(&inner, element_child(bullet, "speed"), speed);

    const char *changes = "", *label = id_from(pool->source, source_text(fire, "label"));
    heading = remember(at, LAST_HEADING, heading ? heading : aimed(at, term_number(pool, 0)), &changes);
    speed = remember(at, LAST_SPEED, speed ? speed : term_number(pool, FRAMES_A_SECOND), &changes);
    if (*changes)
        add_step(at, step, pool_format(pool, "{set: {%s}}", changes));

    script *kind = pattern_kind(at->pattern, bullet, label ? label : at->script->id);
    const char *pairs = pool_format(pool, "fire: %s", kind ? kind->id : "bullet");
    if (strcmp(term_text(heading), "flight_heading") != 0)
        pairs = with_pair(pool, pairs, "heading", heading);
    if (strcmp(term_yaml(pool, speed), speed_of_kind(&inner, kind)) != 0)
        pairs = with_pair(pool, pairs, "speed", speed);
    pairs = with_arguments(&inner, pairs, kind);
    add_step(at, step, pool_format(pool, "{%s}%s%s", pairs, label ? "  # " : "", label ? label : ""));
    if (at->script->kept & ~kept_before & HAS_FIRED)
        add_step(at, step, pool_format(pool, "{set: {%s: 1}}", memory_name(at, HAS_FIRED)));
    at->pattern->has_shots = true;
}

// A change takes at least a frame. The emitters of a pattern stand for one enemy, so they steer together.
static void add_redirect(const place *at, const json_t *step, const char *change, const term *ticks) {
    const pattern *p = at->pattern;
    const char *pairs = with_pair(at->pool, change, "over", ticks);
    for (size_t i = 0; i < p->top_count && at->script->is_top; i++)
        if (p->scripts[i] != at->script)
            add_step(at, step, pool_format(at->pool, "{redirect: %s, %s}", p->scripts[i]->id, pairs));
    add_step(at, step, pool_format(at->pool, "{redirect: self, %s}", pairs));
}

static const term *for_all_emitters(const place *at, const json_t *step, const term *value) {
    return at->script->is_top && at->pattern->top_count > 1 ? rolled_once(at, step, value) : value;
}

// A `sequence` is a change for each frame, so it uses the term as well.
static const term *read_term(const place *at, const json_t *step, bool is_used_twice) {
    const term *ticks = read_at(at, element_child(step, "term"));
    return is_used_twice ? rolled_once(at, step, ticks) : for_all_emitters(at, step, ticks);
}

static const term *times_frames(const place *at, const term *each, const term *ticks) {
    return term_join(at->pool, each, '*', term_whole(at->pool, ticks, false));
}

void translate_change_of_direction(const place *at, const json_t *step) {
    const json_t *direction = element_child(step, "direction");
    bool is_sequence = element_has_type(direction, "sequence");
    const term *ticks = read_term(at, step, is_sequence), *value = read_at(at, direction);
    bool is_turn = is_sequence || (element_has_type(direction, "relative") && term_is_within(value, -179.9, 179.9));
    if (is_sequence)
        value = times_frames(at, value, ticks);
    else if (!is_turn)
        value = read_heading(at, direction, NULL);
    value = for_all_emitters(at, step, value);
    add_redirect(at, step, with_pair(at->pool, "", is_turn ? "turn" : "heading", value),
                 term_whole(at->pool, ticks, true));
}

void translate_change_of_speed(const place *at, const json_t *step) {
    const json_t *speed = element_child(step, "speed");
    bool is_sequence = element_has_type(speed, "sequence");
    const term *ticks = read_term(at, step, is_sequence), *value = NULL;
    const char *changes = "";
    if (is_sequence)
        value = plus(at, "flight_speed", times_frames(at, per_second(at, speed), ticks));
    else
        value = remember(at, LAST_SPEED, read_speed(at, speed, NULL), &changes);
    if (*changes)
        add_step(at, step, pool_format(at->pool, "{set: {%s}}", changes));
    value = for_all_emitters(at, step, value);
    add_redirect(at, step, with_pair(at->pool, "", "speed", value), term_whole(at->pool, ticks, true));
}

static const term *read_drift(const place *at, const json_t *element, const char *now, double sign, const term *ticks) {
    if (!element)
        return term_name(at->pool, now);
    const term *value = term_scale(at->pool, read_at(at, element), sign * FRAMES_A_SECOND);
    if (element_has_type(element, "sequence"))
        value = plus(at, now, times_frames(at, value, ticks));
    else if (element_has_type(element, "relative"))
        value = plus(at, now, value);
    return for_all_emitters(at, element, value);
}

void translate_accel(const place *at, const json_t *step) {
    const json_t *across = element_child(step, "horizontal"), *down = element_child(step, "vertical");
    bool is_turned = at->pattern->is_horizontal;
    const term *ticks = read_term(at, step, element_has_type(across, "sequence") || element_has_type(down, "sequence"));
    if ((!across && at->script->has_accel_across) || (!down && at->script->has_accel_down))
        source_warn(at->pool->source, step,
                    "if an earlier <accel> is still changing the other axis, this one ends that");
    at->script->has_accel_across |= across != NULL;
    at->script->has_accel_down |= down != NULL;
    const term *x = read_drift(at, is_turned ? down : across, "flight_drift.x", 1, ticks);
    const term *z = read_drift(at, is_turned ? across : down, "flight_drift.z", is_turned ? 1 : -1, ticks);
    const char *change = pool_format(at->pool, "drift: [%s, %s]", term_yaml(at->pool, x), term_yaml(at->pool, z));
    add_redirect(at, step, change, term_whole(at->pool, ticks, true));
}
