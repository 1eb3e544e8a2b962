python_env = {'LC_ALL': 'C.UTF-8', 'LANGUAGE': '', 'PYTHONDONTWRITEBYTECODE': '1'}
built_data = meson.project_build_root() / 'data'

foreach name : ['usage', 'manual']
  test(name, find_program('test_@0@.py'.format(name)), suite: 'data', protocol: 'tap', timeout: 120,
    env: python_env + {'RUNLENS_CLI': cli.full_path(), 'BUILT_DATA': built_data},
    depends: [cli, cli_page],
  )
endforeach

if not gui
  subdir_done()
endif

# Distributions ship these with the headers, or else in a package of their own.
gir_dir = gui_deps[0].get_variable(pkgconfig: 'prefix') / 'share/gir-1.0'
if fs.exists(gir_dir / 'Gtk-4.0.gir') and fs.exists(gir_dir / 'Adw-1.gir')
  test('ui-versions', find_program('test_ui_versions.py'), suite: 'data', protocol: 'tap',
    timeout: 120,
    env: python_env + {'GIR_DIR': gir_dir, 'BUILT_DATA': built_data},
  )
endif

test('desktop', find_program('test_desktop.py'), suite: 'data', protocol: 'tap', timeout: 120,
  env: python_env + {'RUNLENS': runlens.full_path(), 'BUILT_DATA': built_data},
  depends: [runlens, desktop_file, metainfo_file, mime_file],
)
