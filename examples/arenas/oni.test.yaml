# Oni's scenarios: `bossfight test oni`. At [0, 0, 8] the player is inside all five attacks, and can strike back.
bossfight: 1
tests:
  - name: left alone, he swings every 152 ticks
    ticks: 461
    expect:
      - {event: state, actor: oni, state: intro, only_at: 0}
      - {event: state, actor: oni, state: idle, only_at: [90, 242, 394]}
      - {event: attack_start, only_at: [150, 302, 454]}
      - {event: attack_start, attack: oni_heavy_strike, times: 3}
      - {event: telegraph_start, only_at: [187, 339]}
      - {value: oni.position, is: [0, 0, 10]}

  - name: the heavy strike kills on tick 195
    inputs: 0 player place 0 0 8
    expect: {event: death, target: player, name: Crushing Blow, response: deflect, at: 195}
    result: defeat

  - name: touching the box counts
    inputs: 151 player place 0 0 4
    ticks: 251
    expect: {event: death, times: 1}

  - name: a hair outside the box does not
    inputs: 151 player place 0 0 3.99
    ticks: 251
    expect: {never: death}

  - name: a wasted deflect locks out the next, which waits nine ticks
    inputs: [0 player press deflect, 13 player press deflect, 50 player press deflect, 62 player press deflect]
    ticks: 101
    expect:
      - {event: action, only_at: [0, 22, 50]}
      - {event: rejected, action: deflect, only_at: 71}

  - name: a strike waits six ticks
    inputs: [0 player press strike, 19 player press strike, 60 player press strike, 78 player press strike]
    ticks: 101
    expect:
      - {event: attack_start, only_at: [0, 25, 60]}
      - {event: hitbox_start, only_at: [8, 33, 68]}
      - {event: hitbox_end, only_at: [13, 38, 73]}
      - {event: rejected, action: strike, only_at: 84}

  - name: a buffered deflect ages from when it starts
    inputs: [0 player place 0 0 8, 171 player press deflect, 184 player press deflect]
    ticks: 201
    expect: {event: hit, outcome: perfect, early: 2}

  - name: unblockable defeats the deflect
    set: attacks.oni_heavy_strike.unblockable=true
    inputs: [0 player place 0 0 8, 194 player press deflect]
    ticks: 201
    expect: {event: hit, outcome: hit, reason: unblockable, only_at: 195}

  - name: a strike counts only while he is staggered
    inputs: |
      0   player place 0 0 8
      0   player press strike
      100 player press strike
      160 player press strike
      190 player place 0 0 0
      210 player place 0 0 8
      210 player press strike
    ticks: 301
    expect:
      - {event: hit, outcome: ignored, only_at: [8, 108, 168, 218]}
      - {never: damage}

  - name: the stagger can be punished on its last tick
    inputs: [0 player place 0 0 8, 195 player press deflect, 247 player press strike]
    ticks: 301
    expect: [{event: damage, times: 1}, {event: damage, target: oni, at: 255}]

  - name: the stagger cannot be punished a tick later
    inputs: [0 player place 0 0 8, 195 player press deflect, 248 player press strike]
    ticks: 301
    expect: {never: damage}

  - name: one stagger is worth one hit, and a full idle follows
    inputs: [0 player place 0 0 8, 194 player press deflect, 196 player press strike, 221 player press strike]
    ticks: 271
    expect:
      - {event: damage, target: oni, only_at: 204}
      - {event: state, actor: oni, state: idle, only_at: [90, 205]}
      - {event: attack_start, actor: oni, only_at: [150, 265]}

  - name: two players share one opening
    inputs: |
      0   player place 0 0 8
      0   friend join
      194 player press deflect
      196 friend place 0.5 0 8
      200 player press strike
      200 friend press strike
    ticks: 231
    expect: {value: oni.hp, is: 1}

  - name: the stance glows for two seconds, and can be waited out
    phase: 2
    seed: 2                       # it opens the phase with the stance
    inputs: 0 player place 0 0 8
    ticks: 330
    expect:
      - {event: state, state: counter_stance, only_at: 150}
      - {event: telegraph_start, signal: hazard, only_at: 150}
      - {event: telegraph_end, signal: hazard, only_at: 270}
      - {event: state, actor: oni, state: idle, only_at: [90, 270]}
      - {never: attack_start}

  - name: a deflect cancels the strike in time to meet the counter
    phase: 2
    seed: 2
    inputs: [0 player place 0 0 8, 160 player press deflect, 200 player press strike, 209 player press deflect]
    ticks: 221
    expect:
      - {event: attack_start, actor: oni, only_at: 200}
      - {event: attack_end, attack: strike, reason: interrupted, only_at: 209}
      - {event: hit, outcome: perfect, only_at: 210}
      - {never: damage}

  - name: the combo is quick, quick, late
    phase: 3
    ticks: 431
    expect:
      - {event: telegraph_start, only_at: [166, 195, 236, 350, 379, 420]}
      - {event: hitbox_start, only_at: [170, 198, 241, 354, 382, 425]}
      - {event: state, actor: oni, state: idle, only_at: [90, 274]}

  - name: the player walks at five units a second, and stops at walls and at Oni
    inputs: [0 player move 1 0, 0 player immortal, 200 player place 0 0 6, 200 player move 0 1]
    ticks: 301
    expect:
      - {value: player.position, is: [5, 0, -12], tolerance: 0.01, at: 59}
      - {value: player.facing, is: 90, at: 59}
      - {value: player.position, is: [14.5, 0, -12], tolerance: 0.01, at: 199}
      - {value: player.position, is: [0, 0, 8.5], tolerance: 0.01}
      - {never: hit, at: 207..}

  - name: the player stands still while striking
    inputs: [0 player move 0 1, 0 player press strike]
    ticks: 37
    expect:
      - {value: player.position, is: [0, 0, -12], at: 0..24}
      - {value: player.position, is: [0, 0, -11], tolerance: 0.01}

  - name: health and pauses are data
    set: [actors.oni.phases.0.hp=5, actors.oni.idle=0.5s]
    ticks: 251
    expect:
      - {event: attack_start, only_at: [120, 242]}
      - {value: oni.hp, is: 5}

  - name: the kept script wins unhurt, through all three phases
    input_file: clears/oni.txt
    ticks: 3001
    expect:
      - {never: damage, target: player}
      - in_order: [{event: phase, name: Heavy}, {event: phase, name: Counter}, {event: phase, name: Barehand}]
    result: victory
