@tool
@icon("../icons/terrain.svg")
class_name BossTerrain
extends Node
## Gives a fight the scene's own walls, floors and platforms.
##
## Put it under a [BossFight2D] or a [BossFight3D]. It reads the tile maps, grid maps and static bodies within the
## file's [code]arena.size[/code], and reads them again when they change. Bodies that move are left out.
## Words in a node's [code]boss_tags[/code] metadata, or in a tile's custom data of that name, become its tags.

const Lookup := preload("support/lookup.gd")
const Scenery := preload("support/scenery.gd")
const Terrain2D := preload("support/terrain_2d.gd")
const Terrain3D := preload("support/terrain_3d.gd")
const HEADING := "# Saved from a Godot scene by BossTerrain. Edits here are lost."

## The physics layers that count as terrain.
@export_flags_2d_physics var collision_mask := 0xFFFFFFFF
## In 3D, the side of the squares in which the scene is measured, in metres.
@export_range(0.05, 4, 0.05, "or_greater") var cell_size := 0.5
## Seconds between looks for a change in the scene, while the fight runs. With 0, call [method refresh] yourself.
@export_range(0, 5, 0.05, "or_greater") var check_interval := 0.25
@export_tool_button("Save room file", "Save") var save_button := save_room

var _fight: Node
var _scenery: Array[Node] = []
var _scenery_is_stale := true
var _solids: Array[Dictionary] = []
var _fingerprint := 0
var _since_check := 0.0
# Physics hears of some changes a frame late, so a new scene is read twice and a changed one on the next frame.
var _reads_due := 2


func _enter_tree() -> void:
	_fight = Lookup.fight_above(self)
	_scenery_is_stale = true
	get_tree().node_added.connect(_on_node_changed)
	get_tree().node_removed.connect(_on_node_changed)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_on_node_changed)
	get_tree().node_removed.disconnect(_on_node_changed)


func _ready() -> void:
	if Lookup.is_placed(self, Lookup.needs_fight(self)) and _fight is BossFight2D:
		refresh()


func _physics_process(delta: float) -> void:
	if not Lookup.encounter_of(_fight):
		return
	_since_check += delta
	if _reads_due > 0:
		_reads_due -= 1
		refresh()
	elif check_interval > 0 and _since_check >= check_interval:
		_since_check = 0
		if (Engine.is_editor_hint() or _fight.is_running()) and _fingerprint != _take_fingerprint():
			_reads_due = 1


func _notification(what: int) -> void:
	if what == NOTIFICATION_EDITOR_POST_SAVE and FileAccess.file_exists(get_room_path()):
		save_room()


func _get_configuration_warnings() -> PackedStringArray:
	var encounter := Lookup.encounter_of(_fight)
	if encounter and encounter.get_data("arena.size") == null and encounter.get_data("arena.radius") == null:
		return ["Give the encounter an `arena.size`. It says how much of the scene to read."]
	if encounter and _solids.is_empty():
		return ["The arena holds no tile map or static body. The fight's origin is the middle of its floor."]
	return Lookup.needs_fight(self)


## Reads the scene now. A running fight takes it up on its next tick. In 3D, call it in a physics frame.
func refresh() -> void:
	if not Lookup.encounter_of(_fight):
		return
	_fingerprint = _take_fingerprint()
	if _fight is BossFight2D:
		_solids = Terrain2D.new(_fight, collision_mask).read(_scenery)
	else:
		_solids = Terrain3D.new(_fight, collision_mask, cell_size).read()
	var level := _overrides_of(_arena())
	if level != _fight.get_level():
		_fight.set_level(level)
	update_configuration_warnings()


## Returns the encounter in this room, with its actors where the scene has them, for a check or a [BossProof].
func get_room_encounter() -> BossEncounter:
	return _fight.encounter.with_level(_overrides_of(_arena().merged(_starts())))


## Returns where [method save_room] writes: beside the encounter, as [code]NAME.room.yaml[/code].
func get_room_path() -> String:
	var encounter := Lookup.encounter_of(_fight)
	if not encounter or encounter.is_built_in():
		return ""
	return encounter.resource_path.get_basename() + ".room.yaml"


## Writes a file that includes the encounter and sets it in this room, for the [code]bossfight[/code] command.
## Once that file exists, the editor writes it again whenever the scene is saved.
func save_room() -> Error:
	var path := get_room_path()
	if path.is_empty():
		push_error("BossTerrain: the fight's encounter must be a file that loads.")
		return ERR_UNCONFIGURED
	if FileAccess.file_exists(path) and not FileAccess.get_file_as_string(path).begins_with(HEADING):
		push_error("BossTerrain: %s is not a saved room, so it is left as it is." % path)
		return ERR_ALREADY_EXISTS
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file or not file.store_string(_room_text()):
		push_error("BossTerrain: cannot write %s." % path)
		return ERR_FILE_CANT_WRITE
	return OK


func _room_text() -> String:
	var included := JSON.stringify(_fight.encounter.resource_path.get_file())
	var lines := PackedStringArray([HEADING, "bossfight: 1", "include: [%s]" % included])
	var actors := {}
	var starts := _starts()
	for key: String in starts:
		actors[key.get_slice(".", 1)] = {"at": starts[key]}
	lines.append("actors: " + JSON.stringify(actors))
	var arena := _arena()
	if arena:
		lines.append_array(["arena:", "  floor: %s" % arena["arena.floor"], "  solids:"])
		for solid: Dictionary in arena["arena.solids"]:
			lines.append("    - " + JSON.stringify(solid))
	return "\n".join(lines) + "\n"


# The file's own solids and regions stay. From above in 2D the floor is the screen itself.
func _arena() -> Dictionary:
	if _solids.is_empty():
		return {}
	var own: Variant = _fight.encounter.get_data("arena.solids", [])
	var has_floor: bool = _fight is BossFight2D and not _fight.encounter.is_side_view()
	return {"arena.floor": has_floor, "arena.solids": (own if own is Array else [own]) + _solids}


# A player who has yet to walk in starts at the nearest place inside.
func _starts() -> Dictionary:
	var nodes := {&"player": Lookup.player_of(_fight)}
	for actor: Node in Lookup.actors_of(_fight):
		if actor.starts_here:
			nodes[actor.kind] = actor
	var reach: Vector3 = _fight.encounter.get_arena_size() * Vector3(0.45, 0.9, 0.45)
	var starts := {}
	for kind: StringName in nodes:
		if nodes[kind] and _fight.encounter.get_data("actors.%s" % kind) != null:
			var at := Lookup.to_arena(_fight, nodes[kind].global_position)
			at = at.clamp(reach * Vector3(-1, 0, -1), reach).snappedf(1.0 / 64)
			starts["actors.%s.at" % kind] = [at.x, at.y, at.z]
	return starts


static func _overrides_of(settings: Dictionary) -> PackedStringArray:
	var overrides := PackedStringArray()
	for path: String in settings:
		overrides.append("%s=%s" % [path, JSON.stringify(settings[path])])
	return overrides


func _take_fingerprint() -> int:
	if _scenery_is_stale:
		var root: Node = get_tree().edited_scene_root if Engine.is_editor_hint() else get_viewport()
		_scenery = Scenery.find(root if root else _fight, _fight is BossFight2D)
		_scenery_is_stale = false
	var file: BossEncounter = _fight.encounter
	var facts: Array = [_fight.global_transform, _fight.unit_scale, collision_mask, cell_size]
	facts.append_array([file.get_arena_size(), file.get_data("arena"), _scenery.map(Scenery.fingerprint)])
	return hash(facts)


func _on_node_changed(node: Node) -> void:
	if not _scenery_is_stale and Scenery.is_scenery(node):
		_scenery_is_stale = true
