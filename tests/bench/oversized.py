"""Files that are built to cost a loader as much as they can. Each must load or be refused, quickly."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from contenders import BenchError

HEAD = "bossfight: 1\n"
MEGABYTE = 1 << 20
LARGEST_FILE = 2 * MEGABYTE - 4096


def filled(start: str, item: Callable[[int], str], end: str = "", size: int = LARGEST_FILE) -> str:
    """As many items as fit in the size."""
    parts = [HEAD, start]
    room = size - len(HEAD) - len(start) - len(end)
    while (room := room - len(text := item(len(parts) - 2))) > 0:
        parts.append(text)
    return "".join(parts) + end


def doubled(seed: str, levels: int, shape: str = "[{0}, {0}]") -> str:
    """Anchors under `meta`, of which `top` stands for the seed 2 ** levels times."""
    names = [f"a{i}" for i in range(levels)] + ["top"]
    lines = [f"  {name}: &{name} {shape.format('*' + below)}\n" for below, name in zip(names, names[1:])]
    return f"{HEAD}meta:\n  a0: &a0 {seed}\n" + "".join(lines)


def at_sizes(name: str, start: str, item: Callable[[int], str], end: str = "") -> Iterator[tuple[str, str]]:
    """The worst size is often the one that is just within some other limit."""
    for size in (MEGABYTE // 8, MEGABYTE // 2, MEGABYTE, LARGEST_FILE):
        yield f"{name}, {size >> 10} KB", filled(start, item, end, size)


def single_files() -> Iterator[tuple[str, str]]:
    sum_of_ages = " + ".join(["age"] * 60)
    long_word = "w" * 4000
    yield "too large", HEAD + "# comment\n" * LARGEST_FILE
    yield "deep lists", HEAD + "meta: " + "[" * MEGABYTE
    yield "deep and wide", filled("meta: " + "[" * 62, lambda _: "a,")
    yield "directives", "%TAG !a! b\n" * 100_000 + "---\n" + HEAD
    yield "blank lines", filled("", lambda _: "\n", "a: 1\n" * 1000)
    yield "tabs", filled("meta:\n", lambda _: "\ta: 1\n")
    yield "late errors", filled("", lambda _: "#\n", "".join(f"key{i}: 1\n" for i in range(500)))
    yield "one long line", filled("meta: {a: ", lambda _: "a", ", " + "b: 1, " * 50_000 + "}")
    for levels in (8, 12, 15, 17, 30):
        yield f"aliases of a word, {levels}", doubled("a", levels)
        yield f"aliases of a long text, {levels}", doubled("a" * MEGABYTE, levels)
        for name, step in {
            "a sum": f"{{wait: {sum_of_ages}}}",
            "a long cue": f"{{cue: {long_word}}}",
            "spaces": f"{{wait: '1{' ' * 4000}'}}",
            "a slip": "{wiat: 1}",
            "an unknown name": "{wait: nosuch}",
            "an unknown tag": "{wait: 1, if: tagged(nosuch)}",
        }.items():
            yield f"aliases of {name}, {levels}", doubled(step, levels) + "moves: {m: *top}\n"
    yield from at_sizes("words", "meta: [", lambda _: "a,", "]")
    yield from at_sizes("keys", "meta:\n", lambda i: f" k{i}: 1\n")
    yield from at_sizes("long keys", "meta:\n", lambda i: f" {'k' * 900}{i}: 1\n")
    yield from at_sizes("one key", "meta:\n", lambda _: " k: 1\n")
    yield from at_sizes("unknown keys", "", lambda i: f"k{i}: 1\n")
    anchors = "".join(f"&anchor{i} a," for i in range(999))
    yield from at_sizes("aliases", "meta: [" + anchors, lambda _: "*anchor0,", "]")
    wide = "{" + ", ".join(f"k{i}: 1" for i in range(3000)) + "}"
    yield from at_sizes("merges", f"meta:\n- &m {wide}\n- <<: [", lambda _: "*m,", "]")
    yield from at_sizes("merged copies", f"meta:\n- &m {wide}\n", lambda _: "- <<: *m\n")
    yield from at_sizes("kits", "include: [", lambda _: "std/duel,", "]")
    yield from at_sizes("missing includes", "include: [", lambda i: f"f{i},", "]")
    yield from at_sizes("misspelt parents", "moves:\n", lambda i: f" move_number_{i}: {{extends: muve_number_{i}}}\n")
    yield from at_sizes(
        "heirs", f"moves:\n p: {{meta: {wide}}}\n", lambda i: f" m{i}: {{extends: p, meta: {{a: 1}}}}\n"
    )
    yield from at_sizes("lineage", "moves:\n", lambda i: f" m{i}: {{extends: [{f'm{i - 1},' * 3 * (i % 60 > 0)}]}}\n")
    parents = "moves:\n a: []\n p: {extends: [" + "a," * 20_000 + "]}\n"
    yield from at_sizes("parents", parents, lambda i: f" m{i}: {{extends: p}}\n")
    yield from at_sizes("moves", "moves:\n", lambda i: f" m{i}: [{{wait: 1}}]\n")
    yield from at_sizes("calls", "moves:\n m0: [{wait: 1}]\n", lambda i: f" m{i + 1}: [m{i}, m{i}]\n")
    yield from at_sizes("unknown calls", "moves:\n", lambda i: f" move_number_{i}: [muve_number_{i}]\n")
    yield from at_sizes("attacks", "attacks:\n", lambda i: f" a{i}: {{damage: 1, hitbox: {{radius: 1}}}}\n")
    yield from at_sizes("steps", "moves:\n m:\n", lambda _: " - wait: 1\n")
    yield from at_sizes("sums", "moves:\n", lambda i: f" m{i}: {{wait: {sum_of_ages}}}\n")
    yield from at_sizes("formulas", "formulas:\n f0: age\n", lambda i: f" f{i + 1}: f{i} + f{i}\n")
    yield from at_sizes("variables", "vars:\n", lambda i: f" v{i}: 1\n")
    variables = "vars: {" + ", ".join(f"v{i}: 1" for i in range(1999)) + ", z9: 1}\nmoves:\n"
    yield from at_sizes("assignments", variables, lambda i: f" m{i}: {{set: {{z9: 1}}}}\n")
    yield from at_sizes(
        "messages", "moves:\n", lambda i: f" m{i}: [{{send: message_{i}a}}, {{wait_for: massage_{i}b}}]\n"
    )
    yield from at_sizes("actors", "actors:\n", lambda i: f" a{i}: {{at: [0, 0], hp: 1}}\n")
    yield from at_sizes("places", "actors:\n a:\n  at: [", lambda _: "[0,0],", "]")
    yield from at_sizes("solids", "arena:\n solids:\n", lambda _: " - {from: [0, 0], to: [1, 1]}\n")
    yield from at_sizes("reactions", "actors:\n a:\n  reactions:\n", lambda _: "  - {when: hurt, interrupt: []}\n")
    yield from at_sizes("timers", "actors:\n a:\n  reactions:\n", lambda _: "  - {when: timer, every: 1, queue: []}\n")
    yield from at_sizes("hitboxes", "attacks:\n a:\n  hitbox: [", lambda _: "{},", "]")
    yield from at_sizes("meters", "actors:\n a:\n  meters:\n", lambda i: f"   m{i}: {{max: 1}}\n")
    yield from at_sizes("descriptions", "moves:\n m:\n  description: ", lambda _: "a{1}")
    yield from at_sizes(
        "loops", "actors:\n a:\n  phases: [" + "{}," * 100 + "]\n  loop: [", lambda _: "{wait: 1},", "]"
    )


def write_all(folder: Path) -> Iterator[tuple[str, Path]]:
    """Yields each case's name once its files are in the folder, and the path to load."""
    path = folder / "main.yaml"
    for name, text in single_files():
        path.write_text(text)
        yield name, path
    for name, count, size in (("large includes", 3, LARGEST_FILE), ("many includes", 255, 8000)):
        for i in range(count):
            (folder / f"{i}.yaml").write_text(filled("meta:\n", partial(" k{}_{}: 1\n".format, i), size=size))
        path.write_text(f"{HEAD}include: [{', '.join(f'{i}.yaml' for i in range(count))}]\n")
        yield name, path


def cost_of_loading(command: Path, file: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes. GNU time stands between, or the peak would be this script's own."""
    figures = file.with_suffix(".time")
    timed = ["/usr/bin/time", "--format=%U %S %M", f"--output={figures}"]
    done = subprocess.run(
        [*timed, command, "pack", file, "-o", file.with_suffix(".out")], capture_output=True, check=False
    )
    if done.returncode not in (0, 2):
        raise BenchError(f"the command ended with {done.returncode}")
    user, system, kilobytes = map(float, figures.read_text().split()[-3:])
    return user + system, kilobytes / 1024


def measure(command: Path) -> list[list[str]]:
    """A table of the costliest cases."""
    with tempfile.TemporaryDirectory() as folder:
        costs = [(*cost_of_loading(command, file), name) for name, file in write_all(Path(folder))]
    worst = sorted(costs)[::-1][:5] + sorted(costs, key=lambda cost: -cost[1])[:2]
    rows = [[name, "", f"{seconds:.2f} s", f"{megabytes:.0f} MB"] for seconds, megabytes, name in worst]
    return [[f"the costliest of {len(costs)} files", "", "time", "memory"], *rows]
