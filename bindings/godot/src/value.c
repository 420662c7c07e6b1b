#include "value.h"

#include "reuse.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ARGUMENTS = 8 };

// A value to destroy later: a Variant or, with a `type`, the native data that follows this struct.
typedef struct tracked_value {
    struct tracked_value *earlier;
    size_t size;
    gd_type type;
    value variant;
    double data[];
} tracked_value;

static gd_utility is_instance_valid;

// Resources load on any thread.
static _Thread_local tracked_value *latest;
static _Thread_local size_t tracked_count;

static tracked_value *new_tracked(size_t size) {
    tracked_value *fresh = block_take(sizeof *fresh + size);
    if (fresh) {
        fresh->size = sizeof *fresh + size;
        fresh->earlier = latest;
        latest = fresh;
        tracked_count++;
    }
    return fresh;
}

bool values_prepare(void) {
    size_t mark = values_mark();
    is_instance_valid = gd.variant_get_ptr_utility_function(native_name("is_instance_valid"), 996128841);
    values_drop(mark);
    return is_instance_valid != NULL;
}

size_t values_mark(void) {
    return tracked_count;
}

void values_drop(size_t mark) {
    while (tracked_count > mark) {
        // Unlink it first, because destroying an object can call back into the add-on.
        tracked_value *ended = latest;
        latest = ended->earlier;
        tracked_count--;
        if (ended->type != GD_NIL)
            gd.variant_get_ptr_destructor(ended->type)(ended->data);
        gd.variant_destroy(&ended->variant);
        block_give_back(ended, ended->size);
    }
}

// If there is no memory to track the value, it leaks.
static value tracked(value v) {
    gd_type type = type_of(v);
    tracked_value *holder = type <= GD_FLOAT || type == GD_VECTOR2 || type == GD_VECTOR3 ? NULL : new_tracked(0);
    if (holder)
        holder->variant = v;
    return v;
}

static void *temporary_native(gd_type type) {
    static _Thread_local native leaked;
    tracked_value *holder = new_tracked(sizeof(native));
    if (!holder)
        return memset(&leaked, 0, sizeof leaked);
    holder->type = type;
    return holder->data;
}

void *temporary(size_t size) {
    tracked_value *holder = new_tracked(size);
    return holder ? holder->data : NULL;
}

void value_keep(value *slot, value kept) {
    value old = *slot;
    gd.variant_new_copy(slot, &kept);
    gd.variant_destroy(&old);
}

gd_type type_of(value v) {
    return gd.variant_get_type(&v);
}

value copy_of(const void *variant) {
    value v = NIL;
    gd.variant_new_copy(&v, variant);
    return tracked(v);
}

value from_native(gd_type type, const void *data) {
    value v = NIL;
    gd.get_variant_from_type_constructor(type)(&v, (void *)data);
    return tracked(v);
}

void to_native(value v, gd_type type, void *data) {
    gd.get_variant_to_type_constructor(type)(data, &v);
}

static value constructed(gd_type type, const void *argument) {
    value v = NIL;
    gd_call_error error = {0};
    gd.variant_construct(type, &v, &argument, argument != NULL, &error);
    return tracked(v);
}

value converted(value v, gd_type type) {
    return type_of(v) == type ? v : constructed(type, &v);
}

value empty(gd_type type) {
    return constructed(type, NULL);
}

void *native_name(const char *text) {
    kept_word *kept = keep_word(text);
    if (kept)
        return &kept->name;
    void *name = temporary_native(GD_STRING_NAME);
    gd.string_name_new_with_utf8_chars(name, text);
    return name;
}

void *native_text(const char *text) {
    void *string = temporary_native(GD_STRING);
    gd.string_new_with_utf8_chars(string, text);
    return string;
}

value of_bool(bool flag) {
    return from_native(GD_BOOL, &(uint8_t){flag});
}

value of_int(int64_t number) {
    return from_native(GD_INT, &number);
}

value of_float(double number) {
    return from_native(GD_FLOAT, &number);
}

value of_text(const char *text) {
    return from_native(GD_STRING, native_text(text));
}

// A String that will be wanted again, such as a key.
static value of_word(const char *text) {
    kept_word *kept = keep_word(text);
    return kept ? from_native(GD_STRING, &kept->string) : of_text(text);
}

value of_name(const char *text) {
    return from_native(GD_STRING_NAME, native_name(text));
}

value of_vector(int dimensions, bf_vec3 vector) {
    return from_native(dimensions == 2 ? GD_VECTOR2 : GD_VECTOR3, &vector);
}

value of_object(void *object) {
    return object ? from_native(GD_OBJECT, &object) : NIL;
}

value of_packed(gd_type type, const void *items, size_t count) {
    value array = empty(type);
    if (count == 0 || as_int(CALL(array, "resize", of_int((int64_t)count))) != 0)
        return array;
    void *data = temporary_native(type);
    to_native(array, type, data);
    switch (type) {
    case GD_INTEGERS: memcpy(gd.packed_int64_array_operator_index(data, 0), items, count * sizeof(int64_t)); break;
    case GD_FLOATS: memcpy(gd.packed_float32_array_operator_index(data, 0), items, count * sizeof(float)); break;
    case GD_VECTOR2S: memcpy(gd.packed_vector2_array_operator_index(data, 0), items, count * sizeof(float[2])); break;
    case GD_VECTOR3S: memcpy(gd.packed_vector3_array_operator_index(data, 0), items, count * sizeof(float[3])); break;
    case GD_COLORS: memcpy(gd.packed_color_array_operator_index(data, 0), items, count * sizeof(float[4])); break;
    default: memcpy(gd.packed_byte_array_operator_index(data, 0), items, count); break;
    }
    return from_native(type, data);
}

static void read_if(value v, gd_type type, void *data) {
    if (type_of(v) == type)
        to_native(v, type, data);
}

bool as_bool(value v) {
    uint8_t flag = 0;
    read_if(v, GD_BOOL, &flag);
    return flag != 0;
}

int64_t as_int(value v) {
    int64_t number = 0;
    read_if(v, GD_INT, &number);
    return number;
}

int32_t as_int32(value v) {
    int64_t number = as_int(v);
    return number >= INT32_MIN && number <= INT32_MAX ? (int32_t)number : INT32_MIN;
}

double as_float(value v) {
    double number = (double)as_int(v);
    read_if(v, GD_FLOAT, &number);
    return number;
}

bf_vec3 as_vector(value v) {
    bf_vec3 vector = {0};
    read_if(v, GD_VECTOR2, &vector);
    read_if(v, GD_VECTOR3, &vector);
    return vector;
}

void *as_object(value v) {
    if (type_of(v) != GD_OBJECT)
        return NULL;
    uint8_t valid = 0;
    is_instance_valid(&valid, &(const void *){&v}, 1);
    void *object = NULL;
    if (valid)
        to_native(v, GD_OBJECT, &object);
    return object;
}

const char *as_text(value v) {
    if (type_of(v) != GD_STRING && type_of(v) != GD_STRING_NAME)
        return "";
    void *string = temporary_native(GD_STRING);
    to_native(converted(v, GD_STRING), GD_STRING, string);
    int64_t length = gd.string_to_utf8_chars(string, NULL, 0);
    char *text = temporary((size_t)length + 1);
    if (!text)
        return "";
    gd.string_to_utf8_chars(string, text, length);
    return text;
}

bool is_name(value v, const char *text) {
    // Godot has one copy of each StringName, so equal ones hold the same pointer.
    native *name = temporary_native(GD_STRING_NAME);
    read_if(v, GD_STRING_NAME, name);
    return name->opaque[0] == ((const native *)native_name(text))->opaque[0];
}

const uint8_t *as_bytes(value v, size_t *size) {
    *size = type_of(v) == GD_BYTES ? (size_t)size_of(v) : 0;
    if (*size == 0)
        return (const uint8_t *)"";
    void *bytes = temporary_native(GD_BYTES);
    to_native(v, GD_BYTES, bytes);
    return gd.packed_byte_array_operator_index_const(bytes, 0);
}

const char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : temporary((size_t)length + 1);
    if (!text)
        return "";
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

value singleton(const char *name) {
    return of_object(gd.global_get_singleton(native_name(name)));
}

value new_object(const char *class_name) {
    return of_object(gd.classdb_construct_object(native_name(class_name)));
}

value object_with_id(uint64_t id) {
    return of_object(id ? gd.object_get_instance_from_id(id) : NULL);
}

uint64_t id_of(value object) {
    void *found = as_object(object);
    return found ? gd.object_get_instance_id(found) : 0;
}

bool is_a(value object, const char *class_name) {
    return as_object(object) && as_bool(CALL(object, "is_class", of_word(class_name)));
}

value call_with(value self, const char *method, const value *arguments, int count) {
    if (type_of(self) == GD_NIL || (type_of(self) == GD_OBJECT && !as_object(self)))
        return NIL;
    const void *pointers[MOST_ARGUMENTS];
    for (int i = 0; i < count; i++)
        pointers[i] = &arguments[i];
    value result = NIL;
    gd_call_error error = {0};
    gd.variant_call(&self, native_name(method), pointers, count, &result, &error);
    if (error.error != GD_CALL_OK)
        gd.print_error(formatted("Bossfight: this Godot refused a call of %s().", method), __func__, "bossfight", 0, 0);
    return tracked(result);
}

value call_if_there(value self, const char *method) {
    return as_bool(CALL(self, "has_method", of_name(method))) ? CALL0(self, method) : NIL;
}

value item_at(value self, value key) {
    value item = NIL;
    uint8_t valid = 0;
    gd.variant_get(&self, &key, &item, &valid);
    item = tracked(item);
    return valid ? item : NIL;
}

value get(value self, const char *key) {
    return item_at(self, of_word(key));
}

void set(value self, const char *key, value item) {
    value name = of_word(key);
    gd.variant_set(&self, &name, &item, &(uint8_t){0});
}

int64_t size_of(value self) {
    return as_int(CALL0(self, "size"));
}

bool next_key(value dictionary, value *key) {
    value next = NIL;
    uint8_t valid = 0, found = 0;
    if (type_of(*key) == GD_NIL) {
        found = gd.variant_iter_init(&dictionary, &next, &valid);
    } else {
        gd.variant_new_copy(&next, key);
        found = gd.variant_iter_next(&dictionary, &next, &valid);
    }
    *key = tracked(next);
    return found && type_of(next) != GD_NIL;
}

// A static method cannot be called by name on an object, so these are found by their signature hashes.
static value ask_file_access(const char *method, int64_t hash, value path) {
    const void *bind = gd.classdb_get_method_bind(native_name("FileAccess"), native_name(method), hash);
    value result = NIL;
    if (bind)
        gd.object_method_bind_call(bind, NULL, &(const void *){&path}, 1, &result, &(gd_call_error){0});
    return tracked(result);
}

value read_file(const char *path) {
    value name = of_text(path);
    if (!as_bool(ask_file_access("file_exists", 2323990056, name)))
        return NIL;
    return ask_file_access("get_file_as_bytes", 659035735, name);
}
