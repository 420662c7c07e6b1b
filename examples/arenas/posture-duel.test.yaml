# `bossfight test posture-duel`
bossfight: 1
tests:
  - name: letting go ends the block
    set: &spar                    # the player stands in reach, and the general's only attack lands on tick 132
      - actors.player.at=[0, 0, 2.5]
      - actors.general.intro=0
      - actors.general.idle=100
      - "actors.general.phases=[{hp: 100, loop: [slash]}, {hp: 100, loop: [slash]}]"
    inputs: [50 player press guard, 132 player release guard]
    ticks: 133
    expect: [{event: hit, target: player, times: 1}, {event: hit, target: player, outcome: hit}]

  - name: a deflect costs the attacker much, and the defender little
    set: *spar
    inputs: 130 player press guard
    ticks: 133
    expect:
      - {event: hit, target: player, times: 1}
      - {event: hit, target: player, outcome: perfect, at: 132}
      - {value: general.posture, is: 15}
      - {value: player.posture, is: 3, tolerance: 0.01}
      - {never: damage}

  - name: a block loads only the defender
    set: *spar
    inputs: 0 player press guard
    ticks: 133
    expect:
      - {event: hit, target: player, times: 1}
      - {event: hit, target: player, outcome: blocked, at: 132}
      - {value: general.posture, is: 0}
      - {value: player.posture, is: 15}
      - {never: damage}
