# Raises the events that only a game's own actors get, and those of terrain.
bossfight: 1
arena: {size: [30, 30], solids: {from: [8, 8], to: [10, 10], tags: [gate]}}
attacks:
  jab: {damage: 1, hitbox: {radius: 20}}
actors:
  player: {role: player, at: [0, 0, -5], body: {radius: 0.5}, host: [health]}
  crate: {at: [12, 12], solid: true, body: {size: [2, 2, 2]}, intro: [{terrain: gate, present: false}, {go: [14, 12], for: 5}]}
  mouse: {at: [14.5, 12], body: {radius: 0.5}}
  ghost:
    at: [0, 0, 0]
    host: [position]
    speed: 5
    intro: [jab, {go: [1, 0, 1]}, {walk: [5, 0, 5]}]
