// Sends a running fight to the editor's debugger, where editor/debugger_panel.gd shows it.
#include "nodes.h"

#include <bossfight/watch.h>

// Godot drops messages that come too fast, so they are few and bounded.
enum { MESSAGES_A_SECOND = 10, MOST_ACTORS = 32, MOST_NEWS = 100 };

void debugger_start(fight_node *f) {
    value_keep(&f->news, as_bool(CALL0(singleton("EngineDebugger"), "is_active")) ? empty(GD_ARRAY) : NIL);
}

static value describe_actor(const fight_node *f, const bf_actor_info *info) {
    value entry = empty(GD_DICTIONARY), steps = empty(GD_ARRAY);
    set(entry, "kind", word(f, info->kind));
    set(entry, "hp", of_float(info->hp));
    set(entry, "max_hp", of_float(info->max_hp));
    set(entry, "phase", of_int(info->phase));
    set(entry, "state", word(f, info->state));
    set(entry, "stage", stage_name(info->stage));
    LIST(bf_timeline, timelines, bf_actor_timelines, f->fight, info->id);
    for (int32_t i = 0; i < timelines_count; i++) {
        value step = empty(GD_DICTIONARY);
        set(step, "file", word(f, timelines[i].file));
        set(step, "line", of_int(timelines[i].line));
        set(step, "move", word(f, timelines[i].move));
        set(step, "depth", of_int(timelines[i].depth));
        CALL(steps, "append", step);
    }
    set(entry, "timelines", steps);
    return entry;
}

// The tick, the signal's name and its arguments, with each actor as its kind.
static value describe_signal(const fight_node *f, const queued_signal *entry) {
    value line = empty(GD_ARRAY);
    CALL(line, "append", of_int(bf_fight_tick(f->fight) - 1));
    for (int i = 0; i < entry->count; i++) {
        value item = entry->items[i];
        CALL(line, "append", type_of(item) == GD_OBJECT ? (as_object(item) ? get(item, "kind") : NIL) : item);
    }
    return line;
}

void debugger_tell_of_reload(fight_node *f) {
    queued_signal entry = {.count = 1, .items = {of_name("reloaded")}};
    CALL(f->news, "append", describe_signal(f, &entry));
}

void debugger_tell(fight_node *f, const signal_queue *queue) {
    if (type_of(f->news) == GD_NIL)
        return;
    for (const queued_signal *entry = queue->first; entry && size_of(f->news) < MOST_NEWS; entry = entry->next)
        CALL(f->news, "append", describe_signal(f, entry));
    if (bf_fight_tick(f->fight) % ((f->about.tick_rate + MESSAGES_A_SECOND - 1) / MESSAGES_A_SECOND) != 0)
        return;
    value message = empty(GD_ARRAY), cast = empty(GD_ARRAY);
    LIST(bf_actor_info, actors, bf_fight_actors, f->fight);
    for (int32_t i = 0; i < actors_count && i < MOST_ACTORS; i++)
        CALL(cast, "append", describe_actor(f, &actors[i]));
    CALL(message, "append", converted(CALL0(object_of(f), "get_path"), GD_STRING));
    CALL(message, "append", of_int(bf_fight_tick(f->fight)));
    CALL(message, "append", cast);
    CALL(message, "append", f->news);
    CALL(singleton("EngineDebugger"), "send_message", of_text("bossfight:tick"), message);
    value_keep(&f->news, empty(GD_ARRAY));
}
