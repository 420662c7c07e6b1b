# Not a fight to enjoy: it answers every script command, and can raise every kind of event.
bossfight: 1
title: Workshop
params: {fury: 0.1, reach: 2}
vars: {nothing: 0}

signals:
  glint: {promise: area}

statuses:
  soothed: {for: 10}

projectiles:
  spark: {radius: 0.1, speed: 1}

attacks:
  sweep:
    startup: 20
    active: 5
    track: 10
    target: nearest(players)
    telegraph: glint
    damage: 1
    hitbox: {radius: 6, inner_radius: 1, sweep: [-45, 45]}

moves:
  show_off:
    - {fire: spark, count: 3, spread: 90}
    - {cue: steam, with: {pressure: 1 / nothing}, for: 5}
    - {do: sweep}
    - {vanish: spark}
    - {heal: 1}
    - {remove: children}

actors:
  player:
    role: player
    at: [0, 0, -5]
    body: {radius: 0.5, height: 2}
    hp: 10
    speed: 5
    actions:
      point: [{cue: pointed, at: aim}]
      mend: [{apply: soothed, to: target}]
      charge: [{wait_until: not held(charge)}, {cue: let_go}]
  imp: {hp: 5}
  smith:
    role: boss
    at: [0, 0, 0]
    facing: 180
    body: {radius: 1, height: 3}
    hp: 10
    intro:
      - {cue: tuning, with: {difficulty: difficulty, fury: fury, reach: reach}}
      - {repeat: 3, do: [{wait: 10}, {spawn: imp, at: [9, 0, 9]}]}
    reactions:
      - {when: message, message: ping, steps: [{send: answer, to: host, amount: amount}]}
      - {when: message, message: perform, interrupt: show_off}
