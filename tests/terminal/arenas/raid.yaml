# A wide floor, two bosses with much health, and a ground marker.
bossfight: 1
title: Raid
arena: {size: [2400, 400, 2400]}

signals:
  ground: {promise: area, meta: {look: marker, label: MOVE!}}

attacks:
  quake:
    name: Quake
    description: Deals {damage} damage around the caster.
    startup: 60
    active: 5
    recovery: 60
    telegraph: ground
    response: reposition
    damage: 6000
    hitbox: {radius: 400, height: 200}

actors:
  player: {role: player, at: [0, 0, -900], body: {radius: 24, height: 100}, hp: 25000, speed: 300}
  golem:
    name: Golem
    role: boss
    at: [-500, 0, 400]
    body: {radius: 80, height: 200}
    hp: 4320000
    idle: 10
    loop: [quake]
    meta: {title: the Unmoved, lore: Older than the floor.}
  hound: {name: Hound, role: boss, at: [600, 0, 400], body: {radius: 50, height: 100}, hp: 90000}
