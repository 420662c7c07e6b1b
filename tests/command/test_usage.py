"""Commands, options and help."""

import os
import re
import subprocess
import unittest

from harness import BOSSFIGHT, FIXTURES, ROOT, CommandTest, select


class Help(CommandTest):
    def commands(self):
        return re.findall(r"^  ([a-z]+) ", self.call("--help").stdout, re.MULTILINE)

    def test_every_command_has_help(self):
        self.assertLessEqual({"check", "frames", "kit", "list", "pack", "play", "run", "schema"}, set(self.commands()))
        for command in self.commands():
            with self.subTest(command):
                text = self.call(command, "--help").stdout
                self.assertTrue(text.startswith(f"usage: bossfight {command}"), text)
                self.assertEqual(self.call(command, "-h").stdout, text)
                self.assertEqual(self.call("help", command).stdout, text)
        self.assertEqual(self.call("help", "--help").stdout, self.call("--help").stdout)

    def test_the_manual_has_every_command_and_option(self):
        manual = (ROOT / "docs" / "command.md").read_text(encoding="utf-8")
        for command in self.commands():
            self.assertIn(f"`bossfight {command}", manual)
            for option in re.findall(r"--[a-z]+", self.call(command, "--help").stdout):
                self.assertIn(f"`{option}", manual)

    def test_no_arguments_show_the_help_as_an_error(self):
        self.assertEqual(self.refusal(), self.call("--help").stdout)

    def test_the_version_is_the_projects(self):
        version = re.search(r"\bversion: '(.*)'", (ROOT / "meson.build").read_text(encoding="utf-8"))[1]
        self.assertEqual(self.call("--version").stdout, f"bossfight {version}\n")


class Mistakes(CommandTest):
    def test_each_is_named(self):
        mistakes = {
            "rnu oni": "unknown command 'rnu'; did you mean 'run'?",
            "dance": "the commands are play, run,",
            "--verison": "did you mean '--version'?",
            "help frmaes": "did you mean 'frames'?",
            "run": "'run' needs an ARENA",
            "run oni oni": "'oni' is one argument too many",
            "list oni": "'oni' is one argument too many",
            "run oni --sede 1": "did you mean '--seed'?",
            "run oni -json": "did you mean '--json'?",
            "frames oni --ticks 5": "'frames' has no option '--ticks'",
            "run oni --seed": "--seed needs a value",
            "run oni --input --json": "--input needs a value",
            "run oni --json=yes": "--json takes no value",
            "run oni --seed -1": "not '-1'",
            "run oni --seed 18446744073709551616": "from 0 to 18446744073709551615",
            "run oni --ticks 1.5": "--ticks takes a whole number",
            "run oni --ticks=": "--ticks takes a whole number",
            "run oni --phase 0": "--phase takes a whole number from 1",
            "run oni --phase 4": "the last phase of this arena is 3",
            "run oni --clear --input x": "use one of them",
            "run oni --param speed": "--param takes NAME=VALUE",
            "run oni --param nothing=1": "no parameter 'nothing'",
            "run oni --set attacks.oni_heavy_strike.startpu=30": "startup",
            "run onni": "did you mean 'oni'?",
            "run oni.yaml": "did you mean 'oni'?",
            "run somewhere/else.yaml": "somewhere/else.yaml",
            "run oni --record -": "cannot write to standard output",
            "new -": "needs a file's name",
            "pack oni": "'pack' needs -o FILE",
            "kit std/dule": "did you mean 'std/duel'?",
            "kit dule": "did you mean 'duel'?",
        }
        for arguments, message in mistakes.items():
            with self.subTest(arguments):
                self.assertIn(message, self.refusal(*arguments.split()))

    def test_play_without_a_terminal_says_so(self):
        self.assertRegex(self.refusal("play", "oni"), "terminal|ncurses")

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_output_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([BOSSFIGHT, "run", "oni"], stdout=full, stderr=subprocess.PIPE, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot write the output", done.stderr)


class Options(CommandTest):
    def test_values_follow_a_space_or_an_equals_sign_in_any_place(self):
        spaced = self.call("run", "oni", "--ticks", "400", "--phase", "2", "--seed", "7").stdout
        self.assertEqual(self.call("run", "--seed=7", "--phase=2", "--ticks=400", "--", "oni").stdout, spaced)

    def test_a_fight_lasts_ten_minutes_unless_told_otherwise(self):
        self.assertIn("Still running after 36000 ticks (10:00.00)", self.call("run", "oni").stdout)
        self.assertEqual([(e["type"], e["ticks"]) for e in self.events(ticks=0)], [("summary", 0)])

    def test_the_seed_decides_the_choices(self):
        def moves(seed):
            return [e["state"] for e in select(self.events("", "--phase", 2, "--seed", seed, ticks=5000), "state")]

        self.assertEqual(moves(2**64 - 1), moves(2**64 - 1))
        self.assertNotEqual(moves(2**64 - 1), moves(2**32 - 1))

    def test_phase_starts_there(self):
        self.assertEqual([e["phase"] for e in select(self.events("", "--phase", 3), "phase")], [3])

    def test_every_set_applies(self):
        events = self.events("", "--set", "attacks.oni_heavy_strike.startup=30", "--set", "actors.oni.intro=0.5s")
        first = select(events, "attack_start")[0]
        self.assertEqual((first["tick"], first["impact_tick"]), (90, 120))

    def test_difficulty_and_params_reach_the_fight(self):
        def announced(*options):
            return select(self.events("", *options, arena=FIXTURES / "workshop.yaml"), "cue", cue="tuning")[0]["values"]

        self.assertEqual(announced(), {"difficulty": 1, "fury": 0.1, "reach": 2})
        self.assertEqual(
            announced("--difficulty", 3, "--param", "fury=-2.75", "--param", "reach=1e3"),
            {"difficulty": 3, "fury": -2.75, "reach": 1000},
        )

    def test_a_bad_param_is_explained(self):
        arena = FIXTURES / "workshop.yaml"
        self.assertIn("did you mean 'fury'?", self.refusal("run", arena, "--param", "furry=1"))
        self.assertIn("decimal comma; write 1.5", self.refusal("run", arena, "--param", "fury=1,5"))
        self.assertIn("--param fury=1e300: ", self.refusal("run", arena, "--param", "fury=1e300"))


if __name__ == "__main__":
    unittest.main()
