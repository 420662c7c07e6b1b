@tool
extends VBoxContainer
## The Check and Prove buttons, and what they find. A fight that has a BossTerrain is judged in its room.

const Terrain := preload("../parts/terrain.gd")
const MOST_SECONDS := 120

var check_button := Button.new()
var prove_button := Button.new()
var report := RichTextLabel.new()

var _subject: Object
var _proof: BossProof
var _thread: Thread
var _is_cancelled := false


func _init(subject: Object = null) -> void:
	_subject = subject
	var row := HBoxContainer.new()
	add_child(row)
	_add_button(row, check_button, "Check", "Look for broken promises and unused parts, without running the fight.")
	_add_button(row, prove_button, "Prove", "Search for a way to win without being hit.")
	check_button.pressed.connect(_check)
	prove_button.pressed.connect(_prove)
	report.fit_content = true
	report.selection_enabled = true
	report.hide()
	add_child(report)


func _process(_delta: float) -> void:
	if _thread and not _thread.is_alive():
		_join()
		var verdict := String(_proof.get_verdict()).replace("_", " ")
		_show("Verdict: %s. %s" % [verdict, _proof.get_summary()], _proof.get_findings())


func _exit_tree() -> void:
	if _thread:
		_is_cancelled = true
		_join()


func _add_button(row: Control, button: Button, title: String, hint: String) -> void:
	button.text = title
	button.tooltip_text = hint
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	row.add_child(button)


## Gives the file as it is on the disk now, or null after saying why not.
func _encounter() -> BossEncounter:
	var encounter: BossEncounter = _subject if _subject is BossEncounter else _subject.encounter
	if encounter and not encounter.is_built_in() and encounter.resource_path.get_extension() not in ["tres", "res"]:
		encounter.reload()
	if not encounter or not encounter.is_valid() or encounter.get_errors():
		_show("\n".join(encounter.get_errors()) if encounter else "There is no encounter.", [])
		return null
	for child: Node in _subject.get_children() if _subject is Node else []:
		if child is Terrain:
			encounter = child.get_room_encounter()
	if not encounter:
		_show("The room does not fit the file. The Output panel says why.", [])
	return encounter


func _check() -> void:
	var encounter := _encounter()
	if encounter:
		var findings := encounter.check()
		_show("Check found:" if findings else "Check found nothing wrong.", findings)


func _prove() -> void:
	if _thread:
		_is_cancelled = true
		return
	var encounter := _encounter()
	if not encounter:
		return
	_proof = BossProof.new()
	if _proof.start(encounter) != OK:
		_show("It cannot be proved:", _proof.get_findings())
		return
	_show("Proving, for up to %d seconds..." % MOST_SECONDS, [])
	prove_button.text = "Stop"
	_is_cancelled = false
	_thread = Thread.new()
	_thread.start(_work)


func _work() -> void:
	var end := Time.get_ticks_msec() + MOST_SECONDS * 1000
	var has_more := true
	while has_more and not _is_cancelled and Time.get_ticks_msec() < end:
		has_more = _proof.work()


func _join() -> void:
	_thread.wait_to_finish()
	_thread = null
	prove_button.text = "Prove"


func _show(summary: String, findings: Array) -> void:
	report.clear()
	report.add_text(summary)
	for finding: Dictionary in findings:
		report.push_color(get_theme_color(&"error_color" if finding.is_error else &"warning_color", &"Editor"))
		report.add_text("\n%s:%d: %s" % [finding.file, finding.line, finding.message])
		report.pop()
	report.show()
