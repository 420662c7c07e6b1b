bossfight: 1                      # the version of the format
title: My boss
include: [std/shooter]            # a pilot who fires up the screen; `bossfight kit shooter` prints it

projectiles:
  orb: {name: Orb, radius: 5, speed: 110, damage: 1, response: reposition}   # pixels, and pixels a second

moves:
  rings:
    - repeat: 3
      as: wave                    # counts from 0
      do: [{fire: orb, count: 18, spread: 360, turn: wave * 10}, {wait: 0.5s}]
  volley:
    - repeat: 5
      do: [{fire: orb, count: 3, spread: 30, toward: nearest(players), speed: 180}, {wait: 12}]   # a bare duration is ticks

actors:
  player: {extends: pilot, at: [0, -200]}
  boss:
    extends: shooter_boss
    name: Boss
    at: [0, 180]
    idle: 1s                      # a pause before each move
    phases:
      - {name: Calm, hp: 80, loop: [rings]}
      - {name: Angry, hp: 80, enter: {vanish: all}, loop: [rings, volley]}

meta: {hint: "Hold fire, and slip between the orbs."}

tests:                            # `bossfight test` plays these
  - name: rings come in threes
    ticks: 3s
    expect: {event: fire, attack: orb, amount: 18, only_at: [60, 90, 120]}
  - name: the second phase adds a volley
    phase: 2
    ticks: 5s
    expect:
      - in_order: [{event: move_start, move: rings}, {event: move_start, move: volley}]
