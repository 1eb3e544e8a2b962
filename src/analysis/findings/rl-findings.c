#include "analysis/findings/rl-caution-briefs.h"
#include "analysis/findings/rl-finding-rules.h"
#include "base/rl-kept.h"

#include <glib/gi18n.h>

#define MOST_FINDINGS 7
#define NAMES_LISTED 3
/* A caution that concerns this share of a run goes on the summary slide. */
#define MOST_OF_A_RUN 0.5
/* Every chart shows at least this many rows unasked. */
#define ROWS_ALWAYS_SHOWN 8

static void (*const rules[])(RlInquiry *) = {
    rl_find_shifts,       rl_find_compiler_reasons, rl_find_loops,
    rl_find_overheads,    rl_find_thread_trouble,   rl_find_row_cautions,
    rl_find_run_cautions, rl_find_measure_cautions, rl_find_what_is_left,
};

static RlFinding *add(RlInquiry *self, RlDraft draft)
{
    draft.finding.row_key = g_strdup("");
    draft.finding.doubts_totals = draft.rank == RL_RANK_DOUBT;
    draft.share = rint(draft.share / RL_RESOLUTION);
    g_array_append_val(self->drafts, draft);
    return &g_array_index(self->drafts, RlDraft, self->drafts->len - 1).finding;
}

RlFinding *rl_inquiry_explain(RlInquiry *self, const char *kind, RlRank rank, double share,
                              char *text)
{
    return add(self, (RlDraft){{.kind = kind, .text = text}, rank, share});
}

RlFinding *rl_inquiry_caution(RlInquiry *self, const char *kind, RlRank rank, double share,
                              char *text)
{
    return add(self, (RlDraft){{.kind = kind, .text = text, .is_caution = TRUE}, rank, share});
}

RlView *rl_inquiry_show(RlInquiry *self, RlFinding *finding, RlKind kind, const RlRow *row)
{
    finding->view = rl_view_new();
    rl_view_assign_report_choices(finding->view, rl_comparison_get_view(self->comparison));
    g_object_set(finding->view, "kind", kind, "tie",
                 rl_comparison_get_choices(self->comparison)->tie, "title", "", "target", "",
                 "module", "", "expanded", NULL, NULL);
    const RlChoices *choices = rl_comparison_get_choices(self->comparison);
    g_object_set(finding->view, "compare-by", choices->compare_by, "where", choices->where, NULL);
    if (row) {
        g_free(finding->row_key);
        finding->row_key = rl_row_dup_key(row);
    }
    return finding->view;
}

/*
 * A function's symbols and unnamed code differ from compiler to compiler, and each compiler brings
 * an OpenMP runtime of its own, so their members would show changes that are none.
 */
static gboolean has_telling_members(const RlRow *row)
{
    return row->kind == RL_ROW_CATEGORY && row->category != RL_CATEGORY_OPENMP &&
           row->category != RL_CATEGORY_UNKNOWN && rl_row_is_expandable(row);
}

RlView *rl_inquiry_show_row(RlInquiry *self, RlFinding *finding, const RlRow *row)
{
    RlKind kind = self->verdict->n_builds > 1 ? RL_KIND_HEATMAP : RL_KIND_BARS;
    RlView *view = rl_inquiry_show(self, finding, kind, row);
    int place = (int)(row - self->overview->rows) + 1;
    if (place > ROWS_ALWAYS_SHOWN)
        g_object_set(view, "top", place, NULL);
    if (has_telling_members(row))
        rl_view_set_listed(view, "expanded", finding->row_key, TRUE);
    return view;
}

RlView *rl_inquiry_show_loop(RlInquiry *self, RlFinding *finding, const RlLoop *loop)
{
    RlView *view = rl_inquiry_show(self, finding, RL_KIND_SOURCE, NULL);
    g_object_set(view, "callout-row", loop->key, NULL);
    g_free(finding->row_key);
    finding->row_key = g_strdup(loop->key);
    return view;
}

char *rl_inquiry_list_builds(const RlInquiry *self, const gboolean *chosen)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        if (chosen[build])
            g_ptr_array_add(names, (char *)rl_inquiry_name(self, build));
    }
    return rl_format_list((const char *const *)names->pdata, names->len, NAMES_LISTED);
}

/* A pool holds different code in each build, and every comparison is with the baseline. */
static gboolean is_matched(const RlRow *row, const RlVerdict *verdict)
{
    if (row->kind == RL_ROW_CATEGORY ? row->category == RL_CATEGORY_UNKNOWN
                                     : row->naming != RL_SYMBOL_NAMED)
        return FALSE;
    guint n_present = 0;
    for (guint build = 0; build < verdict->n_builds; build++)
        n_present += !isnan(row->times[build]);
    return n_present > 1 && !isnan(row->times[verdict->baseline]);
}

static double measure_matched_share(const RlRows *overview, const RlVerdict *verdict)
{
    guint n_builds = verdict->n_builds;
    double matched = 0;
    double all = 0;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        double seconds = 0;
        for (guint build = 0; build < n_builds; build++)
            seconds += fmax(row->times[build], 0);
        all += seconds;
        matched += is_matched(row, verdict) ? seconds : 0;
    }
    return n_builds > 1 && all > 0 && !rl_report_has_only_totals(verdict->matching->report)
               ? matched / all
               : NAN;
}

static int compare_drafts(gconstpointer first, gconstpointer second)
{
    const RlDraft *a = first;
    const RlDraft *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->share != b->share)
        return a->share > b->share ? -1 : 1;
    return strcmp(a->finding.text, b->finding.text);
}

static void finding_clear(gpointer data)
{
    RlFinding *finding = data;
    g_free(finding->text);
    g_free(finding->lead);
    g_free(finding->row_key);
    g_clear_object(&finding->view);
}

static char *dup_first_sentence(const char *text)
{
    const char *end = strstr(text, ". ");
    return g_strndup(text, end ? (gsize)(end - text) : strlen(text) - g_str_has_suffix(text, "."));
}

static void abridge(RlDraft *draft, guint place, RlDigest *digest)
{
    RlFinding *finding = &draft->finding;
    const RlCautionBrief *brief = rl_caution_brief_find(finding->kind);
    if (!finding->lead)
        finding->lead = brief ? g_strdup(_(brief->lead)) : dup_first_sentence(finding->text);
    double share = draft->share * RL_RESOLUTION;
    if (!brief || share < MOST_OF_A_RUN - RL_RESOLUTION)
        return;
    if (brief->catchword)
        rl_digest_offer(digest, RL_TOPIC_CAUTION, -(double)place, _(brief->catchword),
                        g_strdup(finding->lead));
    if (brief->advice)
        rl_digest_advise(digest, 1, g_strdup(_(brief->advice)));
}

static RlFindings *findings_new(RlComparison *comparison)
{
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(RlDraft));
    g_autoptr(RlDigest) digest = rl_digest_new();
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlInquiry inquiry = {comparison, verdict, rl_comparison_get_overview(comparison),
                         drafts,     digest,  verdict->baseline};
    g_autoptr(RlStudy) study =
        rl_study_new_for_report(verdict->matching->report, rl_comparison_get_view(comparison));
    inquiry.studied =
        rl_slice_find_studied(study->runs) |
        RL_ALONG(rl_dimension_find(rl_comparison_get_choices(comparison)->compare_by));
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++)
        rules[i](&inquiry);
    g_array_sort(drafts, compare_drafts);

    RlFindings *self = g_new(RlFindings, 1);
    self->matched_share = measure_matched_share(inquiry.overview, inquiry.verdict);
    self->list = g_array_new(FALSE, FALSE, sizeof(RlFinding));
    g_array_set_clear_func(self->list, finding_clear);
    for (guint i = 0; i < drafts->len; i++) {
        RlDraft *draft = &g_array_index(drafts, RlDraft, i);
        abridge(draft, i, digest);
        /* However many doubts there are, neither they nor the result may go unsaid. */
        if (i < MOST_FINDINGS || draft->rank <= RL_RANK_RESULT)
            g_array_append_val(self->list, draft->finding);
        else
            finding_clear(&draft->finding);
    }
    self->takeaways = rl_digest_list_takeaways(digest);
    self->advice = rl_digest_list_advice(digest);
    self->headline_build = inquiry.headline_build;
    return self;
}

static void findings_free(gpointer data)
{
    RlFindings *self = data;
    g_array_unref(self->list);
    g_array_unref(self->takeaways);
    g_strfreev(self->advice);
    g_free(self);
}

const RlFindings *rl_findings_get(RlComparison *comparison)
{
    g_return_val_if_fail(RL_IS_COMPARISON(comparison), NULL);

    return rl_kept_get(comparison, "rl-findings", (RlMakeFunc)findings_new, findings_free);
}
