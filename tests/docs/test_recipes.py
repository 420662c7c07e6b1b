"""Each recipe does what its text says."""

import math
import unittest
from itertools import accumulate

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

    def places(self, arena, actor, length, *script):
        """Where the actor is after each tick."""
        events = self.fight(arena, length, IMMORTAL, *script, options=["--watch", f"{actor}.position"])
        changes = {e["tick"]: e["values"][f"{actor}.position"] for e in select(events, "watch")}
        return list(accumulate(range(1, length), lambda last, tick: changes.get(tick, last), initial=changes[0]))

    def test_the_quake_keeps_its_times_through_a_stagger(self):
        late = ["--set", "actors.knight.reactions={when: timer, after: 7s, steps: {stagger: 2s}}"]
        self.assertEqual(ticks(self.fight("script.yaml", 3100), "hit", attack="quake"), [600, 1800, 3000])
        self.assertEqual(ticks(self.fight("script.yaml", 3100, options=late), "hit", attack="quake"), [660, 1800, 3000])

    def test_the_quake_is_weaker_farther_out(self):
        for z, amount in (-2, 4), (-5.5, 2.5), (-8.5, 1):
            events = self.fight("script.yaml", 601, f"590 player place 0 0 {z}")
            self.assertEqual(damage_to(events, "player"), [amount])

    def test_a_wipe_or_a_flight_resets_the_fight(self):
        for leave in "100 player damage 10", "100 player place 11 0 11":
            events = self.fight("reset.yaml", 400, "50 knight damage 19", leave, "399 knight damage 1")
            (reset,) = select(events, "reset")
            self.assertEqual(reset["position"], [0, 0, 0])
            self.assertEqual(select(events, "damage", target="knight")[-1]["hp"], 19)
            self.assertEqual(select(events, "fight_end"), [])

    def test_the_worm_keeps_together_and_shares_its_health(self):
        head, first = (self.places("worm.yaml", actor, 120) for actor in ("knight", "segment"))
        self.assertAlmostEqual(math.dist(head[-1], first[-1]), 1.5, 3)
        events = self.fight("worm.yaml", 130, IMMORTAL, strike(110, 1.5, 0, 270))
        self.assertEqual({e["target"][:7] for e in select(events, "hit", attack="strike")}, {"segment"})
        self.assertEqual(damage_to(events, "knight"), [1])

    def test_the_worm_shares_its_mercy(self):
        strikes = strike(110, 1.5, 0, 270), strike(140, 1.5, -2, 270)
        for mercy, damage in (1, [1, 1]), (60, [1]):
            events = self.fight("worm.yaml", 160, IMMORTAL, *strikes, options=["--set", f"actors.knight.mercy={mercy}"])
            self.assertEqual(damage_to(events, "knight"), damage)

    def test_only_the_wind_up_can_be_broken(self):
        for tick, broken in (20, []), (70, [78]), (110, []):
            events = self.fight("wind-up.yaml", 130, IMMORTAL, strike(tick, 0, -1.5, 0))
            self.assertEqual(ticks(events, "status_start", status="shaken"), broken)

    def test_a_grab_hurts_and_throws_unless_the_player_breaks_free(self):
        events = self.fight("grab.yaml", 200, IN_FRONT)
        self.assertEqual((ticks(events, "grab_start"), ticks(events, "grab_end")), ([101], [191]))
        self.assertEqual(damage_to(events, "player"), [2])
        self.assertLess(self.places("grab.yaml", "player", 260, IN_FRONT)[-1][2], -2)
        presses = [f"{tick} player press strike" for tick in range(110, 150, 10)]
        events = self.fight("grab.yaml", 200, IN_FRONT, *presses)
        self.assertEqual((ticks(events, "grab_end", reason="broke_free"), damage_to(events, "player")), ([140], []))

    def test_a_clash_hurts_neither_and_parts_them(self):
        events = self.fight("clash.yaml", 130, strike(92, 0, -1.5, 0))
        self.assertEqual((ticks(events, "cue", cue="sparks"), select(events, "damage")), ([100], []))
        self.assertGreater(self.places("clash.yaml", "knight", 130, strike(92, 0, -1.5, 0))[-1][2], 1)

    def test_the_archer_circles_at_seven_and_flees_a_strike(self):
        places = self.places("archer.yaml", "knight", 210)
        self.assertAlmostEqual(math.dist(places[-1], [0, 0, -6]), 7, delta=0.2)
        self.assertGreater(places[-1][0], 5)
        self.assertGreater(self.places("archer.yaml", "knight", 110, strike(0, 0, -1.5, 0))[-1][2], 5.5)

    def test_he_hovers_and_dives_at_the_player(self):
        places = self.places("hover.yaml", "knight", 241)
        self.assertLess(math.dist(places[179], [0, 4, -3]), 0.1)
        self.assertLess(math.dist(places[240], [0, 0, -6]), 0.1)

    def test_he_hangs_before_he_plunges(self):
        heights = [place[1] for place in self.places("plunge.yaml", "knight", 150)]
        self.assertEqual(len(set(heights[97:137])), 1)
        self.assertEqual((round(heights[136], 1), heights[146]), (3.6, 0))

    def test_the_sweep_passes_its_points_and_the_pinball_bounces(self):
        places = self.places("path.yaml", "knight", 240)
        for point in [8, 0, 4], [0, 0, 9], [-8, 0, 4]:
            self.assertLess(min(math.dist(place, point) for place in places), 0.25)
        self.assertEqual(len(ticks(self.fight("path.yaml", 560, IMMORTAL), "cue", cue="thud")), 3)

    def test_thorns_wait_and_then_dart_at_the_player(self):
        self.assertEqual(len(ticks(self.fight("thorns.yaml", 400), "hit", attack="thorn")), 6)
        events = self.fight("thorns.yaml", 400, "332 player place 1 0 -6", options=["--watch", "player.score"])
        self.assertEqual(select(events, "watch")[-1]["values"]["player.score"], len(select(events, "graze")))
        self.assertGreater(len(select(events, "graze")), len(select(events, "hit")))

    def test_the_axe_hits_both_ways_unless_it_is_struck_down(self):
        self.assertEqual(ticks(self.fight("boomerang.yaml", 200), "hit", attack="axe"), [89, 160])
        self.assertEqual(ticks(self.fight("boomerang.yaml", 200, strike(72, 0, -6, 0)), "hit", attack="axe"), [])

    def test_the_pillar_gives_cover_from_both_lasers(self):
        self.assertEqual([e["attack"] for e in select(self.fight("laser.yaml", 520), "hit")], ["ray", "scythe"])
        self.assertEqual(select(self.fight("laser.yaml", 520, "0 player place 6 0 -5.3"), "hit"), [])


if __name__ == "__main__":
    unittest.main()
