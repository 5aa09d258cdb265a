## Once you have exported the tuned hero from Pegbar, it takes the place of the first one.
## In your own game, drag the exported scene into a level, and its movement script onto the scene's root.
extends Node2D

const TUNED_SCENE := "res://packed/hero.tscn"
const TUNED_MOVEMENT := "res://packed/hero_movement.gd"


func _ready() -> void:
	if not ResourceLoader.exists(TUNED_SCENE):
		return
	var tuned: Node2D = load(TUNED_SCENE).instantiate()
	tuned.set_script(load(TUNED_MOVEMENT))
	tuned.position = $Hero.position
	$Hero.free()
	tuned.name = "Hero"
	add_child(tuned)
