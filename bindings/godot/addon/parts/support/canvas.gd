extends Node
## Draws coloured triangles and lines in the space of a 2D or a 3D node. Each drawing replaces the last.

const ABOVE_MOST_SPRITES := 100

var _node: Node
var _mesh := ImmediateMesh.new()


func _init(is_flat: bool, shows_through := false) -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	if is_flat:
		_node = MeshInstance2D.new()
		_node.z_index = ABOVE_MOST_SPRITES
	else:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
		material.vertex_color_use_as_albedo = true
		material.vertex_color_is_srgb = true
		material.no_depth_test = shows_through
		_node = MeshInstance3D.new()
		_node.material_override = material
		_node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_node.mesh = _mesh
	add_child(_node)


## Starts a drawing. `place` is a Transform2D or a Transform3D.
func begin(place: Variant) -> void:
	_node.global_transform = place
	_mesh.clear_surfaces()


## Adds one surface. Each stroke is a pair of a packed array of points and its colour.
func add(primitive: Mesh.PrimitiveType, strokes: Array[Array]) -> void:
	if strokes.all(func(stroke: Array) -> bool: return stroke[0].is_empty()):
		return
	_mesh.surface_begin(primitive)
	for stroke: Array in strokes:
		_mesh.surface_set_color(stroke[1])
		if _node is Node2D:
			for point: Vector2 in stroke[0]:
				_mesh.surface_add_vertex_2d(point)
		else:
			for point: Vector3 in stroke[0]:
				_mesh.surface_add_vertex(point)
	_mesh.surface_end()
	if _node is Node2D:
		_node.queue_redraw()
