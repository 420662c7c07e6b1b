bossfight: 1
title: Medley
include: [std/duel]
arena: {size: [16, 8, 16]}
params: {pace: 20}
vars: {rounds: 0, alarm: false}
attacks:
  slam:
    startup: pace
    active: 6
    recovery: 10
    track: 10
    telegraph: {signal: perfect_deflect_window, lead: 8}
    damage: 1
    hitstop: 3
    hitbox: {offset: [0, 1, 2], size: [6, 3, 6]}
    effects: [{apply: chilled, to: other}, {knockback: 2, to: other, for: 8}]
  whirl:
    startup: 10
    active: 40
    recovery: 5
    dash: {distance: 3}
    damage: 1
    hitbox: {radius: 4, every: 7}
statuses:
  chilled: {for: 50, haste: 0.75, stacking: stack, max_stacks: 3}
  charmed: {for: 40, team: turncoats, during: {cue: hearts, hold: true}}
projectiles:
  dart: {radius: 0.4, speed: 6, damage: 1, homing: 90, reflectable: true}
  bomb:
    radius: 0.5
    speed: 4
    gravity: 6
    damage: 1
    pierces: true
    outlives_owner: true
    reactions: [{when: land, steps: {fire: dart, count: 3, spread: 360}}]
moves:
  volley:
    cooldown: 1s
    steps:
      - {cue: glow, hold: true}
      - {state: casting}
      - {repeat: 3, as: shot, do: [{fire: dart, turn: shot * 40}, {wait: 5..9}]}
      - {fire: bomb, pitch: 60}
  dance:
    - {telegraph: hazard}
    - {spawn: wisp, offset: [2, 0], hold: true}
    - parallel:
        - {orbit: "point(0, 0, 0)", for: 30, radius: 3}
        - {for_each: players, do: [{apply: charmed, to: each}, {wait: 12}]}
    - race: [{wait_until: alarm}, {go: "point(2, 0, 2)", for: 20, height: 2}]
    - {wait_for: ping, timeout: 10}
actors:
  player: {extends: duelist, at: [0, -3], hp: 500}
  wisp:
    hp: 2
    lifetime: 90
    body: {radius: 0.4, height: 1}
    hitboxes: [{radius: 1, damage: 1, every: 20}]
    loop: [[{wait: 15}, {fire: bomb, pitch: 45}, {send: ping, to: owner}]]
  totem: {at: [5, 5], hp: 30, solid: true, body: {radius: 0.5, height: 2}, loop: [[{wait: 70}, volley]]}
  witch:
    role: boss
    at: [0, 2]
    hp: 200
    body: {radius: 1, height: 3}
    faces: nearest(players)
    params: {rest: 5}
    vars: {fury: 0}
    pair_vars: [grudge]
    meters: {mana: {max: 10, rate: 1, delay: 20}}
    idle: rest
    reactions:
      - {when: hurt, cooldown: 30, steps: [{add: {fury: 1, grudge(other): amount}}, {cue: wince, for: 10}]}
      - {when: timer, every: 100, steps: {add: {rounds: 1, mana: -3}}}
    phases:
      - name: Calm
        loop: [{choose: [{do: slam, max_repeats: 2}, {do: volley}, {do: dance, cooldown: 60}]}]
      - name: Wild
        at_most: 70%
        during: [{cue: storm, hold: true}, {repeat: forever, do: [{wait: 45}, {spawn: wisp}]}]
        loop: [whirl, dance, slam]
