extends RefCounted
## Measures the collision shapes of the game's own nodes.

## If they only touched. They overlap by half, so a shape can have up to four times as many.
const MOST_SPHERES := 64


## Gives the box round a shape, in its own space. A 2D one has no depth.
static func bounds_of(shape: Resource) -> AABB:
	if shape is Shape3D:
		return shape.get_debug_mesh().get_aabb()
	var box: Rect2 = shape.get_rect()
	return AABB(Vector3(box.position.x, box.position.y, 0), Vector3(box.size.x, box.size.y, 0))


## Gives a transform of either kind as a 3D one.
static func in_3d(place: Variant) -> Transform3D:
	if place is Transform3D:
		return place
	var across := Vector3(place.x.x, place.x.y, 0)
	var down := Vector3(place.y.x, place.y.y, 0)
	return Transform3D(across, down, Vector3.BACK, Vector3(place.origin.x, place.origin.y, 0))


## Fills each enabled shape of a body or an area with spheres. Each is its global centre, with its radius as W.
static func spheres_of(holder: Node) -> PackedVector4Array:
	var spheres := PackedVector4Array()
	for id: int in holder.get_shape_owners():
		if holder.is_shape_owner_disabled(id):
			continue
		var place := in_3d(holder.global_transform * holder.shape_owner_get_transform(id))
		for index: int in holder.shape_owner_get_shape_count(id):
			_fill(bounds_of(holder.shape_owner_get_shape(id, index)), place, holder is Node2D, spheres)
	return spheres


# The spheres are as thick as the scaled shape, unless that would take more than a few hundred.
static func _fill(box: AABB, place: Transform3D, is_flat: bool, spheres: PackedVector4Array) -> void:
	var size := box.size * place.basis.get_scale().abs()
	var sides: Array[float] = [size.x, size.y, size.z]
	sides.sort()
	var for_a_plate := sqrt(sides[1] * sides[2] / MOST_SPHERES)
	var radius := maxf(sides[1 if is_flat else 0], maxf(for_a_plate, sides[2] / MOST_SPHERES)) / 2
	var inner := (size - Vector3.ONE * 2 * radius).maxf(0)
	var gaps := Vector3i((inner / maxf(radius, 0.0001) - Vector3.ONE * 0.05).ceil())
	var unscaled := box.size * inner / size.maxf(0.0001)
	for x: int in gaps.x + 1:
		for y: int in gaps.y + 1:
			for z: int in gaps.z + 1:
				var share := (Vector3(x, y, z) - Vector3(gaps) / 2) / Vector3(gaps.maxi(1))
				var center := place * (box.get_center() + unscaled * share)
				spheres.append(Vector4(center.x, center.y, center.z, radius))
