bossfight: 1
tests:
  - name: it settles 200 pixels above a player who stands still
    set: actors.servant.hitboxes=null
    ticks: 10s
    expect: {value: eye.position, is: [0, 200, 0], tolerance: 5}
  - name: it calls a servant every 110 frames while it hovers
    set: ["actors.eye.at=[0, 200]"]
    ticks: 17s
    expect: {event: spawn, kind: servant, only_at: [110, 220, 330, 440, 550]}
  - name: three charges of 150 frames follow ten seconds of hovering
    inputs: 0 player immortal
    ticks: 20s
    expect:
      - {event: move_start, move: charge, only_at: [600, 750, 900]}
      - {event: move_start, move: hover, only_at: [0, 1050]}
  - name: a charge goes 240 pixels at the player in 40 frames
    set: ["actors.eye.at=[0, 800]", "actors.eye.intro=charge"]
    ticks: 40
    expect: {value: eye.y, is: 560, tolerance: 1}
  - name: under half health it spins for 200 frames, and calls no more servants
    inputs: [0 player immortal, 10 eye damage 1400, 20 eye damage 1]
    ticks: 20s
    expect:
      - {event: phase, phase: 2, only_at: 20}
      - {event: move_start, move: hover, at: 220..221}
      - {never: spawn, kind: servant}
      - {event: damage, actor: eye, amount: 23}
  - name: it leaves at dawn
    set: params.night=5s
    expect: {event: fight_end, name: dawn, at: 8s}
    result: defeat
