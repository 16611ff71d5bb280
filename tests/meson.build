cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
vterm = dependency('vterm', required: get_option('tests'), include_type: 'system')
if not (cmocka.found() and vterm.found())
  subdir_done()
endif

# Tests may reach a layer's private headers, as "games/pong/ball.h".
private_headers = include_directories('../src')

subdir('unit')
subdir('fuzz')
subdir('terminal')
subdir('remote')
subdir('promises')
subdir('soak')
subdir('bench')
subdir('real')
subdir('host')

# These need many large programs, or root, so they run only when their suite is named.
add_test_setup('default', exclude_suites: ['real', 'host'], is_default: true)
