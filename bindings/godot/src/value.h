// Godot's Variants, and calls into the engine. Calls go by name, which unlike a method's hash is the same in every 4.x.
//
// A value is borrowed and may be copied freely. It lasts until the call from Godot in which it was made returns, or
// until an earlier values_drop. To hold one for longer, use value_keep.
#ifndef GODOT_VALUE_H
#define GODOT_VALUE_H

#include "interface.h"

#include <bossfight/base.h>
#include <stdbool.h>

// Large enough for the Variant of a double-precision build, so that such a build can be detected and refused.
typedef struct value {
    uint64_t opaque[5];
} value;

// A String, a StringName or a packed array, outside a Variant.
typedef struct native {
    void *opaque[2];
} native;

#define NIL ((value){{0}})
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

// Call it once, when `gd` is filled. False if this Godot lacks is_instance_valid.
bool values_prepare(void);
size_t values_mark(void);
// Destroys the values that this thread has made since the mark.
void values_drop(size_t mark);
// Stores a lasting copy in `slot`, which starts as NIL. Store NIL to release it.
void value_keep(value *slot, value kept);

gd_type type_of(value v);
value copy_of(const void *variant);
value from_native(gd_type type, const void *data);
// Writes over `data`, which the caller must destroy if its type has a destructor.
void to_native(value v, gd_type type, void *data);
value converted(value v, gd_type type);
value empty(gd_type type);

value of_bool(bool flag);
value of_int(int64_t number);
value of_float(double number);
value of_text(const char *text);
value of_name(const char *text);
value of_vector(int dimensions, bf_vec3 vector);
value of_object(void *object);
// A packed array of bytes, 64-bit integers, 32-bit floats, vectors or colors.
value of_packed(gd_type type, const void *items, size_t count);

// These give 0, "" or NULL for a value of another type, and for an object that was freed.
bool as_bool(value v);
int64_t as_int(value v);
int32_t as_int32(value v); // one that does not fit becomes INT32_MIN, which the library refuses
double as_float(value v);
bf_vec3 as_vector(value v);
void *as_object(value v);
const char *as_text(value v);
const uint8_t *as_bytes(value v, size_t *size);

// Whether it is the StringName of this text. Unlike as_text, it allocates nothing.
bool is_name(value v, const char *text);

// Zeroed memory that lasts as long as a value does, or NULL.
void *temporary(size_t size);
const char *formatted(const char *format, ...)
#ifdef __GNUC__
    __attribute__((format(printf, 1, 2)))
#endif
    ;
// A StringName or String for the interface's own functions, which must not change it.
void *native_name(const char *text);
void *native_text(const char *text);

value singleton(const char *name);
// The caller frees it or gives it a parent, unless it is reference-counted.
value new_object(const char *class_name);
// NIL once the object is freed.
value object_with_id(uint64_t id);
uint64_t id_of(value object);
bool is_a(value object, const char *class_name);

// Gives NIL if `self` is.
value call_with(value self, const char *method, const value *arguments, int count);
#define CALL0(self, method) call_with(self, method, NULL, 0)
#define CALL(self, method, ...)                                                                                        \
    call_with(self, method, (const value[]){__VA_ARGS__}, (int)(sizeof((const value[]){__VA_ARGS__}) / sizeof(value)))

// For a method that not every 4.x has. Gives NIL if this one lacks it.
value call_if_there(value self, const char *method);

// A property of an object, or an entry of a dictionary.
value get(value self, const char *key);
void set(value self, const char *key, value item);
value item_at(value self, value key);
int64_t size_of(value self);
// Moves `key`, which starts as NIL, through a dictionary. False at the end, or at a key that is null.
bool next_key(value dictionary, value *key);

// The bytes of a file, which may be in a pack; NIL if there is none.
value read_file(const char *path);

#endif
