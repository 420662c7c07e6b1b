# Oni: three phases of honest swordplay. Deflect to stagger him, then strike.
bossfight: 1
title: Oni
include: [std/duel]
arena: {size: [30, 5, 30]}

attacks:
  oni_heavy_strike:
    name: Crushing Blow
    startup: 45
    active: 12
    recovery: 35
    telegraph: {signal: perfect_deflect_window, lead: 8}
    response: deflect
    damage: 1
    hitbox: {offset: [0, 0, 3], size: [5, 4, 5]}
    reactions: [{when: hit, outcome: [hit, deflected], steps: {cue: shake}}]
  oni_counter_strike:
    name: Demon Counter
    provoked: true                # too quick to react to: the red glow was the warning
    startup: 10
    active: 6
    recovery: 20
    telegraph: {signal: perfect_deflect_window, lead: 2}
    response: deflect
    damage: 1
    hitbox: {offset: [0, 1, 2], size: [4, 3, 4]}
  oni_combo_1:
    name: Demon Fist I
    startup: 20
    active: 5
    recovery: 8
    telegraph: {signal: perfect_deflect_window, lead: 4}
    response: deflect
    damage: 1
    hitbox: {offset: [0, 1.5, 2], size: [3, 2, 3]}
  oni_combo_2:
    name: Demon Fist II
    startup: 15
    active: 5
    recovery: 8
    telegraph: {signal: perfect_deflect_window, lead: 3}
    response: deflect
    damage: 1
    hitbox: {offset: [1, 1.5, 2], size: [3, 2, 3]}
  oni_combo_3:
    name: Demon Fist III
    startup: 30                   # late on purpose: it breaks the rhythm
    active: 8
    recovery: 25
    telegraph: {signal: perfect_deflect_window, lead: 5}
    response: deflect
    damage: 1
    hitbox: {offset: [0, 2, 2.5], size: [4, 3, 4]}
    impact: {cue: floor_crack, at: ahead(2.5)}

moves:
  combo: [{cue: fist_trails, hold: true}, oni_combo_1, oni_combo_2, oni_combo_3]
  counter_stance:
    telegraph: {signal: hazard}
    turns: true
    steps: [{wait: 2s}]
    reactions: [{when: foe_action, action: strike, interrupt: oni_counter_strike}]

actors:
  player: {extends: duelist, at: [0, 0, -12]}
  oni:
    extends: duel_boss
    name: Oni
    tags: [boss]
    at: [0, 0, 10]
    facing: 180
    body: {radius: 1, height: 4}
    intro: 1.5s
    idle: 1s
    phases:
      - {name: Heavy, hp: 2, loop: [oni_heavy_strike], meta: {color: "#a0a0a0", icon: ▲, weapon: club, weapon_length: 3}}
      - name: Counter
        hp: 2
        enter: [{cue: phase_flash}, {cue: roar}, {cue: pillars_break}]
        loop: [{choose: [oni_heavy_strike, counter_stance]}]
        meta: {color: "#ffd020", icon: ◆, weapon: club, weapon_length: 3}
      - name: Barehand
        hp: 3
        enter: [{cue: phase_flash}, {cue: roar}, {cue: discard_club}, {cue: tear_sleeves}]
        loop: [combo]
        meta: {color: "#ff3020", icon: ●, weapon: bare hands, wears: horns mane rags}
    reactions:
      - when: death
        steps: [{cue: kneel}, {cue: energy_fades, with: {after: 1s}}, {cue: bow, with: {after: 2s}}, {cue: fade_out, with: {after: 3s}}]
    meta: {glyph: O, color: "#e03020", wears: horns mane sleeves}

expect:
  telegraphs: true
  win_rate: {bot: perfect, at_least: 100%}

meta:
  hint: Deflect as the white flash ends, then strike. Never strike into the red glow.
  victory: [ONI DEFEATED, You have proven your mastery., The demon acknowledges your strength.]
  cues:
    shake: {effect: shake}
    phase_flash: {effect: flash}
    roar: {text: Oni roars., effect: shake, pose: roar}
    floor_crack: {effect: crack}
    discard_club: {text: He throws his club aside., effect: throw}
    tear_sleeves: {effect: shreds, color: "#2c3050"}
    fist_trails: {effect: trail, color: "#ff3018"}
    kneel: {text: Oni sinks to one knee., pose: kneel}
    energy_fades: {effect: drain, color: "#ff3018"}
    bow: {text: He bows to you., pose: bow}
    fade_out: {effect: fade}
  next:
    file: oni-relentless.yaml
    text: One deflect ends his combo. Fight him relentless, and he throws all three fists.
  camera: {follow: true, at: [0, 12, -18], pitch: 30, fov: 50}
  props:
    - shape: pillar
      size: [1.1, 6]
      color: "#a89880"
      breaks: pillars_break
      at: [[-12, 14], [-6, 14], [2.5, 14], [8, 14], [-14, 6], [14, 6], [-14, -4], [14, -4]]
  stage:
    sky: "#1a0a0a"
    floor: planks
    ground: "#54463c"
    wall: "#463a38"
    weather: embers
    sun: {color: "#ffe8e8", intensity: 0.8, pitch: 60, yaw: -30}
    ambient: {color: "#1a0505", intensity: 0.2}
    lamps: {color: "#ff2200", intensity: 0.4, range: 15}
