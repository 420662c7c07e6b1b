@tool
@icon("../icons/effects.svg")
class_name BossEffects
extends Node
## Plays sounds and scenes for a fight's cues, attacks and hits.
##
## Put it under a [BossFight2D] or a [BossFight3D]. Each value is an [AudioStream], or a [PackedScene] whose particles
## are started. The effect of a lasting cue ends with the cue.

const Lookup := preload("support/lookup.gd")

## From the name of a cue to its effect, at the cue's point.
@export var cues: Dictionary[StringName, Resource] = {}
## From an attack to its effect, at the attacker as the wind-up starts.
@export var attacks: Dictionary[StringName, Resource] = {}
## From a kind of actor to the effect of its being hurt.
@export var hurts: Dictionary[StringName, Resource] = {}
## Seconds until a scene is freed, unless it frees itself sooner.
@export_range(0.1, 10, 0.1, "or_greater") var lifetime := 2.0
@export var bus := &"Master"

var _fight: Node
var _lasting: Dictionary[int, Node] = {}


func _ready() -> void:
	_fight = Lookup.fight_above(self)
	if Engine.is_editor_hint() or not Lookup.is_placed(self, Lookup.needs_fight(self)):
		set_process(false)
		return
	_fight.cue.connect(_on_cue)
	_fight.cue_started.connect(_on_cue_started)
	_fight.cue_ended.connect(func(_actor: Node, _what: StringName, id: int) -> void: _end(id))
	_fight.attack_started.connect(_on_attack_started.unbind(2))
	_fight.damaged.connect(_on_damaged.unbind(3))
	_fight.started.connect(_end_all)


# A fight that is stopped sends no ends.
func _process(_delta: float) -> void:
	if not _fight.is_running():
		_end_all()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := Lookup.needs_fight(self)
	for table: Dictionary in [cues, attacks, hurts]:
		for key: StringName in table:
			if not (table[key] is AudioStream or table[key] is PackedScene):
				warnings.append("The effect of %s must be a sound or a scene." % key)
	return warnings


func _play(effect: Resource, point: Variant) -> Node:
	var node: Node
	if effect is PackedScene:
		node = effect.instantiate()
	elif effect is AudioStream:
		node = AudioStreamPlayer2D.new() if _fight is Node2D else AudioStreamPlayer3D.new() as Node
		node.stream = effect
		node.bus = bus
		node.autoplay = true
		node.finished.connect(node.queue_free)
	else:
		return null
	if node is Node2D and _fight is Node2D or node is Node3D and _fight is Node3D:
		node.position = point
	add_child(node)
	for each: Node in [node] + node.find_children("*", "", true, false):
		if &"emitting" in each:
			each.emitting = true
	return node


func _play_once(effect: Resource, point: Variant) -> void:
	var node := _play(effect, point)
	if effect is PackedScene:
		get_tree().create_timer(lifetime, false).timeout.connect(node.queue_free)


func _end(id: int) -> void:
	if is_instance_valid(_lasting.get(id)):
		_lasting[id].queue_free()
	_lasting.erase(id)


func _end_all() -> void:
	for id: int in _lasting.keys():
		_end(id)


func _on_cue(_actor: Node, what: StringName, point: Variant, _values: Dictionary) -> void:
	_play_once(cues.get(what), point)


func _on_cue_started(_actor: Node, what: StringName, point: Variant, _values: Dictionary, id: int) -> void:
	_lasting[id] = _play(cues.get(what), point)


func _on_attack_started(actor: Node, attack: StringName) -> void:
	if actor:
		_play_once(attacks.get(attack), actor.global_position)


func _on_damaged(target: Node) -> void:
	if target:
		_play_once(hurts.get(target.kind), target.global_position)
