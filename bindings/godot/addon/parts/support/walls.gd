extends RefCounted
## Makes unseen walls round an arena, for a room that has gaps in its own.

## As a share of the arena's width.
const THICKNESS := 0.05


## Gives a body to add under the fight. It is on one layer of `mask`, and is of a kind that BossTerrain leaves out.
static func around(fight: Node, mask: int) -> Node:
	var body: Node = AnimatableBody2D.new() if fight is Node2D else AnimatableBody3D.new() as Node
	body.sync_to_physics = false
	body.collision_mask = 0
	body.collision_layer = nearest_po2(mask + 1) >> 1
	var is_side_view: bool = fight.encounter.is_side_view()
	var size: Vector3 = fight.encounter.get_arena_size() * fight.unit_scale
	var thickness := size.x * THICKNESS
	for axis: int in [Vector3.AXIS_X] if is_side_view else [Vector3.AXIS_X, Vector3.AXIS_Z]:
		for side: int in [-1, 1]:
			var extent := size + Vector3.ONE * 2 * thickness
			var center := Vector3(0, size.y / 2, 0)
			extent[axis] = thickness
			center[axis] = side * (size[axis] + thickness) / 2
			body.add_child(_box_3d(center, extent) if fight is Node3D else _box_2d(center, extent, is_side_view))
	return body


static func _box_2d(center: Vector3, extent: Vector3, is_side_view: bool) -> Node:
	var wall := CollisionShape2D.new()
	wall.shape = RectangleShape2D.new()
	wall.shape.size = Vector2(extent.x, extent.y if is_side_view else extent.z)
	wall.position = Vector2(center.x, -center.y if is_side_view else center.z)
	return wall


static func _box_3d(center: Vector3, extent: Vector3) -> Node:
	var wall := CollisionShape3D.new()
	wall.shape = BoxShape3D.new()
	wall.shape.size = extent
	wall.position = center
	return wall
