"""A game's CMake build that has the library's sources inside it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from harness import ARENAS, HERE, ROOT, VERSION, GameTest, blocks_under, defined_in, need, scratch
from release import Release

SUBDIRECTORY, FETCHED = blocks_under("CMake subproject")
OLD_C = "-DCMAKE_C_STANDARD=99"
CCACHE = ["-DCMAKE_C_COMPILER_LAUNCHER=ccache"] if shutil.which("ccache") else []


def numbers_in(table):
    return [int(number, 0) for number in re.findall(r"\b(?:0x[0-9a-f]+|\d+)\b", table)], re.findall(r'".*?"', table)


def is_for_size(commands, target):
    """For each source of a target, whether its last -O is -Os."""
    ours = {Path(e["directory"], e["file"]).resolve(): e["command"] for e in commands if target in e["command"]}
    return {source: re.findall(r" (-O\w)", command)[-1] == "-Os" for source, command in ours.items()}


class InAGame(GameTest):
    def configure(self, project, *options):
        need("cmake")
        (self.folder / "libbossfight").symlink_to(ROOT)
        (self.folder / "CMakeLists.txt").write_text(project)
        self.execute("cmake", "-GNinja", "-Bbuild", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", OLD_C, *CCACHE, *options)
        return json.loads((self.folder / "build/compile_commands.json").read_text())

    def test_a_game_that_fetches_it_wins_and_a_small_one_links_only_what_it_uses(self):
        small = f"add_executable(small {HERE}/small_game.c)\ntarget_link_libraries(small bossfight::static)\n"
        fetched = re.sub(r"file://\S+", Release(scratch(self.addCleanup)).url, FETCHED)
        self.configure(fetched + small, "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections")
        self.execute("cmake", "--build", "build")
        self.assertTrue((self.folder / "build/_deps/bossfight-src/.git").exists())
        self.assert_wins("build/game")
        self.execute(os.environ["BOSSFIGHT"], "pack", ARENAS / "oni.yaml", "-o", "oni.packed")
        self.assertEqual(self.execute("build/small", "oni.packed"), "10000 ticks\n")
        unused = {"bf_check", "bf_proof_create", "bf_bot_create", "bf_server_create", "bf_client_create", "bf_schema"}
        unused |= {"bf_fight_save", "bf_fight_restore", "bf_fight_key", "bf_recorder_create", "bf_replay_load"}
        linked = set(self.execute("nm", "--just-symbols", "build/small").split())
        self.assertLessEqual(unused, defined_in(next(self.folder.glob("build/**/libbossfight_static.a"))))
        self.assertEqual(linked & {"bf_fight_step", *unused}, {"bf_fight_step"})
        prose = b"Makes a box of this full width"
        self.assertIn(prose, next(self.folder.glob("build/**/libbossfight_static.a")).read_bytes())
        self.assertNotIn(prose, (self.folder / "build/small").read_bytes())

    def test_it_adds_only_an_include_path_to_the_games_flags(self):
        commands = self.configure(SUBDIRECTORY + "add_executable(twin game.c)\n")
        game, twin = (
            {word for word in shlex.split(entry["command"]) if ".dir/" not in word}
            for name in ("game", "twin")
            for entry in commands
            if f"/{name}.dir/" in entry["command"]
        )
        self.assertEqual(game ^ twin, {f"-I{self.folder}/libbossfight/include"})
        self.assertNotRegex((self.folder / "build/build.ninja").read_text(), r"\b(python3?|meson) ")

    def test_it_has_the_sources_the_kits_and_the_version_that_meson_has(self):
        commands = self.configure(SUBDIRECTORY, "-DCMAKE_BUILD_TYPE=Release")
        self.execute("meson", "setup", "by-meson", ROOT, "-Dprograms=false", "-Dtests=disabled")
        by_cmake = is_for_size(commands, "bossfight_static.dir")
        by_meson = is_for_size(json.loads((self.folder / "by-meson/compile_commands.json").read_text()), "lib/libboss")
        self.assertEqual(by_cmake, by_meson)
        self.assertEqual([by_cmake[ROOT / "lib" / name] for name in ("compile/load.c", "sim/tick.c")], [True, False])
        self.execute(sys.executable, ROOT / "lib/std/embed.py", "kits.inc", *ROOT.glob("lib/std/*.yaml"))
        ours = next(self.folder.glob("build/**/kit_table.inc")).read_text()
        self.assertEqual(numbers_in(ours), numbers_in((self.folder / "kits.inc").read_text()))
        self.assertIn(f"libbossfight.so.{VERSION}", (self.folder / "build/build.ninja").read_text())

    def test_what_the_system_lacks_is_taken_from_its_sources(self):
        """Empty files stand in for them. `tools/dev cross` builds with the real ones."""
        for name in ("api.c", "parser.c", "reader.c", "scanner.c"):
            (self.folder / "yaml/src").mkdir(parents=True, exist_ok=True)
            (self.folder / "yaml/src" / name).touch()
        stb = subprocess.check_output(["pkg-config", "--variable=includedir", "stb"], text=True).strip()
        shutil.copytree(stb, self.folder / "stb")
        commands = self.configure(
            SUBDIRECTORY,
            "-DCMAKE_FIND_ROOT_PATH=/nowhere",
            "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
            f"-DFETCHCONTENT_SOURCE_DIR_BOSSFIGHT_STB={self.folder}/stb",
            f"-DFETCHCONTENT_SOURCE_DIR_BOSSFIGHT_LIBYAML={self.folder}/yaml",
        )
        by_name = {Path(entry["file"]).name: entry["command"] for entry in commands}
        self.assertIn("scanner.c", by_name)
        self.assertIn(f"-isystem {self.folder}/stb", by_name["yaml_reader.c"])
        self.assertIn(f"-isystem {self.folder}/yaml/include", by_name["yaml_reader.c"])
        self.assertNotIn("YAML", by_name["game.c"])


if __name__ == "__main__":
    unittest.main()
