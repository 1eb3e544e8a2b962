#pragma once

#include "import/rl-tree.h"

typedef struct {
    char *id;
    guint line;
    /** The text of each cell, with a line for each list item or break. */
    GPtrArray *cells;
    /** The first title within its cells that lists lines, as old pages have for tooltips; or NULL.
     */
    char *hint;
    /*< private >*/
    GArray *marks;
} RlHtmlRow;

typedef struct {
    char *id;
    /** Of RlHtmlRow; rows without cells are left out. */
    GPtrArray *rows;
} RlHtmlTable;

/** What Runlens needs of a page that MAQAO wrote. */
typedef struct {
    char *path;
    /** Of RlHtmlTable. */
    GPtrArray *tables;
    /** The text of the list items and box headings outside tables. */
    GPtrArray *items;
    GPtrArray *tooltips;
} RlHtmlPage;

/** Refuses a page that is cut short. Errors name the file. Any thread may call it. */
RlHtmlPage *rl_html_page_read(RlTree *tree, const char *path, GCancellable *cancellable,
                              GError **error);
void rl_html_page_free(RlHtmlPage *self);

/** The first table with that id, or NULL. */
const RlHtmlTable *rl_html_page_find_table(const RlHtmlPage *self, const char *id);

/** The tooltip of a cell, or NULL. */
const char *rl_html_page_get_tooltip(const RlHtmlPage *self, const RlHtmlRow *row, guint cell);

/** The name in the row's first cell; in full if it is cut there and its tooltip has the rest. */
const char *rl_html_page_get_name(const RlHtmlPage *self, const RlHtmlRow *row);

/** The number of columns that a cell spans, at least 1. */
guint rl_html_row_get_span(const RlHtmlRow *row, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlHtmlPage, rl_html_page_free)
