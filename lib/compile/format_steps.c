// The verbs of model/steps.inc, as sections.
#include "compile/format.h"

// clang-format off

#define VERB_WITH(step_op, verb_name, verb_kind, verb_offset, verb_doc, more, ...) \
    {step_op, {.name = verb_name, .doc = PROSE verb_doc, .groups = {{(const key_def[]){KEY(verb_name, verb_kind, verb_offset, verb_doc, more, .required = true), __VA_ARGS__, {0}}, 0}, {bfi_guard_keys, 0}}}},
#define VERB(step_op, verb_name, verb_kind, verb_offset, verb_doc, ...) VERB_WITH(step_op, verb_name, verb_kind, verb_offset, verb_doc, .section = NULL, __VA_ARGS__)
#define NO_KEYS {0}
#define OTHERWISE(text) KEY("else", KEY_STEPS, BY_HAND, text)
#define TIMEOUT KEY("timeout", KEY_DURATION, AT(step, length), "Gives up after this long.")
#define HOLD(text) KEY("hold", KEY_FLAG, AT(step, hold), text)
#define CALL_KEYS \
    KEY("with", KEY_VALUES, BY_HAND, "The move's arguments."), \
    KEY("target", KEY_ACTOR, AT(step, who), "The target, in place of the move's own choice.")
#define DIRECTION_KEYS \
    KEY("toward", KEY_AIM, AT(step, toward), "A point or actor to fly at."), \
    KEY("heading", KEY_NUMBER, AT(step, heading), "A heading to fly along."), \
    KEY("pitch", KEY_NUMBER, AT(step, pitch), "Degrees added upward."), \
    KEY("turn", KEY_NUMBER, AT(step, turn), "Degrees added clockwise, in the plane of the view."), \
    KEY("speed", KEY_NUMBER, AT(step, speed), "Units a second.")

#define UNTIL KEY("until", KEY_CONDITION, AT(step, condition), "Ends as soon as this is true.")
#define EASE KEY("ease", KEY_CHOICE, AT(step, choice), "Starts slowly (`in`), ends slowly (`out`) or both.", .choices = CHOICES("none", "in", "out", "in_out"))
#define STEERING_KEYS \
    KEY("speed", KEY_AMOUNT, AT(step, speed), "Units a second. Default: the actor's."), \
    KEY("for", KEY_DURATION, AT(step, length), "Ends after this long."), \
    UNTIL, \
    KEY("stop_at", KEY_AMOUNT, AT(step, distance), "Ends at this distance."), \
    KEY("strafe", KEY_FLAG, AT(step, strafe), "The actor keeps its facing.")
#define MOTION_KEYS \
    KEY("speed", KEY_AMOUNT, AT(step, speed), "Units a second.", .required = true), \
    KEY("toward", KEY_POINT, AT(step, toward), "A point or actor to head for."), \
    KEY("heading", KEY_NUMBER, AT(step, heading), "A heading to go along."), \
    KEY("pitch", KEY_NUMBER, AT(step, pitch), "Degrees added upward."), \
    KEY("turn", KEY_NUMBER, AT(step, turn), "Degrees added to the heading, clockwise from above. 180 is backward.")

const key_def bfi_guard_keys[] = {
    KEY("if", KEY_CONDITION, BY_HAND, "The step is skipped unless this is true."),
    KEY("chance", KEY_AMOUNT, BY_HAND, "The step is skipped unless this roll succeeds, for example `25%`."),
    {0},
};

const verb bfi_verbs[] = {
#include "model/steps.inc"
};

// clang-format on

const int32_t bfi_verb_count = COUNT_OF(bfi_verbs);
