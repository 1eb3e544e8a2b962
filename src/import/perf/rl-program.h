#pragma once

#include "model/code/rl-line-times.h"

/** A program or library on disk, and the debug information in it. One thread may use it. */
typedef struct _RlProgram RlProgram;

/** What is known of one instruction. The strings last as long as the program. */
typedef struct {
    /** As a disassembler shows it. */
    guint64 address;
    /** The stretch of its function that holds it, or 0 and 0. */
    guint64 start;
    guint64 end;
    /** The compiler, and its flags if it states them; or NULL. */
    const char *producer;
    /** For an OpenMP region that names no function: the symbol of the one it is written in. */
    const char *host;
    /** Of RlFrame, as in RlLineTime; empty where there is no line. It lasts until the next look-up.
     */
    const GArray *frames;
} RlCode;

/** NULL if @path is no program, and always without libdw. */
RlProgram *rl_program_open(const char *path);
void rl_program_free(RlProgram *self);

/** In hexadecimal, or NULL. */
const char *rl_program_get_build_id(const RlProgram *self);

gboolean rl_program_has_lines(const RlProgram *self);

/** What compiled its first source file, or NULL. */
const char *rl_program_get_producer(const RlProgram *self);

/** The instruction that is @offset bytes into the file. */
RlCode rl_program_look_up(RlProgram *self, guint64 offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlProgram, rl_program_free)
