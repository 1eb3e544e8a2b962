datadir = get_option('datadir')

install_subdir('samples', install_dir: pkgdatadir)

foreach program : gui ? ['runlens-cli', 'runlens'] : ['runlens-cli']
  install_data('completions' / program + '.bash',
    rename: program,
    install_dir: datadir / 'bash-completion/completions',
  )
endforeach

if not gui
  subdir_done()
endif

# These let the window run from the build folder.
app_data = [
  custom_target('schemas',
    input: app_id + '.gschema.xml',
    output: 'gschemas.compiled',
    command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', '@CURRENT_SOURCE_DIR@'],
  ),
  custom_target('samples-link',
    output: 'samples',
    command: ['ln', '-sfn', meson.current_source_dir() / 'samples', '@OUTPUT@'],
  ),
]

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

po_dir = meson.project_source_root() / 'po'

# It claims reviews alone. Where no default is set, claiming folders, text or HTML would take them
# from the file manager, the editor and the browser.
desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

# The schemas must be compiled. The other caches matter only where their tools are installed.
icon_updater = find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: icon_updater.found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)

# gnome.post_install() does this only from meson 0.64, and Ubuntu 22.04 has 0.61.
mime_updater = find_program('update-mime-database', required: false)
if mime_updater.found()
  meson.add_install_script(find_program('sh'), '-c', 'test -n "$DESTDIR" || "$0" "$1"',
    mime_updater.full_path(), get_option('prefix') / datadir / 'mime',
  )
endif
