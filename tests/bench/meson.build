chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
count_writes = shared_module('count-writes', 'count_writes.c')

bench_support = declare_dependency(
  link_with: static_library('bench-support', 'probe.c', 'report.c', dependencies: pty_harness),
  dependencies: pty_harness,
)

unpaced = executable('unpaced', 'unpaced.c', dependencies: front)

# The end-to-end test in tests/real takes the same readings.
ssh_readings = declare_dependency(
  link_with: static_library('ssh-reading', 'ssh_reading.c', dependencies: [bench_support, logins]),
  compile_args: [carom_program, '-DUNPACED_PROGRAM="@0@"'.format(unpaced.full_path())],
  include_directories: include_directories('.'),
  dependencies: [bench_support, logins],
)

benchmarks = {
  'link': executable(
    'bench_link',
    files('any_link.c', 'bench_link.c', 'response.c'),
    c_args: [carom_program, '-DCOUNT_WRITES_MODULE="@0@"'.format(count_writes.full_path())],
    link_depends: count_writes,
    dependencies: bench_support,
  ),
  'ssh': executable(
    'bench_ssh',
    files('bench_ssh.c', 'ssh_cases.c'),
    link_depends: unpaced,
    dependencies: ssh_readings,
  ),
  'scenes': executable(
    'bench_scenes',
    'bench_scenes.c',
    include_directories: private_headers,
    dependencies: bench_support,
  ),
  'guests': executable(
    'bench_guests',
    files('bench_guests.c', 'costs.c'),
    c_args: carom_program,
    dependencies: [bench_support, logins],
  ),
  'discs': executable(
    'bench_discs',
    'bench_discs.c',
    c_args: chipmunk.found() ? '-DHAVE_CHIPMUNK' : [],
    dependencies: [core, chipmunk],
  ),
}

foreach name, program : benchmarks
  benchmark(name, program, depends: carom, timeout: 600)
endforeach
