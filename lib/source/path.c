#include "source/path.h"

#include <string.h>

static bool is_absolute(const char *path) {
    return path[0] == '/' || (path[0] != '\0' && path[1] == ':');
}

static void normalise(char *start) {
    char *out = start, *floor = start;
    for (const char *part = start; *part;) {
        size_t length = strcspn(part, "/");
        size_t taken = length + (part[length] == '/');
        bool up = length == 2 && part[0] == '.' && part[1] == '.';
        if (up && out > floor) {
            for (out--; out > floor && out[-1] != '/';)
                out--;
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            memmove(out, part, taken);
            out += taken;
            floor = up ? out : floor;
        }
        part += taken;
    }
    *out = '\0';
}

const char *bfi_join_path(region *r, const char *beside, const char *name) {
    size_t start = strlen(beside), length = strlen(name);
    char *path = NEW(r, char, start + length + 1);
    if (!path)
        return "";
    memcpy(path, beside, start + 1);
    memcpy(path + start, name, length + 1);
    for (char *c = strchr(path, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
    size_t folder = is_absolute(path + start) ? 0 : start;
    while (folder > 0 && path[folder - 1] != '/')
        folder--;
    memmove(path + folder, path + start, length + 1);
    // Two slashes start a network share's path, which only the host may name.
    bool is_share = (folder > 0 || start == 0) && strncmp(path, "//", 2) == 0;
    normalise(path + (*path == '/') + is_share);
    return path;
}

const char *bfi_folder_path(region *r, const char *folder) {
    size_t length = strlen(folder);
    char *slashed = NEW(r, char, length + 2);
    if (!slashed)
        return "";
    memcpy(slashed, folder, length + 1);
    slashed[length] = length > 0 && !strchr("/\\", folder[length - 1]) ? '/' : '\0';
    return bfi_join_path(r, "", slashed);
}

// Windows reads ".. " as "..", and a part that ends in a colon may be a drive or a scheme.
static bool only_descends(const char *path) {
    for (const char *part = path; *part; part += *part == '/') {
        size_t length = strcspn(part, "/");
        if (strspn(part, ". ") == length || part[length - 1] == ':')
            return false;
        part += length;
    }
    return !is_absolute(path);
}

bool bfi_path_is_within(const char *path, const char *folder) {
    for (; strncmp(folder, "../", 3) == 0 && strncmp(path, "../", 3) == 0; path += 3)
        folder += 3;
    // What is left of the folder may be a parent of the one that the path starts from.
    const char *above = folder;
    while (strncmp(above, "../", 3) == 0)
        above += 3;
    folder = *above == '\0' ? above : folder;
    return strncmp(path, folder, strlen(folder)) == 0 && only_descends(path + strlen(folder));
}
