"""JavaScript's view of the headers: the module's exports, the types, and code that reads and writes structs."""

from __future__ import annotations

from collections.abc import Mapping

from js_names import (
    camel,
    doc,
    field_type,
    field_value,
    has_words,
    layout_of,
    shown_fields,
    source_file,
    type_name,
    upper,
)
from layout import NOTICE, lines
from read_headers import Api, Variable, read_header

NOT_BOUND = {"axes.h", "builder.h", "ledger.h", "network.h", "observation.h", "rectangles.h", "text.h"}
# The module has no disk.
NOT_EXPORTED = {"bf_encounter_load_file", "bf_bot_decide"}
OWN_EXPORTS = {"malloc": "size: number): number", "free": "memory: number): void", "bf_js_reader": "): number"}
# These reach a program in another form.
NOT_SHOWN = {"bf_clock_input", "bf_event", "bf_projectile", "bf_host_part"}
WRITTEN = ("bf_vec3", "bf_shape", "bf_input")


def read_js_api(headers: Mapping[str, str]) -> Api:
    api = Api()
    for name in sorted(headers.keys() - NOT_BOUND):
        read_header(api, headers[name])
    api.functions = {key: value for key, value in api.functions.items() if key.name not in NOT_EXPORTED}
    return api


def shown_structs(api: Api) -> list[str]:
    """Those that hold only values and text."""
    return [
        name
        for name, fields in api.structs.items()
        if name not in NOT_SHOWN
        and not name.endswith("_options")
        and all(field.type == "const char *" or not field.is_pointer for field in fields)
    ]


def export_list(api: Api) -> str:
    return lines([f"# {NOTICE}", *(f"_{name}" for name in [*OWN_EXPORTS, *(each.name for each in api.functions)])])


def size_checks(api: Api) -> str:
    checks = (f'_Static_assert(sizeof({name}) == {layout_of(api, name).size}, "{name}");' for name in api.structs)
    return lines([f"// {NOTICE}", *checks])


def signature(api: Api, function: Variable, parameters: list[Variable]) -> str:
    """A struct is passed by its address, and is returned through an address that comes first."""

    def passed(value: Variable) -> str:
        return "bigint" if value.type in ("int64_t", "uint64_t") else "void" if value.type == "void" else "number"

    listed = [f"{camel(each.name)}: {passed(each)}" for each in parameters]
    if function.type in api.structs:
        return f"{function.name}({', '.join(['returned: number', *listed])}): void;"
    return f"{function.name}({', '.join(listed)}): {passed(function)};"


def exports(api: Api) -> str:
    body = ["_initialize(): void;", *(f"{name}({rest};" for name, rest in OWN_EXPORTS.items())]
    body += [signature(api, function, parameters) for function, parameters in api.functions.items()]
    return source_file([["export interface Exports {", *(f"  {line}" for line in body), "}"]])


def types(api: Api) -> str:
    parts = [[*doc(api.comments["bf_actor"]), "export type ActorId = number;"]]
    parts.append([f"export const {name.removeprefix('BF_')} = {value};" for name, value in api.macros.items()])
    for name, constants in api.enums.items():
        if name in NOT_SHOWN:
            members = [f"  {camel(each.word)}: {each.value}," for each in constants]
            parts.append([f"export const {upper(name)} = {{", *members, "} as const;"])
            continue
        if [abs(each.value) for each in constants] != list(range(len(constants))):
            raise ValueError(f"the values of {name} must count from 0")
        words = [f'  "{each.word}",' for each in constants]
        parts.append(
            [*doc("In the order of their numbers"), f"export const {upper(name)}_WORDS = [", *words, "] as const;"]
        )
        parts[-1] += [
            *doc(api.comments[name]),
            f"export type {type_name(name)} = (typeof {upper(name)}_WORDS)[number];",
        ]
    for name in shown_structs(api):
        body = [
            line
            for field in shown_fields(api, name)
            for line in [*doc(field.comment, "  "), f"  {camel(field.name)}: {field_type(api, field)};"]
        ]
        parts.append([*doc(api.comments[name]), f"export interface {type_name(name)} {{", *body, "}"])
    return source_file(parts)


def reader(api: Api, name: str) -> list[str]:
    offsets = layout_of(api, name).offsets
    body = [f"    {camel(f.name)}: {field_value(api, f, f'at + {offsets[f.name]}')}," for f in shown_fields(api, name)]
    parameters = "at: number" + ", words: Words" * has_words(api, name)
    opening = f"export function read{type_name(name)}({parameters}): T.{type_name(name)} {{"
    return [opening, "  return {", *body, "  };", "}"]


def writer(api: Api, name: str) -> list[str]:
    setters = {"float": "setFloat32", "uint32_t": "setUint32"}
    body = []
    for field in shown_fields(api, name):
        at, value = f"at + {layout_of(api, name).offsets[field.name]}", f"value.{camel(field.name)}"
        if field.type in api.enums:
            value = f"{upper(field.type)}_WORDS.indexOf({value})"
        if field.type in api.structs:
            body.append(f"  write{type_name(field.type)}({at}, {value});")
        else:
            body.append(f"  heap.{setters.get(field.type, 'setInt32')}({at}, {'+' * field.is_flag}{value}, true);")
    opening = f"export function write{type_name(name)}(at: number, value: T.{type_name(name)}): number {{"
    return [opening, *body, "  return at;", "}"]


def structs(api: Api) -> str:
    parts = []
    for name in api.structs:
        layout = layout_of(api, name)
        offsets = [f"  {camel(field.name)}: {layout.offsets[field.name]}," for field in shown_fields(api, name)]
        parts.append([f"export const {upper(name)} = {{", f"  SIZE: {layout.size},", *offsets, "} as const;"])
    parts += [reader(api, name) for name in shown_structs(api)] + [writer(api, name) for name in WRITTEN]
    used = sorted({field.type for name in shown_structs(api) for field in api.structs[name]} & api.enums.keys())
    imports = ['import { heap, readText, type Words } from "../memory.js";', 'import type * as T from "./types.js";']
    imports += ["import {", *(f"  {upper(name)}_WORDS," for name in used), '} from "./types.js";']
    return source_file([imports, *parts])
