#include "model/rl-collection.h"

struct _RlCollection {
    GObject parent_instance;
    GPtrArray *reports;
    GArray *problems;
};

enum {
    PROP_N_PROBLEMS = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GType get_item_type(GListModel *model)
{
    return RL_TYPE_REPORT;
}

static guint get_n_items(GListModel *model)
{
    return RL_COLLECTION(model)->reports->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    GPtrArray *reports = RL_COLLECTION(model)->reports;
    return position < reports->len ? g_object_ref(reports->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_TYPE_WITH_CODE(RlCollection, rl_collection, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void rl_collection_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_uint(value, RL_COLLECTION(object)->problems->len);
}

static void rl_collection_finalize(GObject *object)
{
    RlCollection *self = RL_COLLECTION(object);
    g_ptr_array_unref(self->reports);
    g_array_unref(self->problems);
    G_OBJECT_CLASS(rl_collection_parent_class)->finalize(object);
}

static void rl_collection_class_init(RlCollectionClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = rl_collection_get_property;
    object_class->finalize = rl_collection_finalize;

    properties[PROP_N_PROBLEMS] = g_param_spec_uint("n-problems", NULL, NULL, 0, G_MAXUINT, 0,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void clear_problem(gpointer data)
{
    RlProblem *problem = data;
    g_free(problem->path);
    g_free(problem->message);
}

static void rl_collection_init(RlCollection *self)
{
    self->reports = g_ptr_array_new_with_free_func(g_object_unref);
    self->problems = g_array_new(FALSE, FALSE, sizeof(RlProblem));
    g_array_set_clear_func(self->problems, clear_problem);
}

RlCollection *rl_collection_new(void)
{
    return g_object_new(RL_TYPE_COLLECTION, NULL);
}

void rl_collection_add_report(RlCollection *self, RlReport *report)
{
    g_return_if_fail(RL_IS_COLLECTION(self) && RL_IS_REPORT(report));

    g_ptr_array_add(self->reports, g_object_ref(report));
    g_list_model_items_changed(G_LIST_MODEL(self), self->reports->len - 1, 0, 1);
}

guint rl_collection_get_n_reports(RlCollection *self)
{
    return self->reports->len;
}

RlReport *rl_collection_get_report(RlCollection *self, guint index)
{
    g_return_val_if_fail(index < self->reports->len, NULL);
    return self->reports->pdata[index];
}

typedef gboolean (*Match)(RlReport *report, const char *text);

static gboolean has_name(RlReport *report, const char *name)
{
    return g_str_equal(rl_report_get_name(report), name);
}

static gboolean has_name_ending(RlReport *report, const char *name)
{
    g_autofree char *ending = g_strconcat("/", name, NULL);
    return g_str_has_suffix(rl_report_get_name(report), ending);
}

/* What follows @path in the report's path, or NULL if that does not start so. */
static char *dup_path_below(RlReport *report, const char *path)
{
    g_autofree char *start = g_canonicalize_filename(path, NULL);
    g_autofree char *whole = g_canonicalize_filename(rl_report_get_path(report), NULL);
    return *path && g_str_has_prefix(whole, start) ? g_strdup(whole + strlen(start)) : NULL;
}

static gboolean is_at(RlReport *report, const char *path)
{
    g_autofree char *below = dup_path_below(report, path);
    return below && *below == '\0';
}

static gboolean is_inside(RlReport *report, const char *path)
{
    g_autofree char *below = dup_path_below(report, path);
    return below && *below == '/';
}

RlReport *rl_collection_find_report(RlCollection *self, const char *name)
{
    static const Match matches[] = {has_name, is_at, has_name_ending, is_inside};
    g_return_val_if_fail(RL_IS_COLLECTION(self) && name != NULL, NULL);

    for (guint rule = 0; rule < G_N_ELEMENTS(matches); rule++) {
        RlReport *found = NULL;
        for (guint i = 0; i < self->reports->len; i++) {
            if (!matches[rule](self->reports->pdata[i], name))
                continue;
            if (found)
                return NULL;
            found = self->reports->pdata[i];
        }
        if (found)
            return found;
    }
    return NULL;
}

void rl_collection_add_problem(RlCollection *self, const char *path, const char *message)
{
    g_return_if_fail(RL_IS_COLLECTION(self));

    RlProblem problem = {g_strdup(path), g_strdup(message)};
    g_array_append_val(self->problems, problem);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_N_PROBLEMS]);
}

guint rl_collection_get_n_problems(RlCollection *self)
{
    return self->problems->len;
}

const RlProblem *rl_collection_get_problem(RlCollection *self, guint index)
{
    g_return_val_if_fail(index < self->problems->len, NULL);
    return &g_array_index(self->problems, RlProblem, index);
}

RlCollection *rl_collection_copy_with(RlCollection *self, RlReport *old, RlReport *report)
{
    RlCollection *copy = rl_collection_new();
    for (guint i = 0; i < rl_collection_get_n_reports(self); i++) {
        RlReport *each = rl_collection_get_report(self, i);
        rl_collection_add_report(copy, each == old ? report : each);
    }
    for (guint i = 0; i < rl_collection_get_n_problems(self); i++) {
        const RlProblem *problem = rl_collection_get_problem(self, i);
        rl_collection_add_problem(copy, problem->path, problem->message);
    }
    return copy;
}
