bossfight: 1
title: Frost Spell
include: [std/shooter]
params:
  time_limit: 50s
formulas:
  any_direction: random(0, 360)
projectiles:
  ball: {name: Hailstone, response: reposition, damage: 1, radius: 6, walls: pass, meta: {glyph: o, color: "#ff90d0"}}
  frozen_ball: {extends: ball, name: Frozen Hailstone, meta: {glyph: "*", color: "#ffffff"}}
  thawed_ball: {extends: ball, name: Thawing Hailstone, meta: {color: "#90d8ff"}}
  icicle: {extends: ball, name: Icicle, radius: 4, speed: 240, meta: {glyph: v, color: "#4080ff"}}
moves:
  charge:
    telegraph: arena_threat
    steps: [{wait: 40}]
  scatter:
    - repeat: 60
      do: [{fire: ball, count: 4, heading: any_direction, speed: "random(60, 330)"}, {wait: 1}]
    - {wait: 20}
  freeze:
    - {redirect: ball, become: frozen_ball, speed: 0, half_life: 3.1063}
    - {cue: freeze}
    - {wait: 60}
  drift:
    - {go: "point(random(-120, 120), random(130, 190))", for: 70}
  stream:
    steps:
      - repeat: 50
        do:
          - {for_each: [-60, 60], do: {fire: icicle, at: "point(x + each, z)", toward: nearest(players)}}
          - {wait: 4}
  thaw:
    - {redirect: frozen_ball, become: thawed_ball, heading: any_direction, speed: 240, half_life: 60..80}
    - {cue: thaw}
actors:
  player: {extends: pilot, at: [0, -220]}
  sprite:
    extends: shooter_boss
    name: Frost Sprite
    at: [0, 160]
    hp: 220
    loop: [charge, scatter, freeze, drift, {parallel: [stream, [{wait: 120}, thaw]]}]
    meters: {seconds_left: {max: seconds(time_limit), start: seconds(time_limit), rate: -1}}
    reactions:
      - {when: death, steps: {end: victory, name: broken}}
      - {when: timer, after: time_limit, steps: {end: victory, name: outlasted}}
    meta: {glyph: F, color: "#60c0ff", wears: robe mane wings}
expect:
  length: {at_most: time_limit + 1}
meta:
  hint: Keep firing, and edge sideways from the aimed stream. Break the spell, or outlast its 50 seconds.
  victory: [THE SPELL ENDS, The frost melts away.]
  cues:
    freeze: {text: The air freezes.}
    thaw: {text: The ice cracks.}
  stage: {weather: snow}
