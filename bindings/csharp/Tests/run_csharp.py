"""Builds the C# tests for one runtime and runs them against the real library. Usage: run_csharp.py mono|dotnet

meson.build names the libraries and programs in the environment. A runtime that is not installed is reported as skipped.
"""

from __future__ import annotations

import ctypes.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parents[2]
SKIPPED = 77
QUIET_DOTNET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}


def need(program: str) -> str:
    found = shutil.which(program)
    if not found:
        print(f"{program} is not installed")
        sys.exit(SKIPPED)
    return found


def compile_with_mono(output: Path, sources: list[Path], references: list[Path], *options: str) -> Path:
    """Each source is a file, or a folder of them."""
    files = [file for source in sources for file in (sorted(source.rglob("*.cs")) if source.is_dir() else [source])]
    files = [file for file in files if "obj" not in file.parts[-4:]]
    target = "exe" if output.suffix == ".exe" else "library"
    flags = ["-langversion:7.2", "-warnaserror", "-debug", f"-target:{target}", f"-out:{output}", *options]
    subprocess.run([need("mcs"), *flags, *(f"-r:{each}" for each in references), *files], check=True)
    return output


def examples_in(page: str, scratch: Path) -> list[Path]:
    """Each block of C# on a page of the manual, as a file."""
    blocks = re.findall(r"(?ms)^```csharp\n(.*?)^```$", (ROOT / "docs" / page).read_text("utf-8"))
    files = [scratch / f"Example{number}.cs" for number in range(len(blocks))]
    for file, block in zip(files, blocks):
        file.write_text(block, "utf-8")
    return files


def manual_wins(scratch: Path) -> bool:
    program = compile_with_mono(
        scratch / "Manual.exe", examples_in("csharp.md", scratch), [scratch / "Bossfight.Managed.dll"]
    )
    # Beside the program, as the manual says.
    with tempfile.TemporaryDirectory() as folder:
        for file in (program, scratch / "Bossfight.Managed.dll"):
            shutil.copy(file, folder)
        shutil.copy(os.environ["LIBRARY"], Path(folder, "libbossfight.so"))
        said = subprocess.check_output(
            ["mono", Path(folder, program.name), ROOT / "examples/arenas/oni.yaml"], text=True
        )
    print(f"The manual's example: {said}", end="")
    return said == "Victory\n"


def keeps_its_api(listing: Path, scratch: Path, *assemblies: str) -> bool:
    lister = compile_with_mono(scratch / "ListApi.exe", [TESTS.parent / "ListApi.cs"], [])
    command = [sys.executable, f"{ROOT}/bindings/check_api.py", str(listing), need("mono"), str(lister), *assemblies]
    return subprocess.run(command, cwd=scratch, check=False).returncode == 0


def build_for_mono(scratch: Path) -> list[str]:
    binding = compile_with_mono(scratch / "Bossfight.Managed.dll", [TESTS.parent / "Bossfight"], [], "-unsafe")
    return [need("mono"), "--debug", str(compile_with_mono(scratch / "Tests.exe", [TESTS], [binding]))]


def build_for_dotnet(scratch: Path) -> list[str]:
    dotnet = need(os.environ.get("DOTNET") or "dotnet")
    environment = os.environ | QUIET_DOTNET | {"DOTNET_CLI_HOME": str(scratch)}
    if not subprocess.run([dotnet, "--version"], env=environment, capture_output=True, check=False).stdout.startswith(
        b"8."
    ):
        print("dotnet is not the .NET 8 SDK")
        sys.exit(SKIPPED)
    options = ["--disable-build-servers", "-warnaserror", "-verbosity:quiet", "-maxCpuCount:1", "-c", "Release"]
    command = [dotnet, "build", str(TESTS / "Tests.csproj"), *options, "--artifacts-path", str(scratch)]
    subprocess.run(command, check=True, env=environment)
    return [dotnet, str(scratch / "bin/Tests/release/Tests.dll")]


def passes(program: list[str], scratch: Path, library: str | None, classes: str, **more: str) -> bool:
    """Runs those test classes in a process that finds `library`, and no other, under the binding's name."""
    with tempfile.TemporaryDirectory() as folder:
        if library:
            Path(folder, "libbossfight.so").symlink_to(library)
        if library and library == os.environ.get("OTHER_LIBRARY"):
            Path(folder, "libbossfight.so.1").symlink_to(os.environ["LIBRARY"])
        given = {"BOSSFIGHT_ROOT": str(ROOT), "BOSSFIGHT_SCRATCH": str(scratch)} | more
        environment = os.environ | given | {"LD_LIBRARY_PATH": folder, "LC_ALL": "C.UTF-8"}
        return subprocess.run([*program, *classes.split()], env=environment, cwd=folder, check=False).returncode == 0


def complains_of_wrong_libraries(program: list[str], scratch: Path) -> bool:
    junk = scratch / "junk.so"
    junk.write_text("This is a library for no processor at all. " * 4, encoding="utf-8")
    other = os.environ["OTHER_LIBRARY"]
    cases: list[tuple[str | None, str, str]] = [
        (other, "20000", "is version 2.0.0, but this binding needs 1."),
        (other, "903", "is version 0.9.3, but this binding needs 1."),
        (str(junk), "", "is missing, or is for another processor"),
    ]
    if not ctypes.util.find_library("bossfight"):
        cases.append((None, "", "is missing"))
    results = [
        passes(program, scratch, library, "WrongLibraryTests", OTHER_VERSION=version, BOSSFIGHT_COMPLAINT=complaint)
        for library, version, complaint in cases
    ]
    return all(results)


def accepts_a_later_library(program: list[str], scratch: Path) -> bool:
    return passes(program, scratch, os.environ["OTHER_LIBRARY"], "LaterLibraryTests", OTHER_VERSION="19902")


def write_what_c_says(scratch: Path) -> None:
    describe = [sys.executable, f"{TESTS}/describe_abi.py", f"{ROOT}/include", *shlex.split(os.environ["CC"])]
    (scratch / "abi.txt").write_bytes(subprocess.check_output(describe))
    arenas = ROOT / "examples/arenas"
    clear = [os.environ["BOSSFIGHT"], "run", f"{arenas}/oni.yaml", "--input", f"{arenas}/clears/oni.txt", "--json"]
    (scratch / "oni.json").write_bytes(subprocess.check_output(clear))


def main(runtime: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        program = build_for_mono(scratch) if runtime == "mono" else build_for_dotnet(scratch)
        write_what_c_says(scratch)
        results = [
            passes(program, scratch, os.environ["LIBRARY"], "AbiTests EncounterTests FightTests NetworkTests"),
            passes(program, scratch, os.environ["LIBRARY"], "TerrainTests ToolTests"),
            passes(program, scratch, os.environ["COUNTED_LIBRARY"], "LifetimeTests"),
            complains_of_wrong_libraries(program, scratch),
            accepts_a_later_library(program, scratch),
            runtime != "mono" or manual_wins(scratch),
            runtime != "mono" or keeps_its_api(TESTS.parent / "api.txt", scratch, "Bossfight.Managed.dll"),
        ]
        return all(results)


if __name__ == "__main__":
    if sys.argv[1:] not in (["mono"], ["dotnet"]):
        sys.exit(__doc__)
    sys.exit(0 if main(sys.argv[1]) else 1)
