# The Slag Golem: no tricks, only threat and a clock. Difficulty 1 is for ten raiders, and 2 for twenty-five.
# Hirelings fill the places that players leave empty. They hold him, but cannot kill him in time by themselves.
bossfight: 1
title: The Slag Golem
include: [std/raid]
arena: {size: [1600, 400, 1600]}
party: 10
limits: {players: 25, spawned: 24}

params:
  raid_size: [10, 25]
  health: [4300000, 8000000]
  rivals_watched: [1, 2]          # how many of those behind the tank his spite chooses from
  melee_range: 220
  spite_threat: 1000
  berserk_time: 360s

formulas:
  tank: {from: foes, highest: threat(it)}
  runner_up: {from: foes, highest: threat(it), skip: 1}
  rivals: {from: foes, within: melee_range, where: it != tank, highest: threat(it), take: rivals_watched}
  healthiest_rival: {from: rivals, highest: it.hp}

attacks:
  swing:
    name: Slag Fist
    description: Swings at whoever has the most threat.
    target: tank
    if: distance(target) <= melee_range
    startup: 0.5s
    recovery: 41f
    hits: target
    damage: 4000
    damage_type: physical
    response: dodge
    hitbox: {radius: melee_range}

  spiteful_strike:                # runs beside his swings, and never holds one up
    name: Spiteful Strike
    description: Every second, strikes whoever is next in threat within {melee_range} or, with nobody there, the tank.
    provoked: true                # by threat and place, which the raid chooses
    hits: target
    damage: 9000
    damage_type: physical
    response: reposition
    hitbox: {at: target, radius: 10}
    start:                        # this keeps those who take the blows ahead of the rest
      - add: {threat(tank): spite_threat}
      - {for_each: rivals, do: {add: {threat(each): spite_threat}}}

  slag_bolt:
    name: Slag Bolt
    description: Once he is berserk, burns the whole raid every 2 s.
    provoked: true                # by running out of time
    undodgeable: true
    damage: 8000
    damage_type: magical
    response: reposition
    hitbox: {radius: 2400}

statuses:
  watched:
    name: Watched
    description: Your threat is close to drawing his blows. Ease off.
    for: 2s
    meta: {icon: ◉, color: "#ffd020"}
  frenzy:
    name: Frenzy
    description: Swings 40% faster, and hits 25% harder.
    haste: 140%
    damage_dealt: 125%
    meta: {icon: "!", color: "#ff9020"}
  berserk:
    name: Berserk
    description: Hits five times as hard.
    damage_dealt: 500%
    reactions: [{when: timer, every: 2s, steps: slag_bolt}]
    meta: {icon: ✖, color: "#ff3020"}

actors:
  player:
    extends: raider
    at: [0, -600]
    params: {slash_damage: 16000, bolt_damage: 12000}

  golem:
    extends: raid_boss
    name: Slag Golem
    at: [0, 300]
    facing: 180
    hp: health
    regen: 0
    body: {radius: 90, height: 300}
    params: {armour: 10, magic_resist: 0}
    statuses: [cliffwalking]
    pair_vars: [threat]
    faces: tank
    loop: [{try: swing, else: {walk: tank, stop_at: 150, for: 6}}]
    reactions:
      - when: hurt
        steps:
          - add: {threat(other): amount * other.menace}
          - {apply: watched, to: other, if: other.is(player) and threat(other) >= 85% * threat(runner_up)}
      - {when: timer, every: 1s, steps: {do: spiteful_strike, target: "if(exists(rivals), healthiest_rival, tank)"}}
      - {when: condition, if: hp < 5% * max_hp, once: true, steps: {apply: frenzy}}
      - {when: timer, after: berserk_time, steps: {apply: berserk}}
    meta: {glyph: G, color: "#c07030", wears: armour, standing: threat, title: the Furnace's Leavings, lore: Poured from what the smiths threw away.}

  banner:
    at: [0, -700]
    team: players
    reactions:
      - when: start
        steps:
          - let: {vacancies: raid_size - count(players)}
          - {spawn: shieldbearer, at: [0, 160], with: {menace: 40}, if: vacancies >= 1}
          - {spawn: shieldbearer, at: [140, 300], if: vacancies >= 2}
          - repeat: max(vacancies - 2, 0)
            do: {spawn: archer, at: "point(-600..600, -500..-250)"}
    meta: {glyph: P, color: "#4080ff", shape: flag}

  archer:
    name: Archer
    hp: 30000
    body: {radius: 24, height: 100}
    params: {menace: 1}
    idle: 1.5s..2.5s
    loop: [{damage: 2100, to: golem, damage_type: physical}]
    meta: {glyph: a}

  shieldbearer:
    extends: archer
    name: Shieldbearer
    hp: 90000
    regen: 12000                  # stands for the raid's healers
    params: {menace: 16}
    meta: {glyph: T, wears: armour}

meta:
  hint: Six minutes. Let the shieldbearers build threat, and ease off when Watched.
  victory: [THE GOLEM COOLS, The furnace is quiet at last.]
  stage: {ground: "#504440", wall: "#403430", lamps: {color: "#ff6018", intensity: 0.45}, weather: embers}
