"""The tutorial's boss does what the text says, after each step."""

import unittest

import yaml
from pages import DOCS, ROOT, PageTest, blocks, select, ticks

PAGE = DOCS / "tutorial.md"
WHOLE = ROOT / "examples" / "tutorial" / "warden.yaml"
IN_REACH = "0 player place 0 0 2"
IMMORTAL = "0 player immortal"


def merged(below, above):
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return {**below, **{key: merged(below.get(key), value) for key, value in above.items()}}


def attacks(events):
    return [e["attack"] for e in select(events, "attack_start", actor="warden")]


class Tutorial(PageTest):
    def setUp(self):
        super().setUp()
        self.room, self.chopper, self.walker, self.phased, _ = self.save_yaml_of(PAGE)

    def play_well(self, arena, *start):
        """Answers each attack as the text advises, learning of the next by running what has been played so far."""
        script, answered = list(start), -1
        for _ in range(12):
            events = self.fight(arena, answered + 600, *script)
            signs = [e for e in select(events, "telegraph_start") if e["tick"] > answered]
            if not signs:
                return events
            answered = signs[0]["impact_tick"]
            if signs[0]["attack"] == "stomp":
                script += self.step_out_and_back(signs[0]["tick"], answered)
            else:
                script += self.step_in_and_strike(answered) + [f"{answered} player press deflect"]
        return self.fail("the fight does not end")

    def step_out_and_back(self, start, impact):
        away = [f"{start + 15} player move 0 -1", f"{start + 55} player move 0 0"]
        return away + self.step_in_and_strike(impact + 4, walk=40)

    def step_in_and_strike(self, tick, walk=10):
        return [f"{tick} player move 0 1", f"{tick + walk} player move 0 0", f"{tick + walk} player press strike"]

    def test_at_first_strikes_do_nothing(self):
        events = self.fight(self.room, 60, IN_REACH, "5 player press strike")
        self.assertEqual([e["outcome"] for e in select(events, "hit")], ["ignored"])

    def test_three_deflects_and_strikes_win(self):
        events = self.play_well(self.chopper, IN_REACH)
        self.assertEqual([e["outcome"] for e in select(events, "hit")], ["perfect", "hit"] * 3)
        self.assertEqual(events[-1]["result"], "victory")

    def test_standing_out_of_reach_is_safe_until_he_walks(self):
        self.assertEqual(self.fight(self.chopper, 1200)[-1]["result"], "running")
        self.assertEqual(self.fight(self.walker, 1200)[-1]["result"], "defeat")

    def test_he_chops_more_than_he_stomps_and_never_stomps_twice_running(self):
        chosen = attacks(self.fight(self.walker, 6000, IMMORTAL))
        self.assertGreater(chosen.count("chop"), chosen.count("stomp"))
        self.assertIn("stomp", chosen)
        self.assertNotIn(("stomp", "stomp"), zip(chosen, chosen[1:]))
        self.assertNotEqual(attacks(self.fight(self.walker, 6000, IMMORTAL, options=["--seed", 2])), chosen)

    def test_the_stomp_cannot_be_deflected(self):
        impact = ticks(self.fight(self.walker, 3000, IMMORTAL), "hit", attack="stomp")[0]
        events = self.fight(self.walker, impact + 1, IMMORTAL, f"{impact} player press deflect")
        self.assertEqual(ticks(events, "hit", attack="stomp", outcome="hit", reason="unblockable"), [impact])

    def test_the_second_phase_roars_then_alternates_combo_and_stomp(self):
        events = self.fight(self.phased, 900, IMMORTAL, "10 warden damage 3")
        self.assertEqual(ticks(events, "phase", name="Furious", hp=3), [10])
        self.assertEqual(ticks(events, "cue", cue="roar"), [10])
        self.assertEqual(attacks(events)[:5], ["quick_chop", "quick_chop", "chop", "stomp", "quick_chop"])

    def test_the_whole_fight_can_be_won_unhurt(self):
        events = self.play_well(WHOLE)
        self.assertEqual(events[-1]["result"], "victory")
        self.assertEqual(select(events, "damage", target="player"), [])
        self.assertEqual(attacks(events)[-3:], ["quick_chop", "stomp", "quick_chop"])

    def test_the_whole_file_is_the_sum_of_the_steps(self):
        total = {}
        for block in blocks(PAGE, "yaml"):
            total = merged(total, yaml.safe_load(block.text))
        self.assertEqual(total, yaml.safe_load(WHOLE.read_text(encoding="utf-8")))


if __name__ == "__main__":
    unittest.main()
