#pragma once

#include "symbols/rl-span.h"

/**
 * If @name is a Fortran compiler's, fills the empty @function with "module::procedure", or
 * "MAIN__" for a main program.
 */
gboolean rl_fortran_name_reduce(RlSpan name, GString *function);
