bossfight: 1
tests:
  - name: the clothesline crosses 12 units and floors the player
    set: [actors.abadede.idle=0, "actors.abadede.loop=[clothesline, {wait: forever}]"]
    ticks: 3s
    expect:
      - {event: hit, attack: clothesline, at: 73..75}   # 30 + (12 - 1.2 - 0.5) / 14 s
      - {value: player.hp, is: 76}
      - {value: abadede.x, is: -6, tolerance: 0.01}
      - {that: player.y > 0, at: 80..85}
  - name: he backs off to 6 units, and keeps facing the player
    set: actors.abadede.loop=[keep_away]
    inputs: 0 player place 3 0 0
    ticks: 2s
    expect: [{value: distance(player), is: 6, tolerance: 0.1}, {value: angle(player), is: 0, tolerance: 1}]
  - name: the splash peaks at 4 and lands where the player stood
    set: [actors.abadede.idle=0, "actors.abadede.loop=[splash, {wait: forever}]"]
    inputs: 5 player move 0 1
    ticks: 70
    expect:
      - {value: abadede.y, is: 4, at: 24, tolerance: 0.05}
      - {value: abadede.position, is: [-6, 0, 0], tolerance: 0.01}
      - {never: damage}
  - name: the third quick punch is answered by the flex
    set: [actors.abadede.idle=0, "actors.abadede.loop=[]"]
    inputs: [0 player place 4 0 0, 0 player press strike, 16 player press strike, 32 player press strike]
    ticks: 60
    expect: [{event: hit, attack: flex, at: 45}, {value: abadede.hp, is: 294}, {value: player.hp, is: 92}]
  - name: he carries the player overhead and throws them
    set: &grabs
      - actors.abadede.idle=0
      - "actors.abadede.loop=[seize, {wait: forever}]"
      - "attacks.seize.reactions={when: hit, interrupt: press_throw}"
    inputs: 0 player place 4 0 0
    ticks: 3s
    expect:
      - {event: grab_start, at: 21}
      - {value: player.y, is: 3, at: 25..105}
      - {event: damage, target: player, amount: 24, at: 111}
      - {that: player.x < -6}
  - name: six presses break his grip
    set: *grabs
    inputs: [0 player place 4 0 0, 30 player press strike, 35 player press strike, 40 player press strike,
             45 player press strike, 50 player press strike, 55 player press strike]
    ticks: 90
    expect: [{event: grab_end, reason: broke_free, at: 55..56}, {that: abadede.staggered}, {value: player.hp, is: 104}]
