#include "fixes.h"

#include "file_tree.h"
#include "number.h"
#include "progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// In the units of a proof's work. A change that needs more to be proved is not offered.
enum { WORK_FOR_ALL = 6000000, WORK_KEPT_FOR_PROOF = 1500000, WORK_FOR_A_WIN = 800000, WORK_FOR_A_PROOF = 6000000 };
enum { MOST_KNOBS = 32 };

// A value that can be turned, in whole steps from where it is. `passing` is the fewest that are known to mend the
// fight.
typedef struct knob {
    char *path;
    char *also;   // an override that goes with it, or NULL
    int32_t axis; // in a size, or -1
    bool is_flag;
    double value, step;
    int32_t failing, passing;
} knob;

typedef struct mender {
    const command_line *line;
    const loaded_arena *arena;
    const timed_proof *failed;
    const char *given, *guilty;
    knob knobs[MOST_KNOBS];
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
    bool is_new = true;
    for (const knob *old = m->knobs; old < m->knobs + m->count; old++)
        is_new = is_new && (strcmp(old->path, k.path) != 0 || old->axis != k.axis || old->step != k.step);
    if (is_new && m->count < MOST_KNOBS && k.passing > 0) {
        m->knobs[m->count++] = k;
        return;
    }
    free(k.path);
    free(k.also);
}

static void add_flag(mender *m, const char *home, const char *key) {
    char *path = heap_format("%s.%s", home, key);
    bool is_set = tree_flag(m->arena->encounter, path, false);
    // Its signal would go on saying that nothing stops it.
    char *signal = heap_format("%s.telegraph", home);
    const char *shown = bf_encounter_lookup(m->arena->encounter, signal);
    char *also = shown && strcmp(shown, key) == 0 ? heap_format("%s=perfect_deflect_window", signal) : NULL;
    free(signal);
    add_knob(m, (knob){path, also, -1, true, .value = 1, .step = -1, .passing = is_set});
}

// A time goes up to three times its length and a second more, or down to one tick.
static void add_time(mender *m, const char *home, const char *key, int32_t way) {
    knob k = {heap_format("%s.%s", home, key), .axis = -1, .step = way};
    if (read_number(m, k.path, true, &k.value) && k.value < 100000)
        k.passing = (int32_t)(way > 0 ? 2 * k.value + 4 * m->failed->info.reaction : k.value - 1);
    add_knob(m, k);
}

// A length or a speed goes by its second digit: down to a quarter, or up to twice as much.
static void add_amount(mender *m, const char *home, const char *key, int32_t axis, int32_t way) {
    knob k = {.path = heap_format("%s.%s", home, key), .axis = axis};
    char *item = axis < 0 ? heap_format("%s", k.path) : heap_format("%s.%d", k.path, (int)axis);
    if (read_number(m, item, false, &k.value) && k.value > 0) {
        k.step = way * pow(10, floor(log10(k.value)) - 1);
        k.passing = (int32_t)((way > 0 ? 1 : 0.75) * k.value / fabs(k.step));
    }
    free(item);
    add_knob(m, k);
}

// A box's height comes first, as a jump clears a lower one.
static void add_shape(mender *m, const char *home) {
    static const int32_t axes[] = {1, 0, 2};
    add_amount(m, home, "radius", -1, -1);
    add_amount(m, home, "inner_radius", -1, 1);
    add_amount(m, home, "arc", -1, -1);
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        add_amount(m, home, "size", axes[i], -1);
}

// A number of shots goes by its second digit too, but stays whole and may come down to one.
static void add_count(mender *m, const char *home) {
    knob k = {.path = heap_format("%s.count", home), .axis = -1};
    if (read_number(m, k.path, false, &k.value) && k.value >= 2 && k.value < 100000) {
        k.step = -fmax(pow(10, floor(log10(k.value)) - 1), 1);
        k.passing = (int32_t)((k.value - 1) / -k.step);
    }
    add_knob(m, k);
}

static void add_projectile(mender *m, const char *id) {
    char *home = heap_format("projectiles.%s", id);
    add_amount(m, home, "speed", -1, -1);
    add_shape(m, home);
    add_amount(m, home, "homing", -1, -1);
    free(home);
}

static char *parent_of(const char *path, const char *key) {
    return heap_format("%.*s", (int)(strlen(path) - strlen(key) - 1), path);
}

// The volleys that the guilty move fires, or that fire the guilty projectile.
static bool add_volleys(void *user, const char *path, const char *key) {
    mender *m = user;
    const char *shot = key && strcmp(key, "fire") == 0 ? bf_encounter_lookup(m->arena->encounter, path) : NULL;
    const char *owner = strchr(path, '.') + 1;
    size_t length = strlen(m->guilty);
    if (shot && (strcmp(shot, m->guilty) == 0 || (strncmp(owner, m->guilty, length) == 0 && owner[length] == '.'))) {
        char *home = parent_of(path, key);
        add_count(m, home);
        add_amount(m, home, "speed", -1, -1);
        add_projectile(m, shot);
        free(home);
    }
    return !key || strcmp(key, "meta") != 0;
}

static void find_knobs(mender *m) {
    const char *id = m->guilty;
    char *attack = heap_format("attacks.%s", id), *hitbox = heap_format("attacks.%s.hitbox", id);
    name_list hitboxes = tree_items(m->arena->encounter, hitbox);
    add_flag(m, attack, "unblockable");
    add_flag(m, attack, "undodgeable");
    add_time(m, attack, "startup", 1);
    add_time(m, attack, "active", -1);
    for (size_t i = 0; i < hitboxes.count; i++)
        add_shape(m, hitboxes.items[i]);
    tree_walk(m->arena->encounter, "attacks", add_volleys, m);
    tree_walk(m->arena->encounter, "moves", add_volleys, m);
    add_projectile(m, id);
    add_amount(m, attack, "dash.speed", -1, -1);
    add_time(m, attack, "recovery", 1);
    name_list_free(&hitboxes);
    free(attack);
    free(hitbox);
}

// A designer names the figures that matter, so those are tried both ways. Then comes the player's own reach in time.
static bool add_named_knobs(void *user, const char *path, const char *key) {
    mender *m = user;
    bool is_param = key && strncmp(path, "params.", strlen("params.")) == 0;
    for (int32_t way = -1; is_param && way <= 1; way += 2) {
        int32_t count = m->count;
        add_amount(m, "params", key, -1, way);
        if (m->count == count)
            add_time(m, "params", key, way);
    }
    if (!is_param && key && (strcmp(key, "for") == 0 || strcmp(key, "stagger") == 0)) {
        char *home = parent_of(path, key);
        add_time(m, home, key, 1);
        free(home);
    }
    return !is_param && (!key || strcmp(key, "start") != 0);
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

static int32_t errors_in(const bf_encounter *encounter) {
    bf_diagnostics found = {0};
    bf_check(&encounter, 1, NULL, &found);
    int32_t count = found.error_count;
    bf_diagnostics_free(&found);
    return count;
}

static bool is_mended_by(mender *m, const knob *k, int32_t steps, bf_proof_scope scope) {
    char *set = override_for(m, k, steps);
    const char *changes[] = {set, k->also ? k->also : m->given, m->given};
    int32_t count = 1 + (k->also != NULL) + (m->given != NULL);
    bf_encounter *changed = m->work_left > 0 ? arena_load_with(m->arena->path, m->line, changes, count, NULL) : NULL;
    bf_proof_info info = proof_aside(m->failed, changed, scope, 0,
                                     scope == BF_SCOPE_ALL ? WORK_FOR_A_PROOF : WORK_FOR_A_WIN, &m->work_left);
    bool is_mended =
        info.verdict == BF_VERDICT_FAIR && !info.blamed && errors_in(changed) <= errors_in(m->arena->encounter);
    bf_encounter_free(changed);
    free(set);
    return is_mended;
}

static void narrow(mender *m, knob *k, bf_proof_scope scope) {
    while (k->passing - k->failing > 1 && m->work_left > (scope == BF_SCOPE_ALL ? 0 : WORK_KEPT_FOR_PROOF)) {
        int32_t middle = (k->passing + k->failing) / 2;
        *(is_mended_by(m, k, middle, scope) ? &k->passing : &k->failing) = middle;
    }
}

// A change that only just lets a flawless player through may still be too little for a person, so it goes on from there
// in growing steps. What is listed has been proved in full.
static bool is_proved(mender *m, knob *k, int32_t most) {
    for (int32_t step = 1; !is_mended_by(m, k, k->passing, BF_SCOPE_ALL); step *= 2) {
        if (k->passing == most || m->work_left <= 0)
            return false;
        k->failing = k->passing;
        k->passing = k->passing + step < most ? k->passing + step : most;
    }
    narrow(m, k, BF_SCOPE_ALL);
    return true;
}

static bool is_between(bf_location first, bf_location at, bf_location last) {
    return strcmp(first.file, at.file) == 0 && strcmp(at.file, last.file) == 0 && first.line <= at.line &&
           at.line <= last.line;
}

// An inherited value stands in another definition, which others share. The change is then to be added to its own.
static bf_location place_to_edit(const mender *m, const char *path) {
    const bf_encounter *e = m->arena->encounter;
    int section = (int)strcspn(path, "."), id = (int)strcspn(path + section + 1, ".");
    char *all = heap_format("%.*s", section, path), *home = heap_format("%.*s", section + 1 + id, path);
    bf_location value = {.file = ""}, own = {.file = ""}, other = {.file = ""};
    bf_encounter_locate(e, path, &value);
    bf_encounter_locate(e, home, &own);
    bool is_own = is_between(own, own, value);
    for (int32_t i = 0; is_own && i < bf_encounter_count(e, all); i++) {
        char *sibling = heap_format("%s.%s", all, bf_encounter_key(e, all, i));
        is_own = bf_encounter_locate(e, sibling, &other) != BF_OK || other.line == own.line ||
                 !is_between(own, other, value);
        free(sibling);
    }
    free(all);
    free(home);
    return is_own ? value : own;
}

static fix fix_of(const mender *m, const knob *k) {
    char *before = value_text(m, k, 0), *after = value_text(m, k, k->passing);
    fix made = {
        override_for(m, k, k->passing), k->also ? heap_format("%s", k->also) : NULL,
        heap_format("%s %s, not %s%s%s", k->path, after, before, k->also ? ", with " : "", k->also ? k->also : ""),
        .size = fabs(k->step * k->passing) / fmax(k->value, fabs(k->step))};
    made.place = place_to_edit(m, k->path);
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
    const char *guilty = bf_encounter_text(arena->encounter, failed->info.blamed);
    mender m = {line, arena, failed, given, guilty, .work_left = WORK_FOR_ALL};
    fix_list found = {0};
    if (failed->info.verdict != BF_VERDICT_UNFAIR && !failed->info.blamed)
        return found;
    find_knobs(&m);
    tree_walk(arena->encounter, "params", add_named_knobs, &m);
    tree_walk(arena->encounter, "defences", add_named_knobs, &m);
    bf_proof_scope scope = failed->info.verdict == BF_VERDICT_FAIR ? BF_SCOPE_ALL : BF_SCOPE_WIN;
    // The workbench takes the first label to mean that the fight has failed.
    bool has_failed = failed->info.verdict == BF_VERDICT_UNFAIR || failed->finding_count > 0;
    progress_bar bar = progress_begin(has_failed ? "trying fixes" : "trying changes");
    for (knob *k = m.knobs; k < m.knobs + m.count; k++) {
        int32_t most = k->passing;
        progress_show(&bar, (double)(k - m.knobs) / (double)m.count);
        if (found.count < MOST_FIXES && is_mended_by(&m, k, most, scope)) {
            narrow(&m, k, scope);
            if (scope == BF_SCOPE_ALL || is_proved(&m, k, most))
                found.items[found.count++] = fix_of(&m, k);
        }
        free(k->path);
        free(k->also);
    }
    progress_end(&bar);
    qsort(found.items, (size_t)found.count, sizeof(fix), smaller_first);
    return found;
}

void fixes_free(fix_list *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->items[i].set);
        free(list->items[i].also);
        free(list->items[i].text);
    }
}
