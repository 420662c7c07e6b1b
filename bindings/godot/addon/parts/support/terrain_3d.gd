extends RefCounted
## Measures the scenery with rays, as columns of boxes on a grid, so that any kind of collider will do.

const Scenery := preload("scenery.gd")
const Solids := preload("solids.gd")
const HEADINGS: Dictionary[Vector2i, int] = {
	Vector2i(0, 1): 0, Vector2i(1, 0): 90, Vector2i(0, -1): 180, Vector2i(-1, 0): 270
}
const MOST_CELLS := 128
const MOST_RAYS := 32
## Rays start this many cells above the arena, because one that starts inside a mesh does not see it.
const HEADROOM := 200

var _solids := Solids.new()
var _space: PhysicsDirectSpaceState3D
var _ray := PhysicsRayQueryParameters3D.new()
var _to_world: Transform3D
var _to_arena: Transform3D
var _size: Vector3
var _cell: float
var _is_side_view: bool
## For each cell, its solid stretches from the lowest up, as dictionaries of `bottom`, `top` and `traits`.
var _columns: Dictionary[Vector2i, Array] = {}


## `cell_size` is in metres. It grows if the arena would have too many cells.
func _init(fight: BossFight3D, mask: int, cell_size: float) -> void:
	_space = fight.get_world_3d().direct_space_state
	_list_new_shapes(fight.get_world_3d().space)
	_ray.collision_mask = mask
	_to_world = fight.global_transform.scaled_local(Vector3(1, 1, -1) * fight.unit_scale)
	_to_arena = _to_world.affine_inverse()
	_is_side_view = fight.encounter.is_side_view()
	_size = fight.encounter.get_arena_size()
	if _is_side_view:
		_size.z = 0
	_cell = maxf(cell_size / fight.unit_scale, maxf(_size.x, _size.z) / MOST_CELLS)
	_cell = ceilf(_cell / Solids.GRAIN) * Solids.GRAIN


func read() -> Array[Dictionary]:
	var reach := Vector2i((Vector2(_size.x, _size.z) / 2 / _cell).ceil())
	for x: int in range(-reach.x, reach.x):
		for z: int in range(-reach.y, maxi(reach.y, 1)):
			_columns[Vector2i(x, z)] = _column_at(_middle_of(Vector2i(x, z), 0))
	var walls: Dictionary[Vector2i, Array] = {}
	for cell: Vector2i in _columns:
		_find_thin_walls(cell, walls)
	_columns.merge(walls, true)
	for cell: Vector2i in _columns:
		_add_boxes(cell)
		_add_ramps(cell)
	return _solids.finish()


## Godot Physics hides new shapes from rays until its next step, which in the editor never comes, or a test of motion.
static func _list_new_shapes(space: RID) -> void:
	var probe := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_space(probe, space)
	PhysicsServer3D.body_test_motion(probe, PhysicsTestMotionParameters3D.new())
	PhysicsServer3D.free_rid(probe)


func _middle_of(cell: Vector2i, height: float) -> Vector3:
	return Vector3((cell.x + 0.5) * _cell, height, 0.0 if _is_side_view else (cell.y + 0.5) * _cell)


## Gives the `position` and `collider` of the first scenery on the way, or nothing.
func _cast(from: Vector3, to: Vector3, from_inside := false) -> Dictionary:
	_ray.from = _to_world * from
	_ray.to = _to_world * to
	_ray.hit_from_inside = from_inside
	var hit := _space.intersect_ray(_ray)
	while hit and not (hit.collider is Node and Scenery.is_scenery(hit.collider)):
		_ray.exclude = _ray.exclude + [hit.rid]
		hit = _space.intersect_ray(_ray)
	return {"position": _to_arena * hit.position, "collider": hit.collider} if hit else {}


func _column_at(foot: Vector3) -> Array[Dictionary]:
	var spans: Array[Dictionary] = []
	var hair := _cell / 64
	var height := _size.y + HEADROOM * _cell
	for ray: int in MOST_RAYS:
		var surface := _cast(foot + Vector3.UP * height, foot + Vector3.DOWN * _cell)
		if not surface:
			break
		height = surface.position.y - hair
		var top := maxf(snappedf(surface.position.y, 1.0 / 256), 0)
		if spans:
			var from: Vector3 = surface.position + Vector3.UP * hair
			var ceiling := _cast(from, foot + Vector3.UP * (spans[0].top - hair), true)
			if not ceiling or ceiling.position.y - top < _cell:
				continue
			spans[0].bottom = snappedf(ceiling.position.y, 1.0 / 256)
		var traits := Scenery.tags_in(surface.collider.get_meta(&"boss_tags", ""))
		spans.push_front({"bottom": -_cell, "top": top, "traits": traits})
	if spans:
		# The lowest may be a bridge over a pit.
		var underside := _cast(foot + Vector3.DOWN * _cell, foot + Vector3.UP * (spans[0].top - hair), true)
		if underside and underside.position.y > _cell:
			spans[0].bottom = snappedf(underside.position.y, 1.0 / 256)
	return spans.filter(func(span: Dictionary) -> bool: return span.bottom < _size.y)


func _floor_of(cell: Vector2i) -> float:
	var spans: Array = _columns.get(cell, [])
	return spans[0].top if spans and spans[0].bottom < 0 else -INF


## A wall that is thinner than a cell can stand between two columns. It then takes the nearer cell.
func _find_thin_walls(cell: Vector2i, walls: Dictionary[Vector2i, Array]) -> void:
	for way: Vector2i in [Vector2i(1, 0), Vector2i(0, 1)]:
		var height := maxf(_floor_of(cell), _floor_of(cell + way)) + _cell
		if not _columns.has(cell + way) or height < 0 or height > _size.y:
			continue
		var from := _middle_of(cell, height)
		var to := _middle_of(cell + way, height)
		var wall := _cast(from, to)
		if wall:
			var is_near: bool = from.distance_to(wall.position) < _cell / 2
			var inside: Vector3 = wall.position + (to - from) / 64
			walls[cell if is_near else cell + way] = _column_at(inside * Vector3(1, 0, 1))


func _add_boxes(cell: Vector2i) -> void:
	for span: Dictionary in _columns[cell]:
		var top := minf(span.top, _size.y)
		if _is_side_view:
			_solids.add_rectangle(Rect2(cell.x * _cell, span.bottom, _cell, top - span.bottom), span.traits)
		else:
			var traits: Dictionary = span.traits.merged({"span": Vector2(span.bottom, top)})
			_solids.add_rectangle(Rect2(Vector2(cell) * _cell, Vector2.ONE * _cell), traits)


## An actor climbs no step, however low. So slopes and stairs get a ramp up to each higher neighbour.
func _add_ramps(cell: Vector2i) -> void:
	for way: Vector2i in HEADINGS:
		for span: Dictionary in _columns[cell]:
			for next: Dictionary in _columns.get(cell + way, []):
				if next.top > span.top and next.top - span.top <= _cell * 1.05:
					_add_ramp(cell, way, span.top, next.top)


func _add_ramp(cell: Vector2i, way: Vector2i, low: float, high: float) -> void:
	if _is_side_view:
		var foot := (cell.x + 0.5 - way.x / 2.0) * _cell
		var head := foot + way.x * _cell
		_solids.add_outline([Vector2(foot, low), Vector2(head, low), Vector2(head, high)], {})
	else:
		var traits := {"height": high, "low": low, "ramp": HEADINGS[way]}
		_solids.add_rectangle(Rect2(Vector2(cell) * _cell, Vector2.ONE * _cell), traits)
