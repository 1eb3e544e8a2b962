/* GNU gprof's flat profile. */

#include "base/rl-error.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define INTERVAL "Each sample counts as "
/* Calls, and the two times of a call. */
#define N_OPTIONAL_COLUMNS 3

typedef struct {
    RlProfile *profile;
    enum {
        BEFORE,
        INSIDE,
        AFTER
    } place;
} Table;

static gboolean starts_with_number(const char *text)
{
    const char *rest = NULL;
    return !isnan(rl_columns_scan(text, &rest)) && (!*rest || g_ascii_isspace(*rest));
}

static gboolean take_row(Table *table, char *line, GError **error)
{
    double self = 0;
    rl_columns_cut_word(&line);
    if (!rl_columns_read(rl_columns_cut_word(&line), &table->profile->total, error) ||
        !rl_columns_read(rl_columns_cut_word(&line), &self, error))
        return FALSE;
    for (guint i = 0; i < N_OPTIONAL_COLUMNS && starts_with_number(line); i++)
        rl_columns_cut_word(&line);
    if (!*line)
        return rl_fail(error, RL_ERROR_INPUT, _("the row names no function"));
    rl_profile_add(table->profile, (RlSymbol){line, "", RL_CATEGORY_NONE}, self);
    return TRUE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    Table *table = data;
    if (table->place == BEFORE && g_str_has_prefix(line, "time") && g_str_has_suffix(line, "name"))
        table->place = INSIDE;
    else if (table->place == INSIDE && *line && *line != '%' && !g_ascii_isalpha(*line))
        return take_row(table, line, error);
    else if (table->place == INSIDE && *line)
        table->place = AFTER;
    return TRUE;
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    g_autofree char *interval = rl_text_dup_value(text, INTERVAL);
    if (interval && g_str_has_suffix(interval, "."))
        interval[strlen(interval) - 1] = '\0';
    double period = rl_duration_scan(interval);
    if (!(period > 0))
        return rl_profile_fail(profile, _("the profile does not say how long a sample is"), error);
    if (!rl_profile_scan(text, profile->input->path, take_line, &(Table){profile}, error))
        return FALSE;
    rl_build_set_samples(profile->build, round(profile->total / period));
    rl_report_builder_note(profile->builder, RL_CAVEAT_NO_LIBRARIES, NULL);
    return TRUE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *rest = rl_text_find_key(entry->text, "Flat profile:");
    return rl_profile_match(rest && rl_text_find_key(rest, INTERVAL));
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "GNU gprof", fill, error);
}

const RlReader rl_gprof_reader = {
    .id = "gprof",
    .label = N_("gprof’s flat profiles"),
    .match = match,
    .read = read_report,
};
