"""The compilers, flags and machines on which a fight must go the same way."""

from __future__ import annotations

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CROSS = ROOT / "tools/cross"

COMMON_OPTIONS = ("-Dyaml=disabled", "-Dprograms=false", "-Dtests=disabled", "-Dwerror=true", "-Ddebug=false")


@dataclass(frozen=True)
class Target:
    name: str
    options: tuple[str, ...]
    compiler: str = "gcc"
    runner: tuple[str, ...] = ()
    program: str = "portable"
    whole_library: bool = False  # also compile what the program does not use

    def setup_command(self) -> list[str]:
        compiler = f"ccache {self.compiler}" if shutil.which("ccache") else self.compiler
        is_cross = any(option.startswith("--cross-file") for option in self.options)
        return ["env", *([] if is_cross else [f"CC={compiler}"]), "meson", "setup", *COMMON_OPTIONS, *self.options]

    def outputs(self) -> list[str]:
        return [f"tests/portable/{self.program}", *(["lib/libbossfight.a"] if self.whole_library else [])]


def cross(name: str, *options: str) -> tuple[str, ...]:
    level = () if any(option.startswith("-Doptimization") for option in options) else ("-Doptimization=1",)
    return (f"--cross-file={CROSS / name}.ini", *level, *options)


def under_qemu(name: str, processor: str) -> Target:
    return Target(name, cross(name), runner=(f"qemu-{processor}", "-L", f"/usr/{name}-linux-gnu"))


def i686() -> Target:
    """QEMU is very slow at x87, so it is left out where the kernel runs 32-bit programs itself."""
    loader = ("/usr/i686-linux-gnu/lib/ld-linux.so.2", "--library-path", "/usr/i686-linux-gnu/lib")
    try:
        subprocess.run([loader[0], "--version"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return under_qemu("i686", "i386")
    return Target("i686", cross("i686"), runner=loader)


PLAIN = ("-Doptimization=0",)
RECKLESS = ("-Doptimization=3", "-Dc_args=-ffast-math", "-Dc_link_args=-ffast-math")

# Debian keeps wine64 off the path.
WINE = shutil.which("wine") or "/usr/lib/wine/wine64"
# With its fast calls, Node 20 crashes in a long WASI run.
NODE_OPTIONS = ("--no-warnings", "--no-turbo-fast-api-calls", "--experimental-wasi-unstable-preview1")
NODE = ("node", *NODE_OPTIONS, str(CROSS / "wasi/run.mjs"))

THREADS = Target("threads", ("-Doptimization=1", "-Db_sanitize=thread", "-Db_lundef=false"), program="threads")

# The slowest first, so that the cores finish together.
TARGETS = [
    Target("windows", cross("windows"), runner=(WINE,), program="portable.exe", whole_library=True),
    under_qemu("s390x", "s390x"),
    under_qemu("aarch64", "aarch64"),
    i686(),
    Target("wasm", cross("wasm", f"-Dc_args=-I{CROSS / 'wasi'}"), runner=NODE, whole_library=True),
    THREADS,
    Target("gcc-O3-fast-math", RECKLESS),
    Target("clang-O3-fast-math", RECKLESS, "clang-14"),
    Target("gcc-O0", PLAIN),
    Target("clang-O0", PLAIN, "clang-14"),
]

# An optimised link would first have to build Emscripten's own libc, which takes minutes.
# These need tools that are not on the usual PATH, so they run only when they are named.
ON_REQUEST = [
    Target("emscripten", cross("emscripten", *PLAIN, "-Dc_args=-O1"), runner=("node",), program="portable.js")
]
