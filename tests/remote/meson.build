carom_program = '-DCAROM_PROGRAM="@0@"'.format(carom.full_path())

# The benchmarks end their referees with this too. Linux hides a sender's pid behind _GNU_SOURCE.
referees = declare_dependency(
  link_with: static_library(
    'referees',
    files('support/line.c', 'support/referees.c'),
    c_args: host_machine.system() == 'linux' ? '-D_GNU_SOURCE' : [],
    dependencies: pty_harness,
  ),
  include_directories: include_directories('support'),
  dependencies: pty_harness,
)

as_user = executable('as_user', 'support/as_user.c')

# carom with a clock that a test can put forward. Its clock_now is linked before the library's.
skipped_file = '-DSKIPPED_FILE="skipped"'
carom_skipping = executable(
  'carom-skipping',
  'support/skipping_clock.c',
  c_args: skipped_file,
  objects: carom.extract_all_objects(recursive: false),
  dependencies: front,
)

sshd = find_program('sshd', dirs: ['/usr/sbin', '/usr/local/sbin'], required: false)
has_openssh = sshd.found()
foreach client : ['ssh', 'ssh-keygen', 'sftp']
  has_openssh = has_openssh and find_program(client, required: false).found()
endforeach

remote_paths = [
  carom_program,
  skipped_file,
  '-DSKIPPING_PROGRAM="@0@"'.format(carom_skipping.full_path()),
  '-DAS_USER_PROGRAM="@0@"'.format(as_user.full_path()),
  '-DSSHD_PROGRAM="@0@"'.format(has_openssh ? sshd.full_path() : ''),
  '-DDROP_IN="@0@"'.format(meson.project_source_root() / 'docs/examples/carom.conf'),
]

remote_support = static_library(
  'remote-support',
  files('support/court.c', 'support/hog.c', 'support/loopback.c', 'support/sshd.c', 'support/venue.c'),
  c_args: remote_paths,
  include_directories: private_headers,
  dependencies: [referees, cmocka],
)

threads = dependency('threads')
logins = declare_dependency(
  link_with: static_library(
    'logins',
    files('support/login.c', 'support/relay.c'),
    link_with: remote_support,
    dependencies: [referees, cmocka, threads],
  ),
  dependencies: [referees, cmocka, threads],
)

# The slowest come first, so that the others run beside them.
foreach name : ['mishaps', 'match', 'company', 'strangers', 'kiosk', 'front_page', 'caps', 'lifetime', 'lobby', 'ssh']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: remote_paths,
      include_directories: private_headers,
      link_with: remote_support,
      dependencies: [referees, cmocka],
    ),
    suite: 'remote',
    depends: [carom, carom_skipping, as_user],
    timeout: 300,
    # The caps are measured against real time, so they run first and alone.
    is_parallel: name != 'caps',
    priority: name == 'caps' ? 3 : 2,
  )
endforeach
