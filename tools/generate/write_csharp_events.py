"""The typed events of C#, and their dispatcher."""

from __future__ import annotations

from csharp_names import block, pascal, source_file, summary, type_name
from read_events import LISTS, Event, Field
from read_headers import Api

# A property is named after its JSON key, except for these.
PROPERTIES = {
    "early": "Timing",
    "late": "Timing",
    "hurtbox": "Part",
    "DeathEvent.name": "AttackName",
    "EndEvent.name": "Ending",
    "VolleyEvent.attack": "Kind",
    "VolleyEvent.amount": "Count",
}


def names(event: Event) -> tuple[str, str]:
    """The dispatcher's event, and the struct that it passes."""
    raised, _, view = (event.csharp or f"{pascal(event.name)}: {pascal(event.name)}Event").partition(": ")
    return raised, view


def property_lines(api: Api, view: str, field: Field) -> list[str]:
    name = PROPERTIES.get(f"{view}.{field.key}") or PROPERTIES.get(field.key) or pascal(field.key)
    value, kind, note = f"Raw.{pascal(field.member)}", type_name(api, field.type), field.note
    if field.type == "bf_name":
        kind, value = "string", f"events.Encounter.Text({value})"
    elif field.type in LISTS:
        kind = "ReadOnlySpan<Shape>" if field.type == "shapes" else "ReadOnlySpan<NamedValue>"
        value, note = f"events.{pascal(field.type)}Of(Raw)", "Read them before the next step"
    elif name == "Count":
        kind, value = "int", f"(int){value}"
    return [*summary(note), f"public {kind} {name} => {value};"]


def view_struct(api: Api, view: str, events: list[Event]) -> list[str]:
    body = ["public readonly FightEvent Raw;", "private readonly EventList events;", ""]
    body += block([f"internal {view}(FightEvent raw, EventList events)"], ["Raw = raw;", "this.events = events;"])
    fields = {field.key: field for event in events for field in event.fields}
    body += ["", *(line for field in fields.values() for line in property_lines(api, view, field))]
    return block([*summary(" Or: ".join(event.when for event in events)), f"public readonly struct {view}"], body)


def dispatcher(events: list[Event]) -> list[str]:
    body, cases = [], []
    for event in events:
        raised, view = names(event)
        body += [*summary(event.when), f"public event Action<{view}> {raised};"]
        cases.append(f"case FightEventType.{pascal(event.name)}: {raised}?.Invoke(new {view}(e, events)); break;")
    body += ["", *block(["private void RaiseTyped(FightEvent e, EventList events)"], block(["switch (e.Type)"], cases))]
    return block(["public sealed partial class EventDispatcher"], body)


def is_one_of(declaration: str, value: str, events: list[Event]) -> list[str]:
    tests = [f"    {value} == FightEventType.{pascal(event.name)}" for event in events]
    return [f"private {declaration} =>", *(" ||\n".join(tests) + ";").splitlines()]


def source(api: Api, events: list[Event]) -> str:
    views: dict[str, list[Event]] = {}
    for event in events:
        views.setdefault(names(event)[1], []).append(event)
    tests = ["// By type, since an event of a later library may count something else."]
    for member in LISTS:
        having = [event for event in events if event.has(member)]
        tests += is_one_of(f"static bool Has{pascal(member)}(FightEvent e)", "e.Type", having)
    subject = summary("The actor that it happens to: the target of a hit, for example, but the actor of an attack")
    subject += ["public ActorId Subject => IsAboutTarget ? Target : Actor;", ""]
    subject += is_one_of("bool IsAboutTarget", "Type", [event for event in events if event.about == "target"])
    types = [dispatcher(events), block(["public sealed partial class EventList"], tests)]
    types.append(block(["public partial struct FightEvent"], subject))
    return source_file(types + [view_struct(api, view, members) for view, members in views.items()])
