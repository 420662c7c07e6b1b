# Titan, of The Navel (Hard) in Final Fantasy XIV by Square Enix. The figures are approximate.
# Lengths are 48 to a yalm.
bossfight: 1
title: The Navel (Hard)
include: [std/raid]
party: 8
arena: {radius: 1000}
formulas:
  tank: {from: players, highest: threat(it)}

attacks:
  rock_buster: {name: Rock Buster, target: tank, startup: 0.5s, damage: 900, hitbox: {radius: 400, arc: 90}}
  tumult:
    name: Tumult
    startup: 0.4s
    recovery: 0.8s
    telegraph: arena_threat
    undodgeable: true
    damage: 300
    hitbox: {radius: 2000}
  landslide:
    name: Landslide
    target: {one_of: players, where: not it.grabbed}
    startup: 2.2s
    telegraph: marker
    response: reposition
    damage: 1500
    hitbox: {size: [280, 2000], offset: [0, 1000]}
    effects: {knockback: 720, for: 0.5s}
  weight:
    name: Weight of the Land
    startup: 2.5s
    telegraph: marker
    response: reposition
    damage: 2000
    hitbox: {at: aim, radius: 280}
  geocrush:
    extends: tumult
    name: Geocrush
    startup: 4s
    recovery: 2s
    start: {go: [0, 0], for: 4s, height: 380}
    damage: 4000
    falloff: {from: 150, to: 900, least: 25%}
    hitbox: {at: [0, 0], radius: 1000}
  earthen_fury: {extends: tumult, name: Earthen Fury, startup: 3s, damage: "if(exists(heart), 99999, 2500)"}

moves:
  weights: {for_each: {from: players, pick: random, take: 4}, do: {do: weight, target: each}}
  tumults: {repeat: 2 + phase, do: tumult}
  rock_throw:
    name: Rock Throw
    target: {one_of: players, where: it != tank and not it.grabbed}
    steps: {spawn: gaol, at: target, with: {prisoner: target}}

actors:
  player: {extends: raider, at: [0, -600], hp: 12000, params: {slash_damage: 150, bolt_damage: 300, mend_amount: 4000}}
  gaol:
    name: Granite Gaol
    hp: 2500
    body: {radius: 60, height: 150}
    vars: {prisoner: nobody}
    intro: [{grab: prisoner, offset: [0, 0], do: [{wait: 20s}, {kill: target}]}, {remove: self}]
  heart: {name: Titan's Heart, hp: 30000, attached: true, body: {radius: 160, height: 250}}
  titan:
    name: Titan
    role: boss
    tags: boss
    at: [0, 400]
    hp: 250000
    speed: 350
    body: {radius: 150, height: 380}
    pair_vars: threat
    vulnerable: not exists(heart)
    idle: {walk: tank, stop_at: 250, for: 3s}
    loop: rock_buster
    phases:
      - name: Landslides
        script: [{lands: 0:08, do: landslide}, {lands: 0:15, do: tumults}, {at: 0:20, repeat_from: 0:00}]
      - name: Gaols
        below: 85%
        script: &gaols
          - {lands: 0:04, do: geocrush}
          - {lands: 0:14, do: landslide}
          - {lands: 0:20.5, do: weights}
          - {at: 0:26, do: {try: rock_throw}}
          - {lands: 0:33, do: tumults}
          - {at: 0:40, repeat_from: 0:10}
      - {name: Heart, below: 55%, enter: {spawn: heart}, script: *gaols}
      - {name: Fury, if: not exists(heart) or phase_time > 60s, enter: earthen_fury, script: *gaols}
    reactions:
      - {when: hurt, steps: {add: {threat(other): amount * other.menace}}}
      - {when: wipe, interrupt: [{walk: home}, {reset: true}]}
