"""bossfight.c and bossfight.h. BOSSFIGHT is the command, which packs the arenas."""

import os
import re
import shutil
import sys
import unittest

from harness import (
    ARENAS,
    CLANG,
    MINGW,
    ROOT,
    STRICT,
    GameTest,
    blocks_under,
    defined_in,
    need,
    public_functions,
    run,
    scratch,
    without_internals,
)

BOSSFIGHT = os.path.abspath(os.environ["BOSSFIGHT"])


class OneFile(GameTest):
    @classmethod
    def setUpClass(cls):
        """A game's tree, with the files in its folder `bossfight`, so that the examples' includes find them."""
        cls.tree = scratch(cls.addClassCleanup)
        cls.made = cls.tree / "bossfight"
        run(sys.executable, "-B", ROOT / "tools/packaging/one_file.py", cls.made)
        compile_it, cls.link_it = blocks_under("One file")[0].splitlines()
        # The optimiser has warnings of its own, and here it sees across the files.
        run(*compile_it.split(), *STRICT, "-O2", cwd=cls.made)
        cls.object = cls.made / "bossfight.o"

    def compile(self, compiler, *options):
        need(compiler)
        self.execute(compiler, "-c", self.made / "bossfight.c", *STRICT, *options)

    def assert_gives_the_pinned_hashes(self, *library):
        sources = [ROOT / "tests/portable/portable.c", ROOT / "tests/travel/chaos.c"]
        self.execute("cc", *sources, *library, f"-I{self.tree}", f"-I{ROOT}/tests/travel", "-o", "portable")
        self.execute(sys.executable, "-B", ROOT / "tests/portable/run.py", "check", BOSSFIGHT, "portable")

    def test_a_game_links_it(self):
        shutil.copy(self.object, self.folder)
        self.execute(*self.link_it.split(), f"-I{self.tree}")
        self.assert_wins("game")

    def test_the_manuals_first_fight_is_won_and_then_lost_with_a_quicker_slam(self):
        page = (ROOT / "docs/start-c.md").read_text("utf-8")
        arena, game, commands, shown = re.findall(r"(?ms)^```\w+\n(.*?)^```$", page)
        write_it, compile_it, *link_and_run = commands.splitlines()
        # setUpClass has done these two.
        self.assertEqual(write_it, "../libbossfight/tools/packaging/one_file.py .")
        self.assertIn(compile_it, blocks_under("One file")[0].splitlines())
        shutil.copytree(self.made, self.folder, dirs_exist_ok=True)
        (self.folder / "game.c").write_text(game, "utf-8")
        (self.folder / "ogre.yaml").write_text(arena, "utf-8")
        self.assertEqual(self.execute("sh", "-ec", "\n".join(link_and_run)), shown)
        (self.folder / "ogre.yaml").write_text(arena.replace("startup: 1s", "startup: 0.25s"), "utf-8")
        self.assertTrue(self.execute("./game").endswith("the hero has 0 HP\ndefeat\n"))

    def test_it_defines_the_functions_of_the_headers_and_internal_names(self):
        self.assertEqual(without_internals(defined_in(self.object)), public_functions())

    def test_it_gives_the_pinned_hashes(self):
        self.assert_gives_the_pinned_hashes(self.object, "-lyaml")

    def test_a_game_keeps_its_own_libraries(self):
        self.assert_keeps_its_own_libraries(f"-I{self.tree}", self.object)

    def test_without_libyaml_it_needs_only_libc_and_ignores_the_games_stb_ds_settings(self):
        theirs = ["-DSTB_DS_IMPLEMENTATION=1", "-DSTBDS_REALLOC=their_realloc", "-DSTBDS_FREE=their_free"]
        self.compile(CLANG, "-std=c11", "-DBF_YAML=0", *theirs)
        self.execute("cc", "game.c", "bossfight.o", f"-I{self.tree}", "-o", "game")
        self.execute(BOSSFIGHT, "pack", "oni", "-o", "oni.bfe")
        self.assert_wins("game", "oni.bfe")
        self.assertIn("reads no YAML", self.execute("./game", ARENAS / "oni.yaml", status=2))

    def test_clang_compiles_it_with_libyaml(self):
        self.compile(CLANG, "-DBF_YAML=1", "-fsyntax-only")

    def test_mingw_compiles_it_and_a_game_exports_none_of_it(self):
        self.compile(f"{MINGW}gcc")
        self.execute(f"{MINGW}gcc", "game.c", "bossfight.o", f"-I{self.tree}", "-o", "game.exe")
        self.assertNotIn("There is an export table", self.execute(f"{MINGW}objdump", "-p", "game.exe"))

    def test_its_header_compiles_as_c99_and_cpp(self):
        need("c++")
        self.execute("cc", "-fsyntax-only", "-std=c99", *STRICT, f"-I{self.tree}", "game.c")
        self.execute("c++", "-fsyntax-only", "-xc++", "-std=c++98", *STRICT, f"-I{self.tree}", "game.c")

    def test_the_licences_are_in_the_files_and_beside_them(self):
        self.assertIn((ROOT / "LICENSE").read_bytes(), (self.made / "bossfight.h").read_bytes())
        self.assertIn((ROOT / "licenses/stb_ds.txt").read_bytes(), (self.made / "bossfight.c").read_bytes())
        beside = sorted(path.name for path in self.made.glob("LICENSE*"))
        self.assertEqual(beside, ["LICENSE", "LICENSE-libyaml", "LICENSE-stb_ds"])


if __name__ == "__main__":
    unittest.main()
