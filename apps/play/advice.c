#include "advice.h"

#include "assets.h"

static struct phrase path_of(const bf_encounter *encounter, int index, const char *key) {
    return phrase_format("%s.%s", look_entry(encounter, "meta.advice", index).text, key);
}

void advice_free(struct advice *advice) {
    for (int i = 0; i < advice->count; i++)
        bf_watch_free(advice->conditions[i]);
    *advice = (struct advice){0};
}

static void compile(struct advice *advice, const bf_encounter *encounter, int index) {
    struct phrase path = path_of(encounter, index, "if");
    const char *condition = look_text(encounter, path.text);
    bf_diagnostics why;
    advice->conditions[index] = bf_watch_create(encounter, *condition ? condition : "true", &why);
    for (int i = why.count - 1; i >= 0; i--)
        if (why.items[i].severity == BF_SEVERITY_ERROR)
            advice->problem = asset_warning(encounter, path.text, why.items[i].message);
    bf_diagnostics_free(&why);
}

void advice_open(struct advice *advice, const bf_encounter *encounter) {
    advice_free(advice);
    int count = bf_encounter_count(encounter, "meta.advice");
    if (count > MOST_ADVICE)
        advice->problem = asset_warning(encounter, "meta.advice",
                                        phrase_format("there can be at most %d pieces of advice", MOST_ADVICE).text);
    for (; advice->count < count && !*advice->problem.text; advice->count++)
        compile(advice, encounter, advice->count);
}

static bool has_actor_of(const struct scene *scene, bf_name kind) {
    for (int i = 0; i < scene->seen.actor_count; i++)
        if (scene->seen.actors[i].kind == kind)
            return true;
    return false;
}

void advice_update(struct advice *advice, const struct scene *scene, const bf_fight *fight) {
    const bf_encounter *encounter = scene->encounter;
    advice->words = advice->problem;
    advice->about = 0;
    if (*advice->problem.text || !fight || scene->seen.result != BF_RUNNING)
        return;
    for (int i = 0; i < advice->count; i++) {
        bf_reading reading;
        if (bf_watch_read(advice->conditions[i], fight, scene->player.id, &reading) != BF_OK || reading.number == 0)
            continue;
        const char *kind = look_text(encounter, path_of(encounter, i, "at").text);
        if (*kind && !has_actor_of(scene, bf_encounter_name(encounter, kind)))
            continue;
        advice->words = phrase_format("%s", look_text(encounter, path_of(encounter, i, "text").text));
        advice->about = bf_encounter_name(encounter, kind);
        return;
    }
}
