# Abadede, the wrestler of stage 4 in Streets of Rage 2 (Sega, 1992). The figures are approximate.
bossfight: 1
title: Abadede
include: [std/duel]
arena: {size: [20, 8, 6]}         # a wide, shallow ring

attacks:
  strike: {name: Punch, startup: 4f, active: 3f, recovery: 8f, damage: 6}
  blow:                           # what his attacks share: each knocks the player down
    target: nearest(players)
    response: reposition
    unblockable: true
    effects: [{stagger: 1s, to: other}, {throw: other, speed: 8, pitch: 40}]
  clothesline:
    extends: blow
    name: Clothesline
    if: distance(target) > 4
    startup: 30f
    recovery: 40f
    telegraph: marker
    damage: 28
    dash: {speed: 14, distance: 12}
    hitbox: {offset: [0, 1.5, 0.6], size: [1.8, 1, 1.2]}
  uppercut:
    extends: blow
    name: Uppercut
    if: distance(target) < 3
    startup: 18f
    active: 6f
    recovery: 30f
    damage: 20
    hitbox: {offset: [0, 2, 1.4], size: [1.4, 4, 1.8]}
  splash:
    extends: blow
    name: Body Splash
    startup: 50f
    active: 6f
    recovery: 50f
    telegraph: marker
    damage: 24
    start: {go: aim, height: 4, for: 50f}
    hitbox: {at: aim, radius: 1.6}
  seize:
    extends: blow
    name: Seize
    if: distance(target) < 3
    startup: 20f
    active: 4f
    recovery: 30f
    effects: null
    hitbox: {offset: [0, 1, 1.3], size: [1.4, 2, 1.6]}
    reactions: {when: hit, interrupt: {choose: [power_slam, press_throw]}}
  flex:                           # he bursts out of a combo, and nothing can touch him meanwhile
    extends: blow
    name: Flex
    provoked: true
    cost: {combo: 3}
    startup: 8f
    active: 8f
    recovery: 20f
    damage: 12
    hitbox: {radius: 2.4, height: 3}

moves:
  keep_away: {steer: nearest(players), keep: 6, strafe: true, for: 1s..2s}
  close_in: [{walk: nearest(players), stop_at: 2}, {choose: [uppercut, seize]}]
  power_slam:                     # he jumps with the player in his arms, and lands on top
    grab: other
    offset: [0, 1, 1.2]
    do: [{go: ahead(3), height: 3, for: 50f}, {damage: 32, to: target}, {stagger: 1s, to: target}]
  press_throw:                    # he carries the player overhead to the middle, unless they struggle free
    grab: other
    offset: [0, 3, 0]
    presses: 6
    else: {stagger: 40f}
    do: [{walk: [0, 0], for: 1.5s}, {damage: 24, to: target}, {throw: target, speed: 12, pitch: 20}]

actors:
  player: {extends: duelist, name: Axel, at: [-6, 0], facing: 90, hp: 104, mercy: 90f, gravity: 30}
  abadede:
    name: Abadede
    role: boss
    at: [6, 0]
    hp: 312                       # three life bars
    speed: 4
    body: {radius: 0.8, height: 3}
    faces: nearest(players)
    vulnerable: not doing(flex)
    meters: {combo: {max: 3, rate: -10, delay: 40f}}
    idle: keep_away
    loop: {choose: [{do: clothesline, weight: 3}, {do: close_in, weight: 3}, {do: splash, max_repeats: 1}]}
    reactions:
      - {when: hurt, steps: [{add: {combo: 1}}, {stagger: 20f}]}
      - {when: meter_full, meter: combo, interrupt: {try: flex}}
