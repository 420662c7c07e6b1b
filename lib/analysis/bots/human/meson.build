library_sources += files(
  'aim.c',
  'guess.c',
  'human.c',
  'kit.c',
  'lore.c',
  'outline.c',
  'plan.c',
  'route.c',
  'threats.c',
)
