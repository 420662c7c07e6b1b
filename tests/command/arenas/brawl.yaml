# Raises the events of grabs, clashes, grazes and resets with no input.
bossfight: 1
projectiles:
  spark: {radius: 0.1, speed: 60, damage: 1}
actors:
  player:
    role: player
    hp: 10
    at: [0, 6]
    graze: 2
    intro: [{hitbox: {radius: 3, clashes: true}}, {wait: 1}]
  boss:
    role: boss
    at: [0, 0]
    hp: 10
    intro:
      - hitbox: {radius: 4, clashes: true}
      - {fire: spark, heading: 15}
      - wait: 20
      - {grab: player, do: {wait: 2}}
      - reset: true
