# Its rows come from the game.
bossfight: 1
arena: {view: side, tiles: {size: 16, rows: host}}
actors:
  boss: {role: boss, hp: 1, at: [0, 16]}
