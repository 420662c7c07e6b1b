# Terrain from above. The door disappears on tick 30.
bossfight: 1
include: [std/duel]
arena:
  tiles:
    size: 2
    legend:
      D: {tags: [door]}
      w: {kind: region, tags: [water]}
      o: {height: 1.5}
      r: {height: 1.5, ramp: 90}
    rows: |
      ################
      #.......#......#
      #..roo..#..ww..#
      #..roo..D..ww..#
      #.......D......#
      #.......#...../#
      #..#....#..../##
      ################
attacks:
  slam: {startup: 40, recovery: 30, damage: 1, hitbox: {radius: 3}}
actors:
  player: {extends: duelist, at: [-12.5, 0, 2]}
  boss:
    role: boss
    hp: 10
    body: {radius: 0.7, height: 2.5}
    at: [6, 0, -3]
    speed: 4
    intro: [{wait: 30}, {terrain: door, present: false}]
    loop: [{walk: nearest(players), stop_at: 2}, slam]
