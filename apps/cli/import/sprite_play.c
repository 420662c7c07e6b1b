// Which frames a tag shows, when, and with which slices.
#include "sprite.h"

#include <stdlib.h>

enum { MOST_SHOWN = 10000, MOST_WORK = 20000000, FRAMES_A_SECOND = 60 };

bool sprite_spend(sprite *sp, const json_t *origin, size_t work) {
    sp->work += work;
    if (sp->work > MOST_WORK)
        source_fail(sp->source, origin, "the sprite has too many frames, tags and slices; leave some out with --kind");
    return !sp->source->failed;
}

bool tag_holds(const sprite_tag *outer, const sprite_tag *inner) {
    if (outer->from == inner->from && outer->to == inner->to)
        return outer->role == TAG_ATTACK && inner->role != TAG_ATTACK;
    return outer->from <= inner->from && inner->to <= outer->to;
}

// The longest tag within `outer` that a pass enters on this frame, and that does more than pass over its frames once.
static const sprite_tag *inner_tag_at(const sprite *sp, const sprite_tag *outer, int frame, bool is_backward) {
    const sprite_tag *found = NULL;
    for (const sprite_tag *tag = sp->tags; tag < sp->tags + sp->tag_count; tag++) {
        bool is_plain = tag->passes == 1 && !tag->starts_backward;
        if (!is_plain && (is_backward ? tag->to : tag->from) == frame && tag_holds(outer, tag) &&
            (!found || tag_holds(tag, found)))
            found = tag;
    }
    return found;
}

static void show(sprite *sp, const sprite_tag *tag, int frame, playback *p) {
    if (p->count == MOST_SHOWN) {
        source_fail(sp->source, tag->node, "with its repeats, a tag can show at most %d frames", MOST_SHOWN);
        return;
    }
    p->items = heap_grow(p->items, p->count, sizeof *p->items);
    p->items[p->count++] = (shown_frame){.frame = frame};
}

static void play_passes(sprite *sp, const sprite_tag *tag, bool is_backward, playback *p) {
    is_backward ^= tag->starts_backward;
    for (int pass = 0; pass < tag->passes && !sp->source->failed; pass++) {
        int step = is_backward ? -1 : 1, frame = is_backward ? tag->to : tag->from;
        // A ping-pong shows the frame on which it turns only once.
        if (tag->is_ping_pong && pass > 0 && tag->from < tag->to)
            frame += step;
        while (frame >= tag->from && frame <= tag->to && sprite_spend(sp, tag->node, sp->tag_count)) {
            const sprite_tag *inner = inner_tag_at(sp, tag, frame, is_backward);
            if (inner)
                play_passes(sp, inner, is_backward, p);
            else
                show(sp, tag, frame, p);
            frame += step * (inner ? inner->to - inner->from + 1 : 1);
        }
        is_backward ^= tag->is_ping_pong;
    }
}

// Each time is rounded from the tag's start, so that the errors do not add up.
playback sprite_play(sprite *sp, const sprite_tag *tag) {
    playback p = {0};
    long long milliseconds = 0;
    play_passes(sp, tag, false, &p);
    for (size_t i = 0; i < p.count; i++) {
        milliseconds += sp->frames[p.items[i].frame].milliseconds;
        p.items[i].start = i > 0 ? p.items[i - 1].end : 0;
        p.items[i].end = (int)((milliseconds * FRAMES_A_SECOND + 500) / 1000);
    }
    return p;
}

const slice_key *slice_on_frame(const sprite *sp, const sprite_slice *slice, int frame) {
    size_t low = 0, high = slice->key_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (slice->keys[middle].frame <= frame)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0 || (slice->only_in && (frame < slice->only_in->from || frame > slice->only_in->to)))
        return NULL;
    const slice_key *key = &slice->keys[low - 1];
    sprite_vector canvas = sp->frames[frame].canvas;
    // The editor cannot give a key no size, so artists hide a slice by dragging it off the canvas.
    bool is_on_canvas = key->corner.x < canvas.x && key->corner.y < canvas.y && key->corner.x + key->size.x > 0 &&
                        key->corner.y + key->size.y > 0;
    return key->size.x > 0 && key->size.y > 0 && (is_on_canvas || slice->kind == SLICE_ORIGIN) ? key : NULL;
}
