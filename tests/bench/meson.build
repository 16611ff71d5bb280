chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

benchmarks = {
  'discs': executable(
    'bench_discs',
    'bench_discs.c',
    c_args: chipmunk.found() ? '-DHAVE_CHIPMUNK' : [],
    dependencies: [core, chipmunk],
  ),
  'scenes': executable(
    'bench_scenes',
    'bench_scenes.c',
    'report.c',
    include_directories: private_headers,
    dependencies: front,
  ),
}

foreach name, program : benchmarks
  benchmark(name, program, depends: carom, timeout: 600)
endforeach
