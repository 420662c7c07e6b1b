// Growing arrays at load time: the only way in to stb_ds. Everything else uses base/array.h.
//
// The two cannot be one. These arrays are plain pointers that grow inside a region, with no check at any use, because a
// failed allocation jumps out of the load. stb_ds cannot return a failure, so it is of no use once the load is over.
//
// Its hash maps are left alone, because they write to a global. Its functions are renamed, so that a game can link its
// own copy beside ours. Its memory comes from the load's scratch region, so no array is ever freed by itself.
#ifndef BF_ARRAY_H
#define BF_ARRAY_H

#include "base/memory.h"

// Makes `r` the region of this thread's arrays, and returns the one before. stb_ds passes no context to its allocator.
region *bfi_arrays_use(region *r);
void *bfi_array_resize(void *old, size_t size);

#define STBDS_NO_SHORT_NAMES
#define STBDS_REALLOC(context, old, size) bfi_array_resize(old, size)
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

#define PUSH(array, item) stbds_arrput(array, item)
#define LENGTH(array) ((int32_t)stbds_arrlen(array))
#define SHORTEN(array, count) ((array) ? (void)(stbds_header(array)->length = (size_t)(count)) : (void)0)

#endif
