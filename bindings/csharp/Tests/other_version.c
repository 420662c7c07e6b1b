// A library from another release, as far as a binding should get with it.
#include <bossfight/base.h>

#include <stdlib.h>

int32_t bf_version(void) {
    const char *number = getenv("OTHER_VERSION");
    return number ? (int32_t)strtol(number, NULL, 10) : 990102;
}
