# `bossfight test duel`
bossfight: 1
tests:
  - name: a parameter makes it ten hits
    set: params.hits_in_last_phase=4
    phase: 3
    ticks: 1
    expect: {value: temperance.hp, is: 4}

  - name: damage does not carry into the next phase
    inputs: 5 temperance damage 8
    ticks: 11
    expect: [{value: temperance.phase, is: 2}, {value: temperance.hp, is: 3}]

  - name: any other touch of the golden bead hurts
    inputs: 0 player immortal
    ticks: 431
    expect:
      - {event: hit, actor: golden_bead.1, target: player, outcome: hit, times: 1}
      - {never: spawn, kind: palm_pickup}

  - name: blocks can be stood on until their phase ends
    phase: 2
    inputs: [140 player place 0 60 0, 180 temperance damage 3]
    ticks: 211
    expect:
      - {that: player.y == 38, at: 179}
      - {that: player.y == 0}
      - {event: despawn, kind: block, times: 3}
