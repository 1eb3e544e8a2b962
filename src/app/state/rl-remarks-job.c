#include "app/state/rl-remarks-job.h"

#include "analysis/matching/rl-matching.h"
#include "app/state/rl-background.h"
#include "import/remarks/rl-remark-search.h"
#include "model/code/rl-run-remarks.h"

#include <glib/gi18n.h>

typedef struct {
    RlReport *report;
    char *build_id;
    GStrv paths;
    RlReport *result;
    guint n_remarks;
} Order;

static void clear_order(Order *order)
{
    g_object_unref(order->report);
    g_free(order->build_id);
    g_strfreev(order->paths);
    g_clear_object(&order->result);
}

static void release_order(gpointer order)
{
    g_atomic_rc_box_release_full(order, (GDestroyNotify)clear_order);
}

static gpointer attach(gpointer input, GError **error)
{
    Order *order = input;
    int build = rl_report_find_build_by_id(order->report, order->build_id);
    order->result = rl_remarks_attach(order->report, build, (const char *const *)order->paths,
                                      g_cancellable_get_current(), error);
    if (!order->result)
        return NULL;
    rl_matching_get(order->result);
    guint run = rl_report_get_first_run(order->result, build);
    order->n_remarks =
        rl_remarks_get_count(rl_report_get_remarks(rl_report_get_runs(order->result), run).remarks);
    return g_atomic_rc_box_acquire(order);
}

static void on_attached(gpointer document, gpointer result, const GError *error)
{
    if (error) {
        rl_document_fail(document, _("Could Not Read the Remarks"), error->message);
        return;
    }
    const Order *order = result;
    RlCollection *open = rl_document_get_collection(document);
    RlReport *current = rl_collection_find_report(open, rl_report_get_name(order->report));
    /* It was reloaded meanwhile. */
    if (current != order->report) {
        if (current)
            rl_remarks_job_start(document, current, order->build_id,
                                 (const char *const *)order->paths);
        return;
    }
    g_autoptr(RlCollection) updated = rl_collection_copy_with(open, current, order->result);
    rl_document_update_reports(document, updated);
    rl_document_mark_changed(document);
    g_autofree char *text = g_strdup_printf(
        ngettext("%u remark added", "%u remarks added", order->n_remarks), order->n_remarks);
    rl_document_tell(document, text);
}

void rl_remarks_job_start(RlDocument *document, RlReport *report, const char *build_id,
                          const char *const *paths)
{
    static const RlJob job = {attach, on_attached, release_order, release_order};
    if (rl_report_find_build_by_id(report, build_id) < 0)
        return;
    Order *order = g_atomic_rc_box_new(Order);
    *order = (Order){g_object_ref(report), g_strdup(build_id), g_strdupv((GStrv)paths)};
    rl_background_run(&job, order, document, rl_document_get_generation(document));
}
