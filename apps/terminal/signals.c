#include "signals.h"

#include <signal.h>
#include <stddef.h>

static void on_end(int number);
static void on_suspend(int number);
static void on_continue(int number);
static void on_crash(int number);

// Handlers take no argument of ours, so this state has to be global.
static struct {
    int number;
    void (*handler)(int);
    struct sigaction previous;
} caught[] = {
    {.number = SIGINT, .handler = on_end},      {.number = SIGTERM, .handler = on_end},
    {.number = SIGHUP, .handler = on_end},      {.number = SIGQUIT, .handler = on_end},
    {.number = SIGTSTP, .handler = on_suspend}, {.number = SIGCONT, .handler = on_continue},
    {.number = SIGSEGV, .handler = on_crash},   {.number = SIGBUS, .handler = on_crash},
    {.number = SIGFPE, .handler = on_crash},    {.number = SIGILL, .handler = on_crash},
    {.number = SIGABRT, .handler = on_crash},
};
static volatile sig_atomic_t ending, suspending, continued;
static void (*rescue_terminal)(void);

enum { CAUGHT_COUNT = sizeof caught / sizeof *caught };

static void restore_handlers(void) {
    for (int i = 0; i < CAUGHT_COUNT; i++)
        sigaction(caught[i].number, &caught[i].previous, NULL);
}

static void on_end(int number) {
    ending = number;
}

static void on_suspend(int number) {
    suspending = number;
}

static void on_continue(int number) {
    continued = number;
}

static void on_crash(int number) {
    rescue_terminal();
    restore_handlers();
    (void)raise(number);
}

void signals_catch(void (*rescue)(void)) {
    rescue_terminal = rescue;
    ending = suspending = continued = 0;
    for (int i = 0; i < CAUGHT_COUNT; i++) {
        struct sigaction action = {.sa_handler = caught[i].handler, .sa_flags = SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(caught[i].number, NULL, &caught[i].previous);
        if (caught[i].previous.sa_handler != SIG_IGN)
            sigaction(caught[i].number, &action, NULL);
    }
}

void signals_release(void) {
    restore_handlers();
    if (ending)
        (void)raise(ending);
}

bool signals_want_end(void) {
    return ending != 0;
}

static bool take(volatile sig_atomic_t *flag) {
    if (!*flag)
        return false;
    *flag = 0;
    return true;
}

bool signals_take_suspend(void) {
    return take(&suspending);
}

bool signals_take_continue(void) {
    return take(&continued);
}

void signals_suspend(void) {
    struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    sigemptyset(&stop.sa_mask);
    sigaction(SIGTSTP, &stop, &ours);
    (void)raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
