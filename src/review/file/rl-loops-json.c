/* A run's loops in a review: a packed column for each of their texts and numbers. */

#include "review/file/rl-loops-json.h"

#include "analysis/loops/rl-run-loops.h"
#include "base/rl-error.h"
#include "review/file/rl-packed.h"
#include "review/file/rl-remark-json.h"
#include "review/file/rl-review-members.h"

#include <glib/gi18n.h>

enum {
    ID,
    MODULE,
    SYMBOL,
    LINES,
    N_TEXTS
};

enum {
    LEVEL = RL_N_LOOP_FIGURES,
    CLAIM,
    EDITION,
    N_NUMBERS
};

/* The texts, the numbers and the rest. */
static const char *const keys[] = {
    "id",
    "module",
    "symbol",
    "lines",
    [N_TEXTS + RL_LOOP_TIME] = "time",
    [N_TEXTS + RL_LOOP_COVERAGE] = "coverage",
    [N_TEXTS + RL_LOOP_INCLUSIVE_TIME] = "inclusive_time",
    [N_TEXTS + RL_LOOP_MAX_THREAD_TIME] = "max_thread_time",
    [N_TEXTS + RL_LOOP_THREADS] = "threads",
    [N_TEXTS + RL_LOOP_VECTOR_RATIO] = "vector_ratio",
    [N_TEXTS + RL_LOOP_VECTOR_LENGTH_USE] = "vector_length_use",
    [N_TEXTS + RL_LOOP_SPEEDUP] = "speedup",
    [N_TEXTS + RL_LOOP_SPEEDUP_IF_FP_VECTORISED] = "speedup_if_fp_vectorised",
    [N_TEXTS + RL_LOOP_SPEEDUP_IF_NO_SCALAR_INTEGER] = "speedup_if_no_scalar_integer",
    [N_TEXTS + RL_LOOP_SPEEDUP_IF_FP_ONLY] = "speedup_if_fp_only",
    [N_TEXTS + LEVEL] = "level",
    [N_TEXTS + CLAIM] = "claim",
    [N_TEXTS + EDITION] = "edition",
    "count",
    "problem",
    "remarks",
    NULL,
};

static char *dup_lines(const RlBinaryLoop *loop)
{
    GString *text = g_string_new(NULL);
    for (const RlLineSpan *range = loop->ranges; range && range < loop->ranges + loop->n_ranges;
         range++)
        g_string_append_printf(text, "%s%s:%u-%u", text->len > 0 ? "," : "", range->file,
                               range->first, range->last);
    return g_string_free(text, FALSE);
}

static void write_texts(JsonObject *object, const RlLoopTable *table)
{
    gsize count = rl_loop_table_get_length(table);
    g_autofree const char **texts = g_new0(const char *, count *N_TEXTS + 1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        const RlBinaryLoop *loop = rl_loop_table_get(table, i);
        g_ptr_array_add(lines, dup_lines(loop));
        texts[ID * count + i] = loop->id;
        texts[MODULE * count + i] = loop->module;
        texts[SYMBOL * count + i] = loop->symbol;
        texts[LINES * count + i] = lines->pdata[i];
    }
    for (guint column = 0; column < N_TEXTS; column++)
        json_object_set_member(object, keys[column],
                               rl_packed_write_texts(texts + column * count, count));
}

/* The review holds no source to tell versions of a file apart by, so it keeps what was found. */
static void write_numbers(JsonObject *object, const RlLoopTable *table, const RlLoops *matched,
                          guint build)
{
    gsize count = rl_loop_table_get_length(table);
    g_autofree double *numbers = g_new(double, count *N_NUMBERS + 1);
    for (guint i = 0; i < count; i++) {
        const RlBinaryLoop *loop = rl_loop_table_get(table, i);
        double *row = numbers + (gsize)i * N_NUMBERS;
        memcpy(row, loop->figures, sizeof loop->figures);
        row[LEVEL] = loop->level;
        row[CLAIM] = loop->claim;
        row[EDITION] = rl_loops_get_edition(matched, loop, build);
    }
    for (guint column = 0; column < N_NUMBERS; column++) {
        g_autofree char *cells = rl_packed_write(numbers + column, count, N_NUMBERS);
        rl_member_write_text(object, keys[N_TEXTS + column], cells);
    }
}

/* One for each loop, up to the last that has any. */
static void write_remarks(JsonObject *object, const RlLoopTable *table)
{
    g_autoptr(JsonArray) remarks = json_array_new();
    for (guint i = 0; i < rl_loop_table_get_length(table); i++) {
        const RlRemark *remark = rl_loop_table_get(table, i)->remark;
        while (remark && json_array_get_length(remarks) < i)
            json_array_add_null_element(remarks);
        if (remark)
            json_array_add_element(remarks, rl_remark_to_json(remark));
    }
    if (json_array_get_length(remarks) > 0)
        json_object_set_array_member(object, "remarks", g_steal_pointer(&remarks));
}

void rl_loops_to_json(JsonObject *object, RlReport *report, guint index)
{
    const RlLoopTable *table = rl_run_get_loops(rl_report_get_runs(report), index);
    if (!table)
        return;
    guint build = rl_report_get_n_builds(report) - 1;
    while (rl_report_get_first_run(report, build) > index)
        build--;
    JsonObject *loops = json_object_new();
    json_object_set_int_member(loops, "count", rl_loop_table_get_length(table));
    rl_member_write_text(loops, "problem", rl_loop_table_get_problem(table));
    if (rl_loop_table_get_length(table) > 0) {
        write_texts(loops, table);
        write_remarks(loops, table);
        write_numbers(loops, table, rl_loops_get(report), build);
    }
    json_object_set_object_member(object, "loops", loops);
}

static gboolean read_columns(JsonObject *object, guint count, GPtrArray *texts, double *numbers,
                             GError **error)
{
    for (guint column = 0; column < N_TEXTS + N_NUMBERS; column++) {
        if (!rl_json_require(object, keys[column], error))
            return FALSE;
        JsonNode *node = json_object_get_member(object, keys[column]);
        gconstpointer cells = column < N_TEXTS
                                  ? (gconstpointer)rl_packed_read_texts(node, count, error)
                                  : rl_packed_check(node, count, error);
        if (column < N_TEXTS)
            g_ptr_array_add(texts, (gpointer)cells);
        if (!cells || (column >= N_TEXTS &&
                       !rl_packed_read(cells, numbers + column - N_TEXTS, N_NUMBERS, error)))
            return rl_member_locate(error, keys[column]);
    }
    return TRUE;
}

static gboolean check_code(const double *row, guint column, guint most, GError **error)
{
    return (row[column] >= 0 && row[column] <= most && row[column] == floor(row[column])) ||
           rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), keys[N_TEXTS + column]);
}

static const char *get_text(GPtrArray *texts, guint column, guint row)
{
    const char *text = ((const char **)texts->pdata[column])[row];
    return text ? text : "";
}

static gboolean read_loops(RlLoopTable *table, JsonObject *object, guint count, GError **error)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autofree double *numbers = g_malloc0_n(count, N_NUMBERS * sizeof(double));
    for (gsize i = 0; i < (gsize)count * N_NUMBERS; i++)
        numbers[i] = NAN;
    JsonArray *remarks = NULL;
    if (!read_columns(object, count, texts, numbers, error) ||
        !rl_json_get_array(object, "remarks", &remarks, error))
        return FALSE;
    for (guint i = 0; i < count; i++) {
        const double *row = numbers + (gsize)i * N_NUMBERS;
        if (!check_code(row, LEVEL, RL_LOOP_OUTERMOST, error) ||
            !check_code(row, CLAIM, RL_VECTORISED_YES, error) ||
            !check_code(row, EDITION, G_MAXINT, error))
            return FALSE;
        RlBinaryLoop loop = {
            .id = get_text(texts, ID, i),
            .module = get_text(texts, MODULE, i),
            .symbol = get_text(texts, SYMBOL, i),
            .level = (RlLoopLevel)row[LEVEL],
            .claim = (RlVectorised)row[CLAIM],
            .edition = (guint)row[EDITION],
        };
        memcpy(loop.figures, row, sizeof loop.figures);
        RlRemark remark;
        if (remarks && i < json_array_get_length(remarks) &&
            !json_array_get_null_element(remarks, i)) {
            if (!rl_remark_from_json(json_array_get_element(remarks, i), &remark, error))
                return rl_member_locate(error, "remarks");
            loop.remark = &remark;
        }
        if (!rl_loop_table_add_at(table, &loop, get_text(texts, LINES, i), error))
            return FALSE;
    }
    return TRUE;
}

gboolean rl_loops_from_json(RlBuild *run, JsonNode *node, GError **error)
{
    if (!node)
        return TRUE;
    JsonObject *object = rl_json_read_object(node, keys, error);
    gint64 count = 0;
    const char *problem = NULL;
    g_autoptr(RlLoopTable) table = rl_loop_table_new();
    if (!object || !rl_json_get_int(object, "count", &count, error) ||
        !rl_json_get_string(object, "problem", &problem, error))
        return rl_member_locate(error, "loops");
    if (count < 0 || count > RL_MAX_LOOPS) {
        rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "count");
        return rl_member_locate(error, "loops");
    }
    if (count > 0 && !read_loops(table, object, (guint)count, error))
        return rl_member_locate(error, "loops");
    if (problem)
        rl_loop_table_set_problem(table, problem);
    rl_build_set_detail(run, &rl_loop_table_detail, g_steal_pointer(&table));
    return TRUE;
}
