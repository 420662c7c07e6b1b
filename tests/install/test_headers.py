"""The public headers, as a game's compiler sees them."""

import re
import unittest

from harness import CLANG, MINGW, ROOT, STRICT, VERSION, GameTest, need

HEADERS = sorted(path.name for path in (ROOT / "include/bossfight").iterdir())
STANDARDS = {"c99": "c", "c++98": "c++", "c++11": "c++", "c++17": "c++"}


class Headers(GameTest):
    def test_each_compiles_alone_and_twice_in_every_language(self):
        need("gcc", "g++", CLANG)
        for header in HEADERS:
            (self.folder / f"{header}.txt").write_text(f"#include <bossfight/{header}>\n" * 2)
        sources = [f"{header}.txt" for header in HEADERS]
        for compiler in ("gcc", CLANG):
            for standard, language in STANDARDS.items():
                with self.subTest(compiler=compiler, standard=standard):
                    options = [f"-x{language}", f"-std={standard}", *STRICT, f"-I{ROOT}/include"]
                    self.execute(compiler, "-fsyntax-only", *options, *sources)

    def test_one_includes_all_the_others(self):
        used = self.execute("cc", "-MM", ROOT / "include/bossfight/bossfight.h")
        self.assertEqual(sorted(set(re.findall(r"\w+\.h\b", used))), HEADERS)

    def test_their_version_is_the_builds(self):
        (self.folder / "version.c").write_text(
            "#include <bossfight/base.h>\nBF_VERSION_MAJOR BF_VERSION_MINOR BF_VERSION_PATCH"
        )
        self.assertEqual(
            self.execute("cc", "-E", "-P", f"-I{ROOT}/include", "version.c").split()[-3:], VERSION.split(".")
        )

    def test_on_windows_the_exports_are_in_a_list_and_not_in_the_objects(self):
        need(f"{MINGW}gcc")
        options = ["-Dyaml=disabled", "-Dprograms=false", "-Dtests=disabled", "--buildtype=plain"]
        self.execute("meson", "setup", "build", ROOT, f"--cross-file={ROOT}/tools/cross/windows.ini", *options)
        self.execute("ninja", "-C", "build", "lib/libbossfight.a.p/base_public.c.obj", "lib/bossfight.def")
        built = self.folder / "build" / "lib"
        self.assertNotIn(b"-export:", (built / "libbossfight.a.p/base_public.c.obj").read_bytes())
        self.assertIn("bf_fight_step", (built / "bossfight.def").read_text(encoding="utf-8").split())


if __name__ == "__main__":
    unittest.main()
