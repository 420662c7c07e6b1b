yaml_dep = dependency('yaml-0.1', required: get_option('yaml'))
stb_dep = dependency('stb', include_type: 'system', required: false, allow_fallback: true)
if stb_dep.found()
  # Only the header: the package's library would clash with a game's own copy.
  stb_dep = stb_dep.partial_dependency(compile_args: true, includes: true)
elif not cc.has_header('stb_ds.h')
  error('stb_ds.h is missing: install it (libstb-dev on Debian), or name its folder with -Dc_args=-isystem/that/folder')
endif

kits = files(
  'std/duel.yaml',
  'std/platformer.yaml',
  'std/raid.yaml',
  'std/shooter.yaml',
  'std/signals.yaml',
)
embed_script = files('std/embed.py')
kit_table = custom_target('kit_table',
  input: [embed_script, kits],
  output: 'kit_table.inc',
  command: [python, embed_script, '@OUTPUT@', kits],
)

# What runs only while a file loads.
loader_sources = files(
  'source/array.c',
  'source/disk.c',
  'source/encoding.c',
  'source/packed.c',
  'source/path.c',
  'source/report.c',
  'source/tree.c',
  'compile/abilities.c',
  'compile/actors.c',
  'compile/arena.c',
  'compile/bounds.c',
  'compile/builder.c',
  'compile/calls.c',
  'compile/compile.c',
  'compile/crowds.c',
  'compile/described.c',
  'compile/duties.c',
  'compile/expect.c',
  'compile/expr_build.c',
  'compile/expr_names.c',
  'compile/expr_parse.c',
  'compile/fields.c',
  'compile/format_builtins.c',
  'compile/format_sections.c',
  'compile/format_steps.c',
  'compile/format_tests.c',
  'compile/grabs.c',
  'compile/hits.c',
  'compile/include.c',
  'compile/inherit.c',
  'compile/load.c',
  'compile/measure.c',
  'compile/outlines.c',
  'compile/override.c',
  'compile/phases.c',
  'compile/projectiles.c',
  'compile/reactions.c',
  'compile/scenarios.c',
  'compile/schema.c',
  'compile/scope.c',
  'compile/script.c',
  'compile/shares.c',
  'compile/shortcuts.c',
  'compile/sites.c',
  'compile/sizing.c',
  'compile/step_effects.c',
  'compile/step_motions.c',
  'compile/steps.c',
  'compile/tiles.c',
  'compile/values.c',
  'compile/variants.c',
  'compile/words.c',
)

library_sources = files(
  'base/array.c',
  'base/bytes.c',
  'base/decimal.c',
  'base/fixed.c',
  'base/geometry.c',
  'base/memory.c',
  'base/public.c',
  'base/sort.c',
  'base/text.c',
  'base/vector.c',
  'model/capacity.c',
  'model/encounter.c',
  'model/names.c',
  'model/operators.c',
  'model/steps.c',
  'model/terrain.c',
  'sim/api/commands.c',
  'sim/api/fight.c',
  'sim/api/intake.c',
  'sim/api/level.c',
  'sim/api/observer.c',
  'sim/api/orders.c',
  'sim/api/query.c',
  'sim/api/rectangles.c',
  'sim/api/watch.c',
  'sim/combat/beams.c',
  'sim/combat/clashes.c',
  'sim/combat/contacts.c',
  'sim/combat/damage.c',
  'sim/combat/ghost.c',
  'sim/combat/grazes.c',
  'sim/combat/health.c',
  'sim/combat/held_hits.c',
  'sim/combat/hitboxes.c',
  'sim/combat/nearness.c',
  'sim/combat/parry.c',
  'sim/combat/poses.c',
  'sim/combat/resolve.c',
  'sim/expr/bodies.c',
  'sim/expr/calls.c',
  'sim/expr/evaluate.c',
  'sim/expr/groups.c',
  'sim/expr/properties.c',
  'sim/expr/rolls.c',
  'sim/expr/select.c',
  'sim/physics/aim.c',
  'sim/physics/chains.c',
  'sim/physics/clearance.c',
  'sim/physics/collide.c',
  'sim/physics/courses.c',
  'sim/physics/flight.c',
  'sim/physics/flight_lanes.c',
  'sim/physics/forces.c',
  'sim/physics/grabs.c',
  'sim/physics/hosted.c',
  'sim/physics/level.c',
  'sim/physics/motion.c',
  'sim/physics/movement.c',
  'sim/physics/paths.c',
  'sim/physics/places.c',
  'sim/physics/projectiles.c',
  'sim/physics/riders.c',
  'sim/physics/routes.c',
  'sim/physics/scripts.c',
  'sim/physics/solids.c',
  'sim/physics/steering.c',
  'sim/physics/walk.c',
  'sim/physics/walls.c',
  'sim/imitate.c',
  'sim/quiet.c',
  'sim/reset.c',
  'sim/result.c',
  'sim/search.c',
  'sim/state/events.c',
  'sim/state/fields.c',
  'sim/state/index.c',
  'sim/state/invariants.c',
  'sim/state/key.c',
  'sim/state/lanes.c',
  'sim/state/layout.c',
  'sim/state/lookup.c',
  'sim/state/record.c',
  'sim/tick.c',
  'sim/timeline/actions.c',
  'sim/timeline/actors.c',
  'sim/timeline/attachments.c',
  'sim/timeline/attack.c',
  'sim/timeline/effects.c',
  'sim/timeline/flow.c',
  'sim/timeline/hitstop.c',
  'sim/timeline/interruptions.c',
  'sim/timeline/pattern.c',
  'sim/timeline/phases.c',
  'sim/timeline/run.c',
  'sim/timeline/staggers.c',
  'sim/timeline/statuses.c',
  'sim/timeline/tasks.c',
  'sim/timeline/triggers.c',
  'sim/timeline/variables.c',
  'std/kits.c',
  'save/patch.c',
  'save/read_state.c',
  'save/recorder.c',
  'save/reload.c',
  'save/replay.c',
  'save/retune.c',
  'save/snapshot.c',
)
foreach folder : ['host', 'analysis/bots', 'analysis/check', 'analysis/plan', 'analysis/prove', 'analysis/search', 'analysis/simulate', 'net']
  subdir(folder)
endforeach

without_yaml_source = files('source/yaml_absent.c')
yaml_source = yaml_dep.found() ? files('source/yaml_advice.c', 'source/yaml_reader.c') : without_yaml_source

# So that a game's linker can drop each function that the game does not use.
droppable = host_machine.system() == 'windows' ? [] : cc.get_supported_arguments('-ffunction-sections', '-fdata-sections')

private_headers = include_directories('.')
library_settings = {
  'include_directories': [public_headers, private_headers],
  'dependencies': [yaml_dep, stb_dep],
  'gnu_symbol_visibility': 'hidden',
  'c_args': droppable,
  'pic': true,
}

# Where the rest is optimised for speed, the loader is optimised for size. Meson has no flags for single files.
loader_objects = static_library('bossfight_loader', loader_sources,
  kwargs: library_settings,
  override_options: get_option('optimization') in ['2', '3'] ? ['optimization=s'] : [],
  build_by_default: false,
).extract_all_objects(recursive: false)

# The programs link the static library whatever is asked for. A game's own build installs only what it needs to run.
# WebAssembly has no shared libraries.
has_shared = host_machine.system() not in ['emscripten', 'wasi']
linkage = has_shared ? get_option('default_library') : 'static'
on_its_own = not meson.is_subproject()
installs_static = on_its_own and linkage != 'shared'
installs_shared = linkage == 'shared' or (on_its_own and linkage == 'both')

static_lib = static_library('bossfight', library_sources, yaml_source, kit_table,
  kwargs: library_settings,
  objects: loader_objects,
  build_by_default: installs_static,
  install: installs_static,
)

shared_settings = {'link_whole': static_lib, 'dependencies': yaml_dep}
# Windows can mark exports in the objects, but a game that linked those would export the library's functions as its own.
if host_machine.system() in ['windows', 'cygwin']
  shared_settings += {'vs_module_defs': custom_target('exports',
    output: 'bossfight.def',
    command: [python, files('exports.py'), '@OUTPUT@', meson.project_source_root() / 'include/bossfight'],
    build_always_stale: true,
    build_by_default: false,
  )}
endif
if has_shared
  shared_lib = shared_library('bossfight',
    kwargs: shared_settings,
    version: meson.project_version(),
    build_by_default: installs_shared,
    install: installs_shared,
  )
else
  shared_lib = static_lib
endif

bossfight_dep = declare_dependency(include_directories: public_headers, link_with: shared_lib)
bossfight_static_dep = declare_dependency(
  include_directories: public_headers,
  link_with: static_lib,
  dependencies: yaml_dep.partial_dependency(link_args: true, links: true),
)
meson.override_dependency('bossfight', linkage == 'shared' ? bossfight_dep : bossfight_static_dep)
