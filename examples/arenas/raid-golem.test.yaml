# `bossfight test raid-golem`
bossfight: 1
tests:
  - name: he has 4.3 million health against a raid of ten
    difficulty: 1
    players: 2
    ticks: 1
    expect:
      - {value: golem.max_hp, is: 4300000}
      - {event: spawn, kind: shieldbearer, times: 2}
      - {event: spawn, kind: archer, times: 6}

  - name: he has 8 million health against a raid of twenty-five
    difficulty: 2
    players: 2
    ticks: 1
    expect:
      - {value: golem.max_hp, is: 8000000}
      - {event: spawn, kind: shieldbearer, times: 2}
      - {event: spawn, kind: archer, times: 21}

  - name: frenzy comes once, and strictly below a twentieth
    set:
      - actors.banner.at=null     # no hirelings
      - "actors.player.actions.tend.do=[{heal: 50000, to: golem}, {clear: frenzy, from: golem}]"
    inputs: |
      0  player immortal
      0  player place 0 0 150
      10 golem damage 4085000
      20 golem damage 1
      30 player press tend
      40 golem damage 100000
    ticks: 101
    expect:
      - {that: golem.hp > 215000, at: 35}
      - {that: golem.hp < 215000}
      - {event: status_start, status: frenzy, only_at: 20}

  - name: the hirelings hold him, but cannot beat the clock alone
    ticks: 22201
    expect:
      - {never: death, at: ..360s}
      - {event: death, target: player, name: Slag Bolt}
    result: defeat
