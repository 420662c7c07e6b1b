"""What is measured, and what each figure should be."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Literal

from contenders import Contender

Measure = Literal["time", "instructions", "memory", "worst"]

FRAME = 1 / 60
MEGABYTE = 1e6


@dataclass(frozen=True)
class Target:
    """The measure of `of`, divided by that of `over` if there is one, is at most `bound`, or at least that."""

    text: str
    measure: Measure
    of: Contender
    bound: float
    over: Contender | None = None
    at_least: bool = False


@dataclass(frozen=True)
class Row:
    name: str
    unit: str
    contenders: tuple[Contender, ...]  # the first is the library, and the one whose count is recorded
    targets: tuple[Target, ...]
    same_events: bool = False  # all must give the events of the first
    shows_memory: bool = False
    vectorised: bool = False  # its count depends on the CPU's vector instructions, if only through memcpy


def faster(ours: Contender, theirs: Contender, times: float) -> Target:
    return Target(f"{times}x faster than {theirs.label}", "time", theirs, times, ours, at_least=True)


def within(ours: Contender, theirs: Contender, times: float) -> Target:
    return Target(f"within {times}x of {theirs.label}", "time", ours, times, theirs)


def oni() -> Row:
    ours = Contender("library", "oni", length=400, counted=8)
    by_hand = replace(ours, label="C switch", work="oni-c")
    jit, jit_coroutine, lua, lua_coroutine = (
        replace(ours, label=f"{name} {kind}", work=f"oni.lua {variant}", lua=program, counted=counted)
        for name, program, counted in (("LuaJIT", "luajit", 48), ("Lua 5.4", "lua5.4", 8))
        for kind, variant in (("state machine", "machine"), ("coroutine", "coroutine"))
    )
    targets = (
        Target("at most 300 instructions", "instructions", ours, 300),
        faster(ours, jit_coroutine, 2),
        faster(ours, lua, 4),
    )
    return Row("oni", "tick", (ours, by_hand, jit, jit_coroutine, lua, lua_coroutine), targets, same_events=True)


def oni_alone(name: str, label: str, most: int) -> Row:
    ours = Contender(label, f"oni-{name}", length=300_000, counted=1500, counts_steps_only=True)
    return Row(f"oni-{name}", "tick", (ours,), (Target(f"at most {most} instructions", "instructions", ours, most),))


def crowd(label: str, *overrides: str, counted: int = 4) -> Contender:
    return Contender(label, "crowd", 200, counted, overrides=overrides, counts_steps_only=True)


def beside(name: str, ours: Contender, base: Contender, most: float) -> Row:
    target = Target(f"at most {most}x the instructions", "instructions", ours, most, base)
    return Row(name, "tick", (ours, base), (target,), vectorised=True)


def scattered_solids(count: int) -> str:
    """An override that spreads pillars evenly over the crowd's room."""
    places = ((180 * math.sqrt((i + 20) / (count + 20)), i * 2.39996) for i in range(count))
    corners = ((reach * math.cos(turn), reach * math.sin(turn)) for reach, turn in places)
    boxes = (f"{{from: [{x:.2f}, 0, {z:.2f}], to: [{x + 0.5:.2f}, 3, {z + 0.5:.2f}]}}" for x, z in corners)
    return f"arena.solids=[{', '.join(boxes)}]"


def flights() -> tuple[Row, ...]:
    straight, orb = crowd("5,000 straight bullets"), "projectiles.orb"
    return (
        beside("homing", crowd("5,000 that home", f"{orb}.homing=5"), straight, 12),
        beside("bouncing", crowd("5,000 that fall and bounce", f"{orb}.gravity=9.8", f"{orb}.bounce=1"), straight, 5),
        beside("solids", crowd("5,000 among 200 solids", scattered_solids(200)), straight, 4),
    )


def tenfold(name: str, label: str, most: float, counts: dict[str, int], *overrides: str, counted: int = 4) -> Row:
    """The crowd with these parameters, beside the same with ten times each."""
    small, large = (
        crowd(
            label.format(*(times * count for count in counts.values())),
            *(f"params.{key}={times * count}" for key, count in counts.items()),
            *overrides,
            counted=counted,
        )
        for times in (1, 10)
    )
    target = Target(f"at most {most}x the instructions", "instructions", large, most, small)
    return Row(name, "tick", (small, large), (target,), vectorised=True)


def crowds() -> tuple[Row, ...]:
    no_bullets, minions = "params.ring=0", {"minions": 100}
    facing = (
        "moves.chase=[{parallel: [{walk: nearest(foes), strafe: true, for: 60}, {face: nearest(allies), for: 60}]}]"
    )
    cull = "actors.boss.loop=[[{wait: 125}, {kill: {from: imp, take: minions / 2}}, {wait: forever}]]"
    return (
        tenfold(
            "struck",
            "{}00 breakable bullets and {}00 shots",
            15,
            {"ring": 5, "shots": 1},
            "projectiles.orb.if_struck=break",
        ),
        tenfold("minions", "{:,} minions", 15, minions, no_bullets),
        tenfold("flock", "{:,} that face their nearest ally", 20, minions, no_bullets, facing),
        tenfold("deaths", "{:,}, of which half die at once", 15, minions, no_bullets, cull, counted=10),
    )


def spikes() -> tuple[Row, ...]:
    """Work that comes all on one tick."""
    volley = "moves.volley=[{fire: orb, count: 2000, spread: 360}, {wait: 100}]"
    walls = ["#" * 70 + "." * 11, "." * 11 + "#" * 70]
    rows = [walls[i // 8 % 2] if i % 8 == 4 else "." * 81 for i in range(81)]
    maze = (f"arena={{tiles: {{size: 1, rows: {rows}}}}}", "params.ring=0", "actors.player.at=[0, 39]")
    walker = "actors.imp.at=[0, -39]", "actors.imp.loop=[{walk: player}]"
    return (
        Row("volley", "tick", (crowd("2,000 bullets at once", volley, counted=100),), (), vectorised=True),
        Row("route", "tick", (crowd("a way through a maze of 81 by 81 tiles", *maze, *walker, counted=30),), ()),
    )


def bullets(name: str, length: int, counted: int) -> Row:
    ours = Contender("library", name, length, counted, size=10_000)
    plain = replace(ours, label="plain C", work=f"{name}-c")
    jit = replace(ours, label="LuaJIT FFI", work=f"bullets.lua {name}", lua="luajit", counted=100)
    bulletml = replace(ours, label="libBulletML", work=f"{name}-bulletml")
    targets = (faster(ours, plain, 2), faster(ours, jit, 2)) if name == "straight" else (faster(ours, bulletml, 15),)
    return Row(name, "tick of 10,000 bullets", (ours, plain, jit, bulletml), targets, same_events=True, vectorised=True)


def copies(ours: Contender, roomy: Contender) -> Row:
    memcpy = replace(ours, label="memcpy", work=f"{ours.work}-memcpy")
    unused = Target("unused room costs nothing (1.1x the instructions)", "instructions", roomy, 1.1, ours)
    return Row(ours.work, "copy", (ours, memcpy, roomy), (within(ours, memcpy, 2), unused), vectorised=True)


def copy_oni() -> Row:
    ours = Contender("library", "copy-oni", length=200_000, counted=100)
    return copies(ours, replace(ours, label="with room for 100 more actors", size=100))


def copy_bullets() -> Row:
    ours = Contender("library, 1,000 bullets", "copy-bullets", length=10_000, counted=20, size=1000)
    return copies(ours, replace(ours, label="with room for 100,000", work="copy-bullets-roomy"))


def rollback() -> Row:
    ours = Contender("8 ticks, 1,000 bullets", "rollback", length=100, counted=2, size=1000)
    return Row("rollback", "frame", (ours,), (Target("0.5% of a frame", "time", ours, FRAME / 200),), vectorised=True)


def loading() -> Row:
    ours = Contender("library, oni.yaml", "load", length=200, counted=2)
    parser = replace(ours, label="libyaml parsing alone", work="load-libyaml")
    return Row("load", "load", (ours, parser), (within(ours, parser, 5),))


def scaling(name: str, unit: str, base: Contender, most: float = 12) -> Row:
    """`base` beside the same at 10 times its size."""
    small, large = (replace(base, label=f"{size:,} {base.label}", size=size) for size in (base.size, 10 * base.size))
    targets = (
        Target(f"at most {most}x the time", "time", large, most, small),
        Target("at most 12x the memory", "memory", large, 12, small),
    )
    return Row(f"scale-{name}", unit, (small, large), targets, shows_memory=True)


def many_bullets() -> Row:
    base = Contender("bullets", "straight", length=500, counted=5, size=1000)
    return replace(scaling("bullets", "tick", base), vectorised=True)


def many_bots() -> Row:
    row = scaling("bots", "tick", Contender("bots", "bots", length=1, counted=0, size=20))
    return replace(row, targets=row.targets[1:])


def many_fights() -> Row:
    row = scaling("fights", "tick of all", Contender("Oni fights", "fights", length=50, counted=5, size=1000))
    return replace(row, targets=(*row.targets, Target("10,000 in 50 MB", "memory", row.contenders[1], 50 * MEGABYTE)))


ROWS = (
    oni(),
    oni_alone("still", "the player stands still", 250),
    oni_alone("pressed", "the player walks into him", 900),
    oni_alone("circled", "the player slides round him", 900),
    bullets("straight", length=500, counted=5),
    bullets("turning", length=200, counted=2),
    *flights(),
    *crowds(),
    *spikes(),
    copy_oni(),
    copy_bullets(),
    rollback(),
    loading(),
    many_bullets(),
    scaling("players", "tick", Contender("players", "players", 600, 60, size=40)),
    # n log n: 10 * log(400) / log(40) is 16.2, and the same fifth is allowed on top as for the others.
    scaling("aiming", "choice", Contender("players", "aiming", 40, 2, size=40), most=19.5),
    scaling("minions", "tick", Contender("minions", "minions", 600, 30, size=40)),
    many_bots(),
    many_fights(),
    scaling("file", "load", Contender("attacks, moves and actors", "load-generated", 4, 1, size=100)),
)
