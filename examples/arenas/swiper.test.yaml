# `bossfight test swiper`
bossfight: 1
tests:
  - name: phases begin strictly below three quarters and a half
    set: actors.swiper.regen=0
    inputs: |
      1 swiper damage 7000
      2 swiper damage 1
      3 swiper damage 6999
      4 swiper damage 1
      5 swiper damage 13998
      6 swiper damage 1
    expect:
      - {event: phase, only_at: [0, 2, 4]}
      - {event: fight_end, only_at: 6}
    result: victory

  - name: a blow that skips a phase reports both changes
    inputs: 5 swiper damage 20000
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
      - {value: swiper.hp, is: 27910, tolerance: 0.2}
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

  - name: the second of three is a ranger, who shoots from afar and draws Thrust
    players: 3
    inputs:
      - 0 player place 0 0 -150
      - 0 player.2 place 500 0 0
      - 0 player.3 place 50 0 -150
      - 1 player.2 press shoot
      - 1 player.2 press slash
      - 1 player.3 press shoot
    ticks: 6s
    expect:
      - {event: damage, actor: player.2, attack: arrow}
      - {never: attack_start, actor: player.2, attack: slash}
      - {never: attack_start, actor: player.3}
      - {event: attack_start, attack: thrust, target: player.2}

  # How the whole fight plays.
  - name: one player sees every ability several times in two to four minutes
    players: 1
    bot: human
    skill: 1
    expect: &whole_fight
      - {event: fight_end, at: 120s..240s}
      - {event: attack_start, attack: thrust, times: 8..}
      - {event: attack_start, attack: frontswipe, times: 8..}
      - {event: attack_start, attack: backswipe, times: 3..}
      - {event: attack_start, attack: reapers_rush, times: 8..}
      - {event: attack_start, attack: deathly_apparition, times: 4..}
    result: victory
  - {name: so do three, players: 3, bot: human, skill: 1, expect: *whole_fight, result: victory}
  - {name: so do six, players: 6, bot: human, skill: 1, expect: *whole_fight, result: victory}

  - name: a party that ignores the markers dies in the first half
    players: 3
    inputs:
      - 0 player place 0 0 -150
      - 0 player.2 place 0 0 -450
      - 0 player.3 place 150 0 0
      - 1 player press slash
      - 1 player press bolt
      - 1 player.2 press shoot
      - 1 player.2 press bolt
      - 1 player.3 press slash
      - 1 player.3 press bolt
    expect: [{event: damage, target: swiper, times: 30..}, {never: phase, phase: 3}]
    result: defeat

  - {name: a player who stands still loses, ticks: 60s, result: defeat}
