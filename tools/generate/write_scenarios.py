"""The fields of events that a scenario can ask for: as keys of the format, and as the table that matches them."""

from layout import NOTICE, lines
from read_events import LISTS, Event, Field

# How apps/cli/test/event_filter.c reads a member of each C type.
TYPES = {
    "bf_actor": "ACTOR",
    "bf_name": "NAME",
    "bf_outcome": "OUTCOME",
    "bf_reason": "REASON",
    "bf_result": "RESULT",
    "bf_vec3": "POINT",
    "double": "DOUBLE",
    "float": "FLOAT",
    "int32_t": "WHOLE",
}
POSE = [Field("position", "bf_vec3", "position", "", ""), Field("facing", "float", "facing", "", "")]
# An id means nothing to a designer, and a file's name changes with the folder that the command runs in.
LEFT_OUT = ("id", "file")
MOST_NAMED = 6


def fields_of(event: Event) -> list[Field]:
    own = [field for field in event.fields if field.type not in LISTS and field.key not in LEFT_OUT]
    return own + [field for field in POSE if event.pose != "nobody" and not event.has(field.member)]


def command_table(events: list[Event]) -> str:
    def row(event: Event, field: Field) -> str:
        kind = "TIMING" if field.member == "timing" else TYPES[field.type]
        return f'    {{"{field.key}", offsetof(bf_event, {field.member}), {event.constant}, FIELD_{kind}}},'

    rows = [row(event, field) for event in events for field in fields_of(event)]
    return lines([f"// {NOTICE}", "", "static const event_field event_fields[] = {", *rows, "};"])


def format_keys(events: list[Event]) -> str:
    def row(key: str) -> str:
        found = [(event, field) for event in events for field in fields_of(event) if field.key == key]
        kind = "KEY_VALUE" if any(field.type == "bf_vec3" for _, field in found) else "KEY_TEXT"
        owners = ", ".join(f"`{event.name}`" for event, _ in found) if len(found) <= MOST_NAMED else "many events"
        return f'KEY("{key}", {kind}, BY_HAND, "A field of {owners}."),'

    keys = sorted({field.key for event in events for field in fields_of(event)})
    return lines([f"// {NOTICE}", "", *map(row, keys)])
