#include "cli/record/rl-keepsakes.h"

#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "import/perf/rl-perf-report.h"
#include "import/perf/rl-run-file.h"
#include "import/remarks/rl-remark-files.h"
#include "model/rl-compiler.h"

#include <glib/gstdio.h>

#define CONTEXT_LINES 40U
#define MAX_SOURCE_BYTES (16 << 20)
#define LEAST_HOT_SHARE 0.002

typedef struct {
    const char *path;
    const char *module;
    double n_samples;
    /* The numbers of the lines with samples. */
    GHashTable *lines;
} SourceFile;

static void free_file(gpointer data)
{
    SourceFile *file = data;
    g_hash_table_unref(file->lines);
    g_free(file);
}

static gboolean is_near_samples(const SourceFile *file, guint line)
{
    for (guint near = line - MIN(line - 1, CONTEXT_LINES); near <= line + CONTEXT_LINES; near++) {
        if (g_hash_table_contains(file->lines, GUINT_TO_POINTER(near)))
            return TRUE;
    }
    return FALSE;
}

/* FALSE if the file has changed since it was compiled. */
static gboolean keep_file(GString *text, const SourceFile *file)
{
    GStatBuf source;
    GStatBuf module;
    g_autofree char *content = NULL;
    if (g_str_has_prefix(file->path, "/usr/") || g_stat(file->path, &source) != 0 ||
        !S_ISREG(source.st_mode) || source.st_size > MAX_SOURCE_BYTES ||
        !g_file_get_contents(file->path, &content, NULL, NULL))
        return TRUE;
    if (g_stat(file->module, &module) == 0 && source.st_mtime > module.st_mtime)
        return FALSE;
    g_auto(GStrv) lines = g_regex_split_simple(
        "\r\n?|\n", content + (g_str_has_prefix(content, "\uFEFF") ? strlen("\uFEFF") : 0),
        G_REGEX_RAW, 0);
    for (guint i = 0; lines[i] && (*lines[i] || lines[i + 1]); i++) {
        if (is_near_samples(file, i + 1))
            rl_run_file_add_source(text, file->path, i + 1, g_strchomp(lines[i]));
    }
    return TRUE;
}

const char *rl_keep_sources(GString *text, const RlPerfOutput *samples)
{
    const GArray *rows = rl_perf_report_choose_table(samples)->rows;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    g_autoptr(GHashTable) by_path = g_hash_table_new(NULL, NULL);
    double total = 0;
    for (guint i = 0; i < rows->len; i++) {
        const RlPerfRow *row = &g_array_index(rows, RlPerfRow, i);
        total += row->n_frames > 0 ? row->amounts[RL_PERF_SAMPLES] : 0;
        for (guint k = 0; k < row->n_frames && row->frames[k].file; k++) {
            const RlFrame *frame = &row->frames[k];
            SourceFile *file = g_hash_table_lookup(by_path, frame->file);
            if (!file) {
                file = g_new(SourceFile, 1);
                *file = (SourceFile){frame->file, row->module, 0, g_hash_table_new(NULL, NULL)};
                g_ptr_array_add(files, file);
                g_hash_table_insert(by_path, (char *)frame->file, file);
            }
            file->n_samples += row->amounts[RL_PERF_SAMPLES];
            g_hash_table_add(file->lines, GUINT_TO_POINTER(frame->line));
        }
    }
    const char *changed = NULL;
    for (guint i = 0; i < files->len; i++) {
        const SourceFile *file = files->pdata[i];
        if (file->n_samples >= LEAST_HOT_SHARE * total && !keep_file(text, file))
            changed = file->path;
    }
    return changed;
}

/* gcc's records and reports are its own; the other compilers that write files are LLVM's kin. */
static gboolean fits_compiler(const char *file, const char *producer)
{
    const char *compiler = rl_compiler_identify("", producer);
    gboolean is_gcc = g_strcmp0(compiler, "gcc") == 0;
    if (strstr(file, ".opt-record.json"))
        return is_gcc;
    if (g_str_has_suffix(file, ".optrpt"))
        return compiler && g_str_has_prefix(compiler, "ic");
    return !strstr(file, ".yaml") || !is_gcc;
}

static gboolean is_record(const char *file)
{
    return strstr(file, ".opt-record.json") || strstr(file, ".yaml") ||
           g_str_has_suffix(file, ".optrpt");
}

/* The length of @program's name if @file is named after it, else 0. */
static gsize measure_claim(const char *program, const char *file)
{
    const char *name = rl_path_get_name(program);
    return g_str_has_prefix(file, name) && !g_ascii_isalnum(file[strlen(name)]) ? strlen(name) : 0;
}

/* The compiler of the program at @path, as its first code with lines states it. */
static char *dup_producer(const char *path)
{
    g_autoptr(RlProgram) program = rl_program_open(path);
    return program ? g_strdup(rl_program_get_producer(program)) : NULL;
}

/* In a folder that several builds share, a file is the build's whose name it starts with. Failing
 * that, it is the build's if no other's compiler writes such files. */
static gboolean is_own(const char *file, const char *program, const RlMaker *maker,
                       const GPtrArray *rivals, const GPtrArray *their_producers)
{
    gsize claim = measure_claim(program, file);
    gboolean is_contested = FALSE;
    for (guint i = 0; i < rivals->len; i++) {
        gboolean may_be_theirs =
            !their_producers->pdata[i] || fits_compiler(file, their_producers->pdata[i]);
        if (may_be_theirs && measure_claim(rivals->pdata[i], file) > claim)
            return FALSE;
        is_contested |= may_be_theirs;
    }
    return fits_compiler(file, maker->compiler) && (claim > 0 || !is_contested);
}

static void add_records(GPtrArray *found, RlTree *tree, const char *folder, guint depth)
{
    g_autoptr(GPtrArray) paths = rl_tree_list(tree, folder, NULL);
    for (guint i = 0; i < paths->len && depth < RL_MAX_FOLDER_DEPTH; i++) {
        const char *path = paths->pdata[i];
        if (rl_tree_is_folder(tree, path) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            add_records(found, tree, path, depth + 1);
        else if (is_record(rl_path_get_name(path)) && rl_remark_file_may_be(tree, path))
            g_ptr_array_add(found, g_strdup(path));
    }
}

GPtrArray *rl_find_remarks(const RlRecordPlan *plan, guint build, const RlMaker *maker)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    if (!maker->module)
        return found;
    /* The program may be a script that starts the module. */
    g_autofree char *folder = rl_path_dup_parent(maker->module);
    g_autoptr(GPtrArray) rivals = g_ptr_array_new();
    g_autoptr(GPtrArray) producers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; plan->programs[i]; i++) {
        g_autofree char *its_folder = rl_path_dup_parent(plan->programs[i]);
        if (i == build || !rl_path_is_same(folder, its_folder) ||
            rl_path_is_same(plan->programs[i], maker->module))
            continue;
        g_ptr_array_add(rivals, plan->programs[i]);
        g_ptr_array_add(producers, dup_producer(plan->programs[i]));
    }
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GPtrArray) beside = rl_remark_files_list(tree, folder);
    for (guint i = 0; i < beside->len; i++) {
        if (is_own(rl_path_get_name(beside->pdata[i]), maker->module, maker, rivals, producers))
            g_ptr_array_add(found, g_strdup(beside->pdata[i]));
    }
    /* Where CMake and Meson put a program's objects. */
    g_autofree char *cmake =
        g_strdup_printf("%s/CMakeFiles/%s.dir", folder, rl_path_get_name(maker->module));
    g_autofree char *meson = g_strconcat(maker->module, ".p", NULL);
    add_records(found, tree, cmake, 0);
    add_records(found, tree, meson, 0);
    return found;
}
