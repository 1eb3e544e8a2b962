core_sources += files('rl-category.c')
