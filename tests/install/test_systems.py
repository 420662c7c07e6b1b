"""What the packages hold for the systems that test_packages.py leaves out. Usage: test_systems.py FOLDER"""

import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from harness import (
    ARENAS,
    MINGW,
    MINIMAL,
    ROOT,
    VERSION,
    defined_in,
    libraries_needed_by,
    public_functions,
    run,
    scratch,
)

WINE = shutil.which("wine") or "/usr/lib/wine/wine64"
ENTRY = {"bossfight_godot_entry"}
LOADER = """#include <windows.h>
int main(int argc, char **argv) { return !GetProcAddress(LoadLibraryA(argv[argc - 1]), "bossfight_godot_entry"); }
"""


class Systems(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.made, cls.folder = Path(sys.argv[1]).resolve(), scratch(cls.addClassCleanup)
        for archive in cls.made.glob("bossfight-*"):
            if archive.is_file():
                shutil.unpack_archive(archive, cls.folder)
        cls.unity, cls.godot = cls.folder / "package/Plugins", cls.folder / "addons/bossfight/bin"

    def test_macos_files_are_for_both_processors_and_need_only_the_system(self):
        files = {self.unity / "macOS/libbossfight.dylib": public_functions()}
        files[self.godot / "libbossfight_godot.dylib"] = ENTRY
        files[self.folder / f"bossfight-{VERSION}-macos-universal/bin/bossfight"] = set()
        for file, exports in files.items():
            self.assertEqual(sorted(run("llvm-lipo-14", "-archs", file).split()), ["arm64", "x86_64"])
            for processor in ("arm64", "x86_64"):
                dump = ["llvm-objdump-14", "--macho", f"--arch={processor}", file]
                commands = run(*dump, "--private-headers")
                needed = re.findall(r"cmd LC_LOAD_DYLIB\n.*\n +name (\S+)", commands)
                self.assertEqual(set(needed), {"/usr/lib/libSystem.B.dylib"})
                self.assertTrue(processor == "x86_64" or "LC_CODE_SIGNATURE" in commands)
                exported = set(re.findall(r"(?m)^0x\w+ +_([a-z]\w*)", run(*dump, "--exports-trie")))
                self.assertLessEqual(exports, exported)
                self.assertTrue(not exports or exported <= exports | public_functions())

    def test_the_libraries_for_linux_on_arm_export_the_same_and_win_oni(self):
        library, nm = self.unity / "Linux-arm64/libbossfight.so", "aarch64-linux-gnu-nm"
        self.assertEqual(defined_in(library, "--dynamic", nm=nm), public_functions())
        self.assertEqual(defined_in(self.godot / "libbossfight_godot.arm64.so", "--dynamic", nm=nm), ENTRY)
        shutil.copyfile(library, self.folder / "libbossfight.so.1")
        run("aarch64-linux-gnu-gcc", MINIMAL, f"-I{ROOT}/include", library, "-o", self.folder / "arm")
        qemu = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-E", f"LD_LIBRARY_PATH={self.folder}"]
        self.assertIn("victory after", run(*qemu, self.folder / "arm", ARENAS / "oni.yaml"))

    def test_no_unity_player_gets_two_libraries(self):
        metas = [path.read_text("utf-8") for path in self.unity.glob("*/*.meta")]
        players = [name for text in metas for name in re.findall(r": (\w+)\n +second:\n +enabled: 1", text)]
        self.assertEqual(sorted(set(players) - {"Editor"}), ["Linux64", "OSXUniversal", "WebGL", "Win64"])
        self.assertEqual([name for name in players if name != "Editor" and players.count(name) > 1], [])

    def test_unitys_library_for_the_web_wins_oni_under_node_with_either_kind_of_exceptions(self):
        # With assertions, Emscripten would first have to build its C++ libraries for those exceptions.
        flags = [
            f"-I{ROOT}/include",
            "-sNODERAWFS",
            "-sSTACK_SIZE=1MB",
            "-sALLOW_MEMORY_GROWTH",
            "-sDEFAULT_TO_CXX=0",
            "-sASSERTIONS=0",
        ]
        for exceptions in ([], ["-fwasm-exceptions"]):
            run("emcc", MINIMAL, self.unity / "WebGL/libbossfight.a", *flags, *exceptions, "-o", self.folder / "w.js")
            self.assertIn("victory after", run("node", self.folder / "w.js", ARENAS / "oni.yaml"))

    def test_godots_side_module_has_its_entry_point_and_lacks_none_of_the_library(self):
        script = """const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
            for (const list of ["exports", "imports"])
                console.log(WebAssembly.Module[list](module).map(e => e.name).join(" "));"""
        exports, imports = map(
            str.split, run("node", "-e", script, self.godot / "libbossfight_godot.wasm").splitlines()
        )
        self.assertLessEqual(ENTRY, set(exports))
        self.assertEqual([name for name in set(imports) - set(exports) if re.match(r"(bfi?|yaml)_", name)], [])

    def test_godots_library_for_windows_loads_under_wine(self):
        (self.folder / "loader.c").write_text(LOADER)
        run(f"{MINGW}gcc", "loader.c", "-o", "loader.exe", cwd=self.folder)
        wine = {"WINEPREFIX": self.made / "work/wine", "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        run(WINE, self.folder / "loader.exe", "libbossfight_godot.dll", cwd=self.godot, **wine)

    def test_the_linux_archive_runs_on_a_root_that_has_only_the_c_library(self):
        top = self.folder / f"bossfight-{VERSION}-linux-x86_64"
        needed = {name for program in top.glob("bin/*") for name in libraries_needed_by(program)}
        self.assertLessEqual(needed, {"libc.so.6", "libm.so.6", "ld-linux-x86-64.so.2"})
        if os.geteuid() != 0:
            self.skipTest("only root can change the root")
        for name in ("lib64/ld-linux-x86-64.so.2", "lib/x86_64-linux-gnu/libc.so.6", "lib/x86_64-linux-gnu/libm.so.6"):
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(f"/{name}", top / name)
        self.assertIn("victory", run("chroot", top, "/bin/bossfight", "run", "oni", "--clear").lower())
        run("chroot", top, "/bin/bossfight", "export", "oni", "-o", "/oni.html")
        self.assertGreater((top / "oni.html").stat().st_size, (top / "share/bossfight/player.html").stat().st_size)
        run("chroot", top, "/bin/bossfight-sdl", "oni", "--shot", "/oni.ppm", "--at", 200)
        self.assertEqual((top / "oni.ppm").read_bytes()[:2], b"P6")

    def test_the_window_carries_no_decoder_that_it_does_not_use(self):
        program = self.folder / f"bossfight-{VERSION}-linux-x86_64/bin/bossfight-sdl"
        self.assertEqual(program.read_bytes().count(b"not a GIF file"), 0)

    def test_cmake_builds_a_game_for_windows_from_local_copies_of_what_it_would_fetch(self):
        game = self.folder / "game"
        game.mkdir()
        (game / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.18)\nproject(game C)\nadd_subdirectory({ROOT} bossfight)\n"
            f"add_executable(game {MINIMAL})\ntarget_link_libraries(game bossfight::static)\n"
        )
        settings = {"CMAKE_SYSTEM_NAME": "Windows", "CMAKE_C_COMPILER": f"{MINGW}gcc"}
        settings["FETCHCONTENT_SOURCE_DIR_BOSSFIGHT_STB"] = run("pkg-config", "--variable=includedir", "stb").strip()
        settings["FETCHCONTENT_SOURCE_DIR_BOSSFIGHT_LIBYAML"] = self.made / "work/sources/libyaml"
        run("cmake", "-GNinja", "-Bbuild", *(f"-D{name}={value}" for name, value in settings.items()), cwd=game)
        run("cmake", "--build", "build", cwd=game)
        wine = {"WINEPREFIX": self.made / "work/wine", "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        self.assertIn("victory after", run(WINE, game / "build/game.exe", ARENAS / "oni.yaml", **wine))


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
