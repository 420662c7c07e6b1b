// Expressions. Each part of an input is a letter, which chooses a place in stage.yaml, and the text that goes there.
#include "fuzz.h"
#include "invent.h"

enum { MOST_PARTS = 6, TICKS = 40, SEEDS_EACH = 3, FIRST_LETTER = 'A' };

typedef struct place {
    value_type type;
    const char *before, *after; // an override, around the quoted text
} place;

// clang-format off
static const place places[] = {
    {TYPE_NUMBER, "moves.act=[{set: {score: ", "}}, {cue: said, with: {value: score}}]"},
    {TYPE_NUMBER, "moves.act=[{wait: ", "}]"},
    {TYPE_NUMBER, "moves.act=[{repeat: ", ", do: [{fire: dart}, {wait: 1}]}]"},
    {TYPE_NUMBER, "moves.act=[{fire: dart, spread: 90, count: ", "}]"},
    {TYPE_NUMBER, "moves.act=[{knockback: ", ", to: players}]"},
    {TYPE_NUMBER, "moves.act=[{let: {kept: ", "}}, {heal: abs(kept)}, {face: kept}, {launch: kept}]"},
    {TYPE_NUMBER, "params.pace=", ""},
    {TYPE_NUMBER, "formulas.gap=", ""},
    {TYPE_NUMBER, "attacks.slam.damage=", ""},
    {TYPE_NUMBER, "attacks.slam.active=", ""},
    {TYPE_NUMBER, "attacks.slam.hitbox.radius=", ""},
    {TYPE_NUMBER, "projectiles.dart.speed=", ""},
    {TYPE_NUMBER, "projectiles.dart.homing=", ""},
    {TYPE_NUMBER, "statuses.chill.haste=", ""},
    {TYPE_NUMBER, "actors.ogre.hp=", ""},
    {TYPE_NUMBER, "actors.ogre.meters.mana.max=", ""},
    {TYPE_NUMBER, "actors.ogre.body.radius=", ""},
    {TYPE_NUMBER, "actors.player.speed=", ""},
    {TYPE_CONDITION, "moves.act=[{wait_until: ", ", timeout: 5}]"},
    {TYPE_CONDITION, "moves.volley.if=", ""},
    {TYPE_CONDITION, "actors.ogre.vulnerable=", ""},
    {TYPE_CONDITION, "actors.ogre.reactions=[{when: hurt, steps: {add: {fury: amount}}, if: ", "}]"},
    {TYPE_POINT, "moves.act=[{go: ", ", for: 3}]"},
    {TYPE_POINT, "moves.act=[{walk: ", ", for: 4}]"},
    {TYPE_POINT, "moves.act=[{fire: dart, toward: ", "}]"},
    {TYPE_POINT, "moves.act=[{spawn: imp, at: ", "}]"},
    {TYPE_ACTOR, "attacks.slam.target=", ""},
    {TYPE_ACTOR, "actors.ogre.faces=", ""},
    {TYPE_ACTORS, "moves.act=[{for_each: ", ", do: {damage: 1, to: each}}]"},
};
// clang-format on

static char *override_for(byte_reader part) {
    const place *p = &places[(uint8_t)(take_byte(&part) - FIRST_LETTER) % COUNT_OF(places)];
    byte_buffer text = new_buffer();
    add_text(&text, p->before);
    add_byte(&text, '\'');
    for (; bytes_left(part) > 0; part.next++)
        bfi_buffer_add(&text, (uint8_t[]){*part.next, *part.next}, *part.next == '\'' ? 2 : 1);
    add_byte(&text, '\'');
    add_text(&text, p->after);
    add_byte(&text, 0);
    return (char *)exact_copy(&text).next;
}

static bool run(byte_reader input) {
    uint64_t seed = hash_bytes(input.next, bytes_left(input));
    char *overrides[MOST_PARTS];
    bf_load_options options = bf_load_defaults();
    options.overrides = (const char *const *)overrides;
    while (bytes_left(input) > 0 && options.override_count < MOST_PARTS)
        overrides[options.override_count++] = override_for(take_part(&input));
    bf_diagnostics problems;
    byte_reader stage = the_stage()->packed;
    bf_encounter *encounter = bf_encounter_load_memory(stage.next, bytes_left(stage), NULL, &options, &problems);
    for (int32_t i = 0; i < options.override_count; i++)
        free(overrides[i]);
    return check_load(encounter, &problems, seed, TICKS);
}

static void add_part(byte_buffer *out, int index, uint64_t *stream) {
    add_byte(out, FIRST_LETTER + index);
    invent_expression(out, places[index].type, stream);
}

static void sow(seed_keeper *keep, void *user) {
    uint64_t stream = 0;
    for (int i = 0; i < SEEDS_EACH * COUNT_OF(places); i++) {
        byte_buffer seed = new_buffer();
        add_part(&seed, i % COUNT_OF(places), &stream);
        keep_seed(keep, user, &seed);
    }
}

static void mutate(draft *d) {
    int32_t how = draw(&d->stream, 4);
    if (how < 2) {
        mutate_text(d);
        return;
    }
    byte_buffer part = new_buffer();
    add_text(&part, how == 2 ? SEAM : "");
    add_part(&part, draw(&d->stream, COUNT_OF(places)), &d->stream);
    replace(d, how == 2 ? d->size : 0, how == 2 ? 0 : d->size, contents(part));
    bfi_buffer_free(&part);
}

const fuzz_target expression_target = {"expression", run, sow, mutate};
