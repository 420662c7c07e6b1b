minimal_example = executable('minimal', 'minimal.c', dependencies: bossfight_dep)
