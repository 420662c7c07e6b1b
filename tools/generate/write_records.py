"""Writes the records of docs/bytes.md from the table of state fields."""

import re

from layout import table

TABLE = re.compile(r"^#define (\w+)_FIELDS\(FIELD\) \\\n((?:.*\\\n)*.*)", re.MULTILINE)
SAVED_ROW = re.compile(r"FIELD\((\w+), (\w+), .*?, SINCE_(\d+), ")
SPELT_OUT = ("WORD", "NAME", "POINT")


def field(kind: str, name: str, since: str) -> str:
    words = [f"`{name.lower()}`", kind.lower() * (kind in SPELT_OUT), f"(since {since})" * (since != "1")]
    return " ".join(word for word in words if word)


def records_table(fields_header: str) -> str:
    records = {name.title(): SAVED_ROW.findall(rows) for name, rows in TABLE.findall(fields_header)}
    rows = ((name, ", ".join(field(*row) for row in saved)) for name, saved in records.items() if saved)
    return table(("record", "fields"), rows)
