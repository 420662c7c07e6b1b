#include "fight_options.h"

#include "number.h"
#include "suggest.h"

#include <stdlib.h>
#include <string.h>

int32_t most_phases(const bf_encounter *encounter) {
    int32_t most = 1;
    for (int32_t i = 0; i < bf_encounter_count(encounter, "actors"); i++) {
        char *path = heap_format("actors.%s.phases", bf_encounter_key(encounter, "actors", i));
        int32_t count = bf_encounter_count(encounter, path);
        most = count > most ? count : most;
        free(path);
    }
    return most;
}

// The library would start in the last phase instead, which hides a slip of the finger.
static bool read_phase(bf_fight_options *options, const command_line *line, const bf_encounter *encounter) {
    if (!option_given(line, OPTION_PHASE))
        return true;
    options->phase = (int32_t)line->numbers[OPTION_PHASE];
    int32_t last = most_phases(encounter);
    if (options->phase > last)
        command_error("--phase %d: the last phase of this arena is %d", (int)options->phase, (int)last);
    return options->phase <= last;
}

static bool is_accepted(const bf_fight_options *options, const bf_encounter *encounter, const char *option,
                        const char *value) {
    bf_error error = bf_fight_check_options(encounter, options);
    if (error != BF_OK)
        command_error("%s %s: %s", option, value, bf_error_text(error));
    return error == BF_OK;
}

static bool read_difficulty(bf_fight_options *options, const command_line *line, const bf_encounter *encounter) {
    if (!option_given(line, OPTION_DIFFICULTY))
        return true;
    options->difficulty = (int32_t)line->numbers[OPTION_DIFFICULTY];
    return is_accepted(options, encounter, "--difficulty", option_text(line, OPTION_DIFFICULTY));
}

// 0, after an error, if the file has no such parameter.
static bf_name find_param(const bf_encounter *encounter, const char *name) {
    int32_t count = bf_encounter_count(encounter, "params");
    for (int32_t i = 0; i < count; i++)
        if (strcmp(bf_encounter_key(encounter, "params", i), name) == 0)
            return bf_encounter_name(encounter, name);

    suggestion search = suggest_for(name);
    for (int32_t i = 0; i < count; i++)
        suggest_offer(&search, bf_encounter_key(encounter, "params", i));
    char *advice = suggest_finish(&search, "parameters");
    command_error("--param: this arena has no parameter '%s'%s", name, count ? advice : "; --set changes any value");
    free(advice);
    return 0;
}

static bool read_param(bf_value *param, const char *text, const bf_encounter *encounter) {
    const char *equals = strchr(text, '=');
    if (!equals) {
        command_error("--param takes NAME=VALUE, not '%s'", text);
        return false;
    }
    char *name = heap_format("%.*s", (int)(equals - text), text);
    param->name = find_param(encounter, name);
    free(name);
    if (!param->name)
        return false;
    if (number_parse(equals + 1, &param->value))
        return true;
    char *message = number_error_text(equals + 1);
    command_error("--param %s: %s", text, message);
    free(message);
    return false;
}

bool fight_options_read(bf_fight_options *options, bf_value *params, const command_line *line,
                        const bf_encounter *encounter) {
    *options = bf_fight_defaults();
    if (option_given(line, OPTION_SEED))
        options->seed = line->numbers[OPTION_SEED];
    if (!read_phase(options, line, encounter) || !read_difficulty(options, line, encounter))
        return false;

    options->params = params;
    for (size_t i = 0; i < line->values[OPTION_PARAM].count; i++) {
        const char *text = line->values[OPTION_PARAM].items[i];
        options->param_count++;
        if (!read_param(&params[i], text, encounter) || !is_accepted(options, encounter, "--param", text))
            return false;
    }
    return true;
}
