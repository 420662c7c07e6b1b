"""The generated files are current, and one new row or declaration reaches every file that needs it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TABLE = "lib/model/events.ini"
VERSIONED = (
    "meson.build",
    "CMakeLists.txt",
    "bindings/unity/Package/package.json",
    "bindings/js/package.json",
    "bindings/js/package-lock.json",
    "apps/web/package-lock.json",
)
CSHARP = "bindings/csharp/Bossfight/Generated"
JS = ("bindings/js/native", "bindings/js/src/generated")


def generate(*options):
    command = [sys.executable, "-B", ROOT / "tools/generate", *options]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class Checkout(unittest.TestCase):
    def test_every_generated_file_is_current(self):
        done = generate("--check", "--bossfight", os.environ["BOSSFIGHT"])
        self.assertEqual(done.returncode, 0, done.stderr)


class Changes(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        for folder in ("include", "docs", "lib/model", "lib/sim/state"):
            shutil.copytree(ROOT / folder, self.root / folder, ignore=shutil.ignore_patterns("images"))
        for folder in ("lib/base", "lib/compile", "tests", "apps/cli/test", "bindings/godot/src", CSHARP, *JS):
            (self.root / folder).mkdir(parents=True)
        for name in VERSIONED:
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, self.root / name)
        self.generate()
        self.table = self.read(TABLE)
        self.number = self.table.count("\nnumber = ")

    def generate(self, *options, status=0):
        done = generate("--root", self.root, *options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def replace(self, name, old, new):
        self.assertIn(old, self.read(name))
        (self.root / name).write_text(self.read(name).replace(old, new, 1), "utf-8")

    def add_events(self, **rows):
        text = self.table
        for number, (name, row) in enumerate(rows.items(), self.number):
            text += f"\n[{name}]\nnumber = {number}\nwhen = It happens.\n{row}\n"
        (self.root / TABLE).write_text(text, "utf-8")

    def assert_generated(self, *expected):
        self.assertIn("is out of date: run tools/dev generate", self.generate("--check", status=1))
        self.generate()
        self.generate("--check")
        for name, text in expected:
            self.assertIn(text, self.read(name), name)

    def test_a_new_version(self):
        self.replace("include/bossfight/base.h", "#define BF_VERSION_MAJOR ", "#define BF_VERSION_MAJOR 7")
        self.assert_generated(("docs/installing.md", "= bossfight-71."))
        for name in VERSIONED:
            self.assertRegex(self.read(name), r"(?i)version\W+71\.\d+\.\d+")

    def test_a_new_event(self):
        self.add_events(odd_bump="about = target\nfields = actor if set; target; amount as speed (at impact); values")
        self.assert_generated(
            ("include/bossfight/events.h", f"BF_EVENT_ODD_BUMP = {self.number}\n"),
            ("lib/base/event_facts.h", "#define LAST_EVENT_TYPE BF_EVENT_ODD_BUMP\n"),
            ("lib/base/event_facts.h", '"odd_bump"'),
            ("apps/cli/test/event_fields.inc", '{"speed", offsetof(bf_event, amount), BF_EVENT_ODD_BUMP,'),
            ("apps/cli/event_keys.inc", 'json_number(json, "speed", e->amount);'),
            (f"{CSHARP}/Enums.cs", f"OddBump = {self.number},"),
            (f"{CSHARP}/Events.cs", "public event Action<OddBumpEvent> OddBump;"),
            (f"{CSHARP}/Events.cs", "public double Speed => Raw.Amount;"),
            (f"{CSHARP}/Events.cs", "e.Type == FightEventType.OddBump;"),
            ("bindings/godot/src/signals.inc", "odd_bump(target: Actor, actor: Actor, speed: float, values: Dict"),
            ("bindings/godot/src/signals.inc", "odd_bump(actor: Actor, speed: float, values: Dictionary)"),
            (
                f"{JS[1]}/event-types.ts",
                '  type: "odd_bump";\n  actor: ActorId;\n  target: ActorId;\n  /** At impact. */',
            ),
            (f"{JS[1]}/event-readers.ts", "    speed: heap.getFloat64(at + 8, true),"),
            ("docs/events.md", "| `odd_bump` | It happens. | `actor`, `target`, `amount` (at impact), `values` |"),
            ("docs/events.md", "`values` | [`actor`], `target`, `speed`, `values` |"),
            ("docs/godot.md", "| `odd_bump` | `target, actor, speed, values` |"),
        )

    def test_the_manuals_example(self):
        (row,) = re.findall(r"(?s)```ini\n(.*?)```", self.read("docs/architecture.md"))
        row = re.sub(r"number = \d+", f"number = {self.number}", row)
        (self.root / TABLE).write_text(f"{self.table}\n{row}", "utf-8")
        self.assert_generated(
            (f"{CSHARP}/Events.cs", "Action<StumbleEvent> Stumble;"),
            ("bindings/godot/src/signals.inc", "stumble(actor: Actor, speed: float)"),
        )

    def test_a_new_pair(self):
        self.add_events(odd_start="fields = actor; id", odd_end="fields = actor; id; reason")
        self.assert_generated(("tests/event_facts.h", "case BF_EVENT_ODD_END: return BF_EVENT_ODD_START;"))

    def test_a_new_function_field_and_constants(self):
        added = "#define BF_MAX_ODD 7\nBF_API bf_error bf_fight_odd(bf_fight *fight, const char *name, bf_vec3 *at);\n"
        self.replace("include/bossfight/fight.h", "#endif", added + "#endif")
        self.replace(
            "include/bossfight/events.h", "    uint32_t reserved[", "    bf_name odd; // a < b\n    uint32_t reserved["
        )
        self.replace("include/bossfight/events.h", "\n} bf_reason;", ",\n    BF_REASON_ODD_ONE\n} bf_reason;")
        self.replace("include/bossfight/events.h", "\n} bf_outcome;", ",\n    BF_OUTCOME_ODD\n} bf_outcome;")
        self.assert_generated(
            (f"{CSHARP}/Native.cs", "const int BF_MAX_ODD = 7;"),
            (f"{CSHARP}/Native.cs", "ErrorCode bf_fight_odd(NativeHandle @fight, byte[] @name, out Vec3 @at);"),
            (f"{CSHARP}/Structs.cs", "<summary>A &lt; b.</summary>\n        public readonly NameId Odd;"),
            (f"{CSHARP}/Enums.cs", "OddOne = "),
            (f"{JS[0]}/exports.txt", "_bf_fight_odd\n"),
            (f"{JS[1]}/exports.ts", "bf_fight_odd(fight: number, name: number, at: number): number;"),
            (f"{JS[1]}/types.ts", '"odd_one",'),
            ("lib/base/event_facts.h", '"odd_one"'),
            ("bindings/godot/src/signals.inc", '"OUTCOME_ODD", BF_OUTCOME_ODD'),
        )

    def test_a_wrong_row_is_refused_by_name(self):
        for name, row, complaint in (
            ("odd", "fields = actor; speed", "'speed' is not MEMBER"),
            ("odd", "fields = actor\nabuot = target", "unknown or missing: abuot"),
            ("odd", "fields = actor\nabout = target", "among its fields"),
            ("odd", "fields = actor; shapes; values", "not both"),
            ("odd", "fields = actor\ngodot = odd(actor, hp)", "'hp' is not one of its fields"),
            ("odd", "fields = actor; target; name; attack; id; hp; amount", "1 to 6 arguments"),
            ("odd_start", "fields = actor; id", "every start needs an end"),
        ):
            with self.subTest(complaint):
                self.add_events(**{name: row})
                self.assertRegex(self.generate(status=1), rf"^tools/generate: events.ini: \[{name}\]: .*{complaint}")

    def test_an_event_cannot_be_renumbered(self):
        self.replace(TABLE, "number = 1\n", "number = 2\n")
        self.assertIn("[despawn]: its number must be 1", self.generate(status=1))


if __name__ == "__main__":
    unittest.main()
