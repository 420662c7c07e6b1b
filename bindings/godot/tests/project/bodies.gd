extends "cases.gd"
## The game's own nodes: where they are, who moves them, and their own contacts and health.

const WALKER := """bossfight: 1
include: [std/duel]
actors:
  player: {extends: duelist, at: [0, 0, -9]}
  boss: {extends: duel_boss, hp: 1, at: [0, 0, 0], loop: [{go: [8, 0, 0], speed: 12}, {wait: 10s}]}"""

const SNAKE := """bossfight: 1
include: [std/duel]
attacks: {bite: {startup: 20, damage: 8, hitbox: {radius: 30}}}
actors:
  player: {extends: duelist, hp: 20, at: [0, 0, -3]}
  snake:
    extends: duel_boss
    hp: 1
    at: [0, 0, 0]
    loop: [{wait: 5f}, {damage: 6, to: players}, {wait: 5f}, {heal: 2, to: players}, bite, {wait: 60s}]"""


func body(node: Node3D, shape: Shape3D, at: Vector3) -> Variant:
	add(CollisionShape3D.new(), {"shape": shape, "position": Vector3.UP}, node)
	return add(node, {"position": at})


func test_the_script_of_the_manual_gets_a_capsule_hit() -> void:
	var capsule := CharacterBody3D.new()
	capsule.set_script(load("res://manual.gd"))
	var scene := Node3D.new()
	add(capsule, {"name": "Player", "position": Vector3(0, 0, -6)}, scene)
	var fight: BossFight3D = add(BossFight3D.new(),
			{"name": "BossFight3D", "encounter": load("res://oni.yaml"), "player": ^"../Player", "speed": 10}, scene)
	add(scene)
	var hits := record(fight.hit, 4)
	await frames(25)
	same(hits, [[fight.get_actor(&"player"), fight.get_actor(&"oni"), &"oni_heavy_strike", BossFight.OUTCOME_HIT]])
	same(fight.get_result(), BossFight.RESULT_DEFEAT)


func test_the_fight_is_where_its_node_is() -> void:
	var turned := {"position": Vector3(100, 5, 0), "rotation": Vector3(0, PI / 2, 0), "unit_scale": 2}
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml", turned)
	var player := fight.get_actor(&"player")
	same(fight.get_actor(&"oni").global_position, Vector3(80, 5, 0))
	same(-fight.get_actor(&"oni").global_transform.basis.z, Vector3.RIGHT)
	player.move(Vector3.BACK)
	run(fight, 60)
	same(player.global_position, Vector3(124, 5, 10))


func test_a_side_view_mirrors_what_looks_left() -> void:
	var placed := {"position": Vector2(0, 600), "unit_scale": 4}
	var fight: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml", placed)
	var boss := fight.get_actor(&"yukiusagi")
	run(fight, 95)
	same(boss.global_position, Vector2(384, 600))
	same(boss.to_global(Vector2(10, -10)), Vector2(374, 590))
	same(boss.get_body_size(), Vector2(80, 112))
	var shot: Dictionary = fight.get_projectiles()[0]
	same([shot.kind, shot.actor, shot.position.y < 600], [&"bouncer", boss, true])
	same(shot.radius, 4 * float(fight.encounter.lookup("projectiles.bouncer.radius")))


func test_a_leading_body_strikes_the_way_it_looks() -> void:
	for turn in [PI / 2, -PI / 2]:
		var hero: Node3D = body(CharacterBody3D.new(), CapsuleShape3D.new(), Vector3(2, 0, -10))
		hero.rotation.y = turn
		var actor: BossActor3D = add(BossActor3D.new(), {"motion": BossFight.MOTION_LEAD}, hero)
		var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
		var hits := record(fight.hit, 2)
		actor.press(&"strike")
		run(fight, 20)
		same(hits, [[fight.get_actor(&"oni"), actor]] if turn > 0 else [])
		var bytes := fight.save_snapshot()
		hero.position = Vector3(9, 0, 9)
		fight.restore_snapshot(bytes)
		same(hero.position, Vector3(2, 0, -10))
		fight.free()
		hero.free()


func test_a_steered_body_stops_at_a_wall_of_the_game() -> void:
	var walker := BossEncounter.new()
	same(walker.parse(WALKER), OK)
	body(StaticBody3D.new(), BoxShape3D.new(), Vector3(4, 0, 0))
	var boss: Node3D = body(CharacterBody3D.new(), SphereShape3D.new(), Vector3(-5, 0, 5))
	add(BossActor3D.new(), {"kind": &"boss", "motion": BossFight.MOTION_STEER}, boss)
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": walker})
	same(boss.position, Vector3.ZERO)
	await frames(40)
	same(boss.position, Vector3(3, 0, 0))
	var areas := fight.get_areas().filter(func(a): return a.role == &"hurt" and a.actor.kind == &"boss")
	same(areas[0].center, Vector3(3, 2, 0))


func test_own_contacts_and_own_health() -> void:
	var actor: BossActor3D = add(BossActor3D.new(), {"own_contacts": true, "own_health": true})
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
	fight.contacts_wanted.connect(func():
		for area in fight.get_areas().filter(func(a): return a.role == &"hit"):
			actor.report_contact(area.id))
	actor.incoming.connect(func(_attacker, _attack, _amount, _part, id): actor.decide(id, BossFight.OUTCOME_BLOCKED, 0.25))
	var hits := record(actor.hit, 3)
	run(fight, 220)
	same(hits, [[fight.get_actor(&"oni"), &"oni_heavy_strike", BossFight.OUTCOME_BLOCKED]])
	same(actor.get_hp(), 0.75)


func test_the_armour_of_the_manual_takes_hits_poison_and_healing() -> void:
	var snake := BossEncounter.new()
	same(snake.parse(SNAKE), OK)
	var actor := BossActor3D.new()
	actor.set_script(load("res://manual_armour.gd"))
	add(actor)
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": snake, "manual_step": true})
	var seen := []
	actor.damaged.connect(func(_attacker, _amount, hp): seen.append(hp))
	actor.healed.connect(func(_source, _amount, hp): seen.append(hp))
	run(fight, 240)
	same(seen, [14.0, 16.0, 12.0])


func test_a_node_that_comes_late_takes_over_and_one_that_is_freed_is_replaced() -> void:
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
	var late: BossActor3D = add(BossActor3D.new(), {"kind": &"oni"})
	fight.step()
	same([fight.get_actor(&"oni"), late.get_fight(), late.get_hp()], [late, fight, 2.0])
	late.free()
	same(fight.get_actor(&"oni").get_parent(), fight)


func test_two_fights_keep_to_their_own_nodes() -> void:
	var second := BossFight3D.new()
	var actor: BossActor3D = add(BossActor3D.new(), {}, second)
	var scene := Node.new()
	add(BossFight3D.new(), {"encounter": load("res://oni.yaml")}, scene)
	add(second, {"encounter": load("res://oni.yaml")}, scene)
	add(scene)
	same(actor.get_fight(), second)


func test_an_actor_gets_the_scene_of_its_kind() -> void:
	var scene := PackedScene.new()
	scene.pack(add(Marker3D.new()))
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml", {"scenes": {"oni": scene}})
	await frames(2)
	same([fight.get_actor(&"oni").get_child(0).get_class(), fight.get_actor(&"player").get_child_count()], ["Marker3D", 0])


func test_debug_drawing_covers_the_arena_and_can_be_turned_off() -> void:
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
	await frames(2)
	var mesh: Mesh = fight.get_child(-1, true).mesh
	same(mesh.get_aabb().size, Vector3(30, 5, 30))
	fight.debug_draw = false
	await frames(2)
	same(mesh.get_surface_count(), 0)
