#include "chart/kinds/rl-stack-parts.h"

#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-shift.h"

#include <glib/gi18n.h>

#define MOST_ROWS 4
/* A row below this share of the longest total has no room for its name. */
#define LEAST_SHARE 0.06

RlStackParts rl_stack_parts_by_category(RlComparison *comparison)
{
    RlStackParts self = {rl_comparison_get_verdict(comparison), .are_categories = TRUE};
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++) {
        self.rows[self.n_parts] = rl_verdict_find_category(self.verdict, category);
        self.n_parts += self.rows[self.n_parts] != NULL;
    }
    self.n_parts++;
    return self;
}

RlStackParts rl_stack_parts_by_cause(RlComparison *comparison)
{
    RlStackParts self = {rl_comparison_get_verdict(comparison)};
    RlShift shift = rl_shift_of(comparison, rl_findings_get(comparison)->headline_build);
    const RlRow *cause = shift.cause == RL_CAUSE_ROW ? shift.losses.rows[0] : NULL;
    self.starts_with_cause = cause != NULL;
    if (cause)
        self.rows[self.n_parts++] = cause;

    double longest = 0;
    for (guint build = 0; build < self.verdict->n_builds; build++)
        longest = MAX(longest, self.verdict->standings[build].total);
    const RlRows *rows = rl_shift_is_coarse(&shift) && (!cause || cause->kind == RL_ROW_CATEGORY)
                             ? self.verdict->categories
                             : rl_comparison_get_overview(comparison);
    for (const RlRow *row = rows->rows;
         row < rows->rows + rows->n_rows && self.n_parts < MOST_ROWS &&
         row->weight >= LEAST_SHARE * longest;
         row++) {
        if (!cause || row->kind != cause->kind || row->id != cause->id)
            self.rows[self.n_parts++] = row;
    }
    return self.n_parts++ > 0 ? self : rl_stack_parts_by_category(comparison);
}

double rl_stack_parts_get_time(const RlStackParts *self, guint part, guint build)
{
    if (self->rows[part])
        return fmax(self->rows[part]->times[build], 0);
    double rest = self->verdict->standings[build].total;
    for (guint other = 0; other < part; other++)
        rest -= rl_stack_parts_get_time(self, other, build);
    return rest;
}

char *rl_stack_parts_dup_label(const RlStackParts *self, guint part)
{
    if (self->rows[part])
        return rl_row_dup_label(self->rows[part]);
    return g_strdup(self->are_categories ? _("Remainder") : _("Other"));
}

/* Only the cause has a hue, so that the eye goes there. */
RlColor rl_stack_parts_get_color(const RlStackParts *self, guint part, const RlTheme *theme)
{
    static const double strengths[MOST_ROWS] = {0.62, 0.47, 0.34, 0.24};
    if (self->are_categories)
        return rl_palette_category(theme, self->rows[part] ? self->rows[part]->category
                                                           : RL_CATEGORY_NONE);
    if (self->starts_with_cause && part == 0)
        return theme->worse;
    return rl_color_mix(theme->background, theme->muted,
                        self->rows[part] ? strengths[part - self->starts_with_cause] : 0.14);
}
