# A duel of nine hits. Temperance can be hit at almost any moment, but only a charged attack hurts him, and a charge
# takes two seconds of not being hit. A hit costs a power-up, and each phase has its own way to win one back.
bossfight: 1
title: Duel with Temperance
include: [std/platformer]
arena: {size: [240, 120]}

params:
  time_to_charge: 2s
  drain: -60                      # of a charge in a second, once its button is up
  gaze_time: 1.5s
  hits_in_last_phase: 3           # 4 makes it a duel of ten
  open_blocks_from_below: true    # with false, a block opens when it is stood on

formulas:
  watcher:
    from: players
    within: 32
    where: it.grounded and not it.moving and not it.staggered and it.angle(position) < 90

statuses:
  # A power-up is also armour: the hit that takes it away cannot kill.
  astral_palm: {name: Astral Palm, immortal: true, meta: {glyph: P, color: "#60d0ff", enables: palm, charge: palm_charge}}
  ninja_star: {name: Ninja Star, immortal: true, meta: {glyph: S, color: "#80ff80", enables: star, charge: star_charge}}
  bouncing: {name: Bounce, for: 12f}   # long enough to rise clear of what was stomped

projectiles:
  star: {name: Ninja Star, radius: 3, speed: 240, walls: pass, damage: 1, damage_type: star, meta: {glyph: +, color: "#80ff80"}}
  charged_star: {extends: star, name: Charged Ninja Star, radius: 6, damage_type: charged_star, meta: {glyph: "*"}}
  bead: {name: Prayer Bead, radius: 4, speed: 100, damage: 1, response: jump, meta: {glyph: o, color: "#ff6040"}}
  lobbed_bead: {extends: bead, name: Falling Bead, gravity: 300, response: reposition}
  # It runs along the floor, so it misses him in mid-leap.
  toll: {name: Toll of the Bell, radius: 6, speed: 200, damage: 1, damage_type: toll, hits: allies, meta: {glyph: "~", color: "#ffd020"}}

attacks:
  palm:
    name: Astral Palm
    startup: 2
    active: 4
    damage: 1
    damage_type: palm
    hitbox: {offset: [16, 12], size: [20, 12]}
  charged_palm: {extends: palm, name: Charged Astral Palm, damage_type: charged_palm, hitbox: {offset: [26, 12], size: [40, 18]}}

  roll_bead:
    name: Prayer Bead
    startup: 36
    recovery: 24
    response: jump
    impact: {fire: bead, offset: [12, 5]}
  roll_golden_bead: {extends: roll_bead, name: Golden Bead, impact: {spawn: golden_bead, offset: [12, 0]}}
  lob_bead:
    name: Falling Bead
    target: nearest(players)
    startup: 30
    recovery: 40
    response: reposition
    impact: {fire: lobbed_bead, land_at: ground(aim), land_after: 70}
  raise_blocks:
    name: Hanging Stones
    startup: 30
    recovery: 50
    impact:
      - {remove: block}
      - {let: {lucky: {one_of: [-48, 0, 48]}}}
      - {for_each: [-48, 0, 48], do: {spawn: block, at: "point(each, 28)", with: {full: each == lucky}}}

moves:
  change_sides:
    name: Vault
    telegraph: unblockable
    steps: [{wait: 30}, {go: "point(if(x > 0, -80, 80), 0)", for: 70, height: 70}]
  meditate: {name: Meditation, steps: {wait: 2s}}   # with the idles, time enough to pray at the shrine
  open_block: [{set: {full: false}}, {spawn: star_pickup, at: ground(position)}]

actors:
  player:
    extends: jumper
    name: Kitsune
    at: [-80, 0]
    hp: 1
    speed: 90
    statuses: [astral_palm]
    # Only a press that starts its action charges. A charge that is let go during a flinch drains away.
    vars: {charging_palm: false, charging_star: false}
    meters:
      palm_charge: {max: 1, rate: "if(charging_palm and has(astral_palm), 1 / seconds(time_to_charge), if(held(palm), 0, drain))"}
      star_charge: {max: 1, rate: "if(charging_star and has(ninja_star), 1 / seconds(time_to_charge), if(held(star), 0, drain))"}
    hitboxes:
      # Its priority beats the touch of what it lands on.
      - {id: stomp, name: Stomp, offset: [0, 0], size: [14, 6], from_above: true, priority: 1, ignores_mercy: true,
         damage: 1, damage_type: stomp, if: not other.is(bell)}
    actions:
      palm: {do: palm, if: has(astral_palm), alongside: true, cooldown: 12}
      star: {do: {fire: star, offset: [8, 12]}, if: has(ninja_star), alongside: true, cooldown: 12}
    reactions:
      - {when: hit, attack: stomp, outcome: any, steps: [{launch: jump_speed}, {apply: bouncing}]}
      - {when: action, action: palm, steps: {set: {charging_palm: true, palm_charge: 0}}}
      - {when: action, action: star, steps: {set: {charging_star: true, star_charge: 0}}}
      - {when: condition, if: charging_palm and not held(palm), steps: {set: {charging_palm: false}}}
      - {when: condition, if: charging_star and not held(star), steps: {set: {charging_star: false}}}
      - when: release
        action: palm
        steps: [{let: {full: palm_charge == 1}}, {set: {charging_palm: false, palm_charge: 0}}, {do: charged_palm, if: full}]
      - when: release
        action: star
        steps: [{fire: charged_star, offset: [8, 12], if: star_charge == 1}, {set: {charging_star: false, star_charge: 0}}]
      - when: hurt
        steps:
          - {set: {palm_charge: 0, star_charge: 0}}
          - {if: has(ninja_star), then: {clear: ninja_star}, else: {clear: astral_palm}}
    meta: {keys: {palm: j, star: k}, color: "#f09040", wears: fox scarf}

  temperance:
    name: Temperance
    role: boss
    at: [80, 0]
    facing: 270
    body: {size: [16, 24]}
    faces: nearest(players)
    mercy: 15f                    # his only timed immunity
    resist:                       # each phase lets one kind of damage through
      charged_palm: if(phase == 1, 0%, 100%)
      charged_star: if(phase == 2, 0%, 100%)
      toll: 0%
      others: 100%
    hitboxes: [{id: touch, name: Temperance's Touch, damage: 1, response: reposition, if: not other.has(bouncing)}]
    intro: 1s
    idle: 40
    # Every pass of a loop offers the power-up that its phase needs.
    phases:
      - name: Palm
        hp: 3
        loop: [roll_bead, roll_golden_bead, change_sides]
        meta: {color: "#60d0ff", weapon: fears a charged palm, resisted: Only a charged palm hurts him}
      - name: Star
        hp: 3
        enter: {cue: star_phase}
        loop: [raise_blocks, lob_bead, roll_bead, lob_bead, change_sides]
        exit: {remove: block}
        meta: {color: "#80ff80", weapon: fears a charged star, resisted: Only a charged star hurts him}
      - name: Bell
        hp: hits_in_last_phase
        enter: [{cue: bell_phase}, {spawn: bell, at: [0, 0]}, {spawn: shrine, at: [-40, 0]}]
        loop: [roll_bead, lob_bead, meditate, roll_bead, change_sides]
        meta: {color: "#ffd020", weapon: fears the bell, resisted: Only the bell's toll hurts him}
    meta: {glyph: T, color: "#8068d0", wears: robe hat}

  # An actor and not a projectile, because it can be hit.
  golden_bead:
    name: Golden Bead
    pickup: true
    hp: 1
    body: {size: [10, 10]}
    resist: {stomp: 0%, others: 100%}
    hitboxes: [{name: Golden Bead, damage: 1, response: jump}]
    intro: [{walk: ahead(1000), speed: 60}]
    reactions:
      - {when: wall, steps: {remove: self}}
      - {when: death, steps: {spawn: palm_pickup}}
    meta: {glyph: $, color: "#ffd020", shape: ball, resisted: Stomp on it instead}

  block:
    name: Hanging Stone
    pickup: full
    solid: true
    body: {size: [16, 10]}
    vars: {full: false}
    reactions:
      - {when: bumped, if: full and open_blocks_from_below, steps: open_block}
      - {when: stood_on, if: full and not open_blocks_from_below, steps: open_block}
    meta: {glyph: "?", color: "#b09060"}

  shrine:
    name: Shrine
    pickup: true
    body: {size: [8, 14]}
    loop:
      - - {wait_until: exists(watcher)}
        - {cue: shrine_stirs, hold: true}
        - {wait_until: not exists(watcher), timeout: gaze_time, else: {spawn: palm_pickup}}
    meta: {glyph: A, color: "#c080ff", shape: gate}

  bell:
    name: Bell
    body: {size: [12, 20]}
    hurtboxes: [{}]
    resist: {charged_palm: 0%, others: 100%}
    reactions: [{when: hurt, steps: [{cue: bell_rings}, {fire: toll, heading: 90}, {fire: toll, heading: 270}]}]
    meta: {glyph: B, color: "#ffd020", shape: bell, resisted: Only a charged palm rings it}

  palm_pickup:
    name: Astral Palm
    pickup: true
    body: {size: [10, 10]}
    lifetime: 8s
    hitboxes: [{sensor: true, effects: [{apply: astral_palm, to: other}, {remove: self}]}]
    meta: {glyph: P, color: "#60d0ff"}
  star_pickup:
    extends: palm_pickup
    name: Ninja Star
    hitboxes: [{sensor: true, effects: [{apply: ninja_star, to: other}, {remove: self}]}]
    meta: {glyph: S, color: "#80ff80"}

expect:
  hits_to_win: {at_least: 9, at_most: 10}
  invulnerable: {below: 15%}
  pickup_every_loop: true

meta:
  hint: Only a charged attack hurts him. A hit costs you a power-up, and a hit without one kills.
  victory: [TEMPERANCE YIELDS, You chose your moments well.]
  advice:                         # the first that holds is shown
    - if: temperance.phase != 2 and not has(astral_palm)
      at: palm_pickup
      text: Take the Astral Palm before it fades.
    - if: temperance.phase == 1 and not has(astral_palm)
      at: golden_bead
      text: Jump on the golden bead to win back the Astral Palm.
    - if: temperance.phase == 1 and not has(astral_palm)
      text: The next hit kills. Dodge until he rolls a golden bead.
    - if: temperance.phase == 2 and not has(ninja_star)
      at: star_pickup
      text: Take the Ninja Star before it fades.
    - if: temperance.phase == 2 and not has(ninja_star) and open_blocks_from_below
      at: block
      text: One stone hides the Ninja Star. Jump into each from below to open it.
    - if: temperance.phase == 2 and not has(ninja_star)
      at: block
      text: One stone hides the Ninja Star. Stand on each to open it.
    - if: temperance.phase == 2 and not has(ninja_star)
      text: You need the Ninja Star now. Dodge until he hangs his stones.
    - if: temperance.phase == 3 and not has(astral_palm)
      at: shrine
      text: Stand still by the shrine and face it, until it gives you the Astral Palm.
    - if: temperance.phase == 1 and temperance.hp == temperance.max_hp
      text: Hold {palm} until the palm is charged, and let go next to him.
    - if: temperance.phase == 2 and temperance.hp == temperance.max_hp
      text: Hold {star} until the star is charged, face him, and let go.
    - if: temperance.phase == 3 and temperance.hp == temperance.max_hp
      at: bell
      text: Ring the bell with a charged palm while he is on the ground.
  cues:
    star_phase: {effect: flash, text: Only a charged star hurts him now.}
    bell_phase: {effect: flash, text: Only the bell hurts him now.}
    shrine_stirs: {text: The shrine stirs. Keep still.}
    bell_rings: {effect: shake}
  props:
    - {shape: lantern, size: [11, 22], at: [[-108, 0], [108, 0]]}
  stage: {sky: "#2a1838", ground: "#88a868", wall: "#4a3c48", lamps: {color: "#ff9860"}}
