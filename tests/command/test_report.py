"""The report command, and its page as Chromium lays it out."""

import html
import json
import math
import os
import random
import re
import shutil
import unittest

from harness import BUNDLED, FIXTURES, CommandTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

SIDES = [("left", "right"), ("top", "bottom")]
MARKUP = """</title></style></svg><img src=x><b id='intruder'>"&amp;{}%s"""
TROLL = """
bossfight: 1
include: [std/duel]
attacks:
  jab: {startup: 30, damage: 1, hitbox: {radius: 2}}
moves:
  sulk: [{wait: 9}, {phase: Calm}]
actors:
  player: {extends: duelist, at: [0, 0, -5]}
  troll:
    role: boss
    at: [0, 0, 0]
    hp: 10
    phases:
      - {name: Calm, next: [Cross, Wild], loop: [jab]}
      - {name: Cross, after: 5s, returns: true, if: hp < 9, loop: [jab]}
      - {name: Wild, below: 20%, loop: [jab, sulk]}
"""

TILED = """
bossfight: 1
include: [std/duel]
arena: ARENA
attacks:
  jab: {startup: 30, recovery: 30, damage: 1, hitbox: {radius: 4}}
actors:
  player: {extends: duelist, at: [-2, AT]}
  troll: {extends: duel_boss, at: [0, AT], hp: 1, loop: [jab]}
"""

# A player who walks 0.1 a tick after a reaction of 15 gets 4.5 away before the blast.
BLAST = """
bossfight: 1
arena: {size: [20, 4, 20]}
attacks:
  jab: {startup: 1, active: 1, cooldown: 60, damage: 1, hitbox: {size: [40, 4, 40]}}
  blast: {startup: 60, recovery: 30, damage: 1, hitbox: {radius: 4, height: 4, at: target}, target: nearest(players)}
actors:
  player: {role: player, hp: 1, at: [0, -2], speed: 6, body: {radius: 0.25, height: 1}, actions: {jab: {do: jab}}}
  boss: {role: boss, hp: 3, at: [0, 3], idle: 5, loop: [blast]}
"""

# Added to a copy of the page, which has no script of its own.
PROBE = """<script>onload = () => {
  const all = (query, root = document) => [...root.querySelectorAll(query)];
  const box = (element) => element?.getBoundingClientRect().toJSON();
  all('details').forEach((folded) => folded.open = true);
  const spills = (text) => {
    const inner = box(text), outer = box(text.ownerSVGElement);
    return inner.left < outer.left - 2 || inner.right > outer.right + 2 || inner.bottom > outer.bottom + 2;
  };
  const found = {
    title: document.title,
    heading: document.querySelector('h1').textContent,
    text: document.querySelector('main').textContent,
    intruders: all('img, #intruder').length,
    fetched: performance.getEntriesByType('resource').length,
    colours: [getComputedStyle(document.body).backgroundColor, getComputedStyle(document.body).color],
    overflow: document.documentElement.scrollWidth - innerWidth,
    spilt: all('svg text').filter(spills).map((text) => text.textContent),
    pictures: Object.fromEntries(all('section').map((s) => [s.id, all('svg', s).filter((p) => box(p).height).length])),
    moments: all('#moments article').map((card) => ({
      name: card.querySelector('h3').textContent,
      says: card.querySelector('.says').textContent,
      player: box(card.querySelector('.actor.player')),
      hitbox: box(card.querySelector('.hitbox, .coming')),
    })),
    attacks: Object.fromEntries(all('.attack').map((card) => [card.querySelector('code').textContent, {
      bands: Object.fromEntries(all('.band', card).map((band) => [band.classList[1], box(band.querySelector('rect'))])),
      area: box(card.querySelector('.hit-face')),
      body: box(card.querySelector('.body')),
      flights: all('.flight', card).length,
    }])),
  };
  document.body.textContent = 'FOUND' + JSON.stringify(found);
}</script>"""


def sections(page):
    return dict(re.findall(r"<section id='(\w+)'>(.*?)</section>", page, re.DOTALL))


class ReportTest(CommandTest):
    def page(self, arena, *options):
        done = self.call("report", arena, "-o", "report.html", "--fights", 2, *options)
        self.assertEqual(done.stdout, "")
        return (self.folder / "report.html").read_text(encoding="utf-8")


class Page(ReportTest):
    def test_every_arena_gets_one_that_stands_alone(self):
        for arena in BUNDLED:
            with self.subTest(arena.name):
                page = self.page(arena, "--budget", 0, "--fights", 1, "--players", 1)
                self.assertIn("<b>Undecided</b>", page)
                self.assertNotRegex(page, r"<script|src=|href='(?!#|data:)|url\(|@import|\b(nan|inf)\b")
                self.assertNotIn("could not be forced", page)

    def test_the_phase_graph_has_every_kind_of_edge(self):
        page = self.page(self.write("troll.yaml", TROLL), "--budget", 0)
        self.assertEqual(
            [html.unescape(label) for label in re.findall(r"class='edge'><title>(.*?)<", page)],
            ["after 5s, if hp < 9", "health below 20%", "if that ends", "health below 20%", "by a phase step"],
        )

    def test_every_spelling_of_a_flag_gives_the_same_page(self):
        flier = BLAST.replace("size: [20, 4, 20]", "view: side, size: [20, 8, 1]").replace("[0, -2]", "[-2, 0]")
        flier = flier.replace("speed: 6,", "speed: 6, flies: true,")
        walled = BLAST.replace("radius: 4, height: 4, at: target}", "radius: 99}, undodgeable: true")
        walled = walled.replace("actions: {", "actions: {roll: {do: roll}, ")
        walled += "defences: {roll: {windows: [{outcome: dodged, for: 20}]}}\n"
        for text, part, budget in ((TROLL, "phases", 0), (flier, "places", 60), (walled, "fixes", 60)):
            with self.subTest(part):
                plain, spelt = (
                    sections(self.page(self.write("a.yaml", text.replace("true", word)), "--budget", budget))[part]
                    for word in ("true", "Yes")
                )
                self.assertNotIn("No change", plain)
                self.assertEqual(*(re.sub(r"level-\d+", "", section) for section in (plain, spelt)))

    def test_the_maps_show_terrain(self):
        levels = FIXTURES.parents[1] / "terminal" / "arenas"
        parts = sections(self.page(levels / "ring.yaml", "--budget", 60))
        for part in ("moments", "places", "attacks"):
            self.assertIn("class='terrain raised' d='M", parts[part])
        self.assertNotIn("class='terrain", self.page("oni", "--budget", 0))

    def level_of(self, rows: list[str], view: str = "top", at: str = "0") -> tuple[str, str]:
        """The page of a fight on these tiles, and the outline of the walls in its maps of safe places."""
        arena = json.dumps({"view": view, "tiles": {"size": 1, "rows": rows}})
        path = self.write("tiled.yaml", TILED.replace("ARENA", arena).replace("AT", at))
        page = self.page(path, "--budget", 60, "--fights", 1)
        places = sections(page)["places"]
        self.assertEqual(places.count("<use href='#level-") + 1, places.count("<figure>"))
        (walls,) = re.findall(r"<path class='terrain wall' d='(.*?)'", places)
        return page, walls

    def test_runs_of_tiles_are_one_shape(self):
        _, walls = self.level_of(["#" * 400] * 140 + ["." * 400] * 20 + ["#" * 190 + "." * 210] * 140)
        self.assertEqual(walls.count("M"), 2)

    def test_a_large_level_with_no_runs_is_drawn_in_less_detail(self):
        dice = random.Random(1)
        rows = ["".join(dice.choices("#..", k=400)) for _ in range(300)]
        page, walls = self.level_of(rows[:140] + ["." * 400] * 20 + rows[160:])
        self.assertGreater(walls.count("M"), 500)
        self.assertLess(len(page), 300_000)

    def test_a_side_view_has_its_places_on_the_floor(self):
        page, walls = self.level_of(["." * 20] * 7 + ["#" * 20], view="side", at="1")
        self.assertEqual(walls.count("M"), 1)
        # The floor is an eighth of the way up 128 rows.
        runs = "".join(re.findall(r"<g class='cells'.*?</g>", page))
        self.assertEqual(set(re.findall(r"M\d+ (\d+)h", runs)), {"16"})

    def test_the_fixes_are_those_of_prove_and_come_early(self):
        unfair = [self.write("blast.yaml", BLAST), "--set", "attacks.blast.hitbox.radius=9"]
        page = self.page(*unfair)
        parts = sections(page)
        self.assertIn("<b>Unfair</b>", page.partition("<section")[0])
        self.assertEqual([*list(parts)[:2], list(parts)[-1]], ["moments", "fixes", "search"])
        fixes = json.loads(self.call("prove", *unfair, "--json", status=1).stdout)["fixes"]
        self.assertEqual(re.findall(r"<span>(.*?)</span>", parts["fixes"]), [fix["text"] for fix in fixes])
        self.assertRegex(parts["fixes"], r"Lengthen the wind-up</b><span>[^<]*</span><code>blast.yaml:6<")

    def test_a_flag_that_the_game_sets_is_turned_over_as_by_prove(self):
        flag = [self.write("blast.yaml", BLAST), "--set", "actors.boss.vars.lit=false"]
        page = self.page(*flag, "--set", "actors.boss.vulnerable=not lit")
        self.assertRegex(page, r"<b>Unfair</b>.*<code>actors.boss.vars.lit=true</code>, which only the game sets")
        self.assertRegex(self.page(*flag), r"<b>Fair</b>.*also passes")

    def test_a_fight_for_a_machine_is_not_headed_fair(self):
        path = self.write("tiled.yaml", TILED.replace("ARENA", "{size: [8, 4, 8]}").replace("AT", "0"))
        page = self.page(path, "--set", "defences.deflect.windows=[{outcome: perfect, for: 1, stagger: 60}]")
        self.assertRegex(page, r"class='verdict bad'><b>Too hard for a person</b>.*window of 17 ms")

    def test_bots_play_few_fights_unless_asked(self):
        path = self.write("tiled.yaml", TILED.replace("ARENA", "{size: [8, 4, 8]}").replace("AT", "0"))
        page = self.call("report", path, "-o", "-", "--budget", 0, "--threads", 3).stdout
        fights, last_seed = re.search(r"(\d+) fights by .*?seeds 1\.\.(\d+)\.<", page).groups()
        self.assertIn(int(fights), [*range(3, 20, 3), 20])
        self.assertEqual(last_seed, fights)
        self.assertIn("seeds 1..2.<", self.page(path, "--budget", 0))

    def test_findings_are_on_the_page(self):
        page = self.page("oni", "--budget", 0, "--set", "attacks.oni_combo_1.unblockable=true")
        self.assertRegex(page, r"error</span><span>[^<]*oni_combo_1[^<]*unblockable")

    def test_a_failure_leaves_the_old_file(self):
        self.write("report.html", "old")
        self.assertIn("stand_in", self.refusal("report", FIXTURES / "hosted.yaml", "-o", "report.html"))
        self.assertEqual((self.folder / "report.html").read_text(), "old")
        self.assertIn("needs -o FILE", self.refusal("report", "oni"))
        self.assertIn("the arena itself", self.refusal("report", self.write("a.yaml", TROLL), "-o", "a.yaml"))


@unittest.skipUnless(CHROMIUM, "needs chromium")
class InChromium(ReportTest):
    def look(self, page, dark=False, width=1100):
        path = self.folder / self.write("probed.html", page + PROBE)
        flags = [f"--user-data-dir={self.folder / 'profile'}", f"--window-size={width},900"]
        flags += [f"--blink-settings=preferredColorScheme={0 if dark else 1}"]
        flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        dom = self.execute(CHROMIUM, *FLAGS, *flags, "--dump-dom", path.as_uri(), timeout=120).stdout
        found = json.loads(html.unescape(re.search(r"<body>FOUND(.*)</body>", dom, re.DOTALL)[1]))
        self.assertEqual((found["fetched"], found["spilt"]), (0, []))
        self.assertLessEqual(found["overflow"], 0)
        return found

    def test_oni_is_drawn_to_scale_in_light_and_dark(self):
        page = self.page("oni")
        found = self.look(page)
        self.assertIn("Fair", found["text"])
        self.assertEqual([found["pictures"][part] for part in ("phases", "attacks")], [1, 12])
        self.assertGreaterEqual(found["pictures"]["places"], 5)
        self.assertEqual([m["name"] for m in found["moments"]], ["Demon Counter", "Demon Fist II", "Demon Fist I"])
        self.assertIn("83\xa0ms too late", found["moments"][0]["says"])
        self.assertGreaterEqual(found["pictures"]["windows"], 5)

        bands = found["attacks"]["oni_heavy_strike"]["bands"]
        tick = (bands["active"]["left"] - bands["startup"]["left"]) / 45
        starts = [round((bands[name]["left"] - bands["startup"]["left"]) / tick) for name in ("signal", "recovery")]
        self.assertEqual(starts, [37, 57])
        punch = found["attacks"]["oni_combo_2"]
        area, body = punch["area"], punch["body"]
        unit = body["width"] / 2
        self.assertAlmostEqual(area["width"] / unit, 3, delta=0.1)
        self.assertAlmostEqual((area["right"] - body["right"]) / unit, 1.5, delta=0.1)
        self.assertAlmostEqual((body["top"] - area["top"]) / unit, 2.5, delta=0.1)

        def brightness(colours):
            return [sum(map(int, re.findall(r"\d+", colour))) // 3 for colour in colours]

        paper, ink = brightness(found["colours"])
        dark_paper, dark_ink = brightness(self.look(page, dark=True, width=500)["colours"])
        self.assertGreater(min(paper - ink, dark_ink - dark_paper), 150)

    def test_a_moment_is_drawn_as_it_was_measured(self):
        (moment,) = self.look(self.page(self.write("blast.yaml", BLAST)))["moments"]
        player, hitbox = moment["player"], moment["hitbox"]
        unit = hitbox["width"] / 8
        apart = [(player[low] + player[high] - hitbox[low] - hitbox[high]) / 2 / unit for low, high in SIDES]
        clearance = float(re.search(r"distance of ([\d.]+),", moment["says"])[1])
        self.assertAlmostEqual(clearance, 0.3, delta=0.11)
        self.assertAlmostEqual(math.hypot(*apart), 4.25 + clearance, delta=0.1)

    def test_sweeps_and_flights_are_drawn(self):
        swiper = self.look(self.page("swiper", "--budget", 3, "--fights", 1))["attacks"]
        swipe, rush = swiper["frontswipe"]["area"], swiper["reapers_rush"]["area"]
        self.assertAlmostEqual(swipe["width"] / swipe["height"], 2, delta=0.1)
        self.assertGreater(rush["height"], 3 * rush["width"])
        yukiusagi = self.look(self.page("yukiusagi", "--budget", 3, "--fights", 1))["attacks"]
        self.assertEqual((yukiusagi["snow_bouncer"]["flights"], yukiusagi["double_bouncer"]["flights"]), (1, 2))

    def test_names_stay_text(self):
        paths = ["title", "attacks.oni_heavy_strike.name", "actors.oni.name", "actors.oni.phases.0.name"]
        found = self.look(self.page("oni", *(f"--set={path}={json.dumps(MARKUP)}" for path in paths)))
        self.assertEqual((found["heading"], found["title"]), (MARKUP, f"{MARKUP}: fight report"))
        self.assertEqual(found["intruders"], 0)
        self.assertIn(f"{MARKUP} oni_heavy_strike", found["text"])


if __name__ == "__main__":
    unittest.main()
