pty_harness = declare_dependency(
  link_with: static_library(
    'pty-harness',
    files('child.c', 'control.c', 'display.c', 'makes.c', 'observe.c', 'system.c', 'traffic.c', 'wire.c'),
    dependencies: [front, vterm],
  ),
  include_directories: include_directories('.'),
  dependencies: [front, vterm],
)
