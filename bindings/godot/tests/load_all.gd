extends SceneTree
## Compiles every script of a project, and prints how many there are.


func _initialize() -> void:
	var count := 0
	var folders: Array[String] = ["res://"]
	while folders:
		var folder: String = folders.pop_back()
		for inner: String in DirAccess.get_directories_at(folder):
			folders.append(folder.path_join(inner))
		for file: String in DirAccess.get_files_at(folder):
			if file.get_extension() == "gd" and load(folder.path_join(file)):
				count += 1
	print("compiled %d" % count)
	quit()
