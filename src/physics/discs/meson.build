discs_sources = files(
  'events.c',
  'forecast.c',
  'grid.c',
  'impact.c',
  'placement.c',
  'queue.c',
  'world.c',
)
