@tool
@icon("../icons/bullets.svg")
class_name BossBullets
extends Node
## Draws a fight's projectiles, with one draw call for each kind.
##
## Put it under a [BossFight2D] or a [BossFight3D]. A kind with no look is a ball of its [code]meta.color[/code].

const Lookup := preload("support/lookup.gd")
const ABOVE_MOST_SPRITES := 101
const EVERYWHERE := Rect2(-1e7, -1e7, 2e7, 2e7)

## From a kind of projectile to its [Texture2D], drawn flying right, or in 3D its [Mesh], of size 1 and facing -Z.
@export var looks: Dictionary[StringName, Resource] = {}
## The size of a texture or a ball, as a multiple of the projectile's own.
@export_range(0.1, 8, 0.1, "or_greater") var size := 1.25
## For a kind with no look and no colour.
@export var color := Color(1, 0.45, 0.2)

var _fight: Node
var _batches: Array[Node] = []
var _multimeshes: Dictionary[StringName, MultiMesh] = {}


func _ready() -> void:
	_fight = Lookup.fight_above(self)
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	set_process(Lookup.is_placed(self, Lookup.needs_fight(self)) and not Engine.is_editor_hint())


func _process(_delta: float) -> void:
	var unseen: StringName = _fight.fill_multimeshes(_multimeshes)
	while unseen:
		_add_batch(unseen)
		unseen = _fight.fill_multimeshes(_multimeshes)
	for batch: Node in _batches:
		batch.visible = batch.multimesh.visible_instance_count > 0 and _fight.is_visible_in_tree()
		if batch.visible:
			batch.global_transform = _fight.global_transform


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := Lookup.needs_fight(self)
	for kind: StringName in looks:
		if not (looks[kind] is Texture2D or looks[kind] is Mesh):
			warnings.append("The look of %s must be a texture or a mesh." % kind)
	return warnings


func _add_batch(kind: StringName) -> void:
	var look: Resource = looks.get(kind)
	var tint := Color.WHITE if look else Lookup.color_of(_fight, "projectiles.%s" % kind, color)
	var multimesh := MultiMesh.new()
	_multimeshes[kind] = multimesh
	var batch: Node
	if _fight is Node2D:
		multimesh.mesh = look if look is Mesh else _square()
		batch = MultiMeshInstance2D.new()
		batch.texture = look as Texture2D if look else _ball_texture()
		batch.modulate = tint
		batch.z_index = ABOVE_MOST_SPRITES
		# Godot would cull it by its bounds at the last redraw, and each redraw allocates.
		RenderingServer.canvas_item_set_custom_rect(batch.get_canvas_item(), true, EVERYWHERE)
	else:
		multimesh.transform_format = MultiMesh.TRANSFORM_3D
		multimesh.mesh = look if look is Mesh else _ball_or_card(look as Texture2D, tint)
		batch = MultiMeshInstance3D.new()
	batch.multimesh = multimesh
	add_child(batch, false, INTERNAL_MODE_BACK)
	_batches.append(batch)


# A QuadMesh would be upside down in 2D.
func _square() -> Mesh:
	var corners := PackedVector2Array([Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = Transform2D(0, Vector2.ONE * size, 0, Vector2.ONE * -size / 2) * corners
	arrays[Mesh.ARRAY_TEX_UV] = corners
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array([0, 1, 2, 2, 1, 3])
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


static func _ball_texture() -> Texture2D:
	var texture := GradientTexture2D.new()
	texture.gradient = Gradient.new()
	texture.gradient.offsets = [0.7, 0.85, 1]
	texture.gradient.colors = [Color.WHITE, Color(0.35, 0.35, 0.35), Color(0.35, 0.35, 0.35, 0)]
	texture.fill = GradientTexture2D.FILL_RADIAL
	texture.fill_from = Vector2(0.5, 0.5)
	texture.fill_to = Vector2(1, 0.5)
	return texture


func _ball_or_card(texture: Texture2D, tint: Color) -> Mesh:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = tint
	if texture:
		material.albedo_texture = texture
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.billboard_mode = BaseMaterial3D.BILLBOARD_ENABLED
		material.billboard_keep_scale = true
		var card := QuadMesh.new()
		card.size = Vector2.ONE * size
		card.material = material
		return card
	var ball := SphereMesh.new()
	ball.radius = size / 2
	ball.height = size
	ball.radial_segments = 12
	ball.rings = 6
	ball.material = material
	return ball
