bossfight: 1
title: Namahage
include: [std/platformer]
params:
  leaps: 3
  flight: 56f
  stun: 40f
  knife_time: 90f
  knife_circle: 16
attacks:
  leap:
    name: Quaking Leap
    before: [{state: crouch}, {wait: 24f}, {state: leap}]
    target: nearest(players)
    startup: flight
    start: {go: ground(aim), for: flight, height: 88}
    recovery: 20f
    telegraph: {signal: arena_threat, lead: 24f}
    response: jump
    ignores_mercy: true
    hitbox: {at: [0, 2], size: [224, 4], if: other.grounded}
    impact: {cue: shake}
    effects: {stagger: stun, to: other}
moves:
  raise_knives: [{face: nearest(players)}, {cue: raise_knives}, {wait: 40f}]
  throw_knives:
    name: Knife Throw
    telegraph: opening
    steps:
      - {spawn: knife, offset: [20, 30], facing: facing, hold: true}
      - {spawn: knife, offset: [-20, 30], facing: facing + 180, hold: true}
      - wait: knife_time
statuses:
  frenzy: {name: Frenzy, haste: 1.25, meta: {color: "#ff4060"}}
actors:
  player: {extends: gunner, at: [-80, 0]}
  namahage:
    extends: platformer_boss
    name: Namahage
    at: [72, 0]
    body: {size: [32, 44]}
    mercy: 6f
    hurtboxes:
      - {name: face, offset: [0, 31], size: [28, 26]}
      - {name: stump, offset: [0, 9], size: [28, 18], guard: true}
      - {name: knives, offset: [0, 31], size: [40, 26], guard: true, if: not doing(throw_knives)}
    hitboxes: [{id: trample, name: Trample, damage: touch_damage, response: reposition}]
    intro: 1s
    loop: [[{repeat: leaps, do: leap}, raise_knives, throw_knives]]
    phases:
      - {name: Prowling}
      - {name: Frenzied, at_most: 50%, switch: next_loop, enter: {apply: frenzy}, meta: {color: "#ff4060"}}
    meta: {glyph: N, color: "#3070e0", wears: horns white mane}
  knife:
    name: Knife
    body: {radius: 8, offset: [0, 0]}
    ghost: true
    hitboxes: [{name: Spinning Knife, damage: 3, response: reposition}]
    loop:
      - - {apply: frenzy, if: owner.has(frenzy)}
        - let: {hub: ahead(knife_circle)}
        - {orbit: hub, for: knife_time, turn: 360 * sin(facing)}
    meta: {glyph: x, color: "#e0e0f0", shape: blade}
meta:
  hint: Be in the air when it lands. Jump and shoot its face while the knives fly.
  victory: [NAMAHAGE DEFEATED, The way into the mountain is open.]
  cues:
    shake: {effect: shake}
    raise_knives: {text: It raises its knives. Stand clear!}
  stage: {sky: "#241430", ground: "#dce8ff", lamps: {color: "#e07860"}, weather: snow}
