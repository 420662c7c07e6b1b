// Makes Godot classes from tables. See signature.h for how their members are declared.
#ifndef GODOT_CLASSES_H
#define GODOT_CLASSES_H

#include "signature.h"
#include "value.h"

enum { MOST_PROPERTIES = 16 };
enum { HINT_RANGE = 1, HINT_ENUM = 2, HINT_RESOURCE_TYPE = 17, HINT_TYPE_STRING = 23, HINT_NODE_TYPES = 26 };

typedef struct class_def class_def;

// The first member of each class's own struct, which starts zeroed.
typedef struct instance {
    const class_def *def;
    void *object;
    uint64_t id;
    value properties[MOST_PROPERTIES]; // in the order of the class's table
} instance;

// The arguments are all there, and of their declared types.
typedef value method_handler(void *self, const value *arguments);

// A declaration that starts with "virtual " overrides a parent method, and may omit its last parameters.
typedef struct method_def {
    const char *declaration;
    method_handler *handler;
    const char *help; // for the editor's help, in its BBCode; NULL for a private or virtual method
} method_def;

typedef struct property_def {
    const char *declaration;
    uint32_t hint;
    bool hidden; // saved, but not shown
    const char *hint_text;
    void (*changed)(void *self);
    const char *help;
} property_def;

// What the 2D and the 3D form of a class share. Each table ends with an empty row.
typedef struct behaviour {
    size_t size;
    const method_def *methods;
    const property_def *properties;
    void (*declare)(class_def *def); // its signals and constants
    void (*create)(void *self);
    void (*notify)(void *self, int32_t what);
    void (*destroy)(void *self);
    const char *summary, *help;
} behaviour;

// A signal or, with an `enum_name`, a constant, as the help needs it.
typedef struct declared {
    struct declared *next;
    const char *declaration, *enum_name, *help;
    int64_t number;
} declared;

struct class_def {
    const char *name, *parent;
    const behaviour *is; // one with no `size` cannot be instantiated
    int dimensions;
    struct bound_method *bound;
    declared *others;
};

void register_class(class_def *def);
void unregister_class(class_def *def);
void declare_signal(class_def *def, const char *declaration, const char *help);
void declare_constant(class_def *def, const char *enum_name, const char *name, int64_t number, const char *help);
// Gives the editor the help page of a registered class.
void publish_help(const class_def *def);

// The add-on's own struct behind an object, if it is alive and has that behaviour; otherwise NULL.
void *instance_of(value object, const behaviour *is);

static inline value object_of(const void *self) {
    return of_object(((const instance *)self)->object);
}

static inline value property(const void *self, int index) {
    return ((const instance *)self)->properties[index];
}

static inline int dimensions_of(const void *self) {
    return ((const instance *)self)->def->dimensions;
}

#endif
