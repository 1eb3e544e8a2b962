install_subdir('samples', install_dir: pkgdatadir)

if gui
  desktop_file = i18n.merge_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / 'applications',
  )

  desktop_validator = find_program('desktop-file-validate', required: false)
  if get_option('tests') and desktop_validator.found()
    test('desktop-file', desktop_validator, args: desktop_file, suite: 'data')
  endif
endif
