"""Builds the libraries that go inside the packages, as static ones, from the sources that apt has."""

from __future__ import annotations

import getpass
import platform
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from toolchains import BuildError, Toolchain, ninja, run


@dataclass(frozen=True)
class Dependency:
    source: str  # Debian's name for it
    license_file: str
    options: str  # for its own CMake build
    libraries: str = ""  # if that installs no usable pkg-config file, the module's name and its -l flag
    c_flags: str = ""


YAML = Dependency("libyaml", "License", "BUILD_TESTING=OFF", "yaml-0.1 -lyaml", "-DYAML_DECLARE_STATIC")
IMPORT_NEEDS = (
    Dependency(
        "expat",
        "expat/COPYING",
        "EXPAT_BUILD_TOOLS=OFF EXPAT_BUILD_EXAMPLES=OFF EXPAT_BUILD_TESTS=OFF EXPAT_BUILD_DOCS=OFF EXPAT_DTD=OFF",
        "expat -lexpat",
        "-DXML_DTD=1",  # Debian's patches need a value, which its own option does not give
    ),
    Dependency("jansson", "LICENSE", "JANSSON_BUILD_DOCS=OFF JANSSON_EXAMPLES=OFF JANSSON_WITHOUT_TESTS=ON"),
)
# It runs only inside WebAssembly's sandbox, so it may lack an update that a mirror lists but does not have.
WEB_ZLIB = Dependency("zlib", "debian/copyright", "")
ENET = Dependency("enet", "LICENSE", "", "libenet -lenet")
# The window reads only PNG, and writes no picture through SDL_image.
UNUSED_FORMATS = "AVIF BMP GIF JPG JXL LBM PCX PNG_SAVE PNM QOI SVG TGA TIF WEBP XCF XPM XV"
WINDOW_NEEDS = (
    Dependency("libsdl2", "LICENSE.txt", "SDL_SHARED=OFF SDL_TEST=OFF SDL_VULKAN=OFF"),
    Dependency(
        "freetype",
        "docs/FTL.TXT",
        " ".join(f"FT_DISABLE_{name}=ON" for name in ("ZLIB", "BZIP2", "PNG", "HARFBUZZ", "BROTLI")),
        # Its own copy of zlib would clash with the one that the window links.
        c_flags="-DFT_CONFIG_OPTION_SYSTEM_ZLIB",
    ),
    Dependency(
        "libsdl2-image",
        "LICENSE.txt",
        "SDL2IMAGE_SAMPLES=OFF SDL2IMAGE_BACKEND_STB=ON SDL2IMAGE_VENDORED=OFF "
        + " ".join(f"SDL2IMAGE_{name}=OFF" for name in UNUSED_FORMATS.split()),
    ),
    Dependency("libsdl2-ttf", "LICENSE.txt", "SDL2TTF_SAMPLES=OFF SDL2TTF_VENDORED=OFF"),
)


def fetch(dependency: Dependency, sources: Path) -> Path:
    """Unpacks it with Debian's patches, unless it is there. apt gets lists of its own, so this needs no root."""
    folder, apt = sources / dependency.source, sources / "apt"
    if folder.exists():
        return folder
    places = {"Etc::SourceList": apt / "sources.list", "Etc::SourceParts": "-", "State::Lists": apt / "lists"}
    own = [f"-oDir::{name}={place}" for name, place in places.items()]
    own += [f"-oDir::Cache={apt}", f"-oAPT::Sandbox::User={getpass.getuser()}"]
    if not any(apt.glob("lists/*Sources*")):
        (apt / "lists/partial").mkdir(parents=True, exist_ok=True)
        lines = run("apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) main", "Component: main")
        (apt / "sources.list").write_text("\n".join(sorted(set(lines.splitlines()))) + "\n")
        run("apt-get", *own, "update")
    try:
        run("apt-get", *own, "source", "--download-only", dependency.source, cwd=apt)
    except BuildError:
        if dependency is not WEB_ZLIB:
            raise
        release = platform.freedesktop_os_release()["VERSION_CODENAME"]
        print(f"warning: the mirror lacks the newest {dependency.source}, so {release}'s own is used", file=sys.stderr)
        run("apt-get", *own, "source", "--download-only", f"{dependency.source}/{release}", cwd=apt)
    run("dpkg-source", "--no-check", "-x", max(apt.glob(f"{dependency.source}_*.dsc")), apt / dependency.source)
    return (apt / dependency.source).rename(folder)


def cmake_settings(dependency: Dependency, tools: Toolchain, prefix: Path) -> list[str]:
    # Emscripten has /dev/urandom, which expat looks for only on Unix.
    entropy = " -DXML_DEV_URANDOM" if tools.is_web else ""
    settings = {
        "C_COMPILER": tools.compiler,
        "CXX_COMPILER": tools.compiler.replace("gcc", "g++"),
        "AR": shutil.which(tools.archiver),
        "RANLIB": shutil.which(tools.ranlib),
        "BUILD_TYPE": "MinSizeRel",
        "C_FLAGS": f"-fvisibility=hidden {dependency.c_flags}{entropy}",
        "POSITION_INDEPENDENT_CODE": "ON",
        "INSTALL_PREFIX": prefix,
        "INSTALL_LIBDIR": "lib",
        "PREFIX_PATH": prefix,
    }
    if tools.cross_file:
        settings |= {"SYSTEM_NAME": tools.cmake_system, "FIND_ROOT_PATH": prefix, "INSTALL_NAME_TOOL": "false"}
        settings |= {"TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY"} if tools.is_web else {}
        settings |= {f"FIND_ROOT_PATH_MODE_{kind}": "ONLY" for kind in ("LIBRARY", "INCLUDE", "PACKAGE")}
    return [f"-DCMAKE_{name}={value}" for name, value in settings.items()]


def describe(prefix: Path, module: str, c_flags: str, libraries: str, more: str = "Version: 0") -> None:
    (prefix / "lib/pkgconfig").mkdir(parents=True, exist_ok=True)
    text = f"Name: {module}\nDescription: static\n{more}\nCflags: {c_flags}\nLibs: {libraries}\n"
    (prefix / f"lib/pkgconfig/{module}.pc").write_text(text)


def make_all_public(prefix: Path) -> None:
    """Static libraries need what their pkg-config files call private, and no other library should be static."""
    for path in prefix.glob("lib/pkgconfig/*.pc"):
        text = path.read_text().replace(" -mwindows", "")  # which would take the console from bossfight-sdl
        for field in ("Libs", "Requires"):
            pattern = rf"(?m)^{field}(?:\.private)?:(.*)\n?"
            text = re.sub(pattern, "", text) + f"\n{field}:{' '.join(re.findall(pattern, text))}\n"
        path.write_text(text)


def install_by_hand(dependency: Dependency, source: Path, built: Path, tools: Toolchain, prefix: Path) -> None:
    """For those whose own install lacks a pkg-config file, or brings a shared library that would be chosen."""
    module, flag = dependency.libraries.split()
    target = flag.removeprefix("-l")
    ninja(built, target)
    includes = " ".join(f"-I{folder}" for folder in (built, source, source / "include", source / "lib"))
    more = " -lws2_32 -lwinmm" if tools.cmake_system == "Windows" and target == "enet" else ""
    describe(prefix, module, f"{includes} -DYAML_DECLARE_STATIC -DXML_STATIC", f"{prefix}/lib/lib{target}.a{more}")
    shutil.copyfile(next(built.glob("lib*.a")), prefix / f"lib/lib{target}.a")


def describe_sdls_helpers(prefix: Path) -> None:
    """They install no pkg-config file for a static library."""
    for module, more in (("SDL2_image", ""), ("SDL2_ttf", " -lfreetype")):
        describe(prefix, module, "", f"-L{prefix}/lib -l{module}{more}", "Version: 2.1\nRequires: sdl2")


def build_inflate(tools: Toolchain, sources: Path, prefix: Path) -> Path:
    """The part of zlib that reads. Debian's copy lacks a file that its CMake build needs. Returns the licence."""
    source, built = fetch(WEB_ZLIB, sources), prefix / "build/zlib"
    names = ("adler32", "crc32", "inffast", "inflate", "inftrees", "zutil")
    if not (built / "libz.a").exists():
        built.mkdir(parents=True, exist_ok=True)
        run(tools.compiler, "-Os", "-w", "-c", *(source / f"{name}.c" for name in names), cwd=built)
        run(tools.archiver, "rcs", "libz.a", *(f"{name}.o" for name in names), cwd=built)
    describe(prefix, "zlib", f"-I{source}", str(built / "libz.a"))
    return source / WEB_ZLIB.license_file


def build(dependency: Dependency, tools: Toolchain, sources: Path, prefix: Path) -> Path:
    """Installs it into the prefix, unless it is there with the same options. Returns its licence."""
    license_file = fetch(dependency, sources) / dependency.license_file
    source = sources / dependency.source
    source = source if (source / "CMakeLists.txt").exists() else source / dependency.source
    built = prefix / "build" / dependency.source
    stamp = built / "installed"
    if stamp.exists() and stamp.read_text() == repr(dependency):
        return license_file
    print(f"building {dependency.source} for {tools.name}", file=sys.stderr)
    options = [f"-D{option}" for option in ("BUILD_SHARED_LIBS=OFF", *dependency.options.split())]
    only_ours = {"PKG_CONFIG_LIBDIR": prefix / "lib/pkgconfig"} if tools.cross_file else {}
    run(
        "cmake", "-GNinja", "-S", source, "-B", built, *cmake_settings(dependency, tools, prefix), *options, **only_ours
    )
    if dependency.libraries:
        install_by_hand(dependency, source, built, tools, prefix)
    else:
        ninja(built, "install")
        make_all_public(prefix)
    stamp.write_text(repr(dependency))
    return license_file
