#include "render/images/rl-export-all.h"

#include "base/rl-error.h"
#include "chart/rl-chart-kind.h"

typedef struct {
    const RlExportOptions *options;
    const char *folder;
    RlExportTally *tally;
} Batch;

static char *find_free_path(const Batch *batch, const char *name, RlKind kind)
{
    const char *nick = rl_kind_get_id(kind);
    for (guint number = 1;; number++) {
        g_autofree char *ending =
            number > 1 ? g_strdup_printf("%s-%u", nick, number) : g_strdup(nick);
        g_autofree char *file =
            rl_export_suggest_name(name, ending, batch->options->format->extension);
        g_autofree char *path = g_build_filename(batch->folder, file, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

/* A chart that the report has no data for, such as one run's waterfall, is no failure. */
static void export_one(const Batch *batch, RlChartInput input, RlKind kind)
{
    if (!rl_chart_kind_has_data(kind, &input))
        return;
    g_object_set(input.view, "kind", kind, "title", "", NULL);
    g_autoptr(RlChartSubject) subject = rl_chart_make_subject(&input);
    const char *name = input.report ? rl_report_get_name(input.report) : "";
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
    g_autoptr(RlView) overall = rl_view_copy(views->pdata[0]);
    g_object_set(overall, "filter", "", NULL);
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        if (rl_kind_has(kind, RL_SPANS_REPORTS))
            export_one(&batch, (RlChartInput){overall, NULL, reports, views}, kind);
    }
    g_autoptr(GArray) kinds = rl_chart_kinds_list_placed();
    for (guint i = 0; i < reports->len && !g_cancellable_is_cancelled(cancellable); i++) {
        g_autoptr(RlView) view = rl_view_copy(views->pdata[i]);
        for (guint place = 0; place < kinds->len; place++) {
            RlKind kind = g_array_index(kinds, RlKind, place);
            if (rl_chart_kind_get(kind)->showing != RL_SHOWN_AS_TABLE &&
                !rl_kind_has(kind, RL_SPANS_REPORTS))
                export_one(&batch, (RlChartInput){view, reports->pdata[i]}, kind);
        }
    }
    return batch.tally;
}

void rl_export_tally_free(RlExportTally *self)
{
    g_string_free(self->failures, TRUE);
    g_free(self);
}
