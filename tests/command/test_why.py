"""--watch and --why, in `run` and `replay`."""

import json
import unittest

from harness import IN_REACH, CommandTest, select

ARENA = """bossfight: 1
include: [std/duel]
arena: {size: [30, 5, 30]}
attacks:
  slam:
    startup: 10
    active: 2
    recovery: 5
    cooldown: 10s
  bite:
    if: distance(player) < 3
    startup: 5
  spit: {target: {from: players, within: 2}, startup: 5}
  unused: {startup: 5}
moves:
  rest:
    - cue: yawn
    - wait: 100
actors:
  player: {extends: duelist, at: [0, 0, -8]}
  ogre:
    extends: duel_boss
    at: [0, 0, 4]
    hp: 3
    idle: 0
    loop:
      - choose:
          - {do: slam, priority: 1}
          - bite
          - spit
          - rest
"""


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def line_of(text):
    return next(number for number, line in enumerate(ARENA.splitlines(), 1) if line.strip() == text)


class Watch(CommandTest):
    def test_all_values_come_on_tick_0_and_after_each_change(self):
        events = self.events("5 oni damage 1", "--watch", "oni.hp", "--watch", "attacking", "--watch", "oni.hp")
        self.assertEqual(
            select(events, "watch"),
            [
                {"type": "watch", "tick": tick, "values": {"oni.hp": hp, "attacking": attacking}}
                for tick, hp, attacking in [(0, 2, False), (5, 1, False), (150, 1, True), (242, 1, False)]
            ],
        )
        ticks = [(event["tick"], event["type"] == "watch") for event in events[:-1]]
        self.assertEqual(ticks, sorted(ticks))

    def test_points_and_actors(self):
        watches = ["--watch=player.position", "--watch=nearest(players)", "--watch=owner"]
        (first,) = select(self.events("0 player place 0.5 0 -3", *watches), "watch")
        self.assertEqual(list(first["values"].values()), [[0.5, 0, -3], "player", None])

    def test_the_fight_is_the_same_without_them(self):
        script = IN_REACH + "194 player press deflect"
        asked = self.events(script, "--phase=2", "--watch", "random(1, 9) + hp", "--why=150")
        self.assertEqual([e for e in asked if e["type"] not in ("watch", "why")], self.events(script, "--phase=2"))

    def test_the_log_has_only_those_that_changed(self):
        log = self.run_script("5 oni damage 1", "--watch", "oni.hp", "--watch", "player.hp").stdout
        watches = [line.partition("watch: ")[2] for line in log.splitlines() if "watch: " in line]
        self.assertEqual(watches, ["oni.hp = 2", "player.hp = 1", "oni.hp = 1"])

    def test_a_wrong_expression_stops_the_run(self):
        self.assertIn("--watch:1:5: error: unknown name 'hpp'", self.refusal("run", "oni", "--watch", "oni.hpp"))

    def test_a_replay_answers_as_the_run_did(self):
        asked = ["--watch", "oni.hp", "--why", 600, "--json"]
        run = self.call("run", "oni", "--clear", "--record", "a.replay", *asked)
        self.assertEqual(self.call("replay", "a.replay", *asked).stdout, run.stdout)
        self.assertIn("unknown name", self.refusal("replay", "a.replay", "--watch", "nonsense"))


class Why(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("ogre.yaml", ARENA)

    def ogre(self, tick, *command):
        done = self.call(*(command or ("run", "ogre.yaml")), "--why", tick, "--json")
        (answer,) = select(objects(done), "why", tick=tick)
        return next(actor for actor in answer["actors"] if actor["actor"] == "ogre")

    def test_an_attack_is_on_the_line_of_its_stage(self):
        for tick, text in [(9, "startup: 10"), (10, "active: 2"), (12, "recovery: 5")]:
            inner = self.ogre(tick)["timelines"][-1]
            self.assertEqual([inner[key] for key in ("move", "line", "text")], ["slam", line_of(text), text])

    def test_a_move_is_on_its_step_under_its_caller(self):
        lines = [(t["move"], t["file"], t["text"]) for t in self.ogre(50)["timelines"]]
        self.assertEqual(lines, [(None, "ogre.yaml", "- rest"), ("rest", "ogre.yaml", "- wait: 100")])

    def test_the_last_choice_tells_what_became_of_each_option(self):
        for tick, chosen_on, reasons in [
            (16, 0, [None, "condition", "condition", "outranked"]),
            (50, 17, ["cooldown", "condition", "condition", None]),
        ]:
            choice = self.ogre(tick)["choice"]
            self.assertEqual(choice["tick"], chosen_on)
            self.assertEqual([option["move"] for option in choice["options"]], ["slam", "bite", "spit", "rest"])
            self.assertEqual([option["reason"] for option in choice["options"]], reasons)

    def test_each_of_its_own_moves_is_judged_now_at_the_line_that_refuses_it(self):
        moves = {move["move"]: (move["reason"], move["line"]) for move in self.ogre(50)["moves"]}
        self.assertEqual(list(moves), ["slam", "bite", "spit", "rest"])
        self.assertEqual(moves["slam"], ("cooldown", line_of("cooldown: 10s")))
        self.assertEqual(moves["bite"], ("condition", line_of("if: distance(player) < 3")))
        near = self.ogre(50, "run", "ogre.yaml", "--input", self.write("near.txt", "40 player place 0 0 2"))
        self.assertEqual([move["usable"] for move in near["moves"]], [False, True, True, True])

    def test_the_log_says_it_in_words_and_stops_there(self):
        log = self.call("run", "ogre.yaml", "--why", 50, "--why", 3).stdout
        self.assertRegex(log, r"(?s)After tick 3:.*After tick 50:\nogre: rest\n.*last chose on tick 17:")
        self.assertRegex(log, r"slam +cooling down +ogre.yaml:9  cooldown: 10s")
        self.assertRegex(log, r"spit +no target +ogre.yaml:13")
        self.assertIn("Still running after 51 ticks", log)

    def test_a_tick_that_never_comes_is_an_error(self):
        done = self.call("run", "oni", "--input", self.write("a.txt", IN_REACH), "--why", 300, status=2)
        self.assertIn("--why 300: the fight stopped before that, after 196 ticks", done.stderr)

    def test_a_replay_quotes_its_file_only_while_that_is_unchanged(self):
        self.call("run", "ogre.yaml", "--ticks", 60, "--record", "a.replay")
        self.assertEqual(self.ogre(50, "replay", "a.replay")["timelines"][-1]["text"], "- wait: 100")
        self.write("ogre.yaml", "# one line more\n" + ARENA)
        inner = self.ogre(50, "replay", "a.replay")["timelines"][-1]
        self.assertEqual((inner["line"], inner["text"]), (line_of("- wait: 100"), None))


if __name__ == "__main__":
    unittest.main()
