@tool
extends Node
## Keeps each encounter under its path while the script editor has the same file open.
##
## The script editor's TextFile takes over the path, and whatever holds the encounter would then save a copy of it in
## place of a link. Here the encounter gets its place in the cache back, and the text keeps the path for saving.

## The extension's loader finds this node under that metadata of the Engine, and calls `watch`.
const META := &"_bossfight_link_keeper"

var _paths := PackedStringArray()
## From the id of each encounter that was loaded to its path.
var _loaded: Dictionary[int, String] = {}


func _enter_tree() -> void:
	Engine.set_meta(META, self)


func _exit_tree() -> void:
	Engine.remove_meta(META)


func _ready() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_list_files)
	_list_files()


func _process(_delta: float) -> void:
	for path: String in _paths:
		var cached := ResourceLoader.get_cached_ref(path)
		if cached and not cached is BossEncounter:
			cached.resource_path = ""
			cached.set_path_cache(path)
	for id: int in _loaded.keys():
		var encounter := instance_from_id(id) as BossEncounter
		if not encounter:
			_loaded.erase(id)
		elif encounter.resource_path:
			_loaded[id] = encounter.resource_path
		elif ResourceLoader.has_cached(_loaded[id]):
			encounter.set_path_cache(_loaded[id])
		elif _loaded[id] in _paths:
			encounter.take_over_path(_loaded[id])


func watch(id: int, path: String) -> void:
	_loaded[id] = path


func _list_files() -> void:
	_paths.clear()
	var folders: Array[EditorFileSystemDirectory] = [EditorInterface.get_resource_filesystem().get_filesystem()]
	while folders:
		var folder: EditorFileSystemDirectory = folders.pop_back()
		for index: int in folder.get_subdir_count():
			folders.append(folder.get_subdir(index))
		for index: int in folder.get_file_count():
			if folder.get_file_type(index) == &"BossEncounter":
				_paths.append(folder.get_file_path(index))
