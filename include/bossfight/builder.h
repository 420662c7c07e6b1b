// Makes an encounter from C, with the keys and diagnostics of a file and no YAML.
//
// A builder starts inside the top-level mapping. Every value takes a key inside a mapping, and NULL inside a list.
// Text is copied. Calls report nothing, and do nothing on a NULL builder: bf_builder_finish reports every mistake,
// with the number of the call as its line and the path of keys as its source line.
#ifndef BOSSFIGHT_BUILDER_H
#define BOSSFIGHT_BUILDER_H

#include "encounter.h"

typedef struct bf_builder bf_builder;

// `name` stands for the file in diagnostics and includes. Both arguments may be NULL. What `options` points to must
// last until bf_builder_finish. Returns NULL if memory runs out or the options are bad.
BF_API bf_builder *bf_builder_create(const char *name, const bf_load_options *options);

// Opens a mapping, until its bf_builder_end.
BF_API void bf_builder_map(bf_builder *builder, const char *key);

// Opens a list, until its bf_builder_end.
BF_API void bf_builder_list(bf_builder *builder, const char *key);

// Closes the mapping or list that was opened last.
BF_API void bf_builder_end(bf_builder *builder);

// Adds what a file would write as one word or string: a name, "true", "0.75s" or an expression.
BF_API void bf_builder_text(bf_builder *builder, const char *key, const char *text);

// Adds a number.
BF_API void bf_builder_number(bf_builder *builder, const char *key, double value);

// Adds a list of three numbers.
BF_API void bf_builder_point(bf_builder *builder, const char *key, bf_vec3 point);

// Compiles what was built, as bf_encounter_load_memory would, and frees the builder whether that works or not.
BF_API bf_encounter *bf_builder_finish(bf_builder *builder, bf_diagnostics *diagnostics);

#endif
