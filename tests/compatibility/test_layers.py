"""Includes point one way, as the table in docs/architecture.md says."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIB = ROOT / "lib"
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.+?)[">]', re.MULTILINE)
LIBC = {"stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h", "inttypes.h", "stdio.h"}

SIM = LIB / "sim"
SIM_PARTS = ["state", "expr", "timeline", "physics", "combat", "api"]  # lowest first
# Besides these, the runner calls every step's handler through the table of steps.
UPWARD_CALLS = {
    ("expr/properties.c", "bfi_count_covered"),  # an expression asks whom an attack would hit
    ("timeline/attack.c", "bfi_add_hitbox"),  # an attack makes its hitboxes as it starts
    ("timeline/tasks.c", "bfi_close_hitboxes"),  # they close with their task
    ("timeline/attachments.c", "bfi_whole_area"),  # a telegraph shows them
    ("timeline/phases.c", "bfi_hurt"),  # damage carries over into the next health bar
    ("timeline/effects.c", "bfi_put_in_free_place"),  # nothing appears inside a wall
    ("timeline/attack.c", "bfi_room_ahead"),  # a dash ends at one
    ("expr/properties.c", "bfi_ask_terrain"),  # an expression asks what is in an actor's way
    ("timeline/actors.c", "bfi_vanish"),  # projectiles go with their owner
    ("timeline/tasks.c", "bfi_loosen_grip"),  # a grab ends with its task
    ("timeline/actors.c", "bfi_let_go"),  # and with the one that it holds
    ("timeline/attack.c", "bfi_float"),  # a dash can leave the floor
    ("timeline/actors.c", "bfi_forget_poses"),  # posed hurtboxes go with their actor
}


def allowed_layers():
    rows = re.findall(r"^\| `lib/(\w+)` \|.*\|(.*)\|$", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    return {layer: set(re.findall(r"`(\w+)`", below)) for layer, below in rows}


def includes_under(*folders):
    found = [
        (path.relative_to(ROOT), header)
        for folder in folders
        for path in sorted((ROOT / folder).rglob("*.[ch]"))
        for header in INCLUDE.findall(path.read_text(encoding="utf-8"))
    ]
    assert found, folders
    return found


def layer_of(header, beside):
    """The folder of lib/ that the header is in, however its path is spelt; or None."""
    for path in (*(ROOT / folder / header for folder in beside.parents), LIB / header):
        if path.is_file():
            return path.resolve().relative_to(LIB).parts[0] if path.resolve().is_relative_to(LIB) else None
    return None


class Layers(unittest.TestCase):
    def test_the_table_has_every_folder_and_no_circle(self):
        above = set()
        for layer, below in allowed_layers().items():
            self.assertLessEqual(below, above, layer)
            above.add(layer)
        self.assertEqual(above, {path.name for path in LIB.iterdir() if path.is_dir()})

    def test_a_layer_includes_only_those_below_it(self):
        for layer, below in allowed_layers().items():
            for path, header in includes_under(f"lib/{layer}"):
                self.assertIn(layer_of(header, path), {None, layer, *below}, f"{path} includes {header}")

    def test_the_simulation_knows_nothing_of_files(self):
        self.assertEqual(allowed_layers()["sim"], {"base", "model"})

    def test_a_part_of_the_simulation_includes_only_those_below_it(self):
        self.assertEqual(set(SIM_PARTS), {path.name for path in SIM.iterdir() if path.is_dir()})
        for height, part in enumerate(SIM_PARTS):
            allowed = ("sim/upward.h", "sim/search.h", *(f"sim/{below}/" for below in SIM_PARTS[: height + 1]))
            for path, header in includes_under(f"lib/sim/{part}"):
                self.assertTrue(not header.startswith("sim/") or header.startswith(allowed), f"{path}: {header}")

    def test_each_upward_call_in_the_simulation_is_named(self):
        texts = {path: path.read_text(encoding="utf-8") for part in SIM_PARTS for path in (SIM / part).iterdir()}
        homes = {
            name: SIM_PARTS.index(path.parent.name)
            for path, text in texts.items()
            for name in re.findall(r"^\w.*\b(bfi_\w+)\([^;{]*\) \{$", text, re.MULTILINE)
        }
        calls = {
            (path.relative_to(SIM).as_posix(), name)
            for path, text in texts.items()
            for name in re.findall(r"\b(bfi_\w+)\(", text)
            if homes.get(name, 0) > SIM_PARTS.index(path.parent.name)
        }
        self.assertEqual(calls, UPWARD_CALLS)
        declared = re.findall(r"\b(bfi_\w+)\(", (SIM / "upward.h").read_text(encoding="utf-8"))
        self.assertEqual(set(declared), {name for _, name in calls})

    def test_analysis_reaches_the_simulation_through_one_header_from_one_folder(self):
        ways_in = {
            (path.parent.as_posix(), header)
            for path, header in includes_under("lib/analysis")
            if layer_of(header, path) == "sim"
        }
        self.assertEqual(ways_in, {("lib/analysis/search", "sim/search.h")})
        for header in INCLUDE.findall((SIM / "search.h").read_text(encoding="utf-8")):
            self.assertNotEqual(layer_of(header, Path("lib/sim/search.h")), "sim", "a fight must stay opaque")

    def test_programs_bindings_and_public_headers_see_nothing_private(self):
        for path, header in includes_under("apps", "examples", "bindings", "include"):
            self.assertIsNone(layer_of(header, path), f"{path} includes {header}")

    def test_an_example_needs_only_its_own_folder(self):
        for path in sorted((ROOT / "examples").rglob("*.[ch]")):
            for header in re.findall(r'#include "(.+?)"', path.read_text(encoding="utf-8")):
                self.assertIn(path.parent / header, list(path.parent.iterdir()), f"{path} includes {header}")

    def test_only_the_source_layer_needs_more_than_libc(self):
        users = {
            (header, path.name)
            for path, header in includes_under("lib")
            if not (layer_of(header, path) or header in LIBC or header.startswith("bossfight/"))
        }
        system = {
            ("errno.h", "include.c"),
            ("errno.h", "disk.c"),
        }
        system |= {("fcntl.h", "disk.c"), ("unistd.h", "disk.c"), ("windows.h", "disk.c")}
        compiler = {("immintrin.h", "flight_lanes.c"), ("kit_table.inc", "kits.c"), ("assert.h", "invariant.h")}
        self.assertEqual(users - system - compiler, {("yaml.h", "yaml_reader.c"), ("stb_ds.h", "array.h")})


if __name__ == "__main__":
    unittest.main()
