#!/usr/bin/env python3
"""Writes the bundled kits as a C table. Usage: embed.py OUTPUT KIT.yaml..."""

import sys
from pathlib import Path


def c_bytes(text: bytes) -> str:
    """Numbers, not a string literal, since compilers limit the length of those."""
    return ",".join(str(byte) for byte in text + b"\0")


def main(output: str, *kits: str) -> None:
    paths = sorted(Path(kit) for kit in kits)
    texts = [path.read_bytes().replace(b"\r\n", b"\n") for path in paths]
    lines = [f"static const unsigned char text_{i}[] = {{{c_bytes(text)}}};" for i, text in enumerate(texts)]
    rows = ", ".join(f'{{"std/{path.stem}", text_{i}}}' for i, path in enumerate(paths))
    Path(output).write_text("\n".join([*lines, f"static const kit kits[] = {{{rows}}};", ""]), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
