bossfight: 1
tests:
  - name: settings
    seed: 3
    difficulty: 2
    players: 2
    set: attacks.slam.recovery=50
    ticks: 3s
    expect:
      - {event: attack_start, only_at: [0, 100]}
      - {event: damage, target: player.1, amount: 2, times: 1..2}
      - {value: ogre.position, is: [0, 0, 4], tolerance: 0.01}
      - {that: count(players) == 2, at: 0..1s}
  - name: a bot
    bot: human
    skill: 1
    ticks: 60s
    expect:
      in_order: [{event: phase, phase: 1}, {event: attack_start}]
