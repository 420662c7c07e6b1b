#!/usr/bin/env python3
"""Puts the add-on and its sample projects in a zip, or in a folder if OUT does not end in .zip."""

import argparse
import shutil
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ADDON = "addons/bossfight"
# From each sample to the bundled arenas that it plays.
SAMPLES: dict[str, list[str]] = {"oni_3d": ["oni.yaml"], "warden_2d": [], "yukiusagi_2d": ["yukiusagi.yaml"]}
LIBRARIES = {
    "linux": "libbossfight_godot.so",
    "linux-arm64": "libbossfight_godot.arm64.so",
    "windows": "libbossfight_godot.dll",
    "macos": "libbossfight_godot.dylib",
    "web": "libbossfight_godot.wasm",
}

# From a path in the package to the file that goes there.
Contents = dict[str, Path]


def files_of(folder: Path, place: str) -> Contents:
    return {f"{place}/{path.relative_to(folder).as_posix()}": path for path in folder.rglob("*") if path.is_file()}


def addon(libraries: dict[str, Path], more_licenses: list[Path]) -> Contents:
    contents = files_of(HERE / "addon", ADDON)
    contents[f"{ADDON}/LICENSE"] = ROOT / "LICENSE"
    for path in [*(ROOT / "licenses").iterdir(), *more_licenses]:
        contents[f"{ADDON}/LICENSE-{path.stem}"] = path
    for platform, library in libraries.items():
        contents[f"{ADDON}/bin/{LIBRARIES[platform]}"] = library
    return contents


def with_samples(addon_contents: Contents) -> Contents:
    contents = dict(addon_contents)
    for sample, arenas in SAMPLES.items():
        place = f"samples/{sample}"
        contents.update(files_of(HERE / "samples" / sample, place))
        contents.update({f"{place}/{name}": path for name, path in addon_contents.items()})
        contents.update({f"{place}/{arena}": ROOT / "examples" / "arenas" / arena for arena in arenas})
    return contents


def write_folder(contents: Contents, folder: Path) -> None:
    for name, path in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)


def write_zip(contents: Contents, out: Path) -> None:
    """Entries have no date of their own, so the same files give the same zip."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "w") as archive:
        for name, path in sorted(contents.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path)
    for platform, name in LIBRARIES.items():
        parser.add_argument(
            f"--{platform}", dest=platform, type=Path, metavar=name, help="the extension for that system"
        )
    parser.add_argument("--license", type=Path, action="append", default=[], help="of what the toolchain linked in")
    options = parser.parse_args()
    libraries = {platform: path for platform in LIBRARIES if (path := getattr(options, platform))}
    if not libraries:
        parser.error("give the extension for at least one platform")
    contents = with_samples(addon(libraries, options.license))
    for path in contents.values():
        if not path.is_file():
            parser.error(f"there is no file {path}")
    try:
        (write_zip if options.out.suffix == ".zip" else write_folder)(contents, options.out)
    except OSError as error:
        sys.exit(f"package.py: {error}")


if __name__ == "__main__":
    main()
