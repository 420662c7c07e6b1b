# Uses every kind of terrain, for the tests that hash, save, reload and record a fight.
bossfight: 1
include: [std/platformer]
arena:
  view: side
  tiles:
    size: 16
    rows:
      - '#......................#'
      - '#......................#'
      - '#......................#'
      - '#...====..........D....#'
      - '#.................D....#'
      - '#........../##\...D....#'
      - '#........./####\..D....#'
      - '#####~~#########.#######'
    legend:
      '~': {tags: [ice]}
      D: {tags: [door]}
  solids:
    - {polygon: [[-176, 16], [-150, 16], [-160, 30], [-176, 70]]}
    - {line: [[0, 90], [40, 100], [70, 92]], kind: platform}
statuses:
  sliding: {for: 2, traction: 200}
projectiles:
  ball: {radius: 3, speed: 140, gravity: 400, bounce: 70%, walls: bounce, lifetime: 3s, damage: 1}
  dart: {radius: 2, speed: 220, damage: 1}
actors:
  player:
    extends: jumper
    at: [-96, 80]
    hp: 500
    actions: {down: {drop: true}}
    reactions:
      - {when: timer, every: 2, if: touching(ice), steps: {apply: sliding}}
      - {when: fall, steps: {go: [-96, 80]}}
  lift: {at: [150, 30], solid: true, body: {size: [24, 6]}, loop: [{go: [150, 80], for: 90}, {go: [150, 16], for: 90}]}
  troll:
    extends: platformer_boss
    at: [120, 16]
    hp: 500
    body: {size: [12, 24]}
    speed: 100
    gravity: 900
    jump: 380
    reactions:
      - {when: timer, every: 200, steps: {terrain: door, present: chance(50%)}}
      - {when: fall, steps: {go: "free_place([0, 16])"}}
    loop:
      - {walk: nearest(players), stop_at: 30, for: 70}
      - [{fire: ball, count: 3, spread: 50}, {fire: dart, toward: nearest(players), if: sees(nearest(players))}, {wait: 20}]
      - {if: ledge_ahead(20) or wall_ahead(20), then: {cue: wary, at: ground(ahead(20))}}
