# `bossfight test yukiusagi`
bossfight: 1
tests:
  - name: a fast tunnel cannot skip past the player
    set: moves.tunnel.steps.3.speed=4000
    inputs: [165 player place 60 0 0, 230 player place 0 0 0]
    ticks: 261
    expect: {event: attack_start, attack: ambush, times: 1}

  - name: the kept script wins without a scratch
    input_file: clears/yukiusagi.txt
    ticks: 6001
    expect:
      - {never: damage, target: player}
      - {event: state, state: three_ears}
    result: victory
