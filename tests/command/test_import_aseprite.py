"""`bossfight import` of Aseprite's JSON."""

import json
import re
import unittest

import yaml
from harness import ROOT, select
from levels import ImportTest


def tag(name, first, last, direction="forward", **more):
    return {"name": name, "from": first, "to": last, "direction": direction} | more


def key(frame, x=40, y=24, w=20, h=8, **more):
    return {"frame": frame, "bounds": {"x": x, "y": y, "w": w, "h": h}} | more


def hidden(frame):
    return key(frame, 0, 0, 0, 0)


def sheet(durations, tags=(), names=None, as_array=False, **slices):
    """The canvas is 64 by 48, and every frame is trimmed in another way."""
    frames = {
        names[i] if names else f"knight {i}.aseprite": {
            "frame": {"x": 9 * i, "y": 0, "w": 9, "h": 9},
            "trimmed": True,
            "spriteSourceSize": {"x": i, "y": 7, "w": 9, "h": 9},
            "sourceSize": {"w": 64, "h": 48},
            "duration": duration,
        }
        for i, duration in enumerate(durations)
    }
    listed = [{"filename": name} | frame for name, frame in frames.items()]
    meta = {"frameTags": tags, "slices": [{"name": name, "keys": keys} for name, keys in slices.items()]}
    return json.dumps({"frames": listed if as_array else frames, "meta": meta})


def stages(attack):
    return [int(attack[stage].removesuffix("f")) for stage in ("startup", "active", "recovery")]


SLASH = [tag("Slash", 0, 2)]
BLADE = [key(1), hidden(2)]
FIGHT = """
bossfight: 1
include: [std/platformer, knight.yaml]
attacks:
  slash: {damage: 3, start: {cue: whoosh}}
actors:
  player: {extends: gunner, at: [-25, 0]}
  boss: {extends: [platformer_boss, knight_sprite], at: [0, 0], hitboxes: [], mercy: 0, idle: 60, loop: [slash]}
"""


class SpriteTest(ImportTest):
    def attack(self, *arguments, **expected):
        return self.level(*arguments, **expected)["attacks"]["slash"]

    def fight(self, text, fight=FIGHT, script="", ticks=130):
        self.call("import", self.write("knight.json", text), "-o", "knight.yaml")
        return self.events(script, arena=self.write("fight.yaml", fight), ticks=ticks)


class Timing(SpriteTest):
    def test_both_forms_give_the_same_attack(self):
        box = {"offset": [18, 20], "size": [20, 8]}
        for as_array in (False, True):
            attack = self.attack(sheet([300, 100, 200], SLASH, as_array=as_array, hitbox=BLADE))
            self.assertEqual(attack, {"startup": "18f", "active": "6f", "recovery": "12f", "hitbox": [box]})

    def test_frames_that_a_tool_has_sorted_by_name_keep_their_order(self):
        text = sheet(range(50, 650, 50), [tag("slash", 0, 11)], hit=[key(3), hidden(4)])
        self.assertEqual(stages(self.attack(json.dumps(json.loads(text), sort_keys=True))), [18, 12, 204])

    def test_rounding_does_not_drift(self):
        attack = self.attack(sheet([40] * 25, [tag("slash", 0, 24)], hit=[key(11), hidden(12)]))
        self.assertEqual(stages(attack), [26, 3, 31])

    def test_a_frame_shorter_than_a_tick_still_hits(self):
        self.assertEqual(stages(self.attack(sheet([100, 1, 100], SLASH, hit=BLADE))), [6, 1, 5])

    def test_directions_and_repeats(self):
        for direction, repeat, order in [
            ("forward", "2", "012012"),
            ("reverse", None, "210"),
            ("pingpong", None, "01210"),
            ("pingpong", "1", "012"),
            ("pingpong", "3", "0121012"),
            ("pingpong_reverse", None, "21012"),
        ]:
            with self.subTest(direction=direction, repeat=repeat):
                tags = [tag("slash", 0, 2, direction, **({"repeat": repeat} if repeat else {}))]
                attack = self.attack(sheet([100] * 3, tags, hit=[key(i, w=i + 1) for i in range(3)]))
                self.assertEqual("".join(str(box["size"][0] - 1) for box in attack["hitbox"]), order)
                self.assertEqual(stages(attack), [0, 6 * len(order), 0])

    def test_a_tag_inside_another_repeats_there(self):
        attacks = self.level(sheet([100] * 3, [*SLASH, tag("spin", 1, 1, repeat="4")], hit=BLADE))["attacks"]
        self.assertEqual([stages(attacks["slash"]), stages(attacks["spin"])], [[6, 24, 6], [0, 24, 0]])

    def test_an_active_tag_bounds_the_hitboxes(self):
        tags = [*SLASH, tag("Windup", 0, 0), tag("Active", 1, 1)]
        for slices in ({"hit": [key(0)]}, {}):
            attacks = self.level(sheet([300, 100, 200], tags, **slices))["attacks"]
            self.assertEqual({name: stages(attack) for name, attack in attacks.items()}, {"slash": [18, 6, 12]})

    def test_a_sprite_with_no_tags_is_one_attack(self):
        self.assertEqual(stages(self.level(sheet([300, 100, 200], hit=BLADE))["attacks"]["map"]), [18, 6, 12])

    def test_a_tag_with_no_hitbox_lasts_as_long_as_its_frames(self):
        events = self.fight(sheet([300, 100, 200], SLASH), FIGHT.replace("damage: 3, ", ""))
        self.assertEqual([e["tick"] for e in select(events, "attack_end")], [96])

    def test_each_swing_hits_once_on_its_own_ticks(self):
        blade = [key(1, y=30), key(2, y=32), key(3, x=64), key(4, y=30)]
        fight = FIGHT.replace("at: [-25, 0]", "at: [-25, 0], mercy: 0, reactions: null")
        events = self.fight(sheet([100] * 5, [tag("slash", 0, 4)], hit=blade), fight)
        self.assertEqual([e["tick"] for e in select(events, "hit")], [66, 84])


class Shapes(SpriteTest):
    def box(self, *options, **slices):
        (box,) = self.attack(sheet([100] * 3, SLASH, hit=BLADE, **slices), *options)["hitbox"]
        return box["offset"], box["size"]

    def test_the_origin(self):
        body = [key(0, 10, 10, 20, 30, pivot={"x": 5, "y": 30})]
        self.assertEqual(self.box(body=body), ([35, 12], [20, 8]))
        self.assertEqual(self.box(body=body, feet=[key(0, 0, 0, 2, 2), key(1, 20, 40, 4, 4)]), ([28, 16], [20, 8]))

    def test_view_facing_and_scale(self):
        self.assertEqual(self.box("--facing=left", "--scale=0.5"), ([-9, 10], [10, 4]))
        self.assertEqual(self.box("--view=top"), ([4, 18], [8, 20]))
        self.assertEqual(self.box("--view=top", "--facing=up"), ([18, -4], [20, 8]))
        self.assertEqual(self.box("--view=top", "--facing=down"), ([-18, 4], [20, 8]))

    def test_a_key_holds_into_later_tags_unless_the_slice_names_its_tag(self):
        tags = [tag("slash", 0, 1), tag("walk", 2, 2)]
        carried = self.level(sheet([100] * 3, tags, hit=[key(1)]), warns="'walk' starts with the hitbox 'hit' open")
        self.assertIn("hitbox", carried["attacks"]["walk"])
        for name in ("slash_hit", "Hitbox Slash", "slash"):
            attacks = self.level(sheet([100] * 3, tags, **{name: [key(1)]}))["attacks"]
            self.assertEqual([name for name in attacks if "hitbox" in attacks[name]], ["slash"])

    def test_hurtboxes_follow_the_frames_and_end_with_the_attack(self):
        # The knight ducks under the player's beam on the second frame of the slash, which is ticks 66 to 95.
        tags, hurt = (
            [tag("slash", 0, 2), tag("idle", 3, 3)],
            [key(0, 22, 8, 20, 40), key(1, 22, 38, 20, 10), key(2, 22, 8, 20, 40)],
        )
        beam = "hitboxes: [{offset: [0, 30], size: [200, 2], damage: 0}]"
        fight = FIGHT.replace("damage: 3, ", "").replace("at: [-25, 0]", f"at: [-25, 0], {beam}")
        stagger = fight.replace("idle: 60", "reactions: [{when: timer, after: 70, steps: {stagger: 5}}], idle: 60")
        for text, missed in ((fight, range(66, 96)), (stagger, range(66, 70))):
            events = self.fight(sheet([100, 500, 100, 100], tags, hurt=hurt), text, ticks=120)
            hits = {e["tick"] for e in select(events, "hit", target="boss")}
            self.assertEqual(sorted(set(range(120)) - hits), list(missed))


class Again(SpriteTest):
    def test_importing_again_keeps_the_designers_edits(self):
        for windup, tick in ((300, 78), (500, 90)):
            events = self.fight(sheet([windup, 100, 200], SLASH, hit=BLADE))
            self.assertEqual([(e["tick"], e["amount"]) for e in select(events, "damage")], [(tick, 3)])
            self.assertEqual(len(select(events, "cue", cue="whoosh")), 1)

    def test_the_manual_shows_what_it_writes(self):
        page = (ROOT / "docs/importing.md").read_text(encoding="utf-8")
        shown = yaml.safe_load(re.search(r"(?s)## Aseprite.*?```yaml\n(.*?)```", page)[1])
        body = [key(0, 22, 16, 20, 32)]
        text = sheet(
            [500, 50, 50, 400],
            [tag("Slash", 0, 3)],
            hit=[key(1, 40, 8, 20, 16), key(2, 40, 24, 24, 24), hidden(3)],
            body=body,
        )
        written = yaml.safe_load(self.call("import", self.write("knight.json", text)).stdout)
        self.assertEqual(written["attacks"], shown["attacks"])
        self.assertEqual(written["actors"], {"knight_sprite": shown["actors"]["knight_sprite"]})


class Messages(SpriteTest):
    def test_what_is_left_out_is_named(self):
        text = sheet([100] * 3, [tag("slash", 0, 2, data="damage=3")], Sword=[key(1, pivot={"x": 1, "y": 1})])
        self.assertNotIn("hitbox", self.attack(text, warns="(?s)user data.*'slash'.*slices.*'Sword'"))
        self.assertIn("hitbox", self.attack(text, "--kind=sword=hitbox", warns="pivots.*'Sword'"))
        self.assertNotIn("attacks", self.level(sheet([100] * 3, SLASH), "--kind=slash=empty"))
        self.level(sheet([100]).replace('"slices"', '"other"'), warns="has no slices")

    def test_names_stay_text(self):
        names = ["null", "No", "1e3", "a: b", "斬り"]
        tags = [tag(name, i, i) for i, name in enumerate(names)]
        attacks = self.level(sheet([100] * 5, tags, hurt=[key(i, w=i + 1) for i in range(5)]))["attacks"]
        self.assertEqual(list(attacks), ["null", "no", "_1e3", "a_b", "斬り"])

    def test_frames_that_do_not_match_the_tags_are_refused(self):
        for names in (["k 0.ase", "k 2.ase", "k 3.ase"], ["k (a) 0.ase", "k (a) 1.ase", "k (b) 0.ase"]):
            self.refuses(sheet([100] * 3, [tag("slash", 0, 1)], names), "export all frames of one sprite")
        self.level(sheet([100] * 3, [tag("a", 0, 1), tag("b", 2, 2)], ["a_1", "a_2", "b_1"]))
        self.refuses(sheet([100] * 2, SLASH), r"ends after the last .*\(at meta.frameTags\[0\]\)")

    def test_bad_values(self):
        self.refuses(sheet([0]), "'duration', a whole number from 1")
        self.refuses(sheet([]), "1 to 10000 frames")
        self.refuses(sheet([1], [tag("a", 0, 0, "sideways")]), "direction 'sideways'")
        self.refuses(sheet([1], [tag("Big Hit", 0, 0), tag("BigHit", 0, 0)]), "two tags would be the attack 'big_hit'")
        self.refuses(sheet([1], hit=[key(0), key(0)]), r"two keys for frame 0 \(at meta.slices\[0\]\)")
        self.refuses(sheet([1], [tag("a", 0, 0, repeat="65535")]), "at most 10000 frames")
        self.refuses(sheet([100] * 70, hurt=[key(i, w=i + 1) for i in range(70)]), "at most 64 different hurtboxes")
        for option in ("--facing=up", "--kind=a=solid", "--layer=a"):
            self.refuses(sheet([1]), option.partition("=")[0], option)


if __name__ == "__main__":
    unittest.main()
