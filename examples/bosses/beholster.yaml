# The Beholster, from Enter the Gungeon (Dodge Roll, 2016). The figures are approximate.
bossfight: 1
title: The Beholster
include: [std/shooter]
arena: {size: [560, 32, 480]}

projectiles:
  bullet: {name: Bullet, radius: 5, speed: 140, damage: 1, response: dodge}
  eye_shot:                       # the Eye of the Beholster: it stalls, takes aim again and darts
    extends: bullet
    name: Eye shot
    steps:
      - {redirect: self, speed: 0, over: 0.75s}
      - {wait: 1s}
      - {redirect: self, toward: nearest(players), speed: 240}
  rocket:                         # slow and homing; it bursts into a ring if nobody shoots it down
    extends: bullet
    name: Rocket
    radius: 8
    speed: 80
    homing: 90
    if_struck: break
    steps: [{wait: 3s}, {fire: bullet, count: 8, spread: 360}, {vanish: self}]

attacks:
  eye_beam:                       # a warning line, and then a beam that is dragged across the player
    name: Eye Beam
    target: nearest(players)
    cooldown: 8s
    startup: 1s
    track: 0.5s
    active: 2s
    recovery: 0.5s
    telegraph: marker
    response: dodge
    damage: 1
    hitbox: {beam: 800, radius: 8, sweep: [-40, 40]}

moves:
  drift: {go: home, through: [[160, 60], [0, 0], [-160, 60]], curved: true, ease: in_out, for: 5s}
  pistols: {repeat: 6, do: [{fire: bullet, toward: nearest(players), turn: -10..10}, {wait: 0.3s}]}
  trank_gun: {repeat: 3, do: [{fire: eye_shot, count: 3, spread: 90, toward: nearest(players)}, {wait: 0.6s}]}
  rockets: {for_each: [-30, 30], do: {fire: rocket, offset: [each, 0]}}
  spit: {if: count(beadie) < 3, steps: [{wait: 0.5s}, {spawn: beadie, offset: [0, 40]}]}

defences:
  roll:
    name: Dodge Roll
    windows: {outcome: dodged, for: 21f}
    recovery: 21f
    start: {dash: 30f, speed: 200, toward: position + stick}

actors:
  player:
    extends: pilot
    name: Gungeoneer
    at: [0, -180]
    hp: 6                         # half hearts
    speed: 150
    actions:
      shoot: {do: {fire: needle, toward: nearest(foes)}, cooldown: 12f}
      roll: roll
      focus: null
  beadie:
    name: Beadie
    hp: 4
    speed: 70
    acceleration: 140
    dies_with_owner: true
    body: {radius: 9, height: 16}
    loop: [[{steer: nearest(players), keep: 120, circle: 50, for: 2s}, {fire: bullet, toward: nearest(players)}]]
  beholster:
    extends: shooter_boss
    name: Beholster
    at: [0, 140]
    hp: 215
    idle: 0.5s
    loop:
      - parallel: [drift, {repeat: 2, do: [{choose: [pistols, trank_gun, rockets]}, {wait: 0.6s}]}]
      - choose: [{do: eye_beam, weight: 2}, spit]
