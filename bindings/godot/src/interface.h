// The part of Godot's extension interface that the add-on uses, as it has stood since 4.2.
//
// Godot hands out each function by its name. Its own types (Variant, String, StringName...) are opaque here.
#ifndef GODOT_INTERFACE_H
#define GODOT_INTERFACE_H

#include <stdint.h>

typedef enum gd_type {
    GD_NIL = 0,
    GD_BOOL = 1,
    GD_INT = 2,
    GD_FLOAT = 3,
    GD_STRING = 4,
    GD_VECTOR2 = 5,
    GD_VECTOR3 = 9,
    GD_TRANSFORM2D = 11,
    GD_TRANSFORM3D = 18,
    GD_STRING_NAME = 21,
    GD_NODE_PATH = 22,
    GD_OBJECT = 24,
    GD_DICTIONARY = 27,
    GD_ARRAY = 28,
    GD_BYTES = 29,
    GD_INTEGERS = 31,
    GD_FLOATS = 32,
    GD_STRINGS = 34,
    GD_VECTOR2S = 35,
    GD_VECTOR3S = 36,
    GD_COLORS = 37
} gd_type;

typedef enum gd_level { GD_LEVEL_SCENE = 2, GD_LEVEL_EDITOR = 3 } gd_level;

enum { GD_CALL_OK = 0, GD_CALL_BAD_ARGUMENT = 2, GD_CALL_TOO_MANY = 3, GD_CALL_TOO_FEW = 4 };
enum { GD_METHOD_NORMAL = 1, GD_METHOD_VARARG = 16 };

typedef struct gd_call_error {
    int32_t error, argument, expected;
} gd_call_error;

typedef struct gd_property { // NOLINT(clang-analyzer-optin.performance.Padding): the layout is Godot's
    gd_type type;
    void *name, *class_name;
    uint32_t hint;
    void *hint_string;
    uint32_t usage;
} gd_property;

typedef struct gd_method {
    void *name, *user;
    void (*call)(void *user, void *self, const void *const *variants, int64_t count, void *result, gd_call_error *);
    void (*typed_call)(void *user, void *self, const void *const *arguments, void *result);
    uint32_t flags;
    uint8_t has_result;
    gd_property *result;
    int32_t result_metadata;
    uint32_t argument_count;
    gd_property *arguments;
    int32_t *argument_metadata;
    uint32_t default_count;
    void **defaults;
} gd_method;

typedef void (*gd_function)(void);

typedef struct gd_class {
    uint8_t is_virtual, is_abstract, is_exposed;
    gd_function property_hooks[7];
    void (*notify)(void *self, int32_t what, uint8_t reversed);
    gd_function to_string, reference, unreference;
    void *(*create)(void *user);
    void (*destroy)(void *user, void *self);
    gd_function recreate, find_plain_virtual;
    void *(*find_virtual)(void *user, const void *name);
    void (*call_virtual)(void *self, const void *name, void *found, const void *const *arguments, void *result);
    gd_function get_rid;
    void *user;
} gd_class;

typedef struct gd_binding_hooks {
    gd_function create, destroy, reference;
} gd_binding_hooks;

typedef struct gd_startup {
    gd_level first_level;
    void *user;
    void (*enter)(void *user, gd_level level);
    void (*leave)(void *user, gd_level level);
} gd_startup;

typedef gd_function (*gd_lookup)(const char *name);
typedef void (*gd_converter)(void *to, void *from);
typedef void (*gd_destructor)(void *self);
typedef void (*gd_utility)(void *result, const void *const *arguments, int count);

// X(result, name, parameters)
#define GD_FUNCTIONS(X)                                                                                                \
    X(void, print_error, (const char *text, const char *function, const char *file, int32_t line, uint8_t toast))      \
    X(void, print_warning, (const char *text, const char *function, const char *file, int32_t line, uint8_t toast))    \
    X(void, variant_new_copy, (void *to, const void *from))                                                            \
    X(void, variant_destroy, (void *self))                                                                             \
    X(gd_type, variant_get_type, (const void *self))                                                                   \
    X(uint8_t, variant_can_convert_strict, (gd_type from, gd_type to))                                                 \
    X(void, variant_construct, (gd_type, void *to, const void *const *, int32_t count, gd_call_error *))               \
    X(void, variant_call, (void *self, const void *name, const void *const *, int64_t, void *to, gd_call_error *))     \
    X(void, variant_get, (const void *self, const void *key, void *to, uint8_t *valid))                                \
    X(void, variant_set, (void *self, const void *key, const void *item, uint8_t *valid))                              \
    X(uint8_t, variant_iter_init, (const void *self, void *place, uint8_t *valid))                                     \
    X(uint8_t, variant_iter_next, (const void *self, void *place, uint8_t *valid))                                     \
    X(gd_converter, get_variant_from_type_constructor, (gd_type))                                                      \
    X(gd_converter, get_variant_to_type_constructor, (gd_type))                                                        \
    X(gd_destructor, variant_get_ptr_destructor, (gd_type))                                                            \
    X(gd_utility, variant_get_ptr_utility_function, (const void *name, int64_t hash))                                  \
    X(void, string_new_with_utf8_chars, (void *to, const char *text))                                                  \
    X(void, string_name_new_with_utf8_chars, (void *to, const char *text))                                             \
    X(int64_t, string_to_utf8_chars, (const void *self, char *text, int64_t capacity))                                 \
    X(uint8_t *, packed_byte_array_operator_index, (void *self, int64_t index))                                        \
    X(const uint8_t *, packed_byte_array_operator_index_const, (const void *self, int64_t index))                      \
    X(void *, packed_int64_array_operator_index, (void *self, int64_t index))                                          \
    X(void *, packed_float32_array_operator_index, (void *self, int64_t index))                                        \
    X(void *, packed_vector2_array_operator_index, (void *self, int64_t index))                                        \
    X(void *, packed_vector3_array_operator_index, (void *self, int64_t index))                                        \
    X(void *, packed_color_array_operator_index, (void *self, int64_t index))                                          \
    X(void *, global_get_singleton, (const void *name))                                                                \
    X(void, object_destroy, (void *object))                                                                            \
    X(uint64_t, object_get_instance_id, (const void *object))                                                          \
    X(void *, object_get_instance_from_id, (uint64_t id))                                                              \
    X(void, object_set_instance, (void *object, const void *class_name, void *self))                                   \
    X(void, object_set_instance_binding, (void *object, void *token, void *binding, const gd_binding_hooks *))         \
    X(void *, object_get_instance_binding, (void *object, void *token, const gd_binding_hooks *))                      \
    X(void, object_method_bind_call,                                                                                   \
      (const void *, void *object, const void *const *, int64_t, void *, gd_call_error *))                             \
    X(void, object_method_bind_ptrcall, (const void *, void *object, const void *const *, void *result))               \
    X(void, ref_set_object, (void *reference, void *object))                                                           \
    X(void *, classdb_construct_object, (const void *class_name))                                                      \
    X(const void *, classdb_get_method_bind, (const void *class_name, const void *name, int64_t hash))                 \
    X(void, classdb_register_extension_class2,                                                                         \
      (void *library, const void *name, const void *parent, const gd_class *))                                         \
    X(void, classdb_register_extension_class_method, (void *library, const void *class_name, const gd_method *))       \
    X(void, classdb_register_extension_class_property,                                                                 \
      (void *library, const void *class_name, const gd_property *, const void *setter, const void *getter))            \
    X(void, classdb_register_extension_class_signal,                                                                   \
      (void *library, const void *class_name, const void *name, const gd_property *, int64_t count))                   \
    X(void, classdb_register_extension_class_integer_constant,                                                         \
      (void *library, const void *class_name, const void *enum_name, const void *name, int64_t, uint8_t is_flag))      \
    X(void, classdb_unregister_extension_class, (void *library, const void *name))                                     \
    X(void, editor_add_plugin, (const void *class_name))                                                               \
    X(void, editor_remove_plugin, (const void *class_name))

#define GD_MEMBER(result, name, parameters) result(*name) parameters; // NOLINT(bugprone-macro-parentheses)

typedef struct gd_interface {
    void *library;
    void (*load_help)(const char *xml); // NULL in 4.2
    GD_FUNCTIONS(GD_MEMBER)
} gd_interface;

// Filled once, by the entry point.
extern gd_interface gd;

#endif
