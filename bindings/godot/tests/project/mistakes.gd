extends "cases.gd"
## Each mistake gives an ordinary error, and the engine goes on.


func test_a_bad_file_says_where_and_can_be_mended() -> void:
	write("res://bad.yaml", "bossfight: 1\ninclude: [std/duel]\nactors:\n  player: {extends: duelist, sped: 1}\n")
	expect("res://bad.yaml:4:30: ")
	var encounter: BossEncounter = load("res://bad.yaml")
	same([encounter.is_valid(), encounter.get_errors().size(), encounter.lookup("title", "?")], [false, 1, "?"])
	expect("its encounter has not loaded")
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": encounter})
	await frames(2)
	write("res://bad.yaml", FileAccess.get_file_as_string("res://oni.yaml"))
	same([encounter.reload(), fight.start(), fight.is_running()], [OK, OK, true])


func test_a_newer_format_and_damaged_bytes_are_refused() -> void:
	var encounter := BossEncounter.new()
	expect("text:1:")
	same(encounter.parse("bossfight: 99"), ERR_PARSE_ERROR)
	expect("packed encounter")
	encounter.packed = load("res://oni.yaml").packed.slice(0, 100)
	same(encounter.is_valid(), false)
	expect("not loaded from an encounter file")
	same(encounter.reload(), ERR_UNCONFIGURED)


func test_a_stopped_or_freed_fight() -> void:
	var actor: BossActor2D = add(BossActor2D.new())
	var fight: BossFight2D = manual(BossFight2D.new(), "res://oni.yaml")
	fight.stop()
	await frames(2)
	expect("no fight is running")
	same(fight.step(), ERR_UNCONFIGURED)
	expect("no fight is running")
	same(fight.save_snapshot(), PackedByteArray())
	same([fight.get_actors(), fight.get_areas(), fight.is_running()], [[], [], false])
	same(fight.get_actor(&"oni"), null)
	fight.start()
	fight.free()
	expect("no fight has an actor of kind \"player\"")
	same(actor.press(&"strike"), ERR_UNCONFIGURED)
	same([actor.get_fight() == null, actor.get_hp(), actor.get_state()], [true, 0.0, &""])


func test_wrong_names_numbers_and_nodes() -> void:
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": load("res://oni.yaml")})
	var player := fight.get_actor(&"player")
	var before := fight.get_hash()
	expect("press \"dance\"")
	same(player.press(&"dance"), ERR_INVALID_PARAMETER)
	expect("clear_status \"dance\"")
	same(player.clear_status(&"dance"), ERR_INVALID_PARAMETER)
	expect("move")
	same(player.move(Vector3(NAN, 0, 0)), ERR_INVALID_PARAMETER)
	expect("set_phase")
	same(fight.get_actor(&"oni").set_phase((1 << 32) + 2), ERR_INVALID_PARAMETER)
	var gone := BossActor3D.new()
	gone.free()
	expect("deal_hit")
	same(player.deal_hit(gone, &"strike"), ERR_INVALID_PARAMETER)
	expect("deal_hit")
	same(player.deal_hit(fight.get_actor(&"oni"), &"strkie"), ERR_INVALID_PARAMETER)
	fight.params = {"nothing": 1}
	expect("params")
	same(fight.start(), ERR_INVALID_PARAMETER)
	same(fight.get_hash(), before)


func test_a_node_with_nothing_or_a_wrong_player() -> void:
	expect("it has no encounter")
	add(BossFight2D.new())
	expect("`player` does not lead to a Node3D")
	same(manual(BossFight3D.new(), "res://oni.yaml", {"player": ^"../Nobody"}).step(), OK)


func test_a_handler_may_stop_start_or_restore_but_not_step() -> void:
	for name in ["contacts_wanted", "spawned", "stepped"]:
		var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
		var bytes := fight.save_snapshot()
		for act in [fight.start, fight.restore_snapshot.bind(bytes), fight.stop]:
			fight.connect(name, func(_actor = null): act.call(), CONNECT_ONE_SHOT)
			fight.step()
			same(fight.get_tick(), 0)
		fight.start()
		fight.connect(name, func(_actor = null): same(fight.step(), ERR_BUSY), CONNECT_ONE_SHOT)
		expect("step")
		fight.step()
		same(fight.get_tick(), 1)


func test_a_handler_may_free_an_actor_that_later_signals_name() -> void:
	var fight: BossFight3D = manual(BossFight3D.new(), "res://oni.yaml")
	var oni := fight.get_actor(&"oni")
	var phases := record(fight.phase_changed, 2)
	fight.spawned.connect(func(_actor): oni.free(), CONNECT_ONE_SHOT)
	run(fight, 2)
	same(phases, [[null, 1]])


## With free(), Godot itself would write to the freed emitter.
func test_a_handler_may_free_the_scene() -> void:
	var scene: Node = add(Node.new())
	var fight: BossFight3D = add(BossFight3D.new(), {"encounter": load("res://oni.yaml"), "manual_step": true}, scene)
	fight.get_actor(&"oni").spawned.connect(func(): scene.queue_free())
	same(fight.step(), OK)
	await frames(2)
	same(is_instance_valid(fight), false)
