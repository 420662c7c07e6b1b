"""What scripts rely on. The lists in frozen/ may grow, with RECORD_API=1, but nothing in them may change or go."""

import json
import os
import re
import subprocess
import textwrap
import unittest
from pathlib import Path

from harness import FIXTURES, IN_REACH, PROGRAMS, CommandTest
from test_events import TOUR

FROZEN = Path(__file__).resolve().parent / "frozen"
RECORDING = os.environ.get("RECORD_API") == "1"
KEYED_BY_THE_FILE = {"values", "deaths", "hits_taken", "refused"}
KINDS = {bool: "boolean", int: "number", float: "number", str: "string", list: "list", dict: "object"}
BROKEN_PROMISE = "--set=attacks.oni_heavy_strike.unblockable=true"
QUICK_DEATH = ["--set=actors.oni.intro=1", "--set=actors.oni.idle=20", "--set=actors.player.at=[0,0,8]"]


def kept(name):
    """{subject: words}, from lines of `SUBJECT: WORDS`."""
    lists = {}
    for line in (FROZEN / name).read_text(encoding="utf-8").splitlines():
        subject, _, words = line.partition(": ")
        lists.setdefault(subject, set()).update(words.split())
    return lists


def record(name, found):
    """Adds what is new to a list."""
    lists = kept(name)
    with (FROZEN / name).open("a", encoding="utf-8") as file:
        for subject, words in sorted(found.items()):
            new = " ".join(sorted(words - lists.get(subject, set())))
            for line in textwrap.wrap(new, 118 - len(subject), break_on_hyphens=False):
                file.write(f"{subject}: {line}\n")


def keys_of(value, prefix=""):
    for item in value if isinstance(value, list) else []:
        yield from keys_of(item, prefix)
    for key, item in value.items() if isinstance(value, dict) else []:
        if item is not None:
            yield f"{prefix}{key}={KINDS[type(item)]}"
        if key not in KEYED_BY_THE_FILE:
            yield from keys_of(item, f"{prefix}{key}.")


class Options(CommandTest):
    def listed(self, command, *given):
        name, *words = command.split()
        text = self.execute(PROGRAMS[name], *words, *given, "--help").stdout
        return {option + "=" * bool(value) for option, value in re.findall(r"^  (?:-., )?(--\S+) (\S?)", text, re.M)}

    def test_every_kept_option_is_accepted_and_listed(self):
        lists = kept("options.txt")
        for command, options in lists.items():
            if command.split()[0] in PROGRAMS:
                with self.subTest(command):
                    listed = self.listed(command, *(option.replace("=", "=1") for option in options))
                    self.assertLessEqual(options | {"--help", "--version"}, listed)
        commands = [f"bossfight {word}" for word in re.findall(r"^  ([a-z]+) ", self.call("--help").stdout, re.M)]
        self.assertLessEqual({command for command in lists if command.startswith("bossfight ")}, set(commands))
        if RECORDING:
            today = [*commands, *(command for command in lists if command in PROGRAMS)]
            record("options.txt", {command: self.listed(command) - {"--version"} for command in today})


class Keys(CommandTest):
    def note(self, found, output, text):
        for line in map(json.loads, text.splitlines()):
            found.setdefault(f"{output} {line.get('type', '')}".strip(), set()).update(keys_of(line))

    def assert_kept(self, found, name):
        for subject, keys in kept(name).items():
            with self.subTest(subject):
                self.assertEqual(keys - found.get(subject, set()), set())
        if RECORDING and name == "keys.txt":  # what the network programs print depends on timing
            record(name, found)

    def of_the_command(self):
        found = {}
        for arena in ("oni", "swiper", "yukiusagi", "namahage"):
            self.note(found, "run", self.call("run", arena, "--clear", "--json").stdout)
        self.note(found, "run", self.run_script(IN_REACH + "180 player press deflect", "--json").stdout)
        self.note(found, "run", self.run_script(TOUR, "--json", arena=FIXTURES / "workshop.yaml", ticks=1000).stdout)
        late = IN_REACH + "0 player immortal\n197 player press deflect"
        self.note(found, "run", self.run_script(late, "--json").stdout)
        side_view = [
            "--set=arena={view: side, size: [40, 20]}",
            "--set=actors.player.at=[-5,0]",
            "--set=actors.smith.at=[0,0]",
        ]
        tour = self.run_script("40 smith send perform", "--json", *side_view, arena=FIXTURES / "workshop.yaml")
        self.note(found, "run", tour.stdout)
        self.note(found, "check", self.call("check", "oni", BROKEN_PROMISE, "--json", status=1).stdout)
        self.note(found, "test", self.call("test", "oni", BROKEN_PROMISE, "--json", status=1).stdout)
        asked = self.call("run", "oni", "--phase=2", "--why=160", "--watch=hp", "--json")
        self.note(found, "run", asked.stdout)
        self.note(found, "sim", self.call("sim", "oni", "--fights=4", "--skill=1", "--json").stdout)
        self.note(found, "sim", self.call("sim", "duel", "--fights=1", "--json", status=None).stdout)
        self.note(found, "sim", self.call("sim", "oni", "--fights=4", BROKEN_PROMISE, "--json", status=1).stdout)
        sweep = self.call("sim", "oni", "--fights=1", "--sweep=actors.oni.idle=60..61", "--json", status=None).stdout
        self.note(found, "sim --sweep", sweep)
        self.note(found, "prove", self.call("prove", "oni", "--witness=w.replay", "--json").stdout)
        self.note(found, "prove", self.call("prove", "oni", BROKEN_PROMISE, "--json", status=1).stdout)
        return found

    def listen(self, name, *arguments):
        command = [PROGRAMS[name], *arguments, "--listen=127.0.0.1:0", "--json"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        for tidy in (process.stdout.close, process.wait, process.kill):
            self.addCleanup(tidy)
        first = process.stdout.readline()
        return process, first, json.loads(first)["address"]

    def of_the_network(self):
        found = {}
        server, server_start, address = self.listen(
            "bossfight-server", "oni", "--rounds=1", "--pause=1", BROKEN_PROMISE, *QUICK_DEATH
        )
        relay, relay_start, address = self.listen("bossfight-relay", address, "--round-trip=0")
        self.note(found, "bot", self.execute(PROGRAMS["bossfight-bot"], address, "--skill=0.1", "--json").stdout)
        relay.terminate()
        self.note(found, "server", server_start + server.stdout.read())
        self.note(found, "relay", relay_start + relay.stdout.read())
        return found

    def test_the_command_prints_every_kept_key(self):
        self.assert_kept(self.of_the_command(), "keys.txt")

    @unittest.skipUnless("bossfight-server" in PROGRAMS, "the network programs are not built")
    def test_the_network_programs_print_every_kept_key(self):
        self.assert_kept(self.of_the_network(), "network-keys.txt")


if __name__ == "__main__":
    unittest.main()
