#include "model/view/rl-view.h"

struct _RlView {
    GObject parent_instance;
    RlChoices choices;
};

G_DEFINE_TYPE(RlView, rl_view, G_TYPE_OBJECT)

#define FLAGS                                                                                      \
    (G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* Marks a property that names builds or rows, and so means nothing in another report. */
#define PER_REPORT (FLAGS | (1 << G_PARAM_USER_SHIFT))

/* Marks a property that says what the runs are, and so holds for all views of all reports. */
#define STUDY_EDIT (FLAGS | (2 << G_PARAM_USER_SHIFT))

/* A property's id is one more than the offset of its field in RlChoices. */
#define ID(field) (G_STRUCT_OFFSET(RlChoices, field) + 1)

static GPtrArray *properties;

static gpointer field_of(GObject *object, guint id)
{
    return G_STRUCT_MEMBER_P(&RL_VIEW(object)->choices, id - 1);
}

static void rl_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    gpointer field = field_of(object, id);
    if (G_VALUE_HOLDS_ENUM(value))
        g_value_set_enum(value, *(int *)field);
    else if (G_VALUE_HOLDS_INT(value))
        g_value_set_int(value, *(int *)field);
    else if (G_VALUE_HOLDS_BOOLEAN(value))
        g_value_set_boolean(value, *(gboolean *)field);
    else if (G_VALUE_HOLDS_DOUBLE(value))
        g_value_set_double(value, *(double *)field);
    else if (G_VALUE_HOLDS_STRING(value))
        g_value_set_string(value, *(char **)field);
    else
        g_value_set_boxed(value, *(gpointer *)field);
}

static gboolean store_int(int *field, int value)
{
    gboolean changed = *field != value;
    *field = value;
    return changed;
}

static gboolean store_double(double *field, double value)
{
    gboolean changed = *field != value;
    *field = value;
    return changed;
}

static gboolean store_text(char **field, const char *text)
{
    g_autofree char *old = *field;
    *field = g_strdup(text ? text : "");
    return g_strcmp0(old, *field) != 0;
}

static gboolean store_list(GStrv *field, GStrv list)
{
    g_auto(GStrv) old = *field;
    *field = list ? g_strdupv(list) : g_new0(char *, 1);
    return !old || !g_strv_equal((const char *const *)old, (const char *const *)*field);
}

static gboolean store_corrections(RlCorrections **field, RlCorrections *corrections)
{
    g_autoptr(RlCorrections) old = *field;
    *field = rl_corrections_ref(corrections);
    return !rl_corrections_equal(old, corrections);
}

static gboolean store(gpointer field, const GValue *value)
{
    if (G_VALUE_HOLDS_ENUM(value))
        return store_int(field, g_value_get_enum(value));
    if (G_VALUE_HOLDS_INT(value))
        return store_int(field, g_value_get_int(value));
    if (G_VALUE_HOLDS_BOOLEAN(value))
        return store_int(field, g_value_get_boolean(value));
    if (G_VALUE_HOLDS_DOUBLE(value))
        return store_double(field, g_value_get_double(value));
    if (G_VALUE_HOLDS_STRING(value))
        return store_text(field, g_value_get_string(value));
    if (G_VALUE_HOLDS(value, RL_TYPE_CORRECTIONS))
        return store_corrections(field, g_value_get_boxed(value));
    return store_list(field, g_value_get_boxed(value));
}

static void rl_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    if (store(field_of(object, id), value))
        g_object_notify_by_pspec(object, pspec);
}

static void rl_view_finalize(GObject *object)
{
    for (guint i = 0; i < properties->len; i++) {
        GParamSpec *pspec = properties->pdata[i];
        if (pspec->value_type == G_TYPE_STRING)
            g_free(*(char **)field_of(object, pspec->param_id));
        else if (pspec->value_type == G_TYPE_STRV)
            g_strfreev(*(GStrv *)field_of(object, pspec->param_id));
    }
    rl_corrections_unref(RL_VIEW(object)->choices.corrections);
    G_OBJECT_CLASS(rl_view_parent_class)->finalize(object);
}

static void install(RlViewClass *class, guint id, GParamSpec *pspec)
{
    g_ptr_array_add(properties, pspec);
    g_object_class_install_property(G_OBJECT_CLASS(class), id, pspec);
}

static void rl_view_class_init(RlViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = rl_view_get_property;
    object_class->set_property = rl_view_set_property;
    object_class->finalize = rl_view_finalize;

    properties = g_ptr_array_new();
    install(class, ID(kind),
            g_param_spec_enum("kind", NULL, NULL, RL_TYPE_KIND, RL_KIND_HEATMAP, FLAGS));
    install(class, ID(metric), g_param_spec_string("metric", NULL, NULL, "", FLAGS));
    install(
        class, ID(grouping),
        g_param_spec_enum("grouping", NULL, NULL, RL_TYPE_GROUPING, RL_GROUPING_OVERVIEW, FLAGS));
    install(class, ID(coloring),
            g_param_spec_enum("coloring", NULL, NULL, RL_TYPE_COLORING, RL_COLORING_AUTO, FLAGS));
    install(class, ID(top),
            g_param_spec_int("top", NULL, NULL, RL_TOP_AUTO, G_MAXINT, RL_TOP_AUTO, FLAGS));
    install(class, ID(filter), g_param_spec_string("filter", NULL, NULL, "", FLAGS));
    install(class, ID(category), g_param_spec_string("category", NULL, NULL, "", FLAGS));
    install(class, ID(module), g_param_spec_string("module", NULL, NULL, "", PER_REPORT));
    install(class, ID(sort),
            g_param_spec_enum("sort", NULL, NULL, RL_TYPE_SORT, RL_SORT_WEIGHT, FLAGS));
    install(class, ID(sort_build), g_param_spec_string("sort-build", NULL, NULL, "", PER_REPORT));
    install(class, ID(sort_reversed),
            g_param_spec_boolean("sort-reversed", NULL, NULL, FALSE, FLAGS));
    install(class, ID(columns),
            g_param_spec_boxed("columns", NULL, NULL, G_TYPE_STRV, FLAGS & ~G_PARAM_CONSTRUCT));
    install(class, ID(tie), g_param_spec_double("tie", NULL, NULL, 0, 100, 3, FLAGS));
    install(class, ID(title), g_param_spec_string("title", NULL, NULL, "", PER_REPORT));
    install(class, ID(callout_row), g_param_spec_string("callout-row", NULL, NULL, "", PER_REPORT));
    install(class, ID(baseline), g_param_spec_string("baseline", NULL, NULL, "", PER_REPORT));
    install(class, ID(target), g_param_spec_string("target", NULL, NULL, "", PER_REPORT));
    install(class, ID(order), g_param_spec_boxed("order", NULL, NULL, G_TYPE_STRV, PER_REPORT));
    install(class, ID(hidden), g_param_spec_boxed("hidden", NULL, NULL, G_TYPE_STRV, PER_REPORT));
    install(class, ID(reports), g_param_spec_boxed("reports", NULL, NULL, G_TYPE_STRV, PER_REPORT));
    install(class, ID(labels), g_param_spec_boxed("labels", NULL, NULL, G_TYPE_STRV, PER_REPORT));
    install(class, ID(source_folders),
            g_param_spec_boxed("source-folders", NULL, NULL, G_TYPE_STRV, PER_REPORT));
    install(class, ID(layout), g_param_spec_string("layout", NULL, NULL, "", STUDY_EDIT));
    install(class, ID(run_values),
            g_param_spec_boxed("run-values", NULL, NULL, G_TYPE_STRV, STUDY_EDIT));
    install(class, ID(compare_by), g_param_spec_string("compare-by", NULL, NULL, "", FLAGS));
    install(class, ID(where), g_param_spec_boxed("where", NULL, NULL, G_TYPE_STRV, FLAGS));
    install(class, ID(scaling), g_param_spec_string("scaling", NULL, NULL, "", STUDY_EDIT));
    install(class, ID(followed), g_param_spec_string("followed", NULL, NULL, "", FLAGS));
    install(class, ID(corrections),
            g_param_spec_boxed("corrections", NULL, NULL, RL_TYPE_CORRECTIONS, PER_REPORT));
    install(class, ID(expanded),
            g_param_spec_boxed("expanded", NULL, NULL, G_TYPE_STRV, PER_REPORT));
}

static void rl_view_init(RlView *self)
{
    char *columns[] = {RL_COLUMN_MODULE, RL_COLUMN_CATEGORY, RL_COLUMN_CHANGE, RL_COLUMN_RATIO,
                       NULL};
    self->choices.columns = g_strdupv(columns);
}

RlView *rl_view_new(void)
{
    return g_object_new(RL_TYPE_VIEW, NULL);
}

const RlChoices *rl_view_get_choices(RlView *self)
{
    g_return_val_if_fail(RL_IS_VIEW(self), NULL);
    return &self->choices;
}

/* Copies the properties that have all of @flags and none of @spared, and says whether any changed.
 */
static gboolean assign(RlView *self, RlView *other, GParamFlags flags, GParamFlags spared)
{
    gboolean changed = FALSE;
    g_object_freeze_notify(G_OBJECT(self));
    for (guint i = 0; i < properties->len; i++) {
        GParamSpec *pspec = properties->pdata[i];
        if ((pspec->flags & flags) != flags || pspec->flags & spared)
            continue;
        g_auto(GValue) value = G_VALUE_INIT;
        g_object_get_property(G_OBJECT(other), pspec->name, &value);
        if (store(field_of(G_OBJECT(self), pspec->param_id), &value)) {
            g_object_notify_by_pspec(G_OBJECT(self), pspec);
            changed = TRUE;
        }
    }
    g_object_thaw_notify(G_OBJECT(self));
    return changed;
}

void rl_view_assign(RlView *self, RlView *other)
{
    g_return_if_fail(RL_IS_VIEW(self) && RL_IS_VIEW(other));
    assign(self, other, G_PARAM_READWRITE, STUDY_EDIT & ~FLAGS);
}

void rl_view_assign_report_choices(RlView *self, RlView *other)
{
    g_return_if_fail(RL_IS_VIEW(self));
    g_autoptr(RlView) source = other ? g_object_ref(other) : rl_view_new();
    assign(self, source, PER_REPORT, 0);
}

gboolean rl_view_assign_study_edits(RlView *self, RlView *other)
{
    return assign(self, other, STUDY_EDIT, 0);
}

RlView *rl_view_copy(RlView *self)
{
    RlView *copy = rl_view_new();
    assign(copy, self, G_PARAM_READWRITE, 0);
    return copy;
}

gboolean rl_view_equal(RlView *self, RlView *other)
{
    g_return_val_if_fail(RL_IS_VIEW(self) && RL_IS_VIEW(other), FALSE);
    g_autoptr(RlView) copy = rl_view_copy(self);
    return !assign(copy, other, G_PARAM_READWRITE, 0);
}

void rl_view_cycle_sort(RlView *self, const char *build)
{
    g_return_if_fail(RL_IS_VIEW(self) && build != NULL);

    RlSort now = g_str_equal(self->choices.sort_build, build) ? self->choices.sort : RL_SORT_WEIGHT;
    RlSort next = RL_SORT_VALUE;
    if (now == RL_SORT_VALUE)
        next = RL_SORT_CHANGE;
    else if (now == RL_SORT_CHANGE)
        next = RL_SORT_WEIGHT;
    g_object_set(self, "sort", next, "sort-build", next == RL_SORT_WEIGHT ? "" : build,
                 "sort-reversed", FALSE, NULL);
}

gboolean rl_choices_are_filtered(const RlChoices *choices)
{
    return *choices->filter || *choices->category || *choices->module;
}

void rl_view_clear_filters(RlView *self)
{
    g_object_set(self, "filter", "", "category", "", "module", "", NULL);
}

void rl_view_set_listed(RlView *self, const char *property, const char *item, gboolean listed)
{
    g_return_if_fail(RL_IS_VIEW(self) && item != NULL);

    g_auto(GStrv) old = NULL;
    g_object_get(self, property, &old, NULL);
    if (g_strv_contains((const char *const *)old, item) == !!listed)
        return;

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **each = old; *each; each++) {
        if (!g_str_equal(*each, item))
            g_strv_builder_add(builder, *each);
    }
    if (listed)
        g_strv_builder_add(builder, item);
    g_auto(GStrv) list = g_strv_builder_end(builder);
    g_object_set(self, property, list, NULL);
}
