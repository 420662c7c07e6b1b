#include "heap.h"
#include "system.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

enum { STACK_SIZE = 8 << 20 };

static volatile sig_atomic_t stopping;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void system_start(void) {
}

double seconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void system_write_by_lines(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

int system_glyph_width(uint32_t character) {
    return wcwidth((wchar_t)character);
}

void system_survive_broken_pipes(void) {
    signal(SIGPIPE, SIG_IGN);
}

static void note_stop(int number) {
    stopping = number;
}

void system_catch_stop(void) {
    struct sigaction action = {.sa_handler = note_stop};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) // nohup ignores it
        sigaction(SIGHUP, &action, NULL);
}

bool system_must_stop(void) {
    return stopping != 0;
}

int32_t system_core_count(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (int32_t)cores : 1;
}

typedef struct task {
    void (*job)(void *shared);
    void *shared;
} task;

static void *run_task(void *given) {
    const task *t = given;
    t->job(t->shared);
    return NULL;
}

void system_run_threads(int32_t count, void (*job)(void *shared), void *shared) {
    pthread_t *threads = heap_array((size_t)count, sizeof(pthread_t));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    task each = {job, shared};
    int32_t started = 0;
    while (started < count - 1 && pthread_create(&threads[started], &attributes, run_task, &each) == 0)
        started++;
    job(shared);
    for (int32_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&attributes);
    free(threads);
}

void system_lock(void) {
    pthread_mutex_lock(&lock);
}

void system_unlock(void) {
    pthread_mutex_unlock(&lock);
}
