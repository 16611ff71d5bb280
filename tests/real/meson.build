test_real = executable(
  'test_real',
  files('support/ball.c', 'support/desk.c', 'support/shot.c', 'support/xserver.c', 'test_real.c'),
  c_args: '-DSTART_SCRIPT="@0@"'.format(meson.current_source_dir() / 'start.sh'),
  include_directories: include_directories('../terminal'),
  link_with: terminal_support,
  dependencies: [pty_harness, cmocka],
)

# The slowest come first, so that the others run beside them.
real_terminals = [
  'zellij',
  'kitty',
  'xterm',
  'vte',
  'pterm',
  'mosh',
  'screen',
  'tmux',
  'xterm-cjk',
  'kitty-themed',
  'xterm-256color',
]

foreach name : real_terminals
  test(name, test_real, args: name, suite: 'real', depends: carom, timeout: 300)
endforeach

test_openssh = executable('test_openssh', 'test_openssh.c', dependencies: ssh_readings)

foreach link : ['thin', 'jitter']
  test(
    'openssh-' + link,
    test_openssh,
    args: '*@0@*'.format(link),
    suite: 'real',
    depends: [carom, unpaced],
    timeout: 300,
    # They judge delays, which the software rendering in the other tests would cause.
    is_parallel: false,
  )
endforeach
