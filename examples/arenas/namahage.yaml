# Namahage: a mini-boss that hides its face behind two knives, and shows it only while they are in the air.
bossfight: 1
title: Namahage
include: [std/platformer]

params:
  quake_width: 224
  leaps: 3
  flight: 56f
  stun: 40f                       # well short of the next landing, even in a frenzy, so stuns never chain
  knife_time: 90f
  knife_circle: 12                # the radius of a knife's path

formulas:
  room: point(0, 0)               # the middle of its floor: a level that includes this file says where that is

attacks:
  leap:
    name: Quaking Leap
    before: [{state: crouch}, {wait: 24f}, {state: leap}]
    target: nearest(players)      # aimed at take-off, so running under it works
    args: {limit: 96}             # it lands no farther from the middle
    startup: flight
    start: {go: "point(clamp(aim.x, room.x - limit, room.x + limit), room.y)", for: flight, height: 88}
    recovery: 20f
    telegraph: {signal: arena_threat, lead: 24f}
    response: jump
    ignores_mercy: true
    hitbox: {at: "room + point(0, 2)", size: [quake_width, 4], if: other.grounded}
    impact: {cue: shake}
    effects: {stagger: stun, to: other}

moves:
  # The last leap stays clear of the walls, or the knives could fill a corner with the player in it.
  prowl: {steps: {repeat: leaps, as: n, do: {do: leap, with: {limit: "if(n == leaps - 1, 28, 96)"}}}}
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
    mercy: 6f                     # the opening is short, so every shot of a burst counts
    hurtboxes:
      - {name: face, offset: [0, 31], size: [28, 26]}
      - {name: stump, offset: [0, 9], size: [28, 18], guard: true}
      - {name: knives, offset: [0, 31], size: [40, 26], guard: true, if: not doing(throw_knives)}
    hitboxes: [{id: trample, name: Trample, damage: touch_damage, response: reposition}]
    intro: 1s
    loop: [[prowl, raise_knives, throw_knives]]
    phases:
      - {name: Prowling}
      - {name: Frenzied, at_most: 50%, switch: next_loop, enter: {apply: frenzy}, meta: {color: "#ff4060"}}
    meta: {glyph: N, color: "#3070e0", wears: horns white mane}

  # It starts in the hand, which is on the rim of its circle, so one whole turn brings it back.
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

expect:
  length: {at_least: 20s, at_most: 3 min}
  win_rate: {bot: perfect, at_least: 100%}

meta:
  hint: Be in the air when it lands. Jump and shoot its face while the knives fly.
  victory: [NAMAHAGE DEFEATED, The way into the mountain is open.]
  cues:
    shake: {effect: shake}
    raise_knives: {text: It raises its knives. Stand clear!}
  stage: {sky: "#241430", ground: "#dce8ff", lamps: {color: "#e07860"}, weather: snow}
