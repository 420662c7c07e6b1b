library_sources += files('budget.c', 'inspect.c', 'rollout.c', 'states.c')
