bench_env = {
  'RUNLENS_CLI': cli.full_path(),
  'RUNLENS_BENCH_DIR': meson.current_build_dir() / 'files',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONUNBUFFERED': '1',
}
python = find_program('python3')

foreach name : ['archives', 'history', 'lines', 'peers', 'remarks', 'scaling', 'slides']
  benchmark(name, python,
    args: files('bench_@0@.py'.format(name)),
    env: bench_env,
    depends: cli,
    timeout: 900,
  )
endforeach

if gui
  driver_dep = declare_dependency(
    link_with: driver_lib,
    include_directories: '../app',
    dependencies: [support_dep, app_dep],
  )
  benchmark('window', find_program('../../build-aux/with-display'),
    args: [
      python.full_path(),
      files('bench_window.py'),
      executable('empty-window', 'empty-window.c', dependencies: gui_deps),
      executable('first-chart', 'first-chart.c', dependencies: driver_dep),
      executable('window-probe', 'window-probe.c', 'rl-stopwatch.c', dependencies: driver_dep),
    ],
    env: bench_env,
    timeout: 900,
  )
endif

foreach name, timer : {'loops': 'time-loops', 'views': 'time-views', 'tree': 'time-loading'}
  benchmark(name, python,
    args: [files('bench_@0@.py'.format(name)), executable(timer, timer + '.c', dependencies: core_dep)],
    env: bench_env,
    timeout: 900,
  )
endforeach
