#include "cli/record/rl-record-plan.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/perf/rl-run-file.h"

#include <glib/gi18n.h>

#define DEFAULT_REPEATS 5
#define MAX_THREADS 65536

static gboolean read_count(const char *flag, const char *text, guint most, guint *count,
                           GError **error)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, most, &number, NULL))
        return rl_fail(error, RL_ERROR_CHOICE, _("%s: “%s” is not a whole number from 1 to %u"),
                       flag, text, most);
    *count = (guint)number;
    return TRUE;
}

static gboolean read_threads(RlRecordPlan *self, const char *text, GError **error)
{
    self->threads = g_array_new(FALSE, TRUE, sizeof(guint));
    g_auto(GStrv) items = g_strsplit(text ? text : "", ",", -1);
    g_array_set_size(self->threads, MAX(g_strv_length(items), 1));
    guint *counts = (guint *)self->threads->data;
    for (guint i = 0; text && i < self->threads->len; i++) {
        if (!read_count("--threads", items[i] ? g_strstrip(items[i]) : "", MAX_THREADS, &counts[i],
                        error))
            return FALSE;
        for (guint k = 0; k < i; k++) {
            if (counts[k] == counts[i])
                return rl_fail(error, RL_ERROR_CHOICE, _("--threads: %u is given twice"),
                               counts[i]);
        }
    }
    return TRUE;
}

/* A name becomes a folder, and hidden files and backups are never read. */
static gboolean check_name(const RlRecordPlan *self, const char *name, GError **error)
{
    if (g_strv_contains((const char *const *)self->names, name))
        return rl_fail(error, RL_ERROR_CHOICE, _("--build: the name “%s” is given twice"), name);
    return (*name && *name != '.' && !strchr(name, '/') && !g_str_has_suffix(name, "~") &&
            !g_str_equal(name, RL_BUILD_LIST_NAME) && g_utf8_validate(name, -1, NULL)) ||
           rl_fail(error, RL_ERROR_CHOICE, _("--build: “%s” cannot be the name of a folder"), name);
}

/* The shell does not expand a tilde in "NAME=~/app". */
static char *find_program(const char *text, GError **error)
{
    g_autofree char *path = g_str_has_prefix(text, "~/")
                                ? g_build_filename(g_get_home_dir(), text + 1, NULL)
                                : g_strdup(text);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) {
        g_autofree char *here = g_get_current_dir();
        return g_build_filename(g_path_is_absolute(path) ? "/" : here,
                                path + (g_str_has_prefix(path, "./") ? strlen("./") : 0), NULL);
    }
    char *found = g_find_program_in_path(path);
    if (!found)
        rl_fail(error, RL_ERROR_CHOICE,
                _("--build: “%s” is no program that can be run; its arguments go after “--”"),
                text);
    return found;
}

static gboolean read_builds(RlRecordPlan *self, char **builds, GError **error)
{
    self->names = g_new0(char *, g_strv_length(builds) + 1);
    self->programs = g_new0(char *, g_strv_length(builds) + 1);
    for (guint i = 0; builds[i]; i++) {
        const char *sign = strchr(builds[i], '=');
        if (!sign)
            return rl_fail(error, RL_ERROR_CHOICE, _("--build: “%s” is not NAME=PROGRAM"),
                           builds[i]);
        g_autofree char *name = g_strndup(builds[i], sign - builds[i]);
        if (!check_name(self, name, error))
            return FALSE;
        self->names[i] = g_steal_pointer(&name);
        self->programs[i] = find_program(sign + 1, error);
        if (!self->programs[i])
            return FALSE;
    }
    return TRUE;
}

static gboolean check_folder(const char *folder, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    gboolean is_free =
        entries ? !g_dir_read_name(entries) : !g_file_test(folder, G_FILE_TEST_EXISTS);
    return is_free || rl_fail(error, RL_ERROR_CHOICE,
                              _("%s exists and is not overwritten; name a new folder"), folder);
}

gboolean rl_record_plan_read(RlRecordPlan *self, const RlFlags *flags, GError **error)
{
    static const char *const none[] = {NULL};
    *self = (RlRecordPlan){flags->output, .n_repeats = DEFAULT_REPEATS,
                           .arguments = flags->paths ? (const char *const *)flags->paths : none};
    if (!flags->output || !flags->named_runs)
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("give -o FOLDER, and --build NAME=PROGRAM for each build"));
    if ((flags->repeat &&
         !read_count("--repeat", flags->repeat, RL_MAX_BUILDS, &self->n_repeats, error)) ||
        !read_threads(self, flags->threads, error) || !read_builds(self, flags->named_runs, error))
        return FALSE;
    guint n_runs = self->n_repeats * g_strv_length(self->names);
    if (n_runs > RL_MAX_BUILDS)
        return rl_fail(error, RL_ERROR_LIMIT, _("builds × repeats is %u; the limit is %u"), n_runs,
                       RL_MAX_BUILDS);
    return check_folder(self->folder, error);
}

void rl_record_plan_clear(RlRecordPlan *self)
{
    g_strfreev(self->names);
    g_strfreev(self->programs);
    g_clear_pointer(&self->threads, g_array_unref);
}
