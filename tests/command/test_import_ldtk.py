"""`bossfight import` on LDtk's projects."""

import json
import unittest

from levels import ImportTest, entities, int_grid, ldtk, ldtk_level


class Projects(ImportTest):
    def test_the_names_of_values_give_kinds_and_tags(self):
        text = ldtk(ldtk_level(int_grid([0, 0, 0, 0, 1, 2, 3, 4])))
        tiles = self.level(text)["arena"]["tiles"]
        self.assertEqual(tiles["rows"], ["....", "abcd"])
        self.assertEqual(
            [(tile["kind"], *tile["tags"]) for tile in tiles["legend"].values()],
            [("solid", "walls"), ("region", "water"), ("platform", "one_way_platform"), ("solid", "value_4")],
        )
        self.assertEqual(self.rows(text, "--kind=Water=empty", "--kind=value_4=empty"), ["....", "a.b."])

    def test_grids_of_two_sizes_and_offsets(self):
        fine = int_grid([2] + [0] * 7, __gridSize=8, __pxTotalOffsetX=8)
        self.assertEqual(self.rows(ldtk(ldtk_level(fine, int_grid()))), [".a......", "." * 8, "b" * 8, "b" * 8])

    def test_entities(self):
        hero = {"__identifier": "Hero", "defUid": 2, "px": [8, 16], "fieldInstances": [{}]}
        pit = {"__identifier": "Pit", "defUid": 3, "px": [32, 16], "width": 20, "height": 8}
        level = self.level(
            ldtk(ldtk_level(entities(hero, pit), int_grid())), warns="fields and tags are not imported: 'Hero."
        )
        self.assertEqual(level["params"], {"hero_point": "point(-24, 16)", "pit_point": "point(0, 16)"})
        self.assertEqual(
            level["arena"]["solids"], [{"kind": "region", "tags": ["pit"], "from": [-10, 16], "to": [10, 24]}]
        )

    def test_a_layer_of_tiles_is_terrain_only_if_named(self):
        art = {"__identifier": "Art", "__type": "Tiles", "layerDefUid": 1, "__gridSize": 16}
        art["gridTiles"] = [{"px": [16, 0]}]
        text = ldtk(ldtk_level(art, int_grid()))
        self.assertEqual(self.rows(text, warns="layer 'Art' is left out"), ["....", "aaaa"])
        self.assertEqual(self.rows(text, "--layer=Art"), [".#..", "...."])

    def test_parallax_is_ignored_with_a_warning(self):
        text = ldtk(ldtk_level(int_grid())).replace('"uid": 1,', '"uid": 1, "parallaxFactorY": 0.5,')
        self.assertEqual(self.rows(text, warns="the parallax of layer 'Collisions' is ignored"), ["....", "aaaa"])

    def test_levels_in_worlds_and_in_files_of_their_own(self):
        self.write("world/Top.ldtkl", json.dumps(ldtk_level(int_grid([1] + [0] * 7))))
        top = {"identifier": "Top", "layerInstances": None, "externalRelPath": "world/Top.ldtkl"}
        text = ldtk(worlds=[{"levels": [ldtk_level(int_grid())]}, {"levels": [top]}])
        self.assertEqual(self.rows(text, warns="--level chooses among Cave, Top"), ["....", "aaaa"])
        self.assertEqual(self.rows(text, "--level=Top"), ["a...", "...."])
        self.refuses(text, "no level 'Sky'; it has Cave, Top", "--level=Sky")
        self.assertIn("import the project", self.refusal("import", "world/Top.ldtkl"))

    def test_mistakes_have_a_path(self):
        self.refuses(ldtk(ldtk_level(int_grid([1]))), r"has 1 values.*\(at levels\[0\].layerInstances\[0\]\)")
        self.refuses(ldtk(ldtk_level(int_grid(layerDefUid=9))), "'layerDefUid' matches nothing")
        self.refuses(ldtk(ldtk_level(int_grid(__type="Hex"))), "'Hex' is not supported")
        self.refuses(ldtk(), "has no level")


if __name__ == "__main__":
    unittest.main()
