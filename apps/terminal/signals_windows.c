// Windows suspends no process, and a console is put right by the shell after a crash.
#include "signals.h"

#include "system.h"

void signals_catch(void (*rescue)(void)) {
    (void)rescue;
    system_catch_stop();
}

void signals_release(void) {
}

bool signals_want_end(void) {
    return system_must_stop();
}

bool signals_take_suspend(void) {
    return false;
}

bool signals_take_continue(void) {
    return false;
}

void signals_suspend(void) {
}
