"""`bossfight import` on Tiled's maps."""

import base64
import gzip
import json
import struct
import unittest
import zlib

from levels import ACROSS, DIAGONALLY, DOWN, FLOOR, TILES, ImportTest, json_layer, layer, objects, tmj, tmx

PACKED = struct.pack("<8I", *FLOOR)


def encoded(data, compression=""):
    text = base64.encodebytes(data).decode()
    return layer(data=f'<data encoding="base64" compression="{compression}">\n {text}</data>')


class Layers(ImportTest):
    def test_every_encoding_gives_the_same_rows(self):
        elements = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in FLOOR)
        zipped = base64.b64encode(zlib.compress(PACKED)).decode()
        for text in [
            tmx(layer()),
            tmx(layer(data=f"<data>{elements}</data>")),
            tmx(encoded(PACKED)),
            tmx(encoded(zlib.compress(PACKED), "zlib")),
            tmx(encoded(gzip.compress(PACKED), "gzip")),
            tmj(json_layer()),
            tmj(json_layer(data=[float(gid) for gid in FLOOR])),
            tmj(json_layer(data=zipped, encoding="base64", compression="zlib")),
            '<!DOCTYPE map SYSTEM "map.dtd">' + tmx(layer()),
            tmx(layer()).encode("utf-16"),
            tmj(json_layer()).encode("utf-8-sig"),
        ]:
            with self.subTest(text):
                self.assertEqual(self.rows(text, warns="^$|nothing"), ["....", "####"])

    def test_chunks_give_an_infinite_map_its_size(self):
        chunks = [{"x": -2, "y": -1, "data": [1, 0]}, {"x": 2, "y": 0, "data": [0, 1]}]
        as_xml = "".join(
            '<chunk x="{x}" y="{y}" width="2" height="1">{data[0]},{data[1]}</chunk>'.format(**c) for c in chunks
        )
        as_json = json_layer(data=None, chunks=[c | {"width": 2, "height": 1} for c in chunks])
        for text in (tmx(layer(data=f'<data encoding="csv">{as_xml}</data>'), infinite=1), tmj(as_json, infinite=True)):
            self.assertEqual(self.rows(text), ["#.....", ".....#"])

    def test_offsets_of_groups_add_up(self):
        def moved(x):
            inner = layer([0, 0, 0, 0, 1, 1, 0, 0], "A", f'offsetx="{x}"')
            return tmx(f'<group name="Solids" offsetx="8" offsety="-16">{inner}</group>')

        self.assertEqual(self.rows(moved(8)), [".##.", "...."])
        self.assertEqual(self.solids(moved(0)), [{"kind": "solid", "from": [-24, 16], "to": [8, 32]}])

    def test_names_and_options_choose_the_layers(self):
        text = tmx(layer([1, 1, 0, 0, 0, 0, 0, 0], "Sky"), layer())
        self.assertEqual(self.rows(text, warns="map:3:1: warning: layer 'Sky' is left out"), ["....", "####"])
        self.assertEqual(self.rows(text, "--layer=Sky"), ["##..", "...."])
        self.assertEqual(self.rows(text, "--kind=sky=platform"), ["==..", "####"])
        self.refuses(text, "no layer 'Sea'; it has 'Sky', 'Walls'", "--layer=Sea")
        self.level(tmx(layer()), "--kind=sea=solid", warns="--kind names 'sea'")

    def test_a_guess_is_told(self):
        self.assertEqual(self.rows(tmj(json_layer(name="A")), warns="layer 'A' is solid"), ["....", "####"])
        self.level(tmj(json_layer(name="Ground")), "--view=top", warns="has no terrain")
        self.level(tmx(layer([1] * 8)), warns="every tile is solid")

    def test_oblong_tiles_are_made_of_squares(self):
        self.assertEqual(self.rows(tmx(layer([1, 0, 0, 0, 0, 0, 0, 1]), tileheight=8)), ["##......", "......##"])

    def test_what_is_unsupported_is_named(self):
        self.refuses(tmx(layer(), orientation="isometric"), "map:1:1: error: .*'isometric' is not supported")
        self.refuses(tmx(encoded(PACKED, "zstd")), "map:3:1: error: zstd compression is not supported")
        self.level(tmx(layer(), '<imagelayer name="Moon"/>'), warns="'Moon' is left out.*imagelayer")
        self.level(tmx(layer(), objects("<object><text>Hi</text></object>")), warns="a text object is left out")
        self.level(tmx(layer(), objects('<object width="4" height="4"/>')), warns="no name or class")

    def test_damaged_data_is_refused(self):
        self.refuses(tmx(layer(FLOOR[1:])), "map:3:1: error: .* fewer than the 8 tiles")
        self.refuses(tmx(layer([*FLOOR, 1])), "more than the 8 tiles")
        self.refuses(tmx(layer([-1] * 8)), "damaged")
        self.refuses(tmx(encoded(zlib.compress(PACKED)[:-3], "zlib")), "damaged")
        self.refuses(tmx(encoded(zlib.compress(bytes(50 << 20)), "zlib")), "more than the 8 tiles")
        self.refuses(tmj(json_layer(data=["1"] * 8)), r"damaged \(at layers\[0\]\)")
        self.refuses(tmx(layer(), tileset=""), "tile 1 is in no tileset")


class Tiles(ImportTest):
    def test_shapes_classes_and_properties(self):
        tiles = self.level(tmx(layer([0, 4, 0, 0, 2, 1, 3, 2 | ACROSS])))["arena"]["tiles"]
        self.assertEqual(tiles["rows"], [".=..", "/#a\\"])
        self.assertEqual(tiles["legend"], {"a": {"kind": "solid", "tags": ["ice"]}})

    def test_the_diagonal_flip_comes_first(self):
        shape = '<object x="0" y="0" width="8" height="4"/>'
        tileset = f'<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="0"><objectgroup>{shape}'
        tileset += "</objectgroup></tile></tileset>"
        for flips, corners in {
            0: [[0, 12], [8, 16]],
            DOWN: [[0, 0], [8, 4]],
            DIAGONALLY: [[0, 8], [4, 16]],
            DIAGONALLY | ACROSS: [[12, 8], [16, 16]],
            DIAGONALLY | DOWN: [[0, 0], [4, 8]],
        }.items():
            level = self.level(tmx(layer([1 | flips] + [0] * 7), tileset=tileset))
            polygon = level["arena"]["tiles"]["legend"]["a"]["polygon"]
            self.assertEqual([min(polygon), max(polygon)], corners)

    def test_in_a_layer_of_pictures_only_marked_tiles_collide(self):
        self.assertEqual(self.rows(tmx(layer([1, 3, 0, 0, 2, 4, 1, 1], "Art"))), ["....", "/=.."])

    def test_external_tilesets_of_both_forms(self):
        self.write("sets/a.tsx", f'<tileset tilewidth="16" tileheight="16">{TILES}</tileset>')
        one_way = {"id": 0, "properties": [{"name": "oneWay", "value": True}]}
        self.write("sets/b.tsj", json.dumps({"tilewidth": 16, "tileheight": 16, "tiles": [one_way]}))
        sets = '<tileset firstgid="1" source="sets/a.tsx"/><tileset firstgid="9" source="sets/b.tsj"/>'
        self.assertEqual(self.rows(tmx(layer([0, 0, 0, 0, 2, 9, 1, 0]), tileset=sets)), ["....", "/=#."])
        self.refuses(tmx(tileset=sets.replace("a.tsx", "c.tsx")), "map:2:1: error: cannot read 'sets/c.tsx'")
        self.refuses(tmx(tileset=sets.replace("/a.tsx", "")), "not a plain file")

    def test_a_second_tile_in_a_cell_is_kept(self):
        text = tmx(layer(), layer([0, 0, 0, 0, 1, 0, 0, 0], "Lava"), layer())
        self.assertEqual(self.solids(text), [{"kind": "region", "tags": ["lava"], "from": [-32, 0], "to": [-16, 16]}])


class Objects(ImportTest):
    def test_shapes_in_a_layer_of_terrain(self):
        box = '<object x="8" y="0" width="16" height="4" rotation="90"/>'
        line = '<object x="0" y="32" type="Platform"><polyline points="0,0 8,-2.5"/></object>'
        expected = [
            {"kind": "solid", "from": [-28, 16], "to": [-24, 32]},
            {"kind": "platform", "tags": ["platform"], "line": [[-32, 0], [-24, 2.5]]},
        ]
        self.assertEqual(self.solids(tmx(objects(box, line, name="Collision"))), expected)

    def test_points_and_regions(self):
        point = '<object name="Player" x="8" y="16"><point/></object>'
        region = '<object name="BossDoor" class="Gate" x="32" y="0" width="8" height="16"/>'
        text = tmx(layer(), objects(point, point, region, '<object name="x" gid="1" x="0" y="16"/>'))
        level = self.level(text)
        self.assertEqual(
            level["params"], dict.fromkeys(["player_point", "player_point_2", "x_point"], "point(-24, 16)")
        )
        door = {"kind": "region", "tags": ["boss_door", "gate"], "from": [0, 16], "to": [8, 32]}
        self.assertEqual(level["arena"]["solids"], [door])
        self.assertEqual(self.level(text, "--view=top", "--scale=0.5")["params"]["x_point"], "point(-12, 4)")

    def test_a_tile_object_is_stretched_and_flipped(self):
        slope = f'<object gid="{2 | ACROSS}" x="0" y="32" width="32" height="8"/>'
        self.assertEqual(self.solids(tmx(objects(slope)))[0]["polygon"], [[0, 0], [-32, 0], [-32, 8]])

    def test_a_tileset_can_align_its_objects(self):
        tileset = '<tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment="top"/>'
        text = tmx(objects('<object gid="1" x="32" y="0"/>', name="Walls"), tileset=tileset)
        self.assertEqual(self.solids(text), [{"kind": "solid", "from": [-8, 16], "to": [8, 32]}])

    def test_a_template_has_its_own_first_gid(self):
        self.write("a.tsx", f'<tileset tilewidth="16" tileheight="16">{TILES}</tileset>')
        self.write(
            "t/ramp.tx", '<template><tileset firstgid="1" source="../a.tsx"/><object name="Ramp" gid="2"/></template>'
        )
        text = tmx(
            objects('<object template="t/ramp.tx" x="32" y="32"/>'), tileset='<tileset firstgid="7" source="a.tsx"/>'
        )
        self.assertEqual(
            self.solids(text), [{"kind": "solid", "tags": ["ramp"], "polygon": [[0, 0], [16, 0], [16, 16]]}]
        )

    def test_an_objects_own_shape_and_class_replace_its_templates(self):
        self.write("a.tx", '<template><object class="Rope"><polyline points="0,0 16,0 16,-16"/></object></template>')
        own = '<object template="a.tx" type="Wall" x="32" y="32"><polygon points="0,0 8,0 8,-8"/></object>'
        self.assertEqual(
            self.solids(tmx(layer(), objects(own, '<object template="a.tx" type="" x="32" y="32"/>'))),
            [
                {"kind": "solid", "tags": ["wall"], "polygon": [[0, 0], [8, 0], [8, 8]]},
                {"kind": "region", "tags": ["rope"], "line": [[0, 0], [16, 0], [16, 16]]},
            ],
        )

    def test_a_tilesets_offset_shrinks_with_tiles_that_are_drawn_at_the_grids_size(self):
        tileset = (
            '<tileset firstgid="1" tilewidth="32" tileheight="32" tilerendersize="grid"><tileoffset x="32" y="-32"/>'
            '<tile id="0"><objectgroup><object width="32" height="32"/></objectgroup></tile></tileset>'
        )
        self.assertEqual(self.rows(tmx(layer([0, 0, 0, 0, 1, 0, 0, 0]), tileset=tileset)), [".#..", "...."])

    def test_an_ellipse_is_a_polygon_and_says_so(self):
        text = tmx(objects('<object width="16" height="8"><ellipse/></object>', name="Walls"))
        self.assertEqual(len(self.solids(text, warns="map:4:1: warning: an ellipse")[0]["polygon"]), 16)

    def test_the_loaders_errors_point_into_the_map(self):
        crossed = '<object><polygon points="0,0 9,9 9,0 0,9"/></object>'
        self.refuses(tmx(objects(crossed, name="Walls")), "map:4:1: error: .*crosses itself")
        named = [f'<object name="n{i}" width="1" height="1"/>' for i in range(70)]
        self.refuses(tmx(layer(), objects(*named)), "map:69:1: error: .*64 different tags")

    def test_names_stay_text(self):
        names = {'a"]}\nactors: {': "a_actors", "null": "null", "1e3": "_1e3", "門\u2028#\x1b": "門", "*a &b": "a_b"}
        items = [{"name": name, "width": size, "height": size} for name in names for size in (0, 4)]
        level = self.level(tmj(json_layer(), {"type": "objectgroup", "objects": items}))
        self.assertEqual([solid["tags"] for solid in level["arena"]["solids"]], [[tag] for tag in names.values()])
        self.assertEqual(list(level["params"]), [f"{tag}_point" for tag in names.values()])


if __name__ == "__main__":
    unittest.main()
