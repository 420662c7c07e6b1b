# A sword fight that is won on posture, in the manner of Sekiro. Deflect to fill the general's, then land a deathblow.
bossfight: 1
title: Posture Duel
include: [std/duel]
arena: {size: [20, 6, 20]}

params:
  max_posture: 100
  deflect_window: 12f
  mash_penalty: 2f                # what each recent press takes off the window
  deflect_cost: 20%               # of a blow's power, to the one who deflects it
  deathblow_window: 3s

statuses:
  recent_guard: {name: Recent Guard, for: 30f, stacking: stack, max_stacks: 4}
  quickstep: {name: Quickstep, speed_scale: 2}

defences:
  guard:
    name: Guard
    mobile: true
    windows:
      - {outcome: perfect, for: deflect_window - mash_penalty * stacks(recent_guard)}
      - {outcome: blocked, while: held(guard)}
  dodge:
    name: Dodge
    mobile: true
    windows: [{outcome: dodged, for: 16f}]
    recovery: 14f
    start: [{apply: quickstep, for: 16f}]

# `power` is what a blow does to posture.
attacks:
  strike: {damage: 5, power: 6, hitstop: 3f, hitbox: {offset: [0, 1, 1.5], size: [2, 1.5, 3]}}
  deathblow:
    extends: strike
    name: Deathblow
    target: {from: foes, within: 3.5, where: it.doing(reeling)}
    damage: other.max_hp
    hitstop: 20f
    hitbox: {if: other.doing(reeling)}
    effects: {cue: deathblow}

  slash:
    name: Slash
    target: nearest(players)
    startup: 32f
    active: 4f
    recovery: 14f
    telegraph: {signal: perfect_deflect_window, lead: 10f}
    response: deflect
    damage: 20
    power: 15
    hitstop: 5f
    hitbox: {offset: [0, 1.5, 2], size: [4, 3, 4]}
  backslash: {extends: slash, name: Backslash, startup: 24f}
  overhead: {extends: slash, name: Overhead Cut, startup: 50f, recovery: 45f, damage: 35, power: 30, hitstop: 8f}
  sweep:
    extends: slash
    name: Perilous Sweep
    startup: 45f
    recovery: 50f
    telegraph: {signal: unblockable, lead: null}
    response: jump
    unblockable: true
    undodgeable: true
    damage: 30
    hitbox: {offset: [0, 0.25, 1], size: [8, 0.5, 8]}
  thrust:
    extends: sweep
    name: Perilous Thrust
    response: dodge
    undodgeable: false
    hitbox: {offset: [0, 2, 3.5], size: [1.5, 4, 7]}   # too tall to jump

moves:
  close_in: {turns: true, steps: {walk: nearest(players), stop_at: 2.5}}
  two_cuts: [close_in, slash, overhead]
  flurry: [close_in, slash, backslash, backslash, overhead]
  low_finish: [close_in, slash, sweep]
  lunge: [close_in, thrust]
  reeling:
    name: Posture Broken
    telegraph: opening
    steps: [{cue: posture_broken}, {wait: deathblow_window}, {set: {posture: max_posture / 2}}]

actors:
  # The kit's boss is hurt only while staggered, and flinches. This one can always be cut, and swings on regardless.
  duel_boss: {vulnerable: null, reactions: null}

  # The rules that both sides fight by.
  swordsman:
    meters:
      posture:
        max: max_posture
        delay: 1s
        rate: if(attacking or doing(reeling), 0, -lerp(2, 10, hp / max_hp))
    reactions:
      - {when: struck, outcome: [hit, blocked], steps: {add: {posture: power}}}

  player:
    extends: [duelist, swordsman]
    at: [0, 0, -5]
    hp: 100
    gravity: 30
    faces: nearest(bosses)
    actions:
      deflect: null
      guard: {do: guard, buffer: 6f, priority: 1, cancels: [strike, guard]}
      strike: {do: {try: deathblow, else: strike}, cancels: [guard]}
      dodge: {do: dodge, buffer: 6f, cancels: [guard]}
      jump: {do: {launch: 10}, if: grounded, buffer: 6f, cancels: [guard]}
    reactions:
      - {when: action, action: guard, steps: {apply: recent_guard}}
      - when: struck
        outcome: perfect
        steps: [{add: {other.posture: power, posture: power * deflect_cost}}, {clear: recent_guard}]
      # Only a block breaks the guard, so a deflect is safe even at full posture.
      - when: struck
        outcome: blocked
        if: posture == max_posture
        steps: [{cue: guard_broken}, {stagger: 1.5s}, {set: {posture: 0}}]
    meta: {keys: {deflect: null, guard: k, dodge: l, jump: space}}

  general:
    extends: [duel_boss, swordsman]
    name: The General
    at: [0, 0, 5]
    facing: 180
    body: {radius: 0.8, height: 3}
    speed: 6
    hurtboxes: [{}, {name: blade, guard: true, if: not attacking and not doing(reeling)}]
    intro: 1s
    idle: 40f..70f
    phases:
      - name: First Life
        hp: 100
        loop: [two_cuts, {choose: [low_finish, lunge]}]
      - name: Last Life
        hp: 100
        enter: [{set: {posture: 0}}, {wait: 1s}]
        loop: [{choose: [low_finish, lunge]}, {choose: [flurry, two_cuts]}]
    reactions: [{when: meter_full, meter: posture, interrupt: reeling}]
    meta: {glyph: G, color: "#d04030", weapon: katana, weapon_length: 2.5, wears: hat armour}

meta:
  hint: Guard as the white flash ends. Jump the sweep and dodge the thrust.
  victory: [THE GENERAL FALLS, His guard gave out before yours.]
  cues:
    posture_broken: {effect: flash, text: His posture breaks. Strike!}
    guard_broken: {effect: shake, text: Your guard is broken.}
    deathblow: {effect: shake, text: Deathblow!}
  stage: {floor: planks, ground: "#6a5c48", wall: "#585450", weather: snow}
