// The format's tables once more, with their prose, under other names. Only the schema uses this copy, so a game that
// never asks for the schema does not link the prose.

// BEGIN COPY (the one-file build has no need of it)
#define BFI_WITH_PROSE
#define bfi_action_section bfi_described_action_section
#define bfi_actor_section bfi_described_actor_section
#define bfi_arena_section bfi_described_arena_section
#define bfi_attack_section bfi_described_attack_section
#define bfi_body_section bfi_described_body_section
#define bfi_bound_section bfi_described_bound_section
#define bfi_dash_section bfi_described_dash_section
#define bfi_defence_section bfi_described_defence_section
#define bfi_expect_section bfi_described_expect_section
#define bfi_falloff_section bfi_described_falloff_section
#define bfi_file_section bfi_described_file_section
#define bfi_grade_section bfi_described_grade_section
#define bfi_hitbox_section bfi_described_hitbox_section
#define bfi_hop_section bfi_described_hop_section
#define bfi_hurtbox_section bfi_described_hurtbox_section
#define bfi_limits_section bfi_described_limits_section
#define bfi_advice_section bfi_described_advice_section
#define bfi_meter_section bfi_described_meter_section
#define bfi_move_section bfi_described_move_section
#define bfi_option_section bfi_described_option_section
#define bfi_phase_section bfi_described_phase_section
#define bfi_projectile_section bfi_described_projectile_section
#define bfi_reaction_section bfi_described_reaction_section
#define bfi_scenario_section bfi_described_scenario_section
#define bfi_script_section bfi_described_script_section
#define bfi_selector_section bfi_described_selector_section
#define bfi_signal_section bfi_described_signal_section
#define bfi_solid_section bfi_described_solid_section
#define bfi_status_section bfi_described_status_section
#define bfi_telegraph_section bfi_described_telegraph_section
#define bfi_tile_section bfi_described_tile_section
#define bfi_tiles_section bfi_described_tiles_section
#define bfi_wave_section bfi_described_wave_section
#define bfi_builtin_count bfi_described_builtin_count
#define bfi_builtins bfi_described_builtins
#define bfi_guard_keys bfi_described_guard_keys
#define bfi_verb_count bfi_described_verb_count
#define bfi_verbs bfi_described_verbs

// NOLINTBEGIN(bugprone-suspicious-include)
#include "compile/format_builtins.c"
#include "compile/format_sections.c"
#include "compile/format_steps.c"
#include "compile/format_tests.c"
// NOLINTEND(bugprone-suspicious-include)
// END COPY

#include "compile/format.h"

const described_format bfi_described = {&bfi_file_section, &bfi_selector_section, &bfi_reaction_section, bfi_verbs,
                                        bfi_builtins};
