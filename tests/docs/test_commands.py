"""Each page's commands are run in order in a folder of its own, and print what the page shows."""

import re
import unittest

from pages import PAGES, PageTest, blocks, is_script, shown_output
from shell import Command, Shell, commands

# Files that a page may take the reader to have, and how they are made.
GIVEN = {
    "my-boss.yaml": "bossfight new my-boss.yaml",
    "fight.replay": "bossfight run oni --clear --record fight.replay",
}


def lines(text):
    return [line.rstrip() for line in text.splitlines() if line.strip() not in ("", "...")]


class Commands(PageTest):
    def provide_files(self, shell, command):
        for before, word in zip(command.words, command.words[1:]):
            if word in GIVEN and before not in ("new", "--record") and not (self.folder / word).exists():
                shell.run(Command(GIVEN[word]))

    def run_block(self, shell, block):
        ours = [command for command in commands(block) if command.is_ours]
        if not all(command.is_built for command in ours):
            self.skipTest("this build lacks one of its programs")
        printed = ""
        for command in ours:
            self.provide_files(shell, command)
            printed += shell.run(command)
        shell.end_all()
        return printed

    def assert_shows(self, shown, printed):
        """A page may leave lines out, but not change or reorder them."""
        rest = iter(lines(printed))
        for line in lines(shown.text):
            self.assertTrue(line in rest, f"{shown}: `{line}` is not at its place in:\n{printed[:4000]}")

    def follow(self, page):
        shell = Shell(self.folder)
        self.addCleanup(shell.close)
        for block in blocks(page):
            with self.subTest(str(block)):
                if block.language == "yaml":
                    self.save_yaml(block)
                elif is_script(block) and block.file_name:
                    (self.folder / block.file_name).write_text(block.text, encoding="utf-8")
                elif block.language == "sh":
                    printed = self.run_block(shell, block)
                    if (shown := shown_output(block)) and all(command.is_ours for command in commands(block)):
                        self.assert_shows(shown, printed)


class Quick(Commands):
    pass


class Slow(Commands):
    """The pages that play many fights."""


for page in PAGES:
    if shown := "".join(block.text for block in blocks(page, "sh")):
        group = Slow if re.search(r"bossfight (sim|prove|report) ", shown) else Quick
        setattr(group, f"test_{page.stem}", lambda self, page=page: self.follow(page))

if __name__ == "__main__":
    unittest.main()
