extends RefCounted
## Plays the clips of an AnimationPlayer, or the states of an AnimationTree's state machine, by hand.

var _mixer: AnimationMixer
## Each is a Callable that undoes a part of `pose`.
var _undo: Array[Callable] = []


func _init(mixer: AnimationMixer) -> void:
	_mixer = mixer
	if not Engine.is_editor_hint():
		mixer.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL


func has(clip: StringName) -> bool:
	if _mixer is AnimationTree:
		return _mixer.tree_root is AnimationNodeStateMachine and _mixer.tree_root.has_node(clip)
	return _mixer.has_animation(clip)


## In seconds; 0 for a state that blends several clips.
func length_of(clip: StringName) -> float:
	return _animation_of(clip).length if _animation_of(clip) else 0.0


## Gives the times at which the active part starts and ends, or negative ones.
func marks_of(clip: StringName) -> Vector2:
	var animation := _animation_of(clip)
	var marks := -Vector2.ONE
	if animation and animation.has_marker(&"active"):
		marks.x = animation.get_marker_time(&"active")
	if animation and animation.has_marker(&"recovery"):
		marks.y = animation.get_marker_time(&"recovery")
	return marks


## A timed clip must start at once, and any other may take the way that a state machine gives.
func play(clip: StringName, is_timed: bool) -> void:
	if _mixer is AnimationPlayer:
		if _mixer.assigned_animation == clip:
			_mixer.stop(true)
		_mixer.play(clip)
	elif is_timed:
		_mixer.get(&"parameters/playback").start(clip)
	else:
		_mixer.get(&"parameters/playback").travel(clip)
	_mixer.advance(0)


func advance(seconds: float) -> void:
	_mixer.advance(seconds / maxf(_mixer.speed_scale, 0.001) if _mixer is AnimationPlayer else seconds)


## Shows one moment in the editor, with no sounds or calls, until `unpose`.
func pose(clip: StringName, time: float) -> void:
	var animation := _animation_of(clip)
	var root := _mixer.get_node_or_null(_mixer.root_node)
	for track: int in animation.get_track_count() if animation and root else 0:
		var path := animation.track_get_path(track)
		var node := root.get_node_or_null(NodePath(path.get_concatenated_names()))
		if not node or animation.track_get_key_count(track) == 0:
			continue
		var inner := String(path.get_concatenated_subnames()) if path.get_subname_count() else ""
		var bone: int = node.find_bone(inner) if node is Skeleton3D else -1
		var prefix := "bones/%d/" % bone if bone >= 0 else ""
		match animation.track_get_type(track):
			Animation.TYPE_VALUE:
				_change(node, inner, animation.value_track_interpolate(track, time))
			Animation.TYPE_POSITION_3D:
				_change(node, prefix + "position", animation.position_track_interpolate(track, time))
			Animation.TYPE_SCALE_3D:
				_change(node, prefix + "scale", animation.scale_track_interpolate(track, time))
			Animation.TYPE_ROTATION_3D:
				var property := prefix + "rotation" if prefix else "quaternion"
				_change(node, property, animation.rotation_track_interpolate(track, time))


func unpose() -> void:
	while _undo:
		var step: Callable = _undo.pop_back()
		if step.is_valid():
			step.call()


func _change(node: Node, property: String, value: Variant) -> void:
	# As text, a name with slashes would be read as a path of nodes.
	var path := NodePath(":" + property)
	_undo.append(node.set_indexed.bind(path, node.get_indexed(path)))
	node.set_indexed(path, value)


func _animation_of(clip: StringName) -> Animation:
	if _mixer is AnimationTree:
		var state := _mixer.tree_root.get_node(clip) as AnimationNodeAnimation
		clip = state.animation if state else &""
	return _mixer.get_animation(clip) if _mixer.has_animation(clip) else null
