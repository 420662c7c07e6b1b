extends "cases.gd"
## The drop-in parts that fight, animate and draw.

const Animator := preload("res://addons/bossfight/parts/animator.gd")
const Bar := preload("res://addons/bossfight/parts/bar.gd")
const Bullets := preload("res://addons/bossfight/parts/bullets.gd")
const Effects := preload("res://addons/bossfight/parts/effects.gd")
const Hurtbox := preload("res://addons/bossfight/parts/hurtbox.gd")
const Warnings := preload("res://addons/bossfight/parts/warnings.gd")
const Weapon := preload("res://addons/bossfight/parts/weapon.gd")

const FILE := """bossfight: 1
include: [std/signals]
arena: {view: %s, size: [2000, 400, 2000]}
statuses: {quick: {haste: 2}}
projectiles: {bolt: {radius: 2, speed: 60, lifetime: 9s, damage: 1}}
attacks:
  slam:
    {startup: 30, active: 10, recovery: 20, damage: 4, telegraph: marker,
     hitbox: {offset: [0, 10, 30], size: [20, 20, 40]}}
  shove: {extends: slam, startup: 2, effects: {knockback: 90, for: 10}}
  stun: {extends: slam, hitstop: 20}
moves:
  storm: {steps: {fire: bolt, count: 5000, spread: 360}}
  roar: {steps: [{cue: roar}, {cue: aura, for: 10}, {wait: 20}]}
  stroll: {steps: {walk: [-500, 0, 0]}}
actors:
  player: {role: player, hp: 10, at: [30, 0, 0], body: {size: [10, 20, 10]}}
  boss:
    role: boss
    name: Ogre
    hp: 10
    at: [0, 0, 0]
    facing: 90
    speed: 60
    body: {size: [20, 20, 20]}
    phases: [{}, {name: Angry, below: 60%%}, {at_most: 2}]"""


class Hero extends CharacterBody2D:
	var health := 10
	var armour := 1

	func take_damage(amount: float) -> void:
		health -= maxi(int(amount) - armour, 0)


func begin(fight: Node, view := "side", parts := []) -> Variant:
	for part in parts:
		fight.add_child(part)
	return add(fight, {"encounter": parsed(FILE % view), "manual_step": true, "debug_draw": false})


func shown(fight: Node, ticks: int) -> void:
	run(fight, ticks)
	await frames(2)


func hero_with(properties: Dictionary) -> Hero:
	var hero: Hero = box(Hero.new(), Rect2(-5, -20, 10, 20))
	hero.position.x = 30
	var hurtbox := Hurtbox.new()
	properties.merge({"health_node": hero, "health_property": &"health"})
	add(hurtbox, properties, add(BossActor2D.new(), {"motion": BossFight.MOTION_LEAD}, hero))
	return hero


func animated(source: Node, properties := {}) -> Animator:
	var actor: BossActor2D = add(BossActor2D.new(), {"kind": &"boss"})
	actor.add_child(source)
	return add(Animator.new(), properties, actor)


## Each clip sets the `shown` metadata of the player's parent to its time.
func player_of_clips(names: Array) -> AnimationPlayer:
	var library := AnimationLibrary.new()
	for name in names:
		var clip := Animation.new()
		clip.length = 2
		clip.track_set_path(clip.add_track(Animation.TYPE_VALUE), ^".:metadata/shown")
		clip.track_insert_key(0, 0, 0.0)
		clip.track_insert_key(0, 2, 2.0)
		library.add_animation(name, clip)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", library)
	player.tree_entered.connect(func(): player.get_parent().set_meta(&"shown", 0.0))
	return player


func moment(animator: Animator) -> Array:
	return [animator.clip, snappedf(animator.get_parent().get_meta(&"shown"), 1.0 / 16)]


func test_a_fast_bullet_hits_once_and_is_freed() -> void:
	var fight: BossFight2D = begin(BossFight2D.new())
	var bullet: Area2D = box(Area2D.new(), Rect2(-3, -3, 6, 6))
	bullet.position = Vector2(-60, -10)
	add(Weapon.new(), {"damage": 3, "frees_parent": true}, bullet)
	await physics_frames(2)
	bullet.position.x = 60
	await physics_frames(3)
	run(fight, 2)
	same([fight.get_actor(&"boss").get_hp(), fight.get_actor(&"player").get_hp()], [7.0, 10.0])
	same(is_instance_valid(bullet), false)


func test_a_sword_hits_once_for_each_swing_in_3d() -> void:
	var fight: BossFight3D = begin(BossFight3D.new(), "top")
	var sword: Area3D = add(Area3D.new(), {"position": Vector3(25, 10, 0)})
	var blade: CollisionShape3D = add(CollisionShape3D.new(), {"shape": BoxShape3D.new()}, sword)
	blade.shape.size = Vector3(20, 1, 1)
	var landed := record(add(Weapon.new(), {"attack": &"slam", "damage": -1}, sword).landed, 1)
	await physics_frames(3)
	same(landed, [])
	sword.position.x = 19
	for is_off in [false, false, true, false]:
		blade.disabled = is_off
		await physics_frames(2)
		fight.step()
	same([landed.size(), fight.get_actor(&"boss").get_hp()], [2, 2.0])


func test_a_pooled_bullet_starts_afresh() -> void:
	var fight: BossFight2D = begin(BossFight2D.new())
	for leaves_the_tree in [true, false]:
		var bullet: Area2D = box(Area2D.new(), Rect2(-3, -3, 6, 6))
		var landed := record(add(Weapon.new(), {}, bullet).landed, 1)
		# From one side of the boss to the other is no flight, and each return to it is a new hit.
		for step in [[-60, 0], [60, 0], [0, 1], [0, 2]]:
			if leaves_the_tree:
				stage.remove_child(bullet)
				stage.add_child(bullet)
			else:
				bullet.process_mode = Node.PROCESS_MODE_DISABLED
				bullet.process_mode = Node.PROCESS_MODE_INHERIT
			bullet.position = Vector2(step[0], -10)
			await physics_frames(2)
			same(landed.size(), step[1])
		bullet.free()
	fight.step()
	same(fight.get_actor(&"boss").get_hp(), 6.0)


func test_a_bullet_that_goes_back_to_its_pool_as_it_lands_hits_once() -> void:
	var fight: BossFight2D = begin(BossFight2D.new())
	var bullet: Area2D = box(Area2D.new(), Rect2(-9, -12, 18, 4))
	add(Weapon.new(), {}, bullet).landed.connect(bullet.set_process_mode.bind(Node.PROCESS_MODE_DISABLED).unbind(1))
	await physics_frames(3)
	fight.step()
	same(fight.get_actor(&"boss").get_hp(), 9.0)


func test_a_long_or_stretched_beam_is_as_thin_as_it_looks() -> void:
	begin(BossFight2D.new())
	for stretch in [1, 100]:
		var beam: Area2D = box(Area2D.new(), Rect2(0, -4, 800 / stretch, 8))
		beam.transform = Transform2D(0, Vector2(stretch, 1), 0, Vector2(-400, -30))
		var landed := record(add(Weapon.new(), {}, beam).landed, 1)
		await physics_frames(2)
		same(landed.size(), 0)
		beam.position.y = -22
		await physics_frames(2)
		same(landed.size(), 1)
		beam.free()


func test_a_ray_hits_only_while_the_fight_runs() -> void:
	var hurtbox: Hurtbox = add(Hurtbox.new(), {}, add(BossActor2D.new(), {"kind": &"boss"}))
	same(hurtbox.take_hit(3), ERR_UNAVAILABLE)
	var fight: BossFight2D = begin(BossFight2D.new())
	fight.step()
	same(hurtbox.take_hit(3), OK)
	fight.step()
	same(fight.get_actor(&"boss").get_hp(), 7.0)
	fight.get_actor(&"player").leave()
	await shown(fight, 2)
	same(hurtbox.take_hit(3), ERR_UNAVAILABLE)
	fight.stop()
	same(hurtbox.take_hit(3), ERR_UNAVAILABLE)


func test_health_is_kept_equal_both_ways_and_comes_back_for_a_retry() -> void:
	var hero := hero_with({})
	hero.health = 8
	var fight: BossFight2D = begin(BossFight2D.new())
	fight.step()
	await physics_frames(2)
	fight.get_actor(&"boss").force(&"slam")
	run(fight, 40)
	same([hero.health, fight.get_actor(&"player").get_hp()], [4, 4.0])
	hero.health = 0
	await physics_frames(2)
	run(fight, 2)
	same(fight.get_result(), BossFight.RESULT_DEFEAT)
	fight.start()
	fight.step()
	same(hero.health, 10)


func test_hits_can_go_through_the_armour_of_the_game() -> void:
	var hero := hero_with({"damage_method": &"take_damage"})
	var fight: BossFight2D = begin(BossFight2D.new())
	var outcomes := record(fight.hit, 4)
	for armour in [1, 9]:
		hero.armour = armour
		fight.get_actor(&"boss").force(&"slam")
		run(fight, 60)
		await physics_frames(2)
	fight.step()
	same([hero.health, fight.get_actor(&"player").get_hp()], [7, 7.0])
	same(outcomes.map(func(each): return each[3]), [BossFight.OUTCOME_HIT, BossFight.OUTCOME_IGNORED])


func test_a_knockback_moves_the_body_as_far_as_a_wall() -> void:
	var hero := hero_with({})
	box(StaticBody2D.new(), Rect2(105, -50, 10, 50))
	await physics_frames(2)
	var fight: BossFight2D = begin(BossFight2D.new())
	fight.get_actor(&"boss").force(&"shove")
	run(fight, 30)
	same(roundi(hero.position.x), 100)


func test_a_collider_takes_the_place_of_the_hurtbox() -> void:
	var hero := hero_with({})
	hero.get_child(1).get_child(0).shape = hero.get_child(0)
	hero.get_child(0).position.y = -60
	var fight: BossFight2D = begin(BossFight2D.new())
	await physics_frames(2)
	fight.get_actor(&"boss").force(&"slam")
	run(fight, 60)
	var area: Dictionary = fight.get_areas().filter(func(a): return a.actor.kind == &"player")[0]
	same([hero.health, area.center, area.size], [10, Vector2(30, -60), Vector2(10, 20)])


func test_a_misspelt_property_and_a_part_out_of_place_say_so() -> void:
	expect("has no property helth")
	hero_with({"health_property": &"helth"})
	for part in [Animator, Bullets, Effects, Warnings, Weapon]:
		expect("Put this node under")
		add(part.new())
	await frames(2)


func test_a_clip_is_stretched_to_the_frame_data_by_its_markers() -> void:
	var player := player_of_clips([&"idle", &"swing"])
	player.get_animation(&"swing").add_marker(&"active", 0.5)
	player.get_animation(&"swing").add_marker(&"recovery", 1.5)
	var animator := animated(player)
	animator.clips = {&"slam": &"swing"}
	var fight: BossFight2D = begin(BossFight2D.new())
	for repeat in 2:
		fight.get_actor(&"boss").force(&"slam")
		for step in [[15, 0.25], [15, 0.5], [5, 1.0], [15, 1.75]]:
			await shown(fight, step[0])
			same(moment(animator), [&"swing", step[1]])
	await shown(fight, 20)
	same(animator.clip, &"idle")


func test_a_state_machine_is_stretched_too() -> void:
	var tree := AnimationTree.new()
	tree.add_animation_library(&"", add(player_of_clips([&"idle", &"slam"])).get_animation_library(&""))
	tree.tree_root = AnimationNodeStateMachine.new()
	for name in [&"idle", &"slam"]:
		var state := AnimationNodeAnimation.new()
		state.animation = name
		tree.tree_root.add_node(name, state)
	tree.tree_entered.connect(func(): tree.get_parent().set_meta(&"shown", 0.0))
	var animator := animated(tree)
	var fight: BossFight2D = begin(BossFight2D.new())
	await shown(fight, 1)
	fight.get_actor(&"boss").force(&"slam")
	await shown(fight, 45)
	same(moment(animator), [&"slam", 1.5])


func test_clips_hold_in_hitstop_and_hurry_with_haste() -> void:
	var animator := animated(player_of_clips([&"idle", &"walk", &"attack"]))
	var fight: BossFight2D = begin(BossFight2D.new())
	var boss := fight.get_actor(&"boss")
	boss.force(&"stun")
	await shown(fight, 33)
	var held := moment(animator)
	await shown(fight, 12)
	same([held[0], moment(animator)], [&"attack", held])
	boss.force(&"stroll")
	boss.apply_status(&"quick")
	await shown(fight, 30)
	var before: float = boss.get_meta(&"shown")
	await frames(15)
	same([animator.clip, snappedf(boss.get_meta(&"shown") - before, 1.0 / 16)], [&"walk", 0.5])


func test_a_sprite_shows_its_active_frames_while_the_hitbox_is_open_and_is_flipped() -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	sprite.sprite_frames.add_animation(&"slam")
	for frame in 6:
		sprite.sprite_frames.add_frame(&"slam", PlaceholderTexture2D.new())
	var body: CharacterBody2D = box(CharacterBody2D.new(), Rect2(-10, -20, 20, 20))
	body.add_child(sprite)
	var fight: BossFight2D = begin(BossFight2D.new())
	var boss: BossActor2D = add(BossActor2D.new(), {"kind": &"boss", "motion": BossFight.MOTION_STEER}, body)
	var animator := Animator.new()
	animator.active_frames = {&"slam": Vector2i(1, 2)}
	boss.add_child(animator)
	fight.step()
	boss.force(&"slam")
	for step in [[30, 0], [1, 1], [9, 2], [1, 3], [19, 5]]:
		await shown(fight, step[0])
		same(sprite.frame, step[1])
	boss.force(&"stroll")
	await shown(fight, 5)
	same([sprite.flip_h, body.scale], [true, Vector2.ONE])


func test_a_warning_covers_what_the_attack_will_hit() -> void:
	for flat in [true, false]:
		var warnings := Warnings.new()
		warnings.draws_rings = false
		var fight: Node = begin(BossFight2D.new() if flat else BossFight3D.new(), "side" if flat else "top", [warnings])
		var mesh: Mesh = warnings.get_child(0, true).get_child(0).mesh
		fight.get_actor(&"boss").force(&"slam")
		await shown(fight, 5)
		same(mesh.get_aabb().position, Vector3(10, -20, 0) if flat else Vector3(10, 0, -10))
		same(mesh.get_aabb().size, Vector3(40, 20, 0) if flat else Vector3(40, 0, 20))
		await shown(fight, 50)
		same(mesh.get_surface_count(), 0)
		fight.free()


func test_five_thousand_bullets_are_one_multimesh() -> void:
	for flat in [true, false]:
		var bullets := Bullets.new()
		var fight: Node = begin(BossFight2D.new() if flat else BossFight3D.new(), "top", [bullets])
		fight.position.x = 70
		fight.get_actor(&"player").place(fight.position + (Vector2(900, 0) if flat else Vector3(900, 0, 0)))
		fight.get_actor(&"boss").force(&"storm")
		await shown(fight, 20)
		same([bullets.get_child_count(true), bullets.get_child(0, true).multimesh.visible_instance_count], [1, 5000])
		var shot: Dictionary = fight.get_projectiles()[1234]
		var rows: PackedFloat32Array = fight.get_projectile_batches().bolt.slice(1234 * (8 if flat else 12))
		same(fight.to_global(Vector2(rows[3], rows[7]) if flat else Vector3(rows[3], rows[7], rows[11])), shot.position)
		same(fight.get_projectile_positions(&"bolt")[1234], shot.position)
		var flight: Variant = (shot.position - shot.previous_position).normalized() * 4
		same(Vector2(rows[0], rows[4]) if flat else -Vector3(rows[2], rows[6], rows[10]), flight)
		same([fight.get_projectile_ids()[1234], fight.get_projectile_radii()[1234]], [shot.id, 2.0])
		same(fight.get_projectile_positions(&"nothing").size(), 0)
		fight.free()


func test_your_own_multimeshes_are_filled_and_emptied() -> void:
	var fight: BossFight2D = begin(BossFight2D.new(), "top", [])
	fight.get_actor(&"player").place(Vector2(900, 0))
	fight.get_actor(&"boss").force(&"storm")
	await shown(fight, 20)
	var mine := {"other": MultiMesh.new()}
	same(fight.fill_multimeshes(mine), &"bolt")
	mine["bolt"] = MultiMesh.new()
	mine.bolt.instance_count = 3
	for tick in 2:
		fight.step()
		same(fight.fill_multimeshes(mine), &"")
		same(mine.bolt.buffer.slice(0, 8 * 5000) == fight.get_projectile_batches().bolt, true)
	same([mine.bolt.visible_instance_count, mine.bolt.instance_count, mine.other.visible_instance_count], [5000, 8192, 0])
	var colored := MultiMesh.new()
	colored.use_colors = true
	for wrong in [colored, null, 7]:
		expect("\"bolt\" needs a 2D MultiMesh")
		same(fight.fill_multimeshes({&"bolt": wrong}), &"")
	fight.stop()
	same([fight.fill_multimeshes(mine), mine.bolt.visible_instance_count], [&"", 0])


func test_cues_play_scenes_and_sounds() -> void:
	var sparks := PackedScene.new()
	sparks.pack(add(CPUParticles2D.new(), {"emitting": false}))
	var effects := Effects.new()
	effects.cues = {&"roar": sparks, &"aura": AudioStreamGenerator.new()}
	effects.lifetime = 0.5
	var fight: BossFight2D = begin(BossFight2D.new(), "side", [effects])
	fight.position.x = 70
	fight.get_actor(&"boss").force(&"roar")
	await shown(fight, 2)
	same([effects.get_child(0).emitting, effects.get_child(0).global_position.x], [true, 70.0])
	same(effects.get_child(1).playing, true)
	await shown(fight, 15)
	same(effects.get_child_count(), 1)
	# The audio thread lets go of a sound in real time.
	OS.delay_msec(300)
	await frames(35)
	same(effects.get_child_count(), 0)


func test_a_bar_follows_the_boss_through_its_phases() -> void:
	var bar: Bar = add(Bar.new())
	var fight: BossFight2D = begin(BossFight2D.new())
	await shown(fight, 1)
	same([bar.actor, bar.get_share(), bar.get_notches()], [fight.get_actor(&"boss"), 1.0, PackedFloat32Array([0.6, 0.2])])
	bar.actor.damage(5)
	await shown(fight, 2)
	same([bar.get_share(), bar.get_notches().size(), bar.actor.get_phase_name()], [0.5, 1, &"Angry"])
	fight.stop()
	await frames(3)
	same(bar.actor, null)


func test_a_preview_is_round_the_feet_and_looks_as_the_art_does() -> void:
	var file := parsed(FILE % "side")
	var active := file.preview(&"boss", &"slam", 33, 2)
	same([active.stage, active.frame, file.preview(&"boss", &"slam", 99, 2).frame], [&"active", 33, 59])
	same([29, 30].map(func(frame): return file.preview(&"boss", &"slam", frame, 2).stage), [&"startup", &"active"])
	same(Array(active.lines.hit).min(), Vector2(10, -20))
	same(Array(file.preview(&"boss", &"slam", 0, 3).lines.coming).min(), Vector3(-10, 0, -50))
	same([file.preview(&"boss", &"nothing", 0, 2), file.preview(&"nobody", &"slam", 0, 2)], [{}, {}])
