# A side view too long for the screen, with a jump that can be cut short and a shot that can be charged.
bossfight: 1
title: Course
arena:
  size: [1200, 160, 32]
  view: side
  solids:
    - {from: [-560, 80, -16], to: [-520, 88, 16]}

statuses:
  charging: {name: Charging, meta: {icon: "+"}}

projectiles:
  pellet: {radius: 2, speed: 300, damage: 1, meta: {glyph: "-"}}

actors:
  player:
    role: player
    at: [-585, 0, 0]
    body: {size: [12, 21, 12]}
    hp: 28
    speed: 60
    gravity: 900
    meters:
      ammo: {max: 4, start: 4}
    actions:
      jump:
        if: grounded
        alongside: true
        do: [{launch: 285}, {wait_until: not held(jump), timeout: 18}, {launch: 0}]
      shoot: {alongside: true, cooldown: 2s, do: [{fire: pellet}, {add: {ammo: -2}}]}
      charge: {alongside: true, do: [{apply: charging, hold: true}, {wait_until: not held(charge)}]}
    meta:
      keys: {jump: space, shoot: j, charge: q}
  flag:
    at: [-380, 0, 0]
    body: {size: [8, 16, 8]}
    meta: {glyph: F}
