#include "review/rl-slide.h"

#include "chart/guides/rl-callout.h"

struct _RlSlide {
    GObject parent_instance;
    RlSlideParts parts;
    GStringChunk *strings;
};

G_DEFINE_TYPE(RlSlide, rl_slide, G_TYPE_OBJECT)

const char *rl_slide_kind_get_id(RlSlideKind kind)
{
    static const char *const ids[RL_N_SLIDE_KINDS] = {"chart", "title", "section", "text"};
    g_return_val_if_fail(kind < RL_N_SLIDE_KINDS, "");
    return ids[kind];
}

static void rl_slide_finalize(GObject *object)
{
    RlSlide *self = RL_SLIDE(object);
    g_object_unref(self->parts.view);
    g_free((RlAnnotation *)self->parts.annotations.items);
    if (self->parts.takeaways)
        g_array_unref((GArray *)self->parts.takeaways);
    g_string_chunk_free(self->strings);
    G_OBJECT_CLASS(rl_slide_parent_class)->finalize(object);
}

static void rl_slide_class_init(RlSlideClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_slide_finalize;
}

static void rl_slide_init(RlSlide *self)
{
    self->strings = g_string_chunk_new(64);
}

static const char *keep_or(RlSlide *self, const char *text, const char *empty)
{
    return text && *text ? g_string_chunk_insert(self->strings, text) : empty;
}

static RlAnnotations keep_annotations(RlSlide *self, RlAnnotations given)
{
    RlAnnotation *items = g_new0(RlAnnotation, given.length);
    guint length = 0;
    for (guint i = 0; i < given.length; i++) {
        const RlAnnotation *each = &given.items[i];
        RlAnnotation kept = {keep_or(self, each->text, NULL),  keep_or(self, each->row, NULL),
                             keep_or(self, each->build, NULL), keep_or(self, each->at, NULL),
                             keep_or(self, each->file, NULL),  each->line};
        if (kept.text || rl_callout_has_anchor(&kept))
            items[length++] = kept;
    }
    return (RlAnnotations){items, length};
}

static GArray *copy_takeaways(const GArray *given)
{
    GArray *copy = given ? rl_takeaways_new() : NULL;
    for (guint i = 0; given && i < given->len; i++)
        rl_takeaways_add(copy, &g_array_index(given, RlTakeaway, i));
    return copy;
}

RlSlide *rl_slide_new_from_parts(const RlSlideParts *parts)
{
    RlSlide *self = g_object_new(RL_TYPE_SLIDE, NULL);
    self->parts = (RlSlideParts){
        .kind = parts->kind,
        .report_name = keep_or(self, parts->report_name, ""),
        .view = parts->view ? rl_view_copy(parts->view) : rl_view_new(),
        .text = keep_or(self, parts->text, ""),
        .notes = keep_or(self, parts->notes, ""),
        .annotations = keep_annotations(self, parts->annotations),
        .takeaways = copy_takeaways(parts->takeaways),
    };
    const char *row = NULL;
    for (guint i = 0; !row && i < self->parts.annotations.length; i++)
        row = self->parts.annotations.items[i].row;
    /* Labels and source folders belong to the report's view. */
    g_object_set(self->parts.view, "callout-row", row, "labels", NULL, "source-folders", NULL,
                 NULL);
    return self;
}

RlSlide *rl_slide_new(const char *report_name, RlView *view, const char *notes)
{
    g_return_val_if_fail(report_name != NULL && RL_IS_VIEW(view), NULL);

    RlAnnotation called = {.row = rl_view_get_choices(view)->callout_row};
    return rl_slide_new_from_parts(&(RlSlideParts){
        .report_name = report_name, .view = view, .notes = notes, .annotations = {&called, 1}});
}

RlSlide *rl_slide_new_text(RlSlideKind kind, const char *title, const char *text, const char *notes)
{
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "title", title, NULL);
    return rl_slide_new_from_parts(
        &(RlSlideParts){.kind = kind, .view = view, .text = text, .notes = notes});
}

const RlSlideParts *rl_slide_get_parts(RlSlide *self)
{
    return &self->parts;
}

const char *rl_slide_get_report_name(RlSlide *self)
{
    return self->parts.report_name;
}

const char *rl_slide_get_notes(RlSlide *self)
{
    return self->parts.notes;
}

RlView *rl_slide_get_view(RlSlide *self)
{
    return self->parts.view;
}

static gboolean annotations_equal(const RlAnnotation *a, const RlAnnotation *b)
{
    return g_strcmp0(a->text, b->text) == 0 && rl_callout_anchors_equal(a, b);
}

gboolean rl_slide_equal(RlSlide *self, RlSlide *other)
{
    const RlSlideParts *a = &self->parts;
    const RlSlideParts *b = &other->parts;
    gboolean equal = a->kind == b->kind && g_str_equal(a->report_name, b->report_name) &&
                     g_str_equal(a->text, b->text) && g_str_equal(a->notes, b->notes) &&
                     a->annotations.length == b->annotations.length &&
                     rl_takeaways_equal(a->takeaways, b->takeaways) &&
                     rl_view_equal(a->view, b->view);
    for (guint i = 0; equal && i < a->annotations.length; i++)
        equal = annotations_equal(&a->annotations.items[i], &b->annotations.items[i]);
    return equal;
}
