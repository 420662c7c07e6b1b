extends "cases.gd"
## Bodies that the fight steers or pushes, and which way they look.

const RUNNER := """bossfight: 1
arena: {view: side, size: [2000, 400]}
actors:
  boss: {role: boss, hp: 1, at: [0, 0], body: {size: [20, 20]}, speed: 120, loop: [%s]}"""

const PUSHER := """bossfight: 1
arena: {view: side, size: [2000, 400]}
attacks: {shove: {startup: 2, hitbox: {radius: 50}, effects: {knockback: 90, for: 10}}}
actors:
  player: {role: player, hp: 5, at: [20, 0], body: {size: [20, 20]}}
  boss: {role: boss, hp: 1, at: [0, 0], loop: [shove, {wait: 60s}]}"""


func steered(body: PhysicsBody2D, steps := "{walk: [900, 0]}", properties := {}) -> BossFight2D:
	box(body, Rect2(-10, -20, 20, 20))
	properties.merge({"kind": &"boss", "motion": BossFight.MOTION_STEER})
	add(BossActor2D.new(), properties, add(Node2D.new(), {}, body))
	return add(BossFight2D.new(), {"encounter": parsed(RUNNER % steps)})


func test_a_knockback_goes_its_whole_way() -> void:
	for own_step in [0, 1]:
		var hero: BossActor2D = add(BossActor2D.new(), {"motion": BossFight.MOTION_LEAD, "position": Vector2(20, 0)})
		hero.move_wanted.connect(func(point, _facing): hero.global_position = point)
		var fight: BossFight2D = add(BossFight2D.new(), {"encounter": parsed(PUSHER), "manual_step": true})
		for tick in 30:
			hero.position.x += own_step
			fight.step()
		same(hero.position, Vector2(20 + 90 + 30 * own_step, 0))
		fight.free()
		hero.free()


func test_a_wall_stops_every_kind_of_body_however_deep_its_actor() -> void:
	box(StaticBody2D.new(), Rect2(50, -100, 20, 200))
	for type in [CharacterBody2D, RigidBody2D, AnimatableBody2D]:
		var body: PhysicsBody2D = type.new()
		body.set("gravity_scale", 0)
		var fight := steered(body)
		await frames(40)
		same([body.get_class(), roundi(body.position.x)], [body.get_class(), 40])
		fight.free()
		body.free()


func test_with_no_body_to_steer_the_terrain_stops_it() -> void:
	var actor: BossActor2D = add(BossActor2D.new(), {"kind": &"boss", "motion": BossFight.MOTION_STEER})
	var fight: BossFight2D = add(BossFight2D.new(), {"encounter": parsed(RUNNER % "{steer: [900, 0]}")})
	fight.set_level(["arena.solids={from: [50, 0], to: [70, 99]}"])
	await frames(40)
	same(actor.position, Vector2(40, 0))


func test_a_steered_body_moves_evenly_and_keeps_its_velocity_at_any_physics_rate() -> void:
	for rate in [30, 50, 60, 120, 144]:
		Engine.physics_ticks_per_second = rate
		await frames(2)
		var body := CharacterBody2D.new()
		body.velocity = Vector2(7, 0)
		var fight := steered(body)
		await physics_frames(8)
		for step in 12:
			var before := body.position
			await physics_frame
			same([rate, snappedf((body.position - before).x * rate, 0.5)], [rate, 120.0])
		same(body.velocity, Vector2(7, 0))
		same(fight.get_actor(&"boss").get_animation().velocity, Vector2(120, 0))
		fight.free()
		body.free()


func test_a_platform_carries_an_idle_body_once() -> void:
	for rate in [30, 120]:
		Engine.physics_ticks_per_second = rate
		await frames(2)
		var belt: StaticBody2D = box(StaticBody2D.new(), Rect2(-500, 0, 1000, 20))
		belt.constant_linear_velocity = Vector2(60, 0)
		var body := CharacterBody2D.new()
		var fight := steered(body, "{wait: 60s}")
		await physics_frames(8)
		var before := body.position.x
		await physics_frames(rate / 2)
		same([rate, roundi(body.position.x - before)], [rate, 30])
		for node in [fight, body, belt]:
			node.free()


class Resets extends Node:
	var count := 0

	func _notification(what: int) -> void:
		count += int(what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION)


func test_a_teleport_resets_interpolation_and_a_follower_has_none() -> void:
	physics_interpolation = true
	var body := CharacterBody2D.new()
	var resets: Resets = add(Resets.new(), {}, body)
	var fight := steered(body, "{wait: 10}, {go: [300, 0]}, {wait: 60s}")
	await frames(5)
	resets.count = 0
	await frames(10)
	same([body.position.x, resets.count, body.is_physics_interpolated()], [300.0, 1, true])
	fight.free()
	fight = manual(BossFight2D.new(), "res://yukiusagi.yaml")
	same(fight.get_actor(&"yukiusagi").is_physics_interpolated(), false)
	physics_interpolation = false


func test_a_player_that_flips_only_its_sprite_looks_that_way() -> void:
	for flip in [["flip_h", true, false], ["scale", Vector2(-1, 1), Vector2.ONE]]:
		var hero: CharacterBody2D = add(CharacterBody2D.new(), {"name": "Hero"})
		var sprite: Sprite2D = add(Sprite2D.new(), {flip[0]: flip[1]}, hero)
		var fight: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml", {"player": ^"../Hero"})
		fight.step()
		same(absf(fight.get_actor(&"player").get_facing()), PI)
		var bytes := fight.save_snapshot()
		sprite.set(flip[0], flip[2])
		fight.step()
		same(fight.get_actor(&"player").get_facing(), 0.0)
		fight.restore_snapshot(bytes)
		same([sprite.get(flip[0]), hero.scale], [flip[1], Vector2.ONE])
		fight.free()
		hero.free()


func test_a_model_turns_in_place_of_its_body() -> void:
	var body := CharacterBody2D.new()
	var sprite: Sprite2D = add(Sprite2D.new(), {"name": "Art"}, body)
	steered(body, "{walk: [60, 0]}, {walk: [-900, 0]}", {"model": ^"../../Art", "model_reversed": true})
	await frames(10)
	same(sprite.flip_h, true)
	await frames(40)
	same([sprite.flip_h, body.scale], [false, Vector2.ONE])


func test_an_actor_can_start_where_the_scene_has_it() -> void:
	var body := CharacterBody2D.new()
	body.position = Vector2(-200, 0)
	var fight := steered(body, "{walk: [900, 0]}", {"starts_here": true})
	await frames(20)
	same(body.position.x > -190 and body.position.x < -150, true)
	fight.start()
	same(body.position, Vector2(-200, 0))
