"""The typed events of JavaScript, and the code that reads each."""

from __future__ import annotations

from js_names import camel, doc, field_type, field_value, layout_of, pascal, source_file
from read_events import LISTS, Event, Field
from read_headers import Api, Variable

COMMON = ("tick", "seq", "position", "facing")
LIST_TYPES = {"shapes": "Shape[]", "values": "Record<string, number>"}


def own_fields(event: Event) -> list[Field]:
    return [field for field in event.fields if field.key not in COMMON]


def member(api: Api, name: str) -> Variable:
    return next(field for field in api.structs["bf_event"] if field.name == name)


def value_of(api: Api, name: str) -> str:
    address = f"at + {layout_of(api, 'bf_event').offsets[name]}"
    return field_value(api, member(api, name), address)


def types(api: Api, events: list[Event]) -> str:
    common = [f"  {name}: {field_type(api, member(api, name))};" for name in COMMON]
    parts = [['import type { ActorId, FightResult, Outcome, Reason, Shape, Vec3 } from "./types.js";']]
    parts.append(
        [*doc("The pose is of the actor that the event is about"), "export interface EventBase {", *common, "}"]
    )
    for event in events:
        body = [f'  type: "{event.name}";']
        for field in own_fields(event):
            kind = LIST_TYPES.get(field.type) or field_type(api, member(api, field.member))
            body += [*doc(field.note, "  "), f"  {camel(field.key)}: {kind};"]
        parts.append([*doc(event.when), f"interface {pascal(event.name)} extends EventBase {{", *body, "}"])
    parts.append(["export type FightEvent =", *(f"  | {pascal(event.name)}" for event in events)])
    parts[-1][-1] += ";"
    parts.append(['export type EventOf<Type extends FightEvent["type"]> = Extract<FightEvent, { type: Type }>;'])
    return source_file(parts)


def readers(api: Api, events: list[Event]) -> str:
    imports = [
        'import { readShapes, readValues } from "../event-lists.js";',
        'import { heap, type Words } from "../memory.js";',
        'import type { EventBase, FightEvent } from "./event-types.js";',
        'import { readVec3 } from "./structs.js";',
        'import { OUTCOME_WORDS, REASON_WORDS, RESULT_WORDS } from "./types.js";',
    ]
    base = ["function readBase(at: number): EventBase {", "  return {"]
    base += [*(f"    {name}: {value_of(api, name)}," for name in COMMON), "  };", "}"]
    table = [*doc("By the event's number. `list` is the address of the step's bf_events")]
    table.append("export const EVENT_READERS: ((at: number, words: Words, list: number) => FightEvent)[] = [")
    for event in events:
        body = []
        for field in own_fields(event):
            value = {"shapes": "readShapes(at, list)", "values": "readValues(at, list, words)"}.get(field.type)
            body.append(f"    {camel(field.key)}: {value or value_of(api, field.member)},")
        kinds = {field.type for field in event.fields}
        count = 3 if kinds & set(LISTS) else 2 if "bf_name" in kinds else 1
        parameters = ", ".join(("at", "words", "list")[:count])
        table += [f"  ({parameters}) => ({{", f'    type: "{event.name}",', "    ...readBase(at),", *body, "  }),"]
    return source_file([imports, base, [*table, "];"]])
