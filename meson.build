project('runlens', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.runlens.Runlens'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
pkgdatadir = get_option('prefix') / get_option('datadir') / meson.project_name()

config = configuration_data()
config.set_quoted('RL_APP_ID', app_id)
config.set_quoted('RL_VERSION', meson.project_version())
config.set_quoted('RL_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('RL_DATADIR', get_option('prefix') / get_option('datadir'))
configure_file(output: 'config.h', configuration: config)

# The pins are the oldest systems supported: RHEL 9 for GLib, Ubuntu 22.04 for GTK and libadwaita.
add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DG_LOG_DOMAIN="Runlens"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_6',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_1',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_1',
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

# Older clang takes a variable that exists for its cleanup, such as a locker, to be unused.
if cc.get_id() == 'clang'
  add_project_arguments('-Wno-unused-variable', language: 'c')
endif

core_deps = [
  dependency('gio-unix-2.0', version: '>= 2.68', include_type: 'system'),
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  dependency('pangocairo', version: '>= 1.48', include_type: 'system'),
  dependency('cairo-pdf', version: '>= 1.16', include_type: 'system'),
  dependency('libarchive', version: '>= 3.4', include_type: 'system'),
  dependency('libpng', version: '>= 1.6', include_type: 'system'),
  dependency('libxml-2.0', version: '>= 2.9', include_type: 'system'),
  dependency('yaml-0.1', version: '>= 0.2', include_type: 'system'),
  cc.find_library('csv', has_headers: 'csv.h'),
  cc.find_library('m'),
  cc.find_library('stdc++'), # __cxa_demangle
]

libdw = dependency('libdw', version: '>= 0.175', required: get_option('libdw'), include_type: 'system')
if libdw.found()
  core_deps += [libdw, dependency('libelf', include_type: 'system')]
endif

gui = get_option('gui')
if gui
  gui_deps = [
    dependency('gtk4', version: '>= 4.6', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.1', include_type: 'system'),
  ]
  subdir('resources')
endif

subdir('data')
subdir('po')
subdir('src')
subdir('data/man')
if get_option('tests')
  subdir('tests')
endif
