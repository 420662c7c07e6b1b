bossfight: 1
tests:
  - name: the lunge carries her 9 units after 33 frames
    set: [actors.hornet.loop=lunge, actors.hornet.idle=0]
    ticks: 70
    expect:
      - {value: hornet.x, is: 7, at: 0..32}
      - {value: hornet.x, is: -2, tolerance: 0.01}
  - name: the aerial lunge comes down on the Knight
    set: [actors.hornet.loop=aerial_lunge, actors.hornet.idle=0]
    ticks: 2s
    expect:
      - {that: hornet.y > 5, at: 27..52}
      - {event: hit, attack: aerial_lunge, target: player}
  - name: she hangs in the air through the thread storm
    set: [actors.hornet.loop=thread_storm, actors.hornet.idle=0]
    ticks: 125
    expect: {value: hornet.y, is: 5.63, tolerance: 0.3, at: 27..124}
  - name: the needle hits on its way back a Knight who stepped in behind it
    set: [actors.hornet.loop=needle_throw, actors.hornet.idle=0]
    inputs: [0 player place -11 0 0, 70 player place 0 0 0]
    ticks: 110
    expect:
      - {event: hit, attack: needle, times: 1, at: 73..95}
      - {value: projectiles(needle), is: 0, at: 100..109}
  - name: the nail clashes with the lunge
    set: [actors.hornet.loop=lunge, actors.hornet.idle=0]
    inputs: [0 player place -4 0 0, 48 player press nail]
    ticks: 70
    expect:
      - {event: clash, times: 1}
      - {never: damage}
  - name: the eleventh hit staggers her, and the next sends her backward
    set:
      - actors.hornet.loop=null
      - actors.player.actions.nail.repeats=true
      - attacks.nail.hitbox.size=[30, 2]
    inputs: 0 player press nail
    ticks: 290
    expect:
      - {event: state, actor: hornet, state: staggered, times: 1, at: 250..251}
      - {event: move_start, move: backstep, at: 275..276}
      - {value: hornet.hp, is: 165}
