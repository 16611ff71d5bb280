unit_support = static_library(
  'unit-support',
  files(
    'support/cabinet.c',
    'support/check.c',
    'support/order.c',
    'support/pacing.c',
    'support/picture.c',
    'support/trial.c',
    'support/venue.c',
    'support/wire.c',
  ),
  include_directories: private_headers,
  dependencies: [front, cmocka],
)

unit_tests = [
  'aim',
  'arcade',
  'arcade_room',
  'balls',
  'banner',
  'canvas',
  'chase',
  'chase_contest',
  'chase_players',
  'command',
  'contact',
  'decoder',
  'discs',
  'games',
  'held',
  'keymap',
  'launcher',
  'launcher_seats',
  'menu',
  'pacer',
  'pacer_openssh',
  'pacer_upsets',
  'particles',
  'pen',
  'polygons',
  'pong',
  'pong_players',
  'rocks_picture',
  'room',
  'room_bounds',
  'room_contract',
  'room_protocol',
  'scores',
  'text',
  'usage',
]

foreach name : unit_tests
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    include_directories: private_headers,
    link_with: unit_support,
    dependencies: [front, cmocka, vterm],
  )
  test(name, program, suite: 'unit', workdir: meson.current_source_dir() / '../fixtures', timeout: 120)
endforeach
