test(
  'soak_commands',
  executable(
    'test_soak_commands',
    'test_soak_commands.c',
    include_directories: [private_headers, include_directories('../terminal')],
    link_with: terminal_support,
    dependencies: [referees, cmocka],
  ),
  suite: 'soak',
  depends: carom,
  timeout: 180,
)
