## Moves the boxes and points below this node with the frames of the sprite above it, and sends the frames' events.
## Pegbar wrote this script, and never replaces it. Delete it and export again to get a new copy.
extends Node2D

## Sent once for each event of each frame that is played, also for the frames that a slow computer skips.
signal animation_event(event_name: String)
## Sent when a hit box meets an area that is not one of this character's own.
signal hit(area: Area2D)

@export_group("Movement")
## Pixels a second.
@export var speed := 0.0
## Multiplies the speed while a top-down character runs.
@export var run_multiplier := 0.0
## The seconds from standing to full speed, and back.
@export var acceleration_seconds := 0.0
## Pixels from the ground to the top of a full jump.
@export var jump_height := 0.0
## The seconds from the ground to the top of a full jump.
@export var jump_seconds := 0.0
## Multiplies gravity on the way down.
@export var fall_multiplier := 0.0
## The part of the upward speed that is kept when the jump key is released.
@export var short_hop := 0.0
## The seconds after leaving a ledge in which a jump still works.
@export var coyote_seconds := 0.0
## The seconds before landing in which a press of jump is remembered.
@export var jump_buffer_seconds := 0.0
## The pixels of one tile of the course that the character was tuned on.
@export var tile_size := 0.0

@export_group("Animations")
## The animation for each of idle, run, jump, fall, land and attack.
@export var roles := {}
## The events, boxes and points of each frame. Every export replaces them.
@export var animations := {}

var _followers: Array[Node2D] = []
var _animation := &""
var _frame := 0
var _progress := 0.0
var _next_frame := 0  # The first frame whose events have not been sent in this pass.
var _has_finished := false
var _hit_keys: Array[String] = []
var _new_hits := {}  # The hit boxes of the frames that began since the last physics step.
var _held_hits := {}  # Those that stay for this physics step, even if their frames are over.

@onready var sprite: AnimatedSprite2D = get_parent()


func _ready() -> void:
	# Run after the game's own scripts, so that a flip takes effect in the same frame.
	process_priority = 1000
	process_physics_priority = 1000
	for node in find_children("*", "Node2D", true, false):
		if node.owner != owner or not node.has_meta("pegbar"):
			continue
		if node is Area2D:
			if node.get_meta("pegbar") == "area hit":
				node.area_entered.connect(_on_area_entered)
			continue
		if node is CollisionShape2D and node.shape:
			node.shape = node.shape.duplicate()  # Each instance of the scene needs its own sizes.
		if node.get_parent().get_meta("pegbar", "") == "area hit":
			_hit_keys.append(node.get_meta("pegbar"))
		_followers.append(node)
	sprite.frame_changed.connect(_on_frame_changed)
	sprite.animation_changed.connect(_on_animation_changed)
	sprite.animation_looped.connect(func() -> void: _next_frame = 0)
	sprite.animation_finished.connect(_on_animation_finished)
	place_boxes()


func _process(_delta: float) -> void:
	_send_events(sprite.is_playing())
	place_boxes()


func _physics_process(_delta: float) -> void:
	_send_events(sprite.is_playing())
	_held_hits = _new_hits
	_new_hits = {}
	place_boxes()


## Whether the art of an animation faces left while it is not flipped.
func faces_left(animation: String) -> bool:
	return animations.get(animation, {}).get("faces_left", false)


## Puts the boxes and points where the current frame has them, and turns the others off.
func place_boxes() -> void:
	var places: Dictionary = _data_of(sprite.frame).get("places", {}).duplicate()
	_add_hits(places, _held_hits)
	var texture := sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame) if places else null
	var middle := sprite.offset + (texture.get_size() / 2 if texture and not sprite.centered else Vector2.ZERO)
	var mirror := Vector2(-1 if sprite.flip_h else 1, -1 if sprite.flip_v else 1)
	for node in _followers:
		if not is_instance_valid(node):
			continue
		var key: String = node.get_meta("pegbar")
		node.visible = places.has(key)
		if node.visible:
			var rect: Rect2 = places[key]
			node.position = middle + (rect.get_center() - middle) * mirror
			if not node is CollisionShape2D:
				node.scale = mirror
			elif node.shape is RectangleShape2D and node.shape.size != rect.size:
				node.shape.size = rect.size
		if node is CollisionShape2D and node.disabled == node.visible:
			node.disabled = not node.visible


func _add_hits(target: Dictionary, places: Dictionary) -> void:
	for key in _hit_keys:
		if places.has(key):
			target[key] = target[key].merge(places[key]) if target.has(key) else places[key]


func _data_of(frame: int) -> Dictionary:
	var frames: Array = animations.get(String(sprite.animation), {}).get("frames", [])
	return frames[frame] if frame < frames.size() else {}


func _send_events(is_playing: bool) -> void:
	var is_backwards := sprite.get_playing_speed() < 0
	var has_restarted := sprite.frame == _frame and sprite.frame_progress < _progress and not is_backwards
	if sprite.animation != _animation:
		_next_frame = 0 if is_playing and not is_backwards else sprite.frame
	elif sprite.frame < _frame or has_restarted or (_has_finished and is_playing):
		_next_frame = sprite.frame
	elif sprite.frame != _frame and (is_backwards or not is_playing):
		_next_frame = sprite.frame
	_has_finished = _has_finished and not is_playing
	_animation = sprite.animation
	_frame = sprite.frame
	_progress = sprite.frame_progress
	var animation := _animation
	# A receiver of an event may start another animation.
	while is_playing and sprite.animation == animation and _next_frame <= sprite.frame:
		_add_hits(_new_hits, _data_of(_next_frame).get("places", {}))
		_next_frame += 1
		for event_name: String in _data_of(_next_frame - 1).get("events", []):
			animation_event.emit(event_name)


func _on_frame_changed() -> void:
	_send_events(sprite.is_playing())
	# Godot does not let shapes change while it reports collisions.
	if Engine.is_in_physics_frame():
		place_boxes.call_deferred()
	else:
		place_boxes()


func _on_animation_changed() -> void:
	# When the property is set, this signal comes before the return to frame 0.
	if sprite.frame == 0:
		_on_frame_changed()


func _on_animation_finished() -> void:
	if sprite.is_playing():
		return
	_send_events(true)
	_has_finished = not sprite.is_playing()


func _on_area_entered(area: Area2D) -> void:
	if not (owner if owner else self).is_ancestor_of(area):
		hit.emit(area)
