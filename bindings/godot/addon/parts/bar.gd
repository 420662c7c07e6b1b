@tool
@icon("../icons/bar.svg")
class_name BossBar
extends Control
## Shows a boss's name, health and phases while its fight is on.
##
## Put it under a [CanvasLayer]. It has a diamond for each phase, and a notch where a phase starts within the pool.

const Lookup := preload("support/lookup.gd")
## The share of the bar by which the trail of lost health shrinks in a second.
const TRAIL_SPEED := 0.35

## The default is any fight that is running.
@export var fight: Node
## Whose health it shows, such as [code]player[/code]. The default is the first boss.
@export var kind: StringName
@export var fill_color := Color(0.85, 0.15, 0.2)
@export var trail_color := Color(1, 0.85, 0.5)
@export var back_color := Color(0, 0, 0, 0.6)

## The actor node that it shows now, or null.
var actor: Node

var _trail := 1.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _ready() -> void:
	set_process(not Engine.is_editor_hint())


func _process(delta: float) -> void:
	actor = _find_actor()
	_trail = maxf(get_share(), _trail - TRAIL_SPEED * delta)
	queue_redraw()


func _get_minimum_size() -> Vector2:
	return Vector2(160, get_theme_default_font().get_height(get_theme_default_font_size()) + 10)


func _draw() -> void:
	if Engine.is_editor_hint():
		_draw_bar(String(kind).capitalize() if kind else "Boss", 0.7, 1, 3)
	elif is_instance_valid(actor):
		var title: String = actor.get_display_name()
		if actor.get_phase_name():
			title += ": " + actor.get_phase_name()
		_draw_bar(title, get_share(), actor.get_phase(), actor.get_phase_count())


## Returns how much of the current pool is left, from 0 to 1.
func get_share() -> float:
	var is_shown: bool = is_instance_valid(actor) and actor.get_max_hp() > 0
	return actor.get_hp() / actor.get_max_hp() if is_shown else 0.0


## Returns the shares of the current pool at which later phases start, where the file gives plain numbers.
func get_notches() -> PackedFloat32Array:
	var notches := PackedFloat32Array()
	if not is_instance_valid(actor) or not actor.get_fight():
		return notches
	var file: BossEncounter = actor.get_fight().encounter
	for index: int in range(actor.get_phase(), actor.get_phase_count()):
		var path := "actors.%s.phases.%d." % [actor.kind, index]
		if file.lookup(path + "hp"):
			break
		var limit := file.lookup(path + "below", file.lookup(path + "at_most"))
		if limit.trim_suffix("%").is_valid_float():
			notches.append(limit.to_float() / (100.0 if limit.ends_with("%") else actor.get_max_hp()))
	return notches


func _draw_bar(title: String, share: float, phase: int, phase_count: int) -> void:
	var font := get_theme_default_font()
	var font_size := get_theme_default_font_size()
	var line := font.get_height(font_size)
	var baseline := Vector2(0, font.get_ascent(font_size))
	draw_string_outline(font, baseline, title, HORIZONTAL_ALIGNMENT_LEFT, size.x, font_size, 4, Color.BLACK)
	draw_string(font, baseline, title, HORIZONTAL_ALIGNMENT_LEFT, size.x, font_size)
	draw_rect(Rect2(0, line, size.x, size.y - line), back_color)
	var inside := Rect2(0, line, size.x, size.y - line).grow(-1)
	draw_rect(Rect2(inside.position, inside.size * Vector2(_trail, 1)), trail_color)
	draw_rect(Rect2(inside.position, inside.size * Vector2(share, 1)), fill_color)
	for notch: float in get_notches():
		draw_rect(Rect2(inside.position + Vector2(inside.size.x * notch - 1, 0), Vector2(2, inside.size.y)), back_color)
	for index: int in phase_count if phase_count > 1 else 0:
		var place := Transform2D(0, Vector2.ONE * line * 0.3, 0, Vector2(size.x - line * (0.4 + 0.7 * index), line / 2))
		var diamond := place * PackedVector2Array([Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT])
		draw_colored_polygon(diamond, fill_color if index <= phase_count - phase else back_color)


# A fight that has just ended keeps its bar until the trail has run out.
func _find_actor() -> Node:
	if is_instance_valid(actor) and actor.get_fight() and _trail > get_share():
		return actor
	for each: Node in [fight] if fight else get_tree().get_nodes_in_group(Lookup.FIGHTS):
		if not each.is_running():
			continue
		if kind:
			return each.get_actor(kind)
		for candidate: Node in each.get_actors():
			if candidate.is_boss() and candidate.is_alive():
				return candidate
	return null
