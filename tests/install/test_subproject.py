"""A game's Meson build that has the library as a subproject."""

import json
import re
import shlex
import shutil
import unittest
from pathlib import Path

from harness import VERSION, GameTest, blocks_under, files_in, libraries_needed_by, scratch
from release import Release

PROJECT, FILE_WRAP, GIT_WRAP = blocks_under("Meson subproject")


class Subproject(GameTest):
    @classmethod
    def setUpClass(cls):
        cls.release = Release(scratch(cls.addClassCleanup))

    def configure(self, wrap, build):
        """The game is in an older C than the library, and has a twin without it to compare flags with."""
        (self.folder / "meson.build").write_text(f"{PROJECT}executable('twin', 'game.c', build_by_default: false)\n")
        (self.folder / "subprojects/packagefiles").mkdir(parents=True, exist_ok=True)
        (self.folder / "subprojects/bossfight.wrap").write_text(wrap)
        shutil.copy(self.release.archive, self.folder / "subprojects/packagefiles")
        options = ["--force-fallback-for=bossfight", "--buildtype=plain", "-Dc_std=c99", "-Dwerror=true"]
        self.execute("meson", "setup", build, *options)

    def introspect(self, what):
        return json.loads(self.execute("meson", "introspect", "build", what))

    def installed(self):
        return {Path(path).name for path in self.introspect("--installed").values()}

    def commands(self, build):
        entries = json.loads((self.folder / build / "compile_commands.json").read_text())
        return {entry["output"]: entry["command"] for entry in entries}

    def test_from_an_archive_a_game_links_either_library(self):
        self.configure(FILE_WRAP, "build")
        self.execute("ninja", "-C", "build")
        self.assert_wins("build/game")
        self.assertEqual(list(self.folder.glob("build/subprojects/*/lib/*.so.*.[0-9]")), [])
        self.assertEqual(self.installed(), {"game"})

        self.execute("meson", "configure", "build", "-Dbossfight:default_library=shared")
        self.execute("ninja", "-C", "build")
        self.assertIn("libbossfight.so.1", libraries_needed_by(self.folder / "build/game"))
        self.assert_wins("build/game")
        self.assertLessEqual({"game", f"libbossfight.so.{VERSION}"}, self.installed())

    def test_it_brings_only_the_library_and_an_include_path(self):
        self.configure(FILE_WRAP, "build")
        targets = {target["name"] for target in self.introspect("--targets")}
        self.assertEqual(targets, {"game", "twin", "bossfight", "bossfight_loader", "kit_table"})
        self.assertEqual(self.introspect("--tests"), [])
        commands = self.commands("build")
        game, twin = (set(shlex.split(commands[f"{n}.p/game.c.o"].replace(f"{n}.p", ""))) for n in ("game", "twin"))
        self.assertEqual(game ^ twin, {f"-I../subprojects/bossfight-{VERSION}/include"})
        self.assertNotIn("-Wconversion", game)

    def test_from_a_repository_the_same_files_get_the_same_commands(self):
        self.configure(FILE_WRAP, "from-file")
        self.configure(re.sub(r"file://\S+", self.release.url, GIT_WRAP), "from-git")
        self.assertTrue((self.folder / "subprojects/bossfight/.git").exists())
        cloned, unpacked = (files_in(self.folder / "subprojects" / n) for n in ("bossfight", f"bossfight-{VERSION}"))
        self.assertTrue(cloned == unpacked)
        from_file = [
            command.replace(f"bossfight-{VERSION}", "bossfight") for command in self.commands("from-file").values()
        ]
        self.assertEqual(list(self.commands("from-git").values()), from_file)


if __name__ == "__main__":
    unittest.main()
