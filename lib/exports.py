#!/usr/bin/env python3
"""Lists the public functions for a Windows linker. Usage: exports.py OUTPUT.def FOLDER_OF_HEADERS"""

import re
import sys
from pathlib import Path


def main(output: str, folder: str) -> None:
    text = "".join(header.read_text("utf-8") for header in Path(folder).glob("*.h"))
    names = sorted(re.findall(r"(?m)^BF_API [^(]*\b(bf_\w+)\(", text))
    listing = "\n".join(["EXPORTS", *names, ""])
    # It runs in every build, and an untouched file spares the link.
    if not Path(output).exists() or Path(output).read_text("ascii") != listing:
        Path(output).write_text(listing, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
