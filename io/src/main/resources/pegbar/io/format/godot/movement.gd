## Runs, jumps and attacks as Pegbar's playtest does. To use it, drag it onto the root of the character's scene.
## It is yours to change: Pegbar never replaces it. The numbers are properties of the Gameplay node.
extends CharacterBody2D

const SLACK := 0.000001  # Sums of steps are not exact.

@export var left_action := &"ui_left"
@export var right_action := &"ui_right"
@export var jump_action := &"ui_accept"
## If the project has no action of this name, the X key attacks.
@export var attack_action := &"attack"

var motion := Vector2.ZERO  # Pixels a second.
var role := "idle"
var faces_left := false
var _since_floor := INF
var _since_press := INF
var _can_shorten := false
var _role_seconds := 0.0  # How long the attack or the landing still lasts.

@onready var gameplay := %Gameplay
@onready var sprite: AnimatedSprite2D = gameplay.sprite


func _ready() -> void:
	if not InputMap.has_action(attack_action):
		var key := InputEventKey.new()
		key.physical_keycode = KEY_X
		InputMap.add_action(attack_action)
		InputMap.action_add_event(attack_action, key)
	sprite.animation_looped.connect(_on_animation_looped)


func _physics_process(delta: float) -> void:
	var axis := Input.get_axis(left_action, right_action)
	var was_on_floor := is_on_floor()
	var has_jumped := _move(axis, delta)
	_role_seconds -= delta
	if role != "attack" or _role_seconds <= SLACK:
		faces_left = faces_left if axis == 0 else axis < 0
		_show(_next_role(axis, was_on_floor), has_jumped)


## Moves by one step, and returns whether a jump has started.
func _move(axis: float, delta: float) -> bool:
	_since_floor = 0.0 if is_on_floor() else _since_floor + delta
	_since_press = 0.0 if Input.is_action_just_pressed(jump_action) else _since_press + delta
	var jumps: bool = (gameplay.jump_height > 0 and _since_floor <= gameplay.coyote_seconds + SLACK
			and _since_press <= gameplay.jump_buffer_seconds + SLACK)
	if jumps:
		motion.y = -2 * gameplay.jump_height / gameplay.jump_seconds
		_since_floor = INF
		_since_press = INF
	_can_shorten = (jumps or _can_shorten) and motion.y < 0
	if _can_shorten and not Input.is_action_pressed(jump_action):
		motion.y *= gameplay.short_hop
		_can_shorten = false

	# The parabola is followed exactly. A step that would pass the top ends there, so the height is always reached.
	var gravity: float = 2 * (gameplay.jump_height if gameplay.jump_height > 0 else 56.0) / gameplay.jump_seconds ** 2
	gravity *= 1.0 if motion.y < 0 else gameplay.fall_multiplier
	var reaches_top := motion.y < 0 and -motion.y / gravity <= delta + SLACK
	var seconds := -motion.y / gravity if reaches_top else delta
	var drop := motion.y * seconds + gravity * seconds * seconds / 2
	motion.y = 0.0 if reaches_top else motion.y + gravity * seconds
	var change: float = gameplay.speed / gameplay.acceleration_seconds * delta if gameplay.acceleration_seconds > 0 else INF
	motion.x = move_toward(motion.x, axis * gameplay.speed, change)

	# On a floor, snapping holds the body down. Pushing it down too would make it leave a ledge one step late.
	velocity = Vector2(motion.x, 0.0 if is_on_floor() and drop > 0 else drop / delta)
	move_and_slide()
	if is_on_wall() and motion.x * get_wall_normal().x < 0:
		motion.x = 0
	if (is_on_floor() and motion.y > 0) or (is_on_ceiling() and motion.y < 0):
		motion.y = 0
	return jumps


func _next_role(axis: float, was_on_floor: bool) -> String:
	if Input.is_action_just_pressed(attack_action) and gameplay.roles.has("attack"):
		return "attack"
	if not is_on_floor():
		return "jump" if motion.y < 0 else "fall"
	if axis != 0:
		return "run"
	var lands := _role_seconds > SLACK if role == "land" else not was_on_floor
	return "land" if lands and gameplay.roles.has("land") else "idle"


func _show(next: String, has_jumped: bool) -> void:
	var animation: String = gameplay.roles.get(next, sprite.animation)
	var plays_once := next == "attack" or (next == "land" and role != next)
	role = next
	sprite.flip_h = faces_left != gameplay.faces_left(animation)
	if plays_once or has_jumped or animation != sprite.animation:
		sprite.stop()
		sprite.play(animation)
	elif role in ["idle", "run"] and not sprite.is_playing():
		sprite.play()
	if plays_once:
		var frames := sprite.sprite_frames
		_role_seconds = 0.0
		for frame in frames.get_frame_count(animation):
			_role_seconds += frames.get_frame_duration(animation, frame) / frames.get_animation_speed(animation)


## An attack or a landing plays only once, even if its animation loops.
func _on_animation_looped() -> void:
	if role in ["attack", "land"]:
		sprite.pause()
		sprite.frame = sprite.sprite_frames.get_frame_count(sprite.animation) - 1
		_role_seconds = 0.0
