# The boss that docs/tutorial.md builds step by step.
bossfight: 1
title: The Warden
include: [std/duel]
arena: {size: [20, 20]}

attacks:
  chop:
    name: Overhead Chop
    startup: 45
    active: 6
    recovery: 30
    telegraph: {signal: perfect_deflect_window, lead: 8}
    response: deflect
    damage: 1
    hitbox: {offset: [0, 1, 2.5], size: [3, 3, 4]}
  quick_chop: {extends: chop, name: Quick Chop, startup: 24, recovery: 10}
  stomp:
    name: Stomp
    startup: 1s
    active: 4
    recovery: 1.5s
    telegraph: unblockable
    unblockable: true
    punishable: true
    response: reposition
    damage: 1
    hitbox: {radius: 4, height: 1}

moves:
  approach:
    - {walk: nearest(players), stop_at: 2.5}
  combo: [quick_chop, quick_chop, chop]

actors:
  player: {extends: duelist, at: [0, -6], hp: 3}
  warden:
    extends: duel_boss
    name: The Warden
    at: [0, 4]
    hp: 3
    speed: 4
    idle: 1s
    loop:
      - - approach
        - choose:
            - {do: chop, weight: 2}
            - {do: stomp, max_repeats: 1}
    phases:
      - {name: Watchful, hp: 3}
      - name: Furious
        hp: 3
        enter: [{cue: roar}, {wait: 1s}]
        idle: 0.5s
        loop:
          - [approach, combo]
          - [approach, stomp]
    meta: {glyph: W, color: "#e0a030"}

meta:
  hint: Deflect as the white flash ends. Step away from the purple one.
  cues:
    roar: {text: The Warden roars., effect: shake}
