/* Hands an input to each parser. */

#include "analysis/loops/rl-loops.h"
#include "base/rl-json.h"
#include "import/code/rl-loop-files.h"
#include "import/code/rl-source-finder.h"
#include "import/perf/rl-perf-assembly.h"
#include "import/remarks/rl-remark-files.h"
#include "import/rl-loader.h"
#include "import/rl-source.h"
#include "model/view/rl-corrections-json.h"
#include "review/file/rl-review-json.h"
#include "rl-fuzz.h"
#include "support/rl-test-results.h"
#include "symbols/rl-module.h"
#include "symbols/rl-symbol.h"

#include <glib/gstdio.h>

/* The line between the files of an input. */
#define SEPARATOR "\n%%\n"

static RlTestFolder *scratch;

static void remove_scratch(void)
{
    rl_test_folder_free(scratch);
}

/* Puts the parts of @input into the files @names, and returns their folder. An empty part is no
 * file. The names are fixed, so that no input can write elsewhere. */
static char *write_files(const GString *input, const char *subfolder, const char *const *names)
{
    if (!scratch) {
        scratch = rl_test_folder_new();
        g_assert_cmpint(atexit(remove_scratch), ==, 0);
    }
    char *folder = g_build_filename(scratch->path, subfolder, NULL);
    const char *end = input->str + input->len;
    for (const char *part = input->str; *names; names++) {
        const char *next = memmem(part, end - part, SEPARATOR, strlen(SEPARATOR));
        gssize length = (next ? next + 1 : end) - part;
        g_autofree char *path = g_build_filename(folder, *names, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        g_unlink(path);
        if (length > 1) {
            g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
            g_assert_true(
                g_file_set_contents_full(path, part, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        }
        part = next ? next + strlen(SEPARATOR) : end;
    }
    return folder;
}

static gboolean read_and_use(const char *path, guint variant)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(RlSource) source = rl_source_recognise(tree, path);
    if (!source || source->problem)
        return FALSE;
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReport) report = rl_reader_read(source->reader, tree, path, "input", NULL, &error);
    g_assert_true(!report != !error);
    if (report)
        rl_fuzz_use_report(report, NULL, variant);
    else
        g_assert_nonnull(strstr(error->message, scratch->path));
    return report != NULL;
}

static gboolean is_text(const GString *input)
{
    return g_utf8_validate_len(input->str, input->len, NULL);
}

/* "symbol TAB module" */
static gboolean run_symbols(const GString *input, guint variant)
{
    if (!is_text(input))
        return FALSE;
    g_autofree char *name = g_strndup(input->str, strcspn(input->str, "\t\n"));
    const char *rest = input->str + strlen(name);
    g_autofree char *module = g_strstrip(g_strdup(rest));
    g_autoptr(GString) function = g_string_new(NULL);
    RlSymbolKind kind = rl_symbol_reduce(name, module, function);
    g_assert_true((kind == RL_SYMBOL_NAMED) == (function->len > 0));
    g_assert_true(is_text(function));
    g_assert_cmpint(rl_symbol_categorise(name, function->str, module), <, RL_N_CATEGORIES);
    g_autofree char *label = rl_symbol_abbreviate(name);
    g_autofree char *identity = rl_module_identify(module);
    g_assert_true(g_utf8_validate(label, -1, NULL) && g_utf8_validate(identity, -1, NULL));
    return TRUE;
}

/* A recording is read by perf, which is not under test. */
static gboolean has_recording(const GString *input)
{
    return memmem(input->str, input->len, "PERFILE", strlen("PERFILE")) ||
           memmem(input->str, input->len, "2ELIFREP", strlen("2ELIFREP"));
}

/* The reader is chosen by content, so tables and perf's forms differ in their seeds alone. */
static gboolean run_file(const GString *input, guint variant)
{
    g_autofree char *folder = write_files(input, "file", (const char *const[]){"input", NULL});
    g_autofree char *path = g_build_filename(folder, "input", NULL);
    if (has_recording(input))
        return FALSE;
    return read_and_use(path, variant);
}

/* A build's time by line, then its remarks. Their format is known by content. */
static gboolean run_remarks(const GString *input, guint variant)
{
    g_autofree char *folder =
        write_files(input, "remarks", (const char *const[]){"lines.txt", "build.log", NULL});
    g_autofree char *profile = g_build_filename(folder, "lines.txt", NULL);
    g_autofree char *log = g_build_filename(folder, "build.log", NULL);
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(RlRemarks) remarks =
        rl_remarks_read(tree, (const char *[]){log, NULL}, TRUE, NULL, &error);
    g_assert_true(!remarks != !error);
    for (guint i = 0; i < rl_remarks_get_count(remarks); i++) {
        const RlRemark *remark = rl_remarks_get(remarks, i);
        g_autofree char *texts =
            g_strconcat(remark->file, remark->function, remark->callee, remark->words, NULL);
        g_assert_true(g_utf8_validate(texts, -1, NULL));
        g_assert_true(remark->line > 0 && remark->last_line >= remark->line);
    }
    if (!remarks || has_recording(input))
        return FALSE;
    g_autoptr(RlCollection) found = rl_load((const char *[]){profile, NULL});
    if (rl_collection_get_n_reports(found) > 0) {
        rl_loops_get(rl_collection_get_report(found, 0));
        rl_fuzz_use_report(rl_collection_get_report(found, 0), NULL, variant);
    }
    return TRUE;
}

static gboolean run_html(const GString *input, guint variant)
{
    static const char *const names[] = {"functions.html", "fcts_and_loops.html", "index.html",
                                        "loops.html",     "loops_index.html",    NULL};
    g_autofree char *folder = write_files(input, "html", names);
    return read_and_use(folder, variant);
}

static gboolean run_experiment(const GString *input, guint variant)
{
    static const char *const names[] = {"shared/lprof_run_0/lprof_functions.csv",
                                        "shared/lprof_run_0/lprof_functions_cats_headers.csv",
                                        "shared/run_0/global_metrics.csv",
                                        "shared/run_0/expert_run.csv",
                                        "shared/run_0/local_vars.csv",
                                        "shared/run_0/config.json",
                                        "shared/lprof_run_1/lprof_functions.csv",
                                        "shared/run_1/expert_run.csv",
                                        "shared/run_1/global_metrics.lua",
                                        "shared/run_1/config.lua",
                                        "static_data/local_vars.txt",
                                        "shared/lprof_run_0/lprof_loops.csv",
                                        "shared/run_0/expert_loops.csv",
                                        "shared/lprof_run_1/lprof_loops.csv",
                                        "static_data/cqa/app_2_cqa.csv",
                                        NULL};
    g_autofree char *folder = write_files(input, "experiment", names);
    return read_and_use(folder, variant);
}

/* Finding, grouping and combining runs, and QaaS's table of flags. */
static gboolean run_folder(const GString *input, guint variant)
{
    static const char *const names[] = {
        "q/qaas_reports/qaas_compilers.csv",
        "q/oneview_runs/defaults/orig/oneview_results/shared/lprof/lprof_functions.csv",
        "q/oneview_runs/compilers/gcc_1/oneview_results/shared/lprof/lprof_functions.csv",
        "r/gcc/run1.txt",
        "r/gcc/run2.txt",
        "r/icx/run1.txt",
        "r/icx/run2.txt",
        NULL};
    if (has_recording(input))
        return FALSE;
    g_free(write_files(input, "folder", names));
    g_autoptr(RlCollection) collection = rl_test_load(scratch, "folder");
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        rl_fuzz_use_report(rl_collection_get_report(collection, i), NULL, variant);
    return rl_collection_get_n_reports(collection) > 0;
}

/* The contents tell tar from zip, and one compression from another. A recording in it would go to
 * perf. */
static gboolean run_archive(const GString *input, guint variant)
{
    if (has_recording(input))
        return FALSE;
    g_autofree char *folder =
        write_files(input, "archive", (const char *const[]){"input.tar", NULL});
    g_free(write_files(input, "archive", (const char *const[]){"input.txt.gz", NULL}));
    g_autoptr(RlCollection) collection = rl_test_load(scratch, "archive");
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++)
        g_assert_nonnull(strstr(rl_collection_get_problem(collection, i)->message, folder));
    return rl_collection_get_n_reports(collection) > 0;
}

/* A loop's source, advice and assembly, from their files or else its page. */
static gboolean run_code(const GString *input, guint variant)
{
    static const char *const names[] = {
        "sources/src_m_1.txt", "cqa/m_1_text.json", "asm/m_1.csv", "loops/m_1.html", "a.c", NULL};
    g_autofree char *folder = write_files(input, "code", names);
    g_autoptr(RlTree) tree = rl_tree_new();
    RlLoopFiles files = {tree, folder, "m", "1"};
    g_autoptr(RlSourceText) text = rl_source_text_new();
    g_autoptr(RlSourceFinder) finder = rl_source_finder_new(tree, (const char *[]){folder, NULL});
    rl_source_finder_read(finder, "a.c", 1, 100, text, NULL);
    g_autoptr(GArray) advice = rl_loop_files_read_advice(&files, NULL);
    g_autoptr(GArray) assembly = rl_loop_files_read_assembly(&files, NULL);
    for (guint i = 0; advice && i < advice->len; i++)
        g_assert_true(g_utf8_validate(g_array_index(advice, RlAdvice, i).parts[0], -1, NULL));
    for (guint i = 0; assembly && i < assembly->len; i++)
        g_assert_true(g_utf8_validate(g_array_index(assembly, RlInstruction, i).text, -1, NULL));
    return rl_loop_files_read_source(&files, text, NULL) && advice && assembly;
}

/* What perf annotate printed of the function f. */
static gboolean run_annotation(const GString *input, guint variant)
{
    g_autofree char *folder =
        write_files(input, "annotation", (const char *const[]){"gcc-annotate.txt", NULL});
    g_autofree char *origin = g_build_filename(folder, "gcc.txt", NULL);
    g_autoptr(RlBuild) build = rl_build_new("gcc", "gcc");
    rl_build_set_origin(build, origin, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) assembly = rl_perf_read_assembly(build, "f", NULL, &error);
    g_assert_true(!assembly != !error);
    for (guint i = 0; assembly && i < assembly->len; i++) {
        const RlInstruction *each = &g_array_index(assembly, RlInstruction, i);
        g_assert_true(g_utf8_validate(each->text, -1, NULL));
        g_assert_false(each->share < 0 || each->share > 100);
    }
    return assembly && assembly->len > 0;
}

static JsonNode *parse_json(const GString *input)
{
    return is_text(input) ? rl_json_parse(input->str, "input", NULL) : NULL;
}

static gboolean run_review(const GString *input, guint variant)
{
    g_autoptr(JsonNode) root = parse_json(input);
    g_autoptr(RlReview) review = root ? rl_review_from_json(root, "/nonexistent", NULL) : NULL;
    if (!review)
        return FALSE;
    for (guint i = 0; i < review->reports->len; i++)
        rl_fuzz_use_report(review->reports->pdata[i], review->views->pdata[i], variant);
    for (guint i = 0; i < review->slides->len; i++) {
        g_autoptr(RlChartSubject) subject =
            rl_review_make_subject(review, review->slides->pdata[i], NULL);
        if (subject && variant % 32 == i)
            rl_fuzz_draw(subject);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) saved = rl_review_to_json(review, "/nonexistent");
    g_autoptr(RlReview) reopened = rl_review_from_json(saved, "/nonexistent", &error);
    g_assert_no_error(error);
    return TRUE;
}

static gboolean run_corrections(const GString *input, guint variant)
{
    static RlReport *report;
    if (!report)
        report = rl_test_report("Name,Module,gcc,icx\nf,app,1,2\ng._omp_fn.1,app,3,\n"
                                "g.extracted,app,,2\n.omp_outlined..4,app,,1\npow,libm.so.6,1,1\n");
    g_autoptr(JsonNode) root = parse_json(input);
    g_autoptr(RlCorrections) corrections = NULL;
    if (!root || !rl_corrections_from_json(root, &corrections, NULL))
        return FALSE;
    g_autoptr(RlView) view = rl_view_new();
    g_object_set(view, "corrections", corrections, NULL);
    rl_fuzz_use_report(report, view, variant);
    return TRUE;
}

const RlFuzzTarget rl_fuzz_targets[] = {
    {"symbols", run_symbols},
    {"table", run_file},
    {"perf", run_file},
    {"remarks", run_remarks},
    {"profilers", run_file},
    {"html", run_html},
    {"experiment", run_experiment},
    {"folder", run_folder},
    {"archive", run_archive},
    {"code", run_code},
    {"annotation", run_annotation},
    {"review", run_review},
    {"corrections", run_corrections},
    {NULL},
};
