#pragma once

#include "model/rl-collection.h"
#include "support/rl-test.h"

/** Writes a MAQAO experiment of one run, whose one function takes @seconds, in the folder @name. */
void rl_test_write_run(RlTestFolder *folder, const char *name, const char *seconds);

/** Loads the comma-separated @names in @folder. */
RlCollection *rl_test_load(RlTestFolder *folder, const char *names);

/** The reports as "name(build,build) name(build)", then " !" for each problem. */
char *rl_test_describe(RlCollection *collection);

/** Asserts the description of what @names load as. */
void rl_assert_loads(RlTestFolder *folder, const char *names, const char *expected);
