#pragma once

#include <glib.h>

/**
 * What @module is called in every build: a library without its folder and version ("libc"),
 * "kernel", "vdso" or "unknown". The program itself, under any name, is "".
 */
char *rl_module_identify(const char *module);
