// Prints what scripts and scenes can use, a member a line, from the add-on's own tables. It needs no engine, as it
// takes the place of classes.c.
#include "../src/addon.h"

#include <stdio.h>
#include <string.h>

void declare_signal(const class_def *def, const char *declaration) {
    printf("%s signal %s\n", def->name, declaration);
}

void declare_constant(const class_def *def, const char *enum_name, const char *name, int64_t number) {
    printf("%s constant %s.%s = %d\n", def->name, enum_name, name, (int)number);
}

void register_class(class_def *def) {
    const behaviour *is = def->is;
    printf("%s extends %s\n", def->name, def->parent);
    for (const method_def *m = is->methods; m && m->declaration; m++) {
        if (m->declaration[0] != '_' && strncmp(m->declaration, "virtual ", strlen("virtual ")) != 0)
            printf("%s method %s\n", def->name, m->declaration);
    }
    for (const property_def *p = is->properties; p && p->declaration; p++)
        printf("%s property %s\n", def->name, p->declaration);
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
    return 0;
}
