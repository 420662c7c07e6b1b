@tool
@icon("../icons/hurtbox.svg")
class_name BossHurtbox
extends Node
## Ties what happens to an actor in the fight to the game's own health, collider and body.
##
## Put it under a [BossActor2D] or a [BossActor3D]. With no [member health_node], the fight keeps the health.

## The actor has lost this much HP.
signal hurt(amount: float)

const Colliders := preload("support/colliders.gd")
const Lookup := preload("support/lookup.gd")
const BLINK_SECONDS := 0.4
const BLINKS_A_SECOND := 12

## A collision shape whose box takes the place of the file's hurtbox, and follows the game's crouch or animation.
@export var shape: Node
## The name of that hurtbox in the file. Empty is the first.
@export var part: StringName
## Lets the fight's knockbacks and pulls move a body that the game controls.
@export var takes_knockback := true
## A sprite or model that blinks when the actor is hurt.
@export var blinks: Node

@export_group("Health")
## The node that holds the game's own health.
@export var health_node: Node:
	set(node):
		health_node = node
		update_configuration_warnings()
## Its number property. This and the actor's HP are kept equal, whichever changes. Give the file the same maximum.
@export var health_property: StringName:
	set(property):
		health_property = property
		update_configuration_warnings()
## Its method that takes an amount, such as [code]take_damage[/code]. Hits then go through your own armour and mercy.
@export var damage_method: StringName:
	set(method):
		damage_method = method
		update_configuration_warnings()

var _actor: Node
# The game's health as the fight last knew it.
var _agreed := NAN
var _blink_left := 0.0


func _ready() -> void:
	_actor = Lookup.actor_above(self)
	if Engine.is_editor_hint() or not Lookup.is_placed(self, _get_configuration_warnings()):
		set_physics_process(false)
		return
	_actor.spawned.connect(_on_spawned)
	_actor.damaged.connect(_on_damaged)
	_actor.healed.connect(_take_health.unbind(3))
	_actor.phase_changed.connect(_on_phase_changed)
	_actor.move_wanted.connect(_on_move_wanted)
	_actor.teleport_wanted.connect(_on_teleport_wanted)
	if damage_method:
		_actor.own_health = true
		_actor.incoming.connect(_on_incoming)


func _physics_process(delta: float) -> void:
	if _blink_left > 0 and blinks:
		_blink_left -= delta
		blinks.visible = _blink_left <= 0 or fmod(_blink_left * BLINKS_A_SECOND, 1) < 0.5
	var fight: Node = _actor.get_fight()
	if not fight or not fight.is_running() or not _actor.is_alive():
		return
	if health_property and not is_nan(_agreed) and _game_health() != _agreed:
		_agreed = _game_health()
		_actor.set_hp(clampf(_agreed, 0, _actor.get_max_hp()))
	if shape and shape.shape:
		_pose()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := Lookup.needs_actor(self)
	if shape and not (shape is CollisionShape2D or shape is CollisionShape3D):
		warnings.append("Shape must be a CollisionShape2D or a CollisionShape3D.")
	if (health_property or damage_method) and not health_node:
		warnings.append("Set Health Node to the node that has this property or method.")
	elif damage_method and not health_node.has_method(damage_method):
		warnings.append("%s has no method %s." % [health_node.name, damage_method])
	elif health_property and not Engine.is_editor_hint() and not health_property in health_node:
		# The editor sees only the exported properties of a script.
		warnings.append("%s has no property %s." % [health_node.name, health_property])
	return warnings


## Lands a hit of the player's on this actor, through its defences. For a ray, or a bullet that finds its own target.
func take_hit(damage: float, attack: StringName = &"") -> Error:
	var fight: Node = _actor.get_fight()
	var player: Node = fight.get_actor(&"player") if fight else null
	return player.deal_hit(_actor, attack, damage, part) if player else ERR_UNAVAILABLE


func _pose() -> void:
	var box := Colliders.in_3d(shape.global_transform) * Colliders.bounds_of(shape.shape)
	var center := box.get_center()
	if _actor is Node2D:
		_actor.pose_hurtbox(Vector2(center.x, center.y), Vector2(box.size.x, box.size.y), part)
	else:
		_actor.pose_hurtbox(center, box.size, part)


func _game_health() -> float:
	return health_node.get(health_property)


func _set_game_health(hp: float) -> void:
	var is_whole: bool = health_node.get(health_property) is int
	health_node.set(health_property, ceili(hp) if is_whole else hp as Variant)
	_agreed = _game_health()


# Keeps a change that the game has made since the two last agreed.
func _take_health() -> void:
	if health_property and not damage_method and not is_nan(_agreed):
		var unheard := _game_health() - _agreed
		_set_game_health(maxf(_actor.get_hp() + unheard, 0))
		_agreed -= unheard


# A player brings their wounds into the fight, unless they died in the last one. Anyone else starts whole.
func _on_spawned() -> void:
	if not health_property:
		return
	if _game_health() <= 0 or _actor.kind != &"player":
		_set_game_health(_actor.get_hp())
	else:
		_agreed = _actor.get_hp()


func _on_phase_changed(phase: int, _what: StringName) -> void:
	if health_property and phase > 1:
		_set_game_health(_actor.get_hp())


func _on_damaged(attacker: Node, amount: float, _hp: float) -> void:
	_take_health()
	if attacker:
		_blink_left = BLINK_SECONDS
	hurt.emit(amount)


func _on_incoming(_attacker: Node, _attack: StringName, amount: float, _part: StringName, id: int) -> void:
	var before := _game_health() if health_property else 0.0
	if amount >= 0:
		health_node.call(damage_method, amount)
	elif health_property:
		health_node.set(health_property, minf(before - amount, _actor.get_max_hp()))
	var lost := before - _game_health() if health_property else amount
	_agreed -= lost
	var was_refused := lost <= 0 and amount > 0
	_actor.decide(id, BossFight.OUTCOME_IGNORED if was_refused else BossFight.OUTCOME_HIT, lost)


func _on_move_wanted(point: Variant, _facing: float) -> void:
	if not takes_knockback or _actor.motion != BossFight.MOTION_LEAD:
		return
	var way: Variant = point - _actor.global_position
	# The game has its own gravity.
	if way is Vector3:
		way.y = maxf(way.y, 0)
	elif _actor.get_fight().encounter.is_side_view():
		way.y = minf(way.y, 0)
	var body: Node = _actor.get_body()
	if way.is_zero_approx() or not body.has_method(&"move_and_collide"):
		return
	var wall: RefCounted = body.move_and_collide(way)
	if wall:
		body.move_and_collide(wall.get_remainder().slide(wall.get_normal()))


func _on_teleport_wanted(point: Variant, _facing: float) -> void:
	if takes_knockback and _actor.motion == BossFight.MOTION_LEAD:
		_actor.get_body().global_position += point - _actor.global_position
		_actor.get_body().reset_physics_interpolation()
