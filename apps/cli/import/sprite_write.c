// Writes a sprite's tags as attacks, and its hurtboxes as an actor to extend.
#include "number.h"
#include "sprite.h"
#include "writer.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HURTBOXES = 64, WORK_OF_A_LINE = 1000 };

// In the actor's own axes, as the file spells them for the view. A box that does not show has no size.
typedef struct box {
    sprite_vector offset, size;
} box;

// A hitbox for as long as it stays the same.
typedef struct opening {
    const sprite_slice *slice;
    box box;
    int start, end;
    int swing; // from 1; there is a frame with no hitbox between two swings
} opening;

typedef struct frame_data {
    opening *openings; // by start
    size_t count;
    int active_start, active_end, length;
} frame_data;

typedef struct sprite_writer {
    writer lines;
    sprite *sprite;
    int rest_frame;
    int *poses;     // for each frame, the first that has the same hurtboxes
    bool *is_shown; // for each frame: whether it is the pose of one that an actor can be in
    char *posed;    // a condition: whether an attack that changes the pose is running. NULL if none does
} sprite_writer;

static box box_of(const sprite *sp, const sprite_slice *slice, int frame) {
    const slice_key *key = slice_on_frame(sp, slice, frame);
    if (!key)
        return (box){0};
    sprite_vector origin = sp->frames[frame].origin, way = sp->forward;
    double x = key->corner.x + key->size.x / 2 - origin.x, y = key->corner.y + key->size.y / 2 - origin.y;
    if (!sp->choices.is_top_view)
        return (box){{x * way.x, -y}, key->size};
    return (box){{y * way.x - x * way.y, x * way.x + y * way.y},
                 way.x == 0 ? key->size : (sprite_vector){key->size.y, key->size.x}};
}

static bool is_same_box(box a, box b) {
    return a.offset.x == b.offset.x && a.offset.y == b.offset.y && a.size.x == b.size.x && a.size.y == b.size.y;
}

static void write_box(sprite_writer *w, box b) {
    double scale = w->sprite->choices.scale;
    fprintf(w->lines.out, "offset: [%s, %s], size: [%s, %s]", number_format(b.offset.x * scale).text,
            number_format(b.offset.y * scale).text, number_format(b.size.x * scale).text,
            number_format(b.size.y * scale).text);
}

// Whether a stage tag of the attack marks this frame as active or, for a frame of -1, any frame.
static bool is_marked_active(const sprite *sp, const sprite_tag *attack, int frame) {
    for (const sprite_tag *tag = sp->tags; tag < sp->tags + sp->tag_count; tag++)
        if (tag->role == TAG_ACTIVE && tag_holds(attack, tag) &&
            (frame < 0 || (tag->from <= frame && frame <= tag->to)))
            return true;
    return false;
}

// `latest` has, for each slice, its opening on the frame before plus 1, or 0. Returns whether any is open.
static bool open_hitboxes(sprite *sp, const sprite_tag *attack, shown_frame shown, bool may_hit, int swing,
                          size_t *latest, frame_data *data) {
    bool is_any_open = false;
    for (size_t i = 0; i < sp->slice_count; i++) {
        const sprite_slice *slice = &sp->slices[i];
        box b = box_of(sp, slice, shown.frame);
        if (!may_hit || slice->kind != SLICE_HITBOX || b.size.x == 0) {
            latest[i] = 0;
            continue;
        }
        if (!data->openings || !latest[i] || !is_same_box(data->openings[latest[i] - 1].box, b)) {
            sprite_spend(sp, attack->node, WORK_OF_A_LINE);
            data->openings = heap_grow(data->openings, data->count, sizeof *data->openings);
            data->openings[data->count++] = (opening){slice, b, shown.start, shown.end, swing};
            latest[i] = data->count;
        }
        data->openings[latest[i] - 1].end = shown.end;
        is_any_open = true;
    }
    return is_any_open;
}

static frame_data measure_attack(sprite *sp, const sprite_tag *attack, playback p) {
    frame_data data = {.active_start = -1};
    size_t *latest = heap_array(sp->slice_count, sizeof *latest);
    bool has_marks = is_marked_active(sp, attack, -1), was_open = false;
    int swing = 1;
    for (size_t i = 0; i < p.count && sprite_spend(sp, attack->node, sp->slice_count + sp->tag_count); i++) {
        shown_frame shown = p.items[i];
        bool is_marked = is_marked_active(sp, attack, shown.frame);
        // A hitbox on a frame that is shorter than a tick must still open.
        shown.end += shown.end == shown.start;
        bool is_open = open_hitboxes(sp, attack, shown, is_marked || !has_marks, swing, latest, &data);
        swing += was_open && !is_open;
        was_open = is_open;
        if (is_open || is_marked) {
            data.active_start = data.active_start < 0 ? shown.start : data.active_start;
            data.active_end = shown.end;
        }
        data.length = p.items[i].end > data.active_end ? p.items[i].end : data.active_end;
    }
    if (data.active_start < 0)
        data.active_start = data.active_end = data.length;
    free(latest);
    return data;
}

// A key holds into the tags that follow it, which is easy to overlook.
static void warn_of_carried_keys(sprite *sp, const sprite_tag *attack) {
    for (const sprite_slice *slice = sp->slices; slice < sp->slices + sp->slice_count; slice++) {
        const slice_key *key = slice_on_frame(sp, slice, attack->from);
        if (key && slice->kind == SLICE_HITBOX && key->frame < attack->from && !slice->only_in &&
            !is_marked_active(sp, attack, -1))
            source_warn(sp->source, slice->node,
                        "'%s' starts with the hitbox '%s' open, because a key before the tag still holds; to close it, "
                        "move the slice off the canvas",
                        attack->id, slice->id);
    }
}

static void write_hitbox(sprite_writer *w, const frame_data *data, const opening *o) {
    fputs("      - {", w->lines.out);
    write_box(w, o->box);
    if (o->start > data->active_start)
        fprintf(w->lines.out, ", delay: %df", o->start - data->active_start);
    if (o->end < data->active_end)
        fprintf(w->lines.out, ", for: %df", o->end - o->start);
    if (o->swing > 1)
        fprintf(w->lines.out, ", group: swing_%d", o->swing);
    writer_line(&w->lines, o->slice->node, "}");
}

// In a reaction, because reactions add up: the designer's own `start` would replace ours.
static void write_poses(sprite_writer *w, const sprite_tag *attack, playback p) {
    bool changes = false;
    for (size_t i = 0; i < p.count; i++)
        changes |= w->poses[p.items[i].frame] != w->poses[w->rest_frame];
    if (!changes)
        return;
    heap_append(&w->posed, "%sdoing(%s)", w->posed ? " or " : "", attack->id);
    writer_line(&w->lines, attack->node, "    reactions:");
    writer_line(&w->lines, attack->node, "      - when: start");
    writer_line(&w->lines, attack->node, "        steps:");
    writer_line(&w->lines, attack->node, "          race:");
    writer_line(&w->lines, attack->node, "            - {wait_until: not doing(%s)}", attack->id);
    writer_line(&w->lines, attack->node, "            - do:");
    int time = 0;
    for (size_t i = 0; i < p.count && sprite_spend(w->sprite, attack->node, 1); i++) {
        int pose = w->poses[p.items[i].frame];
        if (i > 0 && pose == w->poses[p.items[i - 1].frame])
            continue;
        if (p.items[i].start > time)
            writer_line(&w->lines, attack->node, "                - {wait: %df}", p.items[i].start - time);
        writer_line(&w->lines, attack->node, "                - {set: {%s_attack_pose: %d}}", w->sprite->id, pose + 1);
        sprite_spend(w->sprite, attack->node, WORK_OF_A_LINE);
        time = p.items[i].start;
        w->is_shown[pose] = true;
    }
}

static void write_attack(sprite_writer *w, const sprite_tag *attack) {
    playback p = sprite_play(w->sprite, attack);
    frame_data data = measure_attack(w->sprite, attack, p);
    warn_of_carried_keys(w->sprite, attack);
    writer_line(&w->lines, attack->node, "  \"%s\":", attack->id);
    writer_line(&w->lines, attack->node, "    startup: %df", data.active_start);
    writer_line(&w->lines, attack->node, "    active: %df", data.active_end - data.active_start);
    writer_line(&w->lines, attack->node, "    recovery: %df", data.length - data.active_end);
    if (data.count > 0)
        writer_line(&w->lines, attack->node, "    hitbox:");
    for (size_t i = 0; i < data.count; i++)
        write_hitbox(w, &data, &data.openings[i]);
    write_poses(w, attack, p);
    free(data.openings);
    free(p.items);
}

static bool is_same_pose(sprite *sp, int first, int second) {
    for (const sprite_slice *slice = sp->slices; slice < sp->slices + sp->slice_count; slice++)
        if (!sprite_spend(sp, slice->node, 1) ||
            (slice->kind == SLICE_HURTBOX && !is_same_box(box_of(sp, slice, first), box_of(sp, slice, second))))
            return false;
    return true;
}

static void find_poses(sprite_writer *w) {
    sprite *sp = w->sprite;
    for (int frame = 0; frame < sp->frame_count && !sp->source->failed; frame++) {
        int pose = 0;
        while (pose < frame && (w->poses[pose] != pose || !is_same_pose(sp, pose, frame)))
            pose++;
        w->poses[frame] = pose;
    }
    for (size_t i = sp->tag_count; i-- > 0;)
        if (id_has_word(sp->tags[i].id, "idle"))
            w->rest_frame = sp->tags[i].from;
    w->is_shown[w->poses[w->rest_frame]] = true;
}

// Writes the slice's box on this pose, for all poses that share it, unless an earlier one does. Returns whether it did.
static bool write_hurtbox(sprite_writer *w, const sprite_slice *slice, int pose, bool is_first) {
    sprite *sp = w->sprite;
    box b = box_of(sp, slice, pose);
    bool is_always = true;
    for (int other = 0; other < sp->frame_count && sprite_spend(sp, slice->node, 1); other++) {
        bool shares = w->is_shown[other] && is_same_box(b, box_of(sp, slice, other));
        if (b.size.x == 0 || (shares && other < pose))
            return false;
        is_always &= shares || !w->is_shown[other];
    }
    if (is_first)
        writer_line(&w->lines, NULL, "    hurtboxes:");
    fprintf(w->lines.out, "      - {name: \"%s\", ", slice->id);
    write_box(w, b);
    for (int other = pose; other < sp->frame_count && !is_always; other++)
        if (w->is_shown[other] && is_same_box(b, box_of(sp, slice, other)))
            fprintf(w->lines.out, "%s%s_pose == %d", other == pose ? ", if: " : " or ", sp->id, other + 1);
    writer_line(&w->lines, slice->node, "}");
    return true;
}

static void write_actor(sprite_writer *w) {
    sprite *sp = w->sprite;
    int count = 0;
    writer_line(&w->lines, NULL, "actors:");
    writer_line(&w->lines, NULL, "  %s_sprite:", sp->id);
    if (w->posed)
        writer_line(&w->lines, NULL, "    vars: {%s_attack_pose: %d}", sp->id, w->poses[w->rest_frame] + 1);
    for (const sprite_slice *slice = sp->slices; slice < sp->slices + sp->slice_count; slice++) {
        for (int pose = 0; pose < sp->frame_count && slice->kind == SLICE_HURTBOX && !sp->source->failed; pose++) {
            count += w->is_shown[pose] && write_hurtbox(w, slice, pose, count == 0);
            if (count > MOST_HURTBOXES)
                source_fail(sp->source, slice->node,
                            "an actor can have at most %d different hurtboxes; leave tags or slices out with --kind "
                            "NAME=empty",
                            MOST_HURTBOXES);
        }
    }
    if (count == 0)
        writer_line(&w->lines, NULL, "    {}");
    if (!w->posed)
        return;
    writer_line(&w->lines, NULL, "formulas:");
    writer_line(&w->lines, NULL, "  %s_pose: if(%s, %s_attack_pose, %d)", sp->id, w->posed, sp->id,
                w->poses[w->rest_frame] + 1);
}

char *sprite_write(sprite *sp) {
    sprite_writer w = {.sprite = sp};
    size_t attack_count = 0;
    w.poses = heap_array((size_t)sp->frame_count, sizeof *w.poses);
    w.is_shown = heap_array((size_t)sp->frame_count, sizeof *w.is_shown);
    find_poses(&w);
    writer_open(&w.lines);
    writer_line(&w.lines, NULL, "bossfight: 1");
    writer_line(&w.lines, NULL, "arena: {view: %s}", sp->choices.is_top_view ? "top" : "side");
    for (size_t i = 0; i < sp->tag_count && !sp->source->failed; i++) {
        if (sp->tags[i].role == TAG_ATTACK && attack_count++ == 0)
            writer_line(&w.lines, NULL, "attacks:");
        if (sp->tags[i].role == TAG_ATTACK)
            write_attack(&w, &sp->tags[i]);
    }
    write_actor(&w);
    free(w.poses);
    free(w.is_shown);
    free(w.posed);
    return writer_finish(&w.lines, sp->source, "sprite");
}
