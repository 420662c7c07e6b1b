// Growing arrays at load time: the only way in to stb_ds. Everything else uses base/array.h.
//
// The two cannot be one. These arrays are plain pointers that grow inside a region, and a PUSH that finds no memory
// does nothing but end the load.
//
// Its hash maps are left alone, because they write to a global. Its functions are renamed, so that a game can link its
// own copy beside ours. Its memory comes from the load's scratch region, so no array is ever freed by itself.
#ifndef BF_ARRAY_H
#define BF_ARRAY_H

#include "base/memory.h"

// Makes `r` the region of this thread's arrays, and returns the one before. stb_ds passes no context to its allocator.
region *bfi_arrays_use(region *r);

// Returns the array with room for one more item, or as it was if there is no memory.
void *bfi_array_grown(void *array, size_t item_size);
void *bfi_array_next_block(void);

#define STBDS_NO_SHORT_NAMES
#define STBDS_REALLOC(context, old, size) ((void)(old), (void)(size), bfi_array_next_block())
#define STBDS_FREE(context, old) ((void)(old))
#define stbds_arrfreef bfi_stbds_arrfreef
#define stbds_arrgrowf bfi_stbds_arrgrowf
#define stbds_hash_bytes bfi_stbds_hash_bytes
#define stbds_hash_string bfi_stbds_hash_string
#define stbds_hmdel_key bfi_stbds_hmdel_key
#define stbds_hmfree_func bfi_stbds_hmfree_func
#define stbds_hmget_key bfi_stbds_hmget_key
#define stbds_hmget_key_ts bfi_stbds_hmget_key_ts
#define stbds_hmput_default bfi_stbds_hmput_default
#define stbds_hmput_key bfi_stbds_hmput_key
#define stbds_rand_seed bfi_stbds_rand_seed
#define stbds_shmode_func bfi_stbds_shmode_func
#define stbds_stralloc bfi_stbds_stralloc
#define stbds_strreset bfi_stbds_strreset
#include <stb_ds.h>

static inline bool array_has_room(void *array) {
    return stbds_arrlenu(array) < stbds_arrcap(array);
}

// NOLINTBEGIN(bugprone-sizeof-expression): an item may be a pointer
#define PUSH(array, item)                                                                                              \
    (array_has_room((array) = bfi_array_grown(array, sizeof *(array)))                                                 \
         ? (void)((array)[stbds_header(array)->length++] = (item))                                                     \
         : (void)0)
// NOLINTEND(bugprone-sizeof-expression)
#define LENGTH(array) ((int32_t)stbds_arrlen(array))
#define SHORTEN(array, count) ((array) ? (void)(stbds_header(array)->length = (size_t)(count)) : (void)0)

#endif
