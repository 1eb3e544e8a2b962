#include "import/maqao/rl-html-comparison.h"

#include "base/rl-error.h"
#include "import/maqao/rl-html-groups.h"
#include "import/rl-wide-table.h"

#include <glib/gi18n.h>

enum {
    TITLES_ROW,
    BUILDS_ROW,
    FIRST_SYMBOL_ROW
};

static gboolean read_flat_table(const RlHtmlPage *page, GPtrArray *table, RlReportBuilder *builder,
                                GError **error)
{
    RlHtmlRow **rows = (RlHtmlRow **)table->pdata;
    if (table->len < FIRST_SYMBOL_ROW || !rl_wide_table_is_header(rows[TITLES_ROW]->cells)) {
        rl_fail(error, RL_ERROR_INPUT, _("the table of functions lacks its rows of titles"));
        return rl_error_locate(error, page->path, 0);
    }
    g_autoptr(RlWideTable) wide =
        rl_wide_table_new(builder, rows[TITLES_ROW]->cells, rows[BUILDS_ROW]->cells, error);
    if (!wide)
        return rl_error_locate(error, page->path, rows[BUILDS_ROW]->line);

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = FIRST_SYMBOL_ROW; i < table->len; i++) {
        g_ptr_array_set_size(cells, 0);
        g_ptr_array_extend(cells, rows[i]->cells, NULL, NULL);
        cells->pdata[0] = (char *)rl_html_page_get_name(page, rows[i]);
        if (!rl_wide_table_add_row(wide, cells, error))
            return rl_error_locate(error, page->path, rows[i]->line);
    }
    return TRUE;
}

gboolean rl_html_comparison_read(const RlHtmlPage *page, RlReportBuilder *builder, GError **error)
{
    const RlHtmlTable *flat = rl_html_page_find_table(page, "compared_functions_table");
    if (!flat) {
        rl_report_builder_note(builder, RL_CAVEAT_ONLY_SOURCE_GROUPS, NULL);
        return rl_html_groups_read_symbols(page, builder, error);
    }
    if (!read_flat_table(page, flat->rows, builder, error))
        return FALSE;
    if (!rl_html_groups_read_sources(page, builder, NULL))
        rl_report_builder_note(builder, RL_CAVEAT_SOURCE_GROUP_DAMAGED, NULL);
    return TRUE;
}
