@tool
extends EditorDebuggerPlugin
## Gives each debugging session a Bossfight tab, and hands it the running game's messages.

const DebuggerPanel := preload("debugger_panel.gd")

var _panels: Dictionary[int, DebuggerPanel] = {}


func _has_capture(capture: String) -> bool:
	return capture == "bossfight"


func _capture(message: String, data: Array, session_id: int) -> bool:
	if message == "bossfight:tick":
		_panels[session_id].show_tick(data[0], data[1], data[2], data[3])
	return message == "bossfight:tick"


func _setup_session(session_id: int) -> void:
	_panels[session_id] = DebuggerPanel.new()
	get_session(session_id).started.connect(_panels[session_id].clear)
	get_session(session_id).add_session_tab(_panels[session_id])
