"""Turns the YAML that a page shows into files, and runs them.

A block with `bossfight:` is a whole file. Any other is laid over the block before it, as `include` does.
A block whose first line is `# NAME.yaml` is saved under that name, so that others on its page can include it.
"""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

BOSSFIGHT = os.environ["BOSSFIGHT"]
ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("README.md"), *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def is_whole(block):
    return re.search(r"^bossfight:", block, re.MULTILINE) is not None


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

    def save_yaml_of(self, page):
        """The names of the files, in the order of their blocks."""
        names = []
        for number, block in enumerate(blocks(page, "yaml"), start=1):
            named = re.match(r"# ([\w-]+\.yaml)\n", block)
            name = named[1] if named else f"{page.stem}-{number}.yaml"
            self.assertTrue(names or is_whole(block), f"the first YAML in {page.name} must be a whole file")
            head = "" if is_whole(block) else f"bossfight: 1\ninclude: [{names[-1]}]\n"
            (self.folder / name).write_text(head + block, encoding="utf-8")
            names.append(name)
        return names

    def call(self, *arguments, stdin=""):
        """What the command prints. It must succeed, with no warning."""
        command = [BOSSFIGHT, *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=self.folder, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stderr)
        return done.stdout

    def fight(self, arena, length, *script, options=()):
        """The events of a fight, which must have no fault."""
        lines = self.call("run", arena, "--json", "--ticks", length, "--input", "-", *options, stdin="\n".join(script))
        events = [json.loads(line) for line in lines.splitlines()]
        self.assertEqual(select(events, "fault"), [])
        return events
