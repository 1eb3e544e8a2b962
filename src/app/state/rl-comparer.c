#include "app/state/rl-comparer.h"

#include "analysis/findings/rl-inlining.h"
#include "analysis/loops/rl-loops.h"
#include "app/state/rl-background.h"
#include "app/state/rl-signals.h"
#include "chart/rl-chart.h"

#define PAUSE_MS 250

struct _RlComparer {
    GObject parent_instance;
    RlDocument *document;
    RlView *view;
    RlReport *report;
    RlComparison *comparison;
    RlChartSubject *subject;
    GCancellable *comparing;
    gboolean is_stale;
    guint source;
};

G_DEFINE_TYPE(RlComparer, rl_comparer, G_TYPE_OBJECT)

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

static Question *question_new(RlComparer *self)
{
    Question *question = g_new(Question, 1);
    *question = (Question){g_object_ref(self->report), rl_view_copy(self->view),
                           g_ptr_array_new_with_free_func(g_object_unref),
                           g_ptr_array_new_with_free_func(g_object_unref)};
    g_set_object(&question->earlier, self->comparison);
    if (!rl_kind_has(rl_view_get_choices(self->view)->kind, RL_SPANS_REPORTS))
        return question;
    RlCollection *collection = rl_document_get_collection(self->document);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        g_ptr_array_add(question->reports, g_object_ref(report));
        g_ptr_array_add(question->views, rl_view_copy(self->view));
        rl_document_load_choices(self->document, report, question->views->pdata[i]);
    }
    return question;
}

/* Expanders and headlines ask for them as they are drawn, which must not wait for a disk. */
static void read_loops_and_remarks(const RlVerdict *verdict)
{
    if (rl_loops_are_offered(verdict->matching->report))
        rl_loops_get(verdict->matching->report);
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_verdict_get_remarks(verdict, build);
}

static gpointer answer(gpointer input, GError **error)
{
    Question *question = input;
    question->comparison =
        rl_comparison_new_after(question->earlier, question->report, question->view);
    read_loops_and_remarks(rl_comparison_get_verdict(question->comparison));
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
    RlComparer *self = owner;
    Question *question = result;
    g_clear_object(&self->comparing);
    if (self->is_stale)
        rl_comparer_ask(self, self->report);
    if (question->report != self->report)
        return;
    g_set_object(&self->comparison, question->comparison);
    g_set_object(&self->subject, question->subject);
    g_signal_emit_by_name(self, "answered");
}

/* One at a time, so that fast typing does not pile up threads. */
static gboolean start_comparing(gpointer data)
{
    static const RlJob job = {answer, on_answered, question_free};
    RlComparer *self = data;
    self->source = 0;
    self->is_stale = self->comparing != NULL;
    if (!self->is_stale)
        rl_background_run(&job, question_new(self), self, rl_background_restart(&self->comparing));
    return G_SOURCE_REMOVE;
}

void rl_comparer_ask(RlComparer *self, RlReport *report)
{
    g_set_object(&self->report, report);
    g_clear_handle_id(&self->source, g_source_remove);
    self->source = g_idle_add_full(G_PRIORITY_HIGH, start_comparing, self, NULL);
}

void rl_comparer_ask_soon(RlComparer *self)
{
    if (self->report && self->source == 0)
        self->source = g_timeout_add(PAUSE_MS, start_comparing, self);
}

gboolean rl_comparer_is_busy(RlComparer *self)
{
    return self->comparing || self->source != 0;
}

RlComparison *rl_comparer_get_comparison(RlComparer *self)
{
    return self->comparison;
}

gpointer rl_comparer_get_subject(RlComparer *self)
{
    return self->subject;
}

static void rl_comparer_finalize(GObject *object)
{
    RlComparer *self = RL_COMPARER(object);
    rl_background_cancel(&self->comparing);
    g_clear_handle_id(&self->source, g_source_remove);
    g_clear_object(&self->subject);
    g_clear_object(&self->comparison);
    g_clear_object(&self->report);
    g_object_unref(self->view);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rl_comparer_parent_class)->finalize(object);
}

static void rl_comparer_class_init(RlComparerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_comparer_finalize;
    rl_signal_add(class, "answered", 0, 0);
}

static void rl_comparer_init(RlComparer *self)
{
}

RlComparer *rl_comparer_new(RlDocument *document, RlView *view)
{
    RlComparer *self = g_object_new(RL_TYPE_COMPARER, NULL);
    self->document = g_object_ref(document);
    self->view = g_object_ref(view);
    return self;
}
