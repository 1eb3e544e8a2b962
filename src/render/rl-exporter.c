#include "render/rl-exporter.h"

#include "base/rl-error.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

const RlExporter rl_json_exporter = {"json", "json", RL_USE_TABLE | RL_USE_CHECK,
                                     .table_label = N_("Export as _JSON…")};
const RlExporter rl_junit_exporter = {"junit", "xml", RL_USE_CHECK};

/* The first for each use is its default. */
static const RlExporter *const exporters[] = {
    &rl_png_exporter,  &rl_svg_exporter,      &rl_pdf_exporter,   &rl_pptx_exporter,
    &rl_html_exporter, &rl_text_exporter,     &rl_json_exporter,  &rl_csv_exporter,
    &rl_tsv_exporter,  &rl_markdown_exporter, &rl_junit_exporter,
};

const RlExporter *rl_exporter_get(guint uses, guint index)
{
    for (guint i = 0; i < G_N_ELEMENTS(exporters); i++) {
        if ((exporters[i]->uses & uses) && index-- == 0)
            return exporters[i];
    }
    return NULL;
}

const RlExporter *rl_exporter_find(guint uses, const char *id)
{
    const RlExporter *each = NULL;
    for (guint i = 0; (each = rl_exporter_get(uses, i)); i++) {
        if (g_str_equal(each->id, id))
            break;
    }
    return each;
}

const RlExporter *rl_exporter_for_path(guint uses, const char *path, GError **error)
{
    const char *dot = strrchr(path, '.');
    g_autoptr(GPtrArray) endings = rl_exporters_list_endings(uses);
    for (guint i = 0; dot && i < endings->len; i++) {
        if (g_ascii_strcasecmp(dot, endings->pdata[i]) == 0)
            return rl_exporter_get(uses, i);
    }
    g_autofree char *list = rl_format_choices(endings);
    /* Translators: a list such as ".png, .svg or .pdf" */
    rl_fail(error, RL_ERROR_CHOICE, _("the name must end in %s"), list);
    rl_error_locate(error, path, 0);
    return NULL;
}

GPtrArray *rl_exporters_list_ids(guint uses)
{
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (const RlExporter *each; (each = rl_exporter_get(uses, ids->len));)
        g_ptr_array_add(ids, g_strdup(each->id));
    return ids;
}

GPtrArray *rl_exporters_list_endings(guint uses)
{
    GPtrArray *endings = g_ptr_array_new_with_free_func(g_free);
    for (const RlExporter *each; (each = rl_exporter_get(uses, endings->len));)
        g_ptr_array_add(endings, g_strconcat(".", each->extension, NULL));
    return endings;
}

static void append_items(GMenu *menu, guint use, const char *action)
{
    const RlExporter *each = NULL;
    for (guint i = 0; (each = rl_exporter_get(use, i)); i++) {
        const char *label = use == RL_USE_TABLE ? each->table_label : each->deck_label;
        g_autofree char *detailed = g_strconcat(action, "::", each->id, NULL);
        if (label)
            g_menu_append(menu, _(label), detailed);
    }
}

GMenuModel *rl_exporters_new_menu(guint uses, const char *action)
{
    GMenu *menu = g_menu_new();
    append_items(menu, uses & ~RL_USE_DECK_FOLDER, action);
    append_items(menu, uses & RL_USE_DECK_FOLDER, action);
    return G_MENU_MODEL(menu);
}
