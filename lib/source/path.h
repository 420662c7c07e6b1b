// Paths as text. Nothing here looks at the disk.
#ifndef BF_PATH_H
#define BF_PATH_H

#include "base/memory.h"

// `name` as seen from the folder of the file `beside`. It has forward slashes and no needless "." or "..", so that one
// file has one name and a cycle is seen as one.
// This and the next give "" if the region fails.
const char *bfi_join_path(region *r, const char *beside, const char *name);

// The folder in the same form: empty, or with a slash at its end.
const char *bfi_folder_path(region *r, const char *folder);

// Both are in that form.
bool bfi_path_is_within(const char *path, const char *folder);

#endif
