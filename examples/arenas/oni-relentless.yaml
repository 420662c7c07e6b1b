# Oni, but he comes for you, and only the last punch of his combo can be staggered.
bossfight: 1
title: Oni, relentless
include: [oni.yaml]

attacks:
  oni_combo_1: {staggers: false}
  oni_combo_2: {staggers: false}

actors:
  oni:
    speed: 4
    idle: [{walk: nearest(players), stop_at: 2.25, for: 1s}]

meta: {next: null}
