discs_sources = files(
  'cluster.c',
  'events.c',
  'forecast.c',
  'grid.c',
  'impact.c',
  'piston.c',
  'placement.c',
  'queue.c',
  'rest.c',
  'world.c',
)
