#include "review/file/rl-reread.h"
#include "review/file/rl-review-file.h"

#include <glib/gi18n.h>

#define SYMBOL_KEY "symbol:"

static gboolean are_namesakes(const RlSymbol *symbol, const RlSymbol *other)
{
    return g_str_equal(symbol->name, other->name) && g_str_equal(symbol->module, other->module);
}

/* A symbol's key is its index, which new data changes. NULL when the symbol is gone. */
static char *follow_key(const char *key, RlReport *old, RlReport *fresh)
{
    guint64 index = 0;
    if (!g_str_has_prefix(key, SYMBOL_KEY) ||
        !g_ascii_string_to_unsigned(key + strlen(SYMBOL_KEY), 10, 0,
                                    rl_report_get_n_symbols(old) - 1, &index, NULL))
        return g_strdup(key);

    const RlSymbol *wanted = &rl_report_get_symbols(old)[index];
    guint n_before = 0;
    for (const RlSymbol *symbol = rl_report_get_symbols(old); symbol < wanted; symbol++)
        n_before += are_namesakes(symbol, wanted);
    for (guint i = 0; i < rl_report_get_n_symbols(fresh); i++) {
        if (are_namesakes(&rl_report_get_symbols(fresh)[i], wanted) && n_before-- == 0)
            return g_strdup_printf(SYMBOL_KEY "%u", i);
    }
    return NULL;
}

static RlView *follow_view(RlView *view, RlReport *old, RlReport *fresh)
{
    RlView *copy = rl_view_copy(view);
    const RlChoices *choices = rl_view_get_choices(view);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **key = choices->expanded; *key; key++) {
        g_autofree char *followed = follow_key(*key, old, fresh);
        if (followed)
            g_strv_builder_add(kept, followed);
    }
    g_auto(GStrv) expanded = g_strv_builder_end(kept);
    g_autofree char *callout_row = follow_key(choices->callout_row, old, fresh);
    g_object_set(copy, "expanded", expanded, "callout-row", callout_row, NULL);
    return copy;
}

static RlSlide *follow_slide(RlSlide *slide, const RlReview *old, const RlReview *fresh)
{
    const char *name = rl_slide_get_report_name(slide);
    int index = rl_review_find_report(old, name);
    if (index < 0)
        return g_object_ref(slide);
    g_autoptr(RlView) view = follow_view(rl_slide_get_view(slide), old->reports->pdata[index],
                                         fresh->reports->pdata[index]);
    return rl_slide_new(name, view, rl_slide_get_notes(slide));
}

RlReview *rl_review_refresh(const RlReview *self, GCancellable *cancellable, GString *problems)
{
    const char *const *sources = (const char *const *)self->sources;
    g_autoptr(RlRereader) rereader = rl_rereader_new(sources, cancellable);
    RlReview *review = rl_review_new(sources);
    for (guint i = 0; i < self->reports->len; i++) {
        RlReport *old = self->reports->pdata[i];
        g_autoptr(GError) error = NULL;
        g_autoptr(RlReport) fresh = rl_rereader_read(rereader, old, &error);
        if (!fresh) {
            /* Translators: a report's name, then a file and what is wrong with it */
            g_string_append_printf(problems, _("%s keeps its saved data: %s"),
                                   rl_report_get_name(old), error->message);
            g_string_append_c(problems, '\n');
            fresh = g_object_ref(old);
        }
        g_autoptr(RlView) view = follow_view(self->views->pdata[i], old, fresh);
        rl_review_add_report(review, fresh, view);
    }
    for (guint i = 0; i < self->slides->len; i++)
        g_ptr_array_add(review->slides, follow_slide(self->slides->pdata[i], self, review));
    return review;
}
