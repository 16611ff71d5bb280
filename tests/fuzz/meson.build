# Each target is a test, run by driver.c on its samples. With -Dfuzzers=true it is also built for
# libFuzzer, which needs the libraries instrumented too:
#
#   CC=clang meson setup build-fuzz -Dfuzzers=true -Db_sanitize=address,undefined \
#       -Db_lundef=false -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'
#   meson compile -C build-fuzz && mkdir found
#   build-fuzz/tests/fuzz/fuzz_decoder -max_total_time=300 found tests/fuzz/samples/decoder
#
# A target that makes system calls gets fewer mutants; guest_key runs ssh-keygen.
mutants_of = {
  'aim': '30000',
  'decoder': '30000',
  'guest_book': '3000',
  'guest_key': '100',
  'names': '30000',
  'options': '30000',
  'protocol': '30000',
  'room_list': '3000',
  'scores': '30000',
}
foreach name, mutants : mutants_of
  sources = files('fuzz.c', 'fuzz_' + name + '.c')
  driven = executable(
    'drive_' + name,
    sources,
    'driver.c',
    include_directories: private_headers,
    dependencies: front,
  )
  test('fuzz_' + name, driven, args: [meson.current_source_dir() / 'samples' / name, mutants], suite: 'unit', timeout: 120)

  if get_option('fuzzers')
    executable(
      'fuzz_' + name,
      sources,
      c_args: '-fsanitize=fuzzer',
      link_args: '-fsanitize=fuzzer',
      include_directories: private_headers,
      dependencies: front,
    )
  endif
endforeach
