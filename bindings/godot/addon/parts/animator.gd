@tool
@icon("../icons/animator.svg")
class_name BossAnimator
extends Node
## Plays an actor's clips in time with the fight.
##
## Put it under a [BossActor2D] or a [BossActor3D]. It plays the first of these that has a clip: the attack's stage
## (such as [code]slam_startup[/code]), the attack, [code]attack[/code], the move, the state, [code]jump[/code] or
## [code]fall[/code], [code]walk[/code], and [code]idle[/code].
## An attack's clip is stretched to its frame data. Every clip stops in hitstop and runs faster with haste.

const Canvas := preload("support/canvas.gd")
const Lookup := preload("support/lookup.gd")
const MixerClips := preload("support/mixer_clips.gd")
const SpriteClips := preload("support/sprite_clips.gd")
const SOURCE_TYPES: Array[String] = ["AnimationTree", "AnimationPlayer", "AnimatedSprite2D", "AnimatedSprite3D"]
const STAGES: Array[StringName] = [&"startup", &"active", &"recovery"]
const ROLE_COLORS := {"coming": Color.ORANGE, "hit": Color.RED, "hurt": Color.GREEN, "guard": Color.SKY_BLUE}
## In seconds. It keeps a moment on the right side of a frame's edge, and a looping clip from wrapping round.
const HAIR := 0.0005

## An [AnimationPlayer], an [AnimationTree] with a state machine, or an animated sprite.
## The default is the first under the actor's body.
@export var source: Node:
	set(node):
		source = node
		update_configuration_warnings()
## From a name above to its clip, where the two differ.
@export var clips: Dictionary[StringName, StringName] = {}
## For an animated sprite: from a clip to its first and last active frame. An [Animation] says the same with markers
## named [code]active[/code] and [code]recovery[/code]. Without either, a clip is stretched evenly.
@export var active_frames: Dictionary[StringName, Vector2i] = {}

@export_group("Preview", "preview_")
## In the editor, shows this attack's pose and hitboxes on the actor. It is not saved.
@export var preview_attack: StringName:
	set(attack):
		preview_attack = attack
		notify_property_list_changed()
## The tick of that attack.
@export var preview_frame := 0
## The file to preview, in a scene that has no fight.
@export var preview_encounter: BossEncounter

## The clip that is playing.
var clip: StringName

var _actor: Node
var _clips: RefCounted
var _time := 0.0
var _starts_anew := false
var _canvas: Canvas
var _previewed := 0


func _ready() -> void:
	_actor = Lookup.actor_above(self)
	if Engine.is_editor_hint() or not Lookup.is_placed(self, _placement_warnings()):
		return
	_clips = _open_clips()
	_actor.attack_started.connect(_on_attack_started.unbind(3))
	_flip_the_sprite()


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		_preview()
		return
	var fight: Node = _actor.get_fight()
	var is_live: bool = fight != null and fight.is_running()
	var now: Dictionary = _actor.get_animation()
	if is_live and _actor.get_attack() and _play_attack(fight, now):
		return
	_switch_to(_first_clip(_names(now, is_live)), false)
	if clip:
		_clips.advance(delta * (now.rate * fight.speed if is_live else 1.0))


func _notification(what: int) -> void:
	if what in [NOTIFICATION_EDITOR_PRE_SAVE, NOTIFICATION_EXIT_TREE] and Engine.is_editor_hint():
		_end_preview()


func _validate_property(property: Dictionary) -> void:
	if property.name in ["preview_attack", "preview_frame"]:
		property.usage &= ~PROPERTY_USAGE_STORAGE
	var encounter := _encounter() if Engine.is_editor_hint() and is_inside_tree() else null
	if encounter and property.name == "preview_attack":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(encounter.get_data("attacks", {}).keys())
	elif encounter and property.name == "preview_frame" and preview_attack:
		var shown := encounter.preview(_actor.kind, preview_attack, 0, 2)
		property.hint = PROPERTY_HINT_RANGE
		property.hint_string = "0,%d" % (shown.startup + shown.active + shown.recovery - 1 if shown else 0)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _placement_warnings()
	var found := _open_clips() if warnings.is_empty() else null
	for key: StringName in clips if found else {}:
		if not found.has(clips[key]):
			warnings.append("There is no clip %s, for %s." % [clips[key], key])
	return warnings


func _on_attack_started() -> void:
	_starts_anew = true


func _placement_warnings() -> PackedStringArray:
	if Lookup.actor_above(self) and not _find_source():
		return ["Set Source to an AnimationPlayer, an AnimationTree or an animated sprite."]
	return Lookup.needs_actor(self)


func _find_source() -> Node:
	if source:
		return source if SOURCE_TYPES.any(source.is_class) else null
	for type: String in SOURCE_TYPES:
		for found: Node in Lookup.actor_above(self).get_body().find_children("*", type, true, false):
			return found
	return null


func _open_clips() -> RefCounted:
	var found := _find_source()
	if not found:
		return null
	return MixerClips.new(found) if found is AnimationMixer else SpriteClips.new(found, active_frames) as RefCounted


# Godot's physics does not take well to a mirrored body, so from the side only its sprite is flipped.
func _flip_the_sprite() -> void:
	var encounter := _encounter()
	if _actor.motion != BossFight.MOTION_STEER or _actor.model or not encounter or not encounter.is_side_view():
		return
	for type: String in ["AnimatedSprite2D", "Sprite2D"]:
		for sprite: Node in _actor.get_body().find_children("*", type, true, false):
			_actor.model = _actor.get_path_to(sprite)
			return


func _names(now: Dictionary, is_live: bool) -> Array[StringName]:
	var names: Array[StringName] = [now.move]
	if _actor.get_state() != &"idle":
		names.append(_actor.get_state())
	if is_live:
		var is_side_view: bool = _actor.get_fight().encounter.is_side_view()
		var across: Variant = now.velocity
		if across is Vector3 or is_side_view:
			var rise: float = across.y if across is Vector3 else -across.y
			across.y = 0
			if not _actor.is_grounded():
				names.append(&"jump" if rise > 0 else &"fall")
		# In hitstop nothing moves, and the clip only holds still.
		if across.length() > _actor.get_body_size().x * 0.05 or now.rate == 0 and clip == _first_clip([&"walk"]):
			names.append(&"walk")
	names.append(&"idle")
	return names


func _first_clip(names: Array[StringName]) -> StringName:
	for each: StringName in names:
		if each and _clips.has(clips.get(each, each)):
			return clips.get(each, each)
	return &""


func _switch_to(next: StringName, is_timed: bool) -> void:
	if next and (next != clip or is_timed and _starts_anew):
		_clips.play(next, is_timed)
		_time = 0
	clip = next
	_starts_anew = false


func _play_attack(fight: Node, now: Dictionary) -> bool:
	var stage: StringName = _actor.get_stage()
	# The progress is that at the end of the last tick, and bodies are drawn on their way there.
	var behind: float = 0.0 if fight.manual_step else (1 - fight.get_fraction()) * now.rate
	var progress: float = _actor.get_progress() - behind / maxi(now[stage], 1)
	var moment := _moment_of(_actor.get_attack(), stage, maxf(progress, 0), now)
	if not moment:
		return false
	_switch_to(moment.clip, true)
	_clips.advance(maxf(moment.time - _time, 0))
	_time = maxf(moment.time, _time)
	return true


# Gives the `clip` and the `time` in it for this far through a stage, or nothing. `lengths` has each stage's ticks.
func _moment_of(attack: StringName, stage: StringName, progress: float, lengths: Dictionary) -> Dictionary:
	var of_stage := _first_clip([StringName("%s_%s" % [attack, stage])])
	var found := of_stage if of_stage else _first_clip([attack, &"attack"])
	var length: float = _clips.length_of(found) if found else 0.0
	if length <= 0:
		return {}
	var span := Vector2(0, length)
	if not of_stage:
		var total: float = maxi(lengths.startup + lengths.active + lengths.recovery, 1)
		var marks: Vector2 = _clips.marks_of(found)
		if marks.x < 0:
			marks.x = length * lengths.startup / total
		if marks.y < 0:
			marks.y = lerpf(marks.x, length, lengths.active / maxf(total - lengths.startup, 1))
		var edges: Array[float] = [0, marks.x, marks.y, length]
		span = Vector2(edges[STAGES.find(stage)], edges[STAGES.find(stage) + 1])
	return {"clip": found, "time": minf(lerpf(span.x, span.y, progress) + HAIR, span.y - HAIR)}


func _encounter() -> BossEncounter:
	if not _actor:
		return null
	if preview_encounter and preview_encounter.is_valid():
		return preview_encounter
	return Lookup.encounter_of(Lookup.fight_of(_actor))


func _preview() -> void:
	var encounter := _encounter() if preview_attack else null
	var facts := [preview_attack, preview_frame, clips, active_frames]
	var wanted := hash(facts + [encounter.packed, _actor.global_transform]) if encounter else 0
	if wanted == _previewed:
		return
	_end_preview()
	_previewed = wanted
	var dimensions := 2 if _actor is Node2D else 3
	var shown := encounter.preview(_actor.kind, preview_attack, preview_frame, dimensions) if encounter else {}
	if not shown:
		return
	_draw_preview(shown.lines)
	_clips = _open_clips()
	var before: int = [0, shown.startup, shown.startup + shown.active][STAGES.find(shown.stage)]
	var progress: float = (shown.frame + 1 - before) / maxf(shown[shown.stage], 1)
	var moment := _moment_of(preview_attack, shown.stage, progress, shown) if _clips else {}
	if moment:
		_clips.pose(moment.clip, moment.time)


# The attack is drawn the way that the art looks in the editor.
func _draw_preview(lines: Dictionary) -> void:
	var fight := Lookup.fight_of(_actor)
	var size: float = fight.unit_scale if fight else 1.0
	var model := _actor.get_node_or_null(_actor.model)
	var turn := -size if _actor.model_reversed != (model != null and model.get(&"flip_h") == true) else size
	var place: Variant = _actor.global_transform.orthonormalized()
	_canvas = Canvas.new(_actor is Node2D, true)
	add_child(_canvas, false, INTERNAL_MODE_BACK)
	_canvas.begin(place.scaled_local(Vector2(turn, size) if _actor is Node2D else Vector3(turn, size, turn) as Variant))
	var strokes: Array[Array] = []
	for role: String in lines:
		strokes.append([lines[role], ROLE_COLORS.get(role, Color.VIOLET)])
	_canvas.add(Mesh.PRIMITIVE_LINES, strokes)


func _end_preview() -> void:
	if _clips:
		_clips.unpose()
	if is_instance_valid(_canvas):
		_canvas.queue_free()
	_previewed = 0
