extends Node3D
## Shows the fight. Its colors and words come from the encounter's `meta`.

@onready var fight: BossFight3D = $Fight
@onready var boss: BossActor3D = $Boss/Actor
@onready var skin: StandardMaterial3D = $Boss/Body.material_override
@onready var news: Label = $News


func _ready() -> void:
	news.text = fight.encounter.lookup("meta.hint")
	boss.telegraph_started.connect(_on_telegraph_started)
	boss.telegraph_ended.connect(skin.set_emission.bind(Color.BLACK).unbind(3))
	fight.hit.connect(_on_hit)
	fight.cue.connect(_on_cue)
	fight.ended.connect(_on_ended)


func _process(_delta: float) -> void:
	var middle: Vector3 = ($Player.position + $Boss.position) / 2 + Vector3.UP * 1.5
	var distance: float = 8 + $Player.position.distance_to($Boss.position) * 0.9
	$Camera.look_at_from_position(middle + Vector3(0, 0.7, 0.9) * distance, middle)
	$Boss/Body.rotation.x = 0.3 if boss.get_state() == &"staggered" else 0.0
	var swing := {&"startup": boss.get_progress() * 1.5, &"active": -0.6, &"recovery": -0.6 * (1 - boss.get_progress())}
	$Boss/Arm.rotation.x = swing.get(boss.get_stage(), 0.0)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("again"):
		get_tree().reload_current_scene()


func _on_telegraph_started(what: StringName, _attack: StringName, _impact_tick: int, _id: int) -> void:
	skin.emission = Color(fight.encounter.lookup("signals.%s.meta.color" % what, "#ffffff"))


func _on_hit(_target: BossActor3D, _attacker: BossActor3D, _attack: StringName, outcome: BossFight.Outcome,
		_part: StringName) -> void:
	match outcome:
		BossFight.OUTCOME_PERFECT:
			news.text = "Perfect deflect! Strike now."
		BossFight.OUTCOME_STANDARD:
			news.text = "Deflected."


func _on_cue(_actor: BossActor3D, what: StringName, _point: Vector3, _values: Dictionary) -> void:
	news.text = fight.encounter.lookup("meta.cues.%s.text" % what, news.text)


func _on_ended(result: BossFight.Result, _what: StringName) -> void:
	news.text = fight.encounter.lookup("meta.victory.0") if result == BossFight.RESULT_VICTORY else "You died."
