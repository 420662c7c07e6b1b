"""Every bundled arena gives the same fight after other tools have loaded and saved it."""

import json
import re
import unittest

import yaml
from harness import ARENAS, BUNDLED, CommandTest


def changed(value, change):
    """The keys come out in the opposite order."""
    if isinstance(value, dict):
        return {key: changed(item, change) for key, item in reversed(value.items())}
    return [changed(item, change) for item in value] if isinstance(value, list) else change(value)


def with_shared_parts(value, seen):
    """Equal lists and mappings become one object, which PyYAML writes as an anchor and aliases."""
    if isinstance(value, dict):
        value = {key: with_shared_parts(item, seen) for key, item in value.items()}
    elif isinstance(value, list):
        value = [with_shared_parts(item, seen) for item in value]
    return seen.setdefault(repr(value), value)


def with_a_point(value):
    return float(value) if type(value) is int else value


def with_spaced_unit(value):
    return re.sub(r"^([\d.]+)(s|ms|f|%)$", r"\1 \2", value) if isinstance(value, str) else value


def quoted(value):
    return value if value is None else str(value)


SAVERS = {
    "JSON": lambda tree: json.dumps(changed(tree, with_a_point), indent="\t").encode(),
    "quoted": lambda tree: yaml.safe_dump(changed(tree, quoted), sort_keys=False, explicit_start=True).encode(
        "utf-8-sig"
    ),
    "aliased": lambda tree: yaml.safe_dump(with_shared_parts(tree, {}), line_break="\r\n", allow_unicode=True).encode(
        "utf-16"
    ),
    "flowing": lambda tree: yaml.safe_dump(changed(tree, with_spaced_unit), default_flow_style=True, width=60).encode(),
    "canonical": lambda tree: yaml.safe_dump(tree, canonical=True).encode(),
}


class Saved(CommandTest):
    def test_each_clear_gives_the_same_events_and_hash(self):
        arenas = BUNDLED
        self.assertGreater(len(arenas), 10)
        for saver, save in SAVERS.items():
            for arena in arenas:
                self.write(f"{saver}-鬼/{arena.name}", save(yaml.safe_load(arena.read_text(encoding="utf-8"))))
        for arena in arenas:
            clear = ["--input", ARENAS / "clears" / f"{arena.stem}.txt", "--json"]
            wanted = self.call("run", arena, *clear).stdout
            self.assertIn('"victory"', wanted.splitlines()[-1])
            for saver in SAVERS:
                with self.subTest(arena=arena.stem, saver=saver):
                    done = self.call("run", f"{saver}-鬼/{arena.name}", *clear)
                    self.assertEqual(done.stderr, "")
                    self.assertTrue(done.stdout == wanted, done.stdout[-200:])

    def test_a_large_file_comes_whole_through_a_pipe(self):
        padded = "# padding\n" * 100_000 + (ARENAS / "oni.yaml").read_text(encoding="utf-8")
        options = ["--ticks", 300, "--json"]
        self.assertEqual(
            self.call("run", "/dev/stdin", *options, stdin=padded).stdout, self.call("run", "oni", *options).stdout
        )


if __name__ == "__main__":
    unittest.main()
