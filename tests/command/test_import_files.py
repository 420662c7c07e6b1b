"""What `bossfight import` reads and writes, whatever the format."""

import json
import random
import re
import unittest

from levels import ACROSS, ImportTest, entities, int_grid, json_layer, layer, ldtk, ldtk_level, objects, tmj, tmx

START = '<object name="Start" x="32" y="24"><point/></object>'
FIGHT = """
bossfight: 1
include: [std/platformer, level.yaml]
actors:
  player: {extends: gunner, at: start_point}
  boss:
    extends: platformer_boss
    at: [100, 64]
    phases: [{name: Watching, loop: [{wait: 60}, {cue: "landed", if: "nearest(players).y == 64"}]}]
"""


class Output(ImportTest):
    def test_a_fight_includes_the_level_and_lands_on_it(self):
        start = '<object name="Start" x="32" y="40"><point/></object>'
        self.write("map", tmx(layer(), objects(start), tilewidth=64, tileheight=64))
        self.call("import", "map", "-o", "level.yaml")
        self.assertIn("landed", json.dumps(self.events(arena=self.write("fight.yaml", FIGHT), ticks=400)))

    def test_from_above_a_point_lies_on_the_floor(self):
        self.write("map", tmx(layer(), objects(START), tilewidth=64, tileheight=64))
        self.call("import", "map", "--view=top", "-o", "level.yaml")
        fight = FIGHT.replace("[100, 64]", "[100, 32]").replace(".y == 64", ".z == 40")
        self.assertIn("landed", json.dumps(self.events(arena=self.write("fight.yaml", fight), ticks=400)))

    def test_it_replaces_only_its_own_unedited_output(self):
        self.write("map", tmx(layer()))
        self.call("import", "map", "-o", "level.yaml")
        written = (self.folder / "level.yaml").read_text()
        self.assertEqual(written, self.call("import", "map").stdout)
        self.write("level.yaml", written.replace("\n", "\r\n"))
        self.call("import", "map", "-o", "level.yaml", "--view=top")
        for text in (written + "title: Mine\n", "bossfight: 1\n", "<map/>"):
            self.assertIn("has been edited", self.refusal("import", "map", "-o", self.write("level.yaml", text)))
            self.assertEqual((self.folder / "level.yaml").read_text(), text)

    def test_it_never_replaces_what_it_reads(self):
        self.write("a.tsx", '<tileset tilewidth="16" tileheight="16"/>')
        self.write("map", tmx(layer(), tileset='<tileset firstgid="1" source="a.tsx"/>'))
        (self.folder / "link").symlink_to("map")
        for output in ("map", "link", "a.tsx"):
            self.assertIn("the import reads it", self.refusal("import", "map", "-o", output))

    def test_a_root_keeps_it_from_other_files(self):
        self.write("a.tsx", '<tileset tilewidth="16" tileheight="16"/>')
        (self.folder / "maps").mkdir()
        (self.folder / "maps/link.tsx").symlink_to("../a.tsx")
        for path in ("../a.tsx", "link.tsx", self.folder / "a.tsx"):
            self.write("maps/map", tmx(layer(), tileset=f'<tileset firstgid="1" source="{path}"/>'))
            self.call("import", "maps/map")
            self.call("import", "maps/map", "--root=.")
            self.assertIn("no such file within --root", self.refusal("import", "maps/map", "--root=maps"))


class Unread(ImportTest):
    def test_every_custom_property_of_tiled_is_named_once(self):
        def has(name, value="1"):
            return f'<properties><property name="{name}" value="{value}"/></properties>'

        tile = f'<tile id="0">{has("friction")}<animation><frame tileid="0"/></animation></tile>'
        terrain = f"<wangsets><wangset><wangcolor>{has('biome')}</wangcolor></wangset></wangsets>"
        self.write(
            "a.tsx", f'<tileset name="Rock" tilewidth="16" tileheight="16">{has("artist")}{tile}{terrain}</tileset>'
        )
        self.write("a.tx", f'<template><object name="a">{has("loot")}<point/></object></template>')
        things = [f'<object name="b">{has(*pair)}</object>' for pair in [("hp",), ("hp",), ("collides", "maybe")]]
        things += [f'<object width="4" height="4">{has("solid")}</object>', '<object template="a.tx"/>']
        text = tmx(has("music"), layer(), objects(*things), tileset='<tileset firstgid="1" source="a.tsx"/>')
        properties, animations = self.call("import", self.write("map", text)).stderr.splitlines()
        self.assertRegex(properties, "^map:3:13: warning: these custom properties are not imported")
        named = re.findall(r"'(\w+)'", properties)
        self.assertCountEqual(named, ["music", "hp", "collides", "loot", "artist", "friction", "biome"])
        self.assertRegex(animations, "^a.tsx:1:.*animations.*'Rock'")

    def test_so_is_one_in_json(self):
        text = tmj(json_layer(properties=[{"name": "depth", "value": 2}]), properties={"music": "drip"})
        self.level(text, warns="not imported: 'music', 'depth'")

    def test_so_are_the_fields_and_tags_of_ldtk(self):
        fields = [{"__identifier": "hp"}, {"__identifier": "loot"}]
        hero = {"__identifier": "Hero", "defUid": 2, "px": [8, 8], "fieldInstances": fields, "__tags": ["actor"]}
        cave = ldtk_level(entities(hero, hero), int_grid()) | {"fieldInstances": [{"__identifier": "music"}]}
        project = json.loads(ldtk(cave))
        tags = [{"enumValueId": "Lava", "tileIds": [1]}, {"enumValueId": "Ice", "tileIds": []}]
        project["defs"]["tilesets"] = [{"identifier": "Rock", "customData": [{}], "enumTags": tags}]
        said = self.call("import", self.write("map", json.dumps(project))).stderr
        expected = ["Cave.music", "Hero.hp", "Hero.loot", "Hero.actor", "Rock.customData", "Rock.Lava"]
        self.assertEqual(re.findall(r"'(\w+\.\w+)'", said), expected)


class BadInput(ImportTest):
    def test_options(self):
        for option in ("--view=iso", "--scale=0", "--kind=ice", "--kind=ice=soft", "--level=Cave"):
            self.refuses(tmx(layer()), option.partition("=")[0], option)

    def test_syntax_errors_are_located(self):
        self.refuses("<map>\n<layer></map>", "^map:2:10: error: mismatched tag")
        self.refuses('{\n"defs": ,}', "^map:2:9: error: ")
        self.refuses("", "neither XML nor")
        self.refuses("<html/>", "is not a Tiled map, an LDtk project")
        self.refuses(tmj(json_layer(offsetx=None)), "'offsetx' must be a number")
        self.refuses(tmx(layer(more='offsetx="1,5"')), "^map:3:1: error: 'offsetx' must be a number")

    def test_entities_are_never_expanded(self):
        self.write("secret.txt", "Walls")
        for entity in ('"aaaa"', 'SYSTEM "secret.txt"'):
            self.refuses(f"<!DOCTYPE map [<!ENTITY a {entity}>]><map>&a;</map>", "^map:1:15: error: a DOCTYPE")

    def test_sizes(self):
        self.refuses(tmx(width=100000, height=100000), "^map:1:1: error: .* too large")
        self.refuses(tmx(width=2000), "give a smaller --scale")
        self.refuses(tmj(json_layer(width=2000000, height=2000000)), "'height', a whole number from 1 to 1 ")
        self.refuses(tmx(objects('<object name="a" x="1e9"/>')), "too far outside")
        self.refuses("<map>" + "<group>" * 100000, "nested more than 64 deep")
        self.refuses('{"defs":' + "[" * 100000, "depth")
        self.refuses("<map>" + "<a/>" * 2000000, "too much to import")

    def test_as_many_shapes_and_points_as_the_limits_say(self):
        def boxes(count):
            return objects(
                *(f'<object x="{i % 100 * 3}" y="{i // 100}" width="1" height="1"/>' for i in range(count)),
                name="Walls",
            )

        def points(count):
            return objects(*['<object name="a"/>'] * count)

        self.call("import", self.write("map", tmx(boxes(16000))))
        self.call("import", self.write("map", tmx(points(2048))))
        self.refuses(tmx(boxes(16001)), "at most 16000 shapes")
        self.refuses(tmx(points(2049)), "at most 2048 named points")

    def test_mutations_are_imported_or_refused(self):
        shapes = objects(
            START, '<object type="Wall" gid="2" width="9"/><object name="a"><polygon points="0,0 9,0 4,4"/></object>'
        )
        line = {"name": "a", "rotation": 30, "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 1}]}
        pit = {"__identifier": "Pit", "defUid": 3, "px": [32, 16], "width": 20, "height": 8}
        samples = [
            tmx(f'<group offsetx="3">{layer([0, 4, 0, 0, 2, 1, 3, 2 | ACROSS])}</group>', shapes),
            tmj(json_layer(), {"type": "objectgroup", "objects": [line]}),
            ldtk(ldtk_level(entities(pit), int_grid())),
        ]
        values = ["0", "-1", "0.5", "1e9", "1e300", "4294967295", "99999", "null", "[]", "{}", "true", ""]
        chance = random.Random(1)
        for text in samples * 100:
            words = re.split(r"([\w.]+)", text)
            numbers = [i for i, word in enumerate(words) if word.isdigit()]
            words[chance.choice(numbers)] = chance.choice(values)
            if chance.random() < 0.5:
                words[chance.randrange(1, len(words), 2)] = chance.choice(words[1::2])
            with self.subTest("".join(words)):
                done = self.call("import", self.write("map", "".join(words)), status=None, timeout=30)
                self.assertEqual(done.returncode, 0 if done.stdout else 2, done.stderr)
                self.assertEqual(
                    done.returncode == 2, bool(re.search(r"(?m)^map\S* error: ", done.stderr)), done.stderr
                )


if __name__ == "__main__":
    unittest.main()
