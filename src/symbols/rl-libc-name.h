#pragma once

#include "model/rl-category.h"
#include "symbols/rl-span.h"

/** The public function behind one of glibc's aliases or processor variants; otherwise @name. */
RlSpan rl_libc_name_reduce(RlSpan name);

/** The category of a public function of the C library, or RL_CATEGORY_NONE. */
RlCategory rl_libc_name_categorise(RlSpan function);

/** @name without a processor variant such as "_avx2_unaligned". */
RlSpan rl_libc_name_cut_variant(RlSpan name);
