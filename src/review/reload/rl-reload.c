#include "review/reload/rl-reload.h"

#include "analysis/matching/rl-matching.h"
#include "base/rl-error.h"
#include "import/rl-loader.h"
#include "model/rl-build-names.h"
#include "review/reload/rl-reread.h"
#include "review/reload/rl-succession.h"

#include <glib/gi18n.h>

typedef struct {
    RlReload *result;
    RlReloadFlags flags;
    RlRereader *rereader;
    /* Of RlReport: those in the sources that have taken no open one's place. */
    GPtrArray *unclaimed;
    GHashTable *names;
} Reloader;

static RlReport *claim(Reloader *self, RlReport *old)
{
    g_autofree char *wanted = g_canonicalize_filename(rl_report_get_path(old), NULL);
    for (guint i = 0; i < self->unclaimed->len; i++) {
        if (g_str_equal(rl_report_get_path(self->unclaimed->pdata[i]), wanted))
            return g_ptr_array_remove_index(self->unclaimed, i);
    }
    return NULL;
}

/* A report that the user put together has no counterpart in the sources, but each of its runs has.
 */
static RlReport *read_again(Reloader *self, RlReport *old, GError **error)
{
    RlReport *found = claim(self, old);
    g_autoptr(RlReport) fresh = found ? rl_succession_adopt(found, old, rl_report_get_name(old))
                                      : rl_rereader_read(self->rereader, old, error);
    if (!fresh || (self->flags & RL_RELOAD_TRUSTS_SHRUNK) || !rl_succession_has_shrunk(fresh, old))
        return g_steal_pointer(&fresh);
    rl_fail(error, RL_ERROR_INPUT,
            _("it has shrunk and may be half-written; choose Reload to read it as it is"));
    return NULL;
}

static void add_report(Reloader *self, RlReport *report, RlView *view)
{
    g_hash_table_add(self->names, g_strdup(rl_report_get_name(report)));
    rl_review_add_report(self->result->review, report, view);
    rl_collection_add_report(self->result->collection, report);
}

static void keep(Reloader *self, RlReport *old, const char *cause)
{
    g_autofree char *message =
        self->flags & RL_RELOAD_ADDS_NEW
            /* Translators: a report's name, then what is wrong with it */
            ? g_strdup_printf(_("%s keeps its earlier results: %s"), rl_report_get_name(old), cause)
            /* Translators: a report's name, then a file and what is wrong with it */
            : g_strdup_printf(_("%s keeps its saved data: %s"), rl_report_get_name(old), cause);
    rl_collection_add_problem(self->result->collection, rl_report_get_path(old), message);
    self->result->n_kept++;
}

static void renew(Reloader *self, RlReport *old, RlView *view)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReport) fresh = read_again(self, old, &error);
    if (error)
        keep(self, old, error->message);
    else
        self->result->has_news |= !rl_succession_has_same_results(fresh, old);
    add_report(self, fresh ? fresh : old, view);
}

static void add_new(Reloader *self, RlReport *found, const RlReview *open)
{
    g_autoptr(RlView) view = rl_view_new();
    if (open->views->len > 0)
        g_object_set(view, "tie", rl_view_get_choices(open->views->pdata[0])->tie, NULL);
    /* Slides know their report by its name. */
    g_autoptr(RlReport) report = rl_succession_adopt(
        found, found, rl_build_name_claim(rl_report_get_name(found), self->names));
    add_report(self, report, view);
    self->result->has_news = TRUE;
}

static void match(RlReport *report)
{
    rl_matching_get(report);
}

RlReload *rl_reload_run(const RlReview *open, RlReloadFlags flags, GCancellable *cancellable,
                        GError **error)
{
    const char *const *sources = (const char *const *)open->sources;
    gboolean adds_new = (flags & RL_RELOAD_ADDS_NEW) != 0;
    g_autoptr(RlCollection) found =
        adds_new ? rl_load_full(sources, match, cancellable) : rl_collection_new();
    g_autoptr(RlRereader) rereader = rl_rereader_new(sources, adds_new, cancellable);
    g_autoptr(GPtrArray) unclaimed = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(RlReload) result = g_new0(RlReload, 1);
    result->review = rl_review_new(sources);
    result->collection = rl_collection_new();
    Reloader self = {result, flags, rereader, unclaimed, names};

    for (guint i = 0; i < rl_collection_get_n_reports(found); i++)
        g_ptr_array_add(unclaimed, rl_collection_get_report(found, i));
    for (guint i = 0; i < open->reports->len && !g_cancellable_is_cancelled(cancellable); i++)
        renew(&self, open->reports->pdata[i], open->views->pdata[i]);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;

    for (guint i = 0; i < unclaimed->len; i++)
        add_new(&self, unclaimed->pdata[i], open);
    for (guint i = 0; i < rl_collection_get_n_problems(found); i++) {
        const RlProblem *problem = rl_collection_get_problem(found, i);
        rl_collection_add_problem(result->collection, problem->path, problem->message);
    }
    for (guint i = 0; i < open->slides->len; i++)
        g_ptr_array_add(result->review->slides, g_object_ref(open->slides->pdata[i]));
    return g_steal_pointer(&result);
}

void rl_reload_free(RlReload *self)
{
    rl_review_unref(self->review);
    g_object_unref(self->collection);
    g_free(self);
}
