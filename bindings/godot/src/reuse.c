#include "reuse.h"

#include <stdlib.h>
#include <string.h>

// Blocks of up to 32 MB are kept, in sizes that double. Words come from files too, so their number has a limit.
enum { SMALLEST_BLOCK = 128, BLOCK_SIZES = 19, WORD_CHAINS = 1024, MOST_WORDS = 8192 };

typedef struct spare_block {
    struct spare_block *next;
} spare_block;

static _Thread_local bool is_keeping;
static spare_block *spares[BLOCK_SIZES];
static kept_word *words[WORD_CHAINS];
static int word_count;

void reuse_begin(void) {
    is_keeping = true;
}

void reuse_end(void) {
    is_keeping = false;
    for (int i = 0; i < BLOCK_SIZES; i++) {
        while (spares[i]) {
            spare_block *block = spares[i];
            spares[i] = block->next;
            free(block);
        }
    }
    for (int i = 0; i < WORD_CHAINS; i++) {
        while (words[i]) {
            kept_word *word = words[i];
            words[i] = word->next;
            gd.variant_get_ptr_destructor(GD_STRING_NAME)(&word->name);
            gd.variant_get_ptr_destructor(GD_STRING)(&word->string);
            free(word);
        }
    }
    word_count = 0;
}

// BLOCK_SIZES for one that is too large to keep.
static int size_index(size_t size) {
    int index = 0;
    while (index < BLOCK_SIZES && (size_t)SMALLEST_BLOCK << index < size)
        index++;
    return index;
}

void *block_take(size_t size) {
    int index = size_index(size);
    if (index == BLOCK_SIZES)
        return calloc(1, size);
    spare_block *block = is_keeping ? spares[index] : NULL;
    if (!block)
        return calloc(1, (size_t)SMALLEST_BLOCK << index);
    spares[index] = block->next;
    return memset(block, 0, size);
}

void block_give_back(void *block, size_t size) {
    int index = size_index(size);
    if (!is_keeping || index == BLOCK_SIZES) {
        free(block);
        return;
    }
    spare_block *spare = block;
    spare->next = spares[index];
    spares[index] = spare;
}

kept_word *keep_word(const char *text) {
    if (!is_keeping)
        return NULL;
    size_t hash = 0, length = 0;
    while (text[length])
        hash = hash * 31 + (unsigned char)text[length++];
    kept_word **chain = &words[hash % WORD_CHAINS], *word = *chain;
    while (word && strcmp(word->text, text) != 0)
        word = word->next;
    if (word || word_count == MOST_WORDS)
        return word;
    word = calloc(1, sizeof *word + length + 1);
    if (!word)
        return NULL;
    memcpy(word->text, text, length + 1);
    gd.string_name_new_with_utf8_chars(&word->name, text);
    gd.string_new_with_utf8_chars(&word->string, text);
    word->next = *chain;
    *chain = word;
    word_count++;
    return word;
}
