# Plays the characters that jobs.json lists, one tick at a time, and writes the name of the picture that each tick shows.
extends SceneTree

var view := SubViewport.new()
var saved := 0


func _initialize() -> void:
	RenderingServer.set_default_clear_color(Color("336699"))
	view.size = Vector2i(400, 400)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	# The script gives the nodes their ticks, so that time stands still while a picture is taken.
	view.process_mode = Node.PROCESS_MODE_DISABLED
	root.add_child(view)
	await process_frame
	await process_frame
	var results := []
	for job in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		results.append(await play_all(job))
	FileAccess.open("res://played.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func play_all(job: Dictionary) -> Dictionary:
	var loaded := load(job.file)
	var top: Node
	if loaded is PackedScene:
		top = loaded.instantiate()
	else:
		top = AnimatedSprite2D.new()
		top.name = job.node
		top.sprite_frames = loaded
	view.add_child(top)
	for camera in top.find_children("*", "Camera2D"):
		camera.enabled = false
	view.canvas_transform = Transform2D.IDENTITY
	for item in top.find_children("*", "CanvasItem"):
		item.self_modulate.a = 0
	var sprite: Node2D = top if top.name == job.node else top.find_child(job.node)
	sprite.self_modulate.a = 1
	sprite.top_level = true
	sprite.transform = Transform2D(0, Vector2(2, 2), 0, Vector2(200, 200))
	sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	var player: AnimationPlayer = null if sprite is AnimatedSprite2D else top.find_children("*", "AnimationPlayer")[0]
	var result := {}
	for animation in player.get_animation_list() if player else sprite.sprite_frames.get_animation_names():
		if animation != "RESET":
			result[animation] = await play(sprite, player, animation, int(job.ticks.get(animation, 0)))
	top.free()
	return result


func play(sprite: Node2D, player: AnimationPlayer, animation: String, ticks: int) -> Array:
	if player:
		player.stop()
		player.play(animation, 0)
		player.advance(0)
	else:
		sprite.stop()
		sprite.play(animation, 1, sprite.speed_scale < 0)
		if sprite.speed_scale < 0:
			sprite.set_frame_and_progress(sprite.sprite_frames.get_frame_count(animation) - 1, 1)
	var pictures := {}
	var shown := []
	for tick in ticks:
		var state := [sprite.frame, sprite.get("texture"), sprite.get("hframes")]
		if not pictures.has(state):
			await process_frame
			await RenderingServer.frame_post_draw
			saved += 1
			pictures[state] = ".home/%d.png" % saved
			view.get_texture().get_image().save_png("res://" + pictures[state])
		shown.append(pictures[state])
		if player:
			player.advance(sprite.get_process_delta_time())
		elif sprite.is_playing():
			sprite.notification(Node.NOTIFICATION_INTERNAL_PROCESS)
	return shown
