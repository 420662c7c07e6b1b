// Builds an encounter from C without YAML, with the same keys and diagnostics as a file.
//
// A builder starts inside the top-level mapping. Pass a key for a value in a mapping, and NULL for a value in a list.
// Strings are copied. The calls return no errors, and do nothing on a NULL builder. bf_builder_finish reports every
// mistake: a diagnostic's line is the number of the call, and its source line is the path of keys.
#ifndef BOSSFIGHT_BUILDER_H
#define BOSSFIGHT_BUILDER_H

#include "encounter.h"

typedef struct bf_builder bf_builder;

// Creates a builder. `name` is the file name for diagnostics and includes. Both arguments may be NULL. Everything that
// `options` points to must stay valid until bf_builder_finish. Returns NULL for bad options or if memory runs out.
BF_API bf_builder *bf_builder_create(const char *name, const bf_load_options *options);

// Opens a mapping. Close it with bf_builder_end.
BF_API void bf_builder_map(bf_builder *builder, const char *key);

// Opens a list. Close it with bf_builder_end.
BF_API void bf_builder_list(bf_builder *builder, const char *key);

// Closes the innermost open mapping or list.
BF_API void bf_builder_end(bf_builder *builder);

// Adds a scalar as a file would spell it, for example a name, "true", "0.75s" or an expression.
BF_API void bf_builder_text(bf_builder *builder, const char *key, const char *text);

// Adds a number.
BF_API void bf_builder_number(bf_builder *builder, const char *key, double value);

// Adds a list of three numbers.
BF_API void bf_builder_point(bf_builder *builder, const char *key, bf_vec3 point);

// Compiles the encounter, with the same results as bf_encounter_load_memory. Frees the builder, even on failure.
BF_API bf_encounter *bf_builder_finish(bf_builder *builder, bf_diagnostics *diagnostics);

#endif
