#include "review/file/rl-build-json.h"

#include "base/rl-error.h"
#include "review/file/rl-loops-json.h"
#include "review/file/rl-remark-json.h"

#include <glib/gi18n.h>
#include <math.h>

/* A build's numbers, which are NAN where the input does not state them. */
static const struct {
    const char *key;
    double (*get)(RlBuild *build);
    void (*set)(RlBuild *build, double value);
} numbers[] = {
    {"wall_time", rl_build_get_wall_time, rl_build_set_wall_time},
    {"profiled_time", rl_build_get_profiled_time, rl_build_set_profiled_time},
    {"samples", rl_build_get_samples, rl_build_set_samples},
};

static const char *const samplings[] = {
    [RL_SAMPLING_ALL] = "all", [RL_SAMPLING_USER] = "user", [RL_SAMPLING_KERNEL] = "kernel"};

static const char *const keys[] = {
    "sampling",     "id",           "name",          "untrimmed_name", "full_name", "origin",
    "origin_index", "wall_time",    "profiled_time", "facts",          "compiler",  "repeat",
    "samples",      "remark_paths", "inlining",      "loops",          "aside",     NULL};

static void write_other_name(JsonObject *object, const char *key, const char *other, RlBuild *build)
{
    if (!g_str_equal(other, rl_build_get_name(build)))
        rl_member_write_text(object, key, other);
}

JsonNode *rl_build_to_json(RlBuild *build, gboolean is_repeat)
{
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *origin = rl_path_encode(rl_build_get_origin(build));
    rl_member_write_text(object, "id", rl_build_get_id(build));
    rl_member_write_text(object, "name", rl_build_get_name(build));
    write_other_name(object, "untrimmed_name", rl_build_get_untrimmed_name(build), build);
    write_other_name(object, "full_name", rl_build_get_full_name(build), build);
    const char *compiler = rl_build_get_compiler(build);
    rl_member_write_text(object, "compiler", compiler ? compiler : "");
    rl_member_write_text(object, "origin", origin);
    json_object_set_int_member(object, "origin_index", rl_build_get_origin_index(build));
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        double number = numbers[i].get(build);
        if (!isnan(number))
            json_object_set_member(object, numbers[i].key, rl_number_to_json(number));
    }
    if (rl_build_get_sampling(build) != RL_SAMPLING_ALL)
        rl_member_write_text(object, "sampling", samplings[rl_build_get_sampling(build)]);
    if (rl_build_is_aside(build))
        json_object_set_boolean_member(object, "aside", TRUE);
    if (is_repeat)
        json_object_set_boolean_member(object, "repeat", TRUE);
    JsonObject *facts = json_object_new();
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        rl_member_write_text(facts, rl_fact_get_id(fact), rl_build_get_fact(build, fact));
    json_object_set_object_member(object, "facts", facts);
    return json_node_init_object(json_node_alloc(), object);
}

static RlBuild *read_names(JsonObject *object, GError **error)
{
    const char *name = NULL;
    if (!rl_json_require(object, "name", error) ||
        !rl_json_get_string(object, "name", &name, error))
        return NULL;
    const char *untrimmed_name = name;
    const char *full_name = name;
    const char *id = name;
    if (!rl_json_get_string(object, "id", &id, error) ||
        !rl_json_get_string(object, "untrimmed_name", &untrimmed_name, error) ||
        !rl_json_get_string(object, "full_name", &full_name, error))
        return NULL;
    RlBuild *build = rl_build_new(untrimmed_name, full_name);
    rl_build_trim_name(build, name);
    rl_build_set_id(build, id);
    return build;
}

static gboolean read_origin(RlBuild *build, JsonObject *object, const RlMove *move, GError **error)
{
    gint64 index = 0;
    g_autofree char *origin = rl_member_read_path(object, "origin", move, error);
    if (!origin || !rl_json_get_int(object, "origin_index", &index, error))
        return FALSE;
    if (index < 0 || index > G_MAXINT)
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "origin_index");
    rl_build_set_origin(build, origin, index);
    return TRUE;
}

static gboolean read_numbers(RlBuild *build, JsonObject *object, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        double number = NAN;
        if (!rl_member_read_number(object, numbers[i].key, &number, error))
            return FALSE;
        numbers[i].set(build, number);
        if (!isnan(number) && numbers[i].get(build) != number)
            return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), numbers[i].key);
    }
    return TRUE;
}

static gboolean read_sampling(RlBuild *build, JsonObject *object, GError **error)
{
    const char *word = samplings[RL_SAMPLING_ALL];
    if (!rl_json_get_string(object, "sampling", &word, error))
        return FALSE;
    for (RlSampling sampling = 0; sampling < G_N_ELEMENTS(samplings); sampling++) {
        if (g_str_equal(word, samplings[sampling])) {
            rl_build_set_sampling(build, sampling);
            return TRUE;
        }
    }
    return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "sampling");
}

static gboolean read_facts(RlBuild *build, JsonNode *node, GError **error)
{
    if (!node)
        return TRUE;
    const char *ids[RL_N_FACTS + 1] = {NULL};
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        ids[fact] = rl_fact_get_id(fact);
    JsonObject *facts = rl_json_read_object(node, ids, error);
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++) {
        const char *text = NULL;
        if (!facts || !rl_json_get_string(facts, ids[fact], &text, error))
            return rl_member_locate(error, "facts");
        rl_build_set_fact(build, fact, text);
    }
    return TRUE;
}

RlBuild *rl_build_from_json(JsonNode *node, const RlMove *move, gboolean *is_repeat, GError **error)
{
    JsonObject *object = rl_json_read_object(node, keys, error);
    g_autoptr(RlBuild) build = object ? read_names(object, error) : NULL;
    gboolean is_aside = FALSE;
    if (!build || !read_origin(build, object, move, error) || !read_numbers(build, object, error) ||
        !read_sampling(build, object, error) || !rl_run_remarks_read(build, object, move, error) ||
        !rl_member_read_flag(object, "repeat", is_repeat, error) ||
        !rl_loops_from_json(build, json_object_get_member(object, "loops"), error) ||
        !rl_member_read_flag(object, "aside", &is_aside, error) ||
        !read_facts(build, json_object_get_member(object, "facts"), error))
        return NULL;
    rl_build_set_aside(build, is_aside);
    const char *compiler = NULL;
    if (!rl_json_get_string(object, "compiler", &compiler, error))
        return NULL;
    if (compiler)
        rl_build_set_compiler(build, *compiler ? compiler : NULL);
    return g_steal_pointer(&build);
}
