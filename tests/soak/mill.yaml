# Clockwork that repeats every 360 ticks for ever, and uses up ids, actor slots and counters as it goes.
bossfight: 1
title: Mill
arena: {size: [20, 5, 20]}
vars: {turns: 0}

statuses:
  floured: {for: 100, haste: 0.75, stacking: stack, max_stacks: 3}

projectiles:
  grain: {radius: 0.3, speed: 30, damage: 1, effects: {apply: floured, to: other}}
  stone: {radius: 0.3, speed: 0, damage: 7}

attacks:
  grind:
    startup: 40
    active: 5
    recovery: 15
    damage: 2
    hitbox: {radius: 6}

actors:
  player: {role: player, at: [0, -4], hp: 100, regen: 60, body: {radius: 0.5, height: 2}}
  spark: {lifetime: 5}
  miller:
    role: boss
    at: [0, 0]
    hp: 10
    body: {radius: 1, height: 3}
    hitboxes: [{radius: 5, damage: 1, every: 90}]
    meters:
      steam: {max: 1000000000, rate: 1}
      wind: {max: 2, rate: 1}
    loop: [[grind, {wait: 60}]]
    reactions:
      - {when: start, steps: [{fire: stone, at: [8, 8]}, {cue: rumble, hold: true}, {wait: forever}]}
      - {when: timer, every: 10, steps: {spawn: spark}}
      - {when: timer, every: 60, steps: [{add: {turns: 1}}, {fire: grain, count: 12, spread: 360, turn: time * 7}]}
      - {when: timer, every: 45, steps: {cue: creak, with: {swing: "sin(time)", part: "mod(age, 360)"}}}
      - {when: meter_full, meter: wind, steps: [{set: {wind: 0}}, {cue: gust}]}
