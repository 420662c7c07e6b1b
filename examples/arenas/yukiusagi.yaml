# Yukiusagi Woman: a side-view boss who lobs snow rabbits, then crosses the room under the snow.
bossfight: 1
title: Yukiusagi Woman
include: [std/platformer]
arena: {size: [224, 160]}

params:
  invincibility: 92
  edge: 96                        # she stands this far from the middle
  lane: 224 / 3
  depth: 32                       # deep enough to hide her whole body
  bounce: 48                      # one arc of a bouncer
  stride: 60                      # and the ground that it covers
  gap: 46                         # between bouncers: just room to land and set off again

formulas:
  room: point(0, 0)               # the middle of her floor: a level that includes this file says where that is
  buried: y < room.y
  snowline: point(x, room.y)
  destination: room + point(-side * edge, 0)

projectiles:
  charged_shot: {damage: 2}       # or she could fall before she has shown her second half
  bouncer:
    name: Snow Bouncer
    response: jump
    damage: 4
    radius: 6
    speed: stride / seconds(bounce)
    hop: {height: 34, period: bounce}
    hasted: true                  # or they would fall out of step with her in the second half
    reactions:
      - {when: wall, steps: {spawn: blast}}
      - {when: hit, steps: {spawn: blast}}
    meta: {glyph: o, color: "#c8ffc8", shape: critter}
  snow_burst:
    name: Snow Burst
    response: jump
    damage: 4
    radius: 6
    speed: 150
    outlives_owner: true
    meta: {glyph: "*", color: "#c0e8ff"}

statuses:
  quickened: {name: Quickened, haste: 1.2}

attacks:
  snow_bouncer:
    name: Snow Bouncer
    before: [{set: {side: sign(x - room.x)}}, {face: destination}]
    startup: 30
    impact: {repeat: [1, 2], do: [{fire: bouncer, offset: [12, 5]}, {wait: 12}]}
    recovery: 18
  double_bouncer:
    name: Double Snow Bouncer
    params:
      # 48 ticks have passed since the first bouncer left. These land as it tops its second arc.
      flight: 1.5 * bounce - 48
      first: 12 + 1.5 * stride
      behind: [gap, gap + 15]     # the second half leaves room for her extra shot
    start: {go: "snowline + point(0, 110)", for: 18}
    startup: 30
    impact:
      - {fire: bouncer, land_at: ground(ahead(first + gap)), land_after: flight}
      - {fire: bouncer, land_at: ground(ahead(first - behind)), land_after: flight}
    recovery: 36
  ambush:
    name: Bunny Burrow
    start: heave
    startup: 30                   # time to jump clear of both her and the bursts
    impact: [burst_both_ways, surface, hop]
    recovery: 60
    then: cross_over
  spring:
    name: Bunny Leap
    provoked: true                # it hits only a player who stays on her ears, after they have shown for over 2 s
    response: reposition
    damage: 4
    startup: 6
    start: [surface, hop]
    active: 36
    hitbox: {offset: [0, 14], size: [26, 28]}   # much narrower than her lane, which leaves a safe spot on each side
    recovery: 60
    punishable: true
  avalanche:
    name: Bursting Sculpture
    start: {go: snowline, for: 12, ease: out}
    startup: 36
    impact: [{cue: snow_flies}, {spawn: snow_cloud}, {do: burst_both_ways, if: was_shot}, {remove: self}]

moves:
  quick_bouncers: {statuses: quickened, steps: [snow_bouncer, double_bouncer]}

  dive: [{go: snowline, for: 24}, {go: "snowline - point(0, depth)", for: 6}]
  surface: [{go: snowline, for: 6}]
  heave: [{spawn: ears, at: snowline, hold: true}, {cue: snow_heaves, at: snowline}, {wait: 30}]
  burst_both_ways: [{fire: snow_burst, count: 2, spread: 360, at: "snowline + point(0, 8)"}]
  hop: [{go: position, height: 48, for: 36}]
  cross_over: [{face: destination}, {go: destination, height: 72, for: 48}]

  burrow: [dive, tunnel, surface, {wait: 45}]
  tunnel:
    steps:
      - {spawn: ears, at: snowline, hold: true}
      - {wait: 30}
      - {hitbox: {sensor: true, offset: [0, depth], size: [8, 4], if: other.grounded}}
      - {go: "point(destination.x, y)", speed: 100}
    reactions:
      - {when: sensed, interrupt: ambush}
      - {when: hurt, interrupt: [surface, cross_over]}

  three_ears: [dive, {wait: 90}, guessing_game, {send: reveal, to: sculpture}, spring, cross_over]
  guessing_game:
    steps:
      - {let: {hers: {one_of: [-1, 0, 1]}}}
      - {go: "point(room.x + hers * lane, y)"}
      - {spawn: ears, at: snowline, hold: true}
      - {for_each: {from: [-1, 0, 1], where: it != hers}, do: {spawn: sculpture, at: "room + point(each * lane, 0)"}}
      - {wait: 135}               # long enough to run from the far wall to her lane
    reactions:
      - {when: hurt, interrupt: found_out}
      - {when: message, message: fooled, interrupt: [{remove: {from: sculpture, where: it != other}}, laugh]}
  found_out:
    telegraph: opening
    steps: [{remove: sculpture}, surface, {wait: 2s}, cross_over]
  rise: [{spawn: snow_hare, offset: [0, -depth], with: {was_shot: hp < max_hp}}, {remove: self}]
  laugh: [{go: "snowline - point(0, 14)", for: 6}, {cue: laugh}, {wait: 1s}, surface, cross_over]

actors:
  player: {extends: gunner, at: [-72, 0], mercy: invincibility}

  yukiusagi:
    extends: platformer_boss
    name: Yukiusagi Woman
    at: [edge, 0]
    ghost: true                   # the floor does not stop her
    vars: {side: 1}               # the edge at which this cycle began
    hitboxes: [{name: Yukiusagi Woman, damage: touch_damage, response: reposition, if: not buried}]
    hurtboxes:
      - {name: body, if: not buried}
      - {name: ears, if: exists(ears), offset: [0, depth + 2.5], size: [12, 5]}   # below even a charged shot
    intro: 1s
    phases:
      - {name: Burrow, loop: [snow_bouncer, double_bouncer, burrow]}
      - {name: Three Ears, at_most: 50%, switch: next_loop, level: 2, loop: [quick_bouncers, three_ears]}
    meta: {glyph: Y, color: "#f0f0f0", wears: robe mane ears}

  # Only for show: a hit here lands on her own `ears` hurtbox.
  ears:
    body: {size: [12, 5]}
    ghost: true
    loop: [{follow: "point(owner.x, room.y)"}]
    meta: {glyph: V, color: "#108030", shape: ears}

  sculpture:
    name: Ears
    hp: 100                       # no shot breaks one: it goes off instead
    body: {size: [12, 5]}
    dies_with_owner: true
    reactions:
      - {when: message, message: reveal, interrupt: rise}
      - {when: hurt, once: true, interrupt: [{send: fooled, to: owner}, {wait: 1}, rise]}   # her own ears win a tie
    meta: {glyph: v, color: "#90f090", shape: ears}

  snow_hare:
    name: Snow Sculpture
    body: {size: [32, 28]}
    ghost: true
    params: {was_shot: false}     # then its snow also flies along the floor, at whoever shot it
    intro: avalanche
    meta: {glyph: R, color: "#90f090", shape: critter}

  snow_cloud:
    lifetime: 45                  # longer than a jump
    ghost: true
    body: {radius: lane / 2, offset: [0, 16]}
    hitboxes: [{name: Bursting Sculpture, damage: 6, response: reposition}]
    meta: {glyph: "*", color: "#ffffff", shape: burst}

  blast:
    lifetime: invincibility - 12  # gone before its victim can be hurt again
    dies_with_owner: true
    ghost: true
    body: {radius: 20, offset: [0, 0]}
    hitboxes: [{name: Icy Blast, damage: 3, response: reposition}]
    meta: {glyph: "*", color: "#90d8ff", shape: burst}

expect:
  length: {at_least: 20s, at_most: 2 min}
  win_rate: {bot: perfect, at_least: 100%}

meta:
  hint: Jump the low bouncers and pass under the high ones. Only the low shot reaches ears; hers are the dark ones.
  victory: [YUKIUSAGI WOMAN DEFEATED, The snow settles on the shrine.]
  cues:
    laugh: {text: She peeks out and laughs at you.}
    snow_heaves: {effect: burst}
    snow_flies: {effect: burst}
  stage: {sky: "#141c40", ground: "#dce8ff", lamps: {color: "#90a8e0"}, weather: snow}
  props: [{shape: gate, size: [32, 48], color: "#603848", at: [0, 0]}]
