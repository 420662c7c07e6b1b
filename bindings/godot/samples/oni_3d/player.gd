extends CharacterBody3D
## An ordinary controller. The fight reads where it is, and judges its strikes and deflects.

const SPEED := 5.0

@onready var actor: BossActor3D = $Actor


func _physics_process(delta: float) -> void:
	var stick := Input.get_vector("left", "right", "forward", "back")
	if not actor.is_alive() or actor.get_attack():
		stick = Vector2.ZERO
	velocity = Vector3(stick.x * SPEED, velocity.y - 20.0 * delta, stick.y * SPEED)
	if stick:
		rotation.y = atan2(-stick.x, -stick.y)
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	for action: String in ["strike", "deflect"]:
		if event.is_action_pressed(action):
			actor.press(action)
