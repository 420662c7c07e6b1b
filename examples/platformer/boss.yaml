# The platformer's boss. The game supplies the rows of tiles. Lengths are pixels, and speeds are pixels a second.
bossfight: 1
title: Gatekeeper
include: [std/signals]
arena: {view: side, tiles: {size: 16, rows: host}}

signals:
  taking_aim: {}

projectiles:
  bolt: {radius: 3, speed: 170, lifetime: 4s, damage: 1, walls: stop}

attacks:
  volley:
    target: nearest(players)
    telegraph: taking_aim
    startup: 40
    track: 40
    impact: {repeat: 3, do: [{fire: bolt, toward: "point(target.x, target.y + 10)"}, {wait: 14}]}
    recovery: 40
  slam:
    if: distance(nearest(players)) < 48
    target: nearest(players)
    telegraph: marker
    startup: 36
    active: 8
    recovery: 50
    damage: 2
    hitbox: {offset: [22, 14], size: [44, 28]}

actors:
  player:                         # the same health, size and start as in game.h and game.c
    role: player
    host: [position, health]
    hp: 10
    body: {size: [12, 20]}
    at: [-176, 16]

  boss:
    role: boss
    hp: 12
    body: {size: [20, 28]}
    at: [144, 16]
    facing: 270
    speed: 80
    gravity: 900
    jump: 340
    intro: 1s
    loop:
      - volley
      - {race: [{walk: nearest(players), stop_at: 28}, [{wait: 4s}, {wait_until: grounded}]]}
      - {try: slam}
