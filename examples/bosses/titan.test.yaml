bossfight: 1
tests:
  - name: Landslide lands at 0:08 and every 20 seconds
    inputs: 0 player immortal
    ticks: 50s
    expect: {event: hit, attack: landslide, only_at: [8s, 28s, 48s]}
  - name: Geocrush deals 4000 at the centre and a quarter at the rim
    phase: 2
    players: 2
    inputs: [0 player place 0 0 0, 0 player.2 place 0 0 -950]
    ticks: 5s
    expect:
      - {event: damage, target: player.1, attack: geocrush, amount: 4000, at: 4s}
      - {event: damage, target: player.2, attack: geocrush, amount: 1000, at: 4s}
  - name: Weight of the Land stays where the player stood
    phase: 2
    players: 2
    inputs: [1070 player place -600 0 0, 1070 player.2 place 600 0 0, 1100 player.2 place 600 0 500]
    ticks: 22s
    expect:
      - {event: damage, attack: weight, target: player.1, only_at: 20.5s}
      - {never: damage, attack: weight, target: player.2}
  - name: a gaol kills its prisoner after 20 seconds
    phase: 2
    players: 2
    set: actors.player.hp=99999
    ticks: 47s
    expect:
      - {event: grab_start, only_at: 26s}
      - {event: death, only_at: 46s}
  - name: breaking the gaol frees the prisoner
    phase: 2
    players: 2
    set: actors.player.hp=99999
    inputs: 1700 gaol damage 2500
    ticks: 47s
    expect: [{event: grab_end, only_at: 1700}, {never: death, target: player}]
  - name: a heart that outlasts its minute wipes the party, and the fight starts again
    phase: 3
    set: actors.player.hp=90000
    ticks: 70s
    expect:
      - in_order: [{event: death, attack: earthen_fury, at: 63s..64s}, {event: reset}]
      - {value: titan.hp, is: 250000}
      - {that: not exists(heart)}
      - {that: exists(players)}
    result: running
