# `bossfight test snow-stage`
bossfight: 1
tests:
  - name: shots fly over a buried rabbit
    inputs: [0 player place -630 0 0, 1 player press shoot, 70 player release shoot]
    ticks: 101
    expect:
      - {event: fire, attack: pellet, times: 1}
      - {event: fire, attack: charged_shot, times: 1}
      - {never: hit, target: snow_rabbit}

  - name: a jizo rearms after its cooldown
    inputs: [0 player place -470 0 0, 10 player place -430 0 0, 100 player place -470 0 0, 140 player place -430 0 0]
    ticks: 201
    expect: {event: attack_start, actor: bare_jizo.1, only_at: [10, 140]}

  - name: stepping off or on again does not delay a collapse
    inputs: [0 player place -256 56 0, 5 player place -300 32 0, 15 player place -256 56 0, 20 player place -300 32 0]
    ticks: 61
    expect: {event: status_start, status: collapsed, only_at: 31}

  - name: no wind blows low on the climb, or at the shrine
    set: actors.haunt.at=[760, 0]         # no ghosts
    inputs: [0 player place -200 80 0, 250 player place 720 192 0]
    ticks: 501
    expect: {never: status_start, status: windblown}

  - name: spikes kill whatever the health
    set: actors.player.hp=5000
    inputs: 0 player place 332 192 0
    ticks: 21
    expect: {event: death, target: player, name: Spikes}
    result: defeat

  - name: spikes kill a player who is still invulnerable
    inputs: [0 player place -596 0 0, 10 player place 192 0 0]
    ticks: 21
    expect:
      - {event: damage, actor: snow_rabbit.1, times: 1}
      - {event: death, target: player, only_at: 10}
