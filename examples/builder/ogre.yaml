# The boss that ogre.h builds from C.
bossfight: 1
title: Ogre
include: [std/duel]

attacks:
  slam:
    startup: 0.75s
    active: 6
    recovery: 30
    telegraph: {signal: perfect_deflect_window, lead: 8}
    response: deflect
    damage: 1
    hitbox: {offset: [0, 1, 2.5], size: [4, 3, 4]}
  jab: {extends: slam, startup: 20}

actors:
  player: {extends: duelist, at: [0, 0, 2]}
  ogre:
    extends: duel_boss
    at: [0, 0, 4]
    idle: 1s..2s
    phases:
      - {name: Slow, hp: 1, loop: [slam]}
      - {name: Quick, hp: 2, loop: [jab, slam]}
