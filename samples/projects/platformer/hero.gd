## Runs with the arrow keys, and jumps with Space.
extends CharacterBody2D

@onready var sprite: AnimatedSprite2D = $Sprite
## Pegbar adds this node when you export the tuned hero into this scene.
@onready var tuned := get_node_or_null("%Gameplay")


func _physics_process(delta: float) -> void:
	var axis := Input.get_axis("ui_left", "ui_right")
	var speed := _number("speed", 128.0)
	var height := _number("jump_height", 56.0)
	var seconds := _number("jump_seconds", 0.35)
	var gravity := 2 * height / seconds ** 2
	if is_on_floor() and Input.is_action_just_pressed("ui_accept"):
		velocity.y = -2 * height / seconds - gravity * delta / 2
	if Input.is_action_just_released("ui_accept") and velocity.y < 0:
		velocity.y *= _number("short_hop", 0.4)
	velocity.y += gravity * delta * (1.0 if velocity.y < 0 else _number("fall_multiplier", 1.6))
	var change := speed * delta / maxf(_number("acceleration_seconds", 0.1), delta)
	velocity.x = move_toward(velocity.x, axis * speed, change)
	move_and_slide()
	position.x = clampf(position.x, 8, 376)

	if axis != 0:
		sprite.flip_h = axis < 0
	var on_floor := "run" if axis != 0 else "idle"
	var in_air := "jump" if velocity.y < 0 else "fall"
	var next := on_floor if is_on_floor() else in_air
	if sprite.animation != next:
		sprite.play(next)


func _number(key: String, untuned: float) -> float:
	return tuned.get(key) if tuned else untuned
