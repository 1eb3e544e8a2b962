test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

comma_locale = custom_target('comma-locale',
  input: ['support/comma.locale', 'support/ascii.charmap'],
  output: 'comma',
  # Status 1 warns of the categories that it leaves out.
  command: ['sh', '-c', 'localedef --quiet -c -i "$0" -f "$1" "$2" || test $? = 1', '@INPUT@', '@OUTPUT@'],
  build_by_default: true,
)

# Suite name to test names: 'chart': ['kinds/bars'] is chart/kinds/test-bars.c.
fs = import('fs')
core_tests = {}
subdir('support')
subdir('base')
subdir('model')
subdir('symbols')
subdir('import')
subdir('analysis')
subdir('chart')
subdir('render')
subdir('review')
subdir('cli')
subdir('data')
subdir('fuzz')
if gui
  subdir('app')
  subdir('e2e')
endif
subdir('bench')

foreach suite, names : core_tests
  foreach path : names
    name = fs.name(path)
    program = executable('test-@0@-@1@'.format(suite, name),
      suite / fs.parent(path) / 'test-@0@.c'.format(name),
      dependencies: support_dep,
    )
    test(name, program, suite: suite, env: test_env, protocol: 'tap', timeout: 120,
      depends: comma_locale,
    )
  endforeach
endforeach
