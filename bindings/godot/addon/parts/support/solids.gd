extends RefCounted
## Collects pieces of terrain as the entries of `arena.solids`, and joins boxes that lie side by side.

## Corners are rounded to this, in the file's units, so that neighbours meet exactly.
const GRAIN := 1.0 / 1024

var _entries: Array[Dictionary] = []
## From the other keys of an entry to the rectangles that have them.
var _rectangles: Dictionary[Dictionary, Array] = {}


## Adds a convex polygon, or with two points a line. `traits` are the entry's other keys.
func add_outline(points: PackedVector2Array, traits: Dictionary) -> void:
	var corners := PackedVector2Array()
	for point: Vector2 in points:
		if not corners.has(point.snappedf(GRAIN)):
			corners.append(point.snappedf(GRAIN))
	if corners.size() < 2:
		return
	var bounds := Rect2(corners[0], Vector2.ZERO)
	for corner: Vector2 in corners:
		bounds = bounds.expand(corner)
	if corners.size() == 4 and Array(corners).all(_is_corner_of.bind(bounds)):
		add_rectangle(bounds, traits)
		return
	if corners.size() > 2:
		# Rounding can bend a sliver, and the hull straightens it. Its last point repeats its first.
		corners = Geometry2D.convex_hull(corners).slice(0, -1)
	var pairs := Array(corners).map(func(point: Vector2) -> Array: return [point.x, point.y])
	_entries.append(traits.merged({"line" if corners.size() == 2 else "polygon": pairs}))


## Adds a rectangle in the plane of the view. From above, the trait `span` gives its bottom and top.
func add_rectangle(rectangle: Rect2, traits: Dictionary) -> void:
	_rectangles.get_or_add(traits, []).append(rectangle)


func finish() -> Array[Dictionary]:
	for traits: Dictionary in _rectangles:
		for box: Rect2 in _joined(_joined(_rectangles[traits], 0), 1):
			var entry := traits.duplicate()
			entry["from"] = [box.position.x, box.position.y]
			entry["to"] = [box.end.x, box.end.y]
			if entry.erase("span"):
				entry["from"].insert(1, traits.span.x)
				entry["to"].insert(1, traits.span.y)
			_entries.append(entry)
	return _entries


static func _is_corner_of(point: Vector2, box: Rect2) -> bool:
	return point.x in [box.position.x, box.end.x] and point.y in [box.position.y, box.end.y]


static func _joined(rectangles: Array, axis: int) -> Array:
	var across := 1 - axis
	var keys: Array[Vector4] = []
	for box: Rect2 in rectangles:
		keys.append(Vector4(box.position[across], box.end[across], box.position[axis], box.end[axis]))
	keys.sort()
	var runs: Array[Vector4] = []
	for key: Vector4 in keys:
		if runs and runs[-1].x == key.x and runs[-1].y == key.y and runs[-1].w >= key.z:
			runs[-1].w = maxf(runs[-1].w, key.w)
		else:
			runs.append(key)
	return runs.map(_rectangle_of.bind(axis))


static func _rectangle_of(run: Vector4, axis: int) -> Rect2:
	if axis == 0:
		return Rect2(run.z, run.x, run.w - run.z, run.y - run.x)
	return Rect2(run.x, run.z, run.y - run.x, run.w - run.z)
