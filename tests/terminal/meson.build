subdir('harness')

terminal_support = static_library(
  'terminal-support',
  files('support/monkey.c', 'support/multiplexed.c', 'support/phase.c', 'support/picture.c', 'support/player.c'),
  c_args: '-DCAROM_PROGRAM="@0@"'.format(carom.full_path()),
  dependencies: [pty_harness, cmocka],
)

# The slowest come first, and all before the unit tests, which then work while these wait.
terminal_tests = [
  'soak',
  'tmux',
  'screen',
  'unattended',
  'link',
  'leaving',
  'saver',
  'scores',
  'keys',
  'redraw',
  'arcade',
  'size',
  'looks',
  'command_line',
  'trace',
  'manual',
]

foreach name : terminal_tests
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    c_args: '-DCAROM_MANUAL="@0@"'.format(meson.project_source_root() / 'man/carom.6'),
    include_directories: private_headers,
    link_with: terminal_support,
    dependencies: [pty_harness, cmocka],
  )
  test(name, program, suite: 'terminal', depends: carom, timeout: 180, priority: 1)
endforeach
