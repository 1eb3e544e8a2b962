#pragma once

#include "model/code/rl-source-text.h"

/** The page of a single-run HTML report about one binary loop. */
typedef struct _RlLoopPage RlLoopPage;

RlLoopPage *rl_loop_page_parse(const char *html, const char *path, GError **error);
void rl_loop_page_free(RlLoopPage *self);

void rl_loop_page_read_source(RlLoopPage *self, RlSourceText *into);

/** Of RlAdvice. */
GArray *rl_loop_page_read_advice(RlLoopPage *self);

/** Of RlInstruction. */
GArray *rl_loop_page_read_assembly(RlLoopPage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLoopPage, rl_loop_page_free)
