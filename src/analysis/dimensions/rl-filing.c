#include "analysis/dimensions/rl-filing.h"

#include "analysis/dimensions/rl-layout.h"
#include "base/rl-format.h"
#include "model/rl-compiler.h"

#include <glib/gi18n.h>

#define SEPARATORS "-_., "
#define MOST_NAMED 3

static void clear_filing(gpointer data)
{
    RlFiling *self = data;
    g_ptr_array_unref(self->parts);
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++)
        g_free(self->texts[dimension]);
}

static void add_parts(GPtrArray *parts, const char *path)
{
    g_auto(GStrv) pieces = g_strsplit(path, "/", -1);
    for (char **piece = pieces; *piece; piece++) {
        const char *part = *piece + strspn(*piece, SEPARATORS);
        if (*part && (parts->len == 0 || g_ascii_isdigit(*part) ||
                      !g_str_equal(part, parts->pdata[parts->len - 1])))
            g_ptr_array_add(parts, g_strdup(part));
    }
}

static char *dup_joined(GPtrArray *parts, guint first)
{
    GString *path = g_string_new(NULL);
    for (guint i = first; i < parts->len; i++)
        g_string_append_printf(path, "%s%s", i > first ? "/" : "", (char *)parts->pdata[i]);
    return g_string_free(path, FALSE);
}

char *rl_filing_dup_rest(const RlFiling *self, guint position, const char *substitute)
{
    GString *path = g_string_new(NULL);
    for (guint i = 0; i < self->parts->len; i++)
        g_string_append_printf(
            path, "%s/",
            i + position + 1 == self->parts->len ? substitute : (char *)self->parts->pdata[i]);
    return g_string_free(path, FALSE);
}

gboolean rl_filing_part_is_build(const char *part)
{
    g_autofree char *flags = rl_name_dup_flags(part);
    return flags || rl_compiler_identify(part, NULL);
}

static gboolean is_taken_from(const char *name, const char *path)
{
    g_auto(GStrv) words = g_strsplit_set(name, "/() ", -1);
    for (char **word = words; *word; word++) {
        if (!strstr(path, *word))
            return FALSE;
    }
    return TRUE;
}

/* The path of the run's file, then its name if it has one of its own within that file. */
static GPtrArray *list_parts(const RlStudyRun *run, gboolean shares_origin)
{
    const char *origin = rl_build_get_origin(run->build);
    g_autofree char *absolute =
        g_canonicalize_filename(origin ? origin : rl_report_get_path(run->report), NULL);
    g_autofree char *shown = g_filename_display_name(absolute);
    g_autoptr(GString) path = g_string_new(shown);
    rl_name_drop_extensions(path);
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    add_parts(parts, path->str);
    for (guint i = parts->len; rl_build_get_n_runs(run->build) > 1 && i-- > 0;) {
        if (rl_name_is_repeat(parts->pdata[i])) {
            g_ptr_array_set_size(parts, (int)i);
            break;
        }
    }
    g_autoptr(GString) name = g_string_new(rl_build_get_untrimmed_name(run->build));
    g_string_replace(name, RL_NAME_PART_SEPARATOR, "/", 0);
    if (shares_origin || g_str_equal(rl_report_get_format(run->report), "table") ||
        !is_taken_from(rl_build_get_full_name(run->build), shown))
        add_parts(parts, name->str);
    return parts;
}

static GArray *start_filings(RlStudy *study)
{
    g_autoptr(GHashTable) shared = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < study->runs->len; i++) {
        RlBuild *build = ((RlStudyRun *)study->runs->pdata[i])->build;
        if (rl_build_get_origin(build) && rl_build_get_origin_index(build) > 0)
            g_hash_table_add(shared, (char *)rl_build_get_origin(build));
    }
    GArray *filings = g_array_new(FALSE, FALSE, sizeof(RlFiling));
    g_array_set_clear_func(filings, clear_filing);
    for (guint i = 0; i < study->runs->len; i++) {
        RlStudyRun *run = study->runs->pdata[i];
        const char *origin = rl_build_get_origin(run->build);
        RlFiling filing = {run, list_parts(run, !origin || g_hash_table_contains(shared, origin))};
        g_array_append_val(filings, filing);
    }
    return filings;
}

/* How many parts all paths share at their start, or at their end. Each keeps one of its own. */
static guint count_shared(GArray *filings, gboolean at_end)
{
    GPtrArray *first = g_array_index(filings, RlFiling, 0).parts;
    for (guint count = 0;; count++) {
        RL_FOR_EACH_FILING(filing, filings)
        {
            GPtrArray *own = filing->parts;
            if (count + 1 >= own->len ||
                !g_str_equal(own->pdata[at_end ? own->len - 1 - count : count],
                             first->pdata[at_end ? first->len - 1 - count : count]))
                return count;
        }
    }
}

static void add_doubt(RlStudy *study, const char *format, GPtrArray *places)
{
    if (places->len == 0)
        return;
    g_autofree char *list =
        rl_format_list((const char *const *)places->pdata, places->len, MOST_NAMED);
    g_ptr_array_add(study->doubts, g_strdup_printf(format, list));
}

/*
 * A layout starts where the paths part, or as far above as it needs in order to fit. Returns where
 * the parts that are left start.
 */
static int apply_layout(RlFiling *self, const RlLayout *layout, guint n_above, guint n_below)
{
    int depth = (int)rl_layout_get_depth(layout);
    int last = (int)self->parts->len - depth;
    int likely = MIN((int)n_above, last - (int)n_below);
    for (int tried = 0; tried <= 2 * (int)self->parts->len; tried++) {
        int start = likely + (tried % 2 ? -(tried + 1) / 2 : tried / 2);
        if (start < 0 || start > last || start + depth <= (int)n_above ||
            !rl_layout_read(layout, (char **)self->parts->pdata + start, self->texts))
            continue;
        g_ptr_array_remove_range(self->parts, start, depth);
        return MIN(start, (int)n_above);
    }
    return -1;
}

static void take_values(RlFiling *self, guint first)
{
    g_autofree char *joined = dup_joined(self->parts, first);
    g_autoptr(GString) path = g_string_new(joined);
    g_autofree char *laid_out = g_steal_pointer(&self->texts[RL_BY_DATE]);
    g_autoptr(GString) date = g_string_new(laid_out);
    self->date = rl_name_take_date(laid_out ? date : path);
    for (RlDimension count = RL_BY_PROCESSES; count <= RL_BY_THREADS; count++) {
        guint number = self->texts[count] ? 0 : rl_name_take_count(path, count);
        if (number > 0)
            self->texts[count] = g_strdup_printf("%u", number);
    }
    g_ptr_array_set_size(self->parts, 0);
    add_parts(self->parts, path->str);
}

/* "03-04-2026" is read as its neighbours have to be. */
static void settle_dates(RlStudy *study, GArray *filings)
{
    gboolean fits[2] = {TRUE, TRUE};
    RL_FOR_EACH_FILING(filing, filings)
    {
        if (filing->date.year > 0 && !filing->date.leads_with_year) {
            fits[FALSE] &= filing->date.first <= G_DATE_DECEMBER;
            fits[TRUE] &= filing->date.second <= G_DATE_DECEMBER;
        }
    }
    g_autoptr(GPtrArray) ambiguous = g_ptr_array_new();
    g_autoptr(GPtrArray) impossible = g_ptr_array_new();
    RL_FOR_EACH_FILING(filing, filings)
    {
        const RlWrittenDate *date = &filing->date;
        if (date->year == 0)
            continue;
        gboolean is_clear =
            date->leads_with_year || fits[FALSE] != fits[TRUE] || date->first == date->second;
        if (is_clear)
            filing->texts[RL_BY_DATE] = rl_written_date_dup_text(date, fits[TRUE]);
        if (filing->texts[RL_BY_DATE])
            continue;
        if (rl_build_get_fact(filing->run->build, RL_FACT_DATE)) {
            filing->run->filed |= RL_ALONG(RL_BY_DATE);
            continue;
        }
        g_ptr_array_add(is_clear ? impossible : ambiguous, (char *)filing->run->place);
        g_ptr_array_insert(filing->parts, 0,
                           g_strdup_printf("%02d-%02d-%d", date->first, date->second, date->year));
    }
    add_doubt(study,
              _("The date of %s can be read with the day or the month first, so it is not used. "
                "Say which in the layout, as in “{day}-{month}-{year}”."),
              ambiguous);
    add_doubt(study, _("The date of %s is not in the calendar, so it is not used."), impossible);
}

static gboolean is_number(const char *part)
{
    return part[strspn(part, "0123456789")] == '\0';
}

GArray *rl_filings_read(RlStudy *study, const char *pattern)
{
    GArray *filings = start_filings(study);
    if (filings->len == 0)
        return filings;
    g_autoptr(GError) error = NULL;
    g_autoptr(RlLayout) layout = *pattern ? rl_layout_new(pattern, &error) : NULL;
    if (error)
        g_ptr_array_add(study->doubts,
                        g_strdup_printf(_("The layout is not used: %s."), error->message));

    guint n_above = count_shared(filings, FALSE);
    guint n_below = count_shared(filings, TRUE);
    GPtrArray *parts = g_array_index(filings, RlFiling, 0).parts;
    for (guint i = n_below; i-- > 0;)
        n_below = rl_filing_part_is_build(parts->pdata[parts->len - 1 - i]) ? i : n_below;
    /* The shared folder may name the build, and a year and a month may be folders too. */
    guint top = n_above - (n_above > 0);
    while (top > 0 && is_number(parts->pdata[top]))
        top--;
    study->name = g_string_chunk_insert(study->strings, parts->len > 0 ? parts->pdata[top] : "");

    g_autoptr(GPtrArray) misfits = g_ptr_array_new();
    RL_FOR_EACH_FILING(filing, filings)
    {
        g_autofree char *place = dup_joined(filing->parts, n_above);
        filing->run->place = g_string_chunk_insert(study->strings, place);
        int first = layout ? apply_layout(filing, layout, n_above, n_below) : -1;
        if (layout && first < 0)
            g_ptr_array_add(misfits, (char *)filing->run->place);
        take_values(filing, first < 0 ? top : (guint)first);
    }
    add_doubt(study, _("The layout does not fit %s."), misfits);
    settle_dates(study, filings);
    return filings;
}
