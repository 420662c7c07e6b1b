// A fight on a server, as a source for a frontend's session.
#ifndef NETWORK_REMOTE_H
#define NETWORK_REMOTE_H

#include "play/source.h"

// Waits until the server has shown its fight. NULL, with `problem` set, if it does not, or if ENet was not built in.
struct source *remote_open(const char *address, struct phrase *problem);

#endif
