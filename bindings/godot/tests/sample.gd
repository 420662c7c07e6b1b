extends SceneTree
## Plays a sample's main scene by its keys, and prints what the player did and who was hit.
## Its arguments are the ticks to run, then ACTION:FROM:TO for each button, and perhaps a .png to save at the end.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var scene: Node = load("res://main.tscn").instantiate()
	root.add_child(scene)
	var fight := scene.get_node("Fight")
	fight.hit.connect(func(target, _attacker, _attack, outcome, _part): print("hit %s %d" % [target.kind, outcome]))
	press(arguments, 0)
	while fight.get_tick() < int(arguments[0]):
		await fight.stepped
		press(arguments, fight.get_tick())
	if arguments[-1].ends_with(".png"):
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(arguments[-1])
	quit()


func press(arguments: PackedStringArray, tick: int) -> void:
	for argument in arguments:
		var parts := argument.split(":")
		if parts.size() == 3 and str(tick) in parts.slice(1):
			var event := InputEventKey.new()
			event.physical_keycode = InputMap.action_get_events(parts[0])[0].physical_keycode
			event.pressed = str(tick) == parts[1]
			Input.parse_input_event(event)
