extends Node2D
## Here the fight moves everyone, the player too. Each actor gets a node from it, and a figure from this script.

const Figure := preload("figure.gd")

@onready var fight: BossFight2D = $Fight


func _ready() -> void:
	$News.text = fight.encounter.lookup("meta.hint")
	fight.spawned.connect(func(actor: BossActor2D) -> void: actor.add_child(Figure.new()))
	fight.ended.connect(_on_ended)


func _physics_process(_delta: float) -> void:
	fight.get_actor(&"player").move(Vector2(Input.get_axis("left", "right"), 0))


func _unhandled_input(event: InputEvent) -> void:
	for action: String in ["jump", "shoot", "low_shot"]:
		if event.is_action_pressed(action):
			fight.get_actor(&"player").press(action)
		elif event.is_action_released(action):
			fight.get_actor(&"player").release(action)
	if event.is_action_pressed("again"):
		$News.text = fight.encounter.lookup("meta.hint")
		fight.start()


func _process(_delta: float) -> void:
	$PlayerHealth.value = fight.get_actor(&"player").get_hp()
	$BossHealth.value = fight.get_actor(&"yukiusagi").get_hp()
	queue_redraw()


func _draw() -> void:
	draw_rect(get_viewport_rect(), Color(fight.encounter.lookup("meta.stage.sky")))
	for shot: Dictionary in fight.get_projectiles():
		var color := fight.encounter.lookup("projectiles.%s.meta.color" % shot.kind, "#ffe060")
		draw_circle(shot.previous_position.lerp(shot.position, fight.get_fraction()), shot.radius, Color(color))


func _on_ended(result: BossFight.Result, _what: StringName) -> void:
	$News.text = fight.encounter.lookup("meta.victory.0") if result == BossFight.RESULT_VICTORY else "You died."
