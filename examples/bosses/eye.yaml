# The Eye of Cthulhu, from Terraria by Re-Logic, in Classic mode. The figures are approximate.
# Lengths are pixels, 16 to a tile.
bossfight: 1
title: Eye of Cthulhu
include: [std/platformer]
arena:
  size: [3200, 1200]
  solids: {line: [[-800, 96], [800, 96]], kind: platform}
limits: {spawned: 200}
params: {night: 9 min}

projectiles:
  arrow: {name: Arrow, radius: 4, speed: 540, lifetime: 2s, damage: 14 - other.defence / 2}

attacks:
  shoot: {name: Gold Bow, target: nearest(foes), mobile: true, recovery: 26f, impact: {fire: arrow, toward: target}}

moves:
  charge:
    name: Charge
    target: nearest(players)
    params: {pace: [360, 408], rest: [110f, 90f]}
    steps:
      - {cue: roar, if: phase == 2}
      - {dash: 40f, speed: pace, toward: target}
      - {wait: rest}
  hover:
    name: Hover
    params: {altitude: [200, 120], pace: [300, 360], lasts: [10s, 200f]}
    steps: {steer: nearest(players), offset: [0, altitude], speed: pace, for: lasts}
  call_servants:                  # only from above the player, and from close by
    repeat: forever
    do:
      - {wait: 110f}
      - {spawn: servant, offset: [0, 40], if: y > nearest(players).y and distance(nearest(players)) < 500}
  three_charges: {repeat: 3, do: charge}
  transform: [{state: spinning}, {wait: 100f}, {cue: iris_falls_off}, {set: {defence: 0}}, {wait: 100f}]
  leave: [{flee: nearest(players), speed: 600, for: 3s}, {end: defeat, name: dawn}]

actors:
  player:
    extends: jumper
    at: [0, 0]
    hp: 200
    body: {size: [20, 42]}
    speed: 180
    acceleration: 290
    drag: 720
    gravity: 1440
    max_fall: 600
    mercy: 40f
    params: {jump_speed: 560, flinch: 6f}
    actions: {shoot: {do: shoot, repeats: true}}
  servant:
    name: Servant of Cthulhu
    hp: 8
    vars: {defence: 0}
    body: {radius: 10}
    flies: true
    ghost: true
    speed: 300
    acceleration: 110
    hitboxes: {damage: 12, response: reposition}
    loop: {steer: nearest(players), for: forever}
  eye:
    name: Eye of Cthulhu
    role: boss
    at: [-600, 500]
    hp: 2800
    body: {radius: 50}
    flies: true
    ghost: true
    vars: {defence: 12}
    acceleration: [144, 252]
    drag: 300
    hitboxes: {damage: [15, 23], response: reposition}
    phases:
      - {name: Iris, loop: [{race: [hover, call_servants]}, three_charges]}
      - {name: Maw, below: 50%, level: 2, enter: transform, loop: [hover, three_charges]}
    reactions: {when: timer, after: night, interrupt: leave}
