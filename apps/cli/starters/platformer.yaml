bossfight: 1                      # the version of the format
title: My boss
include: [std/platformer]         # a side view and a hero who runs, jumps and shoots; `bossfight kit platformer` prints them

projectiles:
  ball:
    name: Ball                    # shown when it kills
    radius: 5                     # pixels
    speed: 90                     # pixels a second
    hop: {height: 12, period: 0.5s}
    damage: 3
    response: jump

attacks:
  throw:
    startup: 0.5s                 # the wind-up; a bare number is ticks, 60 to a second
    recovery: 1s
    target: nearest(players)      # turns to the player
    impact: {fire: ball, offset: [12, 5]}                   # forward, up

moves:
  leap: {go: "[-x, 0]", for: 1.2s, height: 90}                # to the other side of the room

actors:
  player: {extends: gunner, at: [-80, 0]}
  boss:
    extends: platformer_boss      # 28 HP, and hurts on touch
    name: Boss
    at: [80, 0]
    idle: 0.75s                   # a pause before each move
    phases:
      - {name: Calm, loop: [throw, leap]}
      - {name: Angry, at_most: 50%, switch: next_move, loop: [throw, throw, leap]}

meta: {hint: "Jump the balls, and let the boss leap over you."}

tests:                            # `bossfight test` plays these
  - name: a ball hurts a player who stands still
    ticks: 3s
    expect:
      - {event: fire, attack: ball, at: 75}
      - {event: damage, target: player, attack: ball, amount: 3}
  - name: the boss is angry at half health
    inputs: [10 boss damage 13, 20 boss damage 1]
    ticks: 1s
    expect: {event: phase, name: Angry, at: 20}
