# A bullet-hell shooter, seen from above: a pilot with a tiny hurtbox, who always fires up the screen.
# Lengths are pixels, and speeds are pixels a second.
bossfight: 1
include: [std/signals]
arena: {size: [480, 32, 560]}
limits: {players: 2, projectiles: 1024}

projectiles:
  needle: {name: Needle, radius: 6, speed: 900, damage: 1, damage_type: shot, walls: pass, meta: {glyph: "|"}}

statuses:
  focused: {name: Focused, speed_scale: 0.4}

actors:
  pilot:
    role: player
    hp: 3                         # lives
    mercy: 2s
    speed: 270
    faces: ahead(100)             # the stick moves it without turning it
    body: {radius: 8, height: 16}
    hurtboxes: [{name: core, radius: 2, height: 16}]
    meters: {bombs: {max: 2, start: 2}}
    actions:
      shoot: {do: {fire: needle}, cooldown: 5f, repeats: true, alongside: true}
      focus: {do: [{apply: focused, hold: true}, {wait_until: not held(focus)}], alongside: true}
      bomb: {do: bomb, alongside: true}
    meta: {keys: {shoot: j, focus: k, bomb: l}}

  shooter_boss:
    role: boss
    facing: 180
    body: {radius: 24, height: 32}
    hitboxes: [{radius: 16, height: 32, damage: 1, response: reposition}]
    reactions:
      - {when: foe_action, action: bomb, steps: {vanish: all}}

moves:
  bomb:
    name: Bomb
    cost: {bombs: 1}
    cooldown: 1s                  # so that a nervous second press does not waste one
    steps: [{cue: bomb}]

meta:
  cues:
    bomb: {effect: flash}
