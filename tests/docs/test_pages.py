"""What holds for every page."""

import re
import subprocess
import sys
import unittest

from pages import DOCS, PAGES, ROOT, PageTest


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Pages(PageTest):
    def test_all_yaml_loads_with_no_warning_and_runs_with_no_fault(self):
        count = 0
        for page in PAGES:
            for name in self.save_yaml_of(page):
                with self.subTest(page=page.name, block=name):
                    self.call("check", name)
                    self.fight(name, 600)
                count += 1
        self.assertGreater(count, 10)

    def test_every_link_within_the_project_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(page)):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    linked = page.parent / path if path else page
                    self.assertTrue(linked.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(linked))

    def test_the_readme_shows_the_minimal_example_as_it_is(self):
        example = (ROOT / "examples" / "minimal" / "minimal.c").read_text(encoding="utf-8")
        self.assertIn(f"```c\n{example}```", (ROOT / "README.md").read_text(encoding="utf-8"))

    def test_the_reference_is_current(self):
        command = [sys.executable, ROOT / "tools" / "reference.py"]
        made = subprocess.run(command, input=self.call("schema"), capture_output=True, encoding="utf-8", check=True)
        self.assertEqual(
            (DOCS / "reference.md").read_text(encoding="utf-8").splitlines(),
            made.stdout.splitlines(),
            "run: bossfight schema | tools/reference.py > docs/reference.md",
        )


if __name__ == "__main__":
    unittest.main()
