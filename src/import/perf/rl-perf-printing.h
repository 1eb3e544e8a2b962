#pragma once

#include <glib.h>

/**
 * From the @head of what perf report printed, which is cut up: a text that every printing of that
 * recording has, or NULL. @detail is higher for a printing that tells more.
 */
char *rl_perf_printing_identify(char *head, guint *detail);
