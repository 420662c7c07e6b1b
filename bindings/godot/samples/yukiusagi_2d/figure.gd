extends Node2D
## Draws the actor above it, at the size and in the color that the encounter gives.

@onready var actor: BossActor2D = get_parent()
@onready var size := actor.get_body_size()


func _ready() -> void:
	modulate = Color(actor.get_fight().encounter.lookup("actors.%s.meta.color" % actor.kind, "#50a0ff"))
	actor.damaged.connect(_blink.unbind(3))


func _draw() -> void:
	if actor.get_max_hp() == 0 and size.x == size.y:
		draw_circle(Vector2.ZERO, size.x / 2, Color(1, 1, 1, 0.6))
		return
	draw_rect(Rect2(Vector2(-size.x / 2, -size.y), size), Color.WHITE)
	if size.y > size.x:
		draw_circle(Vector2(size.x * 0.25, -size.y * 0.8), size.x * 0.08, Color.BLACK)


func _blink() -> void:
	create_tween().tween_property(self, "self_modulate", Color.WHITE, 0.5).from(Color.RED)
