#include "import/perf/rl-perf-recording.h"

#include "base/rl-error.h"
#include "import/perf/rl-perf-command.h"
#include "import/perf/rl-perf-script.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_MODULES 65536U

typedef struct {
    const char *module;
    const char *producer;
    double n_samples;
} Producer;

/* An instruction that was looked up, and the first row that is of it. */
typedef struct {
    const RlPerfRow *row;
    Producer *producer;
} Resolved;

struct _RlPerfRecording {
    char *perf;
    char *path;
    GCancellable *cancellable;
    /* By path. */
    GHashTable *programs;
    GPtrArray *rebuilt;
    /* By the address of the text, which each program has its own of. */
    GHashTable *producers;
    Producer *busiest;
    GStringChunk *strings;
    guint n_modules;
};

/* The system's libraries are not what a user's compiler made, and updates replace them. */
static gboolean is_users(const char *module)
{
    return *module == '/' && !g_str_has_prefix(module, "/usr/lib") &&
           !g_str_has_prefix(module, "/lib");
}

static gboolean is_newer(const char *path, const char *other)
{
    GStatBuf a;
    GStatBuf b;
    return g_stat(path, &a) == 0 && g_stat(other, &b) == 0 && a.st_mtime > b.st_mtime;
}

/* perf pads a short id with zeros. Without an id, only the files' times can tell. */
static gboolean is_rebuilt(RlPerfRecording *self, RlProgram *program, const char *module,
                           const char *recorded_id)
{
    const char *id = rl_program_get_build_id(program);
    if (!recorded_id[strspn(recorded_id, "0")])
        return is_newer(module, self->path);
    return !id || strncmp(recorded_id, id, MIN(strlen(recorded_id), strlen(id))) != 0;
}

/* "BUILD-ID PATH", or only the path. */
static gboolean add_module(gpointer data, char *line, GError **error)
{
    RlPerfRecording *self = data;
    if (++self->n_modules > MAX_MODULES)
        return rl_fail(error, RL_ERROR_LIMIT, _("there are more modules than the limit of %u"),
                       MAX_MODULES);
    g_autofree char *id = g_strndup(line, strspn(line, "0123456789abcdef"));
    const char *module = g_strchug(line + strlen(id));
    g_autoptr(RlProgram) program = is_users(module) ? rl_program_open(module) : NULL;
    if (program && is_rebuilt(self, program, module, id))
        g_ptr_array_add(self->rebuilt, g_strdup(module));
    else if (program && rl_program_has_lines(program))
        g_hash_table_insert(self->programs, g_strdup(module), g_steal_pointer(&program));
    return TRUE;
}

RlPerfRecording *rl_perf_recording_new(const char *perf, const char *path,
                                       GCancellable *cancellable)
{
    RlPerfRecording *self = g_new(RlPerfRecording, 1);
    *self = (RlPerfRecording){
        g_strdup(perf),
        g_strdup(path),
        cancellable,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)rl_program_free),
        g_ptr_array_new_with_free_func(g_free),
        g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .strings = g_string_chunk_new(256),
    };
    g_autofree char *input = rl_perf_command_dup_input(path);
    g_autoptr(GString) complaints = g_string_new(NULL);
    /* What is wrong with a recording is said when its samples are read. */
    rl_perf_command_run((const char *[]){perf, "buildid-list", input, NULL}, add_module, self,
                        complaints, cancellable, NULL);
    return self;
}

void rl_perf_recording_free(RlPerfRecording *self)
{
    g_free(self->perf);
    g_free(self->path);
    g_hash_table_unref(self->producers);
    g_hash_table_unref(self->programs);
    g_ptr_array_unref(self->rebuilt);
    g_string_chunk_free(self->strings);
    g_free(self);
}

gboolean rl_perf_recording_has_lines(RlPerfRecording *self)
{
    return g_hash_table_size(self->programs) > 0;
}

const GPtrArray *rl_perf_recording_get_rebuilt(RlPerfRecording *self)
{
    return self->rebuilt;
}

RlProgram *rl_perf_recording_get_program(RlPerfRecording *self, const char *path)
{
    return g_hash_table_lookup(self->programs, path);
}

static guint hash_instruction(gconstpointer data)
{
    const RlPerfRow *row = data;
    return (guint)row->offset * 31 + g_direct_hash(row->module);
}

static gboolean equal_instructions(gconstpointer first, gconstpointer second)
{
    const RlPerfRow *a = first;
    const RlPerfRow *b = second;
    return a->offset == b->offset && a->module == b->module;
}

static Producer *get_producer(RlPerfRecording *self, const char *module, const char *text)
{
    Producer *producer = g_hash_table_lookup(self->producers, text);
    if (text && !producer) {
        producer = g_new(Producer, 1);
        *producer = (Producer){g_string_chunk_insert_const(self->strings, module), text};
        g_hash_table_insert(self->producers, (char *)text, producer);
    }
    return producer;
}

static Resolved resolve(RlPerfRecording *self, RlProgram *program, RlPerfOutput *output,
                        RlPerfRow *row)
{
    RlCode code = rl_program_look_up(program, row->offset);
    rl_perf_output_set_frames(output, row, (const RlFrame *)code.frames->data, code.frames->len);
    if (code.host && *row->symbol == '.') {
        g_autofree char *symbol = g_strconcat(code.host, row->symbol, NULL);
        row->symbol = rl_perf_output_keep(output, symbol);
    }
    return (Resolved){row, get_producer(self, row->module, code.producer)};
}

static void add_lines(RlPerfRecording *self, RlPerfOutput *output, RlPerfTable *table)
{
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(hash_instruction, equal_instructions, NULL, g_free);
    for (guint i = 0; i < table->rows->len; i++) {
        RlPerfRow *row = &g_array_index(table->rows, RlPerfRow, i);
        RlProgram *program = rl_perf_recording_get_program(self, row->module);
        if (!program || row->offset == 0)
            continue;
        Resolved *resolved = g_hash_table_lookup(known, row);
        if (!resolved) {
            resolved = g_new(Resolved, 1);
            *resolved = resolve(self, program, output, row);
            g_hash_table_insert(known, row, resolved);
        }
        row->symbol = resolved->row->symbol;
        row->frames = resolved->row->frames;
        row->n_frames = resolved->row->n_frames;
        if (!resolved->producer)
            continue;
        resolved->producer->n_samples += row->amounts[RL_PERF_SAMPLES];
        if (!self->busiest || resolved->producer->n_samples > self->busiest->n_samples)
            self->busiest = resolved->producer;
    }
}

gboolean rl_perf_warns_of_loss(const char *complaints)
{
    return strstr(complaints, " and lost ") != NULL;
}

static gboolean take_sample(gpointer script, char *line, GError **error)
{
    return rl_perf_script_read_line(script, line, error);
}

RlPerfOutput *rl_perf_recording_read_samples(RlPerfRecording *self, GError **error)
{
    g_autofree char *input = rl_perf_command_dup_input(self->path);
    /* perf's demangler drops the parameters and suffixes that tell functions apart. */
    const char *argv[] = {self->perf,
                          "script",
                          input,
                          "--header",
                          "--no-demangle",
                          "--hide-call-graph",
                          "--show-mmap-events",
                          "--show-lost-events",
                          "--fields=tid,period,event,ip,sym,dso",
                          NULL};
    g_autoptr(RlPerfScript) script = rl_perf_script_new();
    g_autoptr(GString) complaints = g_string_new(NULL);
    if (!rl_perf_command_run(argv, take_sample, script, complaints, self->cancellable, error)) {
        g_autofree char *quote = rl_perf_command_quote(complaints->str);
        g_prefix_error(error, "perf script: %s%s", quote, *quote ? ": " : "");
        return NULL;
    }
    RlPerfOutput *output = rl_perf_script_finish(script, error);
    for (guint i = 0; output && i < output->tables->len; i++)
        add_lines(self, output, output->tables->pdata[i]);
    if (output)
        output->n_lost_samples += rl_perf_warns_of_loss(complaints->str);
    return output;
}

/* gcc's flags follow its version. clang, if it was asked to, states its whole command line. */
RlMaker rl_perf_recording_get_maker(RlPerfRecording *self)
{
    if (!self->busiest)
        return (RlMaker){NULL};
    const char *producer = self->busiest->producer;
    const char *flags = strstr(producer, " -");
    const char *end = flags ? flags : producer + strlen(producer);
    const char *driver = g_strstr_len(producer, end - producer, " /");
    return (RlMaker){
        self->busiest->module,
        g_string_chunk_insert_len(self->strings, producer, (driver ? driver : end) - producer),
        flags ? flags + 1 : NULL};
}
