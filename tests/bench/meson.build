bench_env = {
  'RUNLENS_CLI': cli.full_path(),
  'RUNLENS_BENCH_DIR': meson.current_build_dir() / 'files',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONUNBUFFERED': '1',
}
python = find_program('python3')

foreach name : ['peers', 'scaling']
  benchmark(name, python,
    args: files('bench_@0@.py'.format(name)),
    env: bench_env,
    depends: cli,
    timeout: 900,
  )
endforeach
