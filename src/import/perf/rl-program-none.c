/* Built in place of rl-program.c without libdw. No program opens, so the rest is never called. */

#include "import/perf/rl-program.h"

RlProgram *rl_program_open(const char *path)
{
    return NULL;
}

void rl_program_free(RlProgram *self)
{
}

const char *rl_program_get_build_id(const RlProgram *self)
{
    return NULL;
}

gboolean rl_program_has_lines(const RlProgram *self)
{
    return FALSE;
}

const char *rl_program_get_producer(const RlProgram *self)
{
    return NULL;
}

RlCode rl_program_look_up(RlProgram *self, guint64 offset)
{
    return (RlCode){0};
}
