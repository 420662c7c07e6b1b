"""The Godot add-on's signals and constants."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from layout import NOTICE, lines, table
from read_events import Event, Field
from read_headers import Api

ENUMS = {"bf_outcome": "Outcome", "bf_result": "Result"}
MOST_PARAMETERS = 6  # as in signature.h

# An argument is named by its field's member or JSON key, or by one of these.
ALIASES = {
    "attacker": "actor",
    "source": "actor",
    "what": "name",
    "part": "detail",
    "ticks": "timing",
    "count": "amount",
    "point": "position",
}

# For each C type, Godot's type and how signals.c converts to it. Any other enum becomes its bf_..._text.
TYPES = {
    "bf_actor": ("Actor", "node_of(f, {})"),
    "bf_name": ("StringName", "word(f, {})"),
    "bf_vec3": ("Vector", "point_to_world(f, {})"),
    "double": ("float", "of_float({})"),
    "float": ("float", "of_float({})"),
    "int32_t": ("int", "of_int({})"),
    "uint32_t": ("int", "of_int({})"),
    "values": ("Dictionary", "values_of(f, e)"),
    **{enum: (name, "of_int({})") for enum, name in ENUMS.items()},
}
SPECIAL = {"count": ("int", "of_int((int64_t){})"), "facing": ("float", "of_float(facing_to_world(f, {}))")}


@dataclass(frozen=True)
class Signal:
    event: Event
    name: str
    arguments: dict[str, Field]


def field_named(event: Event, name: str) -> Field:
    for field in event.fields:
        if field.member != "shapes" and (name == field.key or ALIASES.get(name, name) == field.member):
            return field
    raise ValueError(f"events.ini: [{event.name}]: its signal's argument '{name}' is not one of its fields")


def signals(events: list[Event]) -> Iterator[Signal]:
    for event in events:
        if event.godot == "none":
            continue
        fields = sorted(event.fields, key=lambda field: field.member != event.about)
        name, *arguments = re.findall(r"\w+", event.godot) or [
            event.name,
            *(f.key for f in fields if f.key != "shapes"),
        ]
        if not 0 < len(arguments) <= MOST_PARAMETERS:
            raise ValueError(f"events.ini: [{event.name}]: write a `godot` signal of 1 to {MOST_PARAMETERS} arguments")
        yield Signal(event, name, {argument: field_named(event, argument) for argument in arguments})


def conversion(name: str, field: Field) -> tuple[str, str]:
    kind, call = SPECIAL.get(name) or TYPES.get(field.type) or ("StringName", f"of_name({field.type}_text({{}}))")
    return kind, call.format(f"e->{field.member}")


def help_text(event: Event) -> str:
    """A C string of the editor's BBCode."""
    return json.dumps(re.sub(r"`(.*?)`", r"[code]\1[/code]", event.when))


def declaration(signal: Signal, skipped: int) -> str:
    parameters = [f"{name}: {conversion(name, field)[0]}" for name, field in signal.arguments.items()]
    return f'    declare_signal(def, "{signal.name}({", ".join(parameters[skipped:])})", {help_text(signal.event)});'


def source(api: Api, events: list[Event]) -> str:
    every = list(signals(events))
    text = [f"// {NOTICE}", "", "static void declare_library_enums(class_def *def) {"]
    for enum, name in ENUMS.items():
        for c in api.enums[enum]:
            constant, told = f"{name.upper()}_{c.word.upper()}", f"The {name.lower()} [code]{c.word}[/code]."
            text.append(f'    declare_constant(def, "{name}", "{constant}", {c.name}, "{told}");')
    text += ["}\n", "static void declare_event_signals(class_def *def) {", *(declaration(s, 0) for s in every)]
    text += ["}\n", "void declare_actor_signals(class_def *def) {"]
    text += [declaration(s, 1) for s in every if next(iter(s.arguments.values())).type == "bf_actor"]
    text += ["}\n", "// NOLINTNEXTLINE(readability-function-size)"]
    text += ["static void queue_signal(fight_node *f, signal_queue *queue, const bf_event *e) {"]
    text += ["    switch (e->type) {"]
    for signal in every:
        text += [f"    case {signal.event.constant}: {{"]
        text += [f'        queued_signal *entry = signal_add(queue, "{signal.name}");']
        text += [f"        add_argument(entry, {conversion(*each)[1]});" for each in signal.arguments.items()]
        text += ["        break;", "    }"]
    return lines([*text, "    default: break;", "    }", "}"])


def signals_table(events: list[Event]) -> str:
    rows = ((f"`{s.name}`", f"`{', '.join(s.arguments)}`", f"`{s.event.name}`") for s in signals(events))
    return table(("signal", "arguments", "event"), rows)
