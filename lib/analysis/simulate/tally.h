// What the parts of a simulation share: the rows of a tally, and the watch that makes them from a fight.
#ifndef BF_TALLY_H
#define BF_TALLY_H

#include "base/array.h"
#include "model/encounter.h"

#include <bossfight/simulate.h>

typedef struct watch watch;

struct bf_tally {
    bf_allocator allocator;
    ARRAY(bf_tally_row) rows; // sorted; each owns one block, which holds its name and then its detail
    watch *watch;             // between bf_tally_begin and bf_tally_end
};

enum { SETTING_SIZE = 24, LONGEST_LOCK_SECONDS = 10 };

// tally.c
void bfi_tally_clear(bf_tally *tally);
const bf_tally_row *bfi_tally_first(const bf_tally *tally, bf_figure figure, const char *name); // `name` may be NULL
void bfi_fingerprint_text(const bf_encounter *e, char text[SETTING_SIZE]);

// watch.c. `played` is the encounter of the fights, and `named` the one that the tally is said to be of.
watch *bfi_watch_create(const bf_encounter *played, const bf_encounter *named, const bf_allocator *allocator);
void bfi_watch_free(watch *w);
void bfi_watch_begin(watch *w, uint64_t seed);
void bfi_watch_note(watch *w, bf_figure figure, const char *name, const char *detail, int32_t index, int64_t value);
bf_error bfi_watch_step(watch *w, const bf_fight *fight);
bool bfi_watch_is_over(const watch *w);
bf_error bfi_watch_end(watch *w, bf_tally *into);

#endif
