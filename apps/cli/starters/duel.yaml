bossfight: 1                      # the version of the format
title: My boss
include: [std/duel]               # the player and the stagger rules; `bossfight kit duel` prints them
arena: {size: [20, 5, 20]}        # width, height, depth

attacks:
  slam:
    name: Slam                    # shown when it kills
    startup: 0.75s                # the wind-up; a bare number is ticks, 60 to a second
    active: 8
    recovery: 30
    telegraph: {signal: perfect_deflect_window, lead: 8}    # a white flash, 8 ticks before it lands
    response: deflect
    damage: 1
    hitbox: {offset: [0, 1, 2.5], size: [4, 3, 4]}          # right, up, forward
  jab: {extends: slam, name: Jab, startup: 0.4s}

actors:
  player: {extends: duelist, at: [0, 0, -6]}
  boss:
    extends: duel_boss            # hurt only while a deflect has it staggered
    name: Boss
    at: [0, 0, 4]
    facing: 180
    idle: 1s..2s                  # a pause before each move
    phases:
      - {name: Calm, hp: 2, loop: [slam]}
      - {name: Angry, hp: 2, loop: [{choose: [slam, jab]}]}

meta: {hint: "Deflect as the flash ends, then strike."}

tests:                            # `bossfight test` plays these
  - name: a deflect opens the boss to a strike
    set: actors.boss.idle=60      # so that the slam lands on tick 105 whatever the seed
    inputs: [0 player place 0 0 2, 104 player press deflect, 110 player press strike]
    ticks: 3s
    expect:
      - {event: hit, attack: slam, outcome: perfect, at: 105}
      - {value: boss.hp, is: 1}
