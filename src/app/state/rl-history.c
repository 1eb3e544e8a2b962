#include "app/state/rl-history.h"

#include "app/state/rl-signals.h"

#define MAX_PLACES 200

struct _RlHistory {
    GObject parent_instance;
    RlWorkspace *workspace;
    GPtrArray *places;
    guint current;
};

G_DEFINE_TYPE(RlHistory, rl_history, G_TYPE_OBJECT)

typedef struct {
    char *report_name;
    RlView *view;
    gboolean was_typed;
    gboolean was_loading;
} Place;

static void place_free(gpointer data)
{
    g_autofree Place *place = data;
    g_free(place->report_name);
    g_object_unref(place->view);
}

static Place *place_new(RlWorkspace *workspace)
{
    Place *place = g_new0(Place, 1);
    place->report_name = g_strdup(rl_report_get_name(rl_workspace_get_report(workspace)));
    place->view = rl_view_copy(rl_workspace_get_view(workspace));
    place->was_loading = rl_opener_is_loading(rl_workspace_get_opener(workspace));
    rl_view_assign_report_choices(place->view, NULL);
    g_object_set(place->view, "tie", 0.0, NULL);
    return place;
}

static gboolean equal_but_for_search(const Place *a, const Place *b)
{
    g_autoptr(RlView) view = rl_view_copy(a->view);
    g_object_set(view, "filter", rl_view_get_choices(b->view)->filter, NULL);
    return g_str_equal(a->report_name, b->report_name) && rl_view_equal(view, b->view);
}

/* More typing continues a search, and the campaign takes over from the first report to arrive. */
static gboolean continues(RlHistory *self, const Place *last, const Place *place)
{
    return (last->was_typed && place->was_typed && *rl_view_get_choices(place->view)->filter) ||
           (self->places->len == 1 && last->was_loading &&
            rl_kind_has(rl_view_get_choices(place->view)->kind, RL_SPANS_REPORTS));
}

static void record(RlHistory *self)
{
    Place *place = place_new(self->workspace);
    if (self->places->len > 0) {
        Place *last = self->places->pdata[self->current];
        place->was_typed = equal_but_for_search(last, place);
        if (place->was_typed && rl_view_equal(last->view, place->view)) {
            place_free(place);
            return;
        }
        g_ptr_array_set_size(self->places, (int)self->current + !continues(self, last, place));
        place->was_typed &= *rl_view_get_choices(place->view)->filter != '\0';
    }
    if (self->places->len == MAX_PLACES)
        g_ptr_array_remove_index(self->places, 0);
    self->current = self->places->len;
    g_ptr_array_add(self->places, place);
}

static void forget(RlHistory *self)
{
    g_ptr_array_set_size(self->places, 0);
    self->current = 0;
}

gboolean rl_history_can_step(RlHistory *self, RlDirection direction)
{
    return direction == RL_BACKWARD ? self->current > 0 : self->current + 1 < self->places->len;
}

void rl_history_step(RlHistory *self, RlDirection direction)
{
    g_return_if_fail(rl_history_can_step(self, direction));

    self->current = direction == RL_BACKWARD ? self->current - 1 : self->current + 1;
    const Place *place = self->places->pdata[self->current];
    RlView *shown = rl_workspace_get_view(self->workspace);
    RlReport *report =
        rl_collection_find_report(rl_workspace_get_collection(self->workspace), place->report_name);
    if (report)
        rl_workspace_show_report(self->workspace, report);
    g_autoptr(RlView) view = rl_view_copy(place->view);
    rl_view_assign_report_choices(view, shown);
    g_object_set(view, "tie", rl_view_get_choices(shown)->tie, NULL);
    rl_view_assign(shown, view);
}

static void rl_history_finalize(GObject *object)
{
    RlHistory *self = RL_HISTORY(object);
    g_ptr_array_unref(self->places);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(rl_history_parent_class)->finalize(object);
}

static void rl_history_class_init(RlHistoryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_history_finalize;
}

static void rl_history_init(RlHistory *self)
{
    self->places = g_ptr_array_new_with_free_func(place_free);
}

RlHistory *rl_history_new(RlWorkspace *workspace)
{
    RlHistory *self = g_object_new(RL_TYPE_HISTORY, NULL);
    self->workspace = g_object_ref(workspace);
    rl_follow(self, rl_workspace_get_document(workspace), "replaced", forget);
    rl_follow(self, workspace, "notify::comparison", record);
    return self;
}
