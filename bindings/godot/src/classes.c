#include "classes.h"

#include <stdlib.h>
#include <string.h>

enum { USAGE_STORAGE = 2, USAGE_EDITOR = 4, USAGE_ENUM = 1 << 16, USAGE_VARIANT = 1 << 17 };

// The user data that Godot passes to each call. Without a handler, the method sets or gets a property.
typedef struct bound_method {
    struct bound_method *next;
    signature form;
    method_handler *handler;
    int property;
} bound_method;

static value fallback_of(const parameter *p) {
    gd_type type = p->type->type;
    if (type == GD_OBJECT || type == GD_NIL)
        return NIL;
    return type <= GD_FLOAT ? converted(of_int(p->fallback), type) : empty(type);
}

static value run(const bound_method *method, instance *self, const value *arguments) {
    if (method->handler)
        return method->handler(self, arguments);
    if (method->form.result)
        return self->properties[method->property];
    value_keep(&self->properties[method->property], arguments[0]);
    const property_def *changed = &self->def->is->properties[method->property];
    if (changed->changed)
        changed->changed(self);
    return NIL;
}

static gd_call_error take_arguments(const signature *form, const void *const *given, int64_t count, value *taken) {
    if (count > form->count)
        return (gd_call_error){GD_CALL_TOO_MANY, 0, form->count};
    for (int i = 0; i < form->count; i++) {
        const parameter *p = &form->parameters[i];
        if (i >= count && !p->optional)
            return (gd_call_error){GD_CALL_TOO_FEW, 0, i + 1};
        value v = i < count ? copy_of(given[i]) : fallback_of(p);
        if (!gd.variant_can_convert_strict(type_of(v), p->type->type))
            return (gd_call_error){GD_CALL_BAD_ARGUMENT, i, (int32_t)p->type->type};
        taken[i] = p->type->type == GD_OBJECT || p->type->type == GD_NIL ? v : converted(v, p->type->type);
    }
    return (gd_call_error){0};
}

static void call(void *user, void *self, const void *const *given, int64_t count, void *result, gd_call_error *error) {
    const bound_method *method = user;
    size_t mark = values_mark();
    value arguments[MOST_PARAMETERS] = {0};
    *error = take_arguments(&method->form, given, count, arguments);
    if (error->error == GD_CALL_OK) {
        value answer = run(method, self, arguments);
        gd.variant_new_copy(result, &answer);
    }
    values_drop(mark);
}

// `result` already holds an empty value of its type.
static void give_typed(const type_info *t, value answer, void *result) {
    if (t->type == GD_NIL) {
        gd.variant_new_copy(result, &answer);
    } else if (t->counted) {
        gd.ref_set_object(result, as_object(answer));
    } else if (t->type == GD_OBJECT) {
        *(void **)result = as_object(answer);
    } else if (type_of(answer) == t->type) {
        gd_destructor destroy = gd.variant_get_ptr_destructor(t->type);
        if (destroy) {
            destroy(result);
            memset(result, 0, t->type >= GD_BYTES ? sizeof(native) : sizeof(void *));
        }
        to_native(answer, t->type, result);
    }
}

static void typed_call(void *user, void *self, const void *const *given, void *result) {
    const bound_method *method = user;
    size_t mark = values_mark();
    value arguments[MOST_PARAMETERS] = {0};
    for (int i = 0; i < method->form.count; i++) {
        gd_type type = method->form.parameters[i].type->type;
        if (given[i])
            arguments[i] = type == GD_NIL ? copy_of(given[i]) : from_native(type, given[i]);
    }
    value answer = run(method, self, arguments);
    if (method->form.result && result)
        give_typed(method->form.result, answer, result);
    values_drop(mark);
}

static void *find_virtual(void *user, const void *name) {
    size_t mark = values_mark();
    const char *wanted = as_text(from_native(GD_STRING_NAME, name));
    bound_method *method = ((class_def *)user)->bound;
    while (method && strcmp(method->form.name, wanted) != 0)
        method = method->next;
    values_drop(mark);
    return method;
}

static void call_virtual(void *self, const void *name, void *found, const void *const *given, void *result) {
    (void)name;
    typed_call(found, self, given, result);
}

static void notify(void *self, int32_t what, uint8_t reversed) {
    (void)reversed;
    size_t mark = values_mark();
    ((instance *)self)->def->is->notify(self, what);
    values_drop(mark);
}

static void *create(void *user) {
    static const gd_binding_hooks no_hooks = {0};
    const class_def *def = user;
    instance *self = calloc(1, def->is->size);
    if (!self)
        return NULL;
    size_t mark = values_mark();
    self->def = def;
    self->object = gd.classdb_construct_object(native_name(def->parent));
    self->id = gd.object_get_instance_id(self->object);
    for (const bound_method *m = def->bound; m; m = m->next) {
        if (!m->handler && !m->form.result)
            value_keep(&self->properties[m->property], fallback_of(m->form.parameters));
    }
    if (def->is->create)
        def->is->create(self);
    gd.object_set_instance(self->object, native_name(def->name), self);
    gd.object_set_instance_binding(self->object, gd.library, self, &no_hooks);
    values_drop(mark);
    return self->object;
}

static void destroy(void *user, void *self) {
    const class_def *def = user;
    size_t mark = values_mark();
    if (def->is->destroy)
        def->is->destroy(self);
    for (int i = 0; i < MOST_PROPERTIES; i++)
        value_keep(&((instance *)self)->properties[i], NIL);
    values_drop(mark);
    free(self);
}

void *instance_of(value object, const behaviour *is) {
    void *alive = as_object(object);
    instance *self = alive ? gd.object_get_instance_binding(alive, gd.library, NULL) : NULL;
    return self && self->def->is == is ? self : NULL;
}

static gd_property describe(const char *name, const type_info *t) {
    bool is_enum = t->type == GD_INT && t->class_name;
    return (gd_property){
        .type = t->type,
        .name = native_name(name),
        .class_name = native_name(t->class_name ? t->class_name : ""),
        .hint_string = native_text(""),
        .usage = USAGE_STORAGE | USAGE_EDITOR | (is_enum ? USAGE_ENUM : 0) | (t->type == GD_NIL ? USAGE_VARIANT : 0),
    };
}

static bool understood(bool parsed, const char *declaration) {
    if (!parsed)
        gd.print_error(formatted("Bossfight: cannot declare %s.", declaration), __func__, "bossfight", 0, 0);
    return parsed;
}

static void expose(const class_def *def, bound_method *method) {
    const signature *form = &method->form;
    gd_property parameters[MOST_PARAMETERS], result = {0};
    int32_t metadata[MOST_PARAMETERS] = {0};
    value fallbacks[MOST_PARAMETERS];
    void *defaults[MOST_PARAMETERS];
    gd_method info = {
        native_name(form->name), method,     call,     typed_call, GD_METHOD_NORMAL, form->result != NULL, &result, 0,
        (uint32_t)form->count,   parameters, metadata, 0,          defaults};
    if (form->result)
        result = describe("", form->result);
    for (int i = 0; i < form->count; i++) {
        const parameter *p = &form->parameters[i];
        parameters[i] = describe(p->name, p->type);
        // A typed call passes a node as a bare pointer, even a freed one. This flag keeps Godot from making one.
        if (p->type->type == GD_OBJECT && !p->type->counted)
            info.flags |= GD_METHOD_VARARG;
        if (p->optional && method->handler) {
            fallbacks[i] = fallback_of(p);
            defaults[info.default_count++] = &fallbacks[i];
        }
    }
    gd.classdb_register_extension_class_method(gd.library, native_name(def->name), &info);
}

static void bind(class_def *def, const char *declaration, method_handler *handler, int property) {
    bool is_virtual = strncmp(declaration, "virtual ", strlen("virtual ")) == 0;
    declaration += is_virtual ? strlen("virtual ") : 0;
    bound_method *method = malloc(sizeof *method);
    if (!understood(method && parse_signature(declaration, def->dimensions, &method->form), declaration)) {
        free(method);
        return;
    }
    method->handler = handler;
    method->property = property;
    method->next = def->bound;
    def->bound = method;
    if (!is_virtual)
        expose(def, method);
}

static void bind_property(class_def *def, int index) {
    const property_def *row = &def->is->properties[index];
    parameter p;
    if (!understood(index < MOST_PROPERTIES && parse_parameter(row->declaration, def->dimensions, &p),
                    row->declaration))
        return;
    const char *setter = formatted("set_%s", p.name), *getter = formatted("get_%s", p.name);
    bind(def, formatted("%s(%s)", setter, row->declaration), NULL, index);
    bind(def, formatted("%s() -> %s", getter, p.type->word), NULL, index);
    gd_property info = describe(p.name, p.type);
    info.hint = row->hint;
    const char *node_type = formatted("%s%dD", row->hint_text ? row->hint_text : "", def->dimensions);
    info.hint_string = native_text(row->hint == HINT_NODE_TYPES ? node_type : row->hint ? row->hint_text : "");
    if (row->hidden)
        info.usage = USAGE_STORAGE;
    gd.classdb_register_extension_class_property(gd.library, native_name(def->name), &info, native_name(setter),
                                                 native_name(getter));
}

static void remember(class_def *def, declared member) {
    declared *kept = malloc(sizeof *kept);
    if (!kept)
        return;
    *kept = member;
    kept->next = def->others;
    def->others = kept;
}

void declare_signal(class_def *def, const char *declaration, const char *help) {
    remember(def, (declared){.declaration = declaration, .help = help});
    signature form;
    if (!understood(parse_signature(declaration, def->dimensions, &form), declaration))
        return;
    gd_property parameters[MOST_PARAMETERS];
    for (int i = 0; i < form.count; i++)
        parameters[i] = describe(form.parameters[i].name, form.parameters[i].type);
    gd.classdb_register_extension_class_signal(gd.library, native_name(def->name), native_name(form.name), parameters,
                                               form.count);
}

void declare_constant(class_def *def, const char *enum_name, const char *name, int64_t number, const char *help) {
    remember(def, (declared){NULL, name, enum_name, help, number});
    gd.classdb_register_extension_class_integer_constant(gd.library, native_name(def->name), native_name(enum_name),
                                                         native_name(name), number, 0);
}

void register_class(class_def *def) {
    const behaviour *is = def->is;
    gd_class info = {
        .is_abstract = is->size == 0,
        .is_exposed = 1,
        .notify = is->notify ? notify : NULL,
        .create = is->size ? create : NULL,
        .destroy = destroy,
        .find_virtual = find_virtual,
        .call_virtual = call_virtual,
        .user = def,
    };
    gd.classdb_register_extension_class2(gd.library, native_name(def->name), native_name(def->parent), &info);
    for (const method_def *m = is->methods; m && m->declaration; m++)
        bind(def, m->declaration, m->handler, 0);
    for (int i = 0; is->properties && is->properties[i].declaration; i++)
        bind_property(def, i);
    if (is->declare)
        is->declare(def);
}

void unregister_class(class_def *def) {
    gd.classdb_unregister_extension_class(gd.library, native_name(def->name));
    while (def->bound) {
        bound_method *next = def->bound->next;
        free(def->bound);
        def->bound = next;
    }
    while (def->others) {
        declared *next = def->others->next;
        free(def->others);
        def->others = next;
    }
}
