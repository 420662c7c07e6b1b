@tool
@icon("../icons/room.svg")
class_name BossRoom
extends Node
## Starts a fight when the player walks in, shuts the doors, and resets it all for a retry.
##
## Put it under a [BossFight2D] or a [BossFight3D], whose Autostart it turns off. The room is the file's arena.

## The doors have shut, and the fight has started.
signal entered
## The fight is won, and the doors are open for good.
signal cleared
## The player has lost or left, and the room is as it was before.
signal restarted

enum State { WAITING, FIGHTING, LOST, CLEARED }

const Lookup := preload("support/lookup.gd")
const Terrain := preload("terrain.gd")
const Walls := preload("support/walls.gd")
## After the player has moved, and before the fight's tick.
const PHYSICS_PRIORITY := 99

## Nodes that are shown and solid only during the fight. Draw them shut.
@export var doors: Array[Node] = []
## Puts unseen walls round the arena during the fight. Without them, a player who leaves resets it.
@export var has_walls := true
## How far in the player must come, as a share of the way from the wall to the middle.
@export_range(0, 0.9, 0.05) var entry_depth := 0.2
## Where a player who has lost comes back. The default is where the scene has the player.
@export var respawn_point: Node
## Seconds from a defeat to [method retry]. With 0, call that yourself.
@export_range(0, 10, 0.1, "or_greater") var retry_delay := 1.5

var state := State.WAITING

var _fight: Node
var _player: Node
var _walls: Node
var _first_place: Variant
var _since_loss := 0.0


func _enter_tree() -> void:
	_fight = Lookup.fight_above(self)
	if _fight and not Engine.is_editor_hint():
		_fight.autostart = false


func _ready() -> void:
	if Engine.is_editor_hint() or not Lookup.is_placed(self, Lookup.needs_fight(self)):
		set_physics_process(false)
		return
	process_physics_priority = PHYSICS_PRIORITY
	_fight.ended.connect(_on_ended)
	_shut_doors(false)


func _physics_process(delta: float) -> void:
	if not Lookup.encounter_of(_fight) or not _find_player():
		return
	if state == State.WAITING and _has_player(1 - entry_depth, 0.02):
		enter()
	elif state == State.FIGHTING and not _has_player(1, 1):
		_reset()
	elif state == State.LOST and retry_delay > 0:
		_since_loss += delta
		if _since_loss >= retry_delay:
			retry()


func _get_configuration_warnings() -> PackedStringArray:
	if _fight and not Lookup.player_of(_fight):
		return ["No player in this scene leads. Set the fight's Player, or add an actor node with Motion set to Lead."]
	return Lookup.needs_fight(self)


## Shuts the doors and starts the fight, wherever the player is.
func enter() -> void:
	if not Lookup.encounter_of(_fight):
		push_error("BossRoom: the fight's encounter has not loaded.")
		return
	_shut_doors(true)
	for child: Node in _fight.get_children():
		if child is Terrain:
			child.refresh()
	state = State.FIGHTING
	if _fight.start() == OK:
		entered.emit()
	else:
		_shut_doors(false)


## Puts the player at the respawn point and the bosses at their starts, and opens the doors.
func retry() -> void:
	if _find_player():
		var body := _body()
		var place: Variant = respawn_point.global_position if respawn_point else _first_place
		body.global_position += place - _player.global_position
		if body is CharacterBody2D or body is CharacterBody3D:
			body.velocity *= 0
		body.reset_physics_interpolation()
	_reset()


func _reset() -> void:
	# Starting puts every body at its start.
	_fight.start()
	_fight.stop()
	_shut_doors(false)
	state = State.WAITING
	restarted.emit()


func _body() -> Node:
	return _player.get_body() if Lookup.is_actor(_player) else _player


func _find_player() -> bool:
	if not is_instance_valid(_player) or not _player.is_inside_tree():
		_player = Lookup.player_of(_fight)
		_first_place = _player.global_position if _player else null
	return _player != null


# `share` is of the arena's width and depth. `slack` is how far above or below it counts, in heights.
func _has_player(share: float, slack: float) -> bool:
	var size: Vector3 = _fight.encounter.get_arena_size()
	var at := Lookup.to_arena(_fight, _player.global_position)
	var is_level := absf(at.y - size.y / 2) <= size.y * (0.5 + slack)
	return is_level and absf(at.x) <= size.x / 2 * share and absf(at.z) <= size.z / 2 * share


func _shut_doors(shut: bool) -> void:
	if is_instance_valid(_walls):
		_walls.queue_free()
	if shut and has_walls and _find_player() and &"collision_mask" in _body():
		_walls = Walls.around(_fight, _body().collision_mask)
		# Physics takes no new shape during an area's signal, from which a game may call `enter`.
		_fight.add_child.call_deferred(_walls, false, INTERNAL_MODE_BACK)
	for door: Node in doors:
		if not is_instance_valid(door):
			continue
		door.set(&"visible", shut)
		door.process_mode = PROCESS_MODE_INHERIT if shut else PROCESS_MODE_DISABLED
		if door is TileMapLayer:
			door.enabled = shut
		elif door.is_class("CSGShape3D"):
			door.use_collision = shut


func _on_ended(result: BossFight.Result, _what: StringName) -> void:
	_since_loss = 0
	state = State.CLEARED if result == BossFight.RESULT_VICTORY else State.LOST
	if state == State.CLEARED:
		_shut_doors(false)
		cleared.emit()
