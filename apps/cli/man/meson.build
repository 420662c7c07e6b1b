# The pages are made from each program's --help, which a cross build cannot ask for.
installed_programs = [bossfight_command] + get_variable('sdl_program', []) + get_variable('network_programs', [])
man_pages = []
foreach program : meson.is_cross_build() ? [] : installed_programs
  man_pages += custom_target(program.name() + '.1',
    input: ['make_page.py', program, program.name() == 'bossfight' ? 'bossfight.1.in' : 'program.1.in'],
    output: program.name() + '.1',
    command: [python, '@INPUT0@', '@OUTPUT@', program.full_path(), '@INPUT2@'],
    install: true,
    install_dir: get_option('mandir') / 'man1',
    install_tag: 'man',
  )
endforeach
