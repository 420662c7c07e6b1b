# Snow Stage: a village, a climb and a cave, with no boss. Enemies, platforms and weather are all actors.
bossfight: 1
title: Snow Stage
include: [std/platformer]

arena:
  size: [1536, 320]
  solids:
    - {from: [-336, 0], to: [-288, 32]}       # the foot of the climb
    - {from: [-112, 96], to: [-32, 112]}      # ledges to rest on
    - {from: [32, 136], to: [80, 152]}
    - {from: [208, 0], to: [768, 176]}        # the mountain
    - {from: [208, 176], to: [320, 192]}      # the cave's floor, with three pits
    - {from: [344, 176], to: [544, 192]}
    - {from: [576, 176], to: [640, 192]}
    - {from: [672, 176], to: [768, 192]}
    - {from: [272, 288], to: [704, 320]}      # its roof, which ends before the shrine

params:
  half_screen: 128
  rabbit_range: 28
  crumble_time: 30f
  wind_speed: 60                  # less than the hero's, so walking into it still gains ground
  calm_time: 3s
  gust_time: 1s

formulas:
  hero: nearest(players)
  on_screen: abs(hero.x - x) <= half_screen and abs(hero.y - y) <= half_screen

statuses:
  buried: {name: Buried, scale: 0.3}          # ears alone: shots fly over them, but a ground wave does not
  collapsed: {name: Collapsed}
  sliding: {name: Sliding, for: 2, traction: 90, meta: {color: "#80e0ff"}}
  windblown: {name: Wind, for: 2, push: "point(amount, 0)", meta: {color: "#ffffff"}}

projectiles:
  jizo_bullet: {name: Jizo's Rebuke, radius: 3, speed: 420, lifetime: 30f, damage: 3, response: jump, meta: {glyph: "-"}}
  ice_crystal:
    name: Ice Crystal
    radius: 4
    speed: 48
    wave: {amplitude: 8, period: 1s}
    lifetime: 5s
    walls: pass
    outlives_owner: true
    damage: 2
    response: jump
    meta: {glyph: "*", color: "#80e0ff"}

attacks:
  glare:
    name: Glare
    if: on_screen
    target: hero
    cooldown: 2s
    startup: 24f
    track: 24f
    start: {cue: eyes_open, hold: true}
    impact: {fire: jizo_bullet, offset: [0, 8]}

moves:
  lurk:
    statuses: buried
    steps: {wait_until: grounded and abs(hero.x - x) <= rabbit_range and abs(hero.y - y) <= 48}
  spring:
    - {go: "offset([0, 56])", for: 8f}
    - hang
    - wait_until: grounded
  hang: {gravity_scale: 0, steps: {wait: 28f}}   # long enough to run under
  watch_the_road:
    - let: {side: hero.x < x}
    - wait_until: (hero.x < x) != side
    - try: glare
  crystal_volley:
    if: on_screen and angle(hero) < 90 and abs(hero.y - y) <= 10
    cooldown: 4s
    steps: {repeat: 3, do: [{wait: 24f}, {fire: ice_crystal}]}
  blow:
    - {cue: wind, with: {speed: wind_speed * way}, hold: true}
    - hitbox:
        sensor: true
        size: [width, 2 * half_screen]
        offset: [0, half_screen]
        every: 1
        effects: {apply: windblown, to: other, amount: wind_speed * way}
    - wait: forever

actors:
  player: {extends: gunner, at: [-744, 0]}

  snow_rabbit:
    name: Snow Rabbit
    at: [[-596, 0], [-376, 16], [400, 192], [448, 192]]
    hp: 3
    body: {size: [14, 16]}
    gravity: 900
    hitboxes: [{name: Snow Rabbit, damage: 3, response: reposition, if: not has(buried)}]
    loop: [lurk, spring]
    meta: {glyph: V, color: "#70e070", shape: critter}

  # With no HP it cannot be killed, only dented.
  jizo:
    name: Jizo Met
    at: [[-704, 0], [-688, 0], [-672, 0], [-656, 0], [-640, 0], [-480, 0], [-464, 0], [-432, 0], [-416, 0], [-56, 112]]
    body: {size: [12, 18]}
    params: {hat: true}
    meters: {dents: {max: 3}}
    hurtboxes: [{if: phase == 2}]
    phases:
      - {name: Hatted, meta: {glyph: A, wears: hat}}
      - {name: Hatless, if: not hat or (on_screen and hero.has(windblown)), loop: [watch_the_road], meta: {glyph: o, color: "#ff8060"}}
    reactions:
      - {when: struck, if: not staggered, steps: {add: {dents: 1}}}
      - {when: meter_full, steps: [{set: {dents: 0}}, {stagger: 3s}]}
    meta: {color: "#a0a0a0", shape: statue}
  bare_jizo: {extends: jizo, at: [[-448, 0], [288, 192]], params: {hat: false}}

  yuki_onna:
    name: Yuki-Onna
    hp: 1
    body: {size: [14, 20]}
    ghost: true
    speed: 30
    lifetime: 12s                 # by then she has crossed the screen
    hitboxes: [{name: Yuki-Onna, damage: 3, response: reposition}]
    loop: [{walk: ahead(half_screen), wave: {amplitude: 72, period: 5s}}]
    reactions: [{when: condition, if: usable(crystal_volley), interrupt: crystal_volley}]
    meta: {glyph: Y, color: "#c0c0ff", wears: robe mane}
  # As the hero passes it, she drifts in at its height from the edge of the screen ahead.
  haunt:
    at: [[-320, 72], [-64, 160]]
    reactions: [{when: condition, if: hero.x >= x, once: true, steps: {spawn: yuki_onna, offset: [half_screen, 0], facing: 270}}]
    meta: {glyph: " "}

  ice_block:
    name: Ice
    at: [[-536, 0], [-200, 64], [168, 160]]
    body: {size: [48, 16]}
    solid: true
    hitboxes: [{sensor: true, offset: [0, 17], size: [48, 2], if: other.grounded, effects: {apply: sliding, to: other}}]
    meta: {glyph: "~", color: "#60c0ff", shape: block}

  snow_block:
    name: Snow
    at: [[-376, 0], [-256, 40], [-144, 80], [0, 120], [112, 152]]
    body: {size: [32, 16]}
    solid: not has(collapsed)
    reactions:
      - when: stood_on
        if: other.is(player) and not doing(crumbling)
        interrupt:
          - state: crumbling
          - wait: crumble_time
          - {apply: collapsed, hold: true}
          - wait_until: not on_screen
    meta: {glyph: ., color: "#ffffff", shape: block}

  spikes:
    name: Spikes
    at: [[192, 0], [332, 176], [560, 176], [656, 176]]
    body: {size: [24, 8]}
    hitboxes: [{name: Spikes, damage: other.hp, ignores_mercy: true, response: jump}]
    meta: {glyph: ^, color: "#ff5050", shape: spikes}

  # The upper half of the climb: a headwind on one screen, and a tailwind on the next.
  headwind:
    at: [-32, 112]
    params: {way: -1, width: 160}
    loop: [{wait: calm_time}, {race: [blow, {wait: gust_time}]}]
    meta: {glyph: <, color: "#a0c0e0", shape: none}
  tailwind: {extends: headwind, at: [140, 112], params: {way: 1}, meta: {glyph: ">"}}
  wind_tunnel: {extends: tailwind, at: [592, 192], params: {width: 208}, loop: [blow]}

  shrine:
    name: Shrine
    at: [748, 192]
    body: {size: [16, 32]}
    hitboxes: [{sensor: true, effects: {end: victory, name: shrine_reached}}]
    meta: {glyph: Π, color: "#ff4040", shape: gate}

meta:
  hint: Head right, to the shrine. Fallen snow comes back once it is off the screen.
  victory: [STAGE CLEAR, The storm has died down., Someone is waiting at the shrine.]
  view_width: 256
  stage: {sky: "#16264a", ground: "#dce8ff", lamps: {color: "#a0c8e8"}, weather: snow}
