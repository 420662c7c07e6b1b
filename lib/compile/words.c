// The file's words: what each is declared as, and whether each use has a declaration.
#include "compile/compiler.h"

// 0 once the load has ended. The symbol is added first, so that no name is without one.
bf_name bfi_intern(compiler *c, const char *text) {
    if (LENGTH(c->symbols) <= (int32_t)c->out->names.count + 1)
        PUSH(c->symbols, (symbol){0});
    return has_ended(c->shop) ? 0 : bfi_name_add(&c->out->names, &c->shop->kept, text);
}

// The result is good only until the next word is interned.
symbol *bfi_symbol(compiler *c, bf_name name) {
    return &c->symbols[name];
}

origin bfi_origin(compiler *c, location at) {
    return (origin){bfi_intern(c, at.file->name), at.line};
}

static bool has_kind(const compiler *c, bf_name name, word_kind kind) {
    return (c->symbols[name].kinds >> kind & 1) != 0;
}

bool bfi_is_declared(compiler *c, word_kind kind, const char *text) {
    return has_kind(c, bfi_name_find(&c->out->names, text), kind);
}

bf_name bfi_declare(compiler *c, word_kind kind, const char *text) {
    bf_name name = bfi_intern(c, text);
    c->symbols[name].kinds |= name ? 1U << kind : 0;
    return name;
}

void bfi_suggest_words(compiler *c, suggestion *s, word_kind kind) {
    if (!bfi_spend(c->shop, LENGTH(c->symbols)))
        return;
    for (int32_t name = 1; name < LENGTH(c->symbols); name++) {
        if (has_kind(c, (bf_name)name, kind))
            bfi_suggest(s, name_text(&c->out->names, (bf_name)name));
    }
}

// A step that takes only `true` looks as if its bare word would do.
static bool is_a_switch(const char *word) {
    return same_text(word, "reset") || same_text(word, "stop") || same_text(word, "drop");
}

static void check_reference(compiler *c, reference r) {
    static const char *const kinds[][2] = {
        [WORD_ABILITY] = {"unknown attack, move or defence", "define it under `attacks`, `moves` or `defences`"},
        [WORD_ATTACK] = {"unknown attack", "define it under `attacks`"},
        [WORD_STATUS] = {"unknown status", "define it under `statuses`"},
        [WORD_PROJECTILE] = {"unknown projectile", "define it under `projectiles`"},
        [WORD_ACTOR] = {"unknown actor", "define it under `actors`"},
        [WORD_SIGNAL] = {"unknown signal", "define it under `signals`, or include a kit that does"},
        [WORD_VALUE] = {"unknown variable", "define it under `vars`"},
        [WORD_ACTION] = {"unknown action", "no actor has it under `actions`"},
        [WORD_STATE] = {"unknown move or state", NULL},
        [WORD_HIT] = {"unknown attack, projectile or hitbox", NULL},
        [WORD_PART] = {"unknown hurtbox", "no hurtbox has that `name`"},
        [WORD_METER] = {"unknown meter", "no actor has it under `meters`"},
        [WORD_PHASE] = {"unknown phase", "no phase has that `name`"},
        [WORD_TAG] = {"nothing has the tag", NULL},
        [WORD_DAMAGE_TYPE] = {"nothing deals damage of the type", NULL},
        [WORD_MESSAGE] = {"nothing in the file sends the message", NULL},
    };
    if (has_kind(c, r.name, r.kind) || (c->symbols[r.name].pardoned >> r.kind & 1) != 0)
        return;
    // One that need not be declared is looked into once, however often it is used, and only while warnings are listed.
    if (r.kind >= WORD_TAG && ++c->undeclared_count > MOST_DIAGNOSTICS / 2)
        return;
    if (r.kind >= WORD_TAG)
        c->symbols[r.name].pardoned |= 1U << r.kind;
    suggestion near = bfi_suggestion(name_text(&c->out->names, r.name));
    bfi_suggest_words(c, &near, r.kind);
    if (r.kind == WORD_ABILITY && is_a_switch(near.word))
        FAIL(c, BF_PROBLEM_UNKNOWN_NAME, r.at, "no move has this name; for the step, write {%s: true}", near.word);
    else if (r.kind < WORD_TAG)
        bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, r.at, kinds[r.kind][0], &near, kinds[r.kind][1]);
    else if (near.best && near.distance <= 1)
        bfi_warning(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, r.at, "%s '%.80s'; did you mean '%s'?", kinds[r.kind][0],
                    near.word, near.best);
    else if (r.kind == WORD_TAG && !is_kit_name(r.at.file->name))
        bfi_warning(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, r.at, "%s '%.80s'", kinds[r.kind][0], near.word);
}

bf_name bfi_refer(compiler *c, word_kind kind, const char *text, location at) {
    reference r = {kind, bfi_intern(c, text), at};
    if (kind < WORD_ACTION)
        check_reference(c, r);
    else
        PUSH(c->references, r);
    return r.name;
}

// A symbol with nothing in it if the node names nothing of that kind.
const symbol *bfi_refer_node(compiler *c, word_kind kind, const node *n) {
    bf_name name = bfi_read_word(c, n) ? bfi_refer(c, kind, n->text, n->at) : 0;
    return &c->symbols[has_kind(c, name, kind) ? name : 0];
}

void bfi_check_references(compiler *c) {
    for (int32_t i = 0; i < LENGTH(c->references); i++)
        check_reference(c, c->references[i]);
}

int32_t bfi_tag_bit(compiler *c, const char *text, location at) {
    symbol *s = bfi_symbol(c, bfi_intern(c, text));
    if (s->tag == 0 && c->tag_count == MOST_TAGS) {
        FAIL(c, BF_PROBLEM_LIMIT, at, "an encounter can have at most 64 different tags");
        return 0;
    }
    if (s->tag == 0)
        s->tag = ++c->tag_count;
    return s->tag - 1;
}

// Ids go into expressions, scripts and paths, where these characters mean something else.
bool bfi_check_id(compiler *c, const node *key_node) {
    const char *text = key_node->text;
    bool valid = text[0] != '\0' && !is_digit(text[0]);
    for (; *text; text++)
        valid = valid && (unsigned char)*text > ' ' && !strchr("!\"#$%&'()*+,./:;<=>?@[\\]^`{|}~\x7f", *text);
    if (!valid)
        FAIL(c, BF_PROBLEM_SYNTAX, key_node->at,
             "'%.80s' cannot be an id: use letters, digits and '_', and start with a letter", key_node->text);
    // Whatever stands under this word is taken to be the host's, and to make no difference to a fight.
    if (same_text(key_node->text, "meta"))
        FAIL(c, BF_PROBLEM_DUPLICATE, key_node->at, "'meta' cannot be an id: it is the key for the host's own data");
    return valid;
}
