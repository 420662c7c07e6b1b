# Terrain from the side. The door disappears on tick 30 and is back on tick 90.
bossfight: 1
include: [std/platformer]
arena:
  tiles:
    size: 16
    legend:
      D: {tags: [door]}
      w: {kind: region, tags: [water]}
    rows: |
      ########################
      #...............D......#
      #...............D......#
      #...............D......#
      #.====..........D......#
      #...............D......#
      #......./##\....D......#
      #www.../####\...D......#
      #############..#########
  solids:
    - {line: [[-60, 100], [-20, 110], [20, 100]], kind: platform}
    - {polygon: [[120, 128], [150, 90], [176, 128]]}
moves:
  chase: {walk: nearest(players)}
actors:
  player: {extends: gunner, at: [-110, 16]}
  boss:
    extends: platformer_boss
    at: [140, 16]
    speed: 60
    gravity: 900
    intro: [{wait: 30}, {terrain: door, present: false}, {wait: 60}, {terrain: door, present: true}, chase, {wait: forever}]
