#include "app/state/rl-undo.h"

struct _RlUndo {
    GObject parent_instance;
    RlWorkspace *workspace;
    /* Of Step, by RlDirection. */
    GPtrArray *steps[2];
};

G_DEFINE_TYPE(RlUndo, rl_undo, G_TYPE_OBJECT)

typedef struct {
    /* NULL unless the object is the workspace or its view. */
    char *report_name;
    GObject *object;
    const char *property;
    GValue value;
} Step;

static guint changed_signal;

static void step_free(gpointer data)
{
    g_autofree Step *step = data;
    g_value_unset(&step->value);
    g_object_unref(step->object);
    g_free(step->report_name);
}

static void push(RlUndo *self, RlDirection direction, gpointer object, const char *property)
{
    Step *step = g_new0(Step, 1);
    if (object == self->workspace || object == rl_workspace_get_view(self->workspace))
        step->report_name = g_strdup(rl_report_get_name(rl_workspace_get_report(self->workspace)));
    step->object = g_object_ref(object);
    step->property = g_intern_string(property);
    g_object_get_property(object, property, &step->value);
    g_ptr_array_add(self->steps[direction], step);
}

void rl_undo_record(RlUndo *self, gpointer object, const char *property)
{
    push(self, RL_BACKWARD, object, property);
    g_ptr_array_set_size(self->steps[RL_FORWARD], 0);
    g_signal_emit(self, changed_signal, 0);
}

gboolean rl_undo_can_step(RlUndo *self, RlDirection direction)
{
    return self->steps[direction]->len > 0;
}

void rl_undo_step(RlUndo *self, RlDirection direction)
{
    g_return_if_fail(rl_undo_can_step(self, direction));

    Step *step = g_ptr_array_steal_index(self->steps[direction], self->steps[direction]->len - 1);
    RlReport *report = step->report_name
                           ? rl_collection_find_report(rl_workspace_get_collection(self->workspace),
                                                       step->report_name)
                           : NULL;
    if (report)
        rl_workspace_show_report(self->workspace, report);
    if (report || !step->report_name) {
        push(self, !direction, step->object, step->property);
        g_object_set_property(step->object, step->property, &step->value);
    }
    step_free(step);
    g_signal_emit(self, changed_signal, 0);
}

static void forget(RlUndo *self)
{
    g_ptr_array_set_size(self->steps[RL_BACKWARD], 0);
    g_ptr_array_set_size(self->steps[RL_FORWARD], 0);
    g_signal_emit(self, changed_signal, 0);
}

static void rl_undo_finalize(GObject *object)
{
    RlUndo *self = RL_UNDO(object);
    g_ptr_array_unref(self->steps[RL_BACKWARD]);
    g_ptr_array_unref(self->steps[RL_FORWARD]);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(rl_undo_parent_class)->finalize(object);
}

static void rl_undo_class_init(RlUndoClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_undo_finalize;
    changed_signal = g_signal_new("changed", RL_TYPE_UNDO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void rl_undo_init(RlUndo *self)
{
    self->steps[RL_BACKWARD] = g_ptr_array_new_with_free_func(step_free);
    self->steps[RL_FORWARD] = g_ptr_array_new_with_free_func(step_free);
}

RlUndo *rl_undo_new(RlWorkspace *workspace)
{
    RlUndo *self = g_object_new(RL_TYPE_UNDO, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "opened", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
    return self;
}
