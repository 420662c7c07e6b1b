# Hornet (Protector), from Hollow Knight by Team Cherry. The figures are approximate.
# The Knight is 1.3 units tall, and his health is in masks.
bossfight: 1
title: Hornet, Protector of Greenpath
include: [std/platformer]
arena: {size: [24, 14]}

projectiles:
  needle:
    name: Needle
    size: [2, 0.4]
    speed: 38
    damage: 1
    response: jump
    pierces: true
    walls: pass
    steps: [{redirect: self, speed: 0, over: 0.6s}, {wait: 0.6s}, {return: 30}, {send: caught, to: owner}]

attacks:
  nail: {name: Nail, mobile: true, active: 6f, recovery: 19f, damage: 5, hitbox: {offset: [1.3, 0.7], size: [2.4, 1.6]}}
  strike: {target: nearest(players), damage: 1, response: reposition, telegraph: marker, hitbox: {radius: 0.8}}
  lunge:
    extends: strike
    name: Lunge
    startup: 0.55s
    recovery: 0.4s
    response: jump
    clashes: true
    dash: {distance: 9, speed: 25}
    hitbox: {offset: [1, 0.6], size: [2, 0.6]}
  aerial_lunge:
    extends: strike
    name: Aerial Lunge
    before: leap
    gravity_scale: 0
    startup: 0.45s
    recovery: 0.3s
    clashes: true
    dash: {flies: true, speed: 30}
  thread_storm:
    extends: strike
    name: Thread Storm
    if: distance(nearest(players)) < 7
    before: leap
    gravity_scale: 0
    startup: 0.5s
    active: 1s
    recovery: 0.2s
    hitbox: {radius: 3, offset: [0, 1], every: 0.1s}
  needle_throw:
    name: Needle Throw
    target: nearest(players)
    if: distance(nearest(players)) > 5
    startup: 0.6s
    impact: {fire: needle, offset: [1, 0.6]}
    then: {wait_for: caught}
    finally: {vanish: needle}

moves:
  leap: [{launch: 26, forward: -6..6}, {wait_until: velocity.y <= 0}]
  run: {walk: nearest(players), stop_at: 3, for: 0.5s}
  backstep: {target: nearest(players), steps: {dash: 0.2s, speed: 20, turn: 180}}

actors:
  player:
    extends: jumper
    name: The Knight
    at: [-7, 0]
    hp: 5
    body: {size: [0.5, 1.3]}
    speed: 8.3
    gravity: 47
    max_fall: 21
    mercy: 1.3s
    params: {jump_speed: 23, flinch: 0.2s}
    actions: {nail: {do: nail, buffer: 6f}}
  hornet:
    name: Hornet
    extends: platformer_boss
    at: [7, 0]
    hp: 225
    mercy: 0
    body: {size: [0.9, 2]}
    params: {touch_damage: 1}
    speed: 8
    gravity: 60
    faces: nearest(players)
    meters: {hits_taken: {max: 11}}
    idle: [{wait_until: grounded}, {wait: 0.3s..0.7s}]
    loop: {choose: [lunge, aerial_lunge, thread_storm, needle_throw, leap, run]}
    reactions:
      - {when: hurt, if: not staggered, steps: {add: {hits_taken: 1}}}
      - {when: meter_full, meter: hits_taken, steps: [{set: {hits_taken: 0}}, {stagger: 3s}]}
      - {when: hurt, if: staggered, interrupt: backstep}
      - {when: foe_action, action: nail, if: distance(other) < 4 and chance(30%), cooldown: 3s, if_free: backstep}
      - {when: clash, steps: [{cue: sparks}, {knockback: 1.5, for: 0.1s}]}
