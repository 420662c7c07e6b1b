// The library's own text handling, for tools that read other files and report typos in the same way.
#ifndef BOSSFIGHT_TEXT_H
#define BOSSFIGHT_TEXT_H

#include "diagnostics.h"

// Decodes a file's bytes to text without a byte-order mark. Bytes with a UTF-16 mark are converted to UTF-8 by libyaml,
// and all others are copied unchecked. A `capacity` of `size` * 3 / 2 + 1 is always enough.
// Returns BF_ERROR_DAMAGED at a zero or an incomplete UTF-16 character. `text` then holds everything before it, and
// `problem`, which may be NULL, gets the line, the column and a static message.
BF_API int32_t bf_text_decode(const void *bytes, size_t size, char *text, int32_t capacity, bf_diagnostic *problem);

// Scores `word` as a "did you mean" suggestion for `typed`. Higher is more likely, and 0 is not worth suggesting.
// Ignores case, and treats '-', '_' and a space alike. Returns 0 for NULL.
BF_API int32_t bf_text_similarity(const char *typed, const char *word);

#endif
