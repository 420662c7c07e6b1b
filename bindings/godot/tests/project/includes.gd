extends "cases.gd"
## What a file can include: any of the project's for one of the game's, and its own folder for a mod.

var oni := FileAccess.get_file_as_string("res://oni.yaml")


func including(path: String, name: String) -> String:
	write(path, "{bossfight: 1, include: ['%s']}" % name)
	return path


func check_refused(path: String, root := "") -> void:
	var encounter := BossEncounter.new()
	expect("outside the root")
	same([encounter.load_file(path, root), encounter.is_valid()], [ERR_PARSE_ERROR, false])


func test_a_file_of_the_game_stays_in_the_project() -> void:
	same(load(including("res://bosses/deep/a.yaml", "../../oni.yaml")).lookup("title"), "Oni")
	var beside := ProjectSettings.globalize_path("res://").path_join("../beside.yaml")
	write(beside, oni)
	write("user://oni.yaml", oni)
	check_refused(including("res://b.yaml", "../beside.yaml"))
	check_refused(including("res://b.yaml", beside))
	check_refused(including("res://b.yaml", "user://oni.yaml"))
	check_refused("res://bosses/deep/a.yaml", "res://bosses")


func test_a_file_saved_as_utf16_is_an_encounter_too() -> void:
	var file := FileAccess.open("res://wide.yaml", FileAccess.WRITE)
	file.store_buffer(PackedByteArray([0xFF, 0xFE]) + oni.to_utf16_buffer())
	file.close()
	same(load("res://wide.yaml").lookup("title"), "Oni")


func test_a_mod_stays_in_its_folder() -> void:
	write("user://mods/ogre/parts/oni.yaml", oni)
	write("user://mods/common.yaml", oni)
	var path := including("user://mods/ogre/boss.yaml", "parts/oni.yaml")
	var absolute := ProjectSettings.globalize_path(path)
	same([load(path).lookup("title"), BossEncounter.new().load_file(absolute)], ["Oni", OK])
	expect("outside the root")
	same(load(including("user://mods/ogre/loaded.yaml", "../common.yaml")).is_valid(), false)
	check_refused(including(absolute, "../common.yaml"))
	check_refused(including(path, ProjectSettings.globalize_path("res://oni.yaml")))
	check_refused(including(path, "res://oni.yaml"))
	var folder := DirAccess.open("user://mods/ogre")
	if folder.has_method("create_link"):
		same(folder.call("create_link", "user://mods/common.yaml", "user://mods/ogre/link.yaml"), OK)
		check_refused(including(path, "link.yaml"))


func test_the_mod_of_the_manual_has_a_wider_root_and_keeps_it() -> void:
	write("user://mods/common.yaml", oni)
	write("user://save.yaml", oni)
	var fight := BossFight3D.new()
	fight.set_script(load("res://manual_mod.gd"))
	add(fight, {"autostart": false})
	including("user://mods/troll/boss.yaml", "../common.yaml")
	fight.call("play_mod", "troll")
	same([fight.is_running(), fight.encounter.reload()], [true, OK])
	including("user://mods/troll/boss.yaml", "../../save.yaml")
	expect("outside the root")
	same(fight.encounter.reload(), ERR_PARSE_ERROR)
	expect("only one is in res://")
	same(fight.encounter.load_file("user://mods/troll/boss.yaml", "res://"), ERR_INVALID_PARAMETER)


func test_text_and_bytes_include_only_kits() -> void:
	var text := "{bossfight: 1, include: [oni.yaml]}"
	var encounter := BossEncounter.new()
	expect("only bundled kits")
	same(encounter.parse(text), ERR_PARSE_ERROR)
	expect("only bundled kits")
	encounter.packed = text.to_utf8_buffer()
	same(encounter.is_valid(), false)
