# A little of everything that a fight's state can hold, for the tests that save, reload and replay it.
bossfight: 1
title: Medley
include: [std/duel]
arena: {size: [16, 8, 16]}
params: {pace: 20}
vars: {rounds: 0, alarm: false}

defences: {deflect: {tags: quick}}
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
  ray:
    startup: 12
    active: 20
    track: 6
    target: nearest(players)
    clashes: true
    gravity_scale: 0
    damage: 2
    falloff: {to: 12, least: 50%}
    hitbox: {beam: 14, radius: 0.3, toward: aim, sweep: [-40, 40]}
    finally: [{cue: smoke, with: {cut: "if(ended(finished), 0, 1)"}}, {wait: 5}]

statuses:
  chilled: {for: 50, haste: 0.75, stacking: stack, max_stacks: 3}
  charmed: {for: 40, team: turncoats, during: {cue: hearts, hold: true}}

projectiles:
  dart: {radius: 0.4, speed: 6, damage: 1, homing: 90, reflectable: true, struck_by: quick}
  hook:
    radius: 0.3
    speed: 5
    damage: 1
    pierces: true
    walls: bounce
    falloff: {from: 1, to: 6}
    args: {laps: 1}
    steps:
      - {redirect: self, speed: -1, turn: 200, drift: [1, 0], over: 12}
      - {repeat: laps, do: [{wait: 7}, {fire: dart, turn: 90}]}
      - {wait: 10}
      - {return: 9}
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
  prowl:
    - {steer: nearest(players), keep: 2, circle: 4, for: 25}
    - {fire: hook, count: 2, spread: 50, with: {laps: 1..2}}
    - {grab: nearest(players), offset: [0, 1, 1], presses: 3, do: [{wait: 14}, {throw: target, speed: 9, pitch: 40}]}
    - {flee: nearest(players), for: 6}
    - {dash: 25, speed: 25, turn: 30, bounces: true}
    - {go: home, through: [nearest(players), [3, 3]], curved: true, ease: in_out, for: 20}
  dance:
    - {telegraph: hazard}
    - {spawn: wisp, offset: [2, 0], hold: true}
    - parallel:
        - {orbit: "point(0, 0, 0)", for: 30, radius: 3}
        - {for_each: players, do: [{apply: charmed, to: each}, {wait: 12}]}
    - race: [{wait_until: alarm}, {go: "point(2, 0, 2)", for: 20, height: 2}]
    - {wait_for: ping, timeout: 10}

actors:
  player: {extends: duelist, at: [0, -3], hp: 500, graze: 0.5}
  wisp:
    hp: 2
    lifetime: 90
    body: {radius: 0.4, height: 1}
    hitboxes: [{radius: 1, damage: 1, every: 20}]
    loop: [[{wait: 15}, {fire: bomb, pitch: 45}, {send: ping, to: owner}]]
  link: {trails: 0.8, shares_health: true, body: {radius: 0.3, height: 1}}
  wyrm:
    at: [-5, 5]
    hp: 90
    speed: 6
    acceleration: 20
    drag: 8
    body: {radius: 0.5, height: 1}
    intro: {spawn: link, count: 2}
    loop: [[prowl, {wait: 40}]]
    script: [{lands: 0:01.5, do: ray}, {at: 0:05, repeat_from: 0:01}]
  totem:
    at: [5, 5]
    hp: 30
    solid: true
    body: {radius: 0.5, height: 2}
    loop: [[{wait: 70}, volley]]
    reactions:
      - {when: deserted, beyond: 13, if: time > 300, steps: {reset: true}}
      - {when: wipe, steps: [{wait: 9}, {reset: true}]}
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
