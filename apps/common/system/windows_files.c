// The narrow functions of Windows take UTF-8 here, because of windows.manifest.
#include "system.h"

#include "heap.h"
#include "paths.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_PATH = 4096, RENAME_TRIES = 20, RENAME_PAUSE = 25 /* ms */ };

static bool fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EACCES; break;
    }
    return false;
}

// Opens a file or a folder only to ask about it, which is in nobody's way.
static HANDLE look_at(const char *path) {
    HANDLE self = GetCurrentProcess(), input = NULL;
    if (strcmp(path, STANDARD_INPUT) == 0 &&
        DuplicateHandle(self, GetStdHandle(STD_INPUT_HANDLE), self, &input, 0, FALSE, DUPLICATE_SAME_ACCESS))
        return input;
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        fail();
    return file;
}

static path_kind describe(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return PATH_NOTHING;
    bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, about);
    CloseHandle(file);
    if (!is_on_disk)
        return PATH_OTHER;
    return about->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

path_kind path_kind_of(const char *path, uint64_t *size) {
    BY_HANDLE_FILE_INFORMATION about = {0};
    path_kind kind = describe(path, &about);
    if (size)
        *size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    return kind;
}

bool path_is_absolute(const char *path) {
    return *path == '/' || *path == '\\' || (*path && path[1] == ':');
}

bool paths_are_one_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a = {0};
    BY_HANDLE_FILE_INFORMATION b = {0};
    path_kind kind = describe(first, &a);
    return (kind == PATH_FILE || kind == PATH_FOLDER) && describe(second, &b) == kind &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
           a.nFileIndexLow == b.nFileIndexLow;
}

char *path_resolve(const char *path) {
    char real[LONGEST_PATH];
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    if (length == 0 || length >= sizeof real)
        return NULL;
    for (char *slash = strchr(real, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    if (strncmp(real, "//?/UNC/", strlen("//?/UNC/")) == 0)
        return heap_format("/%s", real + strlen("//?/UNC"));
    return heap_format("%s", real + strlen("//?/"));
}

char *path_of_program(const char *started_as) {
    char path[LONGEST_PATH];
    return path_resolve(GetModuleFileNameA(NULL, path, sizeof path) > 0 ? path : started_as);
}

char *path_make_temporary(void) {
    char folder[LONGEST_PATH];
    char path[LONGEST_PATH];
    bool made = GetTempPathA(sizeof folder, folder) > 0 && GetTempFileNameA(folder, "bf", 0, path) != 0;
    return made ? heap_format("%s", path) : NULL;
}

name_list folder_entries(const char *folder) {
    name_list list = {0};
    WIN32_FIND_DATAA entry;
    char *pattern = heap_format("%s/*", folder);
    HANDLE search = FindFirstFileA(pattern, &entry);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return list;
    do {
        name_list_add(&list, heap_format("%s", entry.cFileName));
    } while (FindNextFileA(search, &entry));
    FindClose(search);
    return list;
}

static bool write_whole(const char *path, const void *bytes, size_t size, bool is_on_disk) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (!is_on_disk || _commit(_fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

// ReplaceFile hands the old file's permissions on. A virus scanner or an indexer may hold either file for a moment.
static bool put_in_place(const char *temporary, const char *path) {
    for (int i = 0; i < RENAME_TRIES; i++) {
        if (path_exists(path) ? ReplaceFileA(path, temporary, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)
                              : MoveFileExA(temporary, path, MOVEFILE_WRITE_THROUGH))
            return true;
        fail();
        Sleep(RENAME_PAUSE);
    }
    return false;
}

// With no `bytes` it does all but the rename.
static bool write_then_rename(const char *path, const void *bytes, size_t size) {
    enum { MAY_WRITE = 2 };
    path_kind kind = path_kind_of(path, NULL);
    if (kind == PATH_OTHER)
        return !bytes || write_whole(path, bytes, size, false);
    errno = kind == PATH_FOLDER ? EISDIR : ENOENT;
    if (kind == PATH_FOLDER || !*path || (kind == PATH_FILE && _access(path, MAY_WRITE) != 0))
        return false;
    char *real = path_resolve(path), *name = heap_format(".bossfight-%lu.tmp", GetCurrentProcessId());
    path = real ? real : path;
    char *temporary = path_beside(path, name);
    bool done = write_whole(temporary, bytes ? bytes : "", size, true) && (!bytes || put_in_place(temporary, path));
    int cause = errno;
    remove(temporary);
    free(temporary);
    free(name);
    free(real);
    errno = cause;
    return done;
}

bool file_can_replace(const char *path) {
    return write_then_rename(path, NULL, 0);
}

bool file_replace(const char *path, const void *bytes, size_t size) {
    return write_then_rename(path, bytes ? bytes : "", size);
}

// Opening a pipe never waits on Windows.
FILE *file_open_input(const char *path, bool *is_silent) {
    *is_silent = false;
    bool is_folder = path_is_folder(path);
    errno = EISDIR;
    return is_folder ? NULL : fopen(path, "rb");
}

// Windows has no stream in memory. "TD" asks for a file that stays in the cache, and is deleted when it is closed.
void memory_file_open(memory_file *file) {
    char *path = path_make_temporary();
    *file = (memory_file){.out = path ? fopen(path, "w+bTD") : NULL};
    free(path);
    if (!file->out) {
        fputs("error: cannot make a temporary file; does TEMP name a folder?\n", stderr);
        exit(2);
    }
}

void memory_file_close(memory_file *file) {
    long size = fflush(file->out) == 0 && !ferror(file->out) ? ftell(file->out) : -1;
    file->size = size > 0 ? (size_t)size : 0;
    file->text = heap_array(file->size + 1, 1);
    rewind(file->out);
    bool is_whole = size >= 0 && fread(file->text, 1, file->size, file->out) == file->size;
    if (fclose(file->out) != 0 || !is_whole) {
        fputs("error: cannot write a temporary file; is the disk full?\n", stderr);
        exit(2);
    }
}
