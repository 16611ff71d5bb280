test(
  'released',
  executable(
    'test_released',
    'test_released.c',
    c_args: [
      '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
      '-DPRELUDE="@0@"'.format(meson.current_source_dir() / 'prelude.sh'),
    ],
    include_directories: [private_headers, include_directories('../terminal')],
    link_with: terminal_support,
    dependencies: [referees, cmocka],
  ),
  suite: 'promises',
  depends: carom,
  timeout: 180,
)
