"""run --json"""

import json
import re
import unittest

from harness import FIXTURES, IN_REACH, ROOT, CommandTest, select

WORKSHOP = FIXTURES / "workshop.yaml"
TOUR = (FIXTURES / "clears" / "workshop.txt").read_text(encoding="utf-8")


def documented_keys():
    """For each type in the manual's table: the keys that it always has, and those that it may have."""
    manual = (ROOT / "docs" / "events.md").read_text(encoding="utf-8")
    table = {}
    for kind, cell in re.findall(r"^\| `(\w+)` \|.*\| ([^|]*) \|$", manual, re.MULTILINE):
        table[kind] = (set(re.findall(r"`(\w+)`", re.sub(r"\[.*?\]", "", cell))), set(re.findall(r"`(\w+)`", cell)))
    return table


class EveryEvent(CommandTest):
    def test_each_type_has_the_keys_that_the_manual_gives(self):
        documented = documented_keys()
        events = self.events(TOUR, arena=WORKSHOP, ticks=1000)[:-1]
        events += self.events(IN_REACH + "0 player immortal\n197 player press deflect\n199 player press strike")[:-1]
        events += self.events(arena=FIXTURES / "hosted.yaml", ticks=10)[:-1]
        events += self.events(arena=FIXTURES / "brawl.yaml", ticks=30)[:-1]
        # The command restores no saved games.
        self.assertEqual({e["type"] for e in events}, set(documented) - {"file_changed"})
        for event in events:
            always, allowed = documented[event["type"]]
            has_pose = event.get("actor") or event["type"] in ("damage", "death")
            common = {"tick", "seq", "type"} | ({"position", "facing"} if has_pose else set())
            self.assertLessEqual(always | common, set(event), event)
            self.assertLessEqual(set(event), allowed | common, event)

    def test_none_is_left_out(self):
        numbers = [e["seq"] for e in self.events(TOUR, arena=WORKSHOP, ticks=1000)[:-1]]
        self.assertEqual(numbers, list(range(numbers[0], numbers[-1] + 1)))


class Values(CommandTest):
    def test_a_hit_says_how_early_the_defence_was(self):
        for script, outcome, early in (
            ("195 player press deflect", "perfect", 0),
            ("189 player press deflect", "standard", 6),
            ("", "hit", None),
        ):
            (hit,) = select(self.events(IN_REACH + script), "hit")
            self.assertEqual((hit["outcome"], hit["early"], hit["position"]), (outcome, early, [0, 0, 8]))

    def test_a_late_press(self):
        (late,) = select(self.events(IN_REACH + "0 player immortal\n198 player press deflect"), "late")
        self.assertEqual((late["action"], late["attack"], late["late"]), ("deflect", "oni_heavy_strike", 3))

    def test_a_telegraph_carries_its_shape(self):
        (flash,) = select(self.events(), "telegraph_start")
        self.assertEqual(
            flash["shapes"],
            [{"kind": "box", "center": [0, 0, 7], "facing": 180, "size": [5, 4, 5], "travel": [0, 0, 0]}],
        )

    def test_a_sector_has_its_arc(self):
        (opened,) = select(self.events(TOUR, arena=WORKSHOP, ticks=1000), "hitbox_start", attack="sweep")
        expected = {"kind": "sector", "radius": 6, "inner_radius": 1, "arc_from": -45, "arc_to": 45}
        self.assertEqual({key: opened["shapes"][0][key] for key in expected}, expected)

    def test_a_fault_names_its_line(self):
        (fault,) = select(self.events(TOUR, arena=WORKSHOP, ticks=1000), "fault")
        self.assertEqual((fault["reason"], fault["file"]), ("division_by_zero", WORKSHOP.name))
        self.assertIn("1 / nothing", WORKSHOP.read_text(encoding="utf-8").splitlines()[fault["line"] - 1])

    def test_numbers_are_as_short_as_they_can_be(self):
        huge = "actors.oni.phases.0.hp=5000000000"
        text = self.run_script("1 oni damage 0.1\n2 oni damage 3", "--json", "--set", huge).stdout
        self.assertIn('"hp": 5000000000,', text)
        self.assertIn('"amount": 0.1, "hp": 4999999999.9,', text)
        self.assertIn('"amount": 3, ', text)
        self.assertNotRegex(text, r"-0[,\]]|\.\d*0[,\]]")

    def test_names_stay_text(self):
        name = 'a "b" \\ \n\t\x1b[31m \x7f \x85 \u2028 %s {target} 鬼'
        events = self.events(IN_REACH, "--set", f"attacks.oni_heavy_strike.name={json.dumps(name)}")
        self.assertEqual([(e["name"], e["response"]) for e in select(events, "death")], [(name, "deflect")])


class Ending(CommandTest):
    def test_it_stops_on_the_tick_of_the_defeat(self):
        *_, last, summary = self.events(IN_REACH + "197 player press deflect")
        self.assertEqual((last["tick"], last["type"], last["result"]), (195, "fight_end", "defeat"))
        self.assertRegex(summary.pop("hash"), "^[0-9a-f]{16}$")
        self.assertEqual(summary, {"type": "summary", "ticks": 196, "result": "defeat"})


if __name__ == "__main__":
    unittest.main()
