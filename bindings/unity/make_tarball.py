"""Makes the Unity package's tarball from built libraries. tools/packaging builds those, and calls this."""

import argparse
import gzip
import hashlib
import io
import tarfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


class Platform(NamedTuple):
    # Mono and IL2CPP look for DllImport("bossfight") under exactly this file name.
    path: str
    editor_os: str  # AnyOS if no editor can load it
    build_target: str
    cpu: str
    in_player: int = 1

    @property
    def in_editor(self) -> int:
        return int(self.editor_os != "AnyOS")


PLATFORMS = {
    "linux": Platform("Plugins/Linux/libbossfight.so", "Linux", "Standalone: Linux64", "x86_64"),
    # Unity 2022.3 to 6.3 copy a Linux plug-in to one place whatever its CPU, and refuse to build a player with two.
    "linux-arm64": Platform("Plugins/Linux-arm64/libbossfight.so", "AnyOS", "Standalone: Linux64", "ARM64", 0),
    "windows": Platform("Plugins/Windows/bossfight.dll", "Windows", "Standalone: Win64", "x86_64"),
    "macos": Platform("Plugins/macOS/libbossfight.dylib", "OSX", "Standalone: OSXUniversal", "AnyCPU"),
    "web": Platform("Plugins/WebGL/libbossfight.a", "AnyOS", "WebGL: WebGL", "AnyCPU"),
}

PLUGIN_SETTINGS = """PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  isOverridable: 1
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: {0.in_editor}
      settings:
        CPU: {0.cpu}
        DefaultValueInitialized: true
        OS: {0.editor_os}
  - first:
      {0.build_target}
    second:
      enabled: {0.in_player}
      settings:
        CPU: {0.cpu}
"""


def files_under(folder: Path, pattern: str, prefix: str) -> dict[str, bytes]:
    found = {path.relative_to(folder): path for path in folder.rglob(pattern) if path.is_file()}
    return {prefix + name.as_posix(): path.read_bytes() for name, path in found.items() if "obj" not in name.parts}


def notices(licenses: list[Path]) -> bytes:
    sections = [f"\n## {path.stem}\n\n```\n{path.read_text('utf-8')}```\n" for path in licenses]
    return "".join(["# Third-party notices\n\nThe native libraries contain these.\n", *sections]).encode()


def meta(path: str, settings: str = "") -> bytes:
    """Scenes refer to a script by its GUID, which comes from its path: moving a component's file would break them."""
    guid = hashlib.sha256(f"libbossfight/{path}".encode()).hexdigest()[:32]
    return f"fileFormatVersion: 2\nguid: {guid}\n{settings}".encode()


def metas_for(paths: list[str]) -> dict[str, bytes]:
    # Unity does not look into a folder whose name ends in a tilde.
    visible = [path for path in paths if "~/" not in path]
    folders = {str(folder) for path in visible for folder in PurePosixPath(path).parents} - {"."}
    settings = {platform.path: PLUGIN_SETTINGS.format(platform) for platform in PLATFORMS.values()}
    settings |= dict.fromkeys(folders, "folderAsset: yes\n")
    return {f"{path}.meta": meta(path, settings.get(path, "")) for path in [*visible, *folders]}


def write_tarball(output: Path, files: dict[str, bytes]) -> None:
    """With no times or owners, so that the same files give the same bytes."""
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{path}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    output.write_bytes(gzip.compress(tar.getvalue(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the .tgz to write")
    parser.add_argument("--license", type=Path, action="append", default=[], help="of what the toolchain linked in")
    for name in PLATFORMS:
        parser.add_argument(f"--{name}", dest=name, type=Path, metavar="LIBRARY")
    arguments = vars(parser.parse_args())

    files = files_under(HERE / "Package", "*", "") | files_under(ROOT / "bindings/csharp/Bossfight", "*.cs", "Managed/")
    others = {platform.path: arguments[name] for name, platform in PLATFORMS.items()} | {
        "Samples~/Oni/oni.yaml": ROOT / "examples/arenas/oni.yaml",
        "LICENSE.md": ROOT / "LICENSE",
    }
    try:
        files |= {path: source.read_bytes() for path, source in others.items() if source}
        files["Third Party Notices.md"] = notices([*sorted((ROOT / "licenses").iterdir()), *arguments["license"]])
        write_tarball(arguments["output"], files | metas_for(list(files)))
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
