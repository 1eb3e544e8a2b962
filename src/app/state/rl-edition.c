#include "app/state/rl-edition.h"

#include "analysis/matching/rl-matching.h"
#include "model/rl-combine.h"

#define ORIGINAL_KEY "rl-original"
#define LOADED_KEY "rl-loaded"

RlReport *rl_edition_new(RlReport *original, const char *name, GVariant *build_names,
                         GError **error)
{
    guint n_builds = rl_report_get_n_builds(original);
    gboolean differs = !g_str_equal(name, rl_report_get_name(original));
    g_autofree RlRun *runs = g_new0(RlRun, n_builds);
    for (guint i = 0; i < n_builds; i++) {
        const char *own = rl_build_get_name(rl_report_get_build(original, i));
        runs[i] = (RlRun){original, i, own, .stands_apart = TRUE};
        if (build_names && g_variant_lookup(build_names, own, "&s", &runs[i].name))
            differs |= !g_str_equal(own, runs[i].name);
    }
    if (!differs)
        return g_object_ref(original);

    RlReport *edition =
        rl_report_combine(name, rl_report_get_path(original), runs, n_builds, error);
    if (!edition)
        return NULL;
    /* Colours and the default baseline go by the compiler, which a new name must not change. */
    for (guint i = 0; i < n_builds; i++)
        rl_build_copy_compiler(rl_report_get_build(edition, i), rl_report_get_build(original, i));
    g_object_set_data_full(G_OBJECT(edition), ORIGINAL_KEY, g_object_ref(original), g_object_unref);
    rl_matching_get(edition);
    return edition;
}

RlReport *rl_edition_get_original(RlReport *report)
{
    RlReport *original = g_object_get_data(G_OBJECT(report), ORIGINAL_KEY);
    return original ? original : report;
}

const char *rl_edition_translate(RlReport *from, RlReport *to, const char *name)
{
    int build = rl_report_find_build(from, name);
    if (build < 0)
        return name;
    const char *own = rl_build_get_name(rl_report_get_build(rl_edition_get_original(from), build));
    build = rl_report_find_build(rl_edition_get_original(to), own);
    return build < 0 ? name : rl_build_get_name(rl_report_get_build(to, build));
}

void rl_edition_translate_view(RlReport *from, RlReport *to, RlView *view)
{
    static const char *const lists[] = {"order", "hidden"};
    static const char *const singles[] = {"baseline", "target", "sort-build"};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_auto(GStrv) names = NULL;
        g_object_get(view, lists[i], &names, NULL);
        for (char **each = names; *each; each++) {
            g_autofree char *old = *each;
            *each = g_strdup(rl_edition_translate(from, to, old));
        }
        g_object_set(view, lists[i], names, NULL);
    }
    for (guint i = 0; i < G_N_ELEMENTS(singles); i++) {
        g_autofree char *name = NULL;
        g_object_get(view, singles[i], &name, NULL);
        g_object_set(view, singles[i], rl_edition_translate(from, to, name), NULL);
    }
}

void rl_edition_prepare_loaded(RlReport *report)
{
    g_object_set_data(G_OBJECT(report), LOADED_KEY, report);
    rl_matching_get(report);
}

gboolean rl_edition_is_loaded(RlReport *report)
{
    return g_object_get_data(G_OBJECT(rl_edition_get_original(report)), LOADED_KEY) != NULL;
}
