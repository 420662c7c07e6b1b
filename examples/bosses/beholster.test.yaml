bossfight: 1
tests:
  - name: the beam warns for a second, and reaches a still player just short of mid-sweep
    set: [actors.beholster.idle=0, "actors.beholster.loop=[eye_beam, {wait: forever}]"]
    ticks: 4s
    expect:
      - {event: telegraph_start, signal: marker, at: 0, impact_tick: 60}
      - {event: hit, attack: eye_beam, at: 116..119, times: 1}   # 120, less asin(10 / 320) at 40 degrees a second
  - name: he drifts through the middle and is home after five seconds
    set: [actors.beholster.idle=0, "actors.beholster.loop=[drift, {wait: forever}]"]
    ticks: 5s
    expect:
      - {value: beholster.position, is: [0, 0, 0], at: 149, tolerance: 2}
      - {value: beholster.position, is: [0, 0, 140], tolerance: 0.1}
  - name: an eye shot stalls, and then darts at where the player has gone
    set: [actors.beholster.idle=0, "actors.beholster.loop=[{fire: eye_shot}, {wait: forever}]"]
    inputs: 30 player place 240 0 87.5                           # it stalls 52.5 below him
    ticks: 3s
    expect: {event: hit, attack: eye_shot, at: 116..120}         # 60 + 233 / 240 s
  - name: a rocket bursts into eight after three seconds
    set: &rocket [actors.beholster.idle=0, "actors.beholster.loop=[{fire: rocket}, {wait: forever}]"]
    ticks: 200
    expect: [{event: fire, attack: bullet, amount: 8, only_at: 180}, {value: projectiles(rocket), is: 0}]
  - name: a rocket that is shot down does not burst
    set: *rocket
    inputs: [30 player press shoot, 31 player release shoot]
    ticks: 200
    expect: [{event: vanish, target: player}, {never: fire, attack: bullet}]
  - name: he keeps at most three Beadies
    set: "actors.beholster.loop=[{try: spit}]"
    inputs: 0 player immortal
    ticks: 10s
    expect: {event: spawn, kind: beadie, only_at: [60, 120, 180]}
