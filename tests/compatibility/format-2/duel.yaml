# Scenarios in the arena's own file, in a file beside it, and from an input script.
bossfight: 1
include: [std/duel]
params: {blow: [1, 2]}
attacks:
  slam: {startup: 45, active: 5, recovery: 30, damage: blow, hitbox: {offset: [0, 1, 2], size: [4, 3, 4]}}
actors:
  player: {extends: duelist, at: [0, 0, 2], hp: 5}
  ogre: {extends: duel_boss, at: [0, 0, 4], facing: 180, idle: 0, phases: [{hp: 1, loop: [slam]}, {hp: 2, loop: [slam]}]}
tests:
  - name: inputs
    phase: 2
    input_file: duel.txt
    inputs: [50 player press strike]
    ticks: 80
    expect:
      - {event: hit, attack: slam, outcome: perfect, early: 1, at: 45}
      - {value: ogre.hp, is: 1}
      - {never: damage, target: player}
    result: running
