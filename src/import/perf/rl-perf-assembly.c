#include "import/perf/rl-perf-assembly.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-text-file.h"
#include "import/perf/rl-perf-command.h"
#include "import/perf/rl-perf-report.h"
#include "import/rl-disk-path.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"
#include "symbols/rl-demangle.h"

#include <glib/gi18n.h>

#define HEADING "Source code & Disassembly of "
#define NAME_PART "annotate"
#define LINE_COMMENT " // "
#define MAX_INSTRUCTIONS 200000U
#define MAX_ANNOTATED 20U
#define LEAST_ANNOTATED_SHARE 0.01

typedef struct {
    guint64 address;
    guint samples;
    char *text;
    /* The innermost source line. The file is NULL if unknown. */
    char *file;
    guint line;
} Instruction;

static void clear_instruction(gpointer data)
{
    Instruction *instruction = data;
    g_free(instruction->text);
    g_free(instruction->file);
}

static GArray *new_instructions(void)
{
    GArray *instructions = g_array_new(FALSE, FALSE, sizeof(Instruction));
    g_array_set_clear_func(instructions, clear_instruction);
    return instructions;
}

/* Adds @line if it is "ADDRESS: TEXT". */
static gboolean add_instruction(GArray *instructions, char *line, guint samples, GError **error)
{
    char *colon = NULL;
    guint64 address = g_ascii_strtoull(line, &colon, 16);
    if (colon == line || *colon != ':' || !g_ascii_isspace(colon[1]))
        return TRUE;
    if (instructions->len >= MAX_INSTRUCTIONS)
        return rl_fail(error, RL_ERROR_LIMIT,
                       _("the function has more instructions than the limit of %u"),
                       MAX_INSTRUCTIONS);
    char *comment = g_strrstr(colon, LINE_COMMENT);
    RlFrame frame = {NULL};
    if (comment && rl_perf_read_source_line(comment + strlen(LINE_COMMENT), &frame))
        *comment = '\0';
    Instruction instruction = {address, samples,
                               g_strdup(g_strstrip(g_strdelimit(colon + 1, "\t", ' '))),
                               g_strdup(frame.file), frame.line};
    g_array_append_val(instructions, instruction);
    return TRUE;
}

/* From the program */

static gboolean take_instruction(gpointer instructions, char *line, GError **error)
{
    return add_instruction(instructions, line, 0, error);
}

/* Adds the stretch of code that holds @row. */
static gboolean disassemble(RlProgram *program, const RlPerfRow *row, GArray *instructions,
                            GCancellable *cancellable, GError **error)
{
    RlCode code = rl_program_look_up(program, row->offset);
    g_autofree char *start = g_strdup_printf("--start-address=%" G_GUINT64_FORMAT, code.start);
    g_autofree char *stop = g_strdup_printf("--stop-address=%" G_GUINT64_FORMAT, code.end);
    const char *argv[] = {"objdump", "-d", "--no-show-raw-insn", start, stop, row->module, NULL};
    g_autoptr(GString) complaints = g_string_new(NULL);
    guint first = instructions->len;
    if (!rl_perf_command_run(argv, take_instruction, instructions, complaints, cancellable, error))
        return rl_error_locate(error, "objdump", 0);
    for (guint i = first; i < instructions->len; i++) {
        Instruction *each = &g_array_index(instructions, Instruction, i);
        const GArray *frames =
            rl_program_look_up(program, each->address - code.address + row->offset).frames;
        RlFrame frame = frames->len > 0 ? g_array_index(frames, RlFrame, 0) : (RlFrame){NULL};
        g_free(each->file);
        each->file = g_strdup(frame.file);
        each->line = frame.line;
    }
    return TRUE;
}

static gboolean read_from_program(RlPerfRecording *recording, const RlPerfTable *table,
                                  const char *symbol, GArray *instructions,
                                  GCancellable *cancellable, GError **error)
{
    /* From an address to its place among the instructions, from 1. */
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) starts = g_hash_table_new(NULL, NULL);
    const char *module = NULL;
    for (guint i = 0; i < table->rows->len; i++) {
        const RlPerfRow *row = &g_array_index(table->rows, RlPerfRow, i);
        if (row->n_frames == 0 || !g_str_equal(row->symbol, symbol) ||
            (module && module != row->module))
            continue;
        module = row->module;
        RlProgram *program = rl_perf_recording_get_program(recording, module);
        RlCode code = rl_program_look_up(program, row->offset);
        guint first = instructions->len;
        if (code.end > 0 && g_hash_table_add(starts, GSIZE_TO_POINTER(code.start)) &&
            !disassemble(program, row, instructions, cancellable, error))
            return FALSE;
        for (guint k = first; k < instructions->len; k++)
            g_hash_table_insert(
                places, GSIZE_TO_POINTER(g_array_index(instructions, Instruction, k).address),
                GUINT_TO_POINTER(k + 1));
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, GSIZE_TO_POINTER(code.address)));
        if (place > 0)
            g_array_index(instructions, Instruction, place - 1).samples +=
                (guint)row->amounts[RL_PERF_SAMPLES];
    }
    return TRUE;
}

static gboolean read_from_recording(RlTree *tree, const char *path, const char *symbol,
                                    GArray *instructions, GCancellable *cancellable, GError **error)
{
    g_autoptr(RlDiskPath) file = rl_tree_dup_disk_path(tree, path, error);
    if (!file)
        return FALSE;
    g_autoptr(RlPerfRecording) recording = rl_perf_recording_new("perf", file->path, cancellable);
    if (!rl_perf_recording_has_lines(recording))
        return TRUE;
    g_autoptr(RlPerfOutput) samples = rl_perf_recording_read_samples(recording, error);
    return (samples && read_from_program(recording, rl_perf_report_choose_table(samples), symbol,
                                         instructions, cancellable, error)) ||
           rl_error_locate(error, path, 0);
}

static int compare_by_count(gconstpointer a, gconstpointer b, gpointer counts)
{
    gsize first = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, a));
    gsize second = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, b));
    return first == second ? strcmp(a, b) : (first < second) - (first > second);
}

static void print_function(GString *text, const char *symbol, gsize n_samples,
                           const GArray *instructions)
{
    g_string_append_printf(text,
                           " Samples |\t" HEADING "the program (%zu samples)\n"
                           "         : %016" G_GINT64_MODIFIER "x <%s>:\n",
                           n_samples, g_array_index(instructions, Instruction, 0).address, symbol);
    for (guint i = 0; i < instructions->len; i++) {
        const Instruction *each = &g_array_index(instructions, Instruction, i);
        g_string_append_printf(text, "%8u : %6" G_GINT64_MODIFIER "x:   %s", each->samples,
                               each->address, each->text);
        if (each->file)
            g_string_append_printf(text, LINE_COMMENT "%s:%u", each->file, each->line);
        g_string_append_c(text, '\n');
    }
}

char *rl_perf_annotate(RlPerfRecording *recording, const RlPerfOutput *samples)
{
    const RlPerfTable *table = rl_perf_report_choose_table(samples);
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    double total = 0;
    for (guint i = 0; i < table->rows->len; i++) {
        const RlPerfRow *row = &g_array_index(table->rows, RlPerfRow, i);
        gsize n_samples = row->n_frames > 0 ? (gsize)row->amounts[RL_PERF_SAMPLES] : 0;
        total += (double)n_samples;
        n_samples += GPOINTER_TO_SIZE(g_hash_table_lookup(counts, row->symbol));
        g_hash_table_insert(counts, (char *)row->symbol, GSIZE_TO_POINTER(n_samples));
    }
    g_autoptr(GList) symbols =
        g_list_sort_with_data(g_hash_table_get_keys(counts), compare_by_count, counts);
    GString *text = g_string_new(NULL);
    const GList *symbol = symbols;
    for (guint i = 0; symbol && i < MAX_ANNOTATED; i++, symbol = symbol->next) {
        gsize n_samples = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, symbol->data));
        g_autoptr(GArray) instructions = new_instructions();
        if ((double)n_samples >= LEAST_ANNOTATED_SHARE * total &&
            read_from_program(recording, table, symbol->data, instructions, NULL, NULL) &&
            instructions->len > 0)
            print_function(text, symbol->data, n_samples, instructions);
    }
    return g_string_free(text, FALSE);
}

/* From what perf annotate printed */

/* "0000000000001740 <chase>:". The disassembler keeps the parameters that perf report drops. */
static gboolean names_symbol(const char *label, const char *symbol, const char *demangled)
{
    const char *name = strchr(label, '<') + 1;
    const char *const spellings[] = {symbol, demangled};
    for (guint i = 0; i < G_N_ELEMENTS(spellings) && spellings[i]; i++) {
        const char *rest = g_str_has_prefix(name, spellings[i]) ? name + strlen(spellings[i]) : "";
        if (g_str_equal(rest, ">:") || *rest == '(')
            return TRUE;
    }
    return FALSE;
}

/* A line is "SAMPLES : ADDRESS: TEXT". Without -n the first is a percentage of the heading's. */
static gboolean parse_annotation(char *text, const char *symbol, GArray *instructions,
                                 GError **error)
{
    g_autofree char *demangled = rl_demangle(rl_span_of(symbol));
    gboolean awaits_label = FALSE;
    gboolean is_wanted = FALSE;
    double scale = 1;
    RlLines lines = {rl_text_make_plain(text)};
    for (char *line; (line = rl_lines_next(&lines));) {
        char *colon = strchr(line, ':');
        if (strstr(line, HEADING)) {
            const char *count = strrchr(line, '(');
            gboolean is_share = g_str_has_prefix(line, "Percent") && count;
            scale = is_share ? g_ascii_strtod(count + 1, NULL) / 100 : 1;
            awaits_label = TRUE;
            is_wanted = FALSE;
        } else if (awaits_label && strchr(line, '<') && g_str_has_suffix(line, ">:")) {
            awaits_label = FALSE;
            is_wanted = names_symbol(line, symbol, demangled);
        } else if (is_wanted && colon && g_ascii_isdigit(*line)) {
            *colon = '\0';
            double samples = scale * g_ascii_strtod(g_strdelimit(line, ",", '.'), NULL);
            if (!add_instruction(instructions, g_strchug(colon + 1),
                                 (guint)fmin(fmax(round(samples), 0), G_MAXINT), error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean is_annotation(RlTree *tree, const char *path, gboolean is_folder)
{
    g_autofree char *head = !is_folder && strstr(rl_path_get_name(path), NAME_PART)
                                ? rl_tree_read_head(tree, path, NULL, NULL)
                                : NULL;
    return head && strstr(head, HEADING);
}

/* Whether the profiles among @paths are all of one recording. */
static gboolean have_one_recording(RlTree *tree, const GPtrArray *paths, const char *origin)
{
    g_autoptr(RlSource) own = rl_source_recognise(tree, origin);
    for (guint i = 0; own && i < paths->len; i++) {
        g_autoptr(RlSource) other = rl_source_recognise(tree, paths->pdata[i]);
        if (other && other->is_single_run && !other->problem &&
            g_strcmp0(other->place, own->place) != 0 &&
            (other->recording || other->reader->copy_rank > 0) &&
            (!own->recording || g_strcmp0(other->recording, own->recording) != 0))
            return FALSE;
    }
    return TRUE;
}

/* "gcc-annotate.txt" goes with the build "gcc", and "annotate.txt" with the folder's one build. */
static char *find_annotation(RlTree *tree, RlBuild *build)
{
    const char *origin = rl_build_get_origin(build);
    g_autofree char *folder = rl_path_dup_parent(origin);
    g_autoptr(GPtrArray) paths = rl_tree_list(tree, folder, NULL);
    const char *name = rl_build_get_untrimmed_name(build);
    for (guint i = 0; i < paths->len; i++) {
        const char *file = rl_path_get_name(paths->pdata[i]);
        if (!is_annotation(tree, paths->pdata[i], FALSE))
            continue;
        gboolean is_its = g_str_has_prefix(file, name) && file[strlen(name)] &&
                          g_str_has_prefix(file + strlen(name) + 1, NAME_PART);
        if (is_its || (g_str_has_prefix(file, NAME_PART) &&
                       (rl_build_get_n_runs(build) > 1 || have_one_recording(tree, paths, origin))))
            return g_strdup(paths->pdata[i]);
    }
    return NULL;
}

static gboolean read_from_annotation(RlTree *tree, const char *path, const char *symbol,
                                     GArray *instructions, GError **error)
{
    g_autofree char *text = rl_tree_read_text(tree, path, RL_MAX_PERF_BYTES, error);
    return text &&
           (parse_annotation(text, symbol, instructions, error) || rl_error_locate(error, path, 0));
}

static GArray *list_with_shares(const GArray *instructions)
{
    double total = 0;
    for (guint i = 0; i < instructions->len; i++)
        total += g_array_index(instructions, Instruction, i).samples;
    GArray *list = rl_assembly_new();
    for (guint i = 0; i < instructions->len; i++) {
        const Instruction *each = &g_array_index(instructions, Instruction, i);
        g_autofree char *address = g_strdup_printf("0x%" G_GINT64_MODIFIER "x", each->address);
        RlInstruction *added = rl_assembly_add(list, address, each->text);
        added->line = each->line;
        added->share = total > 0 ? 100 * (each->samples / total) : NAN;
    }
    return list;
}

GArray *rl_perf_read_assembly(RlBuild *build, const char *symbol, GCancellable *cancellable,
                              GError **error)
{
    g_autoptr(GArray) instructions = new_instructions();
    const char *origin = rl_build_get_origin(build);
    if (!origin)
        return rl_assembly_new();
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(RlSource) source = rl_source_recognise(tree, origin);
    if (source && source->reader == &rl_perf_data_reader &&
        !read_from_recording(tree, origin, symbol, instructions, cancellable, error))
        return NULL;
    g_autofree char *path = instructions->len == 0 ? find_annotation(tree, build) : NULL;
    if (path && !read_from_annotation(tree, path, symbol, instructions, error))
        return NULL;
    return list_with_shares(instructions);
}

static RlMatch match(const RlTreeEntry *entry)
{
    return (RlMatch){strstr(entry->text, HEADING) ? RL_SCORE_SURE : RL_SCORE_NONE};
}

const RlReader rl_perf_annotation_reader = {
    .match = match,
    .refusal = N_("this is what perf annotate prints; name it “annotate.txt”, put it beside the "
                  "profile, and open that"),
    .is_spare = is_annotation,
};
