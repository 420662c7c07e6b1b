"""Every released word of the YAML still has a meaning, every kit says what it said, and kept scenarios pass."""

import hashlib
import json
import os
import subprocess
import unittest
from pathlib import Path

import yaml

KEPT = Path(__file__).with_name("format-1")
ADDED = Path(__file__).with_name("format-2")


def output_of(*arguments):
    return subprocess.check_output([os.environ["BOSSFIGHT"], *arguments], text=True)


def words_under(schema, path):
    if isinstance(schema, list):
        return {word for item in schema for word in words_under(item, path)}
    if not isinstance(schema, dict):
        return set()
    found = {f"{path}={choice}" for choice in schema.get("enum", [])}
    for key, value in schema.get("properties", {}).items():
        found |= {f"{path}.{key}"} | words_under(value, f"{path}.{key}")
    return found | words_under([value for key, value in schema.items() if key != "properties"], path)


def words_now():
    schema = json.loads(output_of("schema"))
    functions = {usage.split("(")[0] + "()" * ("(" in usage) for usage in schema["x-expressions"]}
    return functions.union(*(words_under(section, name) for name, section in schema["definitions"].items()))


def without_meta(value):
    if isinstance(value, dict):
        return {key: without_meta(item) for key, item in value.items() if key != "meta"}
    return [without_meta(item) for item in value] if isinstance(value, list) else value


def digest_of(kit):
    """Of what goes into a fingerprint, so comments and `meta` can change."""
    content = without_meta(yaml.load(output_of("kit", kit), yaml.BaseLoader))
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


class Kept(unittest.TestCase):
    def test_no_key_choice_or_function_is_gone(self):
        kept = {word for folder in (KEPT, ADDED) for word in (folder / "words.txt").read_text().splitlines()}
        self.assertLessEqual({"attack.response=deflect", "arena.tiles"}, kept)
        self.assertEqual(kept - words_now(), set())

    def test_scenarios_and_their_input_script_pass(self):
        self.assertEqual(json.loads(output_of("test", ADDED / "duel.yaml", "--json"))["passed"], 3)

    def test_no_kit_is_retuned(self):
        kept = dict(line.split() for line in (KEPT / "kits.txt").read_text().splitlines())
        self.assertIn("std/duel", kept)
        self.assertEqual({kit: digest_of(kit) for kit in kept}, kept, "snapshots depend on these: add a new kit")


if __name__ == "__main__":
    unittest.main()
