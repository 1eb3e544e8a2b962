#include "analysis/verdict/rl-campaign.h"

#include "base/rl-format.h"

#include <glib/gi18n.h>

/* A grid with less than this share of its cells filled is ranked instead. */
#define SPARSE 0.6

struct _RlCampaign {
    GObject parent_instance;
    RlView *view;
    GPtrArray *reports;
    GPtrArray *verdicts;
    GPtrArray *compilers;
    guint n_offered;
    /* The most compilers that one report has, where the columns are ranks; else 0. */
    guint n_ranks;
};

static RlOutline get_outline(RlChartSubject *subject)
{
    RlCampaign *self = RL_CAMPAIGN(subject);
    return (RlOutline){rl_view_get_choices(self->view), NULL, self->reports->len,
                       rl_campaign_get_n_columns(self)};
}

static RlReport *get_linked_report(RlChartSubject *subject, guint row, int column)
{
    return rl_campaign_get_report(RL_CAMPAIGN(subject), row);
}

static void subject_init(RlChartSubjectInterface *interface)
{
    interface->get_outline = get_outline;
    interface->get_linked_report = get_linked_report;
}

G_DEFINE_TYPE_WITH_CODE(RlCampaign, rl_campaign, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(RL_TYPE_CHART_SUBJECT, subject_init))

static void rl_campaign_finalize(GObject *object)
{
    RlCampaign *self = RL_CAMPAIGN(object);
    g_ptr_array_unref(self->compilers);
    g_ptr_array_unref(self->verdicts);
    g_ptr_array_unref(self->reports);
    g_object_unref(self->view);
    G_OBJECT_CLASS(rl_campaign_parent_class)->finalize(object);
}

static void rl_campaign_class_init(RlCampaignClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_campaign_finalize;
}

static void rl_campaign_init(RlCampaign *self)
{
    self->reports = g_ptr_array_new_with_free_func(g_object_unref);
    self->verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)rl_verdict_free);
    self->compilers = g_ptr_array_new();
}

static gboolean same_compiler(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(a, b) == 0;
}

static int rank_of(const char *compiler)
{
    return !compiler ? 1 : -(int)g_str_equal(compiler, "orig");
}

static int compare_compilers(gconstpointer a, gconstpointer b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = rank_of(first) - rank_of(second);
    return order != 0 ? order : g_strcmp0(first, second);
}

static void add_report(RlCampaign *self, RlReport *report, RlView *view)
{
    RlVerdict *verdict = rl_verdict_new(rl_matching_get(report), rl_view_get_choices(view));
    g_ptr_array_add(self->reports, g_object_ref(report));
    g_ptr_array_add(self->verdicts, verdict);
    for (guint build = 0; build < verdict->n_builds; build++) {
        const char *compiler = rl_build_get_compiler(verdict->standings[build].build);
        if (!g_ptr_array_find_with_equal_func(self->compilers, compiler, same_compiler, NULL))
            g_ptr_array_add(self->compilers, (char *)compiler);
    }
}

static double get_length(const RlVerdict *verdict, int build)
{
    return verdict->standings[build].total > 0 ? verdict->standings[build].length : G_MAXDOUBLE;
}

static int find_best_of(const RlVerdict *verdict, const char *compiler)
{
    int best = -1;
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (same_compiler(rl_build_get_compiler(verdict->standings[build].build), compiler) &&
            (best < 0 || get_length(verdict, (int)build) < get_length(verdict, best)))
            best = (int)build;
    }
    return best;
}

static int compare_lengths(gconstpointer a, gconstpointer b, gpointer verdict)
{
    double first = get_length(verdict, *(const int *)a);
    double second = get_length(verdict, *(const int *)b);
    return (first > second) - (first < second);
}

/* Each compiler's best build, fastest first. */
static GArray *rank_builds(RlCampaign *self, guint row)
{
    GArray *builds = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < self->compilers->len; i++) {
        int best = find_best_of(self->verdicts->pdata[row], self->compilers->pdata[i]);
        if (best >= 0)
            g_array_append_val(builds, best);
    }
    g_array_sort_with_data(builds, compare_lengths, self->verdicts->pdata[row]);
    return builds;
}

static guint count_ranks(RlCampaign *self)
{
    guint n_filled = 0;
    guint most = 0;
    for (guint row = 0; row < self->reports->len; row++) {
        g_autoptr(GArray) builds = rank_builds(self, row);
        n_filled += builds->len;
        most = MAX(most, builds->len);
    }
    return n_filled < SPARSE * self->reports->len * self->compilers->len ? most : 0;
}

RlCampaign *rl_campaign_new(GPtrArray *reports, GPtrArray *views, RlView *view)
{
    g_return_val_if_fail(reports->len == views->len && RL_IS_VIEW(view), NULL);

    RlCampaign *self = g_object_new(RL_TYPE_CAMPAIGN, NULL);
    self->view = rl_view_copy(view);
    g_object_set(self->view, "kind", RL_KIND_CAMPAIGN, NULL);
    self->n_offered = reports->len;
    g_autofree char *filter = g_utf8_casefold(rl_view_get_choices(view)->filter, -1);
    const char *const *chosen = (const char *const *)rl_view_get_choices(view)->reports;
    for (guint i = 0; i < reports->len; i++) {
        const char *name = rl_report_get_name(reports->pdata[i]);
        g_autofree char *folded = g_utf8_casefold(name, -1);
        if (strstr(folded, filter) && (!*chosen || g_strv_contains(chosen, name)))
            add_report(self, reports->pdata[i], views->pdata[i]);
    }
    g_ptr_array_sort(self->compilers, compare_compilers);
    self->n_ranks = count_ranks(self);
    return self;
}

const RlChoices *rl_campaign_get_choices(RlCampaign *self)
{
    return rl_view_get_choices(self->view);
}

guint rl_campaign_get_n_reports(RlCampaign *self)
{
    return self->reports->len;
}

guint rl_campaign_get_n_offered(RlCampaign *self)
{
    return self->n_offered;
}

RlReport *rl_campaign_get_report(RlCampaign *self, guint row)
{
    return self->reports->pdata[row];
}

const RlVerdict *rl_campaign_get_verdict(RlCampaign *self, guint row)
{
    return self->verdicts->pdata[row];
}

gboolean rl_campaign_is_ranked(RlCampaign *self)
{
    return self->n_ranks > 0;
}

guint rl_campaign_get_n_columns(RlCampaign *self)
{
    return self->n_ranks > 0 ? self->n_ranks : self->compilers->len;
}

const char *rl_campaign_get_compiler(RlCampaign *self, guint column)
{
    return self->compilers->pdata[column];
}

int rl_campaign_find_best(RlCampaign *self, guint row, guint column)
{
    if (self->n_ranks == 0)
        return find_best_of(self->verdicts->pdata[row], self->compilers->pdata[column]);
    g_autoptr(GArray) builds = rank_builds(self, row);
    return column < builds->len ? g_array_index(builds, int, column) : -1;
}

char *rl_campaign_dup_headline(RlCampaign *self)
{
    const RlStanding *record = NULL;
    RlReport *holder = NULL;
    guint n_compared = 0;
    guint n_beaten = 0;
    for (guint row = 0; row < self->reports->len; row++) {
        const RlVerdict *verdict = self->verdicts->pdata[row];
        const RlStanding *fastest = &verdict->standings[verdict->fastest];
        n_compared += verdict->n_builds > 1;
        if (fastest->outcome != RL_OUTCOME_FASTER)
            continue;
        n_beaten++;
        if (!record || fastest->speedup > record->speedup) {
            record = fastest;
            holder = self->reports->pdata[row];
        }
    }
    if (n_compared == 0)
        return g_strdup(_("Each report holds one run, so there is nothing to compare"));
    if (!record)
        return g_strdup(_("No build beats its report’s baseline"));
    /* Translators: ends in a speed-up, a build and a report */
    return g_strdup_printf(
        ngettext("The baseline is beaten in %u of %u comparison, by up to %s (%s in %s)",
                 "The baseline is beaten in %u of %u comparisons, by up to %s (%s in %s)",
                 n_compared),
        n_beaten, n_compared, rl_format_ratio(record->speedup).text, record->name,
        rl_report_get_name(holder));
}
