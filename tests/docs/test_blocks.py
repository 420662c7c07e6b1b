"""Every fenced block of every page is run by some test, or is known not to be."""

import json
import re
import subprocess
import unittest
from fnmatch import fnmatchcase

from elsewhere import NOT_RUN, RUN_BY
from pages import PAGES, ROOT, PageTest, blocks, is_script, shown_output
from shell import commands

ADVICE = """
No test runs the above. tests/docs runs YAML, JSON, input scripts, commands of the bossfight programs, and the output
that is shown next after those under one heading. For C, add the page to tests/behaviour/host/meson.build and call its
functions from test_manual.c. Give anything that is tested elsewhere a row under RUN_BY in tests/docs/elsewhere.py,
and what cannot be run a row under NOT_RUN, with the reason."""


def all_blocks(*languages):
    return [block for page in PAGES for block in blocks(page, *languages)]


def left_over():
    """What tests/docs does not run, as pairs of a block and the text that a row must match."""
    outputs = {shown_output(block) for block in all_blocks("sh") if all(c.is_ours for c in commands(block))}
    for block in all_blocks():
        if block.language == "sh":
            yield from ((block, command.text) for command in commands(block) if not command.is_ours)
        elif not (block.language in ("yaml", "json") or is_script(block) or block in outputs):
            yield block, f"{block.language}: {block.text}"


def covers(row, block, text):
    return fnmatchcase(block.page.name, row[0]) and fnmatchcase(text, row[1])


class Accounts(unittest.TestCase):
    def setUp(self):
        self.left = list(left_over())

    def test_nothing_is_left_out(self):
        lost = [pair for pair in self.left if not any(covers(row, *pair) for row in RUN_BY + NOT_RUN)]
        if lost:
            self.fail("".join(f"\n{block}: {text.splitlines()[0]}" for block, text in lost) + ADVICE)

    def test_every_fence_is_closed(self):
        for page in PAGES:
            fences = re.findall(r"(?m)^[ >]*(?:```|~~~)", page.read_text(encoding="utf-8"))
            self.assertEqual(len(fences), 2 * len(blocks(page)), f"{page.name} has a fence that is open, or in a quote")

    def test_every_row_is_needed(self):
        idle = [row for row in RUN_BY + NOT_RUN if not any(covers(row, *pair) for pair in self.left)]
        self.assertEqual(idle, [], "these match nothing: take them out of tests/docs/elsewhere.py")

    def test_a_test_that_is_named_reads_the_page(self):
        for page, _, test in RUN_BY:
            with self.subTest(test):
                self.assertTrue(page in (ROOT / test).read_text(encoding="utf-8"), f"it does not name {page}")


class Contents(PageTest):
    def test_json_parses_whole_or_line_by_line(self):
        for block in all_blocks("json"):
            with self.subTest(str(block)):
                try:
                    json.loads(block.text)
                except ValueError:
                    for line in block.text.splitlines():
                        json.loads(line)

    def test_a_script_plays_in_the_yaml_before_it_or_else_in_oni(self):
        for page in PAGES:
            arena = "oni"
            for block in blocks(page):
                if block.language == "yaml":
                    arena = self.save_yaml(block)
                elif is_script(block):
                    with self.subTest(str(block)):
                        self.fight(arena, 3600, block.text)

    def test_tools_dev_has_every_command_and_flag_that_is_shown(self):
        usage = subprocess.run([ROOT / "tools" / "dev", "--help"], capture_output=True, text=True, check=True).stdout
        for page in PAGES:
            for command, flag in re.findall(r"tools/dev ([a-z]+)( --[a-z-]+)?", page.read_text(encoding="utf-8")):
                with self.subTest(page=page.name, command=command + flag):
                    self.assertRegex(usage, rf"(?m)^  {command}\b.*({flag.strip()}|OPTIONS)")


if __name__ == "__main__":
    unittest.main()
