"""An installed prefix, moved away from where it was configured."""

import os
import shlex
import tempfile
import unittest
from pathlib import Path
from subprocess import DEVNULL, check_call

from harness import ARENAS, ROOT, CommandTest


class Installed(CommandTest):
    @classmethod
    def setUpClass(cls):
        stage = tempfile.TemporaryDirectory(suffix=" with spaces")
        cls.addClassCleanup(stage.cleanup)
        install = ["meson", "install", "-C", os.environ["BUILD_DIR"], "--no-rebuild", "--destdir", stage.name]
        check_call(install, stdout=DEVNULL)
        (cls.program,) = (path for path in Path(stage.name).resolve().rglob("bossfight") if path.is_file())
        cls.prefix = cls.program.parents[1]
        cls.arenas = cls.prefix / "share" / "bossfight" / "arenas"

    def test_the_arenas_and_their_clears_are_all_that_is_shared(self):
        def files(folder):
            return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

        self.assertEqual(files(self.arenas), files(ARENAS) - {Path("meson.build")})

    def test_the_command_uses_its_own_prefix(self):
        self.assertIn(str(self.arenas / "oni.yaml"), self.execute(self.program, "list").stdout)
        self.assertIn("Victory", self.execute(self.program, "run", "oni", "--clear").stdout)

    def test_so_does_a_link_to_it_on_the_path(self):
        (self.folder / "bf").symlink_to(self.program)
        listed = self.execute("bf", "list", env={**os.environ, "PATH": str(self.folder)})
        self.assertIn(str(self.arenas / "oni.yaml"), listed.stdout)

    def build_and_run_example(self, *pkg_config_options, library):
        # pkg-config cannot say a path with spaces in it.
        prefix = self.folder / "prefix"
        prefix.symlink_to(self.prefix)
        (libraries,) = (prefix / path.parent.relative_to(self.prefix) for path in self.prefix.rglob("libbossfight.a"))
        environment = {**os.environ, "PKG_CONFIG_PATH": f"{libraries}/pkgconfig", "LD_LIBRARY_PATH": str(libraries)}
        query = ["pkg-config", f"--define-variable=prefix={prefix}", "--cflags", "--libs", *pkg_config_options]
        flags = self.execute(*query, "bossfight", env=environment).stdout.split()
        flags[flags.index("-lbossfight")] = library.format(folder=libraries)
        if os.environ["SANITIZE"] != "none":
            flags.append(f"-fsanitize={os.environ['SANITIZE']}")
        if os.environ["COVERAGE"] == "true":
            flags.append("--coverage")
        source = ROOT / "examples" / "minimal" / "minimal.c"
        self.execute(*shlex.split(os.environ["C_COMPILER"]), source, "-o", "game", *flags)
        return self.execute("./game", self.arenas / "oni.yaml", env=environment).stdout

    def test_a_game_links_the_shared_library(self):
        self.assertIn("victory", self.build_and_run_example(library="-lbossfight"))

    def test_a_game_links_the_static_library(self):
        self.assertIn("victory", self.build_and_run_example("--static", library="{folder}/libbossfight.a"))


if __name__ == "__main__":
    unittest.main()
