// The bundled kits, compiled into the library so that they need no installing.
#include "base/fixed.h"
#include "base/text.h"

#include <bossfight/encounter.h>

typedef struct kit {
    const char *name;
    const unsigned char *text;
} kit;

#include "kit_table.inc"

const char *bf_kit_name(int32_t index) {
    return index >= 0 && index < COUNT_OF(kits) ? kits[index].name : NULL;
}

const char *bf_kit_text(const char *name) {
    for (int32_t i = 0; name && i < COUNT_OF(kits); i++) {
        if (same_text(kits[i].name, name))
            return (const char *)kits[i].text;
    }
    return NULL;
}
