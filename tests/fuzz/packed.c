// Packed encounters. An input is the body; the envelope is added.
#include "fuzz.h"
#include "source/tree.h"

enum { TICKS = 80, QUOTED = 4, TRIES = 200 };

static bool run(byte_reader input) {
    byte_buffer body = new_buffer();
    add_bytes(&body, input);
    byte_reader bytes = sealed('E', &body);
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_memory(bytes.next, bytes_left(bytes), NULL, NULL, &problems);
    free_copy(bytes);
    return check_load(encounter, &problems, hash_bytes(input.next, bytes_left(input)), TICKS);
}

static void sow(seed_keeper *keep, void *user) {
    for (int i = 0; i < arena_count(); i++)
        keep(user, body_of(arena_at(i)->packed, 0));
    keep(user, body_of(the_stage()->packed, 0));
}

// A node has no size of its own, so any can take the place of any other.
typedef struct found_node {
    byte_reader bytes;
    uint64_t key; // a hash of the nearest one above it, or 0 for a key
} found_node;

static uint64_t list_nodes(byte_reader *t, uint64_t key, int depth, byte_buffer *nodes) {
    const uint8_t *start = t->next;
    uint64_t kind = bfi_take_number(t, UINT8_MAX) % QUOTED, text_hash = 0;
    for (int i = 0; i < 3; i++)
        bfi_take_number(t, UINT64_MAX);
    t->failed |= depth > DEEPEST_NESTING;
    if (kind == NODE_TEXT) {
        byte_reader text = bfi_take_block(t);
        text_hash = hash_bytes(text.next, bytes_left(text));
    }
    for (int32_t left = kind >= NODE_LIST ? take_count(t) : 0; left > 0 && !t->failed; left--)
        list_nodes(t, kind == NODE_MAP ? list_nodes(t, 0, depth + 1, nodes) : key, depth + 1, nodes);
    bfi_buffer_add(nodes, &(found_node){{start, t->next, false}, key}, sizeof(found_node));
    return text_hash;
}

// There is always at least one.
static byte_buffer nodes_of(byte_reader body) {
    byte_buffer nodes = new_buffer();
    for (int32_t files = take_count(&body); files > 0; files--)
        bfi_take_block(&body);
    list_nodes(&body, 1, 0, &nodes);
    return nodes;
}

static found_node any_of(const byte_buffer *nodes, uint64_t *stream) {
    return BUFFER_ITEMS(*nodes, found_node)[draw(stream, BUFFER_COUNT(*nodes, found_node))];
}

// One that stands under the same key is likely to make sense there.
static void add_donor(byte_buffer *with, draft *d, uint64_t key) {
    bool own = draw(&d->stream, 2);
    byte_buffer donors =
        nodes_of(own ? tap_of(d->bytes, d->size) : body_of(arena_at(draw(&d->stream, arena_count()))->packed, 0));
    found_node donor = any_of(&donors, &d->stream);
    for (int i = draw(&d->stream, 8) ? TRIES : 0; i > 0 && donor.key != key; i--)
        donor = any_of(&donors, &d->stream);
    add_bytes(with, donor.bytes);
    bfi_buffer_free(&donors);
}

static void mutate(draft *d) {
    int32_t how = draw(&d->stream, 8);
    if (how == 0) {
        mutate_numbers(d);
        return;
    }
    byte_buffer nodes = nodes_of(tap_of(d->bytes, d->size)), with = new_buffer();
    found_node chosen = any_of(&nodes, &d->stream);
    for (int i = how < 4 ? TRIES : 0; i > 0 && (chosen.key == 0 || !strchr("0123456789", chosen.bytes.end[-1])); i--)
        chosen = any_of(&nodes, &d->stream);
    if (how < 4) {
        const char *text = awkward_text(&d->stream);
        bfi_buffer_add(&with, (uint8_t[]){NODE_TEXT, 0, 1, 1, (uint8_t)strlen(text)}, 5);
        add_text(&with, text);
    } else if (how == 4) {
        bfi_buffer_add(&with, (uint8_t[]){draw(&d->stream, 4) ? QUOTED : NODE_EMPTY, 0, 1, 1}, 4);
    } else {
        add_donor(&with, d, chosen.key);
    }
    replace(d, (size_t)(chosen.bytes.next - d->bytes), bytes_left(chosen.bytes), contents(with));
    bfi_buffer_free(&with);
    bfi_buffer_free(&nodes);
}

const fuzz_target packed_target = {"packed", run, sow, mutate};
