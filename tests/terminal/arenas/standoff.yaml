# The boss winds up for far longer than any test runs, and falls to one strike from any range.
bossfight: 1
arena: {size: [20, 5, 20]}
signals:
  stare: {promise: area}
attacks:
  crush: {startup: 600s, damage: 1, hitbox: {radius: 3}, telegraph: {signal: stare, lead: 599.9s}}
  poke: {startup: 1, damage: 5, hitbox: {radius: 30}}
actors:
  player: {role: player, at: [0, 0, -4], hp: 3, speed: 5, body: {radius: 0.5}, actions: {poke: {do: poke}}}
  ogre: {role: boss, at: [0, 0, 0], hp: 5, body: {radius: 1}, loop: [crush]}
