@tool
extends EditorInspectorPlugin
## Puts the Check and Prove buttons at the top of a fight's or an encounter's inspector.

const Judge := preload("judge.gd")


func _can_handle(object: Object) -> bool:
	return object is BossFight2D or object is BossFight3D or object is BossEncounter


func _parse_begin(object: Object) -> void:
	add_custom_control(Judge.new(object))
