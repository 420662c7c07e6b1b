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

  - name: a good player sees all that she does
    bot: human
    skill: 1
    expect:
      - {event: attack_start, attack: double_bouncer, times: 4..}
      - {event: move_start, move: burrow, times: 2..}
      - {event: move_start, move: three_ears}
    result: victory

  - name: a player who stands still loses
    ticks: 90s
    expect: {event: damage, attack: bouncer}
    result: defeat

  - name: a player who stands in her way is caught by the bursts
    inputs: [0 player immortal, 165 player place 60 0 0]
    ticks: 6s
    expect: {event: damage, attack: snow_burst}
