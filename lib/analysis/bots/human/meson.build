library_sources += files(
  'aim.c',
  'guess.c',
  'human.c',
  'kit.c',
  'names.c',
  'outline.c',
  'plan.c',
  'route.c',
  'threats.c',
)
