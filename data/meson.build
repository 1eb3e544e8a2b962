install_subdir('samples', install_dir: pkgdatadir)

if gui
  # The window finds both beside its executable, in the build folder as in any prefix.
  app_data = [
    custom_target('schemas',
      input: app_id + '.gschema.xml',
      output: 'gschemas.compiled',
      command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', '@CURRENT_SOURCE_DIR@'],
      install: true,
      install_dir: pkgdatadir,
    ),
    custom_target('samples-link',
      output: 'samples',
      command: ['ln', '-sfn', meson.current_source_dir() / 'samples', '@OUTPUT@'],
    ),
  ]

  desktop_file = i18n.merge_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / 'applications',
  )

  install_data(app_id + '.mime.xml',
    rename: app_id + '.xml',
    install_dir: get_option('datadir') / 'mime' / 'packages',
  )

  desktop_validator = find_program('desktop-file-validate', required: false)
  if get_option('tests') and desktop_validator.found()
    test('desktop-file', desktop_validator, args: desktop_file, suite: 'data')
  endif
endif
