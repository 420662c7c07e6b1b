// Reads the JSON that Aseprite exports with a sprite sheet.
#include "command.h"
#include "formats.h"
#include "paths.h"
#include "sprite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 10000, MOST_TAGS = 500, MOST_SLICES = 500, LARGEST_WORD = 65535 };

static const char *const slice_kinds[SLICE_KIND_COUNT] = {"", "hitbox", "hurtbox", "origin", "empty"};

// The first row that matches decides, so "attack_hurtbox" is a hurtbox.
static const struct {
    slice_kind kind;
    const char *words[6];
} hints[] = {
    {SLICE_ORIGIN, {"origin", "pivot", "anchor", "feet"}},
    {SLICE_HURTBOX, {"hurt", "hurtbox", "hurtboxes"}},
    {SLICE_HITBOX, {"hit", "hitbox", "hitboxes"}},
    {SLICE_HURTBOX, {"body"}},
    {SLICE_HITBOX, {"attack", "damage"}},
};

static sprite_vector read_vector(source *s, const json_t *holder, const char *member, const char *x, const char *y) {
    const json_t *node = json_object_get(holder, member);
    if (!json_is_object(node))
        source_fail(s, holder, "this needs '%s', with '%s' and '%s'", member, x, y);
    sprite_vector v = {0};
    v.x = (double)source_whole(s, node, x, -LARGEST_WORD, LARGEST_WORD);
    v.y = (double)source_whole(s, node, y, -LARGEST_WORD, LARGEST_WORD);
    return v;
}

// Slices are measured on the whole canvas, so trimming and packing move nothing.
static void add_frame(sprite *sp, const json_t *node, const char *name) {
    sprite_frame *frame = &sp->frames[sp->frame_count++];
    *frame = (sprite_frame){.node = node, .name = name};
    frame->milliseconds = (int)source_whole(sp->source, node, "duration", 1, LARGEST_WORD);
    frame->canvas = read_vector(sp->source, node, "sourceSize", "w", "h");
}

// The number that ends a frame's name, before any extension, or -1.
static long number_in_name(const char *name) {
    const char *dot = strrchr(name, '.');
    size_t end = dot && (dot[1] < '0' || dot[1] > '9') ? (size_t)(dot - name) : strlen(name), start = end;
    while (start > 0 && name[start - 1] >= '0' && name[start - 1] <= '9')
        start--;
    return start < end ? strtol(name + start, NULL, 10) : -1;
}

// A JSON object has no order, so a tool may have sorted the frames by name. Their own numbers undo that.
static void restore_order(sprite *sp) {
    sprite_frame *ordered = heap_array((size_t)sp->frame_count + 1, sizeof *ordered);
    int placed = 0;
    for (; placed < sp->frame_count; placed++) {
        long number = number_in_name(sp->frames[placed].name);
        if (number < 0 || number > sp->frame_count || ordered[number].name)
            break;
        ordered[number] = sp->frames[placed];
    }
    if (placed == sp->frame_count && !(ordered[0].name && ordered[placed].name))
        memcpy(sp->frames, ordered + !ordered[0].name, (size_t)placed * sizeof *ordered);
    free(ordered);
}

static void read_frames(sprite *sp, const json_t *root) {
    json_t *frames = json_object_get(root, "frames"), *node = NULL;
    const char *name = NULL;
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (count == 0 || count > MOST_FRAMES) {
        source_fail(sp->source, root, "'frames' must be a list or an object of 1 to %d frames", MOST_FRAMES);
        return;
    }
    sp->frames = heap_array(count, sizeof *sp->frames);
    FOR_EACH_ITEM (sp->source, node, frames)
        add_frame(sp, node, source_text(node, "filename"));
    json_object_foreach (frames, name, node)
        add_frame(sp, node, name);
    if (json_is_object(frames))
        restore_order(sp);
}

static void note_user_data(source *s, const json_t *node) {
    if (*source_text(node, "data") || json_object_get(node, "properties"))
        source_pass_over(s, node, "", source_text(node, "name"));
}

static sprite_tag read_tag(sprite *sp, const json_t *node) {
    source *s = sp->source;
    const char *direction = source_text(node, "direction"), *id = id_from(s, source_text(node, "name"));
    sprite_tag tag = {.node = node, .id = id ? id : id_from(s, "tag")};
    if (!id)
        source_warn(s, node, "this tag has no letter or digit in its name, so its id is 'tag'");
    if (source_number(s, node, "to", 0) >= sp->frame_count)
        source_fail(s, node, "tag '%s' ends after the last of the %d frames; export all frames", tag.id,
                    sp->frame_count);
    tag.from = (int)source_whole(s, node, "from", 0, sp->frame_count - 1);
    tag.to = (int)source_whole(s, node, "to", tag.from, sp->frame_count - 1);
    tag.is_ping_pong = strcmp(direction, "pingpong") == 0 || strcmp(direction, "pingpong_reverse") == 0;
    tag.starts_backward = strcmp(direction, "reverse") == 0 || strcmp(direction, "pingpong_reverse") == 0;
    if (!tag.is_ping_pong && !tag.starts_backward && *direction && strcmp(direction, "forward") != 0)
        source_fail(s, node, "the direction '%.40s' is not forward, reverse, pingpong or pingpong_reverse", direction);
    if (json_object_get(node, "repeat"))
        tag.passes = (int)source_whole(s, node, "repeat", 0, LARGEST_WORD);
    if (tag.passes == 0)
        tag.passes = tag.is_ping_pong && tag.from < tag.to ? 2 : 1;
    note_user_data(s, node);
    return tag;
}

static tag_role role_by_name(const char *id) {
    if (id_has_word(id, "active"))
        return TAG_ACTIVE;
    bool is_stage = id_has_word(id, "startup") || id_has_word(id, "windup") || id_has_word(id, "recovery");
    return is_stage ? TAG_OTHER : TAG_ATTACK;
}

// A tag that is named for a stage is one only inside an attack.
static void give_roles(sprite *sp) {
    sprite_tag *end = sp->tags + sp->tag_count;
    for (sprite_tag *tag = sp->tags; tag < end; tag++) {
        for (const sprite_tag *outer = sp->tags; outer < end && tag->role == TAG_ATTACK; outer++)
            if (outer->from <= tag->from && tag->to <= outer->to && role_by_name(outer->id) == TAG_ATTACK)
                tag->role = role_by_name(tag->id);
        if (choices_kind(&sp->choices, tag->id) == SLICE_EMPTY)
            tag->role = TAG_OTHER;
        for (const sprite_tag *earlier = sp->tags; earlier < tag && tag->role == TAG_ATTACK; earlier++)
            if (earlier->role == TAG_ATTACK && earlier->id == tag->id)
                source_fail(sp->source, tag->node, "two tags would be the attack '%s'; rename one", tag->id);
    }
}

static void read_tags(sprite *sp, const json_t *meta) {
    const json_t *list = source_list(sp->source, meta, "frameTags"), *node = NULL;
    if (json_array_size(list) > MOST_TAGS)
        source_fail(sp->source, list, "a sprite can have at most %d tags", MOST_TAGS);
    sp->tags = heap_array(MOST_TAGS, sizeof *sp->tags);
    FOR_EACH_ITEM (sp->source, node, list)
        sp->tags[sp->tag_count++] = read_tag(sp, node);
    if (!list)
        source_warn(sp->source, meta, "the export has no tags, so all of it is one attack; check Tags under Meta");
    if (sp->tag_count == 0)
        sp->tags[sp->tag_count++] = (sprite_tag){.id = sp->id, .to = sp->frame_count - 1, .passes = 1};
    give_roles(sp);
}

// Tags and keys count the sprite's frames, whatever the export left out or added. Only the names can show that.
static void check_frame_numbers(const sprite *sp) {
    long first = number_in_name(sp->frames[0].name) == 1;
    for (int i = 0; i < sp->frame_count && sp->frame_count > 1 && !sp->source->failed; i++) {
        long number = number_in_name(sp->frames[i].name);
        bool fits = number < 0 || number - first == i;
        for (const sprite_tag *tag = sp->tags; tag < sp->tags + sp->tag_count && !fits; tag++)
            fits = tag->from <= i && i <= tag->to && number - first == i - tag->from;
        if (!fits)
            source_fail(sp->source, sp->frames[i].node,
                        "'%.80s' stands where frame %ld should; export all frames of one sprite in order, without "
                        "Ignore Empty or Split Layers",
                        sp->frames[i].name, i + first);
    }
}

static int compare_keys(const void *first, const void *second) {
    return ((const slice_key *)first)->frame - ((const slice_key *)second)->frame;
}

static void read_keys(source *s, sprite_slice *slice) {
    const json_t *list = source_list(s, slice->node, "keys"), *node = NULL;
    slice->keys = heap_array(json_array_size(list), sizeof *slice->keys);
    FOR_EACH_ITEM (s, node, list) {
        slice_key *key = &slice->keys[slice->key_count++];
        key->frame = (int)source_whole(s, node, "frame", 0, LARGEST_WORD);
        key->corner = read_vector(s, node, "bounds", "x", "y");
        key->size = read_vector(s, node, "bounds", "w", "h");
        key->has_pivot = json_object_get(node, "pivot") != NULL;
        if (key->has_pivot)
            key->pivot = read_vector(s, node, "pivot", "x", "y");
        if (key->size.x < 0 || key->size.y < 0)
            source_fail(s, node, "a slice's size cannot be negative");
    }
    qsort(slice->keys, slice->key_count, sizeof *slice->keys, compare_keys);
    for (size_t i = 1; i < slice->key_count; i++)
        if (slice->keys[i].frame == slice->keys[i - 1].frame)
            source_fail(s, slice->node, "this slice has two keys for frame %d", slice->keys[i].frame);
}

static slice_kind hinted_kind(const char *id) {
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        for (const char *const *word = hints[i].words; *word; word++)
            if (id_has_word(id, *word))
                return hints[i].kind;
    return SLICE_UNSTATED;
}

// The attack with the longest id that starts or ends the slice's. A tag called "hit" is a flinch, and owns nothing.
static const sprite_tag *tag_in_name(const sprite *sp, const char *id) {
    const sprite_tag *found = NULL;
    size_t length = strlen(id);
    for (const sprite_tag *tag = sp->tags; tag < sp->tags + sp->tag_count; tag++) {
        size_t size = strlen(tag->id);
        bool is_kind_word = strcmp(tag->id, "hit") == 0 || strcmp(tag->id, "hurt") == 0;
        if (tag->role != TAG_ATTACK || size > length || is_kind_word || (found && strlen(found->id) > size))
            continue;
        if ((strncmp(id, tag->id, size) == 0 && (size == length || id[size] == '_')) ||
            (size < length && id[length - size - 1] == '_' && strcmp(id + length - size, tag->id) == 0))
            found = tag;
    }
    return found;
}

static sprite_slice read_slice(sprite *sp, const json_t *node) {
    const char *id = id_from(sp->source, source_text(node, "name"));
    sprite_slice slice = {.node = node, .id = id ? id : "slice"};
    slice.only_in = tag_in_name(sp, slice.id);
    slice.kind = (slice_kind)choices_kind(&sp->choices, slice.id);
    slice.kind = slice.kind ? slice.kind : hinted_kind(slice.id);
    if (!slice.kind && slice.only_in && slice.only_in->id == slice.id)
        slice.kind = SLICE_HITBOX;
    read_keys(sp->source, &slice);
    note_user_data(sp->source, node);
    return slice;
}

static void read_slices(sprite *sp, const json_t *meta) {
    const json_t *list = source_list(sp->source, meta, "slices"), *node = NULL;
    if (json_array_size(list) > MOST_SLICES)
        source_fail(sp->source, list, "a sprite can have at most %d slices", MOST_SLICES);
    if (!list)
        source_warn(sp->source, meta, "the export has no slices, so nothing has a hitbox; check Slices under Meta");
    sp->slices = heap_array(MOST_SLICES, sizeof *sp->slices);
    FOR_EACH_ITEM (sp->source, node, list)
        sp->slices[sp->slice_count++] = read_slice(sp, node);
}

// An origin slice decides. Without one, the first pivot does, but not a hitbox's, which moves with the weapon.
static sprite_vector origin_of(const sprite *sp, int frame) {
    const slice_key *found = NULL;
    for (const sprite_slice *slice = sp->slices; slice < sp->slices + sp->slice_count; slice++) {
        const slice_key *key = slice_on_frame(sp, slice, frame);
        if (key && slice->kind == SLICE_ORIGIN) {
            found = key;
            break;
        }
        if (key && key->has_pivot && !found && slice->kind != SLICE_HITBOX && slice->kind != SLICE_EMPTY)
            found = key;
    }
    slice_key key = found ? *found : (slice_key){.size = sp->frames[frame].canvas};
    if (!key.has_pivot)
        key.pivot = (sprite_vector){key.size.x / 2, sp->choices.is_top_view ? key.size.y / 2 : key.size.y};
    return (sprite_vector){key.corner.x + key.pivot.x, key.corner.y + key.pivot.y};
}

static void name_unread(const sprite *sp, const json_t *meta) {
    source *s = sp->source;
    const json_t *layer = NULL;
    const sprite_slice *end = sp->slices + sp->slice_count;
    FOR_EACH_ITEM (s, layer, json_object_get(meta, "layers")) {
        note_user_data(s, layer);
        if (json_object_get(layer, "cels"))
            source_pass_over(s, layer, source_text(layer, "name"), "cels");
    }
    source_warn_unread(s, "the user data of these");
    for (const sprite_slice *slice = sp->slices; slice < end; slice++)
        if (!slice->kind)
            source_pass_over(s, slice->node, "", source_text(slice->node, "name"));
    source_warn_unread(s, "unless --kind makes them a hitbox or a hurtbox, the boxes of these slices");
    for (const sprite_slice *slice = sp->slices; slice < end; slice++)
        for (size_t i = 0; i < slice->key_count && slice->kind == SLICE_HITBOX; i++)
            if (slice->keys[i].has_pivot)
                source_pass_over(s, slice->node, "", source_text(slice->node, "name"));
    source_warn_unread(s, "the pivots of these hitboxes");
}

static bool read_facing(sprite *sp, const char *side) {
    static const struct {
        const char *name;
        sprite_vector forward;
    } sides[] = {{"right", {1, 0}}, {"left", {-1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}};
    for (size_t i = 0; i < (sp->choices.is_top_view ? COUNT_OF(sides) : 2); i++) {
        sp->forward = sides[i].forward;
        if (!side || strcmp(side, sides[i].name) == 0)
            return true;
    }
    return command_refuse("--facing takes right or left, and with --view top also up or down, not '%s'", side);
}

static void read_sprite(sprite *sp, const json_t *root) {
    const json_t *meta = json_object_get(root, "meta");
    char *stem = path_stem(sp->source->files[0].path);
    sp->id = id_from(sp->source, stem);
    sp->id = sp->id ? sp->id : id_from(sp->source, "imported");
    free(stem);
    read_frames(sp, root);
    if (sp->source->failed)
        return;
    read_tags(sp, meta);
    check_frame_numbers(sp);
    read_slices(sp, meta);
    for (int i = 0; i < sp->frame_count && sprite_spend(sp, root, sp->slice_count); i++)
        sp->frames[i].origin = origin_of(sp, i);
    name_unread(sp, meta);
    choices_check_used(&sp->choices, sp->source);
}

char *import_aseprite(source *s, json_t *root, const command_line *line) {
    sprite sp = {.source = s};
    char *yaml = NULL;
    if (choices_read(&sp.choices, s, line, slice_kinds, SLICE_KIND_COUNT) &&
        read_facing(&sp, option_text(line, OPTION_FACING))) {
        read_sprite(&sp, root);
        yaml = s->failed ? NULL : sprite_write(&sp);
    }
    for (size_t i = 0; i < sp.slice_count; i++)
        free(sp.slices[i].keys);
    free(sp.slices);
    free(sp.tags);
    free(sp.frames);
    free(sp.choices.rules);
    return yaml;
}
