# A raid seen from above: a party of raiders against one large boss. A raider is 48 units wide.
bossfight: 1
include: [std/signals]
arena: {size: [2400, 400, 2400]}
limits: {players: 10}

# A press may name a target or aim at a point. If it does neither, these two go for the nearest foe.
attacks:
  slash:
    name: Slash
    description: Cuts for {slash_damage} physical damage.
    target: nearest(foes)
    startup: 10f
    active: 4f
    recovery: 22f
    damage: slash_damage
    damage_type: physical
    hitbox: {radius: 130, arc: 120}
  bolt:
    name: Bolt
    description: Throws a bolt at a foe, for {bolt_damage} magical damage.
    target: nearest(foes)
    cooldown: 3s
    startup: 20f
    recovery: 10f
    impact: {fire: arcane_bolt, toward: aim}

projectiles:
  arcane_bolt: {name: Bolt, radius: 20, speed: 1200, lifetime: 45f, damage: bolt_damage, damage_type: magical, meta: {glyph: "*"}}

moves:
  mend:
    name: Mend
    description: Gives {mend_amount} HP back to an ally, or to the caster.
    cooldown: 15s
    steps: [{wait: 45f}, {heal: mend_amount, to: "if(exists(target) and not target.tagged(boss), target, self)"}]

defences:
  roll:
    name: Roll
    description: Tumbles forward, through any blow.
    cooldown: 2s
    windows: [{outcome: dodged, for: 18f}]
    recovery: 6f
    start: {walk: ahead(240), speed: 800, for: 18f}

# Passives that any boss can list under `statuses`.
statuses:
  boss_resistance:
    name: Boss Resistance
    description: Shrugs off {reduction * 100}% of all damage.
    params: {reduction: 85%}
    damage_taken: 100% - reduction
    meta: {icon: ▣, color: "#a0a0c0"}
  cliffwalking:                   # terrain is the game's, so this is only a flag for its pathfinding
    name: Cliffwalking
    description: Walks over cliffs.
    meta: {icon: ▲, color: "#a0a0c0"}

actors:
  raider:
    role: player
    hp: 30000
    speed: 380
    body: {radius: 24, height: 100}
    params: {slash_damage: 2500, bolt_damage: 1200, mend_amount: 6000, menace: 1}   # menace is the threat that a point of damage earns
    actions:
      roll: {do: roll, buffer: 9f, priority: 3, cancels: [slash, bolt, mend]}
      mend: {do: mend, buffer: 36f, priority: 2}
      bolt: {do: bolt, buffer: 36f, priority: 1, repeats: true}
      slash: {do: slash, buffer: 9f, repeats: true}
    meta: {keys: {slash: j, roll: k, bolt: l, mend: u}}

  raid_boss:
    role: boss
    tags: [boss]
    hp: 7500
    regen: 10
    speed: 350
    body: {radius: 70, height: 250}
    faces: nearest(foes)
    params: {armour: 28, magic_resist: -25%}
    resist:
      physical: 100% - 100% / (100% + armour * 6%)   # each point is worth 6% more health against blades
      magical: magic_resist
    status_resist: 50%
    statuses: [boss_resistance, cliffwalking]
