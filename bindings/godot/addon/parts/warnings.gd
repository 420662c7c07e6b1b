@tool
@icon("../icons/warnings.svg")
class_name BossWarnings
extends Node
## Draws a fight's telegraphs: the ground that each attack will cover, and a ring that closes on the attacker.
##
## Put it under a [BossFight2D] or a [BossFight3D]. A signal's colour is its [code]meta.color[/code] in the file.

const Canvas := preload("support/canvas.gd")
const Lookup := preload("support/lookup.gd")
const RING_SEGMENTS := 32
## In metres, so that a 3D floor does not hide the drawing.
const LIFT := 0.04

## For an attack whose signal has no colour.
@export var warning_color := Color(1, 0.6, 0)
## For a hitbox that is open.
@export var hit_color := Color(1, 0.15, 0.1)
## How solid an area is at the moment of impact.
@export_range(0, 1, 0.05) var opacity := 0.55
@export var draws_rings := true
## Also draws the attacks of players.
@export var draws_players := false

var _fight: Node
var _canvas: Canvas
# From the id of each telegraph that is showing to the tick on which it was first seen.
var _first_ticks: Dictionary[int, int] = {}


func _ready() -> void:
	_fight = Lookup.fight_above(self)
	if Engine.is_editor_hint() or not Lookup.is_placed(self, Lookup.needs_fight(self)):
		set_process(false)
		return
	_canvas = Canvas.new(_fight is Node2D)
	add_child(_canvas, false, INTERNAL_MODE_BACK)


func _process(_delta: float) -> void:
	var fills: Array[Array] = []
	var lines: Array[Array] = []
	var colors := {}
	var first_ticks: Dictionary[int, int] = {}
	for telegraph: Dictionary in _fight.get_telegraphs():
		var color := Lookup.color_of(_fight, "signals.%s" % telegraph.what, warning_color)
		colors[[telegraph.actor, telegraph.attack]] = color
		first_ticks[telegraph.id] = _first_ticks.get(telegraph.id, _fight.get_tick())
		if draws_rings and _is_drawn(telegraph.actor):
			fills.append([_ring(telegraph, first_ticks[telegraph.id]), color])
	_first_ticks = first_ticks
	for area: Dictionary in _fight.get_footprints():
		if not _is_drawn(area.actor):
			continue
		var is_open: bool = area.role == &"hit"
		var color: Color = hit_color if is_open else colors.get([area.actor, area.name], warning_color)
		fills.append([area.triangles, Color(color, opacity * (1.0 if is_open else lerpf(0.25, 1, area.progress)))])
		lines.append([area.lines, color])
	var place: Variant = _fight.global_transform
	_canvas.begin(place if _fight is Node2D else place.translated(Vector3.UP * LIFT))
	if _fight.is_visible_in_tree():
		_canvas.add(Mesh.PRIMITIVE_TRIANGLES, fills)
		_canvas.add(Mesh.PRIMITIVE_LINES, lines)


func _get_configuration_warnings() -> PackedStringArray:
	return Lookup.needs_fight(self)


func _is_drawn(actor: Node) -> bool:
	return actor != null and (draws_players or actor.kind != &"player")


# Triangles of a ring that reaches the actor's body at the impact.
func _ring(telegraph: Dictionary, first_tick: int) -> Array:
	var left := 0.0
	if telegraph.impact_tick > first_tick:
		left = clampf(inverse_lerp(telegraph.impact_tick, first_tick, _fight.get_tick() + _fight.get_fraction()), 0, 1)
	var size: Variant = telegraph.actor.get_body_size()
	var center: Variant = _fight.to_local(telegraph.actor.global_position)
	var is_side_view: bool = _fight.encounter.is_side_view()
	if is_side_view:
		center.y += size.y / 2 * (-1 if _fight is Node2D else 1)
	var body: float = maxf(size.x, size.y if is_side_view or _fight is Node2D else size.z) * 0.75
	var points := []
	for segment: int in RING_SEGMENTS:
		for corner: Vector2 in [Vector2(0, 0), Vector2(0, 1), Vector2(1, 1), Vector2(0, 0), Vector2(1, 1), Vector2(1, 0)]:
			var radius := body * (1 + left + corner.y * 0.1)
			var rim := Vector2.from_angle(TAU * (segment + corner.x) / RING_SEGMENTS) * radius
			if _fight is Node2D:
				points.append(center + rim)
			else:
				points.append(center + (Vector3(rim.x, rim.y, 0) if is_side_view else Vector3(rim.x, 0, rim.y)))
	return points
