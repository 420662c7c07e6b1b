// ogre.yaml as calls: one for each key, and a bf_builder_end for each mapping and list.
#ifndef EXAMPLES_BUILDER_OGRE_H
#define EXAMPLES_BUILDER_OGRE_H

#include <bossfight/bossfight.h>

static void add_attacks(bf_builder *b) {
    bf_builder_map(b, "attacks");

    bf_builder_map(b, "slam");
    bf_builder_text(b, "startup", "0.75s"); // units and expressions are text
    bf_builder_number(b, "active", 6);
    bf_builder_number(b, "recovery", 30);
    bf_builder_map(b, "telegraph");
    bf_builder_text(b, "signal", "perfect_deflect_window");
    bf_builder_number(b, "lead", 8);
    bf_builder_end(b);
    bf_builder_text(b, "response", "deflect");
    bf_builder_number(b, "damage", 1);
    bf_builder_map(b, "hitbox");
    bf_builder_point(b, "offset", (bf_vec3){0, 1, 2.5f});
    bf_builder_point(b, "size", (bf_vec3){4, 3, 4});
    bf_builder_end(b);
    bf_builder_end(b);

    bf_builder_map(b, "jab");
    bf_builder_text(b, "extends", "slam");
    bf_builder_number(b, "startup", 20);
    bf_builder_end(b);

    bf_builder_end(b);
}

// `loop` ends with NULL.
static void add_phase(bf_builder *b, const char *name, double hp, const char *const *loop) {
    bf_builder_map(b, NULL); // what goes into a list has no key
    bf_builder_text(b, "name", name);
    bf_builder_number(b, "hp", hp);
    bf_builder_list(b, "loop");
    for (; *loop; loop++)
        bf_builder_text(b, NULL, *loop);
    bf_builder_end(b);
    bf_builder_end(b);
}

static void add_actors(bf_builder *b) {
    bf_builder_map(b, "actors");

    bf_builder_map(b, "player");
    bf_builder_text(b, "extends", "duelist");
    bf_builder_point(b, "at", (bf_vec3){0, 0, 2});
    bf_builder_end(b);

    bf_builder_map(b, "ogre");
    bf_builder_text(b, "extends", "duel_boss");
    bf_builder_point(b, "at", (bf_vec3){0, 0, 4});
    bf_builder_text(b, "idle", "1s..2s");
    bf_builder_list(b, "phases");
    add_phase(b, "Slow", 1, (const char *[]){"slam", NULL});
    add_phase(b, "Quick", 2, (const char *[]){"jab", "slam", NULL});
    bf_builder_end(b);
    bf_builder_end(b);

    bf_builder_end(b);
}

// No call needs checking: whatever went wrong comes out of bf_builder_finish.
static bf_encounter *build_ogre(bf_diagnostics *problems) {
    bf_builder *b = bf_builder_create("ogre", NULL);
    bf_builder_number(b, "bossfight", 1);
    bf_builder_text(b, "title", "Ogre");
    bf_builder_text(b, "include", "std/duel");
    add_attacks(b);
    add_actors(b);
    return bf_builder_finish(b, problems);
}

#endif
