bossfight: 1                      # the version of the format
title: My boss
include: [std/raid]               # raiders, and a boss with armour; `bossfight kit raid` prints them

attacks:
  cleave:
    name: Cleave                  # shown when it kills
    target: {from: players, within: 250, pick: nearest}     # with nobody in reach it is not usable
    cooldown: 4s
    startup: 1.5s                 # the wind-up; a bare number is ticks, 60 to a second
    recovery: 1s
    telegraph: marker             # shows the hitbox on the ground
    response: reposition
    damage: [6000, 9000]          # one value for each level
    hitbox: {radius: 280, arc: 120}
  meteor:
    extends: cleave
    name: Meteor
    target: {from: players, within: null, pick: farthest}
    cooldown: 8s
    hitbox: {radius: 180, arc: null, at: target}            # where the target stood when the wind-up began

actors:
  player: {extends: raider, at: [0, -500]}
  boss:
    extends: raid_boss
    name: Boss
    at: [0, 300]
    hp: 3000
    loop:                         # whatever is usable; failing that, come closer
      - {choose: [cleave, meteor], else: {walk: nearest(players), stop_at: 150, for: 0.25s}}
    phases:
      - {name: Calm}
      - {name: Angry, below: 50%, level: 2, switch: next_move}

meta: {hint: Step out of the markers.}

tests:                            # `bossfight test` plays these
  - name: a meteor hits a player who stands still
    ticks: 2s
    expect: {event: damage, target: player, attack: meteor, amount: 6000, at: 1.5s}
  - name: a player can walk out of its marker
    inputs: 10 player move 1 0
    ticks: 2s
    expect: [{event: attack_start, attack: meteor}, {never: damage}]
