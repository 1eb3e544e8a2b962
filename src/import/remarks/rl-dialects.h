#pragma once

/* The ways in which compilers write remarks. */

#include "import/remarks/rl-remark-sink.h"
#include "import/remarks/rl-yaml.h"

/** Remarks as lines of text. A build log can hold any dialect, so each sees every line. */
typedef struct {
    /** Texts of which one near the start of a file shows the dialect, ending in NULL. */
    const char *const *marks;
    /** Of its state, which starts as zeros. */
    gsize state_size;
    /** May change @line if it returns TRUE, which keeps it from the other dialects. */
    gboolean (*read_line)(gpointer state, char *line, RlRemarkSink *sink);
    /** Adds what is still held, and frees what the state owns. */
    void (*finish)(gpointer state, RlRemarkSink *sink);
} RlDialect;

extern const RlDialect rl_gcc_dialect;
extern const RlDialect rl_llvm_dialect;
extern const RlDialect rl_intel_dialect;
extern const RlDialect rl_nvhpc_dialect;

/* Records. Each returns FALSE if @yaml holds something else. */
gboolean rl_gcc_read_record(RlYaml *yaml, RlRemarkSink *sink);
gboolean rl_llvm_read_record(RlYaml *yaml, RlRemarkSink *sink);
