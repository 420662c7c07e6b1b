# `bossfight test oni-relentless`
bossfight: 1
tests:
  - name: only the last punch staggers him
    phase: 3
    inputs: [0 player place 0 0 8, 169 player press deflect, 197 player press deflect, 240 player press deflect]
    ticks: 251
    expect:
      - {event: hit, outcome: perfect, only_at: [170, 198, 241]}
      - {event: state, state: staggered, only_at: 242}

  - name: he walks at the player while idle
    ticks: 2001
    expect:
      - {event: attack_start, at: ..241, times: 1}
      - {event: attack_start, at: 150}
      - {value: oni.position, is: [0, 0, 6], tolerance: 0.01, at: 241}
    result: defeat

  - name: the kept script wins unhurt
    input_file: clears/oni-relentless.txt
    ticks: 3001
    expect: {never: damage, target: player}
    result: victory
