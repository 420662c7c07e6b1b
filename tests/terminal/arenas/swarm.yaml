# Thousands of projectiles, and then more than the pool holds.
bossfight: 1
title: Swarm
arena: {size: [384, 10, 448]}
limits: {projectiles: 3000}

projectiles:
  ball: {radius: 3, damage: 1}

actors:
  player: {role: player, at: [0, 0, -200], body: {radius: 2, height: 10}, hp: 1, speed: 240}
  witch:
    role: boss
    at: [0, 0, 100]
    body: {radius: 12, height: 10}
    hp: 1000
    idle: 1
    loop:
      - [{fire: ball, count: 2000, spread: 360, speed: 30..180}, {wait: 40}]
