// Events as typed signals. The fight emits each, and then so does the actor that it is about, without that argument.
#include "nodes.h"

typedef enum field {
    END,
    ACTOR,
    VICTIM,
    ATTACKER,
    SOURCE,
    TARGET,
    ATTACK,
    NAME,
    PART,
    REASON,
    OUTCOME,
    RESULT,
    ID,
    IMPACT_TICK,
    TICKS,
    PHASE,
    COUNT,
    AMOUNT,
    HP,
    POSITION,
    FACING,
    VALUES
} field;

static const char *const declarations[] = {
    [ACTOR] = "actor: Actor",
    [VICTIM] = "target: Actor",
    [ATTACKER] = "attacker: Actor",
    [SOURCE] = "source: Actor",
    [TARGET] = "target: Actor",
    [ATTACK] = "attack: StringName",
    [NAME] = "what: StringName",
    [PART] = "part: StringName",
    [REASON] = "reason: StringName",
    [OUTCOME] = "outcome: Outcome",
    [RESULT] = "result: Result",
    [ID] = "id: int",
    [IMPACT_TICK] = "impact_tick: int",
    [TICKS] = "ticks: int",
    [PHASE] = "phase: int",
    [COUNT] = "count: int",
    [AMOUNT] = "amount: float",
    [HP] = "hp: float",
    [POSITION] = "point: Vector",
    [FACING] = "facing: float",
    [VALUES] = "values: Dictionary",
};

typedef struct signal_def {
    const char *name;
    field fields[MOST_PARAMETERS + 1];
} signal_def;

static const signal_def signals[] = {
    [BF_EVENT_SPAWN] = {"spawned", {ACTOR}},
    [BF_EVENT_DESPAWN] = {"despawned", {ACTOR, REASON}},
    [BF_EVENT_STATE] = {"state_changed", {ACTOR, NAME}},
    [BF_EVENT_PHASE] = {"phase_changed", {ACTOR, PHASE, NAME}},
    [BF_EVENT_ACTION] = {"action_started", {ACTOR, NAME}},
    [BF_EVENT_REJECTED] = {"action_rejected", {ACTOR, NAME, REASON}},
    [BF_EVENT_ATTACK_START] = {"attack_started", {ACTOR, ATTACK, TARGET, IMPACT_TICK}},
    [BF_EVENT_ATTACK_END] = {"attack_ended", {ACTOR, ATTACK, REASON}},
    [BF_EVENT_TELEGRAPH_START] = {"telegraph_started", {ACTOR, NAME, ATTACK, IMPACT_TICK, ID}},
    [BF_EVENT_TELEGRAPH_UPDATE] = {"telegraph_updated", {ACTOR, NAME, ATTACK, IMPACT_TICK, ID}},
    [BF_EVENT_TELEGRAPH_END] = {"telegraph_ended", {ACTOR, NAME, REASON, ID}},
    [BF_EVENT_HITBOX_START] = {"hitbox_started", {ACTOR, ATTACK, ID}},
    [BF_EVENT_HITBOX_END] = {"hitbox_ended", {ACTOR, ATTACK, ID}},
    [BF_EVENT_FIRE] = {"fired", {ACTOR, ATTACK, COUNT}},
    [BF_EVENT_VANISH] = {"projectiles_vanished", {ACTOR, COUNT, REASON}},
    [BF_EVENT_HIT] = {"hit", {VICTIM, ATTACKER, ATTACK, OUTCOME, PART}},
    [BF_EVENT_LATE] = {"pressed_late", {ACTOR, NAME, TICKS}},
    [BF_EVENT_DAMAGE] = {"damaged", {VICTIM, ATTACKER, AMOUNT, HP}},
    [BF_EVENT_HEAL] = {"healed", {VICTIM, SOURCE, AMOUNT, HP}},
    [BF_EVENT_DEATH] = {"died", {VICTIM, ATTACKER, NAME}},
    [BF_EVENT_STATUS_START] = {"status_started", {VICTIM, NAME, SOURCE}},
    [BF_EVENT_STATUS_END] = {"status_ended", {VICTIM, NAME, REASON}},
    [BF_EVENT_CUE] = {"cue", {ACTOR, NAME, POSITION, VALUES}},
    [BF_EVENT_CUE_START] = {"cue_started", {ACTOR, NAME, POSITION, VALUES, ID}},
    [BF_EVENT_CUE_END] = {"cue_ended", {ACTOR, NAME, ID}},
    [BF_EVENT_MESSAGE] = {"message", {ACTOR, NAME, AMOUNT}},
    [BF_EVENT_FIGHT_END] = {"ended", {RESULT, NAME}},
    [BF_EVENT_MOVE] = {"move_wanted", {ACTOR, POSITION, FACING}},
    [BF_EVENT_TELEPORT] = {"teleport_wanted", {ACTOR, POSITION, FACING}},
    [BF_EVENT_INCOMING] = {"incoming", {VICTIM, ATTACKER, ATTACK, AMOUNT, PART, ID}},
};

static bool is_about_an_actor(const signal_def *s) {
    return s->fields[0] == ACTOR || s->fields[0] == VICTIM;
}

static void declare_from(const class_def *def, const signal_def *s, int first) {
    const char *list = "";
    for (int i = first; s->fields[i] != END; i++)
        list = formatted("%s%s%s", list, i > first ? ", " : "", declarations[s->fields[i]]);
    declare_signal(def, formatted("%s(%s)", s->name, list));
}

void declare_fight_signals(const class_def *def) {
    for (int i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].name)
            declare_from(def, &signals[i], 0);
    }
    declare_signal(def, "contacts_wanted()");
    declare_signal(def, "stepped()");
    declare_signal(def, "reloaded()");
}

void declare_actor_signals(const class_def *def) {
    for (int i = 0; i < COUNT_OF(signals); i++) {
        if (is_about_an_actor(&signals[i]))
            declare_from(def, &signals[i], 1);
    }
}

static void declare_enum(const class_def *def, const char *name, const char *const *constants) {
    for (int i = 0; constants[i]; i++)
        declare_constant(def, name, constants[i], i);
}

static void declare_enums(const class_def *def) {
    declare_enum(def, "Outcome",
                 (const char *[]){"OUTCOME_NONE", "OUTCOME_HIT", "OUTCOME_PERFECT", "OUTCOME_STANDARD",
                                  "OUTCOME_BLOCKED", "OUTCOME_DODGED", "OUTCOME_IGNORED", NULL});
    declare_enum(def, "Result", (const char *[]){"RESULT_RUNNING", "RESULT_VICTORY", "RESULT_DEFEAT", NULL});
    declare_enum(def, "Motion", (const char *[]){"MOTION_FOLLOW", "MOTION_LEAD", "MOTION_STEER", NULL});
}

const behaviour enums_behaviour = {.declare = declare_enums};

static value values_of(const fight_node *f, const bf_event *e) {
    const bf_value *values = bf_fight_events(f->fight).values;
    value result = empty(GD_DICTIONARY);
    for (int32_t i = e->first; values && i < e->first + e->count; i++)
        set(result, bf_encounter_text(f->encounter, values[i].name), of_float(values[i].value));
    return result;
}

static value argument(fight_node *f, const bf_event *e, field which) {
    switch (which) {
    case ACTOR:
    case ATTACKER:
    case SOURCE: return node_of(f, e->actor);
    case VICTIM:
    case TARGET: return node_of(f, e->target);
    case ATTACK: return word(f, e->attack);
    case NAME: return word(f, e->name);
    case PART: return word(f, e->detail);
    case REASON: return of_name(bf_reason_text(e->reason));
    case OUTCOME: return of_int(e->outcome);
    case RESULT: return of_int(e->result);
    case ID: return of_int(e->id);
    case IMPACT_TICK: return of_int(e->impact_tick);
    case TICKS: return of_int(e->timing);
    case PHASE: return of_int(e->phase);
    case COUNT: return of_int((int64_t)e->amount);
    case AMOUNT: return of_float(e->amount);
    case HP: return of_float(e->hp);
    case POSITION: return point_to_world(f, e->position);
    case FACING: return of_float(facing_to_world(f, e->facing));
    default: return values_of(f, e);
    }
}

static void warn_of_fault(const fight_node *f, const bf_event *e) {
    const char *file = bf_encounter_text(f->encounter, e->detail), *limit = bf_encounter_text(f->encounter, e->name);
    print_problem(BF_SEVERITY_WARNING, file, e->line,
                  formatted("%s:%d: fault on tick %d: %s%s%s", file, (int)e->line, (int)e->tick,
                            bf_reason_text(e->reason), *limit ? "; raise " : "", limit));
}

// An entry is the signal's name and then its arguments.
void signals_collect(fight_node *f, value queue) {
    unsigned run = f->run;
    for (int32_t i = 0; f->run == run && i < bf_fight_events(f->fight).count; i++) {
        const bf_event e = bf_fight_events(f->fight).items[i];
        if (e.type == BF_EVENT_FAULT)
            warn_of_fault(f, &e);
        if (e.type == BF_EVENT_MOVE || e.type == BF_EVENT_TELEPORT)
            body_steer(f, &e);
        if ((int)e.type >= COUNT_OF(signals) || !signals[e.type].name)
            continue;
        value entry = empty(GD_ARRAY);
        CALL(entry, "append", of_name(signals[e.type].name));
        for (const field *which = signals[e.type].fields; *which != END; which++)
            CALL(entry, "append", argument(f, &e, *which));
        CALL(queue, "append", entry);
    }
}

static void emit(value node, value entry, int first) {
    value arguments[MOST_PARAMETERS + 1] = {item_at(entry, of_int(0))};
    int count = 1;
    for (int64_t i = first; i < size_of(entry); i++) {
        value item = item_at(entry, of_int(i));
        arguments[count++] = type_of(item) == GD_OBJECT && !as_object(item) ? NIL : item;
    }
    call_with(node, "emit_signal", arguments, count);
}

bool signals_emit(fight_node *f, value queue) {
    uint64_t id = f->base.id;
    unsigned run = f->run;
    for (int64_t i = 0; i < size_of(queue); i++) {
        value entry = item_at(queue, of_int(i)), subject = size_of(entry) > 1 ? item_at(entry, of_int(1)) : NIL;
        const value emitters[] = {object_of(f), type_of(subject) == GD_OBJECT ? subject : NIL};
        for (int turn = 0; turn < COUNT_OF(emitters); turn++) {
            emit(emitters[turn], entry, turn + 1);
            if (!gd.object_get_instance_from_id(id) || f->run != run)
                return false;
        }
    }
    return true;
}
