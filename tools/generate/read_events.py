"""Reads lib/model/events.ini, whose first lines describe its form."""

from __future__ import annotations

import configparser
import re
from dataclasses import dataclass

from read_headers import Variable

FIELD = re.compile(r"(\w+)(?: as (\w+))?(?: if (set|attack))?(?: \((.*)\))?")
KEYS = {"number", "when", "about", "pose", "fields", "droppable", "csharp", "godot"}
LISTS = ("shapes", "values")


@dataclass(frozen=True)
class Field:
    member: str
    type: str  # the member's C type, or one of LISTS
    key: str  # in JSON
    condition: str  # "", "set" or "attack"
    note: str


@dataclass(frozen=True)
class Event:
    name: str
    number: int
    when: str
    about: str
    pose: str
    fields: list[Field]
    droppable: bool
    csharp: str
    godot: str

    @property
    def constant(self) -> str:
        return f"BF_EVENT_{self.name.upper()}"

    def has(self, member: str) -> bool:
        return any(field.member == member for field in self.fields)


def read_field(text: str, types: dict[str, str]) -> Field:
    match = FIELD.fullmatch(" ".join(text.split()))
    if not match or match[1] not in types:
        raise ValueError(
            f"'{text.strip()}' is not MEMBER [as KEY] [if set | if attack] [(note)], with a bf_event member"
        )
    return Field(match[1], types[match[1]], match[2] or match[1], match[3] or "", match[4] or "")


def read_event(row: configparser.SectionProxy, number: int, types: dict[str, str]) -> Event:
    if wrong := (set(row) - KEYS) | ({"number", "when", "fields"} - set(row)):
        raise ValueError(f"unknown or missing: {', '.join(sorted(wrong))}")
    if row["number"] != str(number):
        raise ValueError(f"its number must be {number}, the next in order")
    about = row.get("about", "actor")
    event = Event(
        name=row.name,
        number=number,
        when=" ".join(row["when"].split()),
        about=about,
        pose=row.get("pose", about),
        fields=[read_field(text, types) for text in row["fields"].split(";")],
        droppable=row.getboolean("droppable", False),
        csharp=row.get("csharp", ""),
        godot=row.get("godot", ""),
    )
    if not all(who == "nobody" or (who in ("actor", "target") and event.has(who)) for who in (about, event.pose)):
        raise ValueError("`about` and `pose` must be nobody, or the actor or target among its fields")
    if event.has("shapes") and event.has("values"):
        raise ValueError("an event has shapes or values, not both")
    return event


def read_events(text: str, members: list[Variable]) -> list[Event]:
    table = configparser.ConfigParser(interpolation=None)
    table.read_string(text, "events.ini")
    types = {member.name: member.type for member in members} | {name: name for name in LISTS}
    events = []
    for number, name in enumerate(table.sections()):
        try:
            if name.endswith("_start") and name.removesuffix("start") + "end" not in table:
                raise ValueError("every start needs an end")
            events.append(read_event(table[name], number, types))
        except ValueError as error:
            raise ValueError(f"events.ini: [{name}]: {error}") from None
    return events


def pairs(events: list[Event]) -> list[tuple[Event, Event]]:
    by_name = {event.name: event for event in events}
    return [(e, by_name[e.name.removesuffix("start") + "end"]) for e in events if e.name.endswith("_start")]
