// Turns a file's bytes into checked UTF-8, so that libyaml and the quoted source lines see the same text.
#ifndef BF_ENCODING_H
#define BF_ENCODING_H

#include "source/tree.h"

// Sets `file->text` with bf_text_decode. Returns false, with an error, unless the result is UTF-8.
bool bfi_decode_text(workshop *w, source_file *file, const uint8_t *bytes, size_t size);

// The length of the longest start of `text` that is UTF-8.
size_t bfi_valid_utf8(const char *text, size_t size);

location bfi_location_of(const source_file *file, size_t offset);

#endif
