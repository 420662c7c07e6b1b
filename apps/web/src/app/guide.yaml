bossfight: 1
title: My first boss
include: [std/duel]       # the player, and the rules of a duel
arena: {size: [18, 5, 18]}

attacks:
  slam:
    name: Slam
    startup: 0.75s        # the wind-up
    active: 8             # a bare number is ticks, 60 to a second
    recovery: 30
    telegraph: {signal: perfect_deflect_window, lead: 8}
    damage: 1
    hitbox: {offset: [0, 1, 2.5], size: [4, 3, 4]}

actors:
  player: {extends: duelist, at: [0, -3]}
  ogre:
    extends: duel_boss    # hurt only while it is staggered
    name: Ogre
    at: [0, 3]
    hp: 2
    idle: 1s              # a pause before each move
    loop: [slam]

meta: {hint: "Deflect as the flash ends, then strike."}
