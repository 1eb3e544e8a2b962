#include "model/view/rl-labels.h"

#include "model/rl-report-builder.h"

const char *rl_labels_get(const RlChoices *choices, RlBuild *build)
{
    for (char **pair = choices->labels; pair[0] && pair[1]; pair += 2) {
        if (g_str_equal(pair[0], rl_build_get_id(build)))
            return pair[1];
    }
    return rl_build_get_name(build);
}

int rl_labels_find(const RlChoices *choices, RlReport *report, const char *label)
{
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        if (g_strcmp0(rl_labels_get(choices, rl_report_get_build(report, i)), label) == 0)
            return (int)i;
    }
    return -1;
}

static void add_pair(GStrvBuilder *pairs, const char *id, const char *label)
{
    g_strv_builder_add(pairs, id);
    g_strv_builder_add(pairs, label);
}

gboolean rl_labels_set(RlView *view, RlReport *report, const char *id, const char *label)
{
    const RlChoices *choices = rl_view_get_choices(view);
    int index = rl_report_find_build_by_id(report, id);
    int namesake = rl_labels_find(choices, report, label);
    if (index < 0 || (namesake >= 0 && namesake != index))
        return FALSE;

    RlBuild *build = rl_report_get_build(report, index);
    g_autoptr(GStrvBuilder) pairs = g_strv_builder_new();
    for (char **pair = choices->labels; pair[0] && pair[1]; pair += 2) {
        if (!g_str_equal(pair[0], rl_build_get_id(build)))
            add_pair(pairs, pair[0], pair[1]);
    }
    if (!g_str_equal(label, rl_build_get_name(build)))
        add_pair(pairs, rl_build_get_id(build), label);
    g_auto(GStrv) labels = g_strv_builder_end(pairs);
    g_object_set(view, "labels", labels, NULL);
    return TRUE;
}

RlReport *rl_labels_apply(const RlChoices *choices, RlReport *report)
{
    if (!*choices->labels)
        return g_object_ref(report);
    g_autoptr(RlReportBuilder) builder = rl_report_builder_amend(report);
    RlReport *runs = rl_report_builder_peek(builder);
    for (guint i = 0; i < rl_report_get_n_builds(runs); i++) {
        RlBuild *run = rl_report_get_build(runs, i);
        rl_build_rename(run, rl_labels_get(choices, run));
    }
    return rl_report_builder_finish(builder, NULL);
}
