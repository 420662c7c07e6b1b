// The process's signals, while the terminal is ours.
#ifndef SIGNALS_H
#define SIGNALS_H

#include <stdbool.h>

// Starts catching. After a crash, `rescue` runs inside the handler, and then whatever handled that signal before.
void signals_catch(void (*rescue)(void));

// Puts the old handlers back, and raises again a signal that asked the process to end.
void signals_release(void);

bool signals_want_end(void);

// Each answers true once for each such signal.
bool signals_take_suspend(void);
bool signals_take_continue(void);

// Stops the process as Ctrl-Z does, and returns when it is continued.
void signals_suspend(void);

#endif
