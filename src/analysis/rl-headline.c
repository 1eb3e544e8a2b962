#include "analysis/rl-headline.h"

#include "model/rl-format.h"

#include <glib/gi18n.h>

#define NAMES_LISTED 3
/* A share of a gap worth naming, and one that is as good as all of it. */
#define NOTABLE_SHARE 0.25
#define WHOLE_SHARE 0.95

static const char *name_of(const RlVerdict *verdict, guint build)
{
    return verdict->standings[build].name;
}

static double total_of(const RlVerdict *verdict, guint build)
{
    return verdict->standings[build].total;
}

/* The builds that do as @outcome says against @other, with @other itself among its ties. */
typedef struct {
    char *names;
    guint count;
    guint fastest;
    guint slowest;
} Party;

static void party_clear(Party *party)
{
    g_free(party->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Party, party_clear)

static Party gather(const RlVerdict *verdict, RlOutcome outcome, guint other)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Party party = {0};
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (rl_verdict_judge(verdict, build, other) != outcome)
            continue;
        if (names->len == 0 || total_of(verdict, build) < total_of(verdict, party.fastest))
            party.fastest = build;
        if (names->len == 0 || total_of(verdict, build) > total_of(verdict, party.slowest))
            party.slowest = build;
        g_ptr_array_add(names, (char *)name_of(verdict, build));
    }
    party.count = names->len;
    party.names = rl_format_list((const char *const *)names->pdata, names->len, NAMES_LISTED);
    return party;
}

/* The row where @winner saves the most time over @loser, or NULL. */
static const RlRow *find_largest_gain(RlComparison *comparison, guint winner, guint loser,
                                      double *gain)
{
    const RlRows *overview = rl_comparison_get_overview(comparison);
    const RlRow *largest = NULL;
    *gain = 0;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        double saved = rl_row_get_time_change(row, winner, loser);
        if (saved > *gain) {
            *gain = saved;
            largest = row;
        }
    }
    return largest;
}

/* Translators: joins two statements in a chart's title */
#define JOIN(first, second) g_strdup_printf(_("%s; %s"), first, second)

static char *add_place_of_gain(RlComparison *comparison, const char *statement, guint winner,
                               guint loser)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double gain = 0;
    const RlRow *row = find_largest_gain(comparison, winner, loser, &gain);
    double unprofiled = verdict->standings[loser].remainder - verdict->standings[winner].remainder;
    double share = MAX(gain, unprofiled) / (total_of(verdict, loser) - total_of(verdict, winner));
    if (share < NOTABLE_SHARE)
        return g_strdup(statement);

    g_autofree char *place = row && gain >= unprofiled ? rl_row_dup_phrase(row)
                                                       : g_strdup(_("time outside the profile"));
    g_autofree char *clause =
        share >= WHOLE_SHARE
            ? g_strdup_printf(_("the gain is in %s"), place)
            : g_strdup_printf(_("%s of the gain is in %s"), rl_format_share(share).text, place);
    return JOIN(statement, clause);
}

static char *state_win(RlComparison *comparison, guint winner, guint loser)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlFigure ratio = rl_format_ratio(total_of(verdict, loser) / total_of(verdict, winner));
    g_auto(Party) leaders = gather(verdict, RL_OUTCOME_TIE, winner);
    if (leaders.count > 1)
        return g_strdup_printf(_("%s tie for fastest, up to %s faster than %s"), leaders.names,
                               ratio.text, name_of(verdict, loser));

    gboolean is_runner_up = winner == verdict->baseline && verdict->n_builds > 2;
    g_autofree char *statement = g_strdup_printf(
        is_runner_up ? _("%s is %s faster than the next best, %s") : _("%s is %s faster than %s"),
        name_of(verdict, winner), ratio.text, name_of(verdict, loser));
    return add_place_of_gain(comparison, statement, winner, loser);
}

static RlFigure excess(const RlVerdict *verdict, guint slower, guint faster)
{
    double ratio = total_of(verdict, slower) / total_of(verdict, faster);
    return ratio < 2 ? rl_format_share(ratio - 1) : rl_format_ratio(ratio);
}

static char *state_full_tie(RlComparison *comparison, const Party *tied)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlFigure gap = excess(verdict, tied->slowest, tied->fastest);
    if (tied->count > 2)
        return g_strdup_printf(_("%s tie: their totals are within %s"), tied->names, gap.text);

    guint other = tied->fastest == verdict->baseline ? tied->slowest : tied->fastest;
    double gain = 0;
    double loss = 0;
    const RlRow *gained = find_largest_gain(comparison, other, verdict->baseline, &gain);
    const RlRow *lost = find_largest_gain(comparison, verdict->baseline, other, &loss);
    if (!gained || !lost ||
        MIN(gain, loss) <= verdict->tie_band * total_of(verdict, verdict->baseline))
        return g_strdup_printf(_("%s tie: their totals are %s apart"), tied->names, gap.text);

    g_autofree char *gain_place = rl_row_dup_phrase(gained);
    g_autofree char *loss_place = rl_row_dup_phrase(lost);
    return g_strdup_printf(_("A tie: %s gains %s in %s and loses %s in %s"),
                           name_of(verdict, other), rl_format_seconds(gain).text, gain_place,
                           rl_format_seconds(loss).text, loss_place);
}

/* The baseline, unless builds that tie with it do not tie with each other. */
static guint choose_yardstick(const RlVerdict *verdict)
{
    g_auto(Party) tied = gather(verdict, RL_OUTCOME_TIE, verdict->baseline);
    gboolean is_split = tied.count > 1 &&
                        rl_verdict_judge(verdict, tied.slowest, tied.fastest) == RL_OUTCOME_SLOWER;
    return is_split ? tied.fastest : verdict->baseline;
}

static char *state_partial_tie(const RlVerdict *verdict, const Party *tied, const Party *slower,
                               guint yardstick)
{
    RlFigure least = excess(verdict, slower->fastest, yardstick);
    RlFigure most = excess(verdict, slower->slowest, yardstick);
    g_autofree char *gap = g_str_equal(least.text, most.text)
                               ? g_strdup(most.text)
                               /* Translators: a range, such as 5% to 12% */
                               : g_strdup_printf(_("%s to %s"), least.text, most.text);
    if (yardstick != verdict->baseline)
        return g_strdup_printf(ngettext("%s tie; %s is %s slower than %s",
                                        "%s tie; %s are %s slower than %s", slower->count),
                               tied->names, slower->names, gap, name_of(verdict, yardstick));
    return g_strdup_printf(
        ngettext("%s tie; %s is %s slower", "%s tie; %s are %s slower", slower->count), tied->names,
        slower->names, gap);
}

static char *state_lone_build(RlComparison *comparison, guint build)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlRows *overview = rl_comparison_get_overview(comparison);
    double total = total_of(verdict, build);
    if (total <= 0 || overview->n_rows == 0)
        return g_strdup_printf(_("%s has no measurable time"), name_of(verdict, build));

    const RlRow *heaviest = overview->rows;
    for (const RlRow *row = heaviest; row < overview->rows + overview->n_rows; row++) {
        if (row->times[build] > fmax(heaviest->times[build], 0))
            heaviest = row;
    }
    g_autofree char *place = rl_row_dup_phrase(heaviest);
    return g_strdup_printf(
        _("%s takes %s, %s of it in %s"), name_of(verdict, build), rl_format_seconds(total).text,
        rl_format_share(MIN(fmax(heaviest->times[build], 0) / total, 1)).text, place);
}

char *rl_headline_for_verdict(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    if (verdict->standings[verdict->fastest].outcome == RL_OUTCOME_FASTER)
        return state_win(comparison, verdict->fastest, verdict->baseline);

    guint yardstick = choose_yardstick(verdict);
    g_auto(Party) tied = gather(verdict, RL_OUTCOME_TIE, yardstick);
    g_auto(Party) slower = gather(verdict, RL_OUTCOME_SLOWER, yardstick);
    if (tied.count > 1)
        return slower.count > 0 ? state_partial_tie(verdict, &tied, &slower, yardstick)
                                : state_full_tie(comparison, &tied);
    if (slower.count > 0)
        return state_win(comparison, verdict->baseline, slower.fastest);
    return state_lone_build(comparison, verdict->baseline);
}

/* A function of the program says more about a metric than a runtime's waiting does. */
static const RlRow *find_leading_row(RlComparison *comparison)
{
    gboolean ranked = rl_comparison_get_metric(comparison)->ranks_rows;
    for (guint i = 0; !ranked && i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->category == RL_CATEGORY_APPLICATION)
            return row;
    }
    return rl_comparison_get_row(comparison, 0);
}

static char *format_value(RlComparison *comparison, const RlRow *row, guint build)
{
    RlFigure figure = rl_format_quantity(row->values[build], rl_comparison_get_metric(comparison));
    return g_strconcat(rl_comparison_is_lower_bound(comparison, row, build) ? "≥" : "", figure.text,
                       NULL);
}

static char *state_row(RlComparison *comparison, const RlRow *row)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    const char *label = rl_metric_get_label(metric);
    g_autofree char *place = rl_row_dup_phrase(row);
    guint low = 0;
    guint high = 0;
    guint n_present = 0;
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (isnan(row->values[build]))
            continue;
        low = n_present == 0 || row->values[build] < row->values[low] ? build : low;
        high = n_present == 0 || row->values[build] > row->values[high] ? build : high;
        n_present++;
    }
    if (n_present == 0)
        return rl_headline_for_verdict(comparison);

    g_autofree char *least = format_value(comparison, row, low);
    g_autofree char *most = format_value(comparison, row, high);
    if (n_present == 1)
        /* Translators: metric, function, value, build */
        return g_strdup_printf(_("%s in %s: %s with %s"), label, place, most,
                               name_of(verdict, high));
    if (g_str_equal(least, most))
        return g_strdup_printf(_("%s in %s: %s with every build that has it"), label, place, most);
    return g_strdup_printf(_("%s in %s: from %s with %s to %s with %s"), label, place, least,
                           name_of(verdict, low), most, name_of(verdict, high));
}

char *rl_headline_for_rows(RlComparison *comparison)
{
    gboolean is_time = rl_metric_is(rl_comparison_get_metric(comparison), RL_METRIC_TIME);
    const char *filter = rl_comparison_get_choices(comparison)->filter;
    gboolean is_whole = filter[strspn(filter, " \t")] == '\0';
    if ((is_time && is_whole) || rl_comparison_get_n_rows(comparison) == 0)
        return rl_headline_for_verdict(comparison);
    const RlRow *row = find_leading_row(comparison);
    return rl_row_is_comparable(row) ? state_row(comparison, row)
                                     : rl_headline_for_verdict(comparison);
}

char *rl_headline_brief(const RlVerdict *verdict)
{
    const RlStanding *fastest = &verdict->standings[verdict->fastest];
    if (fastest->outcome == RL_OUTCOME_FASTER)
        return g_strdup_printf(_("%s %s faster"), fastest->name,
                               rl_format_ratio(fastest->speedup).text);

    guint yardstick = choose_yardstick(verdict);
    g_auto(Party) tied = gather(verdict, RL_OUTCOME_TIE, yardstick);
    g_auto(Party) slower = gather(verdict, RL_OUTCOME_SLOWER, yardstick);
    if (tied.count > 1)
        return slower.count > 0 ? g_strdup_printf(_("tie: %s"), tied.names) : g_strdup(_("tie"));
    if (slower.count > 0)
        return g_strdup_printf(_("%s is fastest"), fastest->name);
    if (verdict->n_builds > 1 || fastest->total <= 0)
        return g_strdup(_("no verdict"));
    return g_strdup_printf(_("one run of %s"), rl_format_seconds(fastest->total).text);
}

char *rl_headline_standing(const RlVerdict *verdict, guint build)
{
    const RlStanding *standing = &verdict->standings[build];
    switch (standing->outcome) {
    case RL_OUTCOME_BASELINE:
        return g_strdup(_("baseline"));
    case RL_OUTCOME_FASTER:
        return g_strdup_printf(_("%s faster"), rl_format_ratio(standing->speedup).text);
    case RL_OUTCOME_SLOWER:
        return g_strdup_printf(_("%s slower"), excess(verdict, build, verdict->baseline).text);
    case RL_OUTCOME_TIE:
        return g_strdup(_("tie"));
    default:
        return g_strdup(_("no verdict"));
    }
}
