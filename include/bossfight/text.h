// Text as the library reads it, for tools that have files and names of their own.
#ifndef BOSSFIGHT_TEXT_H
#define BOSSFIGHT_TEXT_H

#include "diagnostics.h"

// Writes a file's bytes as text, without a byte-order mark. After a UTF-16 mark libyaml converts them to UTF-8; they
// are otherwise copied unchecked. A `capacity` of `size` * 3 / 2 + 1 is always enough. A zero, or half of a UTF-16
// character, gives BF_ERROR_DAMAGED. `text` then has what came before, and `problem`, which may be NULL, has the line,
// the column and a static message.
BF_API int32_t bf_text_decode(const void *bytes, size_t size, char *text, int32_t capacity, bf_diagnostic *problem);

// Rates `word` as the meaning of a misspelt `typed`, for a "did you mean". Higher is likelier, and 0 is not worth
// suggesting. Case does not count, nor does the choice between '-', '_' and a space. 0 for NULL.
BF_API int32_t bf_text_likeness(const char *typed, const char *word);

#endif
