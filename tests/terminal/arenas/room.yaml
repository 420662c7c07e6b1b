# A side view on one screen: a shielded boss by the right wall, a statue as large as the player, and a ledge.
bossfight: 1
title: Room
include: [std/platformer]
arena:
  size: [240, 120]
  solids: [{from: [-120, 52], to: [-90, 60]}]

statuses:
  chill: {name: Chill, for: 2}

actors:
  player: {extends: gunner, at: [-80, 0]}
  knight:
    extends: platformer_boss
    at: [104, 0]
    body: {size: [24, 42]}
    ghost: true
    hurtboxes: [{}, {offset: [0, 7], size: [24, 14], guard: true}]
    meta: {glyph: K}
  statue:
    at: [0, 0]
    body: {size: [12, 20]}
    meta: {glyph: S}
