bossfight: 1
title: Warden
include: [std/platformer]
arena: {size: [580, 420]}         # how much of your level the fight takes

signals:
  taking_aim: {meta: {color: "#b0ff40"}}

projectiles:
  spit: {radius: 8, speed: 260, lifetime: 3s, damage: 1, walls: stop, meta: {color: "#b0ff40"}}

attacks:
  slam:
    if: distance(nearest(players)) < 130
    target: nearest(players)
    telegraph: marker
    startup: 45
    active: 8
    recovery: 50
    damage: 1
    hitbox: {offset: [80, 30], size: [110, 60]}
    effects: {knockback: 90, for: 12}
  volley:
    target: nearest(players)
    telegraph: taking_aim
    startup: 40
    impact: {fire: spit, toward: target}
    recovery: 50

actors:
  player: {role: player, hp: 5, at: [-240, 0], body: {size: [42, 54]}, mercy: 1s, host: [position], stand_in: robot}
  robot: {extends: gunner, speed: 300, gravity: 2100, params: {jump_speed: 725}}  # plays for you in Prove
  warden:
    name: The Warden
    role: boss
    hp: 12
    at: [200, 0]
    facing: 270
    body: {size: [80, 60]}
    speed: 130
    gravity: 2100
    jump: 950
    intro: 1s
    loop:
      - volley
      - {race: [{walk: nearest(players), stop_at: 100}, [{wait: 3s}, {wait_until: grounded}]]}
      - {try: slam}
    phases: [{}, {name: Enraged, below: 50%, enter: {cue: roar}}]
