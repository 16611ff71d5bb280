pty_harness = declare_dependency(
  link_with: static_library(
    'pty-harness',
    files(
      'child.c',
      'control.c',
      'display.c',
      'makes.c',
      'observe.c',
      'side_by_side.c',
      'system.c',
      'traffic.c',
      'wire.c',
    ),
    dependencies: [front, cmocka, vterm],
  ),
  include_directories: include_directories('.'),
  dependencies: [front, vterm],
)
