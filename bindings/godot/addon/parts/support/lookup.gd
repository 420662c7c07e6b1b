extends RefCounted
## Finds the fight and the actor that a part belongs to, and converts to and from the file's space.

const FIGHTS := &"_bossfight_fights"
const ACTORS := &"_bossfight_actors"


static func is_fight(node: Node) -> bool:
	return node is BossFight2D or node is BossFight3D


static func is_actor(node: Node) -> bool:
	return node is BossActor2D or node is BossActor3D


static func fight_above(node: Node) -> Node:
	while node and not is_fight(node):
		node = node.get_parent()
	return node


static func actor_above(node: Node) -> Node:
	while node and not is_actor(node):
		node = node.get_parent()
	return node


## Gives the encounter of a fight node, or null unless it has loaded.
static func encounter_of(fight: Node) -> BossEncounter:
	var encounter: BossEncounter = fight.encounter if fight else null
	return encounter if encounter and encounter.is_valid() else null


## Gives the fight that an actor node of the scene plays in, or would if it ran.
static func fight_of(actor: Node) -> Node:
	if not actor.fight_path.is_empty():
		return actor.get_node_or_null(actor.fight_path)
	if fight_above(actor):
		return fight_above(actor)
	for fight: Node in actor.get_tree().get_nodes_in_group(FIGHTS):
		var encounter := encounter_of(fight)
		if encounter and encounter.get_data("actors.%s" % actor.kind) != null:
			return fight
	return null


## Gives the scene's own actor nodes for a fight, whether it runs or not.
static func actors_of(fight: Node) -> Array[Node]:
	var actors := fight.get_tree().get_nodes_in_group(ACTORS)
	return actors.filter(func(actor: Node) -> bool: return fight_of(actor) == fight)


## Gives the node whose origin is the feet of the player that the game moves, or null.
static func player_of(fight: Node) -> Node:
	for actor: Node in actors_of(fight):
		if actor.kind == &"player" and actor.motion == BossFight.MOTION_LEAD:
			return actor
	return fight.get_node_or_null(fight.player)


## Converts a global point to the file's X, Y and Z.
static func to_arena(fight: Node, point: Variant) -> Vector3:
	var local: Variant = fight.to_local(point) / fight.unit_scale
	if local is Vector3:
		return Vector3(local.x, local.y, -local.z)
	if fight.encounter.is_side_view():
		return Vector3(local.x, -local.y, 0)
	return Vector3(local.x, 0, -local.y)


## Gives the `meta.color` of a definition such as "signals.marker".
static func color_of(fight: Node, path: String, fallback: Color) -> Color:
	return Color.from_string(fight.encounter.lookup(path + ".meta.color"), fallback)


static func needs_fight(part: Node) -> PackedStringArray:
	return [] if fight_above(part) else ["Put this node under a BossFight2D or a BossFight3D."]


static func needs_actor(part: Node) -> PackedStringArray:
	return [] if actor_above(part) else ["Put this node under a BossActor2D or a BossActor3D."]


## Says whether a part can work. In a game, it prints why not.
static func is_placed(part: Node, warnings: PackedStringArray) -> bool:
	if not warnings.is_empty():
		part.set_process(false)
		part.set_physics_process(false)
		if not Engine.is_editor_hint():
			push_error("%s: %s" % [part.get_path(), warnings[0]])
	return warnings.is_empty()
