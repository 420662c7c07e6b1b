"""The JSON Schema, judged by a validator that is not ours."""

import json
import unittest

import jsonschema
import yaml
from pages import PAGES, ROOT, PageTest

ARENAS = ROOT / "examples" / "arenas"


class EditorLoader(yaml.SafeLoader):
    """Editors read YAML 1.2, in which 0:20.5 is text. PyYAML would take it for a number in base 60."""

    def resolve(self, kind, value, implicit):
        is_time = kind is yaml.ScalarNode and ":" in value
        return self.DEFAULT_SCALAR_TAG if is_time else super().resolve(kind, value, implicit)


def read(path):
    return EditorLoader(path.read_text(encoding="utf-8")).get_single_data()


class Schema(PageTest):
    def setUp(self):
        super().setUp()
        self.schema = json.loads(self.call("schema"))
        self.validator = jsonschema.Draft7Validator(self.schema)

    def assert_all_valid(self, paths):
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(file=path.name):
                error = jsonschema.exceptions.best_match(self.validator.iter_errors(read(path)))
                self.assertIsNone(error and f"{list(error.absolute_path)}: {error.message}")

    def test_it_is_a_valid_schema(self):
        jsonschema.Draft7Validator.check_schema(self.schema)

    def test_every_arena_is_valid(self):
        self.assert_all_valid(sorted(ROOT.glob("examples/**/*.yaml")))

    def test_every_kit_is_valid(self):
        self.assert_all_valid(sorted(ROOT.glob("lib/std/*.yaml")))

    def test_all_yaml_in_the_docs_is_valid(self):
        self.assert_all_valid([self.folder / name for page in PAGES for name in self.save_yaml_of(page)])

    def test_a_misspelt_key_or_choice_is_not_valid(self):
        text = (ARENAS / "oni.yaml").read_text(encoding="utf-8")
        slips = {
            "title:": "titel:",
            "startup:": "startpu:",
            "lead:": "leed:",
            "offset:": "ofset:",
            "{wait:": "{wiat:",
            "hold:": "hodl:",
            "enter:": "entre:",
            "when:": "wehn:",
            "response: deflect": "response: deflcet",
        }
        for right, wrong in slips.items():
            with self.subTest(wrong):
                self.assertIn(right, text)
                self.assertFalse(self.validator.is_valid(yaml.safe_load(text.replace(right, wrong, 1))))

    def test_every_key_has_a_description_and_survives_yaml_1_1(self):
        keys = [
            item
            for definition in self.schema["definitions"].values()
            for form in definition.get("anyOf", [])
            for item in form.get("properties", {}).items()
        ]
        self.assertGreater(len(keys), 300)
        for name, key in keys:
            self.assertTrue(key["description"], name)
            self.assertEqual(yaml.safe_load(name), name)

    def test_an_arena_rewritten_by_other_tools_gives_the_same_fight(self):
        original = self.fight(ARENAS / "oni.yaml", 400)
        tree = read(ARENAS / "oni.yaml")
        for name, text in {"sorted.yaml": yaml.safe_dump(tree), "oni.json": json.dumps(tree)}.items():
            with self.subTest(name):
                (self.folder / name).write_text(text, encoding="utf-8")
                self.assertEqual(self.fight(name, 400), original)


if __name__ == "__main__":
    unittest.main()
