#pragma once

#include <glib-object.h>

/** What corrections call the program's own module, whose name differs between builds. */
#define RL_PROGRAM_MODULE "program"

typedef enum {
    RL_SUBJECT_FUNCTION,
    RL_SUBJECT_SYMBOL,
} RlSubject;

typedef enum {
    /** Withdraws the subject's correction, in rl_corrections_edit(). */
    RL_CORRECTION_NONE,
    RL_CORRECTION_MERGE,
    /** Gives a symbol a row of its own. */
    RL_CORRECTION_SPLIT,
} RlCorrectionAction;

/** One change to the matching. It goes by names, so it fits any report. A NULL module is any. */
typedef struct {
    RlCorrectionAction action;
    RlSubject subject;
    const char *name;
    const char *module;
    /** For a merge: the function that the subject joins. */
    const char *into;
    const char *into_module;
    /** Which of a module's symbols of this name, from 1 in the input's order; 0 for them all. */
    guint occurrence;
} RlCorrection;

/** An immutable set with one correction to a subject. NULL is the empty set, everywhere. */
typedef struct _RlCorrections RlCorrections;

#define RL_TYPE_CORRECTIONS (rl_corrections_get_type())
GType rl_corrections_get_type(void);

RlCorrections *rl_corrections_ref(RlCorrections *self);
void rl_corrections_unref(RlCorrections *self);

/** A new set: @self, with each of @edits in turn replacing the correction of its subject. */
RlCorrections *rl_corrections_edit(const RlCorrections *self, const RlCorrection *edits,
                                   guint n_edits);

gboolean rl_corrections_equal(const RlCorrections *self, const RlCorrections *other);

guint rl_corrections_get_length(const RlCorrections *self);

/** In order of subject, name, occurrence and module. */
const RlCorrection *rl_corrections_get(const RlCorrections *self, guint index);

/** The indexes from @first up to, but without, @end. */
typedef struct {
    guint first;
    guint end;
} RlCorrectionRange;

/** The corrections of subjects called @name, in whatever module. */
RlCorrectionRange rl_corrections_find(const RlCorrections *self, RlSubject subject,
                                      const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlCorrections, rl_corrections_unref)
