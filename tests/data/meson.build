python_env = {'LC_ALL': 'C.UTF-8', 'LANGUAGE': '', 'PYTHONDONTWRITEBYTECODE': '1'}
built_data = meson.project_build_root() / 'data'

test('usage', find_program('test_usage.py'), suite: 'data', protocol: 'tap', timeout: 120,
  env: python_env + {'RUNLENS_CLI': cli.full_path(), 'BUILT_DATA': built_data},
  depends: cli,
)

if not gui
  subdir_done()
endif

test('desktop', find_program('test_desktop.py'), suite: 'data', protocol: 'tap', timeout: 120,
  env: python_env + {'RUNLENS': runlens.full_path(), 'BUILT_DATA': built_data},
  depends: [runlens, desktop_file, metainfo_file, mime_file],
)
