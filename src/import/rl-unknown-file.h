#pragma once

#include <glib.h>

/**
 * Translated: what a file that no reader knows seems to be, and what to do with it if anything
 * helps. A NUL follows the @length bytes of its @head.
 */
const char *rl_unknown_file_explain(const char *path, const char *head, gsize length);
