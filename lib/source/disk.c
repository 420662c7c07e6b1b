#include "source/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static int last_error(int otherwise) {
    return errno != 0 ? errno : otherwise;
}

#if defined(_WIN32)

#include <windows.h>

// Windows reads a narrow path in the system's code page. One that is not UTF-8 can only have been meant that way.
static bool widen(const char *path, wchar_t wide[LONGEST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH) != 0 ||
           MultiByteToWideChar(CP_ACP, 0, path, -1, wide, LONGEST_PATH) != 0;
}

static FILE *open_file(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide) ? _wfopen(wide, L"rb") : NULL;
}

int bfi_real_path(const char *path, char real[LONGEST_PATH]) {
    wchar_t wide[LONGEST_PATH];
    HANDLE file = INVALID_HANDLE_VALUE;
    if (widen(path, wide))
        file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                           FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return ENOENT;
    DWORD length = GetFileType(file) == FILE_TYPE_DISK ? GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0) : 0;
    CloseHandle(file);
    if (length == 0)
        return ENODEV;
    if (length >= LONGEST_PATH || !WideCharToMultiByte(CP_UTF8, 0, wide, -1, real, LONGEST_PATH, NULL, NULL))
        return ENAMETOOLONG;
    for (char *c = strchr(real, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
    return 0;
}

// A pipe or a terminal has no real path on Windows.
bool bfi_can_block(const char *path) {
    (void)path;
    return false;
}

#else

#include <fcntl.h>
#include <unistd.h>

static FILE *open_file(const char *path) {
    return fopen(path, "rb");
}

#if defined(__wasi__)

// On WASI the runtime keeps links inside the folders that it was given.
static char *follow_links(const char *path, char *real) {
    return snprintf(real, LONGEST_PATH, "%s", path) < LONGEST_PATH ? real : NULL;
}

#else

// Strict C hides realpath, and the macro that would show it must come before every header of a one-file build.
char *realpath(const char *path, char *real); // NOLINT(readability-redundant-declaration)

static char *follow_links(const char *path, char *real) {
    return realpath(path, real);
}

#endif

int bfi_real_path(const char *path, char real[LONGEST_PATH]) {
    errno = 0;
    return follow_links(path, real) ? 0 : last_error(ENOENT);
}

// Not by stat, which would tie a binary to glibc 2.33 or later.
bool bfi_can_block(const char *path) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (file < 0)
        return false;
    bool can_block = lseek(file, 0, SEEK_SET) < 0 && errno == ESPIPE;
    (void)close(file);
    return can_block;
}

#endif

static int read_all(region *r, FILE *file, size_t most, const void **bytes, size_t *size) {
    *size = 0;
    for (size_t capacity = 65536;; capacity = capacity < most / 8 ? capacity * 8 : most + 1) {
        uint8_t *buffer = NEW(r, uint8_t, capacity);
        if (!buffer)
            return ENOMEM;
        *bytes = *size > 0 ? memcpy(buffer, *bytes, *size) : buffer;
        errno = 0;
        *size += fread(buffer + *size, 1, capacity - *size, file);
        if (ferror(file))
            return last_error(EIO);
        if (*size < capacity || capacity > most)
            return 0;
    }
}

int bfi_read_disk(region *r, const char *path, size_t most, const void **bytes, size_t *size) {
    errno = 0;
    FILE *file = open_file(path);
    if (!file)
        return last_error(ENOENT);
    int error = read_all(r, file, most, bytes, size);
    (void)fclose(file);
    return error;
}
