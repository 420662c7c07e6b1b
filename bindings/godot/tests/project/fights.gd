extends "cases.gd"
## Playing: the same fight as in C, true time, signals, snapshots and reload.


class Watcher extends Node:
	var watched: BossActor3D
	var seen := []

	func _process(_delta: float) -> void:
		seen.append(watched.position)


func play_clear(fight: Node, arena: String, flat: bool) -> void:
	var orders := {}
	for line in FileAccess.get_file_as_string("res://%s.txt" % arena).split("\n"):
		var words := line.get_slice("#", 0).split(" ", false)
		if words:
			orders[int(words[0])] = orders.get(int(words[0]), []) + [words]
	var player: Node = fight.get_actor(&"player")
	while fight.is_running() and fight.get_tick() < 20000:
		for words in orders.get(fight.get_tick(), []):
			if words[2] == "move":
				var ahead := float(words[4]) if words.size() > 4 else 0.0
				player.move(Vector2(float(words[3]), -ahead) if flat else Vector3(float(words[3]), 0, -ahead))
			else:
				player.call(words[2], words[3])
		fight.step()
	same(fight.get_result(), BossFight.RESULT_VICTORY)
	same(fight.get_hash(), FileAccess.get_file_as_string("res://%s.hash" % arena))


func test_oni_in_3d_has_the_hash_of_the_command() -> void:
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
	var phases := record(fight.get_actor(&"oni").phase_changed, 2)
	var ends := record(fight.ended, 1)
	play_clear(fight, "oni", false)
	same(phases, [[1, &"Heavy"], [2, &"Counter"], [3, &"Barehand"]])
	same(ends, [[BossFight.RESULT_VICTORY]])


func test_oni_from_above_has_it_too() -> void:
	play_clear(manual(BossFight2D.new(), "res://oni.yaml", {"unit_scale": 16}), "oni", true)


func test_yukiusagi_in_2d_has_the_hash_of_the_command() -> void:
	var fight: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml")
	var gone := record(fight.despawned, 1)
	play_clear(fight, "yukiusagi", true)
	await frames(2)
	same(gone.is_empty(), false)
	same(fight.get_child_count(), fight.get_actors().size())


func test_a_second_is_sixty_ticks_at_any_physics_rate() -> void:
	for rate in [30, 50, 60, 144]:
		Engine.physics_ticks_per_second = rate
		await frames(2)
		await physics_frame
		var fight: BossFight3D = add(BossFight3D.new(), {"encounter": load("res://oni.yaml"), "debug_draw": false})
		for step in rate:
			await physics_frame
		same([rate, fight.get_tick()], [rate, 60])
		fight.free()


func test_speed_and_pause() -> void:
	await physics_frame
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": load("res://oni.yaml"), "speed": 0.5})
	for step in 21:
		await physics_frame
	same(fight.get_tick(), 10)
	paused = true
	await frames(10)
	same(fight.get_tick(), 10)
	paused = false


func test_a_following_node_moves_evenly_for_whoever_watches_it() -> void:
	var watcher: Watcher = add(Watcher.new())
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": load("res://oni.yaml"), "speed": 0.25})
	watcher.watched = fight.get_actor(&"player")
	watcher.watched.move(Vector3.RIGHT)
	await frames(20)
	for frame in range(10, 18):
		same((watcher.seen[frame + 1] - watcher.seen[frame]) * 60, Vector3(5 * 0.25, 0, 0))


func test_a_press_through_the_clock_deflects() -> void:
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": load("res://oni.yaml"), "debug_draw": false})
	var player := fight.get_actor(&"player")
	player.place(Vector3(0, 0, -7))
	var hits := record(fight.hit, 4)
	var telegraph: Array = await fight.telegraph_started
	while fight.get_tick() < telegraph[3] - 2:
		await physics_frame
	player.press(&"deflect")
	await frames(6)
	same(hits, [[player, fight.get_actor(&"oni"), &"oni_heavy_strike", BossFight.OUTCOME_PERFECT]])


func test_signals_are_typed() -> void:
	var arguments: Array = ClassDB.class_get_signal("BossActor2D", "hit").args
	same(arguments.map(func(a): return a.name), ["attacker", "attack", "outcome", "part"])
	same([arguments[0].class_name, arguments[2].class_name], [&"BossActor2D", &"BossFight.Outcome"])


func test_a_snapshot_goes_on_as_the_fight_did() -> void:
	var fight: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml")
	fight.get_actor(&"player").set_immortal(true)
	run(fight, 330)
	var bytes := fight.save_snapshot()
	var places := fight.get_actors().map(func(a): return [a.kind, a.position])
	run(fight, 200)
	var later := fight.get_hash()
	same(fight.restore_snapshot(bytes), OK)
	same(fight.get_actors().map(func(a): return [a.kind, a.position]), places)
	run(fight, 200)
	same(fight.get_hash(), later)
	for bad in [bytes.slice(0, 40), PackedByteArray(), manual(BossFight2D.new(), "res://oni.yaml").save_snapshot()]:
		expect("restore_snapshot")
		same(fight.restore_snapshot(bad), ERR_INVALID_DATA)
	same(fight.get_hash(), later)


func test_a_changed_include_reaches_the_running_fight() -> void:
	var numbers := "bossfight: 1\nattacks: {slam: {startup: %s, damage: 1, hitbox: {radius: 1}}}"
	write("res://live/parts/slam.yaml", numbers % "30")
	write("res://live/boss.yaml", """bossfight: 1
include: [std/duel, parts/slam.yaml]
actors: {player: {extends: duelist, at: [0, 0, -9]}, boss: {extends: duel_boss, hp: 5, at: [0, 0, 0], loop: [slam]}}""")
	var fight: BossFight3D = manual(BossFight3D.new(), "res://live/boss.yaml")
	var boss := fight.get_actor(&"boss")
	var reloads := record(fight.reloaded, 0)
	boss.damage(2)
	run(fight, 5)
	write("res://live/parts/slam.yaml", numbers % "soon")
	expect("res://live/parts/slam.yaml:2:")
	await frames(70)
	same(fight.step(), OK)
	write("res://live/parts/slam.yaml", numbers % "77")
	await frames(70)
	var leads := []
	boss.attack_started.connect(func(_attack, _target, impact): leads.append(impact - fight.get_tick() + 1))
	run(fight, 60)
	await frames(2)
	same([leads, boss.get_hp(), reloads.size(), fight.encounter.get_errors().size()], [[77], 3.0, 1, 0])


func test_a_moved_file_is_no_error() -> void:
	DirAccess.copy_absolute("res://oni.yaml", "res://moving.yaml")
	var fight: BossFight3D = manual(BossFight3D.new(), "res://moving.yaml")
	same(DirAccess.rename_absolute("res://moving.yaml", "res://moved.yaml"), OK)
	await frames(40)
	same(fight.encounter.get_errors().size(), 0)


func test_options_reach_the_fight() -> void:
	var oni: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml", {"start_phase": 3, "extra_spawned": 1})
	var second := oni.spawn(&"oni", Vector3(4, 0, 2))
	var friend := oni.join()
	oni.step()
	same([oni.get_actor(&"oni").get_phase(), friend.kind, oni.get_actors().size()], [3, &"player", 4])
	same(second.global_position, Vector3(4, 0, 2))
	var snow: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml", {"params": {"gap": 50}})
	same(snow.get_actor(&"player").get_value(&"gap"), 50.0)


func test_a_saved_resource_needs_no_yaml() -> void:
	same(ResourceSaver.save(load("res://oni.yaml").duplicate(), "res://saved.tres"), OK)
	play_clear(manual(BossFight3D.new(), "res://saved.tres"), "oni", false)


func test_max_players_is_the_room_for_join() -> void:
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml", {"max_players": 2})
	same(fight.join() == null, false)
	expect("join")
	same(fight.join(), null)


func test_statuses_end_by_name_or_all_at_once() -> void:
	var file := BossEncounter.new()
	file.parse("{bossfight: 1, statuses: {wet: {}, cold: {}}, actors: {a: {at: [0, 0]}, b: {at: [3, 0]}}}")
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": file, "manual_step": true})
	var a := fight.get_actor(&"a")
	var started := record(a.status_started, 2)
	same([a.apply_status(&"wet", fight.get_actor(&"b"), 100), a.apply_status(&"cold")], [OK, OK])
	fight.step()
	same(started, [[&"cold", a], [&"wet", fight.get_actor(&"b")]])
	a.clear_status(&"wet")
	fight.step()
	same(a.get_statuses().keys(), ["cold"])
	a.clear_statuses()
	fight.step()
	same(a.get_statuses(), {})


func test_fights_that_share_a_working_space_play_as_alone() -> void:
	var first: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml", {"name": "First"})
	var second: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml", {"shares": ^"../First"})
	var third: BossFight2D = manual(BossFight2D.new(), "res://oni.yaml", {"shares": second.get_path()})
	var spawns := [record(first.spawned, 0), record(second.spawned, 0)]
	first.contacts_wanted.connect(func(): same(second.step(), ERR_BUSY), CONNECT_ONE_SHOT)
	expect("step")
	first.step()
	second.step()
	same(spawns.map(func(seen): return seen.size()), [2, 2])
	expect("shares")
	same(manual(BossFight3D.new(), "res://oni.yaml", {"shares": ^"../First", "extra_spawned": 1}).is_running(), false)
	expect("`shares` does not lead to a fight")
	same(manual(BossFight3D.new(), "res://oni.yaml", {"shares": ^".."}).is_running(), true)
	same(second.start(), OK)
	first.free()
	play_clear(second, "oni", false)
	second.free()
	same(third.encounter.reload(), OK)
	run(third, 10)
	same(third.get_tick(), 10)


func test_the_listing_is_what_the_engine_has() -> void:
	var listed := {}
	for line in FileAccess.get_file_as_string("res://api.txt").split("\n", false):
		var words := line.replace("(", " ").replace(":", " ").split(" ")
		listed[words[0]] = listed.get(words[0], []) + ([] if words[1] == "extends" else [words[2].get_extension() \
				if words[1] == "constant" else words[2]])
	same(listed.size(), 7)
	for type in listed:
		var properties := ClassDB.class_get_property_list(type, true).map(func(each): return each.name)
		var members := ClassDB.class_get_method_list(type, true) + ClassDB.class_get_signal_list(type, true)
		var names := members.map(func(each): return each.name).filter(func(name): return \
				not name.begins_with("_") and not (name.left(4) in ["get_", "set_"] and name.substr(4) in properties))
		names += properties + Array(ClassDB.class_get_integer_constant_list(type, true))
		names.sort()
		listed[type].sort()
		same(names, listed[type])


func test_areas_and_projectiles_keep_their_keys() -> void:
	var fight: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml")
	run(fight, 95)
	same(fight.get_areas()[0].has_all(["role", "id", "actor", "name", "progress", "shape", "center", "size", "rotation",
			"upright", "radius", "inner_radius", "arc_from", "arc_to", "travel"]), true)
	same(fight.get_projectiles()[0].has_all(["id", "kind", "actor", "position", "previous_position", "radius"]), true)
