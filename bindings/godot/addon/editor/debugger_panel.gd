@tool
extends HSplitContainer
## Shows each running fight's actors with the lines of the file that they are on, beside a log of its events.

const MOST_EVENTS := 500

var timelines := Tree.new()
var events := RichTextLabel.new()

var _fights: Dictionary[String, TreeItem] = {}
var _lines: Dictionary[String, PackedStringArray] = {}


func _init() -> void:
	name = "Bossfight"
	timelines.columns = 2
	timelines.hide_root = true
	timelines.set_column_expand_ratio(1, 2)
	timelines.size_flags_horizontal = SIZE_EXPAND_FILL
	timelines.size_flags_stretch_ratio = 1.25
	add_child(timelines)
	events.scroll_following = true
	events.selection_enabled = true
	events.size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(events)
	clear()


func clear() -> void:
	timelines.clear()
	timelines.create_item()
	events.clear()
	_fights.clear()
	_lines.clear()


## Each of `news` is a tick, a signal's name and its arguments.
func show_tick(path: String, tick: int, actors: Array, news: Array) -> void:
	if not _fights.has(path):
		_fights[path] = timelines.create_item()
	var fight := _fights[path]
	_label(fight, path.get_file(), "tick %d" % tick)
	for child: TreeItem in fight.get_children():
		child.free()
	for actor: Dictionary in actors:
		_add_actor(fight.create_child(), actor)
	for event: Array in news:
		if event[1] == &"reloaded":
			_lines.clear()
		events.add_text("%d  %s  %s\n" % [event[0], event[1], ", ".join(_words_of(event[1], event.slice(2)))])
	while events.get_paragraph_count() > MOST_EVENTS:
		events.remove_paragraph(0)


static func _words_of(signal_name: StringName, values: Array) -> PackedStringArray:
	var words := PackedStringArray()
	var arguments: Array = ClassDB.class_get_signal(&"BossFight2D", signal_name).args
	for index: int in values.size():
		var value: Variant = values[index]
		var argument: Dictionary = arguments[index]
		if value == null or str(value).is_empty() or argument.name == "id":
			continue
		if argument.usage & PROPERTY_USAGE_CLASS_IS_ENUM:
			var names := ClassDB.class_get_enum_constants(&"BossFight", argument["class_name"].get_extension())
			words.append(names[value].get_slice("_", 1).to_lower())
		elif value is int or value is float:
			words.append("%s %s" % [argument.name, _number(value)])
		else:
			words.append(str(value))
	return words


static func _number(value: float) -> String:
	return String.num(value, 2).trim_suffix(".0")


func _add_actor(item: TreeItem, actor: Dictionary) -> void:
	var health := "  %s/%s HP" % [_number(actor.hp), _number(actor.max_hp)] if actor.max_hp else ""
	var phase := "  phase %d" % actor.phase if actor.phase else ""
	_label(item, actor.kind, "%s %s%s%s" % [actor.state, actor.stage, health, phase])
	for step: Dictionary in actor.timelines:
		var place := "%s%s:%d %s" % ["  ".repeat(step.depth), step.file.get_file(), step.line, step.move]
		_label(item.create_child(), place, _text_of(step.file, step.line))


static func _label(item: TreeItem, left: String, right: String) -> void:
	item.set_text(0, left)
	item.set_text(1, right)


## A bundled kit or a mod is not in the project, and shows no text.
func _text_of(file: String, line: int) -> String:
	if not _lines.has(file):
		var path := "res://".path_join(file)
		_lines[file] = (FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else "").split("\n")
	return _lines[file][line - 1].strip_edges() if line >= 1 and line <= _lines[file].size() else ""
