#!/usr/bin/env python3
"""Turns the format's JSON Schema into the reference page.

bossfight schema | tools/reference.py > docs/reference.md
"""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import Any

Schema = dict[str, Any]

STEP = "step_"
GUARDS = ("if", "chance")

INTRODUCTION = """\
# Reference

<!-- Generated: bossfight schema | tools/reference.py > docs/reference.md. The text is in lib/compile/format_*.c. -->

Every key, step and expression function, from the tables that the compiler checks files against.
[The file format](format.md) explains how they fit together, and [Events](events.md) lists what a fight reports.
"""

# The schema's definitions that are not mappings: what the tables call each, and what it is.
KINDS = {
    "number": ("number", "a number, `25%`, a roll such as `2..5`, a list with one for each level, or an expression"),
    "duration": ("duration", "the same, in ticks unless it has a unit: `45`, `0.75s`, `750ms`, `45f`, `forever`"),
    "count": ("whole number", "a plain one, not an expression"),
    "condition": ("condition", "`true`, `false` or an expression such as `distance(target) < 3`"),
    "flag": ("flag", "`true` or `false`"),
    "point": ("point", "two or three numbers, or an expression; an actor stands for its position"),
    "value": ("value", "an expression or a [selector](#selector), of the type that the key describes"),
    "values": ("values", "a mapping from names to values"),
    "text": ("text", "an id or other word, or text for people"),
    "words": ("words", "a list of words, or one"),
    "steps": ("steps", "the id of an attack, move or defence; one of the [steps](#steps); or a list of those"),
    "pause": ("pause", "a duration, or steps"),
    "anything": ("anything", "any YAML"),
}


def referred(form: Schema) -> str:
    return str(form["$ref"]).rpartition("/")[2]


def kind_name(name: str) -> str:
    return KINDS[name][0] if name in KINDS else f"[{name}](#{name})"


def takes(key: Schema) -> str:
    first, *others = key["anyOf"]
    if "enum" in first:
        return ", ".join(f"`{choice}`" for choice in first["enum"])
    if "additionalProperties" in first:
        return kind_name(referred(first["additionalProperties"]["anyOf"][0])) + " by id"
    if any(form.get("type") == "array" for form in others):
        return kind_name(referred(first)) + ", or a list"
    return kind_name(referred(first))


def table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (heads, *rows)]
    lines.insert(1, "|" + "---|" * len(heads))
    return "\n".join(lines) + "\n"


def key_table(mapping: Schema, names: Iterable[str]) -> str:
    def row(name: str) -> tuple[str, ...]:
        key = mapping["properties"][name]
        return f"`{name}`", takes(key), key["description"] + (" Required." if key.get("x-required") else "")

    return table(("key", "takes", "meaning"), map(row, names))


def section_parts(name: str, section: Schema) -> Iterator[str]:
    mapping = section["anyOf"][0]
    yield f"### {name}\n\n{section['description']}\n"
    yield key_table(mapping, mapping["properties"])


def step_parts(verb: str, step: Schema) -> Iterator[str]:
    mapping = step["anyOf"][0]
    yield f"### {verb} step\n\n`{verb}:` {takes(mapping['properties'][verb])}. {step['description']}\n"
    others = [name for name in mapping["properties"] if name != verb and name not in GUARDS]
    if others:
        yield key_table(mapping, others)


def page_parts(schema: Schema) -> Iterator[str]:
    definitions: dict[str, Schema] = schema["definitions"]
    steps = {name.removeprefix(STEP): step for name, step in definitions.items() if name.startswith(STEP)}
    described = {name for name, definition in definitions.items() if "description" in definition}
    sections = sorted(
        (name for name in described if not name.startswith(STEP) and name not in KINDS),
        key=lambda name: (name != "file", name),
    )

    yield INTRODUCTION
    yield "- [Keys](#keys): " + ", ".join(map(kind_name, sections))
    yield "- [Steps](#steps): " + ", ".join(f"[{verb}](#{verb}-step)" for verb in sorted(steps))
    yield "- [Expressions](#expressions)\n"
    yield "## Kinds of value\n"
    yield table(("kind", "is"), KINDS.values())
    yield "## Keys\n"
    for name in sections:
        yield from section_parts(name, definitions[name])
    yield "## Steps\n\nA step is a mapping with one verb, such as `{wait: 1s}`. Any step can also have these keys.\n"
    yield key_table(steps["wait"]["anyOf"][0], GUARDS)
    for verb, step in steps.items():
        yield from step_parts(verb, step)
    yield "## Expressions\n\nWhat describes an actor is about `self`, unless it follows a dot: `target.hp`.\n"
    yield table(("written", "is"), ((f"`{usage}`", text) for usage, text in schema["x-expressions"].items()))


def main() -> None:
    page = "\n".join(page_parts(json.load(sys.stdin.buffer)))
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main()
