#include "import/maqao/rl-maqao-loop-terms.h"

#include "import/code/rl-loop-files.h"
#include "import/rl-cells.h"
#include "model/code/rl-loop-source.h"

RlLoopLevel rl_maqao_read_loop_level(const char *text)
{
    if (g_str_equal(text, "InBetween"))
        return RL_LOOP_BETWEEN;
    return g_str_equal(text, "Outermost") ? RL_LOOP_OUTERMOST : RL_LOOP_INNERMOST;
}

RlLoopFigure rl_maqao_find_static_figure(const char *title)
{
    static const struct {
        const char *start;
        RlLoopFigure figure;
    } titles[] = {
        {"Vectorization Ratio", RL_LOOP_VECTOR_RATIO},
        {"Vect. Ratio", RL_LOOP_VECTOR_RATIO},
        {"Vectorization Efficiency", RL_LOOP_VECTOR_LENGTH_USE},
        {"Vector Length Use", RL_LOOP_VECTOR_LENGTH_USE},
        {"Speedup if fully vectorized", RL_LOOP_SPEEDUP},
        {"Speedup if FP arith vectorized", RL_LOOP_SPEEDUP_IF_FP_VECTORISED},
        {"Speedup if FP vectorized", RL_LOOP_SPEEDUP_IF_FP_VECTORISED},
        {"Speedup if no scalar integer", RL_LOOP_SPEEDUP_IF_NO_SCALAR_INTEGER},
        {"Speedup if clean", RL_LOOP_SPEEDUP_IF_NO_SCALAR_INTEGER},
        {"Speedup if FP only", RL_LOOP_SPEEDUP_IF_FP_ONLY},
    };
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (g_ascii_strncasecmp(title, titles[i].start, strlen(titles[i].start)) == 0)
            return titles[i].figure;
    }
    return RL_N_LOOP_FIGURES;
}

gboolean rl_maqao_read_loop_figure(const char *cell, double *value, GError **error)
{
    const char *dash = strstr(cell, " - ");
    return rl_cell_read_value(dash ? dash + strlen(" - ") : cell, value, error);
}

static void read_source(const RlBinaryLoop *loop, RlSourceText *into, gpointer data)
{
    RlLoopFiles files = *(const RlLoopFiles *)data;
    files.module = loop->module;
    files.id = loop->id;
    rl_loop_files_read_source(&files, into, NULL);
}

static void free_files(gpointer data)
{
    RlLoopFiles *files = data;
    rl_tree_unref(files->tree);
    g_free((char *)files->origin);
    g_free(files);
}

void rl_maqao_offer_loop_source(RlBuild *run, RlTree *tree, const char *path)
{
    RlLoopFiles files = {rl_tree_ref(tree), g_strdup(path)};
    rl_loop_source_offer(run, read_source, g_memdup2(&files, sizeof files), free_files);
}
