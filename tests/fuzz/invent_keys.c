// Makes up values for the keys of the format, in YAML's flow style.
#include "invent.h"

enum { DEEPEST = 3, USUAL_KEYS = 2 };

typedef struct inventor {
    byte_buffer *out;
    uint64_t *stream;
    int depth;
} inventor;

static bool once_in(const inventor *v, int32_t times) {
    return draw(v->stream, times) == 0;
}

// The tables do not say what sort of thing a word names.
static const char *words_for(const key_def *k) {
    static const char *const sorts[][2] = {
        {" fire redirect vanish become ", "dart"},
        {" spawn stand_in ", "imp imp ogre player"},
        {" extends ", "imp slam jab"},
        {" apply clear status statuses ", "chill"},
        {" try do attack ", "slam jab volley guard"},
        {" action cancels forbids ", "hit block all"},
        {" signal telegraph ", "glint"},
        {" meter meters ", "mana"},
        {" next phase ", "calm wild"},
        {" host ", "position contact health"},
        {" outcome ", "hit perfect deflected blocked dodged"},
        {" set add cost with ", "score fury mana level max_hp grudge(player)"},
    };
    size_t length = strlen(k->name);
    for (int i = 0; i < COUNT_OF(sorts); i++) {
        for (const char *at = strstr(sorts[i][0], k->name); at; at = strstr(at + 1, k->name)) {
            if (at[-1] == ' ' && at[length] == ' ')
                return sorts[i][1];
        }
    }
    return "heavy ping";
}

static int32_t key_count(const key_def *keys) {
    int32_t count = 0;
    while (keys && keys[count].name)
        count++;
    return count;
}

static const key_def *any_key(const section *s, uint64_t *stream) {
    int32_t count = 0, group = 0;
    for (int i = 0; i < MOST_GROUPS; i++)
        count += key_count(s->groups[i].keys);
    int32_t index = draw(stream, count);
    while (index >= key_count(s->groups[group].keys))
        index -= key_count(s->groups[group++].keys);
    return &s->groups[group].keys[index];
}

static void add_value(inventor v, const key_def *k);

static void add_entry(inventor v, const key_def *k) {
    add_text(v.out, k->name);
    add_text(v.out, ": ");
    add_value(v, k);
    add_text(v.out, ", ");
}

static void add_section(inventor v, const section *s) {
    const key_def *extra[USUAL_KEYS] = {any_key(s, v.stream)};
    extra[1] = any_key(s, v.stream);
    int32_t extras = v.depth-- > 0 ? draw(v.stream, USUAL_KEYS + 1) : 0;
    bool is_shape = bfi_find_key(s, "inner_radius", NULL);
    add_text(v.out, is_shape ? "{radius: 2, " : "{");
    for (int i = 0; i < MOST_GROUPS; i++) {
        for (const key_def *k = s->groups[i].keys; k && k->name; k++) {
            bool wanted = (extras > 0 && k == extra[0]) || (extras > 1 && k == extra[1]);
            if (k->required || wanted || strcmp(k->name, "steps") == 0)
                add_entry(v, k);
        }
    }
    add_byte(v.out, '}');
}

static void add_steps(inventor v) {
    add_byte(v.out, '[');
    for (int32_t left = v.depth > 0 ? 1 + draw(v.stream, 2) : 0; left > 0; left--) {
        add_section(v, &bfi_verbs[draw(v.stream, bfi_verb_count)].section);
        add_text(v.out, ", ");
    }
    add_one_of(v.out, "] ] jab] {wait:\t1}] {wait:\t3}]", v.stream);
}

static void add_quoted(inventor v, value_type type) {
    if (type >= TYPE_POINT && v.depth > 0 && once_in(&v, 6)) {
        add_text(v.out, "{from: actors, ");
        v.depth--;
        add_entry(v, any_key(&bfi_selector_section, v.stream));
        add_byte(v.out, '}');
        return;
    }
    add_byte(v.out, '"');
    if (type == TYPE_NUMBER && once_in(&v, 2))
        add_one_of(v.out, "0 1 2 3 5 0.5 20 90", v.stream);
    else
        invent_expression(v.out, type, v.stream);
    add_byte(v.out, '"');
}

static void add_numbers(inventor v, int count) {
    for (int i = 0; i < count; i++) {
        add_text(v.out, i == 0 ? "[" : ", ");
        add_quoted(v, TYPE_NUMBER);
    }
    add_byte(v.out, ']');
}

static void add_choice(inventor v, const key_def *k) {
    int32_t count = 0;
    while (k->choices[count])
        count++;
    add_text(v.out, k->choices[draw(v.stream, count)]);
}

static void add_named(inventor v, const key_def *k) {
    add_byte(v.out, '{');
    add_one_of(v.out, words_for(k), v.stream);
    add_text(v.out, ": ");
    if (k->section)
        add_section(v, k->section);
    else
        add_quoted(v, TYPE_NUMBER);
    add_byte(v.out, '}');
}

static void add_value(inventor v, const key_def *k) {
    static const value_type any_types[] = {TYPE_NUMBER, TYPE_POINT, TYPE_ACTOR, TYPE_ACTORS};
    switch (k->kind) {
    case KEY_NUMBER:
    case KEY_AMOUNT:
    case KEY_DURATION: add_quoted(v, TYPE_NUMBER); break;
    case KEY_CONDITION: add_quoted(v, TYPE_CONDITION); break;
    case KEY_POINT:
    case KEY_AIM: add_quoted(v, TYPE_POINT); break;
    case KEY_OFFSET:
    case KEY_SIZE: add_numbers(v, 3); break;
    case KEY_ACTOR: add_quoted(v, TYPE_ACTOR); break;
    case KEY_ACTORS: add_quoted(v, TYPE_ACTORS); break;
    case KEY_FLAG: add_one_of(v.out, "true true true false", v.stream); break;
    case KEY_COUNT: add_one_of(v.out, "0 1 2 3 8 100 1000 4095 65536 2147483647", v.stream); break;
    case KEY_CHOICE: add_choice(v, k); break;
    case KEY_VALUE: once_in(&v, 4) ? add_numbers(v, 2) : add_quoted(v, any_types[draw(v.stream, 4)]); break;
    case KEY_VALUES:
    case KEY_DEFINITIONS: add_named(v, k); break;
    case KEY_STEPS:
    case KEY_PAUSE: add_steps(v); break;
    case KEY_SECTION:
    case KEY_SECTIONS: add_section(v, k->section); break;
    default: add_one_of(v.out, words_for(k), v.stream); break;
    }
}

void invent_override(byte_buffer *out, uint64_t *stream) {
    static const struct {
        const char *paths;
        const section *section;
    } homes[] = {
        {"attacks.slam. attacks.jab.", &bfi_attack_section},
        {"attacks.slam.hitbox. attacks.jab.hitbox.", &bfi_hitbox_section},
        {"moves.volley.", &bfi_move_section},
        {"defences.guard.", &bfi_defence_section},
        {"statuses.chill.", &bfi_status_section},
        {"projectiles.dart.", &bfi_projectile_section},
        {"actors.ogre. actors.player. actors.imp.", &bfi_actor_section},
        {"actors.ogre.phases.0. actors.ogre.phases.1.", &bfi_phase_section},
        {"actors.ogre.meters.mana.", &bfi_meter_section},
        {"actors.player.actions.hit. actors.player.actions.block.", &bfi_action_section},
        {"arena.", &bfi_arena_section},
        {"limits.", &bfi_limits_section},
        {"", &bfi_file_section},
    };
    inventor v = {out, stream, DEEPEST};
    if (once_in(&v, 3)) {
        add_one_of(out,
                   "moves.act= moves.act= attacks.jab.effects= actors.ogre.phases.0.during= actors.imp.loop=", stream);
        add_steps(v);
    } else if (once_in(&v, 6)) {
        add_one_of(out, "actors.ogre actors.player actors.imp projectiles.dart statuses.chill attacks.slam", stream);
        add_text(out, ".reactions=");
        add_section(v, &bfi_reaction_section);
    } else {
        int32_t home = draw(stream, COUNT_OF(homes));
        const key_def *k = any_key(homes[home].section, stream);
        add_one_of(out, homes[home].paths, stream);
        add_text(out, k->name);
        add_byte(out, '=');
        add_value(v, k);
    }
}
