# A side-view hero who runs, jumps and shoots. Lengths are pixels, and speeds are pixels a second.
bossfight: 1
include: [std/signals]
arena: {view: side, size: [224, 192]}

projectiles:
  pellet: {name: Pellet, radius: 3, speed: 300, lifetime: 45f, damage: 1, damage_type: shot}
  charged_shot: {extends: pellet, name: Charged Shot, radius: 7, damage: 3}
  ground_wave: {extends: pellet, name: Ground Wave, speed: 180, lifetime: 60f, tags: [low]}

actors:
  # Runs and jumps, and nothing else: start from this one to give a hero other weapons.
  jumper:
    role: player
    hp: 28
    body: {size: [12, 21]}
    speed: 78
    gravity: 900
    max_fall: 420
    mercy: 92f                    # the flinch, and a second more
    params: {jump_speed: 285, flinch: 32f}
    actions:
      jump: {do: {launch: jump_speed}, if: grounded, buffer: 4f, alongside: true}
    reactions:
      - {when: release, action: jump, if: velocity.y > 0, steps: {launch: 0}}
      - {when: hurt, steps: [{stagger: flinch}, {knockback: 16, to: self, for: flinch}]}
    meta: {keys: {jump: space}}

  gunner:
    extends: jumper
    params: {charge_time: 57f}
    actions:
      shoot: {do: {fire: pellet, offset: [8, 13]}, if: projectiles(pellet) < 3, alongside: true}
      low_shot: {do: {fire: ground_wave, offset: [8, 3]}, if: grounded and projectiles(ground_wave) < 1, alongside: true}
    reactions:
      - {when: release, action: shoot, if: amount >= charge_time and not staggered, steps: {fire: charged_shot, offset: [8, 13]}}
    meta: {keys: {shoot: j, low_shot: k}}

  platformer_boss:
    role: boss
    hp: 28
    body: {size: [20, 28]}
    facing: 270
    mercy: 45f
    params: {touch_damage: 4}
    hitboxes: [{damage: touch_damage, response: reposition}]
