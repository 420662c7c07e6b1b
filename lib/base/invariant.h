// Checks what the library's own code must keep true. Bad content is never checked this way: it is a returned error.
#ifndef BF_INVARIANT_H
#define BF_INVARIANT_H

// Only test and fuzz builds define BFI_ASSERTIONS, so a release never aborts.
#ifdef BFI_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define BFI_ASSERT(condition) assert(condition)
#else
#define BFI_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
