# A small fight with one of each kind of definition, into which the fuzz targets put what they make up.
bossfight: 1
arena: {size: [12, 8, 12]}
params: {pace: 4}
vars: {score: 0, alarm: false, spot: [1, 0, 1]}
formulas: {gap: distance(nearest(players))}
signals: {glint: {}}
attacks:
  slam: {startup: pace, active: 3, recovery: 2, damage: 1, tags: [heavy], hitbox: {radius: 4}}
  jab: {startup: 1, active: 2, recovery: 1, damage: 1, hitbox: {radius: 4}}
moves:
  act: [{wait: 1}]
  volley: {steps: [{fire: dart, count: 2}, {spawn: imp}, {apply: chill, to: players}, {wait: 2}]}
defences:
  guard: {windows: [{outcome: perfect, for: 4}], recovery: 2}
statuses:
  chill: {for: 9}
projectiles:
  dart: {radius: 0.5, speed: 20, damage: 1}
actors:
  player:
    role: player
    at: [0, -2]
    hp: 50
    speed: 5
    body: {radius: 0.5, height: 2}
    actions: {hit: {do: jab}, block: {do: guard}}
  imp: {hp: 2, lifetime: 20, body: {radius: 0.4, height: 1}}
  ogre:
    role: boss
    at: [0, 1]
    hp: 30
    speed: 3
    body: {radius: 1, height: 3}
    vars: {fury: 0}
    pair_vars: [grudge]
    meters: {mana: {max: 10, rate: 1}}
    phases:
      - {name: calm, loop: [act, slam, volley]}
      - {name: wild, at_most: 80%, loop: [volley, act, slam]}
