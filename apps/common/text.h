// Text as people save it, and as a terminal can safely show it.
#ifndef TOOLS_TEXT_H
#define TOOLS_TEXT_H

#include <bossfight/bossfight.h>

#include <stdbool.h>
#include <stdio.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Reads a file with bf_text_decode into a new string; "-" is standard input. On failure it returns NULL and fills
// `problem`, which may be NULL, but for its `file`.
char *text_read_file(const char *path, bf_diagnostic *problem);

// Returns the character at `*text` and moves past it, or returns 0 at the end.
// A byte that is not UTF-8 reads as REPLACEMENT_CHARACTER.
uint32_t text_next(const char **text);

// Whether the two differ at most in the case of ASCII letters.
bool text_same_letters(const char *first, const char *second);

// Reads true or false in any of YAML's spellings. Returns false if the text is neither.
bool text_parse_flag(const char *text, bool *flag);

// Writes up to four bytes of UTF-8, and returns how many.
size_t text_encode(uint32_t character, char *out);

// Whether a terminal would act on this character instead of showing it, as on one that turns the text's direction.
bool text_is_control(uint32_t character);

void text_put(FILE *out, uint32_t character);

// Writes text from a file on one line, with control characters spelled out.
void text_print(FILE *out, const char *text);

// Writes a path as one word of a command that the user may paste into a shell.
void text_print_argument(FILE *out, const char *path);

// How many columns text_print takes.
int text_width(const char *text);

// In the form of bf_diagnostic_format, made safe in the same way, and with the caret placed by widths.
void text_print_diagnostic(FILE *out, const bf_diagnostic *diagnostic);

#endif
