#pragma once

#include <glib.h>

typedef struct {
    /** As the input writes it, such as "0x141a". */
    char *address;
    char *text;
    /** In the source; 0 where it is not known. */
    guint line;
    /** Whether it works on several elements at once. */
    gboolean is_packed;
    /** Whether it belongs to a loop inside the one that was asked for. */
    gboolean is_nested;
    /** In percent of its function's samples, or NAN. */
    double share;
} RlInstruction;

/** An empty array of RlInstruction. */
GArray *rl_assembly_new(void);

/** Returns the new instruction, which has no line and no share yet. */
RlInstruction *rl_assembly_add(GArray *self, const char *address, const char *text);

/** Knows x86 in AT&T syntax, and AArch64's NEON and SVE. */
gboolean rl_instruction_is_packed(const char *text);

/** Adds the instructions in one of MAQAO's assembly files, of any version. It changes @text. */
gboolean rl_assembly_parse_maqao(GArray *self, char *text, const char *path, GError **error);
