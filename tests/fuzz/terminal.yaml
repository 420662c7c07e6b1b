# The seeds of the `terminal` target add an arena to the end of this.
bossfight: 1
title: "鬼の \e[2J hall"
signals:
  wary: {promise: area, meta: {look: glow, color: "#ff8000", label: "逃げろ"}}
statuses:
  edge: {name: "Edge", meta: {enables: cut, charge: focus}}
  burn: {for: 90, name: "Bu\u0301rn", meta: {icon: "🔥"}}
projectiles:
  dart: {radius: 1, speed: 300, meta: {glyph: "矢"}}
  ball: {radius: 9, speed: 200, effects: {apply: burn, to: other}}
attacks:
  cut: {name: "Cut", description: "Deals {damage}", active: 2, damage: 6, hitbox: {radius: 40, arc: 120}, meta: {lore: "Old"}}
  slam: {name: "Slam", telegraph: wary, startup: 7, active: 2, damage: 1.5, response: dodge, hitbox: {size: [90, 30, 90]}, meta: {icon: "!"}}
actors:
  player:
    role: player
    hp: 2
    at: [-20, 32]
    speed: 90
    body: {size: [12, 21]}
    statuses: [edge, burn]
    meters: {focus: {max: 3, rate: 9}, breath: {min: -5, max: 50}}
    actions: {cut: cut, jeer: []}
    meta: {glyph: "侍", weapon_length: 14, keys: {cut: "j"}}
  ogre:
    name: "Ogre\x9b"
    role: boss
    hp: 12
    at: [10, 32]
    body: {size: [20, 28]}
    hurtboxes: [{}, {guard: true, size: [4, 9], offset: [0, 9, 20]}]
    loop: [[{cue: crash}, {cue: bleed}, {fire: dart}, {fire: ball}, slam]]
    reactions: {when: foe_action, action: jeer, steps: {fire: dart, count: 200, spread: 360}}
    phases:
      - {name: "Calm", meta: {weapon: "club", weapon_length: 20}}
      - {name: "Rage", below: 90%, enter: {cue: drop}, meta: {icon: "\u202e"}}
    meta: {glyph: "鬼", title: "the Red", lore: "One\nTwo", resisted: "Try {cut}"}
  imp: {name: "Imp", hp: 1, at: [[-50, 32], [60, 32]], body: {size: [6, 8]}, meta: {shape: critter, glyph: "小"}}
  crate: {name: "Crate", at: [40, 32], body: {size: [24, 24]}, intro: {hitbox: {radius: 30, sensor: true, for: 30}}, meta: {glyph: "c"}}
meta:
  view_width: 200
  hint: "Press {cut}."
  victory: ["Won", "and done"]
  advice: [{if: true, at: crate, text: "Break it with {cut}."}]
  cues:
    crash: {effect: shake, text: "Crash"}
    bleed: {effect: shreds, color: "#ff0000"}
    drop: {effect: throw}
  props:
    - {shape: pine, size: [16, 40], at: [[-50, 32], [60, 32]], breaks: crash}
    - {shape: house, size: [10, 20], at: [-70, 32]}
