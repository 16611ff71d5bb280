project(
  'carom',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')

# POSIX 2008, with what every Unix has beside it: getopt_long, flock, SIGWINCH and TIOCGWINSZ.
# The X/Open level is the one that ncurses asks for. The BSDs show all of it only when no
# standard is named.
features = {
  'linux': ['-D_POSIX_C_SOURCE=200809L', '-D_XOPEN_SOURCE=600', '-D_DEFAULT_SOURCE'],
  'darwin': ['-D_DARWIN_C_SOURCE'],
}.get(host_machine.system(), [])

add_project_arguments(
  features,
  '-DNCURSES_WIDECHAR=1',
  '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    # A seed gives the same game whether or not the processor can fuse a multiply and an add.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wcast-qual',
    '-Wconversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Rows of tables leave out what is zero.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

headers = include_directories('include')
libm = cc.find_library('m', required: false)

# Homebrew shows pkg-config the ncurses of macOS, which is too old, and keeps its own out of sight.
ncursesw_names = ['ncursesw']
brew = find_program('brew', required: false)
if brew.found()
  keg = run_command(brew, '--prefix', 'ncurses', check: false).stdout().strip()
  ncursesw_names += keg / 'lib/pkgconfig/ncursesw.pc'
endif
ncursesw = dependency(ncursesw_names, version: '>=6.1', include_type: 'system')

subdir('src')
install_man('man/carom.6', 'man/carom-host.8')

bin_dir = get_option('prefix') / get_option('bindir')
carom_host = configure_file(
  input: 'src/host/carom-host.in',
  output: 'carom-host',
  configuration: {'CAROM': bin_dir / 'carom'},
  install_dir: get_option('sbindir'),
  install_mode: 'rwxr-xr-x',
)

# The sshd drop-in is only an example: nothing reads it where it is installed.
doc_dir = get_option('datadir') / 'doc/carom'
install_data('docs/hosting.md', 'docs/performance.md', install_dir: doc_dir)
example_drop_in = configure_file(
  input: 'docs/examples/carom.conf',
  output: 'carom.conf',
  command: ['sed', 's|/usr/local/bin|@0@|'.format(bin_dir), '@INPUT@'],
  capture: true,
  install_dir: doc_dir / 'examples',
)

if not get_option('tests').disabled()
  subdir('tests')
endif
