#!/usr/bin/python3
"""Makes the programs' pictures in this folder: docs/images/make.py BUILD. It needs Pillow.

The Godot pictures are screenshots of the add-on's samples; bindings/godot/tests/sample.gd saves those of a game.
"""

# mypy: disable-error-code="import"

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent

# Two deflects and two strikes.
DUEL = """
0 player place -1 0 7.4
0 player face 21
193 player press deflect
198 player release deflect
212 player press strike
217 player release strike
325 player press deflect
330 player release deflect
344 player press strike
349 player release strike
"""
ANIMATION_TICKS = "153:410:3"
FRAME_MILLISECONDS = 50

STILLS = {
    "swiper": ["swiper", "--bot", "human", "--at", "150"],
    "yukiusagi": ["yukiusagi", "--bot", "human", "--at", "158"],
    "duel": ["duel", "--phase", "2", "--at", "130"],
    "bench": ["duel.replay", "--keys", "Tab h", "--at", "434"],
}


def shots(build: Path, folder: Path, size: tuple[int, int], arguments: list[str]) -> list[Image.Image]:
    program = build / "apps/sdl/bossfight-sdl"
    subprocess.run([program, *arguments, "--size", "{}x{}".format(*size), "--shot", "shots"], cwd=folder, check=True)
    album = (folder / "shots").read_bytes()
    header = len("P6\n{} {}\n255\n".format(*size))
    length = header + 3 * size[0] * size[1]
    return [Image.frombytes("RGB", size, album[at + header : at + length]) for at in range(0, len(album), length)]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        record = ["run", "oni", "--input", "-", "--ticks", "600", "--record", "duel.replay"]
        subprocess.run(
            [build / "apps/cli/bossfight", *record],
            input=DUEL.encode(),
            cwd=folder,
            capture_output=True,
            check=True,
        )
        duel = ["duel.replay", "--bare", "--at", ANIMATION_TICKS]
        first, *rest = shots(build, folder, (720, 405), duel)
        first.save(
            HERE / "oni.webp",
            save_all=True,
            append_images=rest,
            duration=FRAME_MILLISECONDS,
            quality=70,
            kmax=1000,
            kmin=999,
        )
        for still, arguments in STILLS.items():
            shots(build, folder, (1280, 720), arguments)[0].save(HERE / f"{still}.webp", quality=90)


if __name__ == "__main__":
    main()
