"""Reads the blocks of a page, turns its YAML into files, and runs them.

YAML with `bossfight:` is a whole file. Any other is laid over the block before it, as `include` does.
A block whose first line is `# NAME.yaml` is saved under that name, and what is laid over it then goes there too.
"""

import json
import os
import re
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

BOSSFIGHT = os.environ["BOSSFIGHT"]
ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("README.md"), *sorted(DOCS.glob("*.md"))]
FENCE = re.compile(r"^( *)(```+|~~~+) *(\S*).*\n((?:.*\n)*?) *\2$", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    language: str
    text: str
    section: int  # how many headings stand before it

    def __str__(self):
        return f"{self.page.relative_to(ROOT)}:{self.line}"

    @property
    def file_name(self):
        named = re.match(r"# ([\w.-]+\.(?:yaml|txt))\n", self.text)
        return named and named[1]


def without_blocks(text):
    return FENCE.sub("", text)


def blocks(page, *languages):
    text, found = page.read_text(encoding="utf-8"), []
    for fence in FENCE.finditer(text):
        before = text[: fence.start()]
        body = re.sub(f"(?m)^{fence[1]}", "", fence[4])
        section = len(re.findall(r"(?m)^#+ ", without_blocks(before)))
        found.append(Block(page, before.count("\n") + 1, fence[3], body, section))
    return [block for block in found if not languages or block.language in languages]


def is_script(block):
    lines = [line for line in block.text.splitlines() if line.strip() and not line.startswith("#")]
    return block.language == "text" and all(re.match(r"\d+ +[\w.]+ +[a-z]+\b", line) for line in lines)


def shown_output(block):
    """The text or JSON that is next after a block of commands, under the same heading."""
    following = next((other for other in blocks(block.page) if other.line > block.line), None)
    if following and following.section == block.section and not is_script(following):
        return following if following.language in ("text", "json") else None
    return None


def select(events, kind, /, **fields):
    return [e for e in events if e["type"] == kind and fields.items() <= e.items()]


def ticks(events, kind, /, **fields):
    return [e["tick"] for e in select(events, kind, **fields)]


class PageTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.last_yaml = self.shown_name = None

    def save_yaml(self, block):
        """Writes the block as it stands at this point of its page, and gives that file's name."""
        text = block.text
        if re.search(r"(?m)^bossfight:", text):
            self.shown_name = block.file_name
        else:
            follows_a_file = self.last_yaml and self.last_yaml.startswith(f"{block.page.stem}-")
            self.assertTrue(follows_a_file, f"{block}: the first YAML of a page must be a whole file")
            text = f"bossfight: 1\ninclude: [{self.last_yaml}]\n{text}"
        self.last_yaml = f"{block.page.stem}-{block.line}.yaml"
        for name in filter(None, [self.last_yaml, self.shown_name]):
            (self.folder / name).write_text(text, encoding="utf-8")
        return self.last_yaml

    def save_yaml_of(self, page):
        return [self.save_yaml(block) for block in blocks(page, "yaml")]

    def attempt(self, *arguments, stdin=""):
        command = [BOSSFIGHT, *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=self.folder, check=False)

    def call(self, *arguments, stdin=""):
        """What the command prints. It must succeed, with no warning."""
        done = self.attempt(*arguments, stdin=stdin)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stderr)
        return done.stdout

    def complaint(self, *arguments):
        """What the command says of its findings."""
        done = self.attempt(*arguments)
        self.assertEqual(done.returncode, 1, done.stderr)
        return done.stderr

    def fight(self, arena, length, *script, options=()):
        """The events of a fight, which must have no fault."""
        lines = self.call("run", arena, "--json", "--ticks", length, "--input", "-", *options, stdin="\n".join(script))
        events = [json.loads(line) for line in lines.splitlines()]
        self.assertEqual(select(events, "fault"), [])
        return events
