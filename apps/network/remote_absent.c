#include "remote.h"

#include <stddef.h>

struct source *remote_open(const char *address, struct phrase *problem) {
    *problem = phrase_format("this build cannot join %s, because ENet was missing; install its development package "
                             "(libenet-dev on Debian) and build again",
                             address);
    return NULL;
}
