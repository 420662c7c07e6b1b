# A round room with a pillar, a fence and a ramp up to a dais.
bossfight: 1
include: [std/duel]
arena:
  radius: 10
  solids:
    - {polygon: [[-6, 2], [-3, 1], [-4, 3], [-3, 5], [-6, 5]]}
    - {line: [[-5, -3], [-2, -5]]}
    - {from: [2, 1], to: [6, 5], height: 1}
    - {from: [2, -3], to: [6, 1], height: 1, ramp: 0}
attacks:
  slam: {startup: 40, recovery: 30, damage: 1, hitbox: {radius: 2}}
actors:
  player: {extends: duelist, at: [3, 0, -5]}
  boss: {role: boss, hp: 10, body: {radius: 0.7, height: 2.5}, at: [4, 1, 3], loop: [slam]}
