// Makes up pieces of a file from the compiler's own tables, with the names of stage.yaml. Most of them load.
#ifndef TESTS_FUZZ_INVENT_H
#define TESTS_FUZZ_INVENT_H

#include "compile/format.h"
#include "fuzz.h"

// invent_text.c
void invent_expression(byte_buffer *out, value_type type, uint64_t *stream);

// Adds one of some words that have spaces between them.
void add_one_of(byte_buffer *out, const char *words, uint64_t *stream);

// invent_keys.c. PATH=VALUE, for any key of any section.
void invent_override(byte_buffer *out, uint64_t *stream);

#endif
