#pragma once

#include "import/code/rl-advice.h"
#include "import/code/rl-assembly.h"
#include "import/code/rl-code-file.h"

/** One binary loop of a MAQAO experiment folder or single-run HTML report. */
typedef struct {
    RlTree *tree;
    /** That of its run. */
    const char *origin;
    const char *module;
    const char *id;
} RlLoopFiles;

/* A loop without such a file gives nothing, and no error. Errors name the broken file. */

gboolean rl_loop_files_read_source(const RlLoopFiles *self, RlSourceText *into, GError **error);

/** Of RlAdvice. */
GArray *rl_loop_files_read_advice(const RlLoopFiles *self, GError **error);

/** Of RlInstruction. */
GArray *rl_loop_files_read_assembly(const RlLoopFiles *self, GError **error);
