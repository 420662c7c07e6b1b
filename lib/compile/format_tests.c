// The keys of `tests`.
#include "compile/format.h"

// clang-format off

static const key_def event_field_keys[] = {
#include "compile/event_field_keys.inc"
    {0},
};

static const section expectation_section = {.name = "expectation", .doc = PROSE "Something that a scenario checks. Has exactly one of `event`, `never`, `in_order`, `value` and `that`.",
    .groups = {{KEYS(
        KEY("event", KEY_TEXT, BY_HAND, "A type of event that must happen. Other keys filter by the event's fields."),
        KEY("never", KEY_TEXT, BY_HAND, "A type of event that must not happen. Other keys filter by the event's fields."),
        KEY("in_order", KEY_SECTIONS, BY_HAND, "Events that must happen in this order. Others may come between them.", .section = &expectation_section),
        KEY("value", KEY_TEXT, BY_HAND, "An expression to compare with `is`."),
        KEY("that", KEY_TEXT, BY_HAND, "A condition that must be true."),
        KEY("is", KEY_VALUE, BY_HAND, "A number, a range such as `1..3`, true or false, a point, an actor or a name."),
        KEY("at", KEY_TEXT, BY_HAND, "A tick, a time such as `2s`, or a range. Default: any tick for an event, and the last tick for a value."),
        KEY("only_at", KEY_VALUE, BY_HAND, "Every tick on which the event happens, once for each time."),
        KEY("times", KEY_TEXT, BY_HAND, "How often the event happens within `at`: a number, or a range. Default `1..`."),
        KEY("tolerance", KEY_TEXT, BY_HAND, "How far a number, or each number of a point, may be off. Default 0.00002.")), 0},
        {event_field_keys, 0}}};

const section bfi_scenario_section = {.name = "scenario", .doc = PROSE "A test: a fight that `bossfight test` plays, and what must happen.",
    .groups = {{KEYS(
        KEY("name", KEY_TEXT, BY_HAND, "What the scenario shows.", .required = true),
        KEY("phase", KEY_COUNT, BY_HAND, "The phase to start in, from 1. The intro still plays."),
        KEY("seed", KEY_COUNT, BY_HAND, "Seeds the rolls and the bots. Default 1."),
        KEY("difficulty", KEY_COUNT, BY_HAND, "Replaces the file's difficulty."),
        KEY("set", KEY_WORDS, BY_HAND, "Overrides, each `PATH=VALUE` as for `--set`."),
        KEY("players", KEY_COUNT, BY_HAND, "How many play; the others join as `player.2`, `player.3` and so on. Default 1, or `party` with a bot."),
        KEY("inputs", KEY_WORDS, BY_HAND, "Lines of an input script."),
        KEY("input_file", KEY_TEXT, BY_HAND, "An input script, from the arena's folder. `inputs` add to it."),
        KEY("bot", KEY_CHOICE, BY_HAND, "The bot that plays for every player.", .choices = CHOICES("perfect", "human")),
        KEY("skill", KEY_TEXT, BY_HAND, "The human bot's skill, from 0 to 1. Default 0.5."),
        KEY("ticks", KEY_TEXT, BY_HAND, "How many ticks to play, or a time such as `5s`, unless the fight ends first. Default: ten minutes."),
        KEY("expect", KEY_SECTIONS, BY_HAND, "What must happen.", .section = &expectation_section),
        KEY("result", KEY_CHOICE, BY_HAND, "The expected result at the end.", .choices = CHOICES("victory", "defeat", "running"))), 0}}};

// clang-format on
