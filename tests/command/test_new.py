"""bossfight new: a starter for each kit."""

import json
import shlex
import unittest

import jsonschema
import yaml
from harness import CommandTest, select

ACTIONS = {"duel": "strike", "platformer": "shoot", "raid": "bolt", "shooter": "shoot"}


class NewTest(CommandTest):
    def test_every_kit_with_a_player_has_a_starter(self):
        self.assertEqual(self.call("kit").stdout.split(), [*(f"std/{kit}" for kit in ACTIONS), "std/signals"])

    def test_each_starter_is_clean_and_both_sides_can_fight(self):
        for kit, action in ACTIONS.items():
            with self.subTest(kit):
                self.call("new", f"{kit}.yaml", "--kit", kit)
                self.assertEqual(self.call("check", f"{kit}.yaml").stderr, "")
                approach = "0 player move 0 1\n" if kit == "duel" else ""
                presses = "".join(f"{tick} player press {action}\n" for tick in range(0, 900, 30))
                script = f"0 player immortal\n{approach}{presses}"
                lines = self.run_script(script, "--json", arena=f"{kit}.yaml", ticks=900).stdout.splitlines()
                events = [json.loads(line) for line in lines]
                self.assertTrue(select(events, "hit", actor="boss", outcome="hit"))
                self.assertTrue(select(events, "hit", actor="player"))
                self.assertEqual(select(events, "fault"), [])

    def test_each_starter_has_scenarios_that_pass_and_can_fail(self):
        for kit in ACTIONS:
            with self.subTest(kit):
                self.call("new", f"{kit}.yaml", "--kit", kit)
                self.call("test", f"{kit}.yaml")
                self.call("test", f"{kit}.yaml", "--set", "actors.boss.intro=20", status=1)

    def test_the_first_line_names_a_schema_that_accepts_the_file(self):
        (self.folder / "fights").mkdir()
        for kit in ACTIONS:
            self.call("new", f"fights/{kit}.yaml", "--kit", f"std/{kit}")
            text = (self.folder / "fights" / f"{kit}.yaml").read_text()
            schema = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
            jsonschema.validate(yaml.safe_load(text), json.loads((self.folder / "fights" / schema).read_text()))

    def test_the_command_to_try_next_can_be_pasted_into_a_shell(self):
        for name in ("plain-1.yaml", "my boss.yaml", "it's; $(that).yaml", "鬼.yaml"):
            command = self.call("new", name).stdout.splitlines()[-1]
            self.assertEqual(shlex.split(command), ["bossfight", "play", name])
        self.assertEqual(command, "  bossfight play 鬼.yaml")

    def test_a_file_is_never_overwritten(self):
        self.write("mine.yaml", "hours of work")
        self.assertIn("'mine.yaml' is taken", self.refusal("new", "mine.yaml"))
        self.assertEqual((self.folder / "mine.yaml").read_text(), "hours of work")

    def test_an_unknown_kit_writes_nothing(self):
        self.assertIn("did you mean 'platformer'", self.refusal("new", "a.yaml", "--kit", "platfromer"))
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
