extends "cases.gd"
## Counts what frames allocate, with counter.c preloaded. Godot itself allocates for a physics body and for a
## script that processes, so each count is compared with that of a scene that has those and no fight.

const Bullets := preload("res://addons/bossfight/parts/bullets.gd")
const FRAMES := 60

var fired := 0


class Idler:
	extends Node

	func _process(_delta: float) -> void:
		pass


func count_shots(_actor: Node, _attack: StringName, count: int) -> void:
	fired += count


func allocations_in_frames() -> int:
	await process_frame
	var before := OS.get_environment("ALLOCATIONS").to_int()
	await frames(FRAMES)
	return OS.get_environment("ALLOCATIONS").to_int() - before


func test_frames_of_five_thousand_bullets_allocate_nothing() -> void:
	for flat in [true, false]:
		var body: Node = add(CharacterBody2D.new() if flat else CharacterBody3D.new())
		body.position.x = 130
		var idler: Node = add(Idler.new())
		await frames(5)
		var idle: int = await allocations_in_frames()
		idler.free()
		var fight: Node = add(
			BossFight2D.new() if flat else BossFight3D.new(),
			{"encounter": load("res://crowd.yaml"), "player": body.get_path(), "debug_draw": false, "auto_reload": false}
		)
		var bullets: Node = add(Bullets.new(), {}, fight)
		fight.fired.connect(count_shots)
		await frames(120)
		fired = 0
		same(await allocations_in_frames() - idle, 0)
		same(fired, 50 * (FRAMES + 1))
		same(bullets.get_child(0, true).multimesh.visible_instance_count >= 4950, true)
		fight.free()
		body.free()


func test_the_add_ons_own_allocations_are_counted() -> void:
	var before := OS.get_environment("ALLOCATED_BYTES").to_int()
	var fight: BossFight2D = manual(BossFight2D.new(), "res://crowd.yaml")
	same(fight.is_running(), true)
	same(OS.get_environment("ALLOCATED_BYTES").to_int() - before > 1_000_000, true)
