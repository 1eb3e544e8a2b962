#include "review/rl-slide.h"

struct _RlSlide {
    GObject parent_instance;
    char *report_name;
    RlView *view;
    char *notes;
};

G_DEFINE_TYPE(RlSlide, rl_slide, G_TYPE_OBJECT)

static void rl_slide_finalize(GObject *object)
{
    RlSlide *self = RL_SLIDE(object);
    g_free(self->report_name);
    g_object_unref(self->view);
    g_free(self->notes);
    G_OBJECT_CLASS(rl_slide_parent_class)->finalize(object);
}

static void rl_slide_class_init(RlSlideClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_slide_finalize;
}

static void rl_slide_init(RlSlide *self)
{
}

RlSlide *rl_slide_new(const char *report_name, RlView *view, const char *notes)
{
    g_return_val_if_fail(report_name != NULL && RL_IS_VIEW(view), NULL);

    RlSlide *self = g_object_new(RL_TYPE_SLIDE, NULL);
    self->report_name = g_strdup(report_name);
    self->view = rl_view_copy(view);
    self->notes = g_strdup(notes ? notes : "");
    return self;
}

const char *rl_slide_get_report_name(RlSlide *self)
{
    return self->report_name;
}

const char *rl_slide_get_notes(RlSlide *self)
{
    return self->notes;
}

RlView *rl_slide_get_view(RlSlide *self)
{
    return self->view;
}
