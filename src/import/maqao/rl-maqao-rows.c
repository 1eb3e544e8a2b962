#include "import/maqao/rl-maqao-rows.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

static int count_open_brackets(const char *text)
{
    int open = 0;
    for (; *text; text++)
        open += (strchr("([{", *text) != NULL) - (strchr(")]}", *text) != NULL);
    return open;
}

char *rl_maqao_row_rejoin_name(GPtrArray *cells, guint column, guint width)
{
    if (cells->len <= width)
        return NULL;
    GString *name = g_string_new(cells->pdata[column]);
    guint n_pieces = 0;
    for (int open = count_open_brackets(name->str); open > 0 && cells->len - n_pieces > width;) {
        const char *piece = cells->pdata[column + ++n_pieces];
        g_string_append_printf(name, "; %s", piece);
        open += count_open_brackets(piece);
    }
    g_ptr_array_remove_range(cells, column, n_pieces + 1);
    g_ptr_array_insert(cells, (int)column, name->str);
    return g_string_free(name, FALSE);
}

gboolean rl_maqao_row_check_width(GPtrArray *cells, guint width, GError **error)
{
    if (cells->len < width)
        return rl_fail(error, RL_ERROR_INPUT, _("the row is cut short at cell %u of %u"),
                       cells->len, width);
    if (cells->len > width)
        return rl_fail(error, RL_ERROR_INPUT, _("the row runs to cell %u; the header ends at %u"),
                       cells->len, width);
    return TRUE;
}

gboolean rl_maqao_row_is_blank(GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        if (*(char *)cells->pdata[i])
            return FALSE;
    }
    return TRUE;
}
