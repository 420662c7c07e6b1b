@tool
extends Node
## Has the script editor indent an encounter with spaces.
##
## By default it turns every open file's indents into tabs whenever anything is saved, and YAML allows none.

const INDENT := 2


func _process(_delta: float) -> void:
	for editor: ScriptEditorBase in EditorInterface.get_script_editor().get_open_script_editors():
		var text := editor.get_base_editor() as CodeEdit
		if editor.is_class("TextEditor") and text and not text.indent_use_spaces and _is_encounter(text):
			text.indent_use_spaces = true
			text.indent_size = INDENT


## The script editor does not say which file a tab holds.
static func _is_encounter(text: CodeEdit) -> bool:
	return text.search("bossfight:", TextEdit.SEARCH_MATCH_CASE, 0, 0).x >= 0
