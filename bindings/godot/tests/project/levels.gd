extends "cases.gd"
## BossTerrain and BossRoom.

const Terrain := preload("res://addons/bossfight/parts/terrain.gd")
const Room := preload("res://addons/bossfight/parts/room.gd")

const SIDE := """bossfight: 1
arena:
  view: side
  size: [320, 160]
  solids: {from: [150, 100], to: [160, 110], kind: region, tags: [lava]}
actors:
  player: {role: player, hp: 2, at: [-140, 16], body: {size: [10, 20]}}
  boss:
    {role: boss, hp: 3, at: [100, 60], body: {size: [10, 20]}, speed: 100, gravity: 900, jump: 300, loop: [%s]}"""

const TOP := """bossfight: 1
arena: {size: [16, 6, 16]}
actors:
  boss: {role: boss, hp: 3, at: [-5, 0, -5], body: {radius: 0.4, height: 1.5}, speed: 6, gravity: 20, loop: [%s]}"""


## Tile 0 is solid, 1 a one-way ledge, and 2 a slope that rises to the right.
func tiles() -> TileMapLayer:
	var tile_set := TileSet.new()
	tile_set.add_physics_layer()
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(48, 16, false, Image.FORMAT_L8))
	tile_set.add_source(source)
	var square := [Vector2(-8, 8), Vector2(8, 8), Vector2(8, -8), Vector2(-8, -8)]
	for index in 3:
		source.create_tile(Vector2i(index, 0))
		var tile := source.get_tile_data(Vector2i(index, 0), 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, square.slice(0, 3 if index == 2 else 4))
		tile.set_collision_polygon_one_way(0, 0, index == 1)
	var layer: TileMapLayer = add(TileMapLayer.new(), {"tile_set": tile_set, "navigation_enabled": false})
	for x in range(-30, 30):
		layer.set_cell(Vector2i(x, -1), 0, Vector2i.ZERO)
	return layer


func with_parts(fight: Node, encounter: BossEncounter, parts: Array) -> Variant:
	for part in parts:
		fight.add_child(part)
	return add(fight, {"encounter": encounter})


func corners(fight: Node, kind: StringName) -> Array:
	var found := []
	for piece in fight.get_terrain().filter(func(each): return each.kind == kind):
		var points := Array(piece.corners)
		points.sort()
		found.append(points)
	return found


func block(size: Vector3, place: Transform3D) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	var body := StaticBody3D.new()
	add(CollisionShape3D.new(), {"shape": shape}, body)
	return add(body, {"transform": place})


func at(x: float, y: float, z: float) -> Transform3D:
	return Transform3D(Basis(), Vector3(x, y, z))


func test_tiles_become_joined_and_clipped_terrain_beside_that_of_the_file() -> void:
	var layer := tiles()
	layer.set_cell(Vector2i(0, -5), 0, Vector2i(1, 0))
	layer.set_cell(Vector2i(1, -5), 0, Vector2i(1, 0))
	layer.set_cell(Vector2i(-4, -2), 0, Vector2i(2, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
	var mover: AnimatableBody2D = box(AnimatableBody2D.new(), Rect2(0, -120, 10, 10))
	var fight: BossFight2D = with_parts(BossFight2D.new(), parsed(SIDE % "{wait: 60s}"), [Terrain.new()])
	await frames(40)
	same(corners(fight, &"platform"), [[Vector2(0, -80), Vector2(0, -64), Vector2(32, -80), Vector2(32, -64)]])
	var solids := corners(fight, &"solid")
	same(solids.size(), 2)
	same(solids.has([Vector2(-160, -16), Vector2(-160, 0), Vector2(160, -16), Vector2(160, 0)]), true)
	same(solids.has([Vector2(-64, -32), Vector2(-64, -16), Vector2(-48, -16)]), true)
	same([corners(fight, &"region").size(), mover.is_inside_tree()], [1, true])
	same(fight.get_actor(&"boss").position, Vector2(100, -16))


func test_a_boss_jumps_onto_a_one_way_body_and_falls_when_the_scene_loses_it() -> void:
	tiles()
	var ledge: StaticBody2D = box(StaticBody2D.new(), Rect2(-40, -50, 60, 4))
	ledge.get_child(0).one_way_collision = true
	var steps := "{wait: 30}, {walk: [-10, 50]}, {wait: 60s}"
	var fight: BossFight2D = with_parts(BossFight2D.new(), parsed(SIDE % steps), [Terrain.new()])
	var starts := record(fight.started, 0)
	await frames(150)
	same(fight.get_actor(&"boss").position, Vector2(-10, -50))
	ledge.free()
	await frames(45)
	same([fight.get_actor(&"boss").position.y, starts.size()], [-16.0, 1])


func test_a_broken_tile_and_a_tagged_body_reach_a_running_fight() -> void:
	var layer := tiles()
	box(StaticBody2D.new(), Rect2(0, -100, 8, 84)).set_meta(&"boss_tags", "gate")
	var fight: BossFight2D = with_parts(BossFight2D.new(), parsed(SIDE % "{wait: 60s}"), [Terrain.new()])
	same(fight.set_terrain(&"gate", false), OK)
	await frames(5)
	same(corners(fight, &"solid").size(), 1)
	layer.erase_cell(Vector2i(-2, -1))
	await frames(20)
	same(corners(fight, &"solid").size(), 2)
	expect("set_terrain \"moat\"")
	same(fight.set_terrain(&"moat", true), ERR_INVALID_PARAMETER)


func test_a_shape_that_is_edited_in_place_reaches_a_running_fight() -> void:
	tiles()
	var slope := ConvexPolygonShape2D.new()
	slope.points = [Vector2(0, -50), Vector2(40, -50), Vector2(40, -60)]
	var collider: CollisionShape2D = add(CollisionShape2D.new(), {"shape": slope}, add(StaticBody2D.new()))
	var fight: BossFight2D = with_parts(BossFight2D.new(), parsed(SIDE % "{wait: 60s}"), [Terrain.new()])
	await frames(5)
	collider.one_way_collision = true
	await frames(20)
	same(corners(fight, &"platform"), [[Vector2(0, -50), Vector2(40, -60), Vector2(40, -50)]])
	slope.points = [Vector2(0, -50), Vector2(40, -50), Vector2(0, -60)]
	await frames(20)
	same(corners(fight, &"platform"), [[Vector2(0, -60), Vector2(0, -50), Vector2(40, -50)]])


func test_a_change_of_the_scene_does_not_cut_an_attack_short() -> void:
	var layer := tiles()
	var file := parsed(SIDE % "slam, {wait: 60s}" + "\nattacks: {slam: {startup: 60, hitbox: {radius: 9}}}")
	var fight: BossFight2D = with_parts(BossFight2D.new(), file, [Terrain.new()])
	var seen := [record(fight.reloaded, 0), record(fight.attack_ended, 3)]
	await frames(5)
	seen[0].clear()
	layer.erase_cell(Vector2i(-2, -1))
	await frames(70)
	same(seen, [[[]], [[fight.get_actor(&"boss"), &"slam", &"finished"]]])


func test_a_start_of_the_file_that_is_inside_the_scene_is_moved_out() -> void:
	tiles().set_cell(Vector2i(0, -2), 0, Vector2i(2, 0))
	box(StaticBody2D.new(), Rect2(60, -70, 80, 54))
	var fight: BossFight2D = with_parts(BossFight2D.new(), parsed(SIDE % "{wait: 60s}"), [Terrain.new()])
	for is_restarted in [false, true]:
		if is_restarted:
			fight.start()
		await frames(20)
		same([corners(fight, &"solid").size(), fight.get_actor(&"boss").position.y], [3, -70.0])


func test_a_wrong_level_is_an_error_and_the_fight_goes_on() -> void:
	var fight: BossFight2D = manual(BossFight2D.new(), "res://yukiusagi.yaml")
	fight.set_level(["arena.solids=[{from: [0, 0]}]"])
	expect("a solid needs")
	run(fight, 3)
	same(fight.get_tick(), 3)


func test_a_3d_boss_goes_round_a_thin_wall_under_a_bridge_and_up_a_ramp() -> void:
	block(Vector3(40, 1, 40), at(0, -0.5, 0))
	block(Vector3(0.1, 30, 6), at(-2.1, 15, 5))
	block(Vector3(1, 0.3, 40), at(-1, 3, 0))
	block(Vector3(3, 1.5, 3), at(6.5, 0.75, 5))
	var slope := Basis(Vector3.BACK, atan2(1.5, 4))
	var middle := Transform3D(slope, Vector3(3, 0.75, 5)).translated_local(Vector3.DOWN * 0.1)
	block(Vector3(Vector2(4, 1.5).length(), 0.2, 3), middle)
	await frames(2)
	var steps := "{wait: 5}, {walk: [6.5, 1.5, -5]}, {wait: 60s}"
	var fight: BossFight3D = with_parts(BossFight3D.new(), parsed(TOP % steps), [Terrain.new()])
	var crossings := []
	for frame in 240:
		await process_frame
		var place := fight.get_actor(&"boss").position
		if absf(place.x + 2.1) < 0.2:
			crossings.append(place.z < 2)
	same([crossings.has(true), crossings.has(false)], [true, false])
	same(fight.get_actor(&"boss").position, Vector3(6.5, 1.5, 5))


func test_a_3d_side_view_has_floors_and_ramps() -> void:
	block(Vector3(40, 1, 4), at(0, -0.5, 0))
	for stair in 4:
		block(Vector3(8, 0.25 * (stair + 1), 4), at(5 + stair * 0.5, 0.125 * (stair + 1), 0))
	var file := TOP.replace("size: [16,", "view: side, size: [16,").replace("[-5, 0, -5]", "[-5, 2, 0]")
	var fight: BossFight3D = with_parts(BossFight3D.new(), parsed(file % "{wait: 30}, {walk: [6, 1, 0]}"), [Terrain.new()])
	await frames(180)
	same(fight.get_actor(&"boss").position, Vector3(6, 1, 0))


func test_from_above_a_2d_boss_goes_round_a_pillar_and_over_a_one_way_shape() -> void:
	var pillar: StaticBody2D = add(StaticBody2D.new(), {"position": Vector2(0, 50)})
	add(CollisionShape2D.new(), {"shape": CircleShape2D.new()}, pillar)
	box(StaticBody2D.new(), Rect2(30, -80, 2, 160)).get_child(0).one_way_collision = true
	var fight := BossFight2D.new()
	fight.unit_scale = 10
	with_parts(fight, parsed(TOP % "{wait: 5}, {walk: [5, 0, -5]}"), [Terrain.new()])
	var nearest := INF
	for frame in 150:
		await process_frame
		nearest = minf(nearest, fight.get_actor(&"boss").position.distance_to(pillar.position))
	same([nearest > 13.5, fight.get_actor(&"boss").position.round()], [true, Vector2(50, 50)])


func test_the_saved_room_is_the_same_level_and_spares_another_file() -> void:
	tiles().set_cell(Vector2i(3, -2), 0, Vector2i(2, 0))
	write("res://rooms/den.yaml", SIDE % "{wait: 60s}")
	add(BossActor2D.new(), {"kind": &"boss", "starts_here": true, "position": Vector2(-30, -16)})
	var terrain := Terrain.new()
	var fight: BossFight2D = with_parts(BossFight2D.new(), load("res://rooms/den.yaml"), [terrain])
	await frames(3)
	same([terrain.save_room(), terrain.save_room()], [OK, OK])
	var saved: BossEncounter = load("res://rooms/den.room.yaml")
	same(saved.get_data("arena"), terrain.get_room_encounter().get_data("arena"))
	var alone: BossFight2D = add(BossFight2D.new(), {"encounter": saved, "manual_step": true})
	same(corners(alone, &"solid"), corners(fight, &"solid"))
	same(alone.get_actor(&"boss").position, Vector2(-30, -16))
	write("res://rooms/den.room.yaml", "my own notes")
	expect("is not a saved room")
	same(terrain.save_room(), ERR_ALREADY_EXISTS)
	same(FileAccess.get_file_as_string("res://rooms/den.room.yaml"), "my own notes")


func test_a_room_starts_on_entry_and_resets_for_a_retry() -> void:
	tiles()
	var door: StaticBody2D = box(StaticBody2D.new(), Rect2(-160, -100, 8, 84))
	var hero: Node2D = add(Node2D.new(), {"name": "Hero", "position": Vector2(-300, -16)})
	var boss: BossActor2D = add(BossActor2D.new(), {"kind": &"boss", "starts_here": true, "position": Vector2(90, -16)})
	var room := Room.new()
	room.doors = [door]
	room.retry_delay = 0.2
	var fight := BossFight2D.new()
	fight.player = ^"../Hero"
	with_parts(fight, parsed(SIDE % "{walk: [0, 16]}"), [Terrain.new(), room])
	var seen := [record(room.entered, 0), record(room.restarted, 0), record(room.cleared, 0)]
	await frames(5)
	same([fight.is_running(), door.visible, door.can_process()], [false, false, false])
	hero.position.x = -100
	await frames(20)
	same([fight.is_running(), door.visible, corners(fight, &"solid").size(), boss.position.x < 80], [true, true, 2, true])
	fight.get_actor(&"player").damage(2)
	await frames(20)
	same([room.state, hero.position.x, boss.position.x, door.visible], [Room.State.WAITING, -300.0, 90.0, false])
	hero.position.x = -100
	await frames(5)
	hero.position.x = -170
	await frames(5)
	same([fight.is_running(), hero.position.x], [false, -170.0])
	hero.position.x = -100
	await frames(5)
	boss.damage(3)
	await frames(30)
	same([room.state, door.visible, seen.map(func(each): return each.size())], [Room.State.CLEARED, false, [3, 2, 1]])


func test_a_room_with_no_doors_keeps_its_player_in_until_the_fight_is_won() -> void:
	var hero: CharacterBody2D = box(CharacterBody2D.new(), Rect2(-5, -20, 10, 20))
	hero.collision_mask = 6
	var fight := BossFight2D.new()
	fight.player = hero.get_path()
	with_parts(fight, parsed(SIDE % "{wait: 60s}"), [Room.new()])
	await physics_frames(3)
	hero.move_and_collide(Vector2(-500, 0))
	await physics_frames(3)
	same([snappedi(hero.position.x, 5), fight.is_running()], [-155, true])
	fight.get_actor(&"boss").damage(3)
	await frames(3)
	same(hero.move_and_collide(Vector2(-500, 0)), null)


func test_a_room_can_be_entered_from_the_signal_of_an_area() -> void:
	var hero: CharacterBody2D = box(CharacterBody2D.new(), Rect2(-5, -20, 10, 20))
	hero.position.x = -150
	var room := Room.new()
	room.doors = [box(StaticBody2D.new(), Rect2(150, -100, 8, 84))]
	var fight := BossFight2D.new()
	fight.player = hero.get_path()
	with_parts(fight, parsed(SIDE % "{wait: 60s}"), [room])
	box(Area2D.new(), Rect2(-160, -30, 20, 30)).body_entered.connect(room.enter.unbind(1), CONNECT_ONE_SHOT)
	await physics_frames(5)
	hero.move_and_collide(Vector2(-500, 0))
	same([snappedi(hero.position.x, 5), fight.is_running()], [-155, true])
