@tool
@icon("../icons/weapon.svg")
class_name BossWeapon
extends Node
## Makes one of the game's own bullets or swords hit the actors of a fight.
##
## Put it under the bullet's or the sword's body or area. That node's shapes are swept against the fight's hurtboxes on
## every physics frame, whatever its collision layers. It hits each target once, and again after it has been off:
## with [member enabled] off, with every shape disabled, as an area that is not monitoring, or in a pool (out of the
## tree, or with its processing disabled).

## It has reached a target. Whether that hurts is the fight's to say.
signal landed(target: Node)

const Colliders := preload("support/colliders.gd")
const Lookup := preload("support/lookup.gd")
const MOST_STEPS := 32
## After the game has moved it, and before the fight's tick.
const PHYSICS_PRIORITY := 99

@export var enabled := true
## The HP that it takes. Below 0, the [member attack]'s own.
@export var damage := 1.0
## An attack or projectile of the file, for its damage type, tags and effects. Empty is a plain hit.
@export var attack: StringName
## The actor node that it counts for. The default is that of a body above this node, or else the fight's player.
@export var wielder: Node
## Frees the parent on its first hit, as suits a bullet.
@export var frees_parent := false

var _struck: Array[int] = []
var _last_place := Vector3.INF


func _ready() -> void:
	process_physics_priority = PHYSICS_PRIORITY
	set_physics_process(Lookup.is_placed(self, _get_configuration_warnings()) and not Engine.is_editor_hint())


func _physics_process(delta: float) -> void:
	var holder := get_parent()
	var attacker := _find_attacker() if enabled and holder.get(&"monitoring") != false else null
	var spheres := Colliders.spheres_of(holder) if attacker else PackedVector4Array()
	if spheres.is_empty():
		_start_afresh()
		return
	var place := Colliders.in_3d(holder.global_transform).origin
	var behind := _last_place - place if _last_place.is_finite() else Vector3.ZERO
	_last_place = place
	# A rigid body would bounce off the target's collider before it was seen to touch.
	var ahead := Vector3.ZERO
	if holder is RigidBody2D:
		ahead = Vector3(holder.linear_velocity.x, holder.linear_velocity.y, 0) * delta
	elif holder is RigidBody3D:
		ahead = holder.linear_velocity * delta
	for sphere: Vector4 in spheres:
		_sweep(attacker, Vector3(sphere.x, sphere.y, sphere.z) + behind, ahead - behind, sphere.w)


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE or what == NOTIFICATION_DISABLED:
		_start_afresh()


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is CollisionObject2D or get_parent() is CollisionObject3D:
		return []
	return ["Put this node under the body or area of a bullet or a sword."]


func _start_afresh() -> void:
	_struck.clear()
	_last_place = Vector3.INF


func _sweep(attacker: Node, from: Vector3, way: Vector3, radius: float) -> void:
	var steps := clampi(ceili(way.length() / maxf(radius, 0.0001)), 1, MOST_STEPS)
	var points := []
	for step: int in steps + 1:
		var point := from + way * step / steps
		points.append(point if attacker is Node3D else Vector2(point.x, point.y) as Variant)
	var fight: Node = attacker.get_fight()
	for touch: Dictionary in fight.find_hurtboxes(attacker, points, radius) if fight else []:
		# A handler of `landed` may have freed the bullet or put it back in its pool.
		if get_parent().is_queued_for_deletion() or not _last_place.is_finite():
			return
		if touch.actor.get_instance_id() in _struck:
			continue
		_struck.append(touch.actor.get_instance_id())
		attacker.deal_hit(touch.actor, attack, damage, touch.part)
		if frees_parent:
			get_parent().queue_free()
		landed.emit(touch.actor)


func _find_attacker() -> Node:
	var attacker := wielder if is_instance_valid(wielder) else _actor_of_a_body_above()
	if attacker:
		var own: Node = attacker.get_fight()
		return attacker if own and own.is_running() else null
	for fight: Node in get_tree().get_nodes_in_group(Lookup.FIGHTS):
		if fight.is_running() and (fight is Node2D) == (get_parent() is Node2D):
			return fight.get_actor(&"player")
	return null


func _actor_of_a_body_above() -> Node:
	for actor: Node in get_tree().get_nodes_in_group(Lookup.ACTORS):
		if actor.get_body().is_ancestor_of(self):
			return actor
	return null
