extends RefCounted
## Plays the clips of an AnimatedSprite2D or an AnimatedSprite3D by hand.

var _sprite: Node
var _active_frames: Dictionary[StringName, Vector2i]
var _time := 0.0
## The clip and the frame from before `pose`.
var _before := []


func _init(sprite: Node, active_frames: Dictionary[StringName, Vector2i]) -> void:
	_sprite = sprite
	_active_frames = active_frames


func has(clip: StringName) -> bool:
	var frames: SpriteFrames = _sprite.sprite_frames
	return frames != null and frames.has_animation(clip) and frames.get_frame_count(clip) > 0


func length_of(clip: StringName) -> float:
	return _start_of(clip, _sprite.sprite_frames.get_frame_count(clip))


## Gives the times at which the active part starts and ends, or negative ones.
func marks_of(clip: StringName) -> Vector2:
	if not _active_frames.has(clip):
		return -Vector2.ONE
	return Vector2(_start_of(clip, _active_frames[clip].x), _start_of(clip, _active_frames[clip].y + 1))


func play(clip: StringName, _is_timed: bool) -> void:
	_sprite.pause()
	_sprite.animation = clip
	_time = 0
	advance(0)


func advance(seconds: float) -> void:
	var clip: StringName = _sprite.animation
	var frames: SpriteFrames = _sprite.sprite_frames
	_time += seconds
	if frames.get_animation_loop(clip):
		_time = fmod(_time, length_of(clip))
	var frame := 0
	var end := _duration_of(clip, 0)
	while frame + 1 < frames.get_frame_count(clip) and end <= _time:
		frame += 1
		end += _duration_of(clip, frame)
	_sprite.frame = frame


## Shows one moment in the editor, until `unpose`.
func pose(clip: StringName, time: float) -> void:
	_before = [_sprite.animation, _sprite.frame]
	play(clip, true)
	advance(time)


func unpose() -> void:
	if _before and is_instance_valid(_sprite):
		_sprite.animation = _before[0]
		_sprite.frame = _before[1]
	_before = []


func _duration_of(clip: StringName, frame: int) -> float:
	var frames: SpriteFrames = _sprite.sprite_frames
	return frames.get_frame_duration(clip, frame) / maxf(frames.get_animation_speed(clip), 0.001)


func _start_of(clip: StringName, frame: int) -> float:
	var time := 0.0
	for earlier: int in mini(frame, _sprite.sprite_frames.get_frame_count(clip)):
		time += _duration_of(clip, earlier)
	return time
