#include "analysis/findings/rl-reasons.h"

#include "analysis/verdict/rl-key-flags.h"

#include <glib/gi18n.h>

gboolean rl_reason_read_sharing(const RlShift *shift, RlThreadUse *slow, RlThreadUse *fast)
{
    if (shift->cause != RL_CAUSE_ROW)
        return FALSE;
    RlScope scope = rl_verdict_get_scope(shift->verdict, shift->verdict->time_metric);
    *slow = rl_threading_read(&scope, shift->losses.rows[0], shift->slower);
    *fast = rl_threading_read(&scope, shift->losses.rows[0], shift->faster);
    return !isnan(slow->even) && slow->sharing != RL_SHARING_EVEN &&
           slow->hidden - fast->hidden >= 0.4 * shift->losses.seconds[0];
}

static char *state_sharing(const RlVerdict *verdict, const RlThreadUse *use, const char *build)
{
    RlFigure all = rl_format_number(use->build_threads, 0);
    if (use->sharing == RL_SHARING_UNBALANCED)
        return g_strdup_printf(_("With %s it is unbalanced: shared evenly among the %s threads, it "
                                 "would take %s and not %s."),
                               build, all.text, rl_verdict_format(verdict, use->even).text,
                               rl_verdict_format(verdict, use->time).text);
    gulong n = (gulong)MIN(use->threads, G_MAXUINT);
    return g_strdup_printf(use->is_partial
                               ? ngettext("With %s, part of it runs on only %s thread of %s.",
                                          "With %s, part of it runs on only %s threads of %s.", n)
                               : ngettext("With %s it runs on only %s thread of %s.",
                                          "With %s it runs on only %s threads of %s.", n),
                           build, rl_format_number(use->threads, 0).text, all.text);
}

char *rl_reason_dup_sharing(const RlShift *shift)
{
    RlThreadUse slow;
    RlThreadUse fast;
    if (!rl_reason_read_sharing(shift, &slow, &fast))
        return NULL;
    const char *faster = shift->verdict->standings[shift->faster].name;
    if (slow.sharing == RL_SHARING_SERIAL && fast.sharing == RL_SHARING_SERIAL &&
        !slow.is_partial && !fast.is_partial)
        return g_strdup_printf(_("It is serial code in both builds: %s against %s on one thread."),
                               rl_verdict_format(shift->verdict, slow.time).text,
                               rl_verdict_format(shift->verdict, fast.time).text);

    char *text =
        state_sharing(shift->verdict, &slow, shift->verdict->standings[shift->slower].name);
    if (slow.sharing == RL_SHARING_UNBALANCED || fast.sharing != RL_SHARING_EVEN ||
        !(fast.threads > fast.build_threads / 2 && fast.threads > slow.threads))
        return text;
    return rl_sentences_join(text, g_strdup_printf(_("With %s it runs on %s."), faster,
                                                   rl_format_number(fast.threads, 0).text));
}

char *rl_reason_dup_place(const RlShift *shift)
{
    RlFigure seconds;
    g_autofree char *place = rl_shift_dup_place(shift, &seconds);
    RlThreadUse slow;
    RlThreadUse fast;
    if (!rl_reason_read_sharing(shift, &slow, &fast) || slow.sharing == RL_SHARING_FEW_THREADS)
        return g_steal_pointer(&place);
    /* Translators: follows "the gain is in"; %s is a function */
    return g_strdup_printf(slow.sharing == RL_SHARING_SERIAL ? _("serial code in %s")
                                                             : _("unbalanced code in %s"),
                           place);
}

RlMeaning rl_reason_find_meaning(const RlVerdict *verdict, const RlRow *row, guint build, int from)
{
    if (row->category == RL_CATEGORY_APPLICATION)
        return RL_MEANING_NONE;
    RlMerger times = rl_merger_for(verdict->matching, verdict->time_metric);
    const RlSymbol *symbols = rl_report_get_symbols(verdict->matching->report);
    double seconds[RL_N_MEANINGS] = {0};
    double whole = 0;
    for (guint i = 0; i < row->members.length; i++) {
        RlMembers one = {row->members.entries + i, 1};
        double time = fmax(rl_merger_merge(&times, one, verdict->builds[build]), 0);
        if (from >= 0)
            time -= fmax(rl_merger_merge(&times, one, verdict->builds[from]), 0);
        guint symbol = rl_matching_get_entry(verdict->matching, *one.entries)->symbol;
        seconds[time != 0 ? rl_meaning_of(symbols[symbol].name) : RL_MEANING_NONE] += time;
        whole += time;
    }
    for (RlMeaning meaning = RL_MEANING_NONE + 1; whole > 0 && meaning < RL_N_MEANINGS; meaning++) {
        if (seconds[meaning] > whole / 2)
            return meaning;
    }
    return RL_MEANING_NONE;
}

static RlKeyFlags read_flags(const RlVerdict *verdict, guint build)
{
    return rl_key_flags_read(rl_build_get_fact(verdict->standings[build].build, RL_FACT_FLAGS));
}

static gboolean is_low(const char *level)
{
    return g_strv_contains((const char *[]){"-O0", "-O", "-O1", "-Og", NULL}, level);
}

char *rl_reason_dup_levels(const RlVerdict *verdict, guint build, guint other)
{
    g_auto(RlKeyFlags) mine = read_flags(verdict, build);
    g_auto(RlKeyFlags) theirs = read_flags(verdict, other);
    const char *level = mine.on[RL_FLAG_LEVEL];
    const char *other_level = theirs.on[RL_FLAG_LEVEL];
    if (!level || !other_level || is_low(level) || !is_low(other_level))
        return NULL;
    return g_strdup_printf(_("%s against %s"), level, other_level);
}

char *rl_reason_dup_own_flags(const RlVerdict *verdict, guint build, guint other)
{
    g_auto(RlKeyFlags) mine = read_flags(verdict, build);
    g_auto(RlKeyFlags) theirs = read_flags(verdict, other);
    /* A build without any of them most likely did not record its flags. */
    g_autofree char *any_of_theirs = rl_key_flags_dup_text(&theirs, NULL);
    return any_of_theirs ? rl_key_flags_dup_text(&mine, &theirs) : NULL;
}

char *rl_reason_dup_flags(const RlVerdict *verdict, guint build, guint other)
{
    g_autofree char *own = rl_reason_dup_own_flags(verdict, build, other);
    g_autofree char *others = rl_reason_dup_own_flags(verdict, other, build);
    const char *names[] = {verdict->standings[build].name, verdict->standings[other].name};
    if (!own && !others)
        return NULL;
    if (own && others)
        return g_strdup_printf(_("The flags differ: %s has %s, where %s has %s."), names[0], own,
                               names[1], others);
    return g_strdup_printf(_("The flags differ: %s has %s, and %s does not."), names[!own],
                           own ? own : others, names[!!own]);
}
