"""The events in C: the public enum, what the library and the tests ask about a type, and the command's JSON."""

from collections.abc import Iterable, Iterator

from layout import NOTICE, WIDTH, field_list, lines, table, wrapped
from read_events import Event, Field, pairs
from read_headers import Api

TEXTS = {"bf_event_type": "EVENT_TYPE", "bf_outcome": "OUTCOME", "bf_reason": "REASON", "bf_result": "RESULT"}

# How event_json.c writes a member of each C type. Any other enum is written as its bf_..._text.
JSON_CALLS = {
    "bf_actor": "json_text(json, {key}, actor_text(writer, {value}))",
    "bf_name": "json_text(json, {key}, name_text(writer, {value}))",
    "bf_reason": "json_text(json, {key}, reason_text({value}))",
    "bf_vec3": "json_point(json, {key}, {value})",
    "double": "json_number(json, {key}, {value})",
    "float": "json_float(json, {key}, {value})",
    "int32_t": "json_whole(json, {key}, {value})",
    "uint32_t": "json_whole(json, {key}, {value})",
    "shapes": "write_shapes(writer, {key}, e)",
    "values": "write_values(writer, {key}, e)",
}
POSE = ("position", "facing")


def enum_body(events: list[Event]) -> str:
    def entry(event: Event) -> list[str]:
        comment = [*wrapped(event.when, "    // "), *wrapped(f"Sets {field_list(event)}.", "    // ")]
        return [*comment, f"    {event.constant} = {event.number}{',' * (event is not events[-1])}"]

    return lines(line for event in events for line in entry(event))


def header(guard: str, body: Iterable[str]) -> str:
    opening = [f"// {NOTICE}", "// clang-format off", f"#ifndef {guard}", f"#define {guard}", ""]
    return lines([*opening, "#include <bossfight/events.h>", "#include <stdbool.h>", "", *body, "#endif"])


def predicate(comment: str, name: str, events: Iterable[Event]) -> list[str]:
    cases = [f"    case {event.constant}:" for event in events]
    opening = [f"// {comment}", f"static inline bool {name}(bf_event_type type) {{", "    switch (type) {"]
    return [*opening, *cases, "        return true;", "    default:", "        return false;", "    }", "}", ""]


def shared_facts(api: Api, events: list[Event]) -> Iterator[str]:
    yield from (f"#define LAST_{name} {api.enums[enum][-1].name}" for enum, name in TEXTS.items())
    yield ""
    with_values = [event for event in events if event.has("values")]
    yield from predicate("Its `first` and `count` refer to values, not shapes.", "event_has_values", with_values)


def library_facts(api: Api, events: list[Event]) -> str:
    body = list(shared_facts(api, events))
    body += predicate("It happens to the target.", "event_is_about_target", [e for e in events if e.about == "target"])
    body += predicate("A full buffer drops it first.", "event_is_droppable", [e for e in events if e.droppable])
    for enum, name in TEXTS.items():
        texts = wrapped(", ".join(f'"{constant.word}"' for constant in api.enums[enum]), "    ", WIDTH - 2)
        body += [" \\\n".join([f"#define {name}_TEXTS", *texts]), ""]
    return header("BF_BASE_EVENT_FACTS_H", body)


def test_facts(api: Api, events: list[Event]) -> str:
    body = list(shared_facts(api, events))
    body += predicate("It opens something that has an id.", "event_is_start", [start for start, _ in pairs(events)])
    body += predicate("It closes what a start opened.", "event_is_end", [end for _, end in pairs(events)])
    body += ["// The start that an end closes. Any other type is returned as it is."]
    body += ["static inline bf_event_type event_start_of(bf_event_type type) {", "    switch (type) {"]
    body += [f"    case {end.constant}: return {start.constant};" for start, end in pairs(events)]
    return header("TESTS_EVENT_FACTS_H", [*body, "    default: return type;", "    }", "}", ""])


def json_statement(field: Field) -> str:
    call = JSON_CALLS.get(field.type, f"json_text(json, {{key}}, {field.type}_text({{value}}))")
    if field.member == "timing":
        call = "write_timing(json, {key}, {value})"
    if field.key == "file":
        call = "json_text(json, {key}, file_text(writer, {value}))"
    guard = {"": "", "set": f"if (e->{field.member}) ", "attack": "if (e->attack) "}[field.condition]
    return guard + call.format(key=f'"{field.key}"', value=f"e->{field.member}") + ";"


def json_function(event: Event) -> Iterator[str]:
    poses = {"actor": ["if (e->actor) write_pose(json, e);"], "target": ["write_pose(json, e);"]}
    statements = [json_statement(field) for field in event.fields if field.member not in (*POSE, "shapes")]
    statements += poses.get(event.pose, [])
    statements += [json_statement(field) for field in event.fields if field.member == "shapes"]
    yield f"static void write_{event.name}_keys(event_writer *writer, const bf_event *e) {{"
    yield from (f"    {statement}" for statement in ["json_writer *json = &writer->json;", *statements])
    yield "}\n"


def json_writers(events: list[Event]) -> str:
    text = [f"// {NOTICE}", "", *(line for event in events for line in json_function(event))]
    text += ["static void write_keys(event_writer *writer, const bf_event *e) {", "    switch (e->type) {"]
    text += [f"    case {event.constant}: write_{event.name}_keys(writer, e); break;" for event in events]
    return lines([*text, "    }", "}"])


def fields_table(events: list[Event]) -> str:
    def keys(event: Event) -> str:
        return ", ".join(f"[`{f.key}`]" if f.condition else f"`{f.key}`" for f in event.fields if f.member not in POSE)

    rows = ((f"`{e.name}`", e.when, field_list(e, "`"), keys(e)) for e in events)
    return table(("type", "when", "fields of `bf_event`", "keys in JSON"), rows)
