# `bossfight test namahage`. The first leap takes off on tick 84, and lands on tick 140.
bossfight: 1
tests:
  - name: a leap lands where the player was at take-off
    inputs: [80 player place -20 0 0, 90 player place -100 0 0]
    ticks: 141
    expect:
      - {that: namahage.y > 80, at: 112}
      - {value: namahage.x, is: -20, tolerance: 0.01}
      - {that: namahage.y == 0}

  - name: every landing shakes the ground, and stuns without damage
    inputs: [90 player place 100 0 0, 190 player place -100 0 0, 290 player place 100 0 0]
    ticks: 401
    expect:
      - {event: cue, cue: shake, only_at: [140, 241, 342]}
      - {event: state, actor: player, state: staggered, only_at: [141, 242, 343]}
      - {value: player.hp, is: 28}

  - name: a stunned player cannot walk until the stun ends
    inputs: [90 player place 100 0 0, 141 player move -1 0]
    ticks: 182
    expect:
      - {that: player.x == 100, at: 180}
      - {that: player.x < 100, at: 181}

  - name: a player in the air is not stunned
    inputs: [90 player place 100 0 0, 140 player press jump]
    ticks: 201
    expect: {never: hit, target: player}

  - name: the frenzy is announced at exactly half health
    inputs: [10 namahage damage 13, 20 namahage damage 1]
    ticks: 31
    expect: {event: phase, name: Frenzied, only_at: 20}

  - name: a good player sees both halves several times
    bot: human
    skill: 1
    expect: [{event: move_start, move: throw_knives, times: 4..}, {event: status_start, status: frenzy, target: namahage}]

  - {name: a player who stands still loses, ticks: 60s, result: defeat}
