#include "app/state/rl-workspace-private.h"

#include "chart/rl-chart.h"

#define PAUSE_MS 250

typedef struct {
    RlReport *report;
    RlView *view;
    /* For a campaign, every report and its view; otherwise empty. */
    GPtrArray *reports;
    GPtrArray *views;
    RlComparison *earlier;
    RlComparison *comparison;
    RlChartSubject *subject;
} Question;

static void question_free(gpointer data)
{
    g_autofree Question *question = data;
    g_clear_object(&question->subject);
    g_clear_object(&question->comparison);
    g_clear_object(&question->earlier);
    g_ptr_array_unref(question->views);
    g_ptr_array_unref(question->reports);
    g_object_unref(question->view);
    g_object_unref(question->report);
}

static Question *question_new(RlWorkspace *self)
{
    Question *question = g_new(Question, 1);
    *question = (Question){g_object_ref(self->report), rl_view_copy(self->view),
                           g_ptr_array_new_with_free_func(g_object_unref),
                           g_ptr_array_new_with_free_func(g_object_unref)};
    g_set_object(&question->earlier, self->comparison);
    if (rl_view_get_choices(self->view)->kind != RL_KIND_CAMPAIGN)
        return question;
    for (guint i = 0; i < rl_collection_get_n_reports(self->collection); i++) {
        RlReport *report = rl_collection_get_report(self->collection, i);
        g_ptr_array_add(question->reports, g_object_ref(report));
        g_ptr_array_add(question->views, rl_workspace_dup_view_for(self, report));
    }
    return question;
}

static gpointer answer(gpointer input, GError **error)
{
    Question *question = input;
    question->comparison =
        rl_comparison_new_after(question->earlier, question->report, question->view);
    /* The search is for functions, and would hide every report. */
    if (question->reports->len > 0)
        g_object_set(question->view, "filter", "", NULL);
    question->subject =
        rl_chart_make_subject(&(RlChartInput){question->view, question->report, question->reports,
                                              question->views, question->comparison});
    return question;
}

static void on_answered(gpointer owner, gpointer result, const GError *error)
{
    RlWorkspace *self = owner;
    Question *question = result;
    g_clear_object(&self->comparing);
    if (self->is_stale)
        rl_workspace_queue_comparing(self);
    if (question->report != self->report)
        return;
    g_set_object(&self->comparison, question->comparison);
    g_set_object(&self->subject, question->subject);
    g_object_notify(owner, "comparison");
}

/* One at a time, so that fast typing does not pile up threads. */
static gboolean start_comparing(gpointer data)
{
    static const RlJob job = {answer, on_answered, question_free};
    RlWorkspace *self = data;
    self->compare_source = 0;
    self->is_stale = self->comparing != NULL;
    if (!self->is_stale)
        rl_background_run(&job, question_new(self), self, rl_background_restart(&self->comparing));
    return G_SOURCE_REMOVE;
}

void rl_workspace_queue_comparing(RlWorkspace *self)
{
    g_clear_handle_id(&self->compare_source, g_source_remove);
    if (self->report)
        self->compare_source = g_idle_add_full(G_PRIORITY_HIGH, start_comparing, self, NULL);
}

void rl_workspace_queue_comparing_soon(RlWorkspace *self)
{
    if (self->compare_source == 0)
        self->compare_source = g_timeout_add(PAUSE_MS, start_comparing, self);
}

gboolean rl_workspace_is_busy(RlWorkspace *self)
{
    return self->loader || self->reloading || self->n_renaming > 0 || self->comparing ||
           self->compare_source != 0;
}
