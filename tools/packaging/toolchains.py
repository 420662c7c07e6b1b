"""The systems that packages are made for, and the tools that build for each."""

from __future__ import annotations

import os
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CROSS = ROOT / "tools/cross"


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Toolchain:
    name: str
    cross_file: str | None
    cmake_system: str
    compiler: str
    archiver: str
    ranlib: str
    strip: tuple[str, ...]
    link_flags: str
    c_flags: str = ""

    @property
    def is_web(self) -> bool:
        return self.compiler == "emcc"


def gnu(name: str, cross_file: str | None, system: str, prefix: str, link_flags: str) -> Toolchain:
    strip = (f"{prefix}strip", "--strip-unneeded")
    return Toolchain(name, cross_file, system, f"{prefix}gcc", f"{prefix}ar", f"{prefix}ranlib", strip, link_flags)


def macos(processor: str) -> Toolchain:
    name = f"macos-{processor}"
    # Stripping would break the signature that the linker made, so the linker strips.
    return Toolchain(name, f"{name}.ini", "Darwin", f"cc-{name}", "llvm-ar-14", "llvm-ranlib-14", (), "-s")


LINUX = gnu("linux-x86_64", None, "Linux", "", "-Wl,--gc-sections")
LINUX_ARM = gnu("linux-arm64", "aarch64.ini", "Linux", "aarch64-linux-gnu-", "-Wl,--gc-sections")
WINDOWS = gnu("windows-x86_64", "windows.ini", "Windows", "x86_64-w64-mingw32-", "-static-libgcc")
MACS = (macos("x86_64"), macos("arm64"))
WEB = Toolchain("web", "emscripten.ini", "Generic", "emcc", "emar", "emranlib", (), "")
# Every browser since 2023 has SIMD, but an engine's web build may be made without it.
JAVASCRIPT = replace(WEB, name="javascript", c_flags="-msimd128")


def run(*command: str | Path, cwd: Path | None = None, **settings: str | Path) -> str:
    """Returns what the command printed, which is shown only if it fails."""
    words = [str(word) for word in command]
    environment = os.environ | {"PATH": f"{CROSS / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    environment |= {name: str(value) for name, value in settings.items()}
    done = subprocess.run(
        words, cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if done.returncode != 0:
        raise BuildError(f"{done.stdout[-6000:]}\n{' '.join(words)} exits with {done.returncode}")
    return done.stdout


def ninja(folder: Path, *targets: str) -> None:
    run("ninja", "-C", folder, f"-j{os.cpu_count()}", *targets)
