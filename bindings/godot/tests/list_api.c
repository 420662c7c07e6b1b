// Prints what scripts and scenes can use, a member a line, from the add-on's own tables. It needs no engine, as it
// takes the place of classes.c. It fails if a member has no text for the editor's help.
#include "../src/addon.h"

#include <stdio.h>
#include <string.h>

static int unexplained;

static void need_help(const class_def *def, const char *member, const char *help) {
    if (!help || !*help)
        unexplained += fprintf(stderr, "%s: %s has no help\n", def->name, member) > 0;
}

void declare_signal(class_def *def, const char *declaration, const char *help) {
    need_help(def, declaration, help);
    printf("%s signal %s\n", def->name, declaration);
}

void declare_constant(class_def *def, const char *enum_name, const char *name, int64_t number, const char *help) {
    need_help(def, name, help);
    printf("%s constant %s.%s = %d\n", def->name, enum_name, name, (int)number);
}

void register_class(class_def *def) {
    const behaviour *is = def->is;
    printf("%s extends %s\n", def->name, def->parent);
    need_help(def, "the class", is->summary);
    for (const method_def *m = is->methods; m && m->declaration; m++) {
        if (m->declaration[0] != '_' && strncmp(m->declaration, "virtual ", strlen("virtual ")) != 0) {
            printf("%s method %s\n", def->name, m->declaration);
            need_help(def, m->declaration, m->help);
        }
    }
    for (const property_def *p = is->properties; p && p->declaration; p++) {
        printf("%s property %s\n", def->name, p->declaration);
        need_help(def, p->declaration, p->help);
    }
    if (is->declare)
        is->declare(def);
}

// Only a running engine would call these two.
void unregister_class(class_def *def) {
    (void)def;
}

void *instance_of(value object, const behaviour *is) {
    (void)object, (void)is;
    return NULL;
}

static void forget(void *variant) {
    (void)variant;
}

int main(void) {
    gd.variant_destroy = forget;
    size_t mark = values_mark();
    for (int i = 0; i < scene_class_count; i++) {
        if (scene_classes[i].is != &loader_behaviour)
            register_class(&scene_classes[i]);
    }
    values_drop(mark);
    return unexplained > 0;
}
