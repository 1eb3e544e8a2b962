#include "render/images/rl-export-all.h"

#include "base/rl-error.h"

typedef struct {
    const RlExportOptions *options;
    const char *folder;
    RlExportTally *tally;
} Batch;

static const RlKind kinds[] = {RL_KIND_SUMMARY, RL_KIND_HEATMAP, RL_KIND_BARS, RL_KIND_WATERFALL,
                               RL_KIND_THREADS};

static char *find_free_path(const Batch *batch, const char *name, RlKind kind)
{
    const char *nick = rl_enum_get_nick(RL_TYPE_KIND, kind);
    for (guint number = 1;; number++) {
        g_autofree char *ending =
            number > 1 ? g_strdup_printf("%s-%u", nick, number) : g_strdup(nick);
        g_autofree char *file = rl_export_suggest_name(
            name, ending, rl_image_format_get_extension(batch->options->format));
        g_autofree char *path = g_build_filename(batch->folder, file, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

/* A chart that the report has no data for, such as one run's waterfall, is no failure. */
static void export_one(const Batch *batch, gpointer subject, const char *name, RlKind kind)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = rl_export_encode(subject, batch->options, &error);
    g_autofree char *path = find_free_path(batch, name, kind);
    if (g_error_matches(error, RL_ERROR, RL_ERROR_CHOICE))
        return;
    if (bytes ? rl_export_write(path, bytes, &error) : rl_error_locate(&error, path, 0))
        batch->tally->n_written++;
    else
        g_string_append_printf(batch->tally->failures, "%s\n", error->message);
}

RlExportTally *rl_export_all(GPtrArray *reports, GPtrArray *views, const RlExportOptions *options,
                             const char *folder, GCancellable *cancellable)
{
    Batch batch = {options, folder, g_new0(RlExportTally, 1)};
    batch.tally->failures = g_string_new(NULL);
    if (reports->len > 1) {
        g_autoptr(RlView) view = rl_view_copy(views->pdata[0]);
        g_object_set(view, "title", "", "filter", "", NULL);
        g_autoptr(RlCampaign) campaign = rl_campaign_new(reports, views, view);
        export_one(&batch, campaign, "", RL_KIND_CAMPAIGN);
    }
    for (guint i = 0; i < reports->len && !g_cancellable_is_cancelled(cancellable); i++) {
        g_autoptr(RlView) view = rl_view_copy(views->pdata[i]);
        for (const RlKind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
            g_object_set(view, "kind", *kind, "title", "", NULL);
            g_autoptr(RlComparison) comparison = rl_comparison_new(reports->pdata[i], view);
            export_one(&batch, comparison, rl_report_get_name(reports->pdata[i]), *kind);
        }
    }
    return batch.tally;
}

void rl_export_tally_free(RlExportTally *self)
{
    g_string_free(self->failures, TRUE);
    g_free(self);
}
