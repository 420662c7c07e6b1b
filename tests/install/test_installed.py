"""A release, built once and installed in several ways. Its sources and its build folder are gone before any test."""

import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from harness import (
    ARENAS,
    ROOT,
    STRICT,
    VERSION,
    GameTest,
    blocks_under,
    defined_in,
    files_in,
    libraries_needed_by,
    need,
    public_functions,
    run,
    scratch,
    without_internals,
)
from release import Release

sys.path.append(str(ROOT / "tests/terminal"))
from pty_game import Game

# Each adds its options to those before it.
VARIANTS = {
    "staged with spaces": [],
    "no-sdl": ["-Dsdl=disabled", "-Ddefault_library=shared"],
    "no-enet": ["-Dsdl=auto", "-Dnetwork=disabled"],
    "bare": ["-Dsdl=disabled", "-Dterminal=disabled", "-Dimport=disabled"],
    "no-yaml": ["-Dyaml=disabled", "-Ddefault_library=static"],
}
prefixes: dict[str, Path] = {}
trees = {}


def setUpModule():
    work, kept = scratch(unittest.addModuleCleanup), scratch(unittest.addModuleCleanup)
    release = Release(work)
    shutil.unpack_archive(release.archive, work)
    source, build, prefix = work / f"bossfight-{VERSION}", work / "build", kept / "prefix"
    trees.update(archive=files_in(source), clone=files_in(release.clone))

    options = ["-Dtests=disabled", "-Doptimization=0", "-Ddebug=false", "-Dwerror=true"]
    run("meson", "setup", build, source, f"--prefix={prefix}", *options)
    run("meson", "install", "-C", build)
    prefixes["moved"] = prefix.rename(kept / "moved")
    run("meson", "install", "-C", build)
    prefixes["in place"] = prefix
    for name, changes in VARIANTS.items():
        if changes:
            run("meson", "configure", build, *changes)
        run("meson", "install", "-C", build, DESTDIR=kept / name)
        prefixes[name] = kept / name / prefix.relative_to(prefix.anchor)
    shutil.rmtree(work)


def programs_in(prefix):
    return {path.name for path in (prefixes[prefix] / "bin").iterdir()}


def libraries_in(prefix):
    return next(prefixes[prefix].rglob("pkgconfig")).parent


class Contents(GameTest):
    def test_a_clone_holds_what_the_archive_does_so_one_build_stands_for_both(self):
        self.assertIn("lib/meson.build", trees["archive"])
        self.assertEqual(trees["archive"].keys(), trees["clone"].keys())
        self.assertEqual([name for name, file in trees["archive"].items() if file != trees["clone"][name]], [])

    def test_the_arenas_headers_and_licences_are_the_sources(self):
        arenas = {name: file for name, file in files_in(ARENAS).items() if name != "meson.build"}
        licences = files_in(ROOT / "licenses") | {"LICENSE": ((ROOT / "LICENSE").read_bytes(), False)}
        self.assertLessEqual({"libyaml.txt", "stb_ds.txt"}, licences.keys())
        self.assertEqual(files_in(prefixes["moved"] / "share/bossfight/arenas"), arenas)
        self.assertEqual(files_in(prefixes["moved"] / "share/licenses/bossfight"), licences)
        self.assertEqual(files_in(prefixes["moved"] / "include"), files_in(ROOT / "include"))

    def test_the_command_has_a_man_page(self):
        page = (prefixes["moved"] / "share/man/man1/bossfight.1").read_text("utf-8")
        self.assertRegex(page, r'(?mi)^\.(TH|Dt) "?bossfight"? "?1')

    def test_the_shared_library_exports_the_functions_of_the_headers(self):
        self.assertEqual(defined_in(libraries_in("moved") / "libbossfight.so", "--dynamic"), public_functions())

    def test_the_static_library_defines_only_those_and_internal_names(self):
        self.assertEqual(without_internals(defined_in(libraries_in("moved") / "libbossfight.a")), public_functions())

    def test_the_shared_library_needs_only_libyaml_and_libc(self):
        needed = libraries_needed_by(libraries_in("moved") / "libbossfight.so")
        self.assertEqual(sorted(name.split(".so")[0] for name in needed if name[:3] == "lib"), ["libc", "libyaml-0"])

    def test_only_the_kind_of_library_that_was_asked_for_is_installed(self):
        self.assertEqual([path.name for path in libraries_in("no-yaml").glob("lib*")], ["libbossfight.a"])
        shared = {"libbossfight.so", "libbossfight.so.1", f"libbossfight.so.{VERSION}"}
        self.assertEqual({path.name for path in libraries_in("bare").glob("lib*")}, shared)


class Command(GameTest):
    def test_it_finds_the_arenas_of_its_own_prefix(self):
        for name, prefix in prefixes.items():
            if name != "no-yaml":
                with self.subTest(name):
                    listed = self.execute(prefix / "bin/bossfight", "list")
                    self.assertIn(str(prefix / "share/bossfight/arenas/oni.yaml"), listed)
                    self.assertIn("Victory", self.execute(prefix / "bin/bossfight", "run", "oni", "--clear"))

    def test_so_does_a_link_to_it_on_the_path(self):
        (self.folder / "bf").symlink_to(prefixes["moved"] / "bin/bossfight")
        self.assertIn(str(prefixes["moved"] / "share"), self.execute("bf", "list", PATH=self.folder))

    def start(self, prefix, *arguments):
        game = Game([prefixes[prefix] / "bin/bossfight", "play", *arguments], {}, 80, 24)
        self.addCleanup(game.close)
        return game

    def test_it_plays_in_a_terminal(self):
        for prefix in ("in place", "moved", "staged with spaces", "no-enet"):
            with self.subTest(prefix):
                game = self.start(prefix, "oni")
                game.pause_at_start()
                game.step(30)
                game.see("Oni")
                game.send("q\r")
                self.assertEqual(game.exit_status(), 0)

    def test_a_missing_library_takes_away_only_what_needs_it(self):
        everything = programs_in("moved")
        self.assertEqual(programs_in("no-sdl"), everything - {"bossfight-sdl"})
        self.assertEqual(programs_in("no-enet"), everything & {"bossfight", "bossfight-sdl"})
        self.assertEqual(programs_in("bare"), {"bossfight"})
        self.assertNotRegex(" ".join(libraries_needed_by(prefixes["bare"] / "bin/bossfight")), "SDL|enet|curses|expat")

    def test_it_names_the_library_that_it_lacks(self):
        self.assertIn("ncurses", self.execute(prefixes["bare"] / "bin/bossfight", "play", "oni", status=2))
        self.start("no-enet", "--connect", "127.0.0.1:9").see("ENet")
        self.assertIn("reads no YAML", self.execute(prefixes["no-yaml"] / "bin/bossfight", "run", "oni", status=2))


class PkgConfig(GameTest):
    def environment(self, prefix="moved"):
        return {"PKG_CONFIG_PATH": libraries_in(prefix) / "pkgconfig", "LD_LIBRARY_PATH": libraries_in(prefix)}

    def flags(self, *options, prefix="moved"):
        return self.execute("pkg-config", *options, "bossfight", **self.environment(prefix)).split()

    def test_it_describes_the_prefix_where_it_is_now(self):
        self.assertEqual(self.flags("--modversion"), [VERSION])
        self.assertEqual(os.path.realpath(*self.flags("--variable=prefix")), str(prefixes["moved"]))

    def test_a_game_links_either_library(self):
        self.execute("sh", "-ec", *blocks_under("pkg-config"), **self.environment())
        self.assertIn("libbossfight.so.1", libraries_needed_by(self.folder / "game"))
        self.assert_wins("game", **self.environment())
        self.assert_wins("static-game")

    def test_a_cpp_program_links_every_function(self):
        need("c++")
        table = "".join(f"reinterpret_cast<any>({name}),\n" for name in public_functions())
        (self.folder / "game.cpp").write_text(
            f"#include <bossfight/bossfight.h>\ntypedef void (*any)();\nany functions[] = {{{table}}};\n"
            f"{(self.folder / 'game.c').read_text()}"
        )
        self.execute("c++", *STRICT, "game.cpp", "-o", "game", *self.flags("--cflags", "--libs"))
        self.assert_wins("game", **self.environment())

    def test_a_game_keeps_its_own_libraries_beside_the_shared_one(self):
        self.assert_keeps_its_own_libraries(*self.flags("--cflags", "--libs"), **self.environment())

    def test_a_game_keeps_its_own_libraries_beside_the_static_one(self):
        self.assert_keeps_its_own_libraries(*self.flags("--cflags"), libraries_in("moved") / "libbossfight.a")

    def test_without_libyaml_a_game_plays_a_packed_encounter(self):
        flags = self.flags("--static", "--cflags", "--libs", prefix="no-yaml")
        self.assertNotIn("-lyaml", flags)
        self.execute("cc", "game.c", "-o", "game", *flags)
        self.execute(prefixes["moved"] / "bin/bossfight", "pack", "oni", "-o", "oni.bfe")
        self.assert_wins("game", "oni.bfe")


class CMake(GameTest):
    def configure(self, project, *options, prefix="staged with spaces"):
        need("cmake")
        (self.folder / "CMakeLists.txt").write_text(project)
        return self.execute("cmake", "-GNinja", "-Bbuild", f"-DCMAKE_PREFIX_PATH={prefixes[prefix]}", *options)

    def test_a_game_links_either_library(self):
        self.configure(*blocks_under("CMake"))
        self.assertIn(str(prefixes["staged with spaces"]), self.execute("cmake", "--build", "build", "--verbose"))
        self.assertIn("libbossfight.so.1", libraries_needed_by(self.folder / "build/game"))
        self.assertNotIn("libbossfight.so.1", libraries_needed_by(self.folder / "build/static-game"))
        self.assert_wins("build/game")
        self.assert_wins("build/static-game")

    def test_a_game_names_its_own_libyaml(self):
        yaml = Path(self.execute("pkg-config", "--variable=libdir", "yaml-0.1").strip(), "libyaml.a")
        self.configure(*blocks_under("CMake"), f"-DBOSSFIGHT_YAML={yaml}")
        self.execute("cmake", "--build", "build")
        self.assertIn("yaml_parser_parse", defined_in(self.folder / "build/static-game"))
        self.assert_wins("build/static-game")

    def ask(self, *lines, **options):
        project = "\n".join(["cmake_minimum_required(VERSION 3.19)", "project(asks C)", *lines])
        return re.findall(r"(?m)^answer: (.*)", self.configure(project, **options))

    def test_it_serves_the_versions_that_it_can(self):
        served = ["", "1", "1.0", f"{VERSION} EXACT", "0.1...3", f"1...{VERSION}"]
        refused = ["0.1", "1.999", "2", "2...3", f"0.1...<{VERSION}"]
        question = 'find_package(bossfight {0} QUIET)\nmessage("answer: {0} ${{bossfight_FOUND}}")'
        answers = self.ask(*map(question.format, served + refused))
        self.assertEqual(answers, [f"{asked} {int(asked in served)}" for asked in served + refused])

    def test_it_has_targets_only_for_what_is_there(self):
        answers = self.ask(
            "find_package(bossfight REQUIRED)",
            "get_directory_property(targets IMPORTED_TARGETS)",
            "get_target_property(links bossfight::static INTERFACE_LINK_LIBRARIES)",
            'message("answer: ${targets} ${links}")',
            prefix="no-yaml",
        )
        self.assertEqual(answers, ["bossfight::static links-NOTFOUND"])


if __name__ == "__main__":
    unittest.main()
