@tool
extends "cases.gd"
## Runs inside the editor, which starts with fight.tscn open and with its YAML open in the script editor.

const Animator := preload("res://addons/bossfight/parts/animator.gd")
const LINK := "[ext_resource type=\"BossEncounter\""


func wait_until_ready() -> void:
	while not EditorInterface.get_edited_scene_root() or not texts():
		await process_frame
	await frames(5)


func texts() -> Array:
	return EditorInterface.get_script_editor().get_open_script_editors()


func scene() -> Node:
	return EditorInterface.get_edited_scene_root()


func saved() -> String:
	EditorInterface.save_scene_as("res://fight.tscn", false)
	return FileAccess.get_file_as_string("res://fight.tscn")


func find_script(node: Node, file: String) -> Node:
	for each in node.find_children("*", "Control", true, false):
		if each.get_script() and each.get_script().resource_path.get_file() == file:
			return each
	return null


func warnings_of(name: String) -> String:
	var dock := EditorInterface.get_base_control().find_children("*", "SceneTreeDock", true, false)[0]
	var tips := []
	for tree in dock.find_children("*", "Tree", true, false):
		for row in tree.get_root().get_children() if tree.get_root() else []:
			if row.get_text(0) == name:
				tips += range(row.get_button_count(0)).map(func(index): return row.get_button_tooltip_text(0, index))
	return "".join(tips.filter(func(tip): return "warning" in tip))


func test_a_scene_keeps_its_link_while_the_file_is_open_as_text() -> void:
	same([LINK in saved(), "packed" in saved()], [true, false])
	EditorInterface.open_scene_from_path("res://scene.tscn")
	await frames(5)
	same(scene().encounter, load("res://oni.yaml"))
	EditorInterface.open_scene_from_path("res://fight.tscn")
	await frames(5)


func test_a_link_that_no_fight_holds_is_kept_too() -> void:
	var holder := Resource.new()
	holder.set_meta(&"boss", load("res://yukiusagi.yaml"))
	var thief := Resource.new()
	thief.take_over_path("res://yukiusagi.yaml")
	await frames(3)
	ResourceSaver.save(holder, "res://holder.tres")
	same([LINK in FileAccess.get_file_as_string("res://holder.tres"), thief.resource_path], [true, "res://yukiusagi.yaml"])


func test_a_path_that_is_taken_just_before_a_save_is_lent_back() -> void:
	scene().encounter = load("res://oni.yaml")
	var thief := Resource.new()
	thief.take_over_path("res://oni.yaml")
	same([LINK in saved(), thief.resource_path], [true, "res://oni.yaml"])
	await frames(2)
	same([scene().encounter.resource_path, thief.resource_path], ["res://oni.yaml", "res://oni.yaml"])


func test_an_edit_in_the_script_editor_reaches_the_scene() -> void:
	var text: TextEdit = texts()[0].get_base_editor()
	text.set_line(text.search("title: Oni", 0, 0, 0).y, "title: Edited")
	await frames(2)
	saved()
	await create_timer(1.5).timeout
	same([scene().encounter.lookup("title"), LINK in saved()], ["Edited", true])
	same("\t" in FileAccess.get_file_as_string("res://oni.yaml"), false)


func test_a_preview_poses_the_model_and_is_not_saved() -> void:
	var animator: Animator = scene().get_node("Oni/Animator")
	var arm: Node3D = scene().get_node("Oni/Arm")
	animator.preview_attack = &"oni_heavy_strike"
	animator.preview_frame = 9999
	await frames(3)
	same([snappedf(arm.position.y, 0.25), animator.get_child(0, true).get_child(0).mesh.get_surface_count()], [4.0, 1])
	same(["preview" in saved(), "transform" in saved()], [false, false])
	animator.preview_attack = &""
	await frames(3)
	same(arm.position.y, 0.0)


func test_a_node_that_cannot_work_has_a_warning_in_the_scene_dock() -> void:
	var actor: BossActor3D = scene().get_node("Oni")
	same(warnings_of("Oni"), "")
	actor.kind = &"ony"
	actor.motion = BossFight.MOTION_STEER
	await create_timer(1.5).timeout
	same(["no \"ony\"" in warnings_of("Oni"), "Steer needs" in warnings_of("Oni")], [true, true])
	actor.kind = &"oni"
	actor.motion = BossFight.MOTION_FOLLOW


func test_the_buttons_check_and_prove() -> void:
	write("res://small.yaml", """bossfight: 1
include: [std/duel]
attacks: {doom: {startup: 40, damage: 1, unblockable: true, cooldown: 1s, hitbox: {radius: 99}}}
actors: {player: {extends: duelist, at: [0, -3]}, boss: {extends: duel_boss, hp: 1, at: [0, 0], loop: [doom]}}""")
	EditorInterface.inspect_object(load("res://small.yaml"))
	await frames(3)
	var judge := find_script(EditorInterface.get_inspector(), "judge.gd")
	judge.check_button.pressed.emit()
	same("small.yaml:3: " in judge.report.get_parsed_text() and "cooldown" in judge.report.get_parsed_text(), true)
	judge.prove_button.pressed.emit()
	while judge.prove_button.text != "Prove":
		await process_frame
	same(judge.report.get_parsed_text().get_slice(".", 0), "Verdict: unfair")


func test_the_debugger_shows_a_game_that_runs() -> void:
	EditorInterface.play_custom_scene("res://fight.tscn")
	var panel := find_script(EditorInterface.get_base_control(), "debugger_panel.gd")
	while not "attack_started  oni, oni_heavy_strike" in panel.events.get_parsed_text():
		await process_frame
	var rows: Array = panel.timelines.get_root().get_child(0).get_children()
	var oni: TreeItem = rows.filter(func(row): return row.get_text(0) == "oni")[0]
	same(oni.get_text(1).begins_with("oni_heavy_strike startup"), true)
	same(oni.get_children().any(func(row): return "oni.yaml:" in row.get_text(0) and row.get_text(1) != ""), true)
	EditorInterface.stop_playing_scene()


func test_the_help_has_the_text_of_a_method() -> void:
	var is_there := false
	while not is_there:
		EditorInterface.get_script_editor().goto_help("class_name:BossFight2D")
		await create_timer(0.5).timeout
		var labels := EditorInterface.get_script_editor().find_children("*", "RichTextLabel", true, false)
		is_there = labels.any(func(label): return "Switches all terrain with this tag" in label.get_parsed_text())
