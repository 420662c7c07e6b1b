# The seeds of the `art` target add a camera and an arena to the end of this.
bossfight: 1
signals:
  wary: {promise: area, meta: {look: glow, color: "#ff8000", label: Move, sound: beep.wav}}
projectiles:
  dart: {radius: 3, speed: 300, damage: 1, meta: {sprite: {sheet: sheet.png, frame: [8, 8], fps: 30, animations: {idle: 5..1}}, sound: beep.wav}}
  star: {radius: 4, speed: 200, damage: 1, meta: {glyph: "*", shape: blade}}
attacks:
  slam: {telegraph: {signal: wary, lead: 4}, startup: 5, active: 3, recovery: 4, damage: 1, hitbox: {size: [90, 30, 90]}, meta: {sound: beep.wav, icon: "!"}}
actors:
  player:
    role: player
    hp: 9
    at: [-20, 0]
    body: {size: [12, 21]}
    meta: {wears: robe hat fox, weapon: spear, weapon_length: 14}
  ogre:
    role: boss
    hp: 28
    at: [10, 0]
    body: {size: [20, 28]}
    loop: [[{cue: crash}, {cue: bleed}, {fire: dart}, {fire: star}, slam]]
    meta:
      sprite:
        sheet: sheet.png
        frame: [8, 8]
        height: 30
        origin: [4, 8]
        faces: left
        fps: 12
        animations: {idle: 0..3, walk: [1, 2], defeated: 5, slam: {startup: 2..3, active: [4], recovery: 5}}
  crate: {at: [40, 0], body: {size: [10, 10]}, meta: {shape: spikes, glyph: c, color: "#a08060"}}
meta:
  view_width: 200
  sounds: {hurt: beep.wav}
  advice: [{if: true, at: crate, text: "Press {slam}."}]
  cues:
    crash: {effect: crack, text: Crash, sound: beep.wav}
    bleed: {effect: shreds, pose: roar, color: "#ff0000"}
  stage: {weather: snow, wind: 0.5, backdrop: village, floor: planks, sun: {pitch: 60, yaw: 30, intensity: 0.9}, lamps: {range: 80}}
  sections:
    yard: {from: [-60, 0], to: 60, title: Yard, stage: {image: sheet.png, weather: embers}}
  props:
    - {shape: pillar, size: [16, 40], at: [[-50, 0], [60, 0]], breaks: crash}
    - {shape: lantern, size: [10, 20], at: [-70, 0, 8]}
    - {sprite: {sheet: sheet.png, height: 16}, at: [25, 0]}
