# The jab comes at a rolled time, and sooner than a person can react.
bossfight: 1
include: [std/duel]
attacks:
  jab: {startup: 100ms, recovery: 20, damage: 1, hitbox: {}}
actors:
  player: {extends: duelist, at: [0, 0], speed: 0}
  ogre: {extends: duel_boss, at: [0, 1], solid: false, hp: 1, idle: 20..35, loop: [jab]}
