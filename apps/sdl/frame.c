#include "frame.h"

rgb darker(rgb color, float share) {
    return rgb_mix(color, RGB_BLACK, clamp01(share));
}

rgb lighter(rgb color, float share) {
    return rgb_mix(color, RGB_WHITE, clamp01(share));
}

struct box frame_box(const struct frame *frame) {
    return (struct box){0, 0, (float)frame->picture->width, (float)frame->picture->height};
}

float frame_age(const struct frame *frame, const struct entry *entry) {
    return ((float)(frame->scene->tick - 1 - entry->event.tick) + frame->fraction) /
           (float)frame->scene->info.tick_rate;
}

float frame_since(const struct frame *frame, bf_event_type type, bf_actor actor) {
    const struct journal *journal = &frame->session->journal;
    for (int back = 0; back < journal->entry_count; back++) {
        const struct entry *entry = journal_entry(journal, back);
        if (entry->event.type == type && (entry->event.target ? entry->event.target : entry->event.actor) == actor)
            return frame_age(frame, entry);
    }
    return INFINITY;
}

bf_actor_info frame_actor(const struct frame *frame, const bf_actor_info *actor) {
    bf_actor_info shown = *actor;
    bf_vec3 stride = vec3_along(actor->position, actor->previous_position, -1);
    shown.position = vec3_along(actor->position, stride, frame->fraction - 1);
    shown.previous_position = vec3_along(shown.position, stride, -1);
    shown.body.center = vec3_along(actor->body.center, stride, frame->fraction - 1);
    shown.facing += remainderf(actor->previous_facing - actor->facing, 360) * (1 - frame->fraction);
    const int lengths[] = {0, actor->startup, actor->active, actor->recovery};
    if (lengths[actor->stage] > 0)
        shown.progress = clamp01(actor->progress + (frame->fraction - 1) / (float)lengths[actor->stage]);
    return shown;
}

bf_vec3 way_of(float facing) {
    return (bf_vec3){sinf(facing * DEGREE), 0, cosf(facing * DEGREE)};
}
