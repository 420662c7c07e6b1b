extends RefCounted
## Reads the exact outlines of tile maps and static bodies.

const Scenery := preload("scenery.gd")
const Solids := preload("solids.gd")
const CIRCLE_CORNERS := 16
const FAR := 100000.0

var _solids := Solids.new()
var _mask: int
var _is_side_view: bool
## From global pixels to the file's plane.
var _to_plane: Transform2D
var _room: Rect2
var _room_corners: PackedVector2Array


func _init(fight: BossFight2D, mask: int) -> void:
	_mask = mask
	_is_side_view = fight.encounter.is_side_view()
	_to_plane = fight.global_transform.affine_inverse().scaled(Vector2(1, -1) / fight.unit_scale)
	var size := fight.encounter.get_arena_size()
	_room = Rect2(-size.x / 2, -size.z / 2, size.x, size.z)
	if _is_side_view:
		# A floor whose top is level with the fight's origin lies just under the arena.
		_room = Rect2(-size.x / 2, 0, size.x, size.y).grow_side(SIDE_TOP, ceilf(size.y / 16))
	_room_corners = _corners_of(_room)


func read(scenery: Array[Node]) -> Array[Dictionary]:
	for node: Node in scenery.filter(Scenery.is_present):
		if node is TileMapLayer:
			_add_layer(node)
		elif node.collision_layer & _mask:
			_add_body(node)
	return _solids.finish()


func _add_layer(layer: TileMapLayer) -> void:
	var place := _to_plane * layer.global_transform
	var reach := (place.affine_inverse() * _room).grow(2 * Vector2(layer.tile_set.tile_size).length())
	var has_tags := layer.tile_set.get_custom_data_layer_by_name("boss_tags") >= 0
	for cell: Vector2i in layer.get_used_cells():
		var middle := layer.map_to_local(cell)
		var tile := layer.get_cell_tile_data(cell) if reach.has_point(middle) else null
		if not tile:
			continue
		var tags: Variant = tile.get_custom_data("boss_tags") if has_tags else null
		var traits := Scenery.tags_in(tags if tags else layer.get_meta(&"boss_tags", ""))
		for index: int in layer.tile_set.get_physics_layers_count():
			if layer.tile_set.get_physics_layer_collision_layer(index) & _mask:
				_add_tile(tile, index, place.translated_local(middle) * _flip_of(layer, cell), traits)


func _add_tile(tile: TileData, index: int, place: Transform2D, traits: Dictionary) -> void:
	for polygon: int in tile.get_collision_polygons_count(index):
		var is_one_way := tile.is_collision_polygon_one_way(index, polygon)
		var points := tile.get_collision_polygon_points(index, polygon)
		if points.size() < 3:
			continue
		for convex: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(points):
			_add(place * convex, traits, is_one_way)


static func _flip_of(layer: TileMapLayer, cell: Vector2i) -> Transform2D:
	var flip := Transform2D.IDENTITY
	if layer.is_cell_transposed(cell):
		flip = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	var across := -1 if layer.is_cell_flipped_h(cell) else 1
	return flip.scaled(Vector2(across, -1 if layer.is_cell_flipped_v(cell) else 1))


func _add_body(body: StaticBody2D) -> void:
	var traits := Scenery.tags_in(body.get_meta(&"boss_tags", ""))
	for holder: int in body.get_shape_owners():
		if body.is_shape_owner_disabled(holder):
			continue
		var place := _to_plane * body.global_transform * body.shape_owner_get_transform(holder)
		var is_one_way := body.is_shape_owner_one_way_collision_enabled(holder)
		for index: int in body.shape_owner_get_shape_count(holder):
			for outline: PackedVector2Array in _outlines_of(body.shape_owner_get_shape(holder, index)):
				_add(place * outline, traits, is_one_way)


static func _outlines_of(shape: Shape2D) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	if shape is RectangleShape2D:
		outlines.append(_corners_of(shape.get_rect()))
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		outlines.append(_capsule(shape.radius, shape.get_rect().size.y / 2 - shape.radius))
	elif shape is ConvexPolygonShape2D:
		outlines.append(shape.points)
	elif shape is SegmentShape2D:
		outlines.append(PackedVector2Array([shape.a, shape.b]))
	elif shape is ConcavePolygonShape2D:
		for index: int in range(0, shape.segments.size(), 2):
			outlines.append(shape.segments.slice(index, index + 2))
	elif shape is WorldBoundaryShape2D:
		var surface := Transform2D(shape.normal, shape.normal.orthogonal(), shape.normal * shape.distance)
		outlines.append(surface * _corners_of(Rect2(-FAR, -FAR, FAR, 2 * FAR)))
	return outlines


static func _capsule(radius: float, reach: float) -> PackedVector2Array:
	var points := PackedVector2Array()
	for index: int in CIRCLE_CORNERS:
		var rim := Vector2.from_angle(TAU * index / CIRCLE_CORNERS) * radius
		points.append_array([rim + Vector2(0, reach), rim - Vector2(0, reach)])
	return Geometry2D.convex_hull(points).slice(0, -1)


static func _corners_of(box: Rect2) -> PackedVector2Array:
	var low := box.position
	return [low, Vector2(box.end.x, low.y), box.end, Vector2(low.x, box.end.y)]


func _add(outline: PackedVector2Array, traits: Dictionary, is_one_way: bool) -> void:
	if is_one_way and not _is_side_view:
		return
	var parts: Array[PackedVector2Array] = [outline]
	if not Array(outline).all(_room.has_point):
		if outline.size() == 2:
			parts = Geometry2D.intersect_polyline_with_polygon(outline, _room_corners)
		else:
			parts = Geometry2D.intersect_polygons(outline, _room_corners)
	for part: PackedVector2Array in parts:
		_solids.add_outline(part, traits.merged({"kind": "platform"}) if is_one_way else traits)
