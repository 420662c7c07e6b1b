# `bossfight test twins`
bossfight: 1
tests:
  - name: both are bosses from the start, each with its own health
    ticks: 1
    expect:
      - {value: count(bosses), is: 2}
      - {value: count(actors), is: 3}
      - {value: count(players), is: 1}
      - {value: vane.hp, is: 1642}
      - {value: anvil.hp, is: 2645}

  - name: Anvil's sweep deals its plain damage while Vane lives
    set: actors.player.hp=100000
    ticks: 777
    expect: [{event: damage, attack: sweep, times: 1}, {event: damage, attack: sweep, amount: 180}]

  - name: a surviving Anvil deals lightning, of which the player takes a quarter more
    set: actors.player.hp=100000
    inputs: 5 vane damage 1642
    ticks: 760
    expect: [{event: damage, attack: sweep, times: 1}, {event: damage, attack: sweep, amount: 225}]

  - name: Anvil resists nothing while Vane lives
    inputs: [0 player place 4 0 5.5, 10 player press spark, 30 player press strike]
    ticks: 51
    expect:
      - {event: damage, attack: spark, amount: 120}
      - {event: damage, attack: strike, amount: 160}
      - {event: damage, actor: player, times: 2}

  - name: a surviving Anvil resists lightning, and nothing else
    inputs: [5 vane damage 1642, 0 player place 4 0 5.5, 10 player press spark, 30 player press strike]
    ticks: 51
    expect:
      - {event: damage, attack: spark, amount: 30}
      - {event: damage, attack: strike, amount: 160}
      - {event: damage, actor: player, times: 2}

  - name: victory comes on the second death, and names Vane if he fell last
    inputs: [5 anvil damage 2645, 20 vane damage 2981]
    expect: {event: fight_end, result: victory, target: vane, at: 20}

  - name: victory names Anvil if he fell last
    inputs: [5 vane damage 1642, 20 anvil damage 4094]
    expect: {event: fight_end, result: victory, target: anvil, at: 20}

  - name: both dying on one tick is a victory that names Vane, with no upgrade
    inputs: [5 anvil damage 2645, 5 vane damage 1642]
    expect: &double_kill
      - {event: fight_end, result: victory, target: vane, at: 5}
      - {never: heal}

  - name: the order of the two blows makes no difference
    inputs: [5 vane damage 1642, 5 anvil damage 2645]
    expect: *double_kill
