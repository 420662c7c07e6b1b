// Events as typed signals. The fight emits each, and then so does the actor that it is about, without that argument.
#include "nodes.h"

static value values_of(const fight_node *f, const bf_event *e) {
    const bf_value *values = bf_fight_events(f->fight).values;
    value result = empty(GD_DICTIONARY);
    for (int32_t i = e->first; values && i < e->first + e->count; i++)
        set(result, bf_encounter_text(f->encounter, values[i].name), of_float(values[i].value));
    return result;
}

queued_signal *signal_add(signal_queue *queue, const char *name) {
    queued_signal *entry = temporary(sizeof *entry);
    if (!entry)
        return NULL;
    entry->items[entry->count++] = of_name(name);
    *(queue->last ? &queue->last->next : &queue->first) = entry;
    queue->last = entry;
    return entry;
}

static void add_argument(queued_signal *entry, value argument) {
    if (entry && entry->count < COUNT_OF(entry->items))
        entry->items[entry->count++] = argument;
}

#include "signals.inc"

void declare_fight_signals(class_def *def) {
    declare_event_signals(def);
    declare_signal(def, "contacts_wanted()", "The middle of a tick, when an actor with own contacts reports them.");
    declare_signal(def, "stepped()", "A tick has finished.");
    declare_signal(def, "reloaded()", "The fight has taken up a new version of its file or its level.");
    declare_signal(def, "started()", "The fight has started, or started again.");
}

static void declare_enums(class_def *def) {
    declare_library_enums(def);
    declare_constant(def, "Motion", "MOTION_FOLLOW", MOTION_FOLLOW, "The fight moves the node.");
    declare_constant(def, "Motion", "MOTION_LEAD", MOTION_LEAD,
                     "Your controller moves the node, and the fight reads it.");
    declare_constant(def, "Motion", "MOTION_STEER", MOTION_STEER,
                     "The fight moves the physics body above the node, which your walls stop.");
}

const behaviour enums_behaviour = {.declare = declare_enums,
                                   .summary = "The enums of the Bossfight add-on.",
                                   .help = "For a fight, add a [BossFight2D] or a [BossFight3D] to a scene."};

static void warn_of_fault(const fight_node *f, const bf_event *e) {
    const char *file = bf_encounter_text(f->encounter, e->detail), *limit = bf_encounter_text(f->encounter, e->name);
    print_problem(BF_SEVERITY_WARNING, file, e->line,
                  formatted("%s:%d: fault on tick %d: %s%s%s", file, (int)e->line, (int)e->tick,
                            bf_reason_text(e->reason), *limit ? "; raise " : "", limit));
}

void signals_collect(fight_node *f, signal_queue *moves, signal_queue *queue) {
    unsigned run = f->run;
    for (int32_t i = 0; f->run == run && i < bf_fight_events(f->fight).count; i++) {
        bf_event e = bf_fight_events(f->fight).items[i];
        if (e.type == BF_EVENT_FAULT)
            warn_of_fault(f, &e);
        bool is_motion = e.type == BF_EVENT_MOVE || e.type == BF_EVENT_TELEPORT;
        if (is_motion || e.type == BF_EVENT_RESET)
            body_hear(f, &e);
        queue_signal(f, is_motion ? moves : queue, &e);
    }
}

static void emit(value node, const queued_signal *entry, int first) {
    value arguments[MOST_PARAMETERS + 1] = {entry->items[0]};
    int count = 1;
    for (int i = first; i < entry->count; i++) {
        value item = entry->items[i];
        arguments[count++] = type_of(item) == GD_OBJECT && !as_object(item) ? NIL : item;
    }
    call_with(node, "emit_signal", arguments, count);
}

bool signals_emit(fight_node *f, const signal_queue *queue) {
    uint64_t id = f->base.id;
    unsigned run = f->run;
    for (const queued_signal *entry = queue->first; entry; entry = entry->next) {
        value subject = entry->items[1];
        const value emitters[] = {object_of(f), type_of(subject) == GD_OBJECT ? subject : NIL};
        for (int turn = 0; turn < COUNT_OF(emitters); turn++) {
            emit(emitters[turn], entry, turn + 1);
            if (!gd.object_get_instance_from_id(id) || f->run != run)
                return false;
        }
    }
    return true;
}
