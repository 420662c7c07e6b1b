# A large fight, which rows.py and sweep.py change by overrides: a ring of bullets on every tick, and minions spread
# over a disc who walk toward the players and bite.
bossfight: 1
arena: {size: [400, 20, 400]}
limits: {players: 4, projectiles: 8000, spawned: 1200, events: 4000, timelines: 4000, shapes: 2000}
params: {ring: 50, minions: 0, shots: 0}

projectiles:
  pellet: {radius: 0.1, speed: 20, lifetime: 100, damage: 1}
  orb: {extends: pellet}

attacks:
  bite: {target: nearest(foes), startup: 20, recovery: 20, damage: 1, hitbox: {radius: 1}}

signals:
  circle: {promise: area}

statuses:
  mark: {for: 1min}

moves:
  chase: [{walk: nearest(foes), stop_at: 1, for: 60}]
  volley: [{fire: orb, count: ring, spread: 360, turn: time * 1.7}, {wait: 1}]
  summon:
    - repeat: minions
      do:
        - {add: {n: 1}}
        - {spawn: imp, at: "point(100 * sqrt(n / minions) * sin(n * 137.5), 100 * sqrt(n / minions) * cos(n * 137.5))"}

actors:
  player:
    role: player
    hp: 1000000
    body: {radius: 0.5}
    at: [130, 0]
    loop: [[{fire: pellet, count: shots, spread: 10, heading: 270}, {wait: 1}]]
  imp: {hp: 1000000, speed: 3, body: {radius: 0.4}, loop: [chase, bite]}
  boss: {role: boss, hp: 1000000, at: [0, 0], vars: {n: 0}, intro: [summon], loop: [volley]}
