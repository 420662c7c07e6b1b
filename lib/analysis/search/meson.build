library_sources += files('budget.c', 'inspect.c', 'rollout.c', 'sight.c', 'states.c')
