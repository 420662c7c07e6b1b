"""Reads snapshots and replays by docs/bytes.md alone, with the records taken from its table, so that it stays true.

Usage: test_bytes.py BOSSFIGHT PORTABLE
"""

from __future__ import annotations

import re
import sys
import tempfile
import unittest
from collections.abc import Iterable, Iterator
from pathlib import Path

from run import NAMES, pack_arenas, play
from targets import ROOT

MASK = 2**64 - 1
G = 0x9E3779B97F4A7C15
PAGE = (ROOT / "docs/bytes.md").read_text(encoding="utf-8")
RECORDS = {
    record: re.findall(r"`[\w.]+` ?(\w*)", fields)
    for record, fields in re.findall(r"^\| ([A-Z]\w+) \| (`.*) \|$", PAGE.split("### Records")[1], re.MULTILINE)
}


def scramble(x: int) -> int:
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & MASK
    x = (x ^ x >> 27) * 0x94D049BB133111EB & MASK
    return x ^ x >> 31


def hash_of(data: bytes) -> int:
    x = 0xCBF29CE484222325
    for byte in data:
        x = (x ^ byte) * 0x100000001B3 & MASK
    return scramble(x)


def signed(folded: int) -> int:
    return ~(folded >> 1) if folded & 1 else folded >> 1


def add(a: int, b: int) -> int:
    return scramble(a + G + b & MASK)


def column_sum(column: Iterable[int]) -> int:
    terms = [value * (2 * i * 0x9E3779B1 + 0x85EBCA6B) % 2**32 for i, value in enumerate(column)]
    return sum(m ^ m >> 15 for m in terms) % 2**32


class Reader:
    """It keeps the values that the state hash takes in."""

    def __init__(self, data: bytes, letter: bytes) -> None:
        assert data[:12] == b"\x89BF" + letter + b"\r\n\x1a\n" + (2 if letter == b"S" else 1).to_bytes(4, "little")
        assert data[12:16] == len(data).to_bytes(4, "little")
        assert data[-8:] == hash_of(data[:-8]).to_bytes(8, "little")
        self.body, self.at = data[16:-8], 0
        self.values: list[int] = []
        self.sites: set[int] = set()

    def take(self, size: int) -> bytes:
        self.at += size
        assert self.at <= len(self.body)
        return self.body[self.at - size : self.at]

    def unhashed(self) -> int:
        byte = self.take(1)[0]
        return byte if byte < 0x80 else byte - 0x80 + (self.unhashed() << 7)

    def number(self) -> int:
        self.values.append(self.unhashed())
        return self.values[-1]

    def word(self) -> int:
        self.values.append(int.from_bytes(self.take(8), "little"))
        return self.values[-1]

    def block(self) -> bytes:
        return self.take(self.unhashed())

    def cells(self) -> None:
        total = 0
        for _ in range(self.unhashed()):
            site, folded = int.from_bytes(self.take(8), "little"), self.unhashed()
            total += add(site, signed(folded))
            self.sites.add(site)
        self.values.append(total & MASK)

    def read(self, parts: str) -> None:
        for part in parts.split():
            if part in RECORDS:
                self.read(" ".join(kind or "number" for kind in RECORDS[part]))
            elif part == "name":
                self.read("word" * self.number())
            elif part == "point":
                self.read("number number number")
            elif part == "scope":
                self.sites.add(self.word())
                self.read("Focus number cells")
            else:
                getattr(self, part)()

    def list_of(self, parts: str) -> None:
        for _ in range(self.number()):
            self.read(parts)

    def until_zero(self, parts: str) -> None:
        while self.number():
            self.read(parts)

    def hitbox(self) -> None:
        self.read("word number Hitbox Shape")
        self.until_zero("number")

    def actor(self) -> None:
        self.read("number name Actor unhashed word number name number name cells")
        self.list_of("name number Button number")
        self.until_zero("scope word number Task name number number number")
        self.read("number number")
        self.until_zero("hitbox")
        self.until_zero("Attachment")
        self.until_zero("cells")

    def script(self) -> None:
        self.read("Script")
        if self.values[-1]:
            self.read("word Task Focus cells")

    def projectiles(self) -> None:
        count, rows = self.number(), []
        piercings: dict[int, list[int]] = {}
        before = self.values
        for shot in range(count):
            self.values = []
            self.read("number number Shot")
            rows.append(self.values[:2] + [signed(value) for value in self.values[2:]])
            while slot := self.unhashed():
                piercings.setdefault((slot - 1) // 31 - 1, [0] * count)[shot] |= 1 << (slot - 1) % 31
        self.values = before + [column_sum(column) for column in zip(*rows)]
        self.values += [place << 32 | column_sum(column) for place, column in sorted(piercings.items())]

    def state_hash(self) -> int:
        self.take(8)
        self.take(self.unhashed())
        self.read("World unhashed unhashed cells")
        for parts in ("number number", "actor", "name Shape"):
            self.list_of(parts)
        self.projectiles()
        for parts in ("Order", "word Held scope", "number number number Shape"):
            self.list_of(parts)
        self.until_zero("script")
        hashed = [*self.values, sum(self.word() for _ in range(self.unhashed())) & MASK]
        self.list_of("Event number number point number")
        assert self.at == len(self.body)
        h = 0
        for value in hashed:
            h = (h ^ value) * 0xBF58476D1CE4E5B9 + G & MASK
            h ^= h >> 32
        return scramble(h)

    def node(self, left_out: tuple[bytes, ...] = (b"meta",)) -> int:
        """Gives its fingerprint."""
        kind = self.number() % 4
        self.read("number number number")
        if kind < 2:
            return hash_of(self.block()) if kind == 1 else 0
        total = kind
        for _ in range(self.number()):
            key, value = self.node() if kind == 3 else None, self.node()
            if all(key != hash_of(word) for word in left_out):
                total = add(total if key is None else add(total, key), value)
        return total

    def fingerprint(self) -> int:
        self.list_of("block")
        return self.node((b"meta", b"expect"))

    def entries(self) -> Iterator[tuple[int, bytes]]:
        self.read("number number number")
        self.until_zero("block")
        while self.at < len(self.body):
            kind = self.number()
            if kind == 3:
                self.read("Order point")
                self.list_of("Shape")
            yield kind, self.take(4) if kind == 1 else self.block() if kind > 3 else b""


class Page(unittest.TestCase):
    def test_what_the_library_writes_reads_as_the_page_says(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            work = Path(scratch)
            pack_arenas(Path(sys.argv[1]), work)
            lines = [line.split() for line in play([str(Path(sys.argv[2]).resolve())], "out", work).splitlines()]
            hashes = {words[0]: int(words[5], 16) for words in lines if words[1] == "9000"}
            for name in NAMES:
                with self.subTest(name):
                    self.check_files(work / "out" / name, hashes[name])

    def check_files(self, path: Path, state_hash: int) -> None:
        saved = path.with_suffix(".bfs").read_bytes()
        snapshot = Reader(saved, b"S")
        self.assertEqual(snapshot.state_hash(), state_hash)
        entries = list(Reader(path.with_suffix(".bfr").read_bytes(), b"R").entries())
        self.assertEqual(Reader(entries[0][1], b"E").fingerprint().to_bytes(8, "little"), snapshot.body[:8])
        saved_parts, recorded_parts = Reader(saved, b"S"), Reader(entries[1][1], b"S")
        self.assertEqual(entries[1][0], 4)
        self.assertEqual(saved_parts.take(8), recorded_parts.take(8))
        self.assertEqual((saved_parts.block(), recorded_parts.block()), (entries[0][1], b""))
        self.assertEqual(saved_parts.body[saved_parts.at :], recorded_parts.body[recorded_parts.at :])
        self.assertEqual(sum(kind == 1 for kind, _ in entries), 1800)
        if path.name == "medley":
            self.assertIn(hash_of(b"pace#number"), snapshot.sites)
            self.assertIn(hash_of(b"actors.witch#timeline"), snapshot.sites)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
