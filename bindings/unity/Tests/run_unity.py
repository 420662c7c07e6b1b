"""Makes the Unity package, and runs what is in the archive on Mono, against stand-ins for Unity's classes.

Usage: run_unity.py [TARBALL]. Given a finished package, it tries that one and its own libraries.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from run_csharp import (
    ROOT,
    accepts_a_later_library,
    compile_with_mono,
    complains_of_wrong_libraries,
    examples_in,
    keeps_its_api,
    need,
    passes,
)

TESTS = Path(__file__).resolve().parent
MINGW = "x86_64-w64-mingw32-"
# Scenes, prefabs and .meta files refer to the scripts by these.
SCRIPT_GUIDS = {
    "Editor/EncounterImporter.cs": "426d7c4941d3e3686d1e3ba7d3216168",
    "Runtime/CombatOverlay.cs": "796fe6f327e6084712d6a375ffc78e28",
    "Runtime/EncounterAsset.cs": "8509be809205aee41d6b5c4e88a3d6ec",
    "Runtime/FightActor.cs": "331a80017aa20073a1032af0cb4d1eef",
    "Runtime/FightClient.cs": "b836b40f7c355098a48f7b04918b10c2",
    "Runtime/FightRunner.cs": "ba34f67caddf23a3d8606291cb60bd0c",
    "Runtime/Parts/FightAnimator.cs": "d25988b970429d0fb20c8075633d2931",
    "Runtime/Parts/FightHurtbox.cs": "72c2b257efe1aeab7dc41638df9aa074",
    "Runtime/Parts/FightRoom.cs": "95b40c9d87f99b4381a5e55551bd1ed0",
    "Runtime/Parts/FightTerrain.cs": "115e116645df258bf670211e77a90123",
    "Runtime/Parts/FightWeapon.cs": "2589ddbcf8cf5fa35f5e05663fa01e24",
    "Runtime/Views/FightBar.cs": "18f6bcac7a030d560a13229cef0acafb",
    "Runtime/Views/FightBullets.cs": "9971a4500bc499669347f19480b2e80c",
    "Runtime/Views/FightEffects.cs": "219d6150aa1d3733b992421d3a808386",
    "Runtime/Views/FightWarnings.cs": "3f5d7eb3d8690b6a1bedec62052af94b",
}


def check_metas(package: Path) -> None:
    """Unity ignores a file of an installed package that has no .meta, and complains of a .meta that has no file."""
    seen = [path for path in package.rglob("*") if "Samples~" not in path.parts]
    metas = {path for path in seen if path.suffix == ".meta"}
    wanted = {Path(f"{path}.meta") for path in seen if path not in metas}
    guids = {guid for meta in metas for guid in re.findall(r"(?m)^guid: ([0-9a-f]{32})$", meta.read_text("utf-8"))}
    if metas != wanted or len(guids) != len(metas):
        sys.exit(f"the .meta files do not fit: {len(guids)} GUIDs in {len(metas)}; {sorted(metas ^ wanted)}")


def check_script_guids(package: Path) -> None:
    for script, guid in SCRIPT_GUIDS.items():
        if f"guid: {guid}\n" not in (package / f"{script}.meta").read_text("utf-8"):
            sys.exit(f"{script} has another GUID, so projects would lose it")


def compile_scripts(package: Path, scratch: Path, input_handling: str) -> Path:
    """The sample and the manual's scripts, which see only what is public."""
    scripts = [package / "Samples~", *examples_in("unity.md", scratch)]
    references = [scratch / f"{name}.dll" for name in ("UnityEngine", "Bossfight.Managed", "Bossfight.Runtime")]
    return compile_with_mono(scratch / "Assembly-CSharp.dll", scripts, references, f"-define:{input_handling}")


def build(package: Path, scratch: Path) -> list[str]:
    """Compiles each assembly with only what its definition gives it."""
    engine = compile_with_mono(scratch / "UnityEngine.dll", [TESTS / "Engine"], [])
    editor = compile_with_mono(scratch / "UnityEditor.dll", [TESTS / "Editor"], [engine])
    assemblies = []
    for folder in ("Managed", "Runtime", "Editor"):
        definition = json.loads(next((package / folder).glob("*.asmdef")).read_text("utf-8"))
        references = [scratch / f"{name}.dll" for name in definition["references"]]
        references += [] if definition.get("noEngineReferences") else [engine]
        references += [editor] if definition.get("includePlatforms") == ["Editor"] else []
        options = ["-unsafe"] if definition.get("allowUnsafeCode") else []
        output = scratch / f"{definition['name']}.dll"
        assemblies.append(compile_with_mono(output, [package / folder], references, *options))
    references = [engine, editor, *assemblies]
    references.append(compile_scripts(package, scratch, "ENABLE_LEGACY_INPUT_MANAGER"))
    sources = [TESTS / "Cases", ROOT / "bindings/csharp/Tests/Runner.cs"]
    program = compile_with_mono(scratch / "Bossfight.Tests.exe", sources, references)
    return [need("mono"), "--debug", str(program)]


def build_for_windows(program: Path, scratch: Path) -> None:
    """The minimal example, asking for the DLL by the name that the binding uses, not the one it was built as."""
    source = ROOT / "examples/minimal/minimal.c"
    calls = sorted(set(re.findall(r"\bbf_\w+(?=\()", source.read_text("utf-8"))))
    (scratch / "imports.def").write_text("\n".join(["LIBRARY bossfight.dll", "EXPORTS", *calls, ""]), "utf-8")
    subprocess.run([need(f"{MINGW}dlltool"), "-d", "imports.def", "-l", "imports.a"], cwd=scratch, check=True)
    subprocess.run([f"{MINGW}gcc", f"-I{ROOT}/include", source, "imports.a", "-o", program], cwd=scratch, check=True)


def plays_on_windows(package: Path, scratch: Path) -> bool:
    program = package / "Plugins/Windows/minimal.exe"
    build_for_windows(program, scratch)
    # Debian keeps wine64 off the path.
    wine = need(shutil.which("wine") or "/usr/lib/wine/wine64")
    environment = os.environ | {"WINEPREFIX": str(scratch / "wine"), "WINEDEBUG": "-all"}
    try:
        said = subprocess.check_output(
            [wine, program, "Samples~/Oni/oni.yaml"], cwd=package, env=environment, text=True
        )
    finally:
        subprocess.run([Path(wine).with_name("wineserver"), "--wait"], env=environment, check=False)
    print(f"Under Wine: {said.splitlines()[-1]}")
    return "victory after" in said


def main(given: str | None) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        tarball = given or scratch / "package.tgz"
        if not given:
            make = TESTS.parent / "make_tarball.py"
            subprocess.run([sys.executable, make, tarball, "--linux", os.environ["LIBRARY"]], check=True)
        with tarfile.open(tarball) as archive:
            archive.extractall(scratch)
        package = scratch / "package"
        check_metas(package)
        check_script_guids(package)
        program = build(package, scratch)
        library = str(package / "Plugins/Linux/libbossfight.so")
        classes = "ImporterTests RunnerTests ClientTests MotionTests PartTests MemoryTests"
        results = [passes(program, scratch, library, classes)]
        compile_scripts(package, scratch, "ENABLE_INPUT_SYSTEM")
        results.append(passes(program, scratch, library, "RunnerTests", INPUT_HANDLING="ENABLE_INPUT_SYSTEM"))
        if given:
            results.append(plays_on_windows(package, scratch))
        else:
            results.append(passes(program, scratch, os.environ["COUNTED_LIBRARY"], "ScriptReloadTests"))
            results.append(complains_of_wrong_libraries(program, scratch))
            results.append(accepts_a_later_library(program, scratch))
            results.append(
                keeps_its_api(TESTS.parent / "api.txt", scratch, "Bossfight.Runtime.dll", "Bossfight.Editor.dll")
            )
        return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1] if len(sys.argv) > 1 else None) else 1)
