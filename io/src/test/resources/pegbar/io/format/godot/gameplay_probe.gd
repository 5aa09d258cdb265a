# Drops exported scenes into a game, and prints what they do. See GameplayEngineTest.java.
extends SceneTree

var hero: Node2D
var sprite: AnimatedSprite2D
var events: Array[String] = []
var report := {}


func _initialize() -> void:
	await process_frame
	await boxes()
	await passes()
	await hits()
	await movement()
	await edit_as_user()
	print("REPORT ", JSON.stringify(report))
	quit()


func spawn(script: Script = null) -> void:
	if hero:
		hero.free()
	hero = load("res://hero.tscn").instantiate()
	hero.set_script(script)
	hero.position = Vector2(32, 40)
	root.add_child(hero)
	sprite = hero.get_node("Sprite")
	events = []
	hero.get_node("%Gameplay").animation_event.connect(func(name: String) -> void: events.append(name))


func frames(count: int) -> void:
	for i in count:
		await process_frame


func numbers(values: Array) -> String:
	return " ".join(values.map(func(value: float) -> String: return String.num(value + 0.0, 3).trim_suffix(".0")))


func rect_text(rect: Rect2) -> String:
	return numbers([rect.position.x, rect.position.y, rect.size.x, rect.size.y])


# The rectangle in which the physics server finds an area, from the hero's feet.
func felt(area: Area2D) -> Rect2:
	var query := PhysicsPointQueryParameters2D.new()
	query.collide_with_areas = true
	query.collide_with_bodies = false
	var found := Rect2()
	for y in range(-30, 10):
		for x in range(-30, 30):
			query.position = hero.position + Vector2(x + 0.5, y + 0.5)
			for result in hero.get_world_2d().direct_space_state.intersect_point(query):
				if result.collider == area:
					found = found.merge(Rect2(x, y, 1, 1)) if found.has_area() else Rect2(x, y, 1, 1)
	return found


func drawn() -> Rect2:
	var image := root.get_texture().get_image()
	var found := Rect2()
	for y in 64:
		for x in 64:
			if image.get_pixel(x, y).r > 0.9:
				found = found.merge(Rect2(x - 32, y - 40, 1, 1)) if found.has_area() else Rect2(x - 32, y - 40, 1, 1)
	return found


func boxes() -> void:
	spawn()
	await frames(3)
	report["dropped"] = [sprite.animation, sprite.is_playing(), rect_text(felt(hero.find_child("HurtBoxes"))), rect_text(drawn())]
	var hand: Marker2D = hero.find_child("hand")
	for animation in ["attack", "attack-left"]:
		for flip in [false, true]:
			var seen := []
			sprite.stop()
			sprite.animation = animation
			for frame in 4:
				sprite.frame = frame
				sprite.flip_h = flip
				await frames(3)
				var box := felt(hero.find_child("HitBoxes"))
				var point := hand.global_position - hero.position
				seen.append((rect_text(box) if box.has_area() else "") + (" @ " + numbers([point.x, point.y]) if hand.visible else ""))
				if frame == 1:
					report["art %s %s" % [animation, flip]] = rect_text(drawn())
			report["%s %s" % [animation, flip]] = seen


func passes() -> void:
	for speed: float in [1.0, 7.0]:
		spawn()
		sprite.speed_scale = speed
		sprite.play("run")
		var loops := [0]
		sprite.animation_looped.connect(func() -> void:
			loops[0] += 1
			if loops[0] == 3:
				report["run x%d" % speed] = events.duplicate())
		while loops[0] < 3:
			await process_frame
		events.clear()
		for again in 2:
			sprite.play("attack")
			await sprite.animation_finished
			await frames(2)
		report["attack x%d" % speed] = events.duplicate()
	spawn()
	await frames(28)
	report["idle"] = events.duplicate()
	events.clear()
	sprite.play("attack")
	sprite.frame = 3
	await sprite.animation_finished
	report["skipped"] = events.duplicate()
	events.clear()
	sprite.animation = "run"
	sprite.frame = 2
	await frames(3)
	report["stopped"] = events.duplicate()


func hits() -> void:
	spawn()
	var target := Area2D.new()
	target.name = "Target"
	target.add_child(rectangle(Vector2(4, 4)))
	target.position = hero.position + Vector2(18, -16)
	root.add_child(target)
	var met := []
	hero.get_node("%Gameplay").hit.connect(func(area: Area2D) -> void:
		met.append("%s on frame %d" % [area.name, sprite.frame])
		sprite.play("idle"))
	sprite.play("attack")
	await frames(30)
	report["hits"] = met.duplicate()
	met.clear()
	sprite.play("attack", 50.0)
	await frames(10)
	report["skipped hits"] = met.size()
	report["left on"] = felt(hero.find_child("HitBoxes")).has_area()
	target.free()


func rectangle(size: Vector2) -> CollisionShape2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	return shape


# The floor ends at x = 150. Each letter of a step is a key that is held: right, left, jump or attack.
func movement() -> void:
	var ground := StaticBody2D.new()
	ground.add_child(rectangle(Vector2(1000, 20)))
	ground.position = Vector2(150 + 32 - 500, 50)
	root.add_child(ground)
	var runs: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://keys.json"))
	for title: String in runs:
		spawn(load("res://hero_movement.gd"))
		await frames(5)
		var start := hero.position
		var path := []
		for keys: String in runs[title] + [""]:
			for key: String in {"r": "ui_right", "l": "ui_left", "j": "ui_accept", "a": "attack"}:
				var action: String = {"r": "ui_right", "l": "ui_left", "j": "ui_accept", "a": "attack"}[key]
				if key in keys and not Input.is_action_pressed(action):
					Input.action_press(action)
				elif not key in keys and Input.is_action_pressed(action):
					Input.action_release(action)
			await physics_frame
			await process_frame
			path.append([hero.position.x - start.x, hero.position.y - start.y, hero.role, sprite.flip_h])
		report[title] = path


# Changes the scene as a user would, and lets Godot save it in its own way.
func edit_as_user() -> void:
	var scene: Node = load("res://hero.tscn").instantiate()
	var gameplay := scene.get_node("%Gameplay")
	var frames_of_sprite: SpriteFrames = gameplay.get_parent().sprite_frames
	var torch := scene.find_child("Torch")
	report["scene"] = {
		"speed": gameplay.speed, "jump_height": gameplay.jump_height, "torch": torch.get_parent().name if torch else "",
		"animations": frames_of_sprite.get_animation_names(), "layer": scene.find_child("HitBoxes").collision_layer,
		"connections": gameplay.animation_event.get_connections().size(), "dust": scene.has_node("Dust"),
		"taunt": frames_of_sprite.has_animation("taunt") and frames_of_sprite.get_frame_texture("taunt", 0).get_image().get_used_rect().size == Vector2i(3, 8),
	}
	if not torch:
		torch = PointLight2D.new()
		torch.name = "Torch"
		scene.find_child("hand").add_child(torch)
		torch.owner = scene
		var dust := AnimatedSprite2D.new()
		dust.name = "Dust"
		dust.sprite_frames = SpriteFrames.new()
		scene.add_child(dust)
		dust.owner = scene
		scene.find_child("HitBoxes").collision_layer = 5
		gameplay.speed = 121.0
		gameplay.animation_event.connect(scene.set_editor_description, CONNECT_PERSIST)
		frames_of_sprite.add_animation("taunt")
		frames_of_sprite.add_frame("taunt", frames_of_sprite.get_frame_texture("run", 3))
		var packed := PackedScene.new()
		packed.pack(scene)
		ResourceSaver.save(packed, "res://hero.tscn")
	scene.free()
