bossfight: 1
tests:
  - name: his head turns the sword aside, and Link recoils two tiles
    set: &still actors.moldorm.loop=[]
    inputs: [0 player place -4 1 0.5, 10 player press strike]
    ticks: 40
    expect:
      - {event: hit, attack: strike, outcome: blocked, at: 13}
      - {value: moldorm.hp, is: 12}
      - {value: player.z, is: -1.5, tolerance: 0.05}
  - name: a cut on the tail takes 2 HP, and he writhes for a second
    set: *still
    inputs: [1 moldorm place 4 1 3, 5 player place -0.8 1 0.9, 10 player press strike]
    ticks: 90
    expect:
      - {event: hit, target: tail, outcome: hit, at: 13}
      - {value: moldorm.hp, is: 10}
      - {event: move_end, move: writhe, at: 74}
  - name: a touch costs a heart and three tiles
    set: *still
    inputs: 5 player place -4 1 1.8
    ticks: 40
    expect: [{value: player.hp, is: 5}, {value: player.z, is: -1.2, tolerance: 0.05}]
  - name: he never leaves the platform
    inputs: 0 player immortal
    ticks: 120s
    expect: [{event: move_start, move: rebound, times: 10..}, {that: moldorm.y == 1, at: 0..}]
  - name: at 4 HP he covers 7.5 tiles a second
    set: ["moves.wander.args.spot=point(99, 3)"]
    inputs: 0 moldorm damage 8
    ticks: 60
    expect: [{that: has(frantic)}, {value: moldorm.x, is: 3.5, tolerance: 0.3}]
  - name: when Link falls, the worm is whole again
    set: *still
    inputs: [0 moldorm damage 4, 10 player place -9 1 -7]
    ticks: 3s
    expect:
      - {event: reset, times: 1}
      - {value: moldorm.hp, is: 12}
      - {value: player.position, is: [0, 1, -5]}
