// Plays any encounter in a terminal, through the public API alone.
#ifndef TERMINAL_H
#define TERMINAL_H

#include "play/session.h"

// Takes over the terminal until the player quits, or a signal asks the process to end. Returns NULL, or why the session
// cannot be played.
const char *terminal_play(struct session *session);

// Call it afterwards, once all is saved: if a signal ended the play, it now ends the process.
void terminal_finish(void);

#endif
