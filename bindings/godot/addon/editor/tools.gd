@tool
extends Node
## The extension's editor plugin adds this node, so there is no plugin to enable.

const Debugger := preload("debugger.gd")
const IndentKeeper := preload("indent_keeper.gd")
const Inspector := preload("inspector.gd")
const LinkKeeper := preload("link_keeper.gd")

var _debugger := Debugger.new()
var _inspector := Inspector.new()


func _init() -> void:
	add_child(IndentKeeper.new())
	add_child(LinkKeeper.new())


func _enter_tree() -> void:
	get_parent().add_debugger_plugin(_debugger)
	get_parent().add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	get_parent().remove_debugger_plugin(_debugger)
	get_parent().remove_inspector_plugin(_inspector)
