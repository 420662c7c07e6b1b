# `bossfight test frost-spell`
bossfight: 1
tests:
  - name: the kept script breaks the spell without a scratch
    input_file: clears/frost-spell.txt
    ticks: 4001
    expect:
      - {event: fight_end, result: victory, name: broken}
      - {event: damage, target: sprite, hp: 0}
      - {never: heal, target: sprite}
      - {never: damage, target: player}

  - name: a pilot who stands still loses three lives
    ticks: 4001
    expect: {event: damage, target: player, times: 3}
    result: defeat
