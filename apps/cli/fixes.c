#include "fixes.h"

#include "file_tree.h"
#include "number.h"
#include "progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// In the units of a proof's work. A change that needs more to be proved is not offered.
enum { WORK_FOR_ALL = 16000000, WORK_FOR_ONE = 3500000 };

// A value that can be turned, in whole steps from where it is. `passing` is the fewest that are known to mend the
// fight.
typedef struct knob {
    char *path;
    int32_t axis; // in a size, or -1
    bool is_flag;
    double value, step;
    int32_t failing, passing;
} knob;

typedef struct mender {
    const command_line *line;
    const loaded_arena *arena;
    const timed_proof *failed;
    const char *given;
    knob knobs[MOST_FIXES];
    int32_t count;
    int64_t work_left;
} mender;

static bool read_number(const mender *m, const char *path, bool is_time, double *value) {
    const char *text = bf_encounter_lookup(m->arena->encounter, path);
    bf_encounter_info info;
    bf_encounter_get(m->arena->encounter, &info);
    return text && (is_time ? number_parse_ticks(text, info.tick_rate, value) : number_parse(text, value));
}

static void add_knob(mender *m, knob k) {
    if (m->count < MOST_FIXES && k.passing > 0)
        m->knobs[m->count++] = k;
    else
        free(k.path);
}

static void add_flag(mender *m, const char *home, const char *key) {
    char *path = heap_format("%s.%s", home, key);
    const char *text = bf_encounter_lookup(m->arena->encounter, path);
    add_knob(m, (knob){path, -1, true, .value = 1, .step = -1, .passing = text && strcmp(text, "true") == 0});
}

// A time goes up to three times its length and a second more, or down to one tick.
static void add_time(mender *m, const char *home, const char *key, int32_t way) {
    knob k = {heap_format("%s.%s", home, key), -1, .step = way};
    if (read_number(m, k.path, true, &k.value) && k.value < 100000)
        k.passing = (int32_t)(way > 0 ? 2 * k.value + 4 * m->failed->info.reaction : k.value - 1);
    add_knob(m, k);
}

// A length or a speed goes down to a quarter, by its second digit.
static void add_amount(mender *m, const char *home, const char *key, int32_t axis) {
    knob k = {.path = heap_format("%s.%s", home, key), .axis = axis};
    char *item = axis < 0 ? heap_format("%s", k.path) : heap_format("%s.%d", k.path, (int)axis);
    if (read_number(m, item, false, &k.value) && k.value > 0) {
        k.step = -pow(10, floor(log10(k.value)) - 1);
        k.passing = (int32_t)(0.75 * k.value / -k.step);
    }
    free(item);
    add_knob(m, k);
}

// A box's height comes first, as a jump clears a lower one.
static void add_shape(mender *m, const char *home) {
    static const int32_t axes[] = {1, 0, 2};
    add_amount(m, home, "radius", -1);
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        add_amount(m, home, "size", axes[i]);
}

static void find_knobs(mender *m, const char *id) {
    char *attack = heap_format("attacks.%s", id), *hitbox = heap_format("attacks.%s.hitbox", id);
    char *projectile = heap_format("projectiles.%s", id);
    name_list hitboxes = tree_items(m->arena->encounter, hitbox);
    add_flag(m, attack, "unblockable");
    add_flag(m, attack, "undodgeable");
    add_time(m, attack, "startup", 1);
    add_time(m, attack, "active", -1);
    for (size_t i = 0; i < hitboxes.count; i++)
        add_shape(m, hitboxes.items[i]);
    add_amount(m, projectile, "speed", -1);
    add_shape(m, projectile);
    name_list_free(&hitboxes);
    free(attack);
    free(hitbox);
    free(projectile);
}

// A size is given whole, since it may be inherited.
static char *value_text(const mender *m, const knob *k, int32_t steps) {
    if (k->is_flag)
        return heap_format("%s", steps > 0 ? "false" : "true");
    number_text turned = number_format(k->value + k->step * steps);
    if (k->axis < 0)
        return heap_format("%s", turned.text);
    char *list = NULL;
    name_list items = tree_items(m->arena->encounter, k->path);
    for (size_t i = 0; i < items.count; i++) {
        const char *written = bf_encounter_lookup(m->arena->encounter, items.items[i]);
        heap_append(&list, "%s%s", i > 0 ? ", " : "[", (int32_t)i == k->axis ? turned.text : written ? written : "");
    }
    heap_append(&list, "]");
    name_list_free(&items);
    return list;
}

static char *override_for(const mender *m, const knob *k, int32_t steps) {
    char *value = value_text(m, k, steps), *set = heap_format("%s=%s", k->path, value);
    free(value);
    return set;
}

static bool passes(mender *m, const bf_encounter *changed) {
    bf_proof_options options = bf_proof_defaults();
    options.reaction = m->failed->info.reaction;
    options.seed = m->arena->fight_options.seed;
    options.fights = 1;
    bf_proof *proof = bf_proof_create(changed, &options, NULL);
    bf_proof_info info = {0};
    bf_proof_work(proof, WORK_FOR_ONE);
    bf_proof_get(proof, &info);
    m->work_left -= info.work;
    bool is_fair = info.verdict == BF_VERDICT_FAIR && bf_proof_findings(proof, NULL, 0) == 0;
    bf_proof_free(proof);
    return is_fair;
}

static bool is_mended_by(mender *m, const knob *k, int32_t steps) {
    if (m->work_left <= 0 || (m->failed->budget >= 0 && seconds_now() - m->failed->began > m->failed->budget))
        return false;
    char *set = override_for(m, k, steps);
    const char *changes[] = {set, m->given};
    bf_encounter *changed = arena_load_with(m->arena->path, m->line, changes, m->given ? 2 : 1, NULL);
    bool is_mended = changed && passes(m, changed);
    bf_encounter_free(changed);
    free(set);
    return is_mended;
}

static void narrow(mender *m, knob *k) {
    while (k->passing - k->failing > 1 && m->work_left > 0) {
        int32_t middle = (k->passing + k->failing) / 2;
        *(is_mended_by(m, k, middle) ? &k->passing : &k->failing) = middle;
    }
}

static fix fix_of(const mender *m, const knob *k) {
    char *before = value_text(m, k, 0), *after = value_text(m, k, k->passing);
    fix made = {override_for(m, k, k->passing), heap_format("%s %s, not %s", k->path, after, before),
                .size = fabs(k->step * k->passing) / fmax(k->value, fabs(k->step))};
    bf_encounter_place(m->arena->encounter, k->path, &made.place);
    free(before);
    free(after);
    return made;
}

static int smaller_first(const void *a, const void *b) {
    const fix *x = a, *y = b;
    return x->size != y->size ? (x->size > y->size) - (x->size < y->size) : strcmp(x->set, y->set);
}

// Each knob is first turned all the way, so that the work for narrowing goes only to those that help.
fix_list fixes_find(const command_line *line, const loaded_arena *arena, const timed_proof *failed, const char *given) {
    mender m = {line, arena, failed, given, .work_left = WORK_FOR_ALL};
    fix_list found = {0};
    bool helps[MOST_FIXES] = {false};
    if (failed->info.blamed)
        find_knobs(&m, bf_encounter_text(arena->encounter, failed->info.blamed));
    for (int32_t i = 0; i < m.count; i++)
        helps[i] = is_mended_by(&m, &m.knobs[i], m.knobs[i].passing);
    m.work_left = m.work_left < WORK_FOR_ALL / 2 ? WORK_FOR_ALL / 2 : m.work_left;
    for (int32_t i = 0; i < m.count; i++) {
        if (helps[i]) {
            narrow(&m, &m.knobs[i]);
            found.items[found.count++] = fix_of(&m, &m.knobs[i]);
        }
        free(m.knobs[i].path);
    }
    qsort(found.items, (size_t)found.count, sizeof(fix), smaller_first);
    return found;
}

void fixes_free(fix_list *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->items[i].set);
        free(list->items[i].text);
    }
}
