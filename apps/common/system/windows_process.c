#include "heap.h"
#include "system.h"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

enum { STACK_SIZE = 8 << 20 };

static volatile LONG stopping;
static SRWLOCK lock = SRWLOCK_INIT;
static UINT old_code_page;

// The console outlives the program.
static void restore_code_page(void) {
    fflush(stdout);
    SetConsoleOutputCP(old_code_page);
}

void system_start(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    old_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}

double seconds_now(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

// Not by _isatty, which takes NUL for a terminal.
bool system_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

// Windows has no buffering by lines.
void system_write_by_lines(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
}

// A cell of the console holds one UTF-16 unit.
int system_glyph_width(uint32_t character) {
    WCHAR unit = (WCHAR)character;
    WORD type = 0;
    if (character > 0xffff || !GetStringTypeW(CT_CTYPE3, &unit, 1, &type))
        return -1;
    bool is_hangul = character >= 0xac00 && character <= 0xd7a3;
    bool is_wide = type & (C3_FULLWIDTH | C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA) && !(type & C3_HALFWIDTH);
    if (is_hangul || is_wide)
        return 2;
    return type & C3_NONSPACING && character >= 0x300 ? 0 : 1;
}

// It always is on Windows.
void system_survive_broken_pipes(void) {
}

// It runs on a thread of its own. When the console is closed, the process ends as soon as this returns.
static BOOL WINAPI note_stop(DWORD event) {
    InterlockedExchange(&stopping, 1);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void system_catch_stop(void) {
    SetConsoleCtrlHandler(note_stop, TRUE);
}

bool system_must_stop(void) {
    return stopping != 0;
}

int32_t system_core_count(void) {
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return (int32_t)about.dwNumberOfProcessors;
}

typedef struct task {
    void (*job)(void *shared);
    void *shared;
} task;

static unsigned __stdcall run_task(void *given) {
    const task *t = given;
    t->job(t->shared);
    return 0;
}

void system_run_threads(int32_t count, void (*job)(void *shared), void *shared) {
    HANDLE *threads = heap_array((size_t)count, sizeof *threads);
    task each = {job, shared};
    for (int32_t i = 1; i < count; i++)
        threads[i] = (HANDLE)_beginthreadex(NULL, STACK_SIZE, run_task, &each, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    job(shared);
    for (int32_t i = 1; i < count; i++) {
        if (threads[i] && WaitForSingleObject(threads[i], INFINITE) == WAIT_OBJECT_0)
            CloseHandle(threads[i]);
    }
    free(threads);
}

void system_lock(void) {
    AcquireSRWLockExclusive(&lock);
}

void system_unlock(void) {
    ReleaseSRWLockExclusive(&lock);
}
