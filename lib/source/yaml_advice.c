#include "source/yaml_advice.h"

#include "source/encoding.h"

// libyaml's own message for the commonest case does not mention tabs, and it stops at the first.
static bool report_tabs(workshop *w, const source_file *file, int32_t first_line) {
    for (int32_t line = first_line; line <= file->line_count; line++) {
        const char *text = line_text(file, line);
        size_t spaces = strspn(text, " ");
        if (text[spaces] == '\t')
            bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){file, line, (int32_t)spaces + 1},
                      "a tab is used to indent; YAML needs spaces");
        else if (line == first_line)
            return false;
    }
    return first_line <= file->line_count;
}

static bool report_color(workshop *w, const source_file *file, const char *text) {
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 4 && digits != 6 && digits != 8) || !strchr(" \t\r\n,]}", text[1 + digits]))
        return false;
    bfi_error(&w->report, BF_PROBLEM_SYNTAX, bfi_location_of(file, (size_t)(text - file->text)),
              "YAML reads this '#' as the start of a comment; put the colour in quotes: \"%.*s\"", (int)digits + 1,
              text);
    return true;
}

// Inside brackets, the comment takes the closing one with it.
static bool report_color_in_brackets(workshop *w, const source_file *file, int32_t last_line) {
    const char *end = last_line < file->line_count ? line_text(file, last_line + 1) : strchr(file->text, '\0');
    char before = '\n';
    for (const char *c = file->text; c < end; c++) {
        size_t rest = *c == '#' ? strcspn(c, "\r\n") : 0;
        if (rest > 0 && strchr(":,[", before) && (memchr(c, ']', rest) || memchr(c, '}', rest)) &&
            report_color(w, file, c))
            return true;
        if (*c != ' ')
            before = *c;
        c += rest > 0 && c > file->text && !strchr("'\"", c[-1]) ? rest - 1 : 0;
    }
    return false;
}

static bool report_pasted(workshop *w, const source_file *file, int32_t line) {
    const char *space = strstr(file->text, ":\xc2\xa0");
    location at = bfi_location_of(file, space ? (size_t)(space - file->text) + 1 : 0);
    if (strncmp(file->text, "```", 3) == 0)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){file, 1, 1},
                  "this is a Markdown fence; take it and the last line away");
    else if (space && at.line <= line)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, at, "this is a no-break space; YAML needs a plain one after a colon");
    else
        return false;
    return true;
}

bool bfi_explain_syntax(workshop *w, const source_file *file, int32_t line) {
    return report_tabs(w, file, line) || report_pasted(w, file, line) || report_color_in_brackets(w, file, line);
}

void bfi_check_missing_value(workshop *w, location at) {
    if (at.line > at.file->line_count)
        return;
    const char *text = at_column(line_text(at.file, at.line), at.column);
    bfi_spend(w, at.column);
    report_color(w, at.file, text + strspn(text, " \t"));
}

static bool is_bare_whole_number(const node *n) {
    const char *digits = n->text + (n->text[0] == '-');
    return n->kind == NODE_TEXT && !n->quoted && *digits && digits[strspn(digits, "0123456789")] == '\0';
}

void bfi_check_commas(workshop *w, const node *list) {
    const node *suspect = NULL;
    bool any_spaced = false;
    for (int32_t i = 1; i < list->count; i++) {
        const node *a = item_at(list, i - 1), *b = item_at(list, i);
        bool tight = a->at.line == b->at.line && b->at.column == a->at.column + (int32_t)strlen(a->text) + 1;
        any_spaced |= !tight && a->kind == NODE_TEXT && !a->quoted;
        if (tight && !suspect && is_bare_whole_number(a) && is_bare_whole_number(b) && b->text[0] != '-' &&
            !same_text(b->text, "0"))
            suspect = a;
    }
    if (suspect && any_spaced)
        bfi_warning(&w->report, BF_PROBLEM_SYNTAX, suspect->at,
                    "this is read as two numbers; if the comma is a decimal mark, write a point, or else add a space");
}
