facts = {'version': meson.project_version(), 'pkgdatadir': pkgdatadir}

if gui
  install_man(configure_file(input: 'runlens.1.in', output: 'runlens.1', configuration: facts))
endif

# The page lists the program's own choices, so a cross build needs a way to run it.
cli_page = []
if meson.can_run_host_binaries()
  cli_page = custom_target('cli-page',
    input: configure_file(input: 'runlens-cli.1.in', output: 'runlens-cli.1.unfilled', configuration: facts),
    output: 'runlens-cli.1',
    command: [find_program('fill-in.py'), cli, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
