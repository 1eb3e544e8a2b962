#include "analysis/findings/rl-headline.h"

#include "analysis/findings/rl-movers.h"

#include <glib/gi18n.h>

#define NAMES_LISTED 3
/* A share of a gap worth naming, and one that is as good as all of it. */
#define NOTABLE_SHARE 0.25
#define WHOLE_SHARE 0.95
/* In characters: a title that is longer no longer fits one line of a slide. */
#define LONGEST_HEADLINE 100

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

/* Where @winner saves the most time over @loser, for the middle of a sentence, or NULL. */
static char *find_largest_gain(RlComparison *comparison, guint winner, guint loser, double *gain)
{
    g_autoptr(RlRows) categories = rl_movers_coarsen(comparison, winner, loser);
    RlMovers movers =
        rl_movers_find(rl_comparison_get_verdict(comparison),
                       categories ? categories : rl_comparison_get_overview(comparison),
                       RL_CATEGORY_NONE, loser, winner);
    *gain = movers.seconds[0];
    return movers.count > 0 ? rl_row_dup_phrase(movers.rows[0]) : NULL;
}

/* Translators: joins two statements in a chart's title */
#define JOIN(first, second) g_strdup_printf(_("%s; %s"), first, second)

static char *add_place_of_gain(RlComparison *comparison, const char *statement, guint winner,
                               guint loser)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double gain = 0;
    g_autofree char *row = find_largest_gain(comparison, winner, loser, &gain);
    double unprofiled = verdict->standings[loser].remainder - verdict->standings[winner].remainder;
    double share = MAX(gain, unprofiled) / (total_of(verdict, loser) - total_of(verdict, winner));
    if (share < NOTABLE_SHARE)
        return g_strdup(statement);

    const char *place = row && gain >= unprofiled ? row : _("time outside the profile");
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

RlFigure rl_headline_margin(const RlVerdict *verdict, guint build, guint other)
{
    double ratio = total_of(verdict, build) / total_of(verdict, other);
    if (ratio < 1)
        return rl_format_ratio(1 / ratio);
    return ratio < 2 ? rl_format_share(ratio - 1) : rl_format_ratio(ratio);
}

char *rl_headline_range(RlFigure least, RlFigure most)
{
    if (g_str_equal(least.text, most.text))
        return g_strdup(most.text);
    /* Translators: a range, such as 5% to 12% */
    return g_strdup_printf(_("%s to %s"), least.text, most.text);
}

static char *state_full_tie(RlComparison *comparison, const Party *tied)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlFigure gap = rl_headline_margin(verdict, tied->slowest, tied->fastest);
    if (!verdict->uses_band)
        return g_strdup_printf(_("%s tie: a gap of %s is within the noise of their runs"),
                               tied->names, gap.text);
    if (tied->count > 2)
        return g_strdup_printf(_("%s tie: their totals are within %s"), tied->names, gap.text);

    guint other = tied->fastest == verdict->baseline ? tied->slowest : tied->fastest;
    double gain = 0;
    double loss = 0;
    g_autofree char *gained = find_largest_gain(comparison, other, verdict->baseline, &gain);
    g_autofree char *lost = find_largest_gain(comparison, verdict->baseline, other, &loss);
    if (!gained || !lost ||
        MIN(gain, loss) <= verdict->tie_band * total_of(verdict, verdict->baseline))
        return g_strdup_printf(_("%s tie: their totals are %s apart"), tied->names, gap.text);

    return g_strdup_printf(_("A tie: %s gains %s in %s and loses %s in %s"),
                           name_of(verdict, other), rl_verdict_format(verdict, gain).text, gained,
                           rl_verdict_format(verdict, loss).text, lost);
}

/* The baseline, unless builds that tie with it do not tie with each other. */
static guint choose_yardstick(const RlVerdict *verdict)
{
    g_auto(Party) tied = gather(verdict, RL_OUTCOME_TIE, verdict->baseline);
    gboolean is_split = tied.count > 1 &&
                        rl_verdict_judge(verdict, tied.slowest, tied.fastest) == RL_OUTCOME_SLOWER;
    return is_split ? tied.fastest : verdict->baseline;
}

/* The place that holds the whole loss of each build that is slower than the baseline, or NULL. */
static char *find_common_loss(RlComparison *comparison, guint slowest)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    guint baseline = verdict->baseline;
    g_autoptr(RlRows) categories = rl_movers_coarsen(comparison, baseline, slowest);
    const RlRow *row =
        rl_movers_find(rl_comparison_get_verdict(comparison),
                       categories ? categories : rl_comparison_get_overview(comparison),
                       RL_CATEGORY_NONE, slowest, baseline)
            .rows[0];
    for (guint build = 0; row && build < verdict->n_builds; build++) {
        double loss = total_of(verdict, build) - total_of(verdict, baseline);
        if (verdict->standings[build].outcome == RL_OUTCOME_SLOWER &&
            rl_row_get_time_change(row, baseline, build) < WHOLE_SHARE * loss)
            return NULL;
    }
    return row ? rl_row_dup_phrase(row) : NULL;
}

static char *state_partial_tie(RlComparison *comparison, const Party *tied, const Party *slower,
                               guint yardstick)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_autofree char *gap =
        rl_headline_range(rl_headline_margin(verdict, slower->fastest, yardstick),
                          rl_headline_margin(verdict, slower->slowest, yardstick));
    if (yardstick != verdict->baseline)
        return g_strdup_printf(ngettext("%s tie; %s is %s slower than %s",
                                        "%s tie; %s are %s slower than %s", slower->count),
                               tied->names, slower->names, gap, name_of(verdict, yardstick));

    g_autofree char *place = find_common_loss(comparison, slower->slowest);
    g_autofree char *placed =
        place
            ? g_strdup_printf(ngettext("%s tie; %s is %s slower, all of it in %s",
                                       "%s tie; %s are %s slower, all of it in %s", slower->count),
                              tied->names, slower->names, gap, place)
            : NULL;
    if (placed && g_utf8_strlen(placed, -1) <= LONGEST_HEADLINE)
        return g_steal_pointer(&placed);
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
    return g_strdup_printf(_("%s takes %s, %s of it in %s"), name_of(verdict, build),
                           rl_verdict_format(verdict, total).text,
                           rl_format_share(MIN(fmax(heaviest->times[build], 0) / total, 1)).text,
                           place);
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
        return slower.count > 0 ? state_partial_tie(comparison, &tied, &slower, yardstick)
                                : state_full_tie(comparison, &tied);
    if (slower.count > 0)
        return state_win(comparison, verdict->baseline, slower.fastest);
    return state_lone_build(comparison, verdict->baseline);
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
    return g_strdup_printf(verdict->has_repeats ? _("a median of %s") : _("one run of %s"),
                           rl_verdict_format(verdict, fastest->total).text);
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
        return g_strdup_printf(_("%s slower"),
                               rl_headline_margin(verdict, build, verdict->baseline).text);
    case RL_OUTCOME_TIE:
        return g_strdup(_("tie"));
    default:
        return g_strdup(_("no verdict"));
    }
}

char *rl_headline_with_report(RlComparison *comparison)
{
    g_autofree char *headline = rl_headline_for_verdict(comparison);
    return g_strdup_printf("%s · %s", rl_report_get_name(rl_comparison_get_report(comparison)),
                           headline);
}
