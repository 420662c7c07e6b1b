# The Twins: two bosses who mostly take turns. Whoever outlives the other is healed and takes on a new form.
# If both fall on one tick, neither is upgraded: the fight is won, and its end names Vane, who comes later in the order of ids.
bossfight: 1
title: The Twins
include: [std/duel]
arena: {size: [30, 10, 30]}

params:
  courtesy: 90%                   # how often one waits for the other's attack to end
  giant_hp: 2981
  storm_hp: 4094

formulas:
  attacking_twin: {from: allies, where: it.attacking}

attacks:
  strike: {damage: 160}

  thrust:
    name: Spear Thrust
    target: {from: players, within: 5, pick: nearest}
    startup: 36
    track: 18
    active: 6
    recovery: 40
    telegraph: {signal: perfect_deflect_window, lead: 8}
    response: deflect
    damage: 120
    hitbox: {offset: [0, 1, 2.5], size: [1.2, 2, 4]}
  lunge:
    name: Skewering Lunge
    target: {from: players, beyond: 4, pick: nearest}
    startup: 48
    dash: {speed: 24}
    recovery: 50
    telegraph: marker
    response: reposition
    damage: 150
    hitbox: {offset: [0, 1, 1], size: [1.6, 2, 2]}
  sweep:
    name: Hammer Sweep
    target: {from: players, within: 5, pick: nearest}
    startup: 54
    track: 24
    active: 10
    recovery: 50
    telegraph: {signal: perfect_deflect_window, lead: 8}
    response: deflect
    damage: 180
    hitbox: {radius: 4.5, arc: 160, height: 3}
  quake:
    name: Hammer Quake
    target: {from: players, within: 6, pick: nearest}
    startup: 66
    active: 4
    recovery: 70
    telegraph: unblockable
    unblockable: true
    response: reposition
    damage: 240
    hitbox: {offset: [0, 1, 2.5], radius: 2.5, height: 2}
    impact: {cue: shake}

projectiles:
  spark: {name: Spark, radius: 0.4, speed: 18, damage: 120, damage_type: lightning, meta: {glyph: "*"}}

statuses:
  giant: {name: Giant, scale: 2}
  stormcharged: {name: Stormcharged, damage_type: lightning, meta: {color: "#ffff60"}}

moves:
  close_in: [{race: [{walk: nearest(players), stop_at: 3.5}, {wait: 1.5s}]}]
  take_turn: [{wait_until: not exists(attacking_twin), chance: courtesy}]
  inherit: [{cue: inherit}, {wait: 2s}]

actors:
  player:
    extends: duelist
    at: [0, 0, -10]
    hp: 800
    mercy: 30                     # when both do strike together, only one blow lands
    resist: {lightning: -25%}     # steel armour
    actions:
      spark: {do: [{face: nearest(bosses)}, {fire: spark}, {wait: 15}], cooldown: 3s}
    meta: {keys: {spark: l}}

  # Not a duel_boss, which flinches at every hit and can be hurt only while staggered.
  twin:
    role: boss
    solid: true
    facing: 180
    faces: nearest(players)
    intro: 1s
    idle: 0.5s..1s

  vane:
    extends: twin
    name: Vane the Swift
    at: [-4, 0, 8]
    hp: 1642
    speed: 4
    body: {radius: 0.7, height: 2.5}
    loop: [[{do: close_in, chance: 60%}, take_turn, {choose: [thrust, lunge]}]]
    reactions: [{when: ally_death, interrupt: [{apply: giant}, {set: {max_hp: giant_hp}}, {heal: giant_hp}, inherit]}]
    meta: {glyph: V, color: "#e0b030", weapon: spear, weapon_length: 3, wears: mane armour}

  anvil:
    extends: twin
    name: Anvil the Vast
    at: [4, 0, 8]
    hp: 2645
    speed: 2.5
    body: {radius: 1.4, height: 4}
    resist: {lightning: "if(has(stormcharged), 75%, 0)"}
    loop: [[close_in, take_turn, {choose: [sweep, quake]}]]
    reactions: [{when: ally_death, interrupt: [{apply: stormcharged}, {set: {max_hp: storm_hp}}, {heal: storm_hp}, inherit]}]
    meta: {glyph: A, color: "#c07040", weapon: hammer, weapon_length: 2.5}

meta:
  hint: Wear down one only, as the other will be healed. Deflect white flashes; step out of the rest.
  victory: [THE TWINS HAVE FALLEN, The hall is quiet at last.]
  cues:
    shake: {effect: shake}
    inherit: {effect: flash, text: The survivor takes up the fallen twin's strength.}
  stage: {ground: "#565c6c", lamps: {color: "#ffc860"}}
