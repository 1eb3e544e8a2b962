#pragma once

#include <glib.h>

/** The entries of the tooltip array in the script of the page @html, as plain text. */
GPtrArray *rl_html_tooltips_read(const char *html);
