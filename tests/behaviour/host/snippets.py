"""Writes the blocks of a page as one file: snippets.py PAGE OUTPUT. They are its YAML for a .yaml, and else its C."""

import json
import re
import sys
from pathlib import Path

page, output = map(Path, sys.argv[1:])
language = "yaml" if output.suffix == ".yaml" else "c"
text = page.read_text(encoding="utf-8")
parts = []
for block in re.finditer(rf"^ *```{language}\n(.*?)^ *```$", text, re.MULTILINE | re.DOTALL):
    if language == "c":
        # The compiler then names the page and its line.
        line = text.count("\n", 0, block.start(1)) + 1
        parts.append(f"#line {line} {json.dumps(page.as_posix(), ensure_ascii=False)}")
    parts.append(block[1])
output.write_text("\n".join(parts), encoding="utf-8")
