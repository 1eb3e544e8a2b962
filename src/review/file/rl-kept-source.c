#include "review/file/rl-kept-source.h"

#include "base/rl-error.h"
#include "chart/source/rl-listing.h"
#include "model/code/rl-source-text.h"
#include "review/file/rl-review-members.h"

#include <glib/gi18n.h>

typedef struct {
    RlReport *report;
    /* The keys of the excerpts, and the RlLineTimes, that are written. */
    GHashTable *keys;
    GHashTable *entries;
    JsonArray *lines;
    JsonArray *times;
} Writer;

static void write_text(Writer *self, RlListing *listing, const RlPassage *passage)
{
    for (guint i = passage->first_row; i < passage->first_row + passage->n_rows; i++) {
        const RlListedRow *row = &g_array_index(rl_listing_get_rows(listing), RlListedRow, i);
        if (row->line == 0 || !passage->has_text)
            continue;
        JsonObject *object = json_object_new();
        rl_member_write_text(object, "of", passage->excerpt->key);
        json_object_set_int_member(object, "line", row->line);
        rl_member_write_text(object, "text", row->text);
        json_array_add_object_element(self->lines, object);
    }
}

static void write_times(Writer *self, const RlExcerpt *excerpt, RlBuild *build)
{
    const RlLineTimes *times = rl_build_get_line_times(build);
    for (guint i = 0; times && i < rl_line_times_get_length(times); i++) {
        const RlLineTime *entry = rl_line_times_get(times, i);
        guint line = rl_excerpt_find_line(excerpt, entry);
        if (line == 0 || !g_hash_table_add(self->entries, (gpointer)entry))
            continue;
        JsonObject *object = json_object_new();
        rl_member_write_text(object, "build", rl_build_get_id(build));
        rl_member_write_text(object, "symbol", entry->symbol);
        rl_member_write_text(object, "module", entry->module);
        rl_member_write_text(object, "file", excerpt->path);
        json_object_set_int_member(object, "line", line);
        json_object_set_member(object, "time", rl_number_to_json(entry->time));
        json_array_add_object_element(self->times, object);
    }
}

static void write_listing(Writer *self, RlListing *listing)
{
    const GArray *passages = rl_listing_get_passages(listing);
    for (guint i = 0; i < rl_listing_count_for_slide(listing); i++) {
        const RlPassage *passage = &g_array_index(passages, RlPassage, i);
        if (!g_hash_table_add(self->keys, g_strdup(passage->excerpt->key)))
            continue;
        write_text(self, listing, passage);
        for (guint build = 0; build < rl_report_get_n_builds(self->report); build++)
            write_times(self, passage->excerpt, rl_report_get_build(self->report, build));
    }
}

static void write_report(const RlReview *review, RlReport *report, JsonArray *items)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) entries = g_hash_table_new(NULL, NULL);
    g_autoptr(JsonObject) item = json_object_new();
    Writer writer = {report, keys, entries, json_array_new(), json_array_new()};
    rl_member_write_text(item, "report", rl_report_get_name(report));
    json_object_set_array_member(item, "lines", writer.lines);
    json_object_set_array_member(item, "times", writer.times);
    for (guint i = 0; i < review->slides->len; i++) {
        RlSlide *slide = review->slides->pdata[i];
        if (rl_view_get_choices(rl_slide_get_view(slide))->kind != RL_KIND_SOURCE ||
            !g_str_equal(rl_slide_get_report_name(slide), rl_report_get_name(report)))
            continue;
        g_autoptr(RlChartSubject) subject = rl_review_make_subject(review, slide, NULL);
        if (subject)
            write_listing(&writer, RL_LISTING(subject));
    }
    if (g_hash_table_size(keys) > 0)
        json_array_add_object_element(items, g_steal_pointer(&item));
}

JsonArray *rl_kept_source_to_json(const RlReview *review)
{
    JsonArray *items = json_array_new();
    for (guint i = 0; i < review->reports->len; i++)
        write_report(review, review->reports->pdata[i], items);
    return items;
}

static gboolean read_line_number(JsonObject *object, guint *line, GError **error)
{
    gint64 number = 0;
    if (!rl_json_get_int(object, "line", &number, error))
        return FALSE;
    *line = (guint)number;
    return (number > 0 && number <= G_MAXINT) ||
           rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "line");
}

static gboolean read_text(JsonNode *node, guint index, gpointer source, GError **error)
{
    static const char *const keys[] = {"of", "line", "text", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    const char *key = "";
    const char *text = "";
    guint line = 0;
    if (!object || !rl_json_get_string(object, "of", &key, error) ||
        !rl_json_get_string(object, "text", &text, error) ||
        !read_line_number(object, &line, error))
        return FALSE;
    rl_source_text_add(source, key, line, text);
    return TRUE;
}

static RlLineTimes *ensure_line_times(RlBuild *build)
{
    if (!rl_build_get_line_times(build)) {
        g_autoptr(RlLineTimes) times = rl_line_times_new();
        rl_build_set_line_times(build, times);
        for (guint run = 0; run < rl_build_get_n_runs(build); run++)
            rl_build_set_line_times(rl_build_get_run(build, run), times);
    }
    return rl_build_get_line_times(build);
}

static gboolean read_time(JsonNode *node, guint index, gpointer report, GError **error)
{
    static const char *const keys[] = {"build", "symbol", "module", "file", "line", "time", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    const char *id = "";
    RlFrame frame = {""};
    RlLineTime entry = {"", "", &frame, 1};
    if (!object || !rl_json_get_string(object, "build", &id, error) ||
        !rl_json_get_string(object, "symbol", &entry.symbol, error) ||
        !rl_json_get_string(object, "module", &entry.module, error) ||
        !rl_json_get_string(object, "file", &frame.file, error) ||
        !read_line_number(object, &frame.line, error) ||
        !rl_member_read_number(object, "time", &entry.time, error))
        return FALSE;
    int build = rl_report_find_build_by_id(report, id);
    if (build < 0 || !(entry.time >= 0))
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"),
                       build < 0 ? "build" : "time");
    rl_line_times_add(ensure_line_times(rl_report_get_build(report, build)), &entry);
    return TRUE;
}

gboolean rl_kept_source_read(JsonNode *node, guint index, gpointer review, GError **error)
{
    static const char *const keys[] = {"report", "lines", "times", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    const char *name = "";
    if (!object || !rl_json_get_string(object, "report", &name, error))
        return FALSE;
    int found = rl_review_find_report(review, name);
    if (found < 0)
        return rl_fail(error, RL_ERROR_INPUT, _("the review has no report “%s”"), name);
    RlReport *report = ((RlReview *)review)->reports->pdata[found];
    RlSourceText *source = rl_source_text_new();
    rl_source_text_keep(source, report);
    return rl_member_read_list(object, "lines", read_text, source, error) &&
           rl_member_read_list(object, "times", read_time, report, error);
}
