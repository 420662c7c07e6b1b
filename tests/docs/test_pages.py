"""What holds for every page."""

import re
import unittest

from pages import DOCS, PAGES, ROOT, PageTest, without_blocks

HEADERS = ROOT / "include" / "bossfight"


def prose(page):
    return without_blocks(page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def constants(prefix):
    return [name.lower() for name in re.findall(rf"(?m)^ +{prefix}(\w+)", (HEADERS / "events.h").read_text("utf-8"))]


def rows(text):
    """The words in backquotes in each cell of each row of a table, but for its head."""
    lines = re.findall(r"(?m)^\|(.*)\|$", text)[2:]
    return [[re.findall(r"`(\w+)`", cell) for cell in line.split("|")] for line in lines]


class Events(unittest.TestCase):
    def setUp(self):
        self.types, self.reasons = map(rows, prose(DOCS / "events.md").split("\n## Reasons\n"))

    def test_it_lists_every_outcome(self):
        (listed,) = (row[1] for row in self.types if row[0] == ["hit"])
        self.assertEqual(["none", *listed], constants("BF_OUTCOME_"))

    def test_it_lists_every_reason(self):
        self.assertEqual({reason for row in self.reasons for reason in row[1]}, set(constants("BF_REASON_")))


class Api(unittest.TestCase):
    def test_it_lists_every_header(self):
        listed = re.findall(r"`(\w+\.h)`", prose(DOCS / "api.md"))
        self.assertEqual({"bossfight.h", *listed}, {header.name for header in HEADERS.iterdir()})

    def test_every_name_of_c_in_the_manual_is_declared(self):
        declared = set(re.findall(r"\w+", "".join(header.read_text("utf-8") for header in HEADERS.iterdir())))
        for page in PAGES:
            with self.subTest(page=page.name):
                self.assertEqual(set(re.findall(r"`((?:bf|BF)_\w*[^\W_])[`(]", prose(page))) - declared, set())


class Pages(PageTest):
    def test_the_contents_lead_to_every_page(self):
        listed = re.findall(r"\(([\w-]+\.md)\)", prose(DOCS / "README.md"))
        self.assertEqual({"README.md", *listed}, {page.name for page in DOCS.glob("*.md")})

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


if __name__ == "__main__":
    unittest.main()
