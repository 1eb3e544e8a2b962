resources = gnome.compile_resources('rl-resources', 'runlens.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'rl',
)

install_data('icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps',
)
