#pragma once

#include "model/rl-report.h"

/** Some lines of some source files. Files go by their base names, as profilers give them. */
typedef struct _RlSourceText RlSourceText;

typedef void (*RlSourceLineFunc)(const char *file, guint line, const char *text, gpointer data);

RlSourceText *rl_source_text_new(void);
void rl_source_text_free(RlSourceText *self);

/** Keeps @text as valid UTF-8, with spaces for tabs and without its end if it is very long. */
void rl_source_text_add(RlSourceText *self, const char *file, guint line, const char *text);

/** NULL for a line that it lacks. */
const char *rl_source_text_get(const RlSourceText *self, const char *file, guint line);

/** Takes the lines of @other, unless one of them differs: that is another version of the code. */
gboolean rl_source_text_merge(RlSourceText *self, const RlSourceText *other);

/** By file, then by line. */
void rl_source_text_foreach(const RlSourceText *self, RlSourceLineFunc func, gpointer data);

/** Gives a report that is not yet shared the lines that its review kept. It takes @self. */
void rl_source_text_keep(RlSourceText *self, RlReport *report);

/** Those lines, or NULL. */
const RlSourceText *rl_source_text_get_kept(RlReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlSourceText, rl_source_text_free)
