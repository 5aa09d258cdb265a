## The hero before tuning. It runs with the arrow keys, and jumps with Space.
extends CharacterBody2D

const SPEED := 128.0
const JUMP_HEIGHT := 56.0
const JUMP_SECONDS := 0.4

@onready var sprite: AnimatedSprite2D = $Sprite


func _physics_process(delta: float) -> void:
	var axis := Input.get_axis("ui_left", "ui_right")
	if is_on_floor() and Input.is_action_just_pressed("ui_accept"):
		velocity.y = -2 * JUMP_HEIGHT / JUMP_SECONDS
	velocity = Vector2(axis * SPEED, velocity.y + 2 * JUMP_HEIGHT / JUMP_SECONDS ** 2 * delta)
	move_and_slide()

	if axis != 0:
		sprite.flip_h = axis < 0
	var on_floor := "run" if axis != 0 else "idle"
	var in_air := "jump" if velocity.y < 0 else "fall"
	var next := on_floor if is_on_floor() else in_air
	if sprite.animation != next:
		sprite.play(next)
