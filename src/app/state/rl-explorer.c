#include "app/state/rl-explorer.h"

#include "analysis/matching/rl-matching.h"
#include "app/state/rl-background.h"
#include "app/state/rl-signals.h"

#include <glib/gi18n.h>

#define PLAIN_DIMENSIONS                                                                           \
    (RL_ALONG(RL_BY_CASE) | RL_ALONG(RL_BY_BUILD) | RL_ALONG(RL_BY_COMPILER) |                     \
     RL_ALONG(RL_BY_FLAGS))

struct _RlExplorer {
    GObject parent_instance;
    RlDocument *document;
    RlView *view;
    RlSurvey survey;
    /* How many reports the survey saw. A collection grows while it loads. */
    guint n_surveyed;
    /* The dimension and the conditions of the pivot that is shown or being made. */
    char *request;
    RlPivot *pivot;
    GCancellable *pivoting;
};

G_DEFINE_TYPE(RlExplorer, rl_explorer, G_TYPE_OBJECT)

const RlSurvey *rl_explorer_get_survey(RlExplorer *self)
{
    guint n_reports = rl_collection_get_n_reports(rl_document_get_collection(self->document));
    RlSurvey *survey = &self->survey;
    if (survey->study && n_reports == self->n_surveyed)
        return survey;
    g_clear_pointer(&survey->study, rl_study_unref);
    g_autoptr(RlReview) all = rl_document_dup_review(self->document);
    self->n_surveyed = n_reports;
    *survey = (RlSurvey){rl_study_new(all->reports, all->views), RL_KIND_CAMPAIGN};
    survey->has_lead = rl_study_find_lead(survey->study, &survey->lead);
    for (RlQuestion question = RL_ASKS_SCALING; question <= RL_ASKS_OVERVIEW; question++)
        survey->questions |= rl_study_answers(survey->study, question) ? RL_ALONG(question) : 0;
    guint dimensions = rl_pivot_find_dimensions(survey->study);
    if (survey->questions || dimensions & ~PLAIN_DIMENSIONS)
        survey->dimensions = dimensions;
    return survey;
}

typedef struct {
    RlStudy *study;
    RlView *view;
    RlPivot *pivot;
} Order;

static void order_free(gpointer data)
{
    g_autofree Order *order = data;
    g_clear_pointer(&order->pivot, rl_pivot_free);
    g_object_unref(order->view);
    rl_study_unref(order->study);
}

typedef struct {
    RlPivot *pivot;
    RlReport *report;
} Delivery;

static void delivery_free(gpointer data)
{
    g_autofree Delivery *delivery = data;
    g_clear_pointer(&delivery->pivot, rl_pivot_free);
    g_object_unref(delivery->report);
}

static gpointer make_report(gpointer input, GError **error)
{
    Order *order = input;
    const RlChoices *choices = rl_view_get_choices(order->view);
    order->pivot = rl_pivot_new(order->study, rl_dimension_find(choices->compare_by),
                                (const char *const *)choices->where);
    RlReport *report = rl_pivot_make_report(order->pivot, error);
    if (!report)
        return NULL;
    Delivery delivery = {g_steal_pointer(&order->pivot), report};
    return g_memdup2(&delivery, sizeof delivery);
}

static void on_made(gpointer owner, gpointer result, const GError *error)
{
    RlExplorer *self = owner;
    Delivery *delivery = result;
    g_clear_object(&self->pivoting);
    if (error) {
        g_autofree char *text = g_strdup_printf(_("Nothing to compare: %s"), error->message);
        rl_document_tell(self->document, text);
        return;
    }
    g_clear_pointer(&self->pivot, rl_pivot_free);
    self->pivot = g_steal_pointer(&delivery->pivot);
    if (self->pivot->doubts->len > 0)
        rl_document_tell(self->document, self->pivot->doubts->pdata[0]);
    g_signal_emit_by_name(self, "pivoted", delivery->report);
}

void rl_explorer_follow_view(RlExplorer *self)
{
    static const RlJob job = {make_report, on_made, order_free, delivery_free};
    const RlChoices *choices = rl_view_get_choices(self->view);
    g_autofree char *where = g_strjoinv("\n", choices->where);
    g_autofree char *request = NULL;
    if (rl_dimension_find(choices->compare_by) < RL_N_DIMENSIONS &&
        !rl_kind_has(choices->kind, RL_SPANS_REPORTS))
        request = g_strjoin("\n", choices->compare_by, where, NULL);
    if (g_strcmp0(request, self->request) == 0)
        return;
    g_free(self->request);
    self->request = g_steal_pointer(&request);
    rl_background_cancel(&self->pivoting);
    if (!self->request) {
        g_clear_pointer(&self->pivot, rl_pivot_free);
        return;
    }
    Order order = {rl_study_ref(rl_explorer_get_survey(self)->study), rl_view_copy(self->view)};
    rl_background_run(&job, g_memdup2(&order, sizeof order), self,
                      rl_background_restart(&self->pivoting));
}

const RlPivot *rl_explorer_get_pivot(RlExplorer *self)
{
    return self->request ? self->pivot : NULL;
}

gboolean rl_explorer_is_busy(RlExplorer *self)
{
    return self->pivoting != NULL;
}

static void forget(RlExplorer *self)
{
    g_clear_pointer(&self->survey.study, rl_study_unref);
    g_clear_pointer(&self->request, g_free);
    rl_background_cancel(&self->pivoting);
}

static void rl_explorer_finalize(GObject *object)
{
    RlExplorer *self = RL_EXPLORER(object);
    forget(self);
    g_clear_pointer(&self->pivot, rl_pivot_free);
    g_object_unref(self->view);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rl_explorer_parent_class)->finalize(object);
}

static void rl_explorer_class_init(RlExplorerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_explorer_finalize;
    rl_signal_add(class, "pivoted", RL_TYPE_REPORT, 0);
}

static void rl_explorer_init(RlExplorer *self)
{
}

RlExplorer *rl_explorer_new(RlDocument *document, RlView *view)
{
    RlExplorer *self = g_object_new(RL_TYPE_EXPLORER, NULL);
    self->document = g_object_ref(document);
    self->view = g_object_ref(view);
    rl_follow(self, document, "replaced", forget);
    rl_follow(self, document, "reports-changed", forget);
    return self;
}
