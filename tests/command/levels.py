"""Small Tiled maps and LDtk projects, and what the tests of `bossfight import` share."""

import json

import yaml
from harness import CommandTest

ACROSS, DOWN, DIAGONALLY = 1 << 31, 1 << 30, 1 << 29

# Gid 1 is plain, 2 is a slope that rises to the right, 3 is ice, and 4 is one-way.
TILES = """
 <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
 <tile id="2" type="Ice"/>
 <tile id="3"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
"""
TILESET = f'<tileset firstgid="1" tilewidth="16" tileheight="16">{TILES}</tileset>'
FLOOR = [0, 0, 0, 0, 1, 1, 1, 1]


def tmx(*parts, tileset=TILESET, **changed):
    attributes = {"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16} | changed
    written = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return "\n".join([f"<map {written}>", tileset.replace("\n", ""), *parts, "</map>"])


def layer(gids=FLOOR, name="Walls", more="", data=None):
    data = data or f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    return f'<layer name="{name}" width="4" height="2" {more}>{data}</layer>'


def objects(*items, name="Things"):
    return "\n".join([f'<objectgroup name="{name}">', *items, "</objectgroup>"])


def tmj(*layers, **changed):
    size = {"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16}
    tilesets = [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}]
    return json.dumps({"orientation": "orthogonal", **size, "tilesets": tilesets, "layers": layers} | changed)


def json_layer(**changed):
    return {"type": "tilelayer", "name": "Walls", "width": 4, "height": 2, "data": FLOOR} | changed


def int_grid(values=FLOOR, **changed):
    size = {"__cWid": 4, "__cHei": 2, "__gridSize": 16}
    return {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, **size, "intGridCsv": values} | changed


def entities(*items):
    return {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": items}


def ldtk_level(*layers, name="Cave"):
    return {"identifier": name, "pxWid": 64, "pxHei": 32, "layerInstances": layers}


def ldtk(*levels, **changed):
    names = ["walls", "Water", "OneWayPlatform", None]
    defs = {
        "layers": [{"uid": 1, "intGridValues": [{"value": i + 1, "identifier": n} for i, n in enumerate(names)]}],
        "entities": [
            {"uid": 2, "pivotX": 0.5, "pivotY": 1},
            {"uid": 3, "pivotX": 0.5, "pivotY": 1, "resizableX": True},
        ],
    }
    return json.dumps({"defs": defs, "defaultGridSize": 16, "levels": levels} | changed)


class ImportTest(CommandTest):
    def level(self, text, *options, warns=None):
        done = self.call("import", self.write("map", text), *options)
        self.assertRegex(done.stderr, warns or r"\A\Z")
        return yaml.safe_load(done.stdout)

    def rows(self, text, *options, **expected):
        return self.level(text, *options, **expected)["arena"]["tiles"]["rows"]

    def solids(self, text, *options, **expected):
        return self.level(text, *options, **expected)["arena"]["solids"]

    def refuses(self, text, said, *options):
        self.assertRegex(self.refusal("import", self.write("map", text), *options), said)
