// Slips that YAML reads as something else, or that libyaml reports only by their symptoms.
#ifndef BF_YAML_ADVICE_H
#define BF_YAML_ADVICE_H

#include "source/tree.h"

// Reports what most likely caused a syntax error on or before `line`. False if nothing is known to.
bool bfi_explain_syntax(workshop *w, const source_file *file, int32_t line);

// For a value that is missing at `at`, after a key or NULL: reports a colour there, which YAML took for a comment.
void bfi_check_missing_value(workshop *w, const node *key, location at);

// Whether two neighbours read as 0,75 or 0,75s.
bool bfi_may_be_one_number(const node *a, const node *b);

// Warns of a list such as [1,5, 2], in which a comma may have been meant as a decimal mark.
void bfi_check_commas(workshop *w, const node *list);

// Tags are how some other tools include a file.
bool bfi_is_include_tag(const char *text);

// Says what to write instead of a tag.
const char *bfi_tag_advice(const char *tag);

#endif
