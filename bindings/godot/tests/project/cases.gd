@tool
extends SceneTree
## Runs the `test_` methods of the script that extends it. All goes to the error stream, to stay in order with errors.

var stage: Node


func _initialize() -> void:
	await wait_until_ready()
	for method in get_method_list():
		if method.name.begins_with("test_"):
			printerr("CASE ", method.name)
			stage = Node.new()
			root.add_child(stage)
			await call(method.name)
			stage.free()
			Engine.physics_ticks_per_second = 60
	printerr("DONE")
	quit()


func wait_until_ready() -> void:
	await process_frame


func same(got: Variant, wanted: Variant) -> void:
	var close: bool = typeof(got) in [TYPE_VECTOR2, TYPE_VECTOR3] and got.distance_to(wanted) < 0.01
	close = close or (got is float and wanted is float and is_equal_approx(got, wanted))
	if not close and got != wanted:
		printerr("WRONG got %s, wanted %s; %s" % [got, wanted, get_stack().slice(1, 2)])


## The next error in the output must hold this text. Any other error fails the case.
func expect(text: String) -> void:
	printerr("EXPECT ", text)


func write(path: String, text: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


## Sets a node's properties and adds it to the stage, or to `parent`.
func add(node: Node, properties := {}, parent: Node = null) -> Variant:
	for key in properties:
		node.set(key, properties[key])
	(parent if parent else stage).add_child(node)
	return node


## Gives a body or an area one rectangle, and adds it to the stage.
func box(holder: CollisionObject2D, rectangle: Rect2) -> Variant:
	var shape := RectangleShape2D.new()
	shape.size = rectangle.size
	add(CollisionShape2D.new(), {"shape": shape, "position": rectangle.get_center()}, holder)
	return add(holder)


func parsed(yaml: String) -> BossEncounter:
	var encounter := BossEncounter.new()
	same(encounter.parse(yaml), OK)
	return encounter


func manual(fight: Node, path: String, properties := {}) -> Variant:
	properties.merge({"encounter": load(path), "manual_step": true})
	return add(fight, properties)


func run(fight: Node, ticks: int) -> void:
	for tick in ticks:
		fight.step()


func frames(count: int) -> void:
	for frame in count:
		await process_frame


func physics_frames(count: int) -> void:
	for frame in count:
		await physics_frame


## Gives an Array that gains the signal's first `count` arguments each time it is emitted.
func record(emitted: Signal, count: int) -> Array:
	var seen := []
	emitted.connect(func(a = null, b = null, c = null, d = null, e = null): seen.append([a, b, c, d, e].slice(0, count)))
	return seen
