// Finds which shots a later `sequence` builds on, so that only those are remembered.
#include "bulletml.h"

static memory_use use_of_choice(const json_t *of_fire, const json_t *of_bullet, unsigned which) {
    return (memory_use){element_has_type(of_fire ? of_fire : of_bullet, "sequence") ? which : 0, which};
}

memory_use pattern_memory_use(pattern *p, const json_t *step, int depth) {
    const json_t *definition = pattern_definition(p, step), *child = NULL;
    memory_use use = {0};
    if (element_is(definition, "fire")) {
        const json_t *bullet = pattern_definition(p, element_part(definition, "bullet"));
        use = use_of_choice(element_child(definition, "direction"), element_child(bullet, "direction"), LAST_HEADING);
        use.reads |=
            use_of_choice(element_child(definition, "speed"), element_child(bullet, "speed"), LAST_SPEED).reads;
        use.writes |= LAST_SPEED;
        return use;
    }
    // In libBulletML the speed that a bullet changes to is also the one that its next shot builds on.
    if (element_is(step, "changeSpeed"))
        return (memory_use){0, element_has_type(element_child(step, "speed"), "sequence") ? 0 : LAST_SPEED};
    depth += definition != step;
    FOR_EACH_ITEM (p->source, child, element_children(definition)) {
        if (depth > DEEPEST_CALL || use.writes == (LAST_HEADING | LAST_SPEED) || !pattern_spend(p, child, 1))
            break;
        memory_use next = pattern_memory_use(p, child, depth);
        use.reads |= next.reads & ~use.writes;
        use.writes |= next.writes;
    }
    return use;
}

const char *pattern_memory_name(unsigned which) {
    if (which == HAS_FIRED)
        return "has_fired";
    return which == LAST_HEADING ? "last_heading" : "last_speed";
}
