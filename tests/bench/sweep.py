"""Adds each key of the format that can act on every tick to a large fight, to find those that cost most."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from contenders import Build, Contender
from rows import scattered_solids

BASE = Contender("5,000 bullets and 400 minions", "crowd", 120, 0, overrides=("params.minions=400", "params.shots=2"))

PROJECTILE = """
    speed=5..25 | lifetime=50..150 | gravity=9.8; bounce=1 | gravity=9.8; bounce=1; turn_rate=30 | acceleration=2
    acceleration=9; max_speed=25 | acceleration=9; max_speed=ring | half_life=1s | half_life=1s; acceleration=9
    turn_rate=30 | homing=20 | homing=ring | homing=20; turn_rate=30 | homing=20; gravity=1; bounce=1
    hop={height: 1, period: 20} | wave={amplitude: 1, period: 30} | walls=bounce | walls=pass | if_struck=break
    if_struck=reflect | reflectable=true | pierces=true | hasted=true | length=2 | hits=all | hits=allies; damage=0
    falloff={from: 1, to: 50} | steps=[{wait: 20}, {redirect: self, turn: 90}]
    steps=[{redirect: self, turn: 90, over: 99}]
    steps=[{wait_until: time < 0}] | reactions=[{when: expire, steps: {cue: pop}}]
    gravity=9.8; bounce=1; reactions=[{when: land, if: time < 0, steps: {cue: pop}}]
"""

ACTOR = """
    regen=1 | meters={rage: {max: 9, rate: 1}} | pair_vars=[threat] | hurtboxes=[{radius: 0.3}, {size: [1, 1, 1]}]
    hurtboxes=[{radius: 0.3, if: hp > 1}] | hitboxes=[{radius: 0.5, damage: 1}] | hitboxes=[{radius: 0.5, hits: all}]
    hitboxes=[{radius: 3, sensor: true, hits: allies}] | vulnerable=hp > 1 | mercy=1s | statuses=[mark] | acceleration=9
    drag=9 | turn_rate=90 | gravity=9 | solid=true | solid=hp > 1 | solid=true; body={size: [1, 1, 1]} | ghost=true
    flies=true | lifetime=1min | dies_with_owner=true | attached=true | trails=0.5 | shares_health=true; hp=null
    graze=1
    pickup=time < 0 | verdict_delay=6 | phases=[{}, {below: 50%}] | faces=nearest(allies); loop=[{wait: 60}]; idle=60
    reactions=[{when: timer, every: 10, steps: {heal: 1}}] | reactions=[{when: condition, if: hp < 1, steps: {heal: 1}}]
    reactions=[{when: condition, if: count(allies) < 1, steps: {heal: 1}}] | reactions=[{when: wall, steps: {heal: 1}}]
    reactions=[{when: condition, if: boss.hp < 1, steps: {heal: 1}}] | reactions=[{when: ally_death, steps: {heal: 1}}]
"""

ATTACK = """
    track=20 | dash={distance: 2} | if_lost=retarget | telegraph=circle | clashes=true | hits=all | hitstop=3
    hitbox={beam: 0.2, radius: 30} | hitbox={radius: 5, arc: 30, sweep: [-90, 90]}; active=20 | priority=hp
    hitbox={radius: 1, grow: 5}; active=20 | hitbox={radius: 1, travel: [0, 0, 9]}; active=20 | target=nearest(allies)
    target={from: allies, lowest: it.hp} | target={from: allies, pick: random} | target=farthest(allies)
    target={from: allies, within: 9} | if=sees(player) | if=covered(bite) >= 0
"""

STEP = """
    {steer: player, for: 60} | {steer: player, keep: 5, circle: 1, for: 60} | {flee: player, for: 60}
    {walk: nearest(allies), for: 60} | {walk: player, for: 60, wave: {amplitude: 1, period: 30}}
    {walk: player, for: 60, until: not sees(player)} | {dash: 60, speed: 3} | {go: ahead(3), for: 60}
    {orbit: boss, for: 60, turn: 5} | {follow: ahead(0.05), for: 60} | {face: nearest(allies), for: 60}
    {wait_until: projectiles(orb) > 9, timeout: 60} | {fire: orb}, {wait: 60} | {redirect: orb, turn: 1}, {wait: 60}
    {vanish: all}, {wait: 60} | {send: hello, to: allies}, {wait: 60} | {apply: mark}, {wait: 60}
    {knockback: 1, to: self, for: 60}, {wait: 60} | {launch: 5}, {wait: 60}
"""

OTHERS = {
    "arena: radius": ("arena={radius: 200}",),
    "arena: view": ("arena={view: side, size: [400, 200]}", "moves.summon=[{spawn: imp, count: 400, at: [99, 0]}]"),
    "arena: solids": (scattered_solids(200),),
    "arena: solids, with homing": (scattered_solids(200), "projectiles.orb.homing=20"),
    "actor: solid, with sight": ("actors.imp.solid=true", "moves.chase=[{walk: player, for: 60, until: sees(player)}]"),
    "actor: solid, with no hurtbox": ("actors.pillar={at: [9, 9], solid: true, body: {radius: 1}}",),
    "fire: pitch": ("moves.volley=[{fire: orb, count: ring, spread: 360, pitch: 10}, {wait: 1}]",),
    "fire: from above, with homing": (
        "actors.boss.at=[0, 9, 0]",
        "actors.boss.flies=true",
        "projectiles.orb.homing=20",
    ),
    "player: homing": ("projectiles.pellet.homing=90", "projectiles.orb.homing=0"),
    "player: graze": ("actors.player.graze=2",),
    "status: haste": ("statuses.mark.haste=1.5", "actors.imp.statuses=[mark]"),
    "status: scale": ("statuses.mark.scale=1.5", "actors.imp.statuses=[mark]"),
    "status: push": ("statuses.mark.push=[1, 0]", "actors.imp.statuses=[mark]"),
}


def entries(table: str) -> Iterator[str]:
    return (entry.strip() for line in table.strip().splitlines() for entry in line.split("|"))


def cases() -> Iterator[tuple[str, tuple[str, ...]]]:
    for name, path, table in (
        ("projectile", "projectiles.orb", PROJECTILE),
        ("actor", "actors.imp", ACTOR),
        ("attack", "attacks.bite", ATTACK),
    ):
        for entry in entries(table):
            yield f"{name}: {entry}", tuple(f"{path}.{key.strip()}" for key in entry.split(";"))
    for entry in entries(STEP):
        yield f"step: {entry}", (f"moves.chase=[{entry}]",)
    yield from OTHERS.items()


def measure(build: Build, runs: int, shown: int) -> list[list[str]]:
    """A table of the costliest cases, beside the fight as it is."""

    def cost(overrides: tuple[str, ...]) -> tuple[float, float]:
        contender = replace(BASE, overrides=BASE.overrides + overrides)
        reports = [build.run(contender, contender.length) for _ in range(runs)]
        return min(r.seconds / r.units for r in reports), min(r.worst for r in reports)

    base = cost(())
    costs = sorted(((cost(overrides), name) for name, overrides in cases()), reverse=True)
    rows = [
        [name, "", f"{mean * 1e3:.2f} ms", f"{mean / base[0]:.1f}x", f"{worst * 1e3:.2f} ms"]
        for (mean, worst), name in [(base, BASE.label), *costs[:shown]]
    ]
    return [[f"the costliest of {len(costs)} keys", "", "mean tick", "ratio", "worst tick"], *rows]
