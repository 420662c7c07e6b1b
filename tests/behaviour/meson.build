behaviour_support = static_library('behaviour_support', 'support.c',
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [bossfight_dep, script_dep, check_dep],
)

behaviour_deps = declare_dependency(
  include_directories: include_directories('.'),
  link_with: behaviour_support,
  dependencies: [bossfight_dep, script_dep, check_dep, cc.find_library('m', required: false)],
)

localedef = find_program('localedef', required: false)
locales = []
if localedef.found() and import('fs').is_file('/usr/share/i18n/locales/tr_TR')
  foreach language : ['de_DE', 'tr_TR']
    locales += custom_target(
      output: language + '.UTF-8',
      command: [localedef, '-f', 'UTF-8', '-i', language, '@OUTPUT@'],
      build_by_default: true,
    )
  endforeach
endif

foreach name : [
  'api', 'bad_files', 'builder', 'bullets', 'choice', 'counts', 'duel', 'endings', 'expressions', 'faults',
  'frost_spell', 'hits', 'limits', 'loading',
  'mechanics', 'motion', 'namahage', 'oni', 'packed', 'phases', 'posture_duel', 'projectiles', 'raid_golem',
  'random_play', 'root', 'saved_files',
  'shortcuts', 'snow_stage', 'spellings', 'steering', 'swiper', 'targets', 'terrain', 'time', 'timelines',
  'twins', 'watch', 'yukiusagi',
]
  test(name,
    executable('test_' + name, 'test_@0@.c'.format(name), dependencies: behaviour_deps),
    suite: 'behaviour',
    timeout: 300,
    env: locales.length() > 0 ? {'LOCPATH': meson.current_build_dir()} : {},
    depends: locales,
  )
endforeach

foreach folder : ['host', 'check', 'human', 'perfect', 'prove', 'rules']
  subdir(folder)
endforeach
