// Looks words up for a game, so that a misspelt one cannot pass for "none".
#include <bossfight/encounter.h>

bf_error bf_encounter_find(const bf_encounter *encounter, const char *text, bf_name *name) {
    if (!name)
        return BF_ERROR_NULL;
    bf_name found = bf_encounter_name(encounter, text);
    *name = found != 0 ? found : UINT32_MAX;
    if (!encounter || !text)
        return BF_ERROR_NULL;
    return found != 0 ? BF_OK : BF_ERROR_NAME;
}
