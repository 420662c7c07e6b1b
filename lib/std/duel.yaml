# A sword duel: one hit kills the duelist, and the boss can be hurt only while a deflect has it staggered.
# Durations are in f, sixtieths of a second, so the kit feels the same at any tick rate.
bossfight: 1
include: [std/signals]
limits: {players: 2}

attacks:
  strike:
    name: Strike
    startup: 8f
    active: 5f
    recovery: 12f
    damage: 1
    hitbox: {offset: [0, 1, 1], size: [2, 1.5, 2]}

defences:
  deflect:
    name: Deflect
    single: true                  # one press deflects one hit, and frees the duelist at once
    mobile: true
    windows:
      - {outcome: perfect, for: 4f, stagger: 60f}
      - {outcome: standard, for: 6f, stagger: 18f}
    recovery: 12f                 # without this lockout, mashing the button would always work

actors:
  duelist:
    role: player
    hp: 1
    speed: 5
    body: {radius: 0.5, height: 2}
    actions:
      deflect: {do: deflect, buffer: 9f, priority: 1, cancels: [strike]}
      strike: {do: strike, buffer: 6f}
    meta: {keys: {strike: j, deflect: k}}

  duel_boss:
    role: boss
    solid: true
    body: {radius: 1, height: 4}
    faces: nearest(players)
    vulnerable: staggered or punishable
    mercy: 1                      # two strikes on one tick still take one HP
    reactions:
      - {when: hurt, interrupt: []}   # a hit ends the stagger, so each is worth one hit
