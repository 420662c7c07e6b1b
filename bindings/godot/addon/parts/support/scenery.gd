extends RefCounted
## The nodes of a scene that stand still and stop bodies, and a number that changes when they do.

const TYPES_2D: Array[String] = ["StaticBody2D", "TileMapLayer"]
const TYPES_3D: Array[String] = ["StaticBody3D", "GridMap", "CSGShape3D"]
## What gives a shape its outline. A 3D mesh's faces are left out, because reading them takes too long.
const SHAPE_PROPERTIES: Array[StringName] = [
	&"size", &"radius", &"height", &"points", &"segments", &"a", &"b", &"normal", &"distance", &"plane"
]


static func is_scenery(node: Node) -> bool:
	if node is AnimatableBody2D or node is AnimatableBody3D:
		return false
	return TYPES_2D.any(node.is_class) or TYPES_3D.any(node.is_class)


static func find(root: Node, is_flat: bool) -> Array[Node]:
	var found: Array[Node] = []
	for type: String in TYPES_2D if is_flat else TYPES_3D:
		if root.is_class(type):
			found.append(root)
		found.append_array(root.find_children("*", type, true, false))
	return found.filter(is_scenery)


## Says whether physics has the node. Godot takes a body out while its processing is disabled.
static func is_present(node: Node) -> bool:
	if node is TileMapLayer:
		return node.enabled and node.collision_enabled and node.tile_set != null
	var leaves: bool = node.get("disable_mode") == CollisionObject2D.DISABLE_MODE_REMOVE
	while node and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return not (leaves and node and node.process_mode == Node.PROCESS_MODE_DISABLED)


## Gives the words in a node's `boss_tags` metadata, or in a tile's custom data of that name.
static func tags_in(text: Variant) -> Dictionary:
	var words := str(text).replace(",", " ").split(" ", false) if text else PackedStringArray()
	return {"tags": Array(words)} if words else {}


static func fingerprint(node: Node) -> int:
	var facts: Array = [node.global_transform, is_present(node), node.get("collision_layer")]
	if node is TileMapLayer:
		facts.append_array([node.tile_map_data, node.tile_set])
	elif node.has_method("get_shape_owners"):
		for holder: int in node.get_shape_owners():
			facts.append([node.is_shape_owner_disabled(holder), node.shape_owner_get_transform(holder)])
			facts.append(node is Node2D and node.is_shape_owner_one_way_collision_enabled(holder))
			for index: int in node.shape_owner_get_shape_count(holder):
				var shape: Resource = node.shape_owner_get_shape(holder, index)
				facts.append([shape, SHAPE_PROPERTIES.map(shape.get)])
	elif node.is_class("GridMap"):
		facts.append(node.get("data"))
	else:
		facts.append([node.get_aabb(), node.use_collision])
	return hash(facts)
