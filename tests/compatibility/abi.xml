<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libbossfight.so.1'>
  <elf-function-symbols>
    <elf-symbol name='bf_actor_actions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_animation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_apply_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_clear_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_clear_statuses' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_damage' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_describe' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_face' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_force' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_heal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_hit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_input' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_leave' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_meters' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_pair_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_pose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_pose_hurtbox' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_press' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_press_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_press_on' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_press_stamped' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_refusal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_fact' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_host' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_host_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_hp' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_immortal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_pair_fact' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_phase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_set_verdict_delay' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_statuses' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_timelines' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_actor_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_audit_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_audit_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_audit_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_audit_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_direction' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_facing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_from_corner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_axes_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_bot_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_bot_decide' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_bot_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_bot_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_bot_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_bot_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_breach_describe' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_breach_kind_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_finish' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_list' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_map' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_number' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_builder_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_check_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_encounter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_events_for' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_input' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_observation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_packet' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_pose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_press' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_press_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_press_on' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_receive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_results' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_client_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_fraction' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_inputs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_press' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_set_speed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_clock_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_diagnostic_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_diagnostics_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_diagnostics_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_attacks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_load_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_locate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_lookup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_pack' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_stand_alone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_terrain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_terrain_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_encounter_with_tiles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_error_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_event_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_event_type_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_actor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_actors' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_areas' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_candidates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_check_options' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_contact' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_decide' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_encounter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_explain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_force_roll' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_join' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_pose_hitbox' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_projectile_shapes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_projectiles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_rectangles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_reload' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_reseed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_resolve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_rolls' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_set_terrain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_spawn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_state_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_telegraphs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_terrain_off' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_fight_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_figure_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_kit_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_kit_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_notices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_record' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_rewind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_ledger_settle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_load_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_observation_actor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_observer_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_observer_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_observer_keep' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_observer_look' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_outcome_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_override_polygons' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_override_tiles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_projectile_bounce' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_projectile_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_answers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_assumptions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_escapes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_escapes_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_findings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_margin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_rolls' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_scene' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_situations' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_witness' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_proof_work' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_reason_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_recorder_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_recorder_follow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_recorder_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_recorder_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_recorder_set_label' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_recorder_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_detect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_fight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_label' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_seek' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_replay_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_result_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_schema' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_seat_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_admit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_assign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_deliver' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_dismiss' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_packet' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_publish' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_server_receive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_shape_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_shape_touches' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_simulate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_simulate_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_begin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_merge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_rows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_tally_watch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_text_decode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_text_similarity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_verdict_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_watch_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_watch_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bf_watch_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='../../lib/analysis/bots/bot.c' language='LANG_C11'>
    <enum-decl name='bf_bot_kind' id='88b161b1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_BOT_PERFECT' value='0'/>
      <enumerator name='BF_BOT_HUMAN' value='1'/>
    </enum-decl>
    <class-decl name='bf_bot_options' size-in-bits='640' is-struct='yes' visibility='default' id='7bebca0a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='4c2bac0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='skill' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_input' size-in-bits='128' is-struct='yes' visibility='default' id='f651f5ee'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='press' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='release' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_bot' type-id='ff903383' id='a25d2c22'/>
    <typedef-decl name='bf_bot_kind' type-id='88b161b1' id='4c2bac0d'/>
    <typedef-decl name='bf_bot_options' type-id='7bebca0a' id='f26f2b13'/>
    <typedef-decl name='bf_input' type-id='f651f5ee' id='60354af7'/>
    <pointer-type-def type-id='a25d2c22' size-in-bits='64' id='d802b3a3'/>
    <pointer-type-def type-id='60354af7' size-in-bits='64' id='6867f6d4'/>
    <qualified-type-def type-id='f26f2b13' const='yes' id='2acbdbe3'/>
    <pointer-type-def type-id='2acbdbe3' size-in-bits='64' id='27eafd6b'/>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb44'/>
    <class-decl name='bf_bot' is-struct='yes' visibility='default' is-declaration-only='yes' id='ff903383'/>
    <function-decl name='bf_bot_defaults' mangled-name='bf_bot_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_bot_defaults'>
      <return type-id='f26f2b13'/>
    </function-decl>
    <function-decl name='bf_bot_create' mangled-name='bf_bot_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_bot_create'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='27eafd6b'/>
      <return type-id='d802b3a3'/>
    </function-decl>
    <function-decl name='bf_bot_free' mangled-name='bf_bot_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_bot_free'>
      <parameter type-id='d802b3a3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_bot_reset' mangled-name='bf_bot_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_bot_reset'>
      <parameter type-id='d802b3a3'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_bot_decide' mangled-name='bf_bot_decide' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_bot_decide'>
      <parameter type-id='d802b3a3'/>
      <parameter type-id='2c279781'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='6867f6d4'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_bot_play' mangled-name='bf_bot_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_bot_play'>
      <parameter type-id='d802b3a3'/>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_input' mangled-name='bf_actor_input' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_input'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='60354af7'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/check/audit.c' language='LANG_C11'>
    <enum-decl name='bf_breach_kind' id='e3bfb80b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_BREACH_EARLY' value='0'/>
      <enumerator name='BF_BREACH_OUTSIDE' value='1'/>
      <enumerator name='BF_BREACH_NO_IMPACT' value='2'/>
      <enumerator name='BF_BREACH_UNDEFLECTABLE' value='3'/>
      <enumerator name='BF_BREACH_DEFLECTED' value='4'/>
      <enumerator name='BF_BREACH_HURT' value='5'/>
      <enumerator name='BF_BREACH_INVULNERABLE' value='6'/>
      <enumerator name='BF_BREACH_UNPUNISHED' value='7'/>
    </enum-decl>
    <class-decl name='bf_breach' size-in-bits='256' is-struct='yes' visibility='default' id='c0c508d3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='9e9a7717' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='target' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='attack' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='signal' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_audit' type-id='47287265' id='ab7ac394'/>
    <typedef-decl name='bf_breach' type-id='c0c508d3' id='19d6140c'/>
    <typedef-decl name='bf_breach_kind' type-id='e3bfb80b' id='9e9a7717'/>
    <pointer-type-def type-id='ab7ac394' size-in-bits='64' id='65d4b675'/>
    <pointer-type-def type-id='19d6140c' size-in-bits='64' id='a229ae03'/>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb45'/>
    <function-decl name='bf_audit_create' mangled-name='bf_audit_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_audit_create'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='0bbc09fc'/>
      <return type-id='65d4b675'/>
    </function-decl>
    <function-decl name='bf_audit_free' mangled-name='bf_audit_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_audit_free'>
      <parameter type-id='65d4b675'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_audit_reset' mangled-name='bf_audit_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_audit_reset'>
      <parameter type-id='65d4b675'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_audit_step' mangled-name='bf_audit_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_audit_step'>
      <parameter type-id='65d4b675'/>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='a229ae03'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='bf_audit' is-struct='yes' visibility='default' is-declaration-only='yes' id='47287265'/>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/check/breaches.c' language='LANG_C11'>
    <qualified-type-def type-id='19d6140c' const='yes' id='336895bc'/>
    <pointer-type-def type-id='336895bc' size-in-bits='64' id='83a37b22'/>
    <function-decl name='bf_breach_kind_text' mangled-name='bf_breach_kind_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_breach_kind_text'>
      <parameter type-id='9e9a7717'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_breach_describe' mangled-name='bf_breach_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_breach_describe'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='83a37b22'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/check/check.c' language='LANG_C11'>
    <class-decl name='bf_check_options' size-in-bits='512' is-struct='yes' visibility='default' id='2011f8eb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reaction' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_check_options' type-id='2011f8eb' id='171c7b0a'/>
    <qualified-type-def type-id='171c7b0a' const='yes' id='a532c57a'/>
    <pointer-type-def type-id='a532c57a' size-in-bits='64' id='5eec9cf0'/>
    <qualified-type-def type-id='a73a8e94' const='yes' id='1a2db4df'/>
    <pointer-type-def type-id='1a2db4df' size-in-bits='64' id='2af3ddaf'/>
    <function-decl name='bf_check_defaults' mangled-name='bf_check_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_check_defaults'>
      <return type-id='171c7b0a'/>
    </function-decl>
    <function-decl name='bf_check' mangled-name='bf_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_check'>
      <parameter type-id='2af3ddaf'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='5eec9cf0'/>
      <parameter type-id='de8aa910'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/prove/prove.c' language='LANG_C11'>
    <enum-decl name='bf_answer_kind' id='52a125aa'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_ANSWER_PRESS' value='0'/>
      <enumerator name='BF_ANSWER_WALK' value='1'/>
      <enumerator name='BF_ANSWER_SEQUENCE' value='2'/>
      <enumerator name='BF_ANSWER_PLACE' value='3'/>
    </enum-decl>
    <enum-decl name='bf_proof_scope' id='29fc6aee'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_SCOPE_ALL' value='0'/>
      <enumerator name='BF_SCOPE_VERDICT' value='1'/>
      <enumerator name='BF_SCOPE_WIN' value='2'/>
    </enum-decl>
    <enum-decl name='bf_standing' id='609858ed'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_STANDING_HARMLESS' value='0'/>
      <enumerator name='BF_STANDING_ANSWERED' value='1'/>
      <enumerator name='BF_STANDING_NO_ANSWER' value='2'/>
      <enumerator name='BF_STANDING_TRAP' value='3'/>
    </enum-decl>
    <enum-decl name='bf_verdict' id='a8db8fde'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_VERDICT_UNDECIDED' value='0'/>
      <enumerator name='BF_VERDICT_FAIR' value='1'/>
      <enumerator name='BF_VERDICT_LIKELY_FAIR' value='2'/>
      <enumerator name='BF_VERDICT_UNFAIR' value='3'/>
    </enum-decl>
    <class-decl name='bf_answer' size-in-bits='320' is-struct='yes' visibility='default' id='209e429c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='c6c58056' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='action' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='from' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='width' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_assumption' size-in-bits='320' is-struct='yes' visibility='default' id='c3eaa265'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='condition' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='stated' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_margin' size-in-bits='320' is-struct='yes' visibility='default' id='f8c2505c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='answer' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='spare' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='clearance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_proof_info' size-in-bits='704' is-struct='yes' visibility='default' id='a12f5349'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='steps' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='states' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='verdict' type-id='470c2bea' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='done' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reaction' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='depth' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='fights' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='hitless_fights' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='summary' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='grid' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='work' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='blamed' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='allowed_damage' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='worst_damage' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_proof_options' size-in-bits='640' is-struct='yes' visibility='default' id='059e9509'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reaction' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fights' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='megabytes' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='allowed_damage' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='scope' type-id='b0f1a25a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='reserved' type-id='736fb5aa' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_proof_roll' size-in-bits='192' is-struct='yes' visibility='default' id='08cf4592'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ways' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='enumerated' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_situation' size-in-bits='576' is-struct='yes' visibility='default' id='cd9d79e2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='actor' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='before' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='move' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='phase' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='standing' type-id='9a6e0d49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='warning' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='variants' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='answer_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='player_position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_answer' type-id='209e429c' id='48c716d3'/>
    <typedef-decl name='bf_answer_kind' type-id='52a125aa' id='c6c58056'/>
    <typedef-decl name='bf_assumption' type-id='c3eaa265' id='a5b77bfe'/>
    <typedef-decl name='bf_margin' type-id='f8c2505c' id='000f550f'/>
    <typedef-decl name='bf_proof' type-id='f46883b4' id='785ade55'/>
    <typedef-decl name='bf_proof_info' type-id='a12f5349' id='768607fe'/>
    <typedef-decl name='bf_proof_options' type-id='059e9509' id='fedc9ff0'/>
    <typedef-decl name='bf_proof_roll' type-id='08cf4592' id='59ee2331'/>
    <typedef-decl name='bf_proof_scope' type-id='29fc6aee' id='b0f1a25a'/>
    <typedef-decl name='bf_situation' type-id='cd9d79e2' id='66bddf1b'/>
    <typedef-decl name='bf_standing' type-id='609858ed' id='9a6e0d49'/>
    <typedef-decl name='bf_verdict' type-id='a8db8fde' id='470c2bea'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='160' id='736fb5aa'>
      <subrange length='5' type-id='f0981eeb' id='53010e10'/>
    </array-type-def>
    <pointer-type-def type-id='48c716d3' size-in-bits='64' id='8acc4e2a'/>
    <pointer-type-def type-id='a5b77bfe' size-in-bits='64' id='b6d8b2d5'/>
    <pointer-type-def type-id='000f550f' size-in-bits='64' id='edb23b2a'/>
    <pointer-type-def type-id='785ade55' size-in-bits='64' id='6e4978c2'/>
    <pointer-type-def type-id='768607fe' size-in-bits='64' id='13a55d11'/>
    <pointer-type-def type-id='59ee2331' size-in-bits='64' id='fb987680'/>
    <pointer-type-def type-id='66bddf1b' size-in-bits='64' id='a9989ba0'/>
    <qualified-type-def type-id='785ade55' const='yes' id='f705d245'/>
    <pointer-type-def type-id='f705d245' size-in-bits='64' id='4d2a44bd'/>
    <qualified-type-def type-id='fedc9ff0' const='yes' id='7d322ae0'/>
    <pointer-type-def type-id='7d322ae0' size-in-bits='64' id='dff95bfe'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb46'/>
    <class-decl name='bf_proof' is-struct='yes' visibility='default' is-declaration-only='yes' id='f46883b4'/>
    <function-decl name='bf_proof_defaults' mangled-name='bf_proof_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_defaults'>
      <return type-id='fedc9ff0'/>
    </function-decl>
    <function-decl name='bf_proof_create' mangled-name='bf_proof_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_create'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='dff95bfe'/>
      <parameter type-id='de8aa910'/>
      <return type-id='6e4978c2'/>
    </function-decl>
    <function-decl name='bf_proof_free' mangled-name='bf_proof_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_free'>
      <parameter type-id='6e4978c2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_proof_work' mangled-name='bf_proof_work' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_work'>
      <parameter type-id='6e4978c2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_get' mangled-name='bf_proof_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_get'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='13a55d11'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_verdict_text' mangled-name='bf_verdict_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_verdict_text'>
      <parameter type-id='470c2bea'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_proof_rolls' mangled-name='bf_proof_rolls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_rolls'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='fb987680'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_assumptions' mangled-name='bf_proof_assumptions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_assumptions'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='b6d8b2d5'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_findings' mangled-name='bf_proof_findings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_findings'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='119cdd25'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_witness' mangled-name='bf_proof_witness' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_witness'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_situations' mangled-name='bf_proof_situations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_situations'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='a9989ba0'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_answers' mangled-name='bf_proof_answers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_answers'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='8acc4e2a'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_proof_margin' mangled-name='bf_proof_margin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_margin'>
      <parameter type-id='4d2a44bd'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='edb23b2a'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_proof_escapes' mangled-name='bf_proof_escapes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_escapes'>
      <parameter type-id='6e4978c2'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='ae3e8ca6'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_proof_escapes_at' mangled-name='bf_proof_escapes_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_escapes_at'>
      <parameter type-id='6e4978c2'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='ae3e8ca6'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_proof_scene' mangled-name='bf_proof_scene' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_proof_scene'>
      <parameter type-id='6e4978c2'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='dcd55ebd'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/simulate/expectations.c' language='LANG_C11'>
    <typedef-decl name='bf_tally' type-id='59837878' id='a5d3c139'/>
    <qualified-type-def type-id='a5d3c139' const='yes' id='c3b4caa9'/>
    <pointer-type-def type-id='c3b4caa9' size-in-bits='64' id='989acc39'/>
    <function-decl name='bf_tally_check' mangled-name='bf_tally_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_check'>
      <parameter type-id='989acc39'/>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='de8aa910'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <class-decl name='bf_tally' is-struct='yes' visibility='default' is-declaration-only='yes' id='59837878'/>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/simulate/simulate.c' language='LANG_C11'>
    <class-decl name='bf_simulate_options' size-in-bits='704' is-struct='yes' visibility='default' id='8b1d8ebd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bot' type-id='4c2bac0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='skill' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='players' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='phase' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='difficulty' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ticks' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_simulate_options' type-id='8b1d8ebd' id='0457928a'/>
    <pointer-type-def type-id='a5d3c139' size-in-bits='64' id='e167b6ee'/>
    <qualified-type-def type-id='0457928a' const='yes' id='3c925a7a'/>
    <pointer-type-def type-id='3c925a7a' size-in-bits='64' id='aa642bf0'/>
    <function-decl name='bf_simulate_defaults' mangled-name='bf_simulate_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_simulate_defaults'>
      <return type-id='0457928a'/>
    </function-decl>
    <function-decl name='bf_simulate' mangled-name='bf_simulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_simulate'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='aa642bf0'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='e167b6ee'/>
      <parameter type-id='de8aa910'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/simulate/summary.c' language='LANG_C11'>
    <class-decl name='bf_tally_info' size-in-bits='1472' is-struct='yes' visibility='default' id='efac65a5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='fights' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='victories' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='defeats' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='timeouts' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='breaches' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='faults' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='win_rate' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='win_rate_low' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='win_rate_high' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='mean_length' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='mean_victory' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='mean_hits' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='shortest_victory' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='longest_victory' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='fewest_hits' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='most_hits' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='invulnerable' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='pickup_wait' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='stunned' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='reserved' type-id='2f8b211b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_tally_info' type-id='efac65a5' id='e8beeb8a'/>
    <pointer-type-def type-id='e8beeb8a' size-in-bits='64' id='554f3885'/>
    <function-decl name='bf_tally_get' mangled-name='bf_tally_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_get'>
      <parameter type-id='989acc39'/>
      <parameter type-id='554f3885'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/simulate/tally.c' language='LANG_C11'>
    <enum-decl name='bf_figure' id='11447c21'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_FIGURE_SETUP' value='0'/>
      <enumerator name='BF_FIGURE_FIGHTS' value='1'/>
      <enumerator name='BF_FIGURE_VICTORIES' value='2'/>
      <enumerator name='BF_FIGURE_TIMEOUTS' value='3'/>
      <enumerator name='BF_FIGURE_TICKS' value='4'/>
      <enumerator name='BF_FIGURE_VICTORY_TICKS' value='5'/>
      <enumerator name='BF_FIGURE_SHORTEST_VICTORY' value='6'/>
      <enumerator name='BF_FIGURE_LONGEST_VICTORY' value='7'/>
      <enumerator name='BF_FIGURE_VICTORY_HITS' value='8'/>
      <enumerator name='BF_FIGURE_FEWEST_HITS' value='9'/>
      <enumerator name='BF_FIGURE_MOST_HITS' value='10'/>
      <enumerator name='BF_FIGURE_BOSS_TICKS' value='11'/>
      <enumerator name='BF_FIGURE_INVULNERABLE_TICKS' value='12'/>
      <enumerator name='BF_FIGURE_PICKUP_WAIT' value='13'/>
      <enumerator name='BF_FIGURE_LOOPS' value='14'/>
      <enumerator name='BF_FIGURE_LOOPS_WITHOUT_PICKUP' value='15'/>
      <enumerator name='BF_FIGURE_STUNNED' value='16'/>
      <enumerator name='BF_FIGURE_DEATHS' value='17'/>
      <enumerator name='BF_FIGURE_HITS_TAKEN' value='18'/>
      <enumerator name='BF_FIGURE_DEFLECTS' value='19'/>
      <enumerator name='BF_FIGURE_BREACHES' value='20'/>
      <enumerator name='BF_FIGURE_FAULTS' value='21'/>
    </enum-decl>
    <class-decl name='bf_tally_row' size-in-bits='320' is-struct='yes' visibility='default' id='a211e79b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='figure' type-id='c744dba5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='index' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='detail' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_figure' type-id='11447c21' id='c744dba5'/>
    <typedef-decl name='bf_tally_row' type-id='a211e79b' id='2eeebb9e'/>
    <pointer-type-def type-id='2eeebb9e' size-in-bits='64' id='9ed25b7b'/>
    <qualified-type-def type-id='2eeebb9e' const='yes' id='fb15f9ee'/>
    <pointer-type-def type-id='fb15f9ee' size-in-bits='64' id='07982f8c'/>
    <function-decl name='bf_figure_text' mangled-name='bf_figure_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_figure_text'>
      <parameter type-id='c744dba5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_tally_create' mangled-name='bf_tally_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_create'>
      <parameter type-id='0bbc09fc'/>
      <return type-id='e167b6ee'/>
    </function-decl>
    <function-decl name='bf_tally_free' mangled-name='bf_tally_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_free'>
      <parameter type-id='e167b6ee'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_tally_rows' mangled-name='bf_tally_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_rows'>
      <parameter type-id='989acc39'/>
      <parameter type-id='9ed25b7b'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_tally_add' mangled-name='bf_tally_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_add'>
      <parameter type-id='e167b6ee'/>
      <parameter type-id='07982f8c'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_tally_merge' mangled-name='bf_tally_merge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_merge'>
      <parameter type-id='e167b6ee'/>
      <parameter type-id='989acc39'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/analysis/simulate/watch.c' language='LANG_C11'>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb47'/>
    <function-decl name='bf_tally_begin' mangled-name='bf_tally_begin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_begin'>
      <parameter type-id='e167b6ee'/>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_tally_watch' mangled-name='bf_tally_watch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_watch'>
      <parameter type-id='e167b6ee'/>
      <parameter type-id='dcd55ebd'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_tally_end' mangled-name='bf_tally_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_tally_end'>
      <parameter type-id='e167b6ee'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/base/public.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <enum-decl name='bf_error' id='6ae73759'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_OK' value='0'/>
      <enumerator name='BF_ERROR_NULL' value='-1'/>
      <enumerator name='BF_ERROR_ACTOR' value='-2'/>
      <enumerator name='BF_ERROR_NAME' value='-3'/>
      <enumerator name='BF_ERROR_VALUE' value='-4'/>
      <enumerator name='BF_ERROR_OPTIONS' value='-5'/>
      <enumerator name='BF_ERROR_FULL' value='-6'/>
      <enumerator name='BF_ERROR_MISMATCH' value='-7'/>
      <enumerator name='BF_ERROR_FIGHT_OVER' value='-8'/>
      <enumerator name='BF_ERROR_OWNER' value='-9'/>
      <enumerator name='BF_ERROR_STALE' value='-10'/>
      <enumerator name='BF_ERROR_MID_TICK' value='-11'/>
      <enumerator name='BF_ERROR_MEMORY' value='-12'/>
      <enumerator name='BF_ERROR_TRUNCATED' value='-13'/>
      <enumerator name='BF_ERROR_DAMAGED' value='-14'/>
      <enumerator name='BF_ERROR_VERSION' value='-15'/>
      <enumerator name='BF_ERROR_INVALID' value='-16'/>
      <enumerator name='BF_ERROR_END' value='-17'/>
    </enum-decl>
    <enum-decl name='bf_event_type' id='6aadb380'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_EVENT_SPAWN' value='0'/>
      <enumerator name='BF_EVENT_DESPAWN' value='1'/>
      <enumerator name='BF_EVENT_STATE' value='2'/>
      <enumerator name='BF_EVENT_PHASE' value='3'/>
      <enumerator name='BF_EVENT_ACTION' value='4'/>
      <enumerator name='BF_EVENT_REJECTED' value='5'/>
      <enumerator name='BF_EVENT_ATTACK_START' value='6'/>
      <enumerator name='BF_EVENT_ATTACK_END' value='7'/>
      <enumerator name='BF_EVENT_TELEGRAPH_START' value='8'/>
      <enumerator name='BF_EVENT_TELEGRAPH_UPDATE' value='9'/>
      <enumerator name='BF_EVENT_TELEGRAPH_END' value='10'/>
      <enumerator name='BF_EVENT_HITBOX_START' value='11'/>
      <enumerator name='BF_EVENT_HITBOX_END' value='12'/>
      <enumerator name='BF_EVENT_FIRE' value='13'/>
      <enumerator name='BF_EVENT_VANISH' value='14'/>
      <enumerator name='BF_EVENT_HIT' value='15'/>
      <enumerator name='BF_EVENT_LATE' value='16'/>
      <enumerator name='BF_EVENT_DAMAGE' value='17'/>
      <enumerator name='BF_EVENT_HEAL' value='18'/>
      <enumerator name='BF_EVENT_DEATH' value='19'/>
      <enumerator name='BF_EVENT_STATUS_START' value='20'/>
      <enumerator name='BF_EVENT_STATUS_END' value='21'/>
      <enumerator name='BF_EVENT_CUE' value='22'/>
      <enumerator name='BF_EVENT_CUE_START' value='23'/>
      <enumerator name='BF_EVENT_CUE_END' value='24'/>
      <enumerator name='BF_EVENT_MESSAGE' value='25'/>
      <enumerator name='BF_EVENT_FAULT' value='26'/>
      <enumerator name='BF_EVENT_FIGHT_END' value='27'/>
      <enumerator name='BF_EVENT_MOVE' value='28'/>
      <enumerator name='BF_EVENT_TELEPORT' value='29'/>
      <enumerator name='BF_EVENT_INCOMING' value='30'/>
      <enumerator name='BF_EVENT_MOVE_START' value='31'/>
      <enumerator name='BF_EVENT_MOVE_END' value='32'/>
      <enumerator name='BF_EVENT_TERRAIN' value='33'/>
      <enumerator name='BF_EVENT_CRUSH' value='34'/>
      <enumerator name='BF_EVENT_FILE_CHANGED' value='35'/>
      <enumerator name='BF_EVENT_GRAB_START' value='36'/>
      <enumerator name='BF_EVENT_GRAB_END' value='37'/>
      <enumerator name='BF_EVENT_CLASH' value='38'/>
      <enumerator name='BF_EVENT_GRAZE' value='39'/>
      <enumerator name='BF_EVENT_RESET' value='40'/>
    </enum-decl>
    <enum-decl name='bf_outcome' id='6a2934db'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_OUTCOME_NONE' value='0'/>
      <enumerator name='BF_OUTCOME_HIT' value='1'/>
      <enumerator name='BF_OUTCOME_PERFECT' value='2'/>
      <enumerator name='BF_OUTCOME_STANDARD' value='3'/>
      <enumerator name='BF_OUTCOME_BLOCKED' value='4'/>
      <enumerator name='BF_OUTCOME_DODGED' value='5'/>
      <enumerator name='BF_OUTCOME_IGNORED' value='6'/>
    </enum-decl>
    <enum-decl name='bf_reason' id='f5e927a1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_REASON_NONE' value='0'/>
      <enumerator name='BF_REASON_FINISHED' value='1'/>
      <enumerator name='BF_REASON_INTERRUPTED' value='2'/>
      <enumerator name='BF_REASON_STAGGERED' value='3'/>
      <enumerator name='BF_REASON_PHASE_CHANGE' value='4'/>
      <enumerator name='BF_REASON_DEATH' value='5'/>
      <enumerator name='BF_REASON_LEFT' value='6'/>
      <enumerator name='BF_REASON_REMOVED' value='7'/>
      <enumerator name='BF_REASON_EXPIRED' value='8'/>
      <enumerator name='BF_REASON_TARGET_LOST' value='9'/>
      <enumerator name='BF_REASON_FIGHT_OVER' value='10'/>
      <enumerator name='BF_REASON_RELOADED' value='11'/>
      <enumerator name='BF_REASON_BUSY' value='12'/>
      <enumerator name='BF_REASON_COOLDOWN' value='13'/>
      <enumerator name='BF_REASON_DEAD' value='14'/>
      <enumerator name='BF_REASON_STUNNED' value='15'/>
      <enumerator name='BF_REASON_NO_RESOURCE' value='16'/>
      <enumerator name='BF_REASON_CONDITION' value='17'/>
      <enumerator name='BF_REASON_INVULNERABLE' value='18'/>
      <enumerator name='BF_REASON_RESISTED' value='19'/>
      <enumerator name='BF_REASON_OUTRANKED' value='20'/>
      <enumerator name='BF_REASON_UNBLOCKABLE' value='21'/>
      <enumerator name='BF_REASON_DIVISION_BY_ZERO' value='22'/>
      <enumerator name='BF_REASON_POOL_FULL' value='23'/>
      <enumerator name='BF_REASON_MESSAGE_STORM' value='24'/>
      <enumerator name='BF_REASON_RUNAWAY_LOOP' value='25'/>
      <enumerator name='BF_REASON_REPEATED' value='26'/>
      <enumerator name='BF_REASON_NOT_ROLLED' value='27'/>
      <enumerator name='BF_REASON_OUTSIDE_ARENA' value='28'/>
      <enumerator name='BF_REASON_NO_ROUTE' value='29'/>
      <enumerator name='BF_REASON_BROKE_FREE' value='30'/>
      <enumerator name='BF_REASON_RESET' value='31'/>
    </enum-decl>
    <enum-decl name='bf_result' id='3a078bbc'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_RUNNING' value='0'/>
      <enumerator name='BF_VICTORY' value='1'/>
      <enumerator name='BF_DEFEAT' value='2'/>
    </enum-decl>
    <enum-decl name='bf_shape_kind' id='1f27bc09'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_SHAPE_BOX' value='0'/>
      <enumerator name='BF_SHAPE_SPHERE' value='1'/>
      <enumerator name='BF_SHAPE_CAPSULE' value='2'/>
      <enumerator name='BF_SHAPE_CYLINDER' value='3'/>
      <enumerator name='BF_SHAPE_SECTOR' value='4'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='bf_shape' size-in-bits='576' is-struct='yes' visibility='default' id='01e337f7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='b19d8e7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='center' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='facing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='size' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='inner_radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='arc_from' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='arc_to' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='travel' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='upright' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_vec3' size-in-bits='96' is-struct='yes' visibility='default' id='31b04099'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='bf_error' type-id='6ae73759' id='35cffe85'/>
    <typedef-decl name='bf_event_type' type-id='6aadb380' id='9c7a87e4'/>
    <typedef-decl name='bf_outcome' type-id='6a2934db' id='b27cf427'/>
    <typedef-decl name='bf_reason' type-id='f5e927a1' id='afdeee8d'/>
    <typedef-decl name='bf_result' type-id='3a078bbc' id='0ae6c610'/>
    <typedef-decl name='bf_shape' type-id='01e337f7' id='f3862d12'/>
    <typedef-decl name='bf_shape_kind' type-id='1f27bc09' id='b19d8e7d'/>
    <typedef-decl name='bf_vec3' type-id='31b04099' id='eb29c7ae'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='64' id='337c1cdd'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='eb29c7ae' size-in-bits='64' id='79b125c1'/>
    <qualified-type-def type-id='f3862d12' const='yes' id='ddd82d42'/>
    <pointer-type-def type-id='ddd82d42' size-in-bits='64' id='a34f7ab8'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='bf_version' mangled-name='bf_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_version'>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_error_text' mangled-name='bf_error_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_error_text'>
      <parameter type-id='35cffe85'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_event_type_text' mangled-name='bf_event_type_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_event_type_text'>
      <parameter type-id='9c7a87e4'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_outcome_text' mangled-name='bf_outcome_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_outcome_text'>
      <parameter type-id='b27cf427'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_reason_text' mangled-name='bf_reason_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_reason_text'>
      <parameter type-id='afdeee8d'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_result_text' mangled-name='bf_result_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_result_text'>
      <parameter type-id='0ae6c610'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_shape_touches' mangled-name='bf_shape_touches' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_shape_touches'>
      <parameter type-id='a34f7ab8'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_shape_bounds' mangled-name='bf_shape_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_shape_bounds'>
      <parameter type-id='a34f7ab8'/>
      <parameter type-id='79b125c1'/>
      <parameter type-id='79b125c1'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/base/text.c' language='LANG_C11'>
    <function-decl name='bf_text_similarity' mangled-name='bf_text_similarity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_text_similarity'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/compile/builder.c' language='LANG_C11'>
    <class-decl name='bf_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='bb1cf883'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='allocate' type-id='0bc7c9b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_load_options' size-in-bits='1088' is-struct='yes' visibility='default' id='9ac3f0e3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='override_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='overrides' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reader' type-id='0aba8d9a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='previous' type-id='a73a8e94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='root' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_reader' size-in-bits='128' is-struct='yes' visibility='default' id='7e8933b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='read' type-id='d36c4368' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_allocator' type-id='bb1cf883' id='532b204e'/>
    <typedef-decl name='bf_builder' type-id='683c2a15' id='f03cdc54'/>
    <typedef-decl name='bf_load_options' type-id='9ac3f0e3' id='ac17cba8'/>
    <typedef-decl name='bf_reader' type-id='7e8933b5' id='0aba8d9a'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='512' id='c5d13f42'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <pointer-type-def type-id='f03cdc54' size-in-bits='64' id='fb98dcf5'/>
    <qualified-type-def type-id='ac17cba8' const='yes' id='a9382bb8'/>
    <pointer-type-def type-id='a9382bb8' size-in-bits='64' id='f56c96d6'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='3da2a8a6' size-in-bits='64' id='d36c4368'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='bf_encounter' is-struct='yes' visibility='default' is-declaration-only='yes' id='28a94217'/>
    <class-decl name='bf_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='683c2a15'/>
    <function-decl name='bf_builder_create' mangled-name='bf_builder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_create'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f56c96d6'/>
      <return type-id='fb98dcf5'/>
    </function-decl>
    <function-decl name='bf_builder_map' mangled-name='bf_builder_map' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_map'>
      <parameter type-id='fb98dcf5'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_builder_list' mangled-name='bf_builder_list' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_list'>
      <parameter type-id='fb98dcf5'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_builder_end' mangled-name='bf_builder_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_end'>
      <parameter type-id='fb98dcf5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_builder_text' mangled-name='bf_builder_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_text'>
      <parameter type-id='fb98dcf5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_builder_number' mangled-name='bf_builder_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_number'>
      <parameter type-id='fb98dcf5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_builder_point' mangled-name='bf_builder_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_point'>
      <parameter type-id='fb98dcf5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eb29c7ae'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_builder_finish' mangled-name='bf_builder_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_builder_finish'>
      <parameter type-id='fb98dcf5'/>
      <parameter type-id='de8aa910'/>
      <return type-id='95a0945f'/>
    </function-decl>
    <function-type size-in-bits='64' id='3da2a8a6'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3b757b4a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/compile/load.c' language='LANG_C11'>
    <class-decl name='bf_location' size-in-bits='128' is-struct='yes' visibility='default' id='e0de7869'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='file' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='column' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_location' type-id='e0de7869' id='953ca53a'/>
    <pointer-type-def type-id='953ca53a' size-in-bits='64' id='0559e261'/>
    <function-decl name='bf_load_defaults' mangled-name='bf_load_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_load_defaults'>
      <return type-id='ac17cba8'/>
    </function-decl>
    <function-decl name='bf_encounter_load_file' mangled-name='bf_encounter_load_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_load_file'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f56c96d6'/>
      <parameter type-id='de8aa910'/>
      <return type-id='95a0945f'/>
    </function-decl>
    <function-decl name='bf_encounter_load_memory' mangled-name='bf_encounter_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_load_memory'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f56c96d6'/>
      <parameter type-id='de8aa910'/>
      <return type-id='95a0945f'/>
    </function-decl>
    <function-decl name='bf_encounter_pack' mangled-name='bf_encounter_pack' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_pack'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_encounter_lookup' mangled-name='bf_encounter_lookup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_lookup'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_encounter_count' mangled-name='bf_encounter_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_count'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_encounter_key' mangled-name='bf_encounter_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_key'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_encounter_locate' mangled-name='bf_encounter_locate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_locate'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0559e261'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/compile/schema.c' language='LANG_C11'>
    <function-decl name='bf_schema' mangled-name='bf_schema' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_schema'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/compile/variants.c' language='LANG_C11'>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='bf_watch' type-id='55a056e1' id='ead239fc'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <pointer-type-def type-id='ead239fc' size-in-bits='64' id='b3291589'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <class-decl name='bf_watch' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a056e1'/>
    <function-decl name='bf_encounter_stand_alone' mangled-name='bf_encounter_stand_alone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_stand_alone'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='de8aa910'/>
      <return type-id='95a0945f'/>
    </function-decl>
    <function-decl name='bf_encounter_with_tiles' mangled-name='bf_encounter_with_tiles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_with_tiles'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='de8aa910'/>
      <return type-id='95a0945f'/>
    </function-decl>
    <function-decl name='bf_watch_create' mangled-name='bf_watch_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_watch_create'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='de8aa910'/>
      <return type-id='b3291589'/>
    </function-decl>
    <function-decl name='bf_watch_free' mangled-name='bf_watch_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_watch_free'>
      <parameter type-id='b3291589'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/host/axes.c' language='LANG_C11'>
    <enum-decl name='bf_way' id='60c76acc'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_TO_HOST' value='0'/>
      <enumerator name='BF_TO_FIGHT' value='1'/>
    </enum-decl>
    <typedef-decl name='bf_way' type-id='60c76acc' id='b8861d80'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <class-decl name='bf_encounter' is-struct='yes' visibility='default' is-declaration-only='yes' id='28a94218'/>
    <function-decl name='bf_axes_defaults' mangled-name='bf_axes_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_defaults'>
      <parameter type-id='11208cd7'/>
      <return type-id='790396cc'/>
    </function-decl>
    <function-decl name='bf_axes_from_corner' mangled-name='bf_axes_from_corner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_from_corner'>
      <parameter type-id='a73a8e94'/>
      <return type-id='790396cc'/>
    </function-decl>
    <function-decl name='bf_axes_point' mangled-name='bf_axes_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_point'>
      <parameter type-id='39bafb42'/>
      <parameter type-id='b8861d80'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='79b125c1'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_axes_direction' mangled-name='bf_axes_direction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_direction'>
      <parameter type-id='39bafb42'/>
      <parameter type-id='b8861d80'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='79b125c1'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_axes_size' mangled-name='bf_axes_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_size'>
      <parameter type-id='39bafb42'/>
      <parameter type-id='b8861d80'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='79b125c1'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_axes_facing' mangled-name='bf_axes_facing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_facing'>
      <parameter type-id='39bafb42'/>
      <parameter type-id='b8861d80'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='361f7a7d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_axes_shape' mangled-name='bf_axes_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_axes_shape'>
      <parameter type-id='39bafb42'/>
      <parameter type-id='b8861d80'/>
      <parameter type-id='a34f7ab8'/>
      <parameter type-id='d5543a7f'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/host/clock.c' language='LANG_C11'>
    <class-decl name='bf_clock_input' size-in-bits='192' is-struct='yes' visibility='default' id='acd5a187'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='action' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pressed' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='late' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_clock_options' size-in-bits='576' is-struct='yes' visibility='default' id='c2db50c9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tick_rate' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_ticks' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='inputs' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_clock' type-id='468c6d74' id='aafd60d1'/>
    <typedef-decl name='bf_clock_input' type-id='acd5a187' id='deffa6fe'/>
    <typedef-decl name='bf_clock_options' type-id='c2db50c9' id='507427a4'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <pointer-type-def type-id='aafd60d1' size-in-bits='64' id='0d36b6b2'/>
    <pointer-type-def type-id='deffa6fe' size-in-bits='64' id='41fec57f'/>
    <qualified-type-def type-id='aafd60d1' const='yes' id='ef897601'/>
    <pointer-type-def type-id='ef897601' size-in-bits='64' id='406505b1'/>
    <qualified-type-def type-id='507427a4' const='yes' id='c0a21f54'/>
    <pointer-type-def type-id='c0a21f54' size-in-bits='64' id='bd37935a'/>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb48'/>
    <class-decl name='bf_clock' is-struct='yes' visibility='default' is-declaration-only='yes' id='468c6d74'/>
    <function-decl name='bf_clock_defaults' mangled-name='bf_clock_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_defaults'>
      <return type-id='507427a4'/>
    </function-decl>
    <function-decl name='bf_clock_create' mangled-name='bf_clock_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_create'>
      <parameter type-id='bd37935a'/>
      <return type-id='0d36b6b2'/>
    </function-decl>
    <function-decl name='bf_clock_free' mangled-name='bf_clock_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_free'>
      <parameter type-id='0d36b6b2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_clock_reset' mangled-name='bf_clock_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_reset'>
      <parameter type-id='0d36b6b2'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_clock_update' mangled-name='bf_clock_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_update'>
      <parameter type-id='0d36b6b2'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_clock_set_speed' mangled-name='bf_clock_set_speed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_set_speed'>
      <parameter type-id='0d36b6b2'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_clock_press' mangled-name='bf_clock_press' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_press'>
      <parameter type-id='0d36b6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_clock_release' mangled-name='bf_clock_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_release'>
      <parameter type-id='0d36b6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_clock_next' mangled-name='bf_clock_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_next'>
      <parameter type-id='0d36b6b2'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_clock_send' mangled-name='bf_clock_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_send'>
      <parameter type-id='406505b1'/>
      <parameter type-id='d240c6b2'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_clock_inputs' mangled-name='bf_clock_inputs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_inputs'>
      <parameter type-id='406505b1'/>
      <parameter type-id='41fec57f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_clock_fraction' mangled-name='bf_clock_fraction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_clock_fraction'>
      <parameter type-id='406505b1'/>
      <return type-id='a6c45d85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/host/ledger.c' language='LANG_C11'>
    <enum-decl name='bf_notice_kind' id='0a17abf4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_NOTICE_NEW' value='0'/>
      <enumerator name='BF_NOTICE_WITHDRAWN' value='1'/>
      <enumerator name='BF_NOTICE_CONFIRMED' value='2'/>
    </enum-decl>
    <class-decl name='bf_ledger_options' size-in-bits='576' is-struct='yes' visibility='default' id='1d6b6b42'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='events' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='shapes' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='values' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_notice' size-in-bits='1216' is-struct='yes' visibility='default' id='85aa846a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='event' type-id='4570617b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='kind' type-id='c3eb2198' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_notices' size-in-bits='256' is-struct='yes' visibility='default' id='846df35b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='items' type-id='58107855' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='shapes' type-id='a34f7ab8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='values' type-id='70b361fc' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_ledger' type-id='2710e54b' id='be5187a0'/>
    <typedef-decl name='bf_ledger_options' type-id='1d6b6b42' id='39527afd'/>
    <typedef-decl name='bf_notice' type-id='85aa846a' id='390faeed'/>
    <typedef-decl name='bf_notice_kind' type-id='0a17abf4' id='c3eb2198'/>
    <typedef-decl name='bf_notices' type-id='846df35b' id='71afe2ba'/>
    <pointer-type-def type-id='be5187a0' size-in-bits='64' id='25037ddb'/>
    <qualified-type-def type-id='57e8bf98' const='yes' id='4e585bc8'/>
    <pointer-type-def type-id='4e585bc8' size-in-bits='64' id='3718a4c6'/>
    <qualified-type-def type-id='be5187a0' const='yes' id='89de5990'/>
    <pointer-type-def type-id='89de5990' size-in-bits='64' id='c3073fce'/>
    <qualified-type-def type-id='39527afd' const='yes' id='fd80d22d'/>
    <pointer-type-def type-id='fd80d22d' size-in-bits='64' id='18caa105'/>
    <qualified-type-def type-id='390faeed' const='yes' id='9ebb6f5d'/>
    <pointer-type-def type-id='9ebb6f5d' size-in-bits='64' id='58107855'/>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb49'/>
    <class-decl name='bf_ledger' is-struct='yes' visibility='default' is-declaration-only='yes' id='2710e54b'/>
    <function-decl name='bf_event_key' mangled-name='bf_event_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_event_key'>
      <parameter type-id='3718a4c6'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='bf_ledger_defaults' mangled-name='bf_ledger_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_defaults'>
      <return type-id='39527afd'/>
    </function-decl>
    <function-decl name='bf_ledger_create' mangled-name='bf_ledger_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_create'>
      <parameter type-id='18caa105'/>
      <return type-id='25037ddb'/>
    </function-decl>
    <function-decl name='bf_ledger_free' mangled-name='bf_ledger_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_free'>
      <parameter type-id='25037ddb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_ledger_reset' mangled-name='bf_ledger_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_reset'>
      <parameter type-id='25037ddb'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_ledger_record' mangled-name='bf_ledger_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_record'>
      <parameter type-id='25037ddb'/>
      <parameter type-id='dcd55ebd'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_ledger_rewind' mangled-name='bf_ledger_rewind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_rewind'>
      <parameter type-id='25037ddb'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_ledger_settle' mangled-name='bf_ledger_settle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_settle'>
      <parameter type-id='25037ddb'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_ledger_notices' mangled-name='bf_ledger_notices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_ledger_notices'>
      <parameter type-id='c3073fce'/>
      <return type-id='71afe2ba'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/host/levels.c' language='LANG_C11'>
    <qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
    <pointer-type-def type-id='73f3791e' size-in-bits='64' id='bc47ccdc'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <function-decl name='bf_override_tiles' mangled-name='bf_override_tiles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_override_tiles'>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_override_polygons' mangled-name='bf_override_polygons' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_override_polygons'>
      <parameter type-id='bc47ccdc'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/host/words.c' language='LANG_C11'>
    <pointer-type-def type-id='de524bda' size-in-bits='64' id='6e383f09'/>
    <class-decl name='bf_encounter' is-struct='yes' visibility='default' is-declaration-only='yes' id='28a94219'/>
    <function-decl name='bf_encounter_find' mangled-name='bf_encounter_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_find'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='6e383f09'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/model/encounter.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='bf_view' id='14fac210'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_VIEW_TOP' value='0'/>
      <enumerator name='BF_VIEW_SIDE' value='1'/>
    </enum-decl>
    <class-decl name='bf_attack_info' size-in-bits='1664' is-struct='yes' visibility='default' id='c274026f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='response' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='signal' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='file' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='unblockable' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='hitbox_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='startup' type-id='0e4f8ce5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='active' type-id='0e4f8ce5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='recovery' type-id='0e4f8ce5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='lead' type-id='0e4f8ce5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='cooldown' type-id='0e4f8ce5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='damage' type-id='0e4f8ce5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='reserved' type-id='2f8b211b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_encounter_info' size-in-bits='576' is-struct='yes' visibility='default' id='37a45784'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='title' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tick_rate' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='view' type-id='ba8a4fbc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='arena_size' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='party' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='fingerprint' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tile_size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='2f73c7cc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_span' size-in-bits='192' is-struct='yes' visibility='default' id='e133804a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='known' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='least' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='most' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='bf_attack_info' type-id='c274026f' id='73d8ed8a'/>
    <typedef-decl name='bf_encounter' type-id='28a9421a' id='1a2ec8a6'/>
    <typedef-decl name='bf_encounter_info' type-id='37a45784' id='59fe353f'/>
    <typedef-decl name='bf_name' type-id='8f92235e' id='de524bda'/>
    <typedef-decl name='bf_span' type-id='e133804a' id='0e4f8ce5'/>
    <typedef-decl name='bf_view' type-id='14fac210' id='ba8a4fbc'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='224' id='2f73c7cc'>
      <subrange length='7' type-id='f0981eeb' id='16fc326e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='256' id='2f8b211b'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <pointer-type-def type-id='73d8ed8a' size-in-bits='64' id='c6530237'/>
    <pointer-type-def type-id='1a2ec8a6' size-in-bits='64' id='95a0945f'/>
    <pointer-type-def type-id='59fe353f' size-in-bits='64' id='4473ad32'/>
    <qualified-type-def type-id='1a2ec8a6' const='yes' id='5483a3b6'/>
    <pointer-type-def type-id='5483a3b6' size-in-bits='64' id='a73a8e94'/>
    <function-decl name='bf_encounter_free' mangled-name='bf_encounter_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_free'>
      <parameter type-id='95a0945f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_encounter_name' mangled-name='bf_encounter_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_name'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='80f4b756'/>
      <return type-id='de524bda'/>
    </function-decl>
    <function-decl name='bf_encounter_text' mangled-name='bf_encounter_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_text'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='de524bda'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_encounter_get' mangled-name='bf_encounter_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_get'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='4473ad32'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_encounter_attacks' mangled-name='bf_encounter_attacks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_attacks'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='c6530237'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_encounter_terrain_tag' mangled-name='bf_encounter_terrain_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_terrain_tag'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='de524bda'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <class-decl name='bf_encounter' is-struct='yes' visibility='default' is-declaration-only='yes' id='28a9421a'/>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/net/client.c' language='LANG_C11'>
    <class-decl name='bf_client_info' size-in-bits='640' is-struct='yes' visibility='default' id='4db3baaa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes_sent' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bytes_received' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='refused' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='missed_events' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='player' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='gaps' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='silence' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='lag' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='waiting' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='reserved' type-id='2f73c7cc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_client_options' size-in-bits='640' is-struct='yes' visibility='default' id='5a16afbc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='cushion' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='predict' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='encounter' type-id='a73a8e94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_client' type-id='75faa499' id='a0cfde4a'/>
    <typedef-decl name='bf_client_info' type-id='4db3baaa' id='e47b9cfb'/>
    <typedef-decl name='bf_client_options' type-id='5a16afbc' id='8e823deb'/>
    <pointer-type-def type-id='a0cfde4a' size-in-bits='64' id='322badd1'/>
    <pointer-type-def type-id='e47b9cfb' size-in-bits='64' id='ef0a8558'/>
    <qualified-type-def type-id='a0cfde4a' const='yes' id='2046693a'/>
    <pointer-type-def type-id='2046693a' size-in-bits='64' id='ded76430'/>
    <qualified-type-def type-id='8e823deb' const='yes' id='b6456c9b'/>
    <pointer-type-def type-id='b6456c9b' size-in-bits='64' id='a04a1aa3'/>
    <function-decl name='bf_client_defaults' mangled-name='bf_client_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_defaults'>
      <return type-id='8e823deb'/>
    </function-decl>
    <function-decl name='bf_client_create' mangled-name='bf_client_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_create'>
      <parameter type-id='a04a1aa3'/>
      <return type-id='322badd1'/>
    </function-decl>
    <function-decl name='bf_client_free' mangled-name='bf_client_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_free'>
      <parameter type-id='322badd1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_client_receive' mangled-name='bf_client_receive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_receive'>
      <parameter type-id='322badd1'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_client_step' mangled-name='bf_client_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_step'>
      <parameter type-id='322badd1'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_client_encounter' mangled-name='bf_client_encounter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_encounter'>
      <parameter type-id='ded76430'/>
      <return type-id='a73a8e94'/>
    </function-decl>
    <function-decl name='bf_client_observation' mangled-name='bf_client_observation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_observation'>
      <parameter type-id='ded76430'/>
      <return type-id='2c279781'/>
    </function-decl>
    <function-decl name='bf_client_events' mangled-name='bf_client_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_events'>
      <parameter type-id='ded76430'/>
      <return type-id='57e8bf98'/>
    </function-decl>
    <function-decl name='bf_client_get' mangled-name='bf_client_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_get'>
      <parameter type-id='ded76430'/>
      <parameter type-id='ef0a8558'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <class-decl name='bf_client' is-struct='yes' visibility='default' is-declaration-only='yes' id='75faa499'/>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/net/client_input.c' language='LANG_C11'>
    <function-decl name='bf_client_press' mangled-name='bf_client_press' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_press'>
      <parameter type-id='322badd1'/>
      <parameter type-id='de524bda'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_client_press_at' mangled-name='bf_client_press_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_press_at'>
      <parameter type-id='322badd1'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='eb29c7ae'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_client_press_on' mangled-name='bf_client_press_on' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_press_on'>
      <parameter type-id='322badd1'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='f0309aae'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_client_release' mangled-name='bf_client_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_release'>
      <parameter type-id='322badd1'/>
      <parameter type-id='de524bda'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_client_move' mangled-name='bf_client_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_move'>
      <parameter type-id='322badd1'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_client_input' mangled-name='bf_client_input' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_input'>
      <parameter type-id='322badd1'/>
      <parameter type-id='60354af7'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_client_pose' mangled-name='bf_client_pose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_pose'>
      <parameter type-id='322badd1'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_client_packet' mangled-name='bf_client_packet' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_packet'>
      <parameter type-id='322badd1'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/net/results.c' language='LANG_C11'>
    <pointer-type-def type-id='4570617b' size-in-bits='64' id='cd206ccc'/>
    <function-decl name='bf_client_events_for' mangled-name='bf_client_events_for' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_events_for'>
      <parameter type-id='ded76430'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='cd206ccc'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_client_results' mangled-name='bf_client_results' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_client_results'>
      <parameter type-id='ded76430'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='cd206ccc'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/net/server.c' language='LANG_C11'>
    <class-decl name='bf_seat_info' size-in-bits='576' is-struct='yes' visibility='default' id='272b921c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes_sent' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bytes_received' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='refused' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='watching' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='silence' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='lag' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='fresh_starts' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='2f73c7cc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_server_options' size-in-bits='640' is-struct='yes' visibility='default' id='24dd5898'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seats' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='verdict_delay' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='interval' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='backlog' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_seat' type-id='8f92235e' id='aa013e64'/>
    <typedef-decl name='bf_seat_info' type-id='272b921c' id='6dbb7879'/>
    <typedef-decl name='bf_server' type-id='762848ed' id='8934f926'/>
    <typedef-decl name='bf_server_options' type-id='24dd5898' id='3a8779df'/>
    <pointer-type-def type-id='aa013e64' size-in-bits='64' id='4727ed27'/>
    <pointer-type-def type-id='6dbb7879' size-in-bits='64' id='c6bb86ca'/>
    <pointer-type-def type-id='8934f926' size-in-bits='64' id='613fc67d'/>
    <qualified-type-def type-id='8934f926' const='yes' id='9e33dbb6'/>
    <pointer-type-def type-id='9e33dbb6' size-in-bits='64' id='a7a2b694'/>
    <qualified-type-def type-id='3a8779df' const='yes' id='3209a8ef'/>
    <pointer-type-def type-id='3209a8ef' size-in-bits='64' id='8a34ae1f'/>
    <function-decl name='bf_server_defaults' mangled-name='bf_server_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_defaults'>
      <return type-id='3a8779df'/>
    </function-decl>
    <function-decl name='bf_server_create' mangled-name='bf_server_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_create'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='8a34ae1f'/>
      <return type-id='613fc67d'/>
    </function-decl>
    <function-decl name='bf_server_free' mangled-name='bf_server_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_free'>
      <parameter type-id='613fc67d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_server_admit' mangled-name='bf_server_admit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_admit'>
      <parameter type-id='613fc67d'/>
      <parameter type-id='4727ed27'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_server_assign' mangled-name='bf_server_assign' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_assign'>
      <parameter type-id='613fc67d'/>
      <parameter type-id='aa013e64'/>
      <parameter type-id='f0309aae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_server_dismiss' mangled-name='bf_server_dismiss' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_dismiss'>
      <parameter type-id='613fc67d'/>
      <parameter type-id='aa013e64'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_server_receive' mangled-name='bf_server_receive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_receive'>
      <parameter type-id='613fc67d'/>
      <parameter type-id='aa013e64'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_server_deliver' mangled-name='bf_server_deliver' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_deliver'>
      <parameter type-id='613fc67d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_server_publish' mangled-name='bf_server_publish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_publish'>
      <parameter type-id='613fc67d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_server_events' mangled-name='bf_server_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_events'>
      <parameter type-id='a7a2b694'/>
      <return type-id='57e8bf98'/>
    </function-decl>
    <function-decl name='bf_server_packet' mangled-name='bf_server_packet' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_server_packet'>
      <parameter type-id='613fc67d'/>
      <parameter type-id='aa013e64'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_seat_get' mangled-name='bf_seat_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_seat_get'>
      <parameter type-id='a7a2b694'/>
      <parameter type-id='aa013e64'/>
      <parameter type-id='c6bb86ca'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <class-decl name='bf_server' is-struct='yes' visibility='default' is-declaration-only='yes' id='762848ed'/>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/save/recorder.c' language='LANG_C11'>
    <typedef-decl name='bf_recorder' type-id='662605e4' id='681e2cd7'/>
    <pointer-type-def type-id='681e2cd7' size-in-bits='64' id='e40e6dd2'/>
    <qualified-type-def type-id='681e2cd7' const='yes' id='c7387307'/>
    <pointer-type-def type-id='c7387307' size-in-bits='64' id='cadd4fd7'/>
    <class-decl name='bf_recorder' is-struct='yes' visibility='default' is-declaration-only='yes' id='662605e4'/>
    <function-decl name='bf_recorder_create' mangled-name='bf_recorder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_recorder_create'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='e40e6dd2'/>
    </function-decl>
    <function-decl name='bf_recorder_follow' mangled-name='bf_recorder_follow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_recorder_follow'>
      <parameter type-id='e40e6dd2'/>
      <parameter type-id='d240c6b2'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_recorder_free' mangled-name='bf_recorder_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_recorder_free'>
      <parameter type-id='e40e6dd2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_recorder_set_label' mangled-name='bf_recorder_set_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_recorder_set_label'>
      <parameter type-id='e40e6dd2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='80f4b756'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_recorder_status' mangled-name='bf_recorder_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_recorder_status'>
      <parameter type-id='cadd4fd7'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_recorder_save' mangled-name='bf_recorder_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_recorder_save'>
      <parameter type-id='cadd4fd7'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/save/reload.c' language='LANG_C11'>
    <function-decl name='bf_fight_reload' mangled-name='bf_fight_reload' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_reload'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='a73a8e94'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/save/replay.c' language='LANG_C11'>
    <class-decl name='bf_replay_info' size-in-bits='384' is-struct='yes' visibility='default' id='2672725e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='length' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='position' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rules_version' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='diverged_tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='host_commands' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='2f73c7cc' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_replay' type-id='71b03575' id='46a8e38e'/>
    <typedef-decl name='bf_replay_info' type-id='2672725e' id='71814c57'/>
    <pointer-type-def type-id='46a8e38e' size-in-bits='64' id='765ca605'/>
    <pointer-type-def type-id='71814c57' size-in-bits='64' id='e695dee4'/>
    <qualified-type-def type-id='46a8e38e' const='yes' id='8c069c7e'/>
    <pointer-type-def type-id='8c069c7e' size-in-bits='64' id='c268183c'/>
    <class-decl name='bf_replay' is-struct='yes' visibility='default' is-declaration-only='yes' id='71b03575'/>
    <function-decl name='bf_replay_detect' mangled-name='bf_replay_detect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_detect'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_replay_load' mangled-name='bf_replay_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_load'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0bbc09fc'/>
      <parameter type-id='de8aa910'/>
      <return type-id='765ca605'/>
    </function-decl>
    <function-decl name='bf_replay_free' mangled-name='bf_replay_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_free'>
      <parameter type-id='765ca605'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_replay_fight' mangled-name='bf_replay_fight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_fight'>
      <parameter type-id='c268183c'/>
      <return type-id='dcd55ebd'/>
    </function-decl>
    <function-decl name='bf_replay_step' mangled-name='bf_replay_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_step'>
      <parameter type-id='765ca605'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_replay_seek' mangled-name='bf_replay_seek' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_seek'>
      <parameter type-id='765ca605'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_replay_get' mangled-name='bf_replay_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_get'>
      <parameter type-id='c268183c'/>
      <parameter type-id='e695dee4'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_replay_label' mangled-name='bf_replay_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_replay_label'>
      <parameter type-id='c268183c'/>
      <parameter type-id='f0309aae'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/save/snapshot.c' language='LANG_C11'>
    <function-decl name='bf_fight_save' mangled-name='bf_fight_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_save'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_restore' mangled-name='bf_fight_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_restore'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/commands.c' language='LANG_C11'>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='bf_actor' type-id='8f92235e' id='f0309aae'/>
    <typedef-decl name='bf_fight' type-id='5cdffb4a' id='f2a19c75'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <pointer-type-def type-id='f0309aae' size-in-bits='64' id='cd13514b'/>
    <pointer-type-def type-id='f2a19c75' size-in-bits='64' id='d240c6b2'/>
    <function-decl name='bf_actor_press' mangled-name='bf_actor_press' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_press'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_press_at' mangled-name='bf_actor_press_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_press_at'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='eb29c7ae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_press_on' mangled-name='bf_actor_press_on' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_press_on'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='f0309aae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_press_stamped' mangled-name='bf_actor_press_stamped' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_press_stamped'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_release' mangled-name='bf_actor_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_release'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_move' mangled-name='bf_actor_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_move'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_place' mangled-name='bf_actor_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_place'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='eb29c7ae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_pose' mangled-name='bf_actor_pose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_pose'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_face' mangled-name='bf_actor_face' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_face'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_damage' mangled-name='bf_actor_damage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_damage'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_heal' mangled-name='bf_actor_heal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_heal'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_hp' mangled-name='bf_actor_set_hp' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_hp'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_immortal' mangled-name='bf_actor_set_immortal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_immortal'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_leave' mangled-name='bf_actor_leave' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_leave'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_send' mangled-name='bf_actor_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_send'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_join' mangled-name='bf_fight_join' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_join'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='cd13514b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_spawn' mangled-name='bf_fight_spawn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_spawn'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='cd13514b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_host' mangled-name='bf_actor_set_host' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_host'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='8f92235e'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_host_id' mangled-name='bf_actor_set_host_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_host_id'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_verdict_delay' mangled-name='bf_actor_set_verdict_delay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_verdict_delay'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_fact' mangled-name='bf_actor_set_fact' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_fact'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_pair_fact' mangled-name='bf_actor_set_pair_fact' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_pair_fact'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_contact' mangled-name='bf_fight_contact' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_contact'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_hit' mangled-name='bf_actor_hit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_hit'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_decide' mangled-name='bf_fight_decide' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_decide'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='b27cf427'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_apply_status' mangled-name='bf_actor_apply_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_apply_status'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_clear_status' mangled-name='bf_actor_clear_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_clear_status'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_clear_statuses' mangled-name='bf_actor_clear_statuses' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_clear_statuses'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_pose_hitbox' mangled-name='bf_fight_pose_hitbox' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_pose_hitbox'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='a34f7ab8'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_pose_hurtbox' mangled-name='bf_actor_pose_hurtbox' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_pose_hurtbox'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='a34f7ab8'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_force' mangled-name='bf_actor_force' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_force'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='f0309aae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_set_phase' mangled-name='bf_actor_set_phase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_set_phase'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_force_roll' mangled-name='bf_fight_force_roll' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_force_roll'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='9da381c4'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_reseed' mangled-name='bf_fight_reseed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_reseed'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_set_terrain' mangled-name='bf_fight_set_terrain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_set_terrain'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_projectile_stop' mangled-name='bf_projectile_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_projectile_stop'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='eb29c7ae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_projectile_bounce' mangled-name='bf_projectile_bounce' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_projectile_bounce'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='eb29c7ae'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <class-decl name='bf_fight' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cdffb4a'/>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/fight.c' language='LANG_C11'>
    <class-decl name='bf_fight_options' size-in-bits='1088' is-struct='yes' visibility='default' id='fa48fd19'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='phase' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='difficulty' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='players' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='extra_spawned' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='param_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='params' type-id='70b361fc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='allocator' type-id='532b204e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='shares' type-id='dcd55ebd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_value' size-in-bits='128' is-struct='yes' visibility='default' id='ad521a03'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_fight_options' type-id='fa48fd19' id='096c09d0'/>
    <typedef-decl name='bf_value' type-id='ad521a03' id='17673f4e'/>
    <qualified-type-def type-id='f2a19c75' const='yes' id='3e869045'/>
    <pointer-type-def type-id='3e869045' size-in-bits='64' id='dcd55ebd'/>
    <qualified-type-def type-id='096c09d0' const='yes' id='794ca8e0'/>
    <pointer-type-def type-id='794ca8e0' size-in-bits='64' id='bdadb5fe'/>
    <qualified-type-def type-id='17673f4e' const='yes' id='c43343be'/>
    <pointer-type-def type-id='c43343be' size-in-bits='64' id='70b361fc'/>
    <function-decl name='bf_fight_defaults' mangled-name='bf_fight_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_defaults'>
      <return type-id='096c09d0'/>
    </function-decl>
    <function-decl name='bf_fight_check_options' mangled-name='bf_fight_check_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_check_options'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='bdadb5fe'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_create' mangled-name='bf_fight_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_create'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='bdadb5fe'/>
      <return type-id='d240c6b2'/>
    </function-decl>
    <function-decl name='bf_fight_reset' mangled-name='bf_fight_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_reset'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='bdadb5fe'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_clone' mangled-name='bf_fight_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_clone'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='d240c6b2'/>
    </function-decl>
    <function-decl name='bf_fight_copy' mangled-name='bf_fight_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_copy'>
      <parameter type-id='d240c6b2'/>
      <parameter type-id='dcd55ebd'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_free' mangled-name='bf_fight_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_free'>
      <parameter type-id='d240c6b2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_fight_encounter' mangled-name='bf_fight_encounter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_encounter'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='a73a8e94'/>
    </function-decl>
    <function-decl name='bf_fight_state_size' mangled-name='bf_fight_state_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_state_size'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='bf_fight_tick' mangled-name='bf_fight_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_tick'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_result' mangled-name='bf_fight_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_result'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='0ae6c610'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/level.c' language='LANG_C11'>
    <enum-decl name='bf_terrain_kind' id='c86883f1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_TERRAIN_SOLID' value='0'/>
      <enumerator name='BF_TERRAIN_PLATFORM' value='1'/>
      <enumerator name='BF_TERRAIN_REGION' value='2'/>
    </enum-decl>
    <class-decl name='bf_terrain_piece' size-in-bits='640' is-struct='yes' visibility='default' id='cb7f033e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tags' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='af9e9855' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='corner_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='a' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='b' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='c' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='d' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='bottom' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_terrain_kind' type-id='c86883f1' id='af9e9855'/>
    <typedef-decl name='bf_terrain_piece' type-id='cb7f033e' id='8c9885b7'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='96' id='6f7eb9e8'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <pointer-type-def type-id='8c9885b7' size-in-bits='64' id='d83effe4'/>
    <function-decl name='bf_encounter_terrain' mangled-name='bf_encounter_terrain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_encounter_terrain'>
      <parameter type-id='a73a8e94'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='eb29c7ae'/>
      <parameter type-id='d83effe4'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_terrain_off' mangled-name='bf_fight_terrain_off' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_terrain_off'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/observer.c' language='LANG_C11'>
    <enum-decl name='bf_area_role' id='839baab5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_AREA_COMING' value='0'/>
      <enumerator name='BF_AREA_HIT' value='1'/>
      <enumerator name='BF_AREA_SENSOR' value='2'/>
      <enumerator name='BF_AREA_HURT' value='3'/>
      <enumerator name='BF_AREA_GUARD' value='4'/>
      <enumerator name='BF_AREA_SOLID' value='5'/>
    </enum-decl>
    <enum-decl name='bf_role' id='e8eed141'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_ROLE_NONE' value='0'/>
      <enumerator name='BF_ROLE_PLAYER' value='1'/>
      <enumerator name='BF_ROLE_BOSS' value='2'/>
    </enum-decl>
    <enum-decl name='bf_stage' id='b1877565'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_STAGE_NONE' value='0'/>
      <enumerator name='BF_STAGE_STARTUP' value='1'/>
      <enumerator name='BF_STAGE_ACTIVE' value='2'/>
      <enumerator name='BF_STAGE_RECOVERY' value='3'/>
    </enum-decl>
    <class-decl name='bf_action' size-in-bits='256' is-struct='yes' visibility='default' id='8de126b8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='held' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wants_release' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='cooldown_left' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='defends' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_actor_info' size-in-bits='2048' is-struct='yes' visibility='default' id='d86060a0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hp' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_hp' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='host_id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='id' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='owner' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='kind' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='team' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='role' type-id='3f032c0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='previous_position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='facing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='previous_facing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='body' type-id='f3862d12' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='alive' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='grounded' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='solid' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='vulnerable' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='phase' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='phase_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='phase_name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1440'>
        <var-decl name='level' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='state' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='attack' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='stage' type-id='967ef9b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1568'>
        <var-decl name='progress' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='defence' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1632'>
        <var-decl name='guarding' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='startup' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1696'>
        <var-decl name='active' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='recovery' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1760'>
        <var-decl name='host' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='verdict_delay' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1824'>
        <var-decl name='reserved' type-id='2f73c7cc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_area' size-in-bits='896' is-struct='yes' visibility='default' id='059664bf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='role' type-id='fbda2819' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='shape' type-id='f3862d12' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='id' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='only' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='lasting' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='impact_tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='progress' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_meter' size-in-bits='320' is-struct='yes' visibility='default' id='92758abb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='min' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='id' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_observation' size-in-bits='1024' is-struct='yes' visibility='default' id='394c59fc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='result' type-id='0ae6c610' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actor_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='area_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='telegraph_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='projectile_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='status_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='meter_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='action_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='actors' type-id='5a0bbef7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='areas' type-id='130dc7c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='telegraphs' type-id='782d3923' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='projectiles' type-id='f678020c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='statuses' type-id='5fffb37b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='meters' type-id='3a0603a4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='actions' type-id='0b688d8b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='terrain_off' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='reserved' type-id='33718f81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_projectile' size-in-bits='448' is-struct='yes' visibility='default' id='2f41bb41'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='owner' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='team' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='previous_position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_status' size-in-bits='320' is-struct='yes' visibility='default' id='deac2f64'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='amount' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='stacks' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ticks_left' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_telegraph' size-in-bits='256' is-struct='yes' visibility='default' id='44c0d18a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='signal' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='attack' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='impact_tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_action' type-id='8de126b8' id='6c516ad3'/>
    <typedef-decl name='bf_actor_info' type-id='d86060a0' id='c42dc5b7'/>
    <typedef-decl name='bf_area' type-id='059664bf' id='e187ac18'/>
    <typedef-decl name='bf_area_role' type-id='839baab5' id='fbda2819'/>
    <typedef-decl name='bf_meter' type-id='92758abb' id='0db82d36'/>
    <typedef-decl name='bf_observation' type-id='394c59fc' id='2d78b281'/>
    <typedef-decl name='bf_observer' type-id='8f7daf8c' id='d0bc4803'/>
    <typedef-decl name='bf_projectile' type-id='2f41bb41' id='d82233fe'/>
    <typedef-decl name='bf_role' type-id='e8eed141' id='3f032c0d'/>
    <typedef-decl name='bf_stage' type-id='b1877565' id='967ef9b9'/>
    <typedef-decl name='bf_status' type-id='deac2f64' id='0779d8a3'/>
    <typedef-decl name='bf_telegraph' type-id='44c0d18a' id='3ca27c4b'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='192' id='33718f81'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <pointer-type-def type-id='d0bc4803' size-in-bits='64' id='ff40457a'/>
    <qualified-type-def type-id='6c516ad3' const='yes' id='b59a9f03'/>
    <pointer-type-def type-id='b59a9f03' size-in-bits='64' id='0b688d8b'/>
    <qualified-type-def type-id='c42dc5b7' const='yes' id='255a3ba7'/>
    <pointer-type-def type-id='255a3ba7' size-in-bits='64' id='5a0bbef7'/>
    <qualified-type-def type-id='532b204e' const='yes' id='4f10fbbe'/>
    <pointer-type-def type-id='4f10fbbe' size-in-bits='64' id='0bbc09fc'/>
    <qualified-type-def type-id='e187ac18' const='yes' id='ed108cc8'/>
    <pointer-type-def type-id='ed108cc8' size-in-bits='64' id='130dc7c6'/>
    <qualified-type-def type-id='0db82d36' const='yes' id='e68bc466'/>
    <pointer-type-def type-id='e68bc466' size-in-bits='64' id='3a0603a4'/>
    <qualified-type-def type-id='2d78b281' const='yes' id='47d2ff31'/>
    <pointer-type-def type-id='47d2ff31' size-in-bits='64' id='2c279781'/>
    <qualified-type-def type-id='d82233fe' const='yes' id='d6846d6e'/>
    <pointer-type-def type-id='d6846d6e' size-in-bits='64' id='f678020c'/>
    <qualified-type-def type-id='0779d8a3' const='yes' id='e1725753'/>
    <pointer-type-def type-id='e1725753' size-in-bits='64' id='5fffb37b'/>
    <qualified-type-def type-id='3ca27c4b' const='yes' id='d6e2e41b'/>
    <pointer-type-def type-id='d6e2e41b' size-in-bits='64' id='782d3923'/>
    <class-decl name='bf_observer' is-struct='yes' visibility='default' is-declaration-only='yes' id='8f7daf8c'/>
    <function-decl name='bf_observer_create' mangled-name='bf_observer_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_observer_create'>
      <parameter type-id='0bbc09fc'/>
      <return type-id='ff40457a'/>
    </function-decl>
    <function-decl name='bf_observer_free' mangled-name='bf_observer_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_observer_free'>
      <parameter type-id='ff40457a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_observer_look' mangled-name='bf_observer_look' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_observer_look'>
      <parameter type-id='ff40457a'/>
      <parameter type-id='dcd55ebd'/>
      <return type-id='2c279781'/>
    </function-decl>
    <function-decl name='bf_observer_keep' mangled-name='bf_observer_keep' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_observer_keep'>
      <parameter type-id='ff40457a'/>
      <parameter type-id='2c279781'/>
      <return type-id='2c279781'/>
    </function-decl>
    <function-decl name='bf_observation_actor' mangled-name='bf_observation_actor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_observation_actor'>
      <parameter type-id='2c279781'/>
      <parameter type-id='f0309aae'/>
      <return type-id='5a0bbef7'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/query.c' language='LANG_C11'>
    <class-decl name='bf_animation' size-in-bits='480' is-struct='yes' visibility='default' id='57ff78b8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='velocity' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='clock_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='hitstop' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='move' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='move_ticks' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='2f8b211b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_animation' type-id='57ff78b8' id='774cf4e9'/>
    <pointer-type-def type-id='6c516ad3' size-in-bits='64' id='f632ab7e'/>
    <pointer-type-def type-id='c42dc5b7' size-in-bits='64' id='2001f6e6'/>
    <pointer-type-def type-id='774cf4e9' size-in-bits='64' id='e44a49de'/>
    <pointer-type-def type-id='e187ac18' size-in-bits='64' id='9c78b187'/>
    <pointer-type-def type-id='0db82d36' size-in-bits='64' id='492bd97b'/>
    <pointer-type-def type-id='d82233fe' size-in-bits='64' id='24455b49'/>
    <pointer-type-def type-id='f3862d12' size-in-bits='64' id='d5543a7f'/>
    <pointer-type-def type-id='0779d8a3' size-in-bits='64' id='1d01d842'/>
    <pointer-type-def type-id='3ca27c4b' size-in-bits='64' id='94463808'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <function-decl name='bf_fight_actor' mangled-name='bf_fight_actor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_actor'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='80f4b756'/>
      <return type-id='f0309aae'/>
    </function-decl>
    <function-decl name='bf_actor_get' mangled-name='bf_actor_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_get'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='2001f6e6'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_animation' mangled-name='bf_actor_animation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_animation'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='e44a49de'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_actors' mangled-name='bf_fight_actors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_actors'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='2001f6e6'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_areas' mangled-name='bf_fight_areas' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_areas'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='9c78b187'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_telegraphs' mangled-name='bf_fight_telegraphs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_telegraphs'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='94463808'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_projectile_shapes' mangled-name='bf_fight_projectile_shapes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_projectile_shapes'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='d5543a7f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_projectiles' mangled-name='bf_fight_projectiles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_projectiles'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='24455b49'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_actor_statuses' mangled-name='bf_actor_statuses' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_statuses'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='1d01d842'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_actor_meters' mangled-name='bf_actor_meters' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_meters'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='492bd97b'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_actor_actions' mangled-name='bf_actor_actions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_actions'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='f632ab7e'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_actor_value' mangled-name='bf_actor_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_value'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='7408d286'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_pair_value' mangled-name='bf_actor_pair_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_pair_value'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='7408d286'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_describe' mangled-name='bf_actor_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_describe'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/rectangles.c' language='LANG_C11'>
    <enum-decl name='bf_axes_kind' id='ceb8720b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_AXES_UNITY' value='0'/>
      <enumerator name='BF_AXES_GODOT_3D' value='1'/>
      <enumerator name='BF_AXES_2D_TOP' value='2'/>
      <enumerator name='BF_AXES_2D_SIDE' value='3'/>
    </enum-decl>
    <enum-decl name='bf_rectangle_role' id='6c93be5f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_RECTANGLE_WARNING' value='0'/>
      <enumerator name='BF_RECTANGLE_BODY' value='1'/>
      <enumerator name='BF_RECTANGLE_HITBOX' value='2'/>
      <enumerator name='BF_RECTANGLE_PROJECTILE' value='3'/>
    </enum-decl>
    <class-decl name='bf_axes' size-in-bits='256' is-struct='yes' visibility='default' id='ad9cb1ab'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='11208cd7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='origin' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_rectangle' size-in-bits='384' is-struct='yes' visibility='default' id='7dc3d7eb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='role' type-id='da3a8e53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='progress' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_axes' type-id='ad9cb1ab' id='790396cc'/>
    <typedef-decl name='bf_axes_kind' type-id='ceb8720b' id='11208cd7'/>
    <typedef-decl name='bf_rectangle' type-id='7dc3d7eb' id='1764f482'/>
    <typedef-decl name='bf_rectangle_role' type-id='6c93be5f' id='da3a8e53'/>
    <pointer-type-def type-id='1764f482' size-in-bits='64' id='73967b9b'/>
    <qualified-type-def type-id='790396cc' const='yes' id='652ba8dc'/>
    <pointer-type-def type-id='652ba8dc' size-in-bits='64' id='39bafb42'/>
    <function-decl name='bf_fight_rectangles' mangled-name='bf_fight_rectangles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_rectangles'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='39bafb42'/>
      <parameter type-id='73967b9b'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/api/watch.c' language='LANG_C11'>
    <enum-decl name='bf_reading_type' id='6434afec'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_READING_NUMBER' value='0'/>
      <enumerator name='BF_READING_CONDITION' value='1'/>
      <enumerator name='BF_READING_POINT' value='2'/>
      <enumerator name='BF_READING_ACTOR' value='3'/>
      <enumerator name='BF_READING_NAME' value='4'/>
    </enum-decl>
    <class-decl name='bf_reading' size-in-bits='384' is-struct='yes' visibility='default' id='a8cb105e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='number' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='9470b888' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='point' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_timeline' size-in-bits='320' is-struct='yes' visibility='default' id='4e42cfb1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='file' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='column' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='move' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='depth' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='foreground' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_reading' type-id='a8cb105e' id='65532d3f'/>
    <typedef-decl name='bf_reading_type' type-id='6434afec' id='9470b888'/>
    <typedef-decl name='bf_timeline' type-id='4e42cfb1' id='bdfc1d02'/>
    <pointer-type-def type-id='65532d3f' size-in-bits='64' id='ab268fa4'/>
    <pointer-type-def type-id='afdeee8d' size-in-bits='64' id='dddf6364'/>
    <pointer-type-def type-id='bdfc1d02' size-in-bits='64' id='a8dbf849'/>
    <qualified-type-def type-id='ead239fc' const='yes' id='31f0f3ac'/>
    <pointer-type-def type-id='31f0f3ac' size-in-bits='64' id='244f5bf2'/>
    <class-decl name='bf_watch' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a056e2'/>
    <function-decl name='bf_watch_read' mangled-name='bf_watch_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_watch_read'>
      <parameter type-id='244f5bf2'/>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='ab268fa4'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_actor_timelines' mangled-name='bf_actor_timelines' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_timelines'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='a8dbf849'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_actor_refusal' mangled-name='bf_actor_refusal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_actor_refusal'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='f0309aae'/>
      <parameter type-id='de524bda'/>
      <parameter type-id='dddf6364'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/expr/rolls.c' language='LANG_C11'>
    <class-decl name='bf_candidate' size-in-bits='320' is-struct='yes' visibility='default' id='917cd09b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='choice' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='move' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='file' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reason' type-id='afdeee8d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='chance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_roll' size-in-bits='256' is-struct='yes' visibility='default' id='496daa35'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ways' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='result' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_candidate' type-id='917cd09b' id='0cd9c5b6'/>
    <typedef-decl name='bf_roll' type-id='496daa35' id='36031de2'/>
    <pointer-type-def type-id='0cd9c5b6' size-in-bits='64' id='faeebccb'/>
    <pointer-type-def type-id='36031de2' size-in-bits='64' id='0ec51dd5'/>
    <function-decl name='bf_fight_rolls' mangled-name='bf_fight_rolls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_rolls'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='0ec51dd5'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_fight_explain' mangled-name='bf_fight_explain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_explain'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_candidates' mangled-name='bf_fight_candidates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_candidates'>
      <parameter type-id='dcd55ebd'/>
      <parameter type-id='faeebccb'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/state/events.c' language='LANG_C11'>
    <class-decl name='bf_event' size-in-bits='1088' is-struct='yes' visibility='default' id='7f9ae936'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seq' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='amount' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='hp' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='host_actor' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='host_target' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='type' type-id='9c7a87e4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='actor' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='target' type-id='f0309aae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='attack' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='name' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='detail' type-id='de524bda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='id' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='outcome' type-id='b27cf427' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='reason' type-id='afdeee8d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='result' type-id='0ae6c610' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='impact_tick' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='timing' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='phase' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='first' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='position' type-id='eb29c7ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='facing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='bf_events' size-in-bits='256' is-struct='yes' visibility='default' id='25dd379f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='items' type-id='77589c53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='shapes' type-id='a34f7ab8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='values' type-id='70b361fc' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_event' type-id='7f9ae936' id='4570617b'/>
    <typedef-decl name='bf_events' type-id='25dd379f' id='57e8bf98'/>
    <qualified-type-def type-id='4570617b' const='yes' id='3dc0b26b'/>
    <pointer-type-def type-id='3dc0b26b' size-in-bits='64' id='77589c53'/>
    <function-decl name='bf_fight_events' mangled-name='bf_fight_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_events'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='57e8bf98'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/state/key.c' language='LANG_C11'>
    <function-decl name='bf_fight_key' mangled-name='bf_fight_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_key'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/state/record.c' language='LANG_C11'>
    <function-decl name='bf_fight_hash' mangled-name='bf_fight_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_hash'>
      <parameter type-id='dcd55ebd'/>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/sim/tick.c' language='LANG_C11'>
    <function-decl name='bf_fight_step' mangled-name='bf_fight_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_step'>
      <parameter type-id='d240c6b2'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_advance' mangled-name='bf_fight_advance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_advance'>
      <parameter type-id='d240c6b2'/>
      <return type-id='35cffe85'/>
    </function-decl>
    <function-decl name='bf_fight_resolve' mangled-name='bf_fight_resolve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_fight_resolve'>
      <parameter type-id='d240c6b2'/>
      <return type-id='35cffe85'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/source/encoding.c' language='LANG_C11'>
    <enum-decl name='bf_problem' id='efb408e4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_PROBLEM_USAGE' value='0'/>
      <enumerator name='BF_PROBLEM_MEMORY' value='1'/>
      <enumerator name='BF_PROBLEM_FILE' value='2'/>
      <enumerator name='BF_PROBLEM_SYNTAX' value='3'/>
      <enumerator name='BF_PROBLEM_VERSION' value='4'/>
      <enumerator name='BF_PROBLEM_DAMAGED' value='5'/>
      <enumerator name='BF_PROBLEM_DUPLICATE' value='6'/>
      <enumerator name='BF_PROBLEM_UNKNOWN_KEY' value='7'/>
      <enumerator name='BF_PROBLEM_MISSING_KEY' value='8'/>
      <enumerator name='BF_PROBLEM_TYPE' value='9'/>
      <enumerator name='BF_PROBLEM_UNKNOWN_NAME' value='10'/>
      <enumerator name='BF_PROBLEM_VALUE' value='11'/>
      <enumerator name='BF_PROBLEM_CYCLE' value='12'/>
      <enumerator name='BF_PROBLEM_TIMELESS_LOOP' value='13'/>
      <enumerator name='BF_PROBLEM_LIMIT' value='14'/>
      <enumerator name='BF_PROBLEM_BROKEN_PROMISE' value='15'/>
      <enumerator name='BF_PROBLEM_TWO_MEANINGS' value='16'/>
      <enumerator name='BF_PROBLEM_NO_TELEGRAPH' value='17'/>
      <enumerator name='BF_PROBLEM_NO_RESPONSE' value='18'/>
      <enumerator name='BF_PROBLEM_PHASE' value='19'/>
      <enumerator name='BF_PROBLEM_SHORT_WIND_UP' value='20'/>
      <enumerator name='BF_PROBLEM_UNUSED' value='21'/>
      <enumerator name='BF_PROBLEM_EXPECTATION' value='22'/>
      <enumerator name='BF_PROBLEM_STUN_LOCK' value='23'/>
      <enumerator name='BF_PROBLEM_FAULT' value='24'/>
      <enumerator name='BF_PROBLEM_DEAD_CONDITION' value='25'/>
      <enumerator name='BF_PROBLEM_NO_ANSWER' value='26'/>
      <enumerator name='BF_PROBLEM_TIGHT_WINDOW' value='27'/>
    </enum-decl>
    <enum-decl name='bf_severity' id='d578983a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='BF_SEVERITY_ERROR' value='0'/>
      <enumerator name='BF_SEVERITY_WARNING' value='1'/>
    </enum-decl>
    <class-decl name='bf_diagnostic' size-in-bits='448' is-struct='yes' visibility='default' id='b28e63f5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='severity' type-id='d44f5d3e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='problem' type-id='84e00e60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='column' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='file' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='message' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='source_line' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_diagnostic' type-id='b28e63f5' id='67428032'/>
    <typedef-decl name='bf_problem' type-id='efb408e4' id='84e00e60'/>
    <typedef-decl name='bf_severity' type-id='d578983a' id='d44f5d3e'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='128' id='6f6d70c7'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <pointer-type-def type-id='67428032' size-in-bits='64' id='119cdd25'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='bf_text_decode' mangled-name='bf_text_decode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_text_decode'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='119cdd25'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/source/report.c' language='LANG_C11'>
    <class-decl name='bf_diagnostics' size-in-bits='192' is-struct='yes' visibility='default' id='9c26abf2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='error_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='items' type-id='11e8a5f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='storage' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='bf_diagnostics' type-id='9c26abf2' id='ceafe653'/>
    <pointer-type-def type-id='ceafe653' size-in-bits='64' id='de8aa910'/>
    <qualified-type-def type-id='67428032' const='yes' id='1f125d02'/>
    <pointer-type-def type-id='1f125d02' size-in-bits='64' id='11e8a5f8'/>
    <qualified-type-def type-id='ceafe653' const='yes' id='5ae918e3'/>
    <pointer-type-def type-id='5ae918e3' size-in-bits='64' id='e5f2046b'/>
    <function-decl name='bf_diagnostics_free' mangled-name='bf_diagnostics_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_diagnostics_free'>
      <parameter type-id='de8aa910'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='bf_diagnostic_format' mangled-name='bf_diagnostic_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_diagnostic_format'>
      <parameter type-id='11e8a5f8'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='bf_diagnostics_format' mangled-name='bf_diagnostics_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_diagnostics_format'>
      <parameter type-id='e5f2046b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../../lib/std/kits.c' language='LANG_C11'>
    <function-decl name='bf_kit_name' mangled-name='bf_kit_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_kit_name'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='bf_kit_text' mangled-name='bf_kit_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bf_kit_text'>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
