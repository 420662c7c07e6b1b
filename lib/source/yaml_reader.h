#ifndef BF_YAML_READER_H
#define BF_YAML_READER_H

#include "source/tree.h"

// Parses `file->text`. NULL, with an error, if it is not one YAML document. An empty file gives an empty node.
const node *bfi_read_yaml(workshop *w, const source_file *file);

#define ZERO_BYTE_MESSAGE                                                                                              \
    "a zero byte: this is not a text file, or it is UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8"

// Writes bytes that start with a UTF-16 mark as UTF-8, or sets `trouble` where it cannot go on. False if memory runs
// out.
bool bfi_convert_utf16(writer *out, const uint8_t *bytes, size_t size, const char **trouble);

#endif
