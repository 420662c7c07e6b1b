# `bossfight test swiper`
bossfight: 1
tests:
  - name: phases begin strictly below three quarters and a half
    set: actors.swiper.regen=0
    inputs: |
      1 swiper damage 1875
      2 swiper damage 1
      3 swiper damage 1874
      4 swiper damage 1
      5 swiper damage 3748
      6 swiper damage 1
    expect:
      - {event: phase, only_at: [0, 2, 4]}
      - {event: fight_end, only_at: 6}
    result: victory

  - name: a blow that skips a phase reports both changes
    inputs: 5 swiper damage 6000
    ticks: 6
    expect:
      - {event: phase, only_at: [0, 5, 5]}
      - in_order: [{event: phase, phase: 2, at: 5}, {event: phase, phase: 3, at: 5}]

  - name: Backswipe does not follow while it is on cooldown
    set: attacks.backswipe.params.cooldown=600s
    inputs: [0 player immortal, 0 player place 0 0 150]
    ticks: 9001
    expect: {event: attack_start, attack: backswipe, times: 1}

  - name: health and mana regenerate
    set: actors.swiper.meters.mana.start=0
    inputs: 0 swiper damage 100
    ticks: 1s
    expect:
      - {value: swiper.hp, is: 7410, tolerance: 0.2}
      - {value: swiper.mana, is: 5, tolerance: 0.1}

  - name: status resistance halves what players put on him
    set: "actors.player.actions.hex.do={apply: slowed, to: swiper, for: 100}"
    inputs: 0 player press hex
    ticks: 51
    expect: {event: status_end, status: slowed, only_at: 50}

  - name: mending the boss mends the caster instead
    inputs: [0 player damage 100, 0 swiper damage 100, 0 player press mend on swiper]
    ticks: 51
    expect: [{event: heal, times: 1}, {event: heal, target: player}]
