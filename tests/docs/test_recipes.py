"""Each recipe does what its text says."""

import unittest

from pages import DOCS, PageTest, select, ticks

IN_FRONT = "0 player place 0 0 -1.5"
IMMORTAL = "0 player immortal"


def strike(tick, x, z, facing):
    return f"{tick} player place {x} 0 {z}\n{tick} player face {facing}\n{tick} player press strike"


def damage_to(events, target):
    return [e["amount"] for e in select(events, "damage", target=target)]


class Recipes(PageTest):
    def setUp(self):
        super().setUp()
        self.save_yaml_of(DOCS / "recipes.md")

    def test_enrage_doubles_speed_and_triples_damage_after_a_minute(self):
        events = self.fight("enrage.yaml", 3900, "3500 player place 0 0 -2")
        self.assertEqual(ticks(events, "status_start", status="enraged"), [3600])
        starts = ticks(events, "attack_start")
        self.assertEqual((starts[1] - starts[0], starts[-1] - starts[-2]), (150, 75))
        self.assertEqual(damage_to(events, "player")[:3], [1, 3, 3])

    def test_enrage_ends_the_fight_after_ninety_seconds(self):
        events = self.fight("enrage.yaml", 6000)
        self.assertEqual(ticks(events, "fight_end", result="defeat", name="out_of_time"), [5400])

    def test_the_weak_point_is_out_of_reach_from_the_front(self):
        events = self.fight("weak-point.yaml", 60, strike(0, 0, -1.5, 0))
        self.assertEqual(damage_to(events, "knight"), [1])
        self.assertEqual(ticks(events, "state", state="staggered"), [])

    def test_the_weak_point_triples_damage_and_staggers_once(self):
        for z in (1.5, 2, 3):
            with self.subTest(z=z):
                events = self.fight("weak-point.yaml", 200, strike(70, 0, z, 180), strike(100, 0, z, 180))
                self.assertEqual(damage_to(events, "knight"), [3, 3])
                self.assertEqual(len(ticks(events, "state", state="staggered")), 1)

    def test_adds_come_in_a_pair_and_bite(self):
        events = self.fight("adds.yaml", 1500, IMMORTAL)
        self.assertEqual(ticks(events, "spawn", kind="imp"), [120, 120])
        self.assertEqual({e["actor"] for e in select(events, "hit", attack="bite")}, {"imp", "imp.2"})
        self.assertTrue(ticks(events, "attack_start", attack="slam"))

    def test_adds_come_again_only_after_the_cooldown(self):
        events = self.fight("adds.yaml", 1000, IMMORTAL, "130 imp damage 1", "130 imp.2 damage 1")
        first, second = ticks(events, "cue", cue="horn")
        self.assertGreaterEqual(second - first, 600)

    def test_adds_go_when_the_boss_dies(self):
        events = self.fight("adds.yaml", 300, "130 knight damage 20")
        self.assertEqual(ticks(events, "despawn", kind="imp"), [130, 130])

    def test_a_feint_catches_who_deflects_at_the_first_flash(self):
        events = self.fight("feint.yaml", 3000, IN_FRONT, IMMORTAL)
        self.assertEqual(select(events, "hit", attack="false_slam"), [])
        lie, impact = (
            select(events, "telegraph_start", attack=a)[0]["impact_tick"] for a in ("false_slam", "late_slam")
        )
        for presses, outcome in ([lie, impact], "hit"), ([impact], "perfect"):
            script = [f"{tick} player press deflect" for tick in presses]
            events = self.fight("feint.yaml", impact + 1, IN_FRONT, IMMORTAL, *script)
            self.assertEqual([e["outcome"] for e in select(events, "hit", attack="late_slam")], [outcome])

    def test_a_feint_must_say_so_unless_it_has_no_flash(self):
        unmarked = ["check", "feint.yaml", "--set", "attacks.false_slam.feint=false"]
        self.assertIn("say `feint: true`", self.complaint(*unmarked))
        self.call(*unmarked, "--set", "attacks.false_slam.telegraph=null")

    def test_the_shield_holds_until_both_crystals_break(self):
        events = self.fight(
            "shield.yaml",
            500,
            "10 knight damage 10",
            strike(20, 0, -2, 0),
            "50 crystal damage 2",
            strike(60, 0, -2, 0),
            strike(100, 8, -2, 0),
            strike(130, 8, -2, 0),
            strike(160, 0, -2, 0),
        )
        self.assertEqual([e["outcome"] for e in select(events, "hit", target="knight")], ["ignored", "ignored", "hit"])
        self.assertEqual(ticks(events, "phase", actor="knight"), [0, 10, 138])
        states = [(e["tick"], e["state"]) for e in select(events, "state", actor="knight") if e["tick"] > 138]
        self.assertEqual(states[:2], [(139, "staggered"), (319, "idle")])

    def test_three_rings_are_followed_by_a_fan(self):
        events = self.fight("ring.yaml", 280)
        fired = [(e["tick"], e["amount"]) for e in select(events, "fire")]
        self.assertEqual(fired, [(120, 16), (150, 16), (180, 16), (270, 3)])

    def test_the_second_ring_fills_the_gaps_of_the_first(self):
        # The knight faces -Z when he starts, and the player then steps half a gap aside.
        events = self.fight("ring.yaml", 270, "100 player place 1.17 0 -5.88")
        (hit,) = ticks(events, "hit", attack="ember")
        self.assertIn(hit, range(150 + 55, 150 + 75))

    def test_he_is_hurt_only_once_both_parts_are_broken(self):
        # From straight ahead the strike's width reaches neither crystal; turned aside it reaches one.
        front = [strike(0, 0, -1.5, 0), strike(90, 0, -1.5, 0)]
        sides = [strike(30, 0, -1.5, 45), strike(60, 0, -1.5, -45)]
        events = self.fight("parts.yaml", 120, IMMORTAL, *front, *sides)
        self.assertEqual(ticks(events, "death"), [38, 68])
        self.assertEqual(ticks(events, "damage", target="knight"), [98])

    def test_the_phases_of_the_cycle_take_turns(self):
        events = self.fight("cycle.yaml", 1500)
        phases = [(e["tick"], e["name"]) for e in select(events, "phase")]
        self.assertEqual(phases, [(0, "Fighting"), (600, "Resting"), (780, "Fighting"), (1380, "Resting")])
        self.assertEqual([tick for tick in ticks(events, "attack_start") if 600 <= tick <= 780], [])


if __name__ == "__main__":
    unittest.main()
