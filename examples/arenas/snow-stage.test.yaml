# `bossfight test snow-stage`
bossfight: 1
tests:
  - name: the kept script meets everything in order, and wins unhurt in some minutes
    input_file: clears/snow-stage.txt
    expect:
      - in_order:
          - {event: move_start, move: pop_up}
          - {event: fire, attack: jizo_bullet}
          - {event: status_start, status: sliding}
          - {event: cue, cue: wind_rises}
          - {event: cue, cue: hat_flies}
          - {event: spawn, kind: namahage}
          - {event: status_start, status: frenzy}
          - {event: death, target: namahage}
          - {event: status_start, status: windblown, amount: 60}
          - {event: spawn, kind: yukiusagi}
          - {event: move_start, move: three_ears}
          - {event: death, target: yukiusagi}
          - {event: fight_end, name: shrine_reached, at: 180s..360s}
      - {event: cue, cue: checkpoint, times: 6}
      - {event: cue, cue: hat_flies, times: 15..}
      - {event: status_start, status: collapsed, times: 30..}
      - {event: fire, attack: ice_crystal}
      - {never: damage, target: player}
    result: victory

  - name: a player who only holds right is hit by a rabbit and a Jizo, and gets no farther than the trail
    inputs: 0 player move 1 0
    ticks: 40s
    expect:
      - {event: damage, attack: snow_rabbit, times: 2..}
      - {event: damage, attack: jizo_bullet, times: 2..}
      - {never: cue, cue: checkpoint}

  - name: a player who stands still loses
    expect: {event: damage, attack: ice_crystal}
    result: defeat

  - name: a fall from the climb loses its progress
    inputs: 0 player place -608 320 0     # on the first snow of the second stretch
    ticks: 3s
    expect: [{event: status_start, status: collapsed}, {that: player.y < 280}]

  - name: no wind blows low on the climb, or at the shrine
    inputs: [0 player place -680 256 0, 200 player place 2650 896 0]
    ticks: 400
    expect: {never: status_start, status: windblown}
