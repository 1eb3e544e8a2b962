#include "render/tables/rl-check.h"

#include "analysis/findings/rl-findings.h"
#include "render/tables/rl-table-grid.h"
#include "render/tables/rl-table-json.h"

#include <glib/gi18n.h>

/* One build against its baseline, or something that could not be checked. */
typedef struct {
    char *name;
    /* NULL with a @cause. */
    RlGate *gate;
    guint build;
    RlGateResult result;
    GStrv cautions;
    char *cause;
    gboolean is_report;
} Case;

struct _RlCheck {
    RlGateLimits limits;
    RlGateStatus status;
    GArray *cases;
    GPtrArray *gates;
};

static void case_clear(gpointer data)
{
    Case *self = data;
    g_free(self->name);
    g_free(self->cause);
    g_strfreev(self->cautions);
}

RlCheck *rl_check_new(RlGateLimits limits)
{
    RlCheck *self = g_new(RlCheck, 1);
    *self = (RlCheck){limits, RL_GATE_PASSED, g_array_new(FALSE, FALSE, sizeof(Case)),
                      g_ptr_array_new_with_free_func((GDestroyNotify)rl_gate_free)};
    g_array_set_clear_func(self->cases, case_clear);
    return self;
}

void rl_check_free(RlCheck *self)
{
    g_array_unref(self->cases);
    g_ptr_array_unref(self->gates);
    g_free(self);
}

static void add_case(RlCheck *self, Case one)
{
    self->status = MAX(self->status, one.result.status);
    g_array_append_val(self->cases, one);
}

static GStrv list_cautions(RlComparison *comparison)
{
    g_autoptr(GStrvBuilder) cautions = g_strv_builder_new();
    RlReport *report = rl_comparison_get_report(comparison);
    for (const char *const *caveat = rl_report_get_caveats(report); *caveat; caveat++)
        g_strv_builder_add(cautions, *caveat);
    const GArray *findings = rl_findings_get(comparison)->list;
    for (guint i = 0; i < findings->len; i++) {
        const RlFinding *finding = &g_array_index(findings, RlFinding, i);
        /* That one is about the tie band, which plays no part here. */
        if (finding->doubts_totals && !g_str_equal(finding->kind, "few-runs"))
            g_strv_builder_add(cautions, finding->text);
    }
    return g_strv_builder_end(cautions);
}

GStrv rl_check_add(RlCheck *self, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const char *name = rl_report_get_name(rl_comparison_get_report(comparison));
    GStrv cautions = list_cautions(comparison);
    RlGate *gate = rl_gate_new(comparison, self->limits);
    g_ptr_array_add(self->gates, gate);
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (build != verdict->baseline)
            add_case(self, (Case){g_strdup(name), gate, build, rl_gate_judge(gate, build),
                                  g_strdupv(cautions), .is_report = TRUE});
    }
    return cautions;
}

void rl_check_give_up(RlCheck *self, const char *name, gboolean is_report, const char *cause)
{
    add_case(self, (Case){g_strdup(name), .result.status = RL_GATE_UNCHECKED,
                          .cause = g_strdup(cause), .is_report = is_report});
}

RlGateStatus rl_check_get_status(const RlCheck *self)
{
    return self->status;
}

static const RlStanding *get_build(const Case *one)
{
    return &rl_gate_get_stated(one->gate)->standings[one->build];
}

static const RlStanding *get_baseline(const Case *one)
{
    const RlVerdict *stated = rl_gate_get_stated(one->gate);
    return &stated->standings[stated->baseline];
}

/* With a decimal more than usual, so that a near miss does not read as the limit itself. */
static RlFigure format_percent(double share)
{
    return rl_format_quantity(100 * share, rl_metric_get(RL_METRIC_COVERAGE));
}

static char *dup_change(double slowdown)
{
    return isnan(slowdown)
               ? NULL
               : g_strconcat(slowdown > 0 ? "+" : "", format_percent(slowdown).text, NULL);
}

#define ADD(points, ...) g_ptr_array_add(points, g_strdup_printf(__VA_ARGS__))

static void explain_unsampled(const Case *one, GPtrArray *points)
{
    const RlVerdict *verdict = one->result.verdict;
    if (verdict->uses_durations)
        ADD(points, _("%s: %s loses %s to %s in waiting that no sample shows."), one->name,
            get_build(one)->name, rl_verdict_format_seconds(verdict, one->result.unsampled).text,
            get_baseline(one)->name);
    else
        ADD(points, _("%s: %s loses %s to %s outside the profile."), one->name,
            get_build(one)->name, rl_verdict_format(verdict, one->result.unsampled).text,
            get_baseline(one)->name);
}

static GPtrArray *explain(const RlCheck *self, const Case *one)
{
    GPtrArray *points = g_ptr_array_new_with_free_func(g_free);
    const RlGateResult *result = &one->result;
    const char *name = get_build(one)->name;
    const char *baseline = get_baseline(one)->name;
    if (result->is_noise)
        ADD(points, _("%s: the gap between %s and %s is within the noise of their runs."),
            one->name, name, baseline);
    if (result->row_slowdown > 0) {
        g_autofree char *place = rl_movers_dup_phrase(&result->losses, 0);
        ADD(points, _("%s: %s loses %s of the total of %s in %s, over the limit of %s for a row."),
            one->name, name, format_percent(result->row_slowdown).text, baseline, place,
            format_percent(self->limits.row).text);
    }
    if (result->is_drift)
        ADD(points, _("%s: all code of %s is slower by about the same share."), one->name, name);
    if (result->unsampled > result->losses.seconds[0] || result->is_unsampled)
        explain_unsampled(one, points);
    g_autofree char *list = rl_movers_dup_list(&result->losses, result->verdict, 0);
    if (list)
        ADD(points, _("%s: %s loses time to %s in %s."), one->name, name, baseline, list);
    g_autofree char *unmatched = rl_movers_dup_list(&result->unmatched, result->verdict, 0);
    if (unmatched)
        ADD(points,
            _("%s: only one of %s and %s has %s. A function’s loss may be time that inlining "
              "moved there."),
            one->name, name, baseline, unmatched);
    if (result->unsampled > 0 && result->unsampled <= result->losses.seconds[0] &&
        !result->is_unsampled)
        explain_unsampled(one, points);
    return points;
}

static char *dup_title(const RlCheck *self)
{
    if (self->status == RL_GATE_UNCHECKED)
        return g_strdup_printf(_("Incomplete: not every build could be held to the limit of %s"),
                               format_percent(MIN(self->limits.total, self->limits.row)).text);
    gboolean is_too_slow = FALSE;
    for (guint i = 0; i < self->cases->len; i++)
        is_too_slow |= g_array_index(self->cases, Case, i).result.is_too_slow;
    if (self->status == RL_GATE_FAILED)
        return g_strdup_printf(
            is_too_slow ? _("Failed: a build is more than %s slower than its baseline")
                        : _("Failed: a row loses more than %s of its baseline’s total"),
            format_percent(is_too_slow ? self->limits.total : self->limits.row).text);
    if (isinf(self->limits.total))
        return g_strdup_printf(_("Passed: no row loses more than %s of its baseline’s total"),
                               format_percent(self->limits.row).text);
    return g_strdup_printf(_("Passed: no build is more than %s slower than its baseline"),
                           format_percent(self->limits.total).text);
}

static void add_line(RlTableGrid *grid, const Case *one, gboolean has_durations)
{
    static const char *const labels[] = {N_("passed"), N_("not checked"), N_("too slow")};
    g_autofree char *change = one->gate ? dup_change(one->result.slowdown) : NULL;
    g_autofree char *duration = one->gate ? dup_change(one->result.duration_slowdown) : NULL;
    rl_table_grid_add_cell(grid, one->name);
    rl_table_grid_add_cell(grid, one->gate ? get_build(one)->name : NULL);
    rl_table_grid_add_cell(grid, one->gate ? get_baseline(one)->name : NULL);
    rl_table_grid_add_cell(grid, change);
    if (has_durations)
        rl_table_grid_add_cell(grid, duration);
    rl_table_grid_add_cell(grid, _(labels[one->result.status]));
}

static void add_points(const RlCheck *self, RlTableGrid *grid, const Case *one, gboolean is_last)
{
    g_autoptr(GPtrArray) points = explain(self, one);
    for (char **caution = one->cautions; is_last && *caution; caution++) {
        g_autofree char *text = g_strdup_printf(_("Caution: %s"), *caution);
        ADD(points, _("%s: %s"), one->name, text);
    }
    for (guint i = 0; i < points->len; i++)
        rl_table_grid_add_point(grid, points->pdata[i]);
}

static char *write_grid(const RlCheck *self, const RlExporter *format)
{
    const Case *cases = (const Case *)self->cases->data;
    gboolean has_durations = FALSE;
    for (guint i = 0; i < self->cases->len; i++)
        has_durations |= cases[i].gate && !isnan(cases[i].result.duration_slowdown);

    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    g_autofree char *title = dup_title(self);
    rl_table_grid_set_title(grid, title);
    rl_table_grid_add_column(grid, _("Report"), FALSE);
    rl_table_grid_add_column(grid, _("Build"), FALSE);
    rl_table_grid_add_column(grid, _("Baseline"), FALSE);
    rl_table_grid_add_column(grid, _("Change"), TRUE);
    if (has_durations)
        rl_table_grid_add_column(grid, _("Duration"), TRUE);
    rl_table_grid_add_column(grid, _("Result"), FALSE);
    for (guint i = 0; i < self->cases->len; i++) {
        if (cases[i].is_report)
            add_line(grid, &cases[i], has_durations);
        if (cases[i].gate)
            add_points(self, grid, &cases[i],
                       i + 1 == self->cases->len || cases[i + 1].gate != cases[i].gate);
    }
    return rl_table_grid_write(grid, format);
}

static void add_json_movers(RlJsonWriter *json, const char *key, const RlMovers *movers)
{
    rl_json_open(json, key, '[');
    for (guint i = 0; i < movers->count; i++) {
        rl_json_open(json, NULL, '{');
        rl_json_add_string(json, "name", movers->rows[i]->name);
        rl_json_add_string(json, "category", rl_category_get_id(movers->rows[i]->category));
        rl_json_add_number(json, "seconds", movers->seconds[i]);
        rl_json_close(json, '}');
    }
    rl_json_close(json, ']');
}

static void add_json_result(RlJsonWriter *json, const Case *one)
{
    const RlGateResult *result = &one->result;
    rl_json_add_string(json, "baseline", get_baseline(one)->name);
    rl_json_add_string(json, "status", rl_gate_status_get_id(result->status));
    rl_json_add_number(json, "total", get_build(one)->total);
    rl_json_add_number(json, "baseline_total", get_baseline(one)->total);
    rl_json_add_string(json, "unit", rl_gate_get_stated(one->gate)->time_metric->unit);
    rl_json_add_number(json, "p_value", get_build(one)->p_value);
    rl_json_add_number(json, "slowdown", 100 * result->slowdown);
    add_json_movers(json, "losses", &result->losses);
    add_json_movers(json, "unmatched", &result->unmatched);
    rl_json_add_number(json, "duration", get_build(one)->duration);
    rl_json_add_number(json, "baseline_duration", get_baseline(one)->duration);
    rl_json_add_number(json, "duration_slowdown", 100 * result->duration_slowdown);
    rl_json_add_string(json, "losses_unit", result->verdict->time_metric->unit);
    rl_json_add_number(json, "unsampled", result->unsampled > 0 ? result->unsampled : NAN);
}

static char *write_json(const RlCheck *self)
{
    RlJsonWriter json = rl_json_start();
    rl_json_add_number(&json, "max_slowdown",
                       isinf(self->limits.total) ? NAN : 100 * self->limits.total);
    rl_json_add_number(&json, "max_row_slowdown",
                       isinf(self->limits.row) ? NAN : 100 * self->limits.row);
    rl_json_open(&json, "checks", '[');
    for (guint i = 0; i < self->cases->len; i++) {
        const Case *one = &g_array_index(self->cases, Case, i);
        if (!one->is_report)
            continue;
        rl_json_open(&json, NULL, '{');
        rl_json_add_string(&json, "report", one->name);
        rl_json_add_string(&json, "build", one->gate ? get_build(one)->name : NULL);
        if (one->gate) {
            add_json_result(&json, one);
        } else {
            rl_json_add_string(&json, "status", rl_gate_status_get_id(RL_GATE_UNCHECKED));
            rl_json_add_string(&json, "cause", one->cause);
        }
        rl_json_open(&json, "cautions", '[');
        for (char **caution = one->cautions; caution && *caution; caution++)
            rl_json_add_string(&json, NULL, *caution);
        rl_json_close(&json, ']');
        rl_json_close(&json, '}');
    }
    rl_json_close(&json, ']');
    rl_json_add_string(&json, "status", rl_gate_status_get_id(self->status));
    return rl_json_finish(&json);
}

/* XML has no way to hold control characters. */
static void append_text(GString *out, const char *before, const char *text, const char *after)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *printable = rl_format_printable(valid);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append_printf(out, "%s%s%s", before, escaped, after);
}

static void append_junit_failure(const RlCheck *self, GString *out, const Case *one)
{
    double slowdown = fmax(one->result.slowdown, one->result.duration_slowdown);
    g_autofree char *change = dup_change(slowdown);
    g_autofree char *message = g_strdup_printf(_("%s against %s"), change, get_baseline(one)->name);
    append_text(out, "      <failure type=\"slowdown\" message=\"", message, "\">");
    g_autoptr(GPtrArray) points = explain(self, one);
    for (guint i = 0; i < points->len; i++)
        append_text(out, "", points->pdata[i], "\n");
    g_string_append(out, "</failure>\n");
}

static void append_junit_case(const RlCheck *self, GString *out, const Case *one)
{
    append_text(out, "    <testcase classname=\"", one->name, "\"");
    append_text(out, " name=\"", one->gate ? get_build(one)->name : one->name, "\">\n");
    if (one->result.status == RL_GATE_FAILED)
        append_junit_failure(self, out, one);
    if (one->result.status == RL_GATE_UNCHECKED)
        append_text(out, "      <error type=\"unchecked\" message=\"",
                    one->cause ? one->cause : _("not checked"), "\"/>\n");
    if (one->cautions && *one->cautions) {
        g_string_append(out, "      <system-err>");
        for (char **caution = one->cautions; *caution; caution++)
            append_text(out, "", *caution, "\n");
        g_string_append(out, "</system-err>\n");
    }
    g_string_append(out, "    </testcase>\n");
}

static char *write_junit(const RlCheck *self)
{
    guint counts[RL_GATE_FAILED + 1] = {0};
    for (guint i = 0; i < self->cases->len; i++)
        counts[g_array_index(self->cases, Case, i).result.status]++;
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    g_string_append_printf(
        out, "  <testsuite name=\"runlens\" tests=\"%u\" failures=\"%u\" errors=\"%u\">\n",
        self->cases->len, counts[RL_GATE_FAILED], counts[RL_GATE_UNCHECKED]);
    for (guint i = 0; i < self->cases->len; i++)
        append_junit_case(self, out, &g_array_index(self->cases, Case, i));
    g_string_append(out, "  </testsuite>\n</testsuites>\n");
    return g_string_free(out, FALSE);
}

char *rl_check_write(const RlCheck *self, const RlExporter *format)
{
    if (format == &rl_json_exporter)
        return write_json(self);
    return format == &rl_junit_exporter ? write_junit(self) : write_grid(self, format);
}
