#include "source/yaml_advice.h"

#include "source/encoding.h"

enum { LONGEST_LINE = 400 };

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

// A comment that only starts like a colour, as in "#add later", is left alone.
static bool report_color(workshop *w, const source_file *file, const char *text) {
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits != 3 && digits != 4 && digits != 6 && digits != 8)
        return false;
    const char *rest = text + 1 + digits;
    if (!strchr("\r\n,]}#", rest[strspn(rest, " \t")]))
        return false;
    bfi_error(&w->report, BF_PROBLEM_SYNTAX, bfi_location_of(file, (size_t)(text - file->text)),
              "YAML reads this '#' as the start of a comment; put the colour in quotes: \"%.*s\"", (int)digits + 1,
              text);
    return true;
}

// Inside brackets, the comment takes the comma or the closing bracket with it.
static bool report_color_in_brackets(workshop *w, const source_file *file, int32_t last_line) {
    const char *end = last_line < file->line_count ? line_text(file, last_line + 1) : strchr(file->text, '\0');
    char before = '\n';
    for (const char *c = file->text; c < end; c++) {
        size_t rest = *c == '#' ? strcspn(c, "\r\n") : 0;
        if (rest > 0 && strchr(":,[", before) && strcspn(c, ",]}\r\n") < rest && report_color(w, file, c))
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

bool bfi_is_include_tag(const char *text) {
    return strncmp(text, "!include", strlen("!include")) == 0 || strncmp(text, "!import", strlen("!import")) == 0;
}

const char *bfi_tag_advice(const char *tag) {
    if (bfi_is_include_tag(tag))
        return "tags such as `!include` are not supported; list the file under the top-level key `include`";
    return "YAML reads '!' as a tag, and tags are not supported; to negate a condition, write `not`";
}

// On a line of its own, the tag makes libyaml look for a colon, and give up on that line or the next.
static bool report_include_line(workshop *w, const source_file *file, int32_t last_line) {
    for (int32_t line = last_line > 1 ? last_line - 1 : 1; line <= last_line && line <= file->line_count; line++) {
        const char *text = line_text(file, line);
        size_t indent = strspn(text, " ");
        if (bfi_is_include_tag(text + indent)) {
            bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){file, line, (int32_t)indent + 1}, "%s",
                      bfi_tag_advice(text + indent));
            return true;
        }
    }
    return false;
}

bool bfi_explain_syntax(workshop *w, const source_file *file, int32_t line) {
    return report_tabs(w, file, line) || report_pasted(w, file, line) || report_color_in_brackets(w, file, line) ||
           report_include_line(w, file, line);
}

void bfi_check_missing_value(workshop *w, const node *key, location at) {
    at = key ? key->at : at;
    if (at.line > at.file->line_count || at.column > LONGEST_LINE)
        return;
    const char *text = at_column(line_text(at.file, at.line), at.column);
    if (key) {
        text += strcspn(text, ":\r\n");
        text += *text == ':';
    }
    text += strspn(text, " \t");
    if (*text == '&')
        text += strcspn(text, " \t\r\n");
    report_color(w, at.file, text + strspn(text, " \t"));
}

// What follows the digits of a bare number; NULL if it is none.
static const char *after_digits(const node *n, bool may_be_negative) {
    const char *digits = n->text + (may_be_negative && n->text[0] == '-');
    return n->kind == NODE_TEXT && !n->quoted && is_digit(*digits) ? digits + strspn(digits, "0123456789") : NULL;
}

static bool is_unit(const char *text) {
    text += strspn(text, " ");
    return same_text(text, "s") || same_text(text, "ms") || same_text(text, "f") || same_text(text, "%");
}

// How many characters lie between two values, or -1 if that is not plain to see.
static int32_t gap_between(const node *a, const node *b) {
    bool plain = a->kind == NODE_TEXT && !a->quoted && a->at.line == b->at.line;
    return plain ? b->at.column - a->at.column - (int32_t)strlen(a->text) : -1;
}

bool bfi_may_be_one_number(const node *a, const node *b) {
    const char *after_a = after_digits(a, true), *after_b = after_digits(b, false);
    return after_a && after_b && *after_a == '\0' && (*after_b == '\0' || is_unit(after_b)) && gap_between(a, b) == 1;
}

void bfi_check_commas(workshop *w, const node *list) {
    const node *suspect = NULL;
    bool is_odd = false;
    for (int32_t i = 1; i < list->count; i++) {
        const node *a = item_at(list, i - 1), *b = item_at(list, i);
        bool joined = bfi_may_be_one_number(a, b);
        is_odd |= gap_between(a, b) > 1 || (joined && is_unit(after_digits(b, false)));
        suspect = joined && !suspect ? a : suspect;
    }
    if (suspect && is_odd)
        bfi_warning(&w->report, BF_PROBLEM_SYNTAX, suspect->at,
                    "this is read as two numbers; if the comma is a decimal mark, write a point, or else add a space");
}
