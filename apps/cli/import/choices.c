#include "choices.h"

#include "command.h"
#include "number.h"

#include <stdlib.h>
#include <string.h>

static bool read_kind_rule(choices *c, source *s, const char *text, const char *const *kinds, int kind_count) {
    const char *equals = strrchr(text, '=');
    char *name = heap_format("%.*s", equals ? (int)(equals - text) : 0, text), *listed = NULL;
    kind_rule rule = {.name = id_from(s, name)};
    for (int kind = 1; kind < kind_count; kind++) {
        heap_append(&listed, kind + 1 < kind_count ? ", %s" : " or %s", kinds[kind]);
        if (equals && strcmp(equals + 1, kinds[kind]) == 0)
            rule.kind = kind;
    }
    c->rules = heap_grow(c->rules, c->rule_count, sizeof *c->rules);
    c->rules[c->rule_count++] = rule;
    bool is_right =
        (rule.name && rule.kind) || command_refuse("--kind takes NAME=KIND, with%s, not '%s'", listed + 1, text);
    free(name);
    free(listed);
    return is_right;
}

bool choices_read(choices *c, source *s, const command_line *line, const char *const *kinds, int kind_count) {
    const char *view = option_text(line, OPTION_VIEW), *scale = option_text(line, OPTION_SCALE);
    *c = (choices){.is_top_view = view && strcmp(view, "top") == 0, .scale = 1};
    if (view && !c->is_top_view && strcmp(view, "side") != 0)
        return command_refuse("--view takes side or top, not '%s'", view);
    if (scale && !(number_parse(scale, &c->scale) && c->scale >= 0.0001 && c->scale <= 1000))
        return command_refuse("--scale takes a number from 0.0001 to 1000, not '%s'", scale);
    for (size_t i = 0; i < line->values[OPTION_KIND].count; i++)
        if (!read_kind_rule(c, s, line->values[OPTION_KIND].items[i], kinds, kind_count))
            return false;
    return true;
}

int choices_kind(choices *c, const char *name) {
    int kind = 0;
    for (size_t i = 0; i < c->rule_count; i++) {
        if (c->rules[i].name == name) {
            c->rules[i].is_used = true;
            kind = c->rules[i].kind;
        }
    }
    return kind;
}

void choices_check_used(const choices *c, source *s) {
    for (size_t i = 0; i < c->rule_count; i++)
        if (!c->rules[i].is_used)
            source_warn(s, NULL, "--kind names '%s', but nothing that was read is called that", c->rules[i].name);
}
