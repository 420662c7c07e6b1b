"""The project's build for one system, with all that it needs linked in."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

import dependencies
from dependencies import ENET, IMPORT_NEEDS, WINDOW_NEEDS, YAML, Dependency, describe
from toolchains import CROSS, JAVASCRIPT, LINUX, MACS, ROOT, WEB, WINDOWS, BuildError, Toolchain, ninja, run

# Debian's static libraries for Linux: the pkg-config module, the package and its files.
DEBIANS = (
    ("expat", "libexpat1-dev", ["expat"]),
    ("jansson", "libjansson-dev", ["jansson"]),
    ("zlib", "zlib1g-dev", ["z"]),
    ("ncursesw", "libncurses-dev", ["ncursesw", "tinfo"]),
)
PROGRAMS = {
    "import": ["cli/bossfight"],
    "network": ["network/bossfight-server", "network/bossfight-bot", "network/bossfight-relay"],
    "sdl": ["sdl/bossfight-sdl"],
}


def debian_license(package: str) -> Path:
    return Path("/usr/share/doc", package, "copyright")


class Build:
    """Without `extras`, the programs are only a command that neither imports nor connects."""

    def __init__(self, tools: Toolchain, work: Path, *, programs: bool, extras: bool) -> None:
        self.tools, self.sources, self.folder = tools, work / "sources", work / tools.name
        self.prefix, self.build = self.folder / "prefix", self.folder / "build"
        self.features = {"import": extras, "network": extras and not tools.is_web}
        self.features["sdl"] = extras and tools in (LINUX, WINDOWS)
        self.features["terminal"] = programs and tools in (LINUX, WINDOWS)
        self.licenses: dict[str, Path] = {}
        self.add(YAML)
        if self.licenses.pop("libyaml").read_bytes() != (ROOT / "licenses/libyaml.txt").read_bytes():
            raise BuildError(f"licenses/libyaml.txt is not the licence of {self.sources}/libyaml; copy that one")
        describe(self.prefix, "stb", run("pkg-config", "--cflags", "stb").strip(), "")
        if extras:
            self.add_extras()
        self.licenses |= {path.stem: path for path in self.runtime_licenses()}
        self.configure(programs=programs)

    def add(self, *needs: Dependency) -> None:
        for need in needs:
            self.licenses[need.source] = dependencies.build(need, self.tools, self.sources, self.prefix)

    def add_extras(self) -> None:
        if self.tools is LINUX:
            for module, package, names in DEBIANS:
                files = " ".join(f"/usr/lib/x86_64-linux-gnu/lib{name}.a" for name in names)
                describe(self.prefix, module, "", files)
                self.licenses[module] = debian_license(package)
        elif self.tools.is_web:
            self.add(*IMPORT_NEEDS)
            self.licenses["zlib"] = dependencies.build_inflate(self.tools, self.sources, self.prefix)
        else:
            self.add(*IMPORT_NEEDS)
            self.add_zlib()
        if self.features["network"]:
            self.add_enet()
        if self.features["sdl"]:
            self.add(*WINDOW_NEEDS)
            dependencies.describe_sdls_helpers(self.prefix)
            self.licenses["dejavu"] = debian_license("fonts-dejavu-core")

    def add_zlib(self) -> None:
        """Debian has it for MinGW, and conda-forge for macOS."""
        folder = Path("/usr/x86_64-w64-mingw32") if self.tools is WINDOWS else self.folder / "zlib"
        if not folder.exists():
            system = "osx-64" if self.tools is MACS[0] else "osx-arm64"
            options = ["--yes", f"--prefix={folder}", f"--platform={system}", "--channel=conda-forge"]
            run("micromamba", "create", *options, "zlib", CONDA_OVERRIDE_OSX="11.0")
        describe(self.prefix, "zlib", "" if self.tools is WINDOWS else f"-I{folder}/include", f"{folder}/lib/libz.a")
        self.licenses["zlib"] = debian_license("zlib1g-dev")

    def add_enet(self) -> None:
        """Not every mirror has its source, and a tester is better served by the other programs than by none."""
        try:
            dependencies.fetch(ENET, self.sources)
        except BuildError:
            advice = f"unpack a release of ENet as {self.sources / ENET.source}"
            print(f"warning: no network programs for {self.tools.name}; {advice}", file=sys.stderr)
            self.features["network"] = False
        else:
            self.add(ENET)

    def runtime_licenses(self) -> list[Path]:
        """MinGW links its start-up code and its printf into every file."""
        if self.tools is not WINDOWS:
            return []
        return [Path(shutil.copyfile(debian_license("mingw-w64-common"), self.folder / "mingw-w64.txt"))]

    def configure(self, *, programs: bool) -> None:
        ours, stamp = self.folder / "only-ours.ini", self.folder / "options.txt"
        options = ["-Dtests=disabled", "-Ddebug=false", f"-Dprograms={str(programs).lower()}"]
        options += [f"-D{name}={'enabled' if wanted else 'disabled'}" for name, wanted in self.features.items()]
        options += [f"-Dc_args={self.tools.c_flags}"]
        # A program for the web needs the flags of Emscripten's cross file, which this option would replace.
        options += [] if self.tools is JAVASCRIPT else [f"-Dc_link_args={self.tools.link_flags}"]
        if stamp.exists() and stamp.read_text() == str(options):
            return
        ours.write_text(f"[properties]\npkg_config_libdir = '{self.prefix}/lib/pkgconfig'\n")
        files = [f"--native-file={ours}"]
        if self.tools.cross_file:
            files = [f"--cross-file={CROSS / self.tools.cross_file}", f"--cross-file={ours}"]
        again = ["--reconfigure"] if (self.build / "build.ninja").exists() else []
        meson = os.environ.get("MESON_FOR_ZIG", "meson") if self.tools in MACS else "meson"
        run(meson, "setup", *again, self.build, ROOT, *files, *options)
        stamp.write_text(str(options))

    def make(self, targets: list[str]) -> list[Path]:
        """Returns a stripped copy of each."""
        print(f"building {Path(targets[0]).name} and more for {self.tools.name}", file=sys.stderr)
        ninja(self.build, *targets)
        copies = [Path(shutil.copy(self.build / target, self.folder)) for target in targets]
        if self.tools.strip:
            run(*self.tools.strip, *copies)
        return copies

    def libraries(self, version: str) -> tuple[Path, Path]:
        """Returns the library for Unity, and the extension for Godot."""
        major = version.split(".")[0]
        library, ending = {
            "Linux": (f"libbossfight.so.{version}", "so"),
            "Windows": (f"libbossfight-{major}.dll", "dll"),
            "Darwin": (f"libbossfight.{major}.dylib", "dylib"),
            "Generic": ("libbossfight.a", "wasm"),
        }[self.tools.cmake_system]
        unity, godot = self.make([f"lib/{library}", f"bindings/godot/libbossfight_godot.{ending}"])
        if self.tools is WEB:
            run("emar", "qLs", unity, self.prefix / "lib/libyaml.a")
        return unity, godot

    def programs(self) -> list[Path]:
        chosen = [name for key, names in PROGRAMS.items() if key == "import" or self.features[key] for name in names]
        return self.make([f"apps/{name}{'.exe' if self.tools is WINDOWS else ''}" for name in chosen])
