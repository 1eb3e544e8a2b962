core_sources += files('rl-module.c', 'rl-symbol.c')
