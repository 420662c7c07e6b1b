extends CharacterBody2D
## An ordinary controller, which knows nothing of the fight.

const Bullet := preload("bullet.tscn")
const SPEED := 300.0
const JUMP_SPEED := 725.0
const GRAVITY := 2100.0
const BULLET_SPEED := 800.0

@onready var art: Node2D = $Art


func _physics_process(delta: float) -> void:
	velocity = Vector2(Input.get_axis("left", "right") * SPEED, velocity.y + GRAVITY * delta)
	if velocity.x:
		art.scale.x = signf(velocity.x)
	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = -JUMP_SPEED
	move_and_slide()
	if Input.is_action_just_pressed("shoot"):
		var bullet: RigidBody2D = Bullet.instantiate()
		bullet.position = $Art/Muzzle.global_position
		bullet.linear_velocity.x = art.scale.x * BULLET_SPEED
		add_sibling(bullet)
