// Reads a mapping by its table of keys.
#include "compile/compiler.h"

enum { LONGEST_ADVICE = 360 };

const key_def *bfi_find_key(const section *s, const char *name, int32_t *offset) {
    for (int i = 0; i < MOST_GROUPS && s->groups[i].keys; i++) {
        for (const key_def *k = s->groups[i].keys; k->name; k++) {
            if (k->name[0] != name[0] || !same_text(k->name, name))
                continue;
            if (offset)
                *offset = s->groups[i].offset;
            return k;
        }
    }
    return NULL;
}

bool bfi_expect(compiler *c, const node *n, node_kind kind, const char *what) {
    if (!n || n->kind == kind)
        return n != NULL;
    if (n->kind == NODE_TEXT)
        FAIL(c, BF_PROBLEM_TYPE, n->at, "expected %s, but found '%.80s'", what, n->text);
    else
        FAIL(c, BF_PROBLEM_TYPE, n->at, "expected %s, but found %s%s", what, bfi_node_kind_text(n),
             n->kind == NODE_EMPTY && kind == NODE_TEXT ? "; text that starts with '#' needs quotes" : "");
    return false;
}

// The mapping under a key, or NULL. A heading with nothing under it yet is no mistake.
const node *bfi_mapping_at(compiler *c, const node *parent, const char *name) {
    const node *n = node_get(parent, name);
    return n && n->kind != NODE_EMPTY && bfi_expect(c, n, NODE_MAP, "a mapping of names to values") ? n : NULL;
}

bf_name bfi_read_word(compiler *c, const node *n) {
    if (!bfi_expect(c, n, NODE_TEXT, "a name"))
        return 0;
    // A name in a `>` or `|` block ends with a line break that nobody meant.
    size_t length = strlen(n->text);
    while (length > 0 && n->text[length - 1] == '\n')
        length--;
    const char *word = n->text[length] ? bfi_region_text(&c->shop->scratch, n->text, length) : n->text;
    return word ? bfi_intern(c, word) : 0;
}

// YAML 1.1 tools write a truth in all of these ways.
bool bfi_is_truth_word(const char *text, bool *truth) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        *truth = i % 2 == 1;
        if (bfi_differ_only_in_case(text, words[i]))
            return true;
    }
    return false;
}

bool bfi_read_flag(compiler *c, const node *n) {
    bool truth = false;
    if (node_is(n, NODE_TEXT) && bfi_is_truth_word(n->text, &truth))
        return truth;
    if (bfi_expect(c, n, NODE_TEXT, "true or false"))
        FAIL(c, BF_PROBLEM_TYPE, n->at, "expected true or false, but found '%.80s'", n->text);
    return false;
}

int32_t bfi_read_count(compiler *c, const node *n, int32_t least, int32_t most) {
    decimal number = 0;
    if (!bfi_expect(c, n, NODE_TEXT, "a whole number"))
        return least;
    size_t sign = n->text[0] == '-' || n->text[0] == '+';
    size_t length = bfi_parse_decimal(n->text + sign, 1, 1, &number);
    if (length == 0 || n->text[sign + length] != '\0' || !is_whole(number))
        FAIL(c, BF_PROBLEM_TYPE, n->at, "expected a whole number, but found '%.80s'%s", n->text,
             strchr(n->text, ',') ? "; write it with no comma" : "");
    else if (n->text[0] == '-' || number < least * DECIMAL_ONE || number > most * DECIMAL_ONE)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "%.40s is out of range: use %d to %d", n->text, least, most);
    else
        return decimal_to_int(number);
    return least;
}

int32_t bfi_read_choice(compiler *c, const node *n, const char *const *choices) {
    if (!bfi_expect(c, n, NODE_TEXT, "a word"))
        return 0;
    for (int32_t i = 0; choices[i]; i++) {
        if (same_text(n->text, choices[i]))
            return i;
    }
    char advice[LONGEST_ADVICE];
    writer list = bfi_writer(advice, sizeof advice);
    suggestion near = bfi_suggestion(n->text);
    for (int32_t i = 0; choices[i]; i++) {
        bfi_suggest(&near, choices[i]);
        bfi_write(&list, "%s%s", i == 0 ? "use " : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, n->at, "unknown choice", &near, advice);
    return 0;
}

uint64_t bfi_read_tags(compiler *c, const node *n, bool declares) {
    uint64_t tags = 0;
    for (int32_t i = 0; i < item_count(n); i++) {
        const node *tag = item_at(n, i);
        bf_name name = bfi_read_word(c, tag);
        if (!name)
            continue;
        const char *word = name_text(&c->out->names, name);
        if (declares)
            bfi_declare(c, WORD_TAG, word);
        else
            bfi_refer(c, WORD_TAG, word, tag->at);
        tags |= UINT64_C(1) << bfi_tag_bit(c, word, tag->at);
    }
    return tags;
}

// In a step or a window, tags are asked for and not given.
static bool declares_tags(const section *s, const key_def *k) {
    return same_text(k->name, "tags") && !same_text(s->name, "clear");
}

static void store(compiler *c, const section *s, const key_def *k, const node *n, void *field) {
    switch (k->kind) {
    case KEY_FLAG: *(bool *)field = bfi_read_flag(c, n); break;
    case KEY_COUNT: *(int32_t *)field = bfi_read_count(c, n, 0, 1000000); break;
    case KEY_WORD: *(bf_name *)field = bfi_read_word(c, n); break;
    case KEY_TEXT: *(bf_name *)field = bfi_expect(c, n, NODE_TEXT, "text") ? bfi_intern(c, n->text) : 0; break;
    case KEY_CHOICE: *(int32_t *)field = bfi_read_choice(c, n, k->choices); break;
    case KEY_TAGS: *(uint64_t *)field = bfi_read_tags(c, n, declares_tags(s, k)); break;
    default: *(const expr **)field = bfi_read_expr(c, n, k->kind); break;
    }
}

// In {a: 0,5} or {a: min(b, c)} the comma ends the value, and what follows it becomes a key with no value.
static const char *advice_for_stray(const entry *e) {
    if (e->value->kind != NODE_EMPTY)
        return NULL;
    if (is_digit(e->key->text[0]) && !strchr(e->key->text, ')'))
        return "if that comma is a decimal mark, write a point";
    if (strchr(e->key->text, ':'))
        return "a key needs a space after its colon";
    return strchr(e->key->text, ')') ? "inside { } an expression with a comma needs quotes" : NULL;
}

// Returns the key that was surely meant, or NULL.
static const char *report_unknown_key(compiler *c, const entry *e, const section *s) {
    char advice[LONGEST_ADVICE];
    writer list = bfi_writer(advice, sizeof advice);
    suggestion near = bfi_suggestion(e->key->text);
    bfi_write(&list, "`%s` takes", s->name);
    for (int i = 0; i < MOST_GROUPS && s->groups[i].keys; i++) {
        for (const key_def *k = s->groups[i].keys; k->name; k++) {
            bfi_suggest(&near, k->name);
            bfi_write(&list, "%s %s", k == s->groups[0].keys ? "" : ",", k->name);
        }
    }
    if (list.length >= sizeof advice)
        memcpy(advice + sizeof advice - sizeof "...", "...", sizeof "...");
    static const char *const synonyms[][2] = {
        {"do", "steps"},     {"steps", "do"}, {"on", "when"},          {"when", "if"},           {"health", "hp"},
        {"duration", "for"}, {"time", "for"}, {"type", "damage_type"}, {"speed", "speed_scale"}, {"drag", "half_life"}};
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        near.best =
            same_text(near.word, synonyms[i][0]) && bfi_find_key(s, synonyms[i][1], NULL) ? synonyms[i][1] : near.best;
    const char *stray = advice_for_stray(e);
    near.best = stray ? NULL : near.best;
    bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_KEY, e->key->at, "unknown key", &near,
                      stray ? stray : advice);
    return near.distance <= 2 ? near.best : NULL;
}

static void check_required(compiler *c, const node *n, const section *s) {
    for (const key_def *k = s->groups[0].keys; k->name; k++) {
        if (k->required && !node_get(n, k->name) && s != &bfi_file_section)
            FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "`%s` needs the key '%s'", s->name, k->name);
    }
}

// The load has failed by now, so the mapping is mended in place: read as what was meant, one slip is one error.
static bool check_keys(compiler *c, const node *n, const section *s) {
    node written = *n;
    bool all_known = true;
    for (const entry *e = written.entries; e < written.entries + written.count && !has_ended(c->shop); e++) {
        if (bfi_find_key(s, e->key->text, NULL))
            continue;
        all_known = false;
        const char *meant = report_unknown_key(c, e, s);
        if (meant && !bfi_node_entry(n, meant)) {
            const node *key = bfi_node_text(c->shop, e->key->at, meant, strlen(meant));
            const node *mended = bfi_node_with(c->shop, bfi_node_with(c->shop, n, e->key, NULL), key, e->value);
            if (!has_ended(c->shop))
                *(node *)n = *mended;
        }
    }
    return all_known;
}

// Checks every key, and stores those that the table has a place for. False if `n` is NULL or no mapping.
bool bfi_read_section(compiler *c, const node *n, const section *s, void *into) {
    if (!bfi_expect(c, n, NODE_MAP, "a mapping of keys to values"))
        return false;
    // A missing key is most likely a misspelt one.
    if (check_keys(c, n, s))
        check_required(c, n, s);
    for (int32_t i = 0; i < n->count; i++) {
        int32_t group = 0;
        const key_def *k = bfi_find_key(s, n->entries[i].key->text, &group);
        if (k && k->offset != BY_HAND)
            store(c, s, k, n->entries[i].value, (char *)into + group + k->offset);
    }
    return true;
}

static bool has_only_keys_of(const node *map, const section *s) {
    for (int32_t i = 0; i < map->count; i++) {
        if (!bfi_find_key(s, map->entries[i].key->text, NULL))
            return false;
    }
    return true;
}

// Whether steps stand where this section's mapping could.
bool bfi_is_shorthand(const node *n, const section *s) {
    if (n->kind != NODE_MAP)
        return true;
    const verb *v = bfi_find_verb(n);
    if (!v)
        return false;
    if (bfi_find_key(s, v->section.name, NULL))
        return has_only_keys_of(n, &v->section) && !has_only_keys_of(n, s);
    // A verb beside the section's own first key is a stray key, unless the verb has that key too.
    const char *first = s->groups[0].keys[0].name;
    return !node_get(n, first) || bfi_find_key(&v->section, first, NULL);
}
