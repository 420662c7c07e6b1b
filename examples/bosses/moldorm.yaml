# Moldorm, from The Legend of Zelda: A Link to the Past (Nintendo, 1991). The figures are approximate.
# Lengths are tiles, and Link's health is in hearts.
bossfight: 1
title: Moldorm
include: [std/duel]

arena:                            # the top of the Tower of Hera: a platform with no railing, and a hole in it
  floor: false
  tiles:
    size: 2
    legend: {o: {height: 1}}
    rows:
      - '..........'
      - '.oooooooo.'
      - '.oooooooo.'
      - '.oooo.ooo.'
      - '.oooooooo.'
      - '.oooooooo.'
      - '.oooooooo.'
      - '..........'

attacks:
  strike: {name: Fighter's Sword, startup: 3f, recovery: 8f, damage: 2, hitbox: {radius: 1.8, arc: 150}}

statuses:
  frantic: {name: Frantic, speed_scale: 1.5}

moves:
  wander:                         # he ignores Link, and bends left or right as he pleases
    args: {spot: "point(random(-7, 7), random(-5, 5))"}
    steps: {steer: spot, for: 1s..2s}
  rebound: [{face: facing + 180}, {steer: ahead(10), for: 0.3s}]
  writhe: [{cue: writhe}, {wait: 1s}]

actors:
  player:
    extends: duelist
    name: Link
    at: [0, -5]
    hp: 6
    mercy: 1s
    gravity: 30
    body: {radius: 0.4, height: 1.5}
    actions: {deflect: null}
    reactions:
      - {when: hit, outcome: blocked, steps: {knockback: 2, to: self, for: 12f}}   # the sword glances off
      - {when: fall, steps: [{go: home}, {reset: true}]}                           # he climbs back to a healed worm

  hide:
    body: {radius: 0.9, height: 1.5}
    hurtboxes: {guard: true}
    hitboxes: {name: Moldorm's body, damage: 1, response: reposition, effects: {knockback: 3, for: 15f}}
  segment: {extends: hide, name: Segment, trails: 1.2, shares_health: true, body: {radius: 0.7}}
  tail: {extends: segment, name: Tail, body: {radius: 0.5}, hurtboxes: {guard: false}}

  moldorm:
    extends: hide
    name: Moldorm
    role: boss
    at: [-4, 3]
    facing: 90
    hp: 12                        # six cuts
    mercy: 1s
    speed: 5
    turn_rate: 100
    intro: [{spawn: segment, count: 3}, {spawn: tail}]
    loop: [wander]
    phases: [{name: Roaming}, {name: Frantic, at_most: 4, enter: {apply: frantic}}]
    reactions:
      - {when: condition, if: ledge_ahead(0.2), interrupt: rebound}
      - {when: hurt, interrupt: writhe}
