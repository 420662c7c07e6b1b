builder_example = executable('builder', 'builder.c', dependencies: bossfight_dep)
