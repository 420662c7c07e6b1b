# Swiper: a swordsman for one to ten players. He marks the ground before every blow, and aims where it hurts most.
# A list of three is one value for each ability level, and the level is the phase.
bossfight: 1
title: Swiper
include: [std/raid]
arena: {size: [2400, 400, 2400]}
party: 3                          # two blades and a bow: a crowd to swipe at, and someone far off to thrust at

params:
  think: 6                        # ticks between looks for something to cast
  breather: 1.25s                 # after each ability: the players' turn

vars: {seats: 0}                  # players who have come so far

attacks:
  thrust:
    name: Thrust
    description: After {seconds(delay)} s, stabs along a line {range} long and {width} wide at the farthest player, for {damage} damage. Cooldown {seconds(cooldown)} s.
    params:
      delay: 1.25s
      range: 600
      width: 200
      target_min_range: 100       # he stabs at a blade too, if nobody is farther
      target_max_range: 600
      damage: [6000, 7000, 8000]
      cooldown: [7s, 6s, 5s]
    target: {from: players, beyond: target_min_range, within: target_max_range, pick: farthest}
    cooldown: cooldown
    before: {try: deathly_apparition, with: {ability: thrust, gap: 450}}
    startup: delay
    active: 8
    recovery: breather
    telegraph: marker
    damage: damage
    damage_type: physical
    response: reposition
    hitbox: {offset: [0, 100, range / 2], size: [width, 200, range]}
    impact: {cue: thrust_forward}
    meta: {icon: ↑, lore: Distance is no defence.}

  frontswipe:
    name: Frontswipe
    description: After {seconds(delay)} s, sweeps from right to left within {range}, for {damage} damage. Cooldown {seconds(cooldown)} s.
    params:
      delay: 1s
      start_angle: 90             # his right
      end_angle: -90
      range: 200
      min_targets: 1
      target_max_range: 200
      damage: [7000, 8000, 9000]
      cooldown: [4s, 3.5s, 3s]
      in_reach: {from: players, within: target_max_range}
    if: count(in_reach) >= min_targets
    heading: {headings: 120, highest: covered(frontswipe)}
    cooldown: cooldown
    before: {try: deathly_apparition, with: {ability: frontswipe, gap: 180}}
    startup: delay
    active: 12
    telegraph: marker
    damage: damage
    damage_type: physical
    response: reposition
    hitbox: {radius: range, sweep: [start_angle, end_angle]}
    impact: {cue: swipe_counterclockwise}
    then: [{try: backswipe, chance: 25%}, {wait: breather}]
    meta: {icon: ↶, lore: One stroke for the whole front row.}

  backswipe:                      # never chosen, and never aimed: it comes back over the same ground
    name: Backswipe
    description: Sometimes follows Frontswipe. After {seconds(delay)} s, sweeps back within {range}, for {damage} damage. Cooldown {seconds(cooldown)} s.
    params:
      delay: 0.8s
      start_angle: -90
      end_angle: 90
      range: 200
      damage: [7000, 8000, 9000]
      cooldown: [4s, 3.5s, 3s]
    cooldown: cooldown
    startup: delay
    active: 12
    telegraph: marker
    damage: damage
    damage_type: physical
    response: reposition
    hitbox: {radius: range, sweep: [start_angle, end_angle]}
    impact: {cue: swipe_clockwise}
    meta: {icon: ↷, lore: For those who step back in too soon.}

  reapers_rush:
    name: Reaper's Rush
    description: After {seconds(delay)} s, runs from {min_range} to {max_range} through the crowd and spins. The sword deals {max_damage}; his body deals {min_damage}, pushes {push_length} and slows by {slow * 100}%. Cooldown {seconds(cooldown)} s.
    params:
      delay: 1.5s
      speed: 1200
      min_range: 400
      max_range: 1200
      min_targets: 1
      push_length: 100
      slow: 50%
      slow_duration: 1.25s
      max_damage: [10000, 12000, 14000]
      min_damage: [3000, 4000, 5000]
      start_angle: 90             # the spin starts where the sword already is
      end_angle: -270
      cooldown: [10s, 8s, 7.5s]
      in_reach: {from: players, within: max_range}
    if: count(in_reach) >= min_targets
    heading: {headings: 120, where: not wall_ahead(min_range), highest: covered(reapers_rush)}
    cooldown: cooldown
    before: {try: deathly_apparition, with: {ability: reapers_rush, gap: 500}}
    startup: delay
    dash: {distance: max_range, speed: speed}
    telegraph: marker
    damage_type: physical
    response: reposition
    hitbox:
      - {group: sword, offset: [135, 100, 0], size: [130, 200, 40], damage: max_damage}
      - group: body
        damage: min_damage
        effects:
          - {knockback: push_length, for: 10}
          - {apply: slowed, to: other, amount: slow, for: slow_duration}
    impact: {cue: sword_out_run, hold: true}
    then: {do: reapers_spin, with: {damage: max_damage, from: start_angle, to: end_angle}}
    meta: {icon: », lore: The harvest does not wait.}

  reapers_spin:
    name: Reaper's Spin
    args: {damage: 0, from: 0, to: 0}
    startup: 1s
    active: 20
    recovery: breather
    telegraph: marker
    damage: damage
    damage_type: physical
    response: reposition
    hitbox: {radius: 200, sweep: [from, to]}
    impact: {cue: swipe_counterclockwise}
    meta: {icon: ↺}

  deathly_apparition:             # blinks to `gap` from a player, where `ability` works and the crowd is thickest
    name: Deathly Apparition
    description: Blinks up to {range} into the crowd before another ability. Cooldown {seconds(cooldown)} s.
    args: {ability: frontswipe, gap: 180}
    params:
      range: 900
      min_range: 300              # over twice his width, so that the party has to turn and move
      cooldown: [12s, 10s, 8s]
      crowd: {from: players, within: gap + 20}
      spot: {around: players, radius: gap, beyond: min_range, within: range, where: usable(ability), highest: count(crowd)}
    if: phase == 3 and exists(spot)
    cooldown: cooldown
    start: [{cue: vanish}, {go: spot}, {cue: appear}]
    meta: {icon: ✦, lore: He was always standing there.}

  shoot:                          # the ranger's. It reaches no farther than Thrust does
    name: Shoot
    description: Looses an arrow at a foe, for {arrow_damage} physical damage.
    target: nearest(foes)
    startup: 20f
    recovery: 22f
    impact: {fire: arrow, toward: aim}

projectiles:
  arrow: {name: Arrow, radius: 10, speed: 1500, lifetime: 20f, damage: arrow_damage, damage_type: physical, meta: {glyph: "-"}}

statuses:
  ranger:
    name: Bow
    description: The ranger carries a bow, and no blade.
    meta: {icon: "}", color: "#60d080", enables: shoot}
  outnumbered:                    # so the fight is as long for ten as for one
    name: Outnumbered
    description: The damage that he takes is divided by the number of players.
    damage_taken: 1 / max(count(players), 1)
    meta: {icon: ÷, color: "#a0a0c0"}
  slowed:
    name: Trampled
    description: Moves {amount * 100}% slower for {seconds(duration)} s.
    speed_scale: 100% - amount
    during: {cue: slowed_overhead, hold: true}
    meta: {icon: ▼, color: "#60a0ff"}

actors:
  player:                         # the second of each three is a ranger
    extends: raider
    at: [0, -700]
    params: {arrow_damage: 2500}
    actions:
      roll: {cancels: [slash, shoot, bolt, mend]}
      slash: {if: not has(ranger)}
      shoot: {do: shoot, if: has(ranger), buffer: 9f, repeats: true}
    reactions: {when: start, steps: [{add: {seats: 1}}, {apply: ranger, if: "mod(seats, 3) == 2"}]}
    meta: {keys: {shoot: i}}
  swiper:
    extends: raid_boss
    name: Sabnock
    at: [0, 0]
    facing: 180
    hp: 28000
    statuses: [boss_resistance, cliffwalking, outnumbered]
    meters: {mana: {max: 3750, start: 3750, rate: 5}}
    intro: 1.5s
    phases:
      - name: Swordsman
        level: 1
        switch: next_move
        loop: [{choose: [thrust, frontswipe], else: {walk: nearest(players), stop_at: 150, for: think}}]
        meta: {color: "#c0c0c0", icon: ▲}
      - name: Reaper
        below: 75%
        returns: true             # he regenerates, and can climb back out of a phase
        level: 2
        switch: next_move
        during: {cue: ember_aura, hold: true}
        loop: [{choose: [thrust, frontswipe, {do: reapers_rush, priority: 1}], else: {walk: nearest(players), stop_at: 150, for: think}}]
        meta: {color: "#ff9020", icon: ◆}
      - name: Apparition
        below: 50%
        returns: true
        level: 3
        switch: next_move
        during: {cue: deathly_aura, hold: true}
        loop: [{choose: [thrust, frontswipe, reapers_rush], else: {walk: nearest(players), stop_at: 150, for: think}}]
        meta: {color: "#c060ff", icon: ●}
    meta:
      glyph: S
      color: "#d04060"
      title: the Swordsman
      lore: Demon.
      weapon_length: 130
      attack_range: melee
      bounty: {xp: 2000, gold: 1500}
      loot: [Upgrade Core, Boss Heart]

expect:
  telegraphs: true
  length: {at_least: 2 min, at_most: 4 min}
  win_rate: {bot: perfect, at_least: 100%}

meta:
  hint: Step out of the marked ground, then cut him while he rests. A swipe may come back.
  victory: [SABNOCK FALLS, He drops an Upgrade Core and a Boss Heart.]
  cues:
    ember_aura: {text: Embers rise from his blade., effect: flash}
    deathly_aura: {text: His outline flickers., effect: flash}
    vanish: {effect: burst, color: "#c060ff"}
    appear: {text: He blinks., effect: burst, color: "#c060ff"}
  stage: {lamps: {color: "#a060ff"}}
