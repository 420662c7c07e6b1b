"""Whatever a file calls things, it comes out as text: nothing in it acts on a terminal, a parser or a page."""

import json
import re
import unittest
from html.parser import HTMLParser

from harness import IN_REACH, PROGRAMS, CommandTest, select

NAME = "<q x='\"\\></script></style></svg>&lt;%s%n{}\x1b[2J\x9b\x07\n\u202e\u2066\u2028鬼e\u0301"
SHOWN = "<q x='\"\\></script></style></svg>&lt;%s%n{}\\x1b[2J\\x9b\\x07\\x0a\\u202e\\u2066\\u2028鬼e\u0301"
IN_A_PAGE = "<q x='\"\\></script></style></svg>&lt;%s%n{}\ufffd[2J\ufffd\ufffd \ufffd\ufffd\ufffd鬼e\u0301"
FILE = NAME.replace("/", "|")
SHOWN_FILE = SHOWN.replace("/", "|")
CONTROLS = "[\0-\t\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
PLACES = [
    "title",
    "actors.oni.name",
    "actors.oni.phases.0.name",
    "attacks.oni_heavy_strike.name",
    "actors.oni.meta.color",
    "actors.oni.phases.0.meta.color",
    "actors.oni.phases.0.meta.icon",
    "signals.perfect_deflect_window.meta.color",
    "signals.perfect_deflect_window.meta.label",
]


def named(name):
    return [f"--set={place}={json.dumps(name)}" for place in PLACES]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.styles, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, [key for key, _ in attrs]))
        self.styles += [value for key, value in attrs if key in ("style", "fill", "stroke", "class")]

    def handle_data(self, data):
        self.text += data


class Names(CommandTest):
    def said(self, *command, status=0):
        done = self.execute(*command, status=status)
        self.assertNotRegex(done.stdout + done.stderr, CONTROLS)
        return done.stdout + done.stderr

    def told(self, *arguments, **options):
        return self.said(PROGRAMS["bossfight"], *arguments, **options)

    def test_in_logs_and_tables(self):
        for command in (["run", "--record=a.replay"], ["frames"], ["sim", "--fights=3"], ["prove", "--budget=0"]):
            with self.subTest(command):
                self.assertIn(SHOWN, self.told(*command, "oni", *named(NAME), status=None))
        self.assertIn(f"oni winds up {SHOWN}\n", self.told("replay", "a.replay"))

    def test_in_json(self):
        text = self.told("run", "oni", "--json", "--input", self.write("s.txt", IN_REACH), *named(NAME))
        events = [json.loads(line) for line in text.splitlines()]
        self.assertEqual([e["name"] for e in events if e["type"] in ("phase", "death")], [NAME, NAME])

    def test_in_diagnostics(self):
        arena = self.write(FILE, f"bossfight: 1\n{json.dumps(NAME)}: 1 # \u202e\n")
        heading = f"(?m)^{re.escape(SHOWN_FILE[:40])}.*{re.escape(SHOWN_FILE[-20:])}:2:1: error: "
        self.assertRegex(self.told("check", arena, status=2), heading)
        found = json.loads(self.call("check", arena, "--json", status=2).stdout)
        self.assertEqual(found["arena"], FILE)
        for name in {"bossfight-sdl", "bossfight-server"} & PROGRAMS.keys():
            self.assertRegex(self.said(PROGRAMS[name], arena, status=2), heading)

    def test_in_the_names_of_files(self):
        for arguments in (["new"], ["replay"], ["run", "oni", "--input"], ["sim", "oni", "--merge"], ["frames"]):
            with self.subTest(arguments):
                self.assertIn(SHOWN_FILE, self.told(*arguments, FILE + arguments[0], status=None))
        self.assertIn(SHOWN_FILE, self.told("pack", "oni", "-o", f"{FILE}/absent", status=2))

    def test_in_the_labels_of_a_replay(self):
        label = '<q>"\\%s%n{actor}鬼e\u0301'.ljust(240, "x")
        self.run_script(f"1 {label} join", "--record", "a.replay", ticks=3)
        self.assertIn(f"{label} enters\n", self.told("replay", "a.replay"))
        events = map(json.loads, self.told("replay", "a.replay", "--json").splitlines())
        self.assertEqual([e["actor"] for e in select(events, "spawn", tick=1)], [label])

    def test_in_the_report(self):
        def page(name, file):
            self.call("pack", "oni", "-o", file)
            return self.told("report", file, "-o", "-", "--fights=2", "--budget=0", *named(name))

        odd, plain = Page(page(NAME, FILE)), Page(page("n" * len(NAME), "plain"))
        self.assertEqual((odd.tags, odd.styles), (plain.tags, plain.styles))
        self.assertIn(f"{IN_A_PAGE}: fight report", odd.text)

    @unittest.skipUnless("bossfight-sdl" in PROGRAMS, "SDL is not built")
    def test_in_the_window(self):
        for name, shown in ((NAME, SHOWN[:20]), ("鬼" * 5000, "鬼" * 10)):
            options = ["--shot=a.ppm", "--size=320x180", "--at=190", "--log", "--keys=Tab"]
            self.assertIn(shown, self.said(PROGRAMS["bossfight-sdl"], "oni", *options, *named(name)))

    def test_columns_line_up(self):
        heading, *rows = self.told("frames", "oni", "--set", "attacks.oni_heavy_strike.name=鬼鬼e\u0301").splitlines()
        (row,) = [row for row in rows if "鬼" in row]
        self.assertEqual(row.replace("鬼", "..").replace("\u0301", "").index("45 ") + 2, heading.index("startup") + 7)

    def test_a_very_long_name_is_whole_and_spoils_no_other_row(self):
        rows = self.told("frames", "oni", "--set", "attacks.oni_heavy_strike.name=" + "x" * 20_000).splitlines()
        self.assertEqual(["x" * 20_000 in row for row in rows if len(row) > 250], [True])

    def test_the_caret_stands_under_its_word(self):
        for before in ("鬼鬼", "e\u0301", "x" * 250):
            script = self.write("s.txt", f"1 {before} join\n2 {before} face north")
            _, source, caret = self.told("run", "oni", "--input", script, status=2).splitlines()
            self.assertEqual(re.sub("\u0301", "", source.replace("鬼", "..")).index("north"), caret.index("^"))


if __name__ == "__main__":
    unittest.main()
