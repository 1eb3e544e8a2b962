#include "app/chart/rl-chart-view-private.h"

#include "chart/rl-chart.h"

guint rl_chart_view_count_rows(RlChartView *self)
{
    if (!self->scene)
        return 0;
    if (RL_IS_CAMPAIGN(self->subject))
        return rl_campaign_get_n_reports(self->subject);
    return rl_kind_has_rows(rl_comparison_get_choices(self->subject)->kind)
               ? rl_comparison_get_n_rows(self->subject)
               : 0;
}

guint rl_chart_view_count_columns(RlChartView *self)
{
    return RL_IS_CAMPAIGN(self->subject) ? rl_campaign_get_n_compilers(self->subject)
                                         : rl_comparison_get_verdict(self->subject)->n_builds;
}

const RlRow *rl_chart_view_get_selected_row(RlChartView *self)
{
    if (!RL_IS_COMPARISON(self->subject) || self->selected.row < 0)
        return NULL;
    return rl_comparison_get_row(self->subject, self->selected.row);
}

const char *rl_chart_view_get_selected_build(RlChartView *self)
{
    if (!RL_IS_COMPARISON(self->subject) || self->selected.column < 0)
        return NULL;
    return rl_comparison_get_verdict(self->subject)->standings[self->selected.column].id;
}

/* A screen reader speaks the label of the focused widget when it changes. */
static void announce(RlChartView *self)
{
    if (!self->scene) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       self->message ? self->message : "",
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
        return;
    }
    RlRegion region = {.row = self->selected.row, .column = self->selected.column};
    g_autofree char *cell =
        region.row >= 0 ? rl_chart_describe_region(self->subject, &region) : NULL;
    g_autofree char *result = g_strjoin("\n", self->scene->title, self->scene->description, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   cell ? cell : self->scene->title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result, -1);
}

void rl_chart_view_follow_selection(RlChartView *self)
{
    if (RL_IS_COMPARISON(self->subject))
        self->selected = (RlCell){
            rl_comparison_find_row(self->subject, rl_workspace_get_selected_row(self->workspace)),
            rl_verdict_find_build(rl_comparison_get_verdict(self->subject),
                                  rl_workspace_get_selected_build(self->workspace)),
        };
    if (self->selected.row >= (int)rl_chart_view_count_rows(self))
        self->selected.row = -1;
    if (self->subject && self->selected.column >= (int)rl_chart_view_count_columns(self))
        self->selected.column = -1;
    announce(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void rl_chart_view_select(RlChartView *self, RlCell cell)
{
    self->selected = cell;
    if (RL_IS_COMPARISON(self->subject)) {
        const RlRow *row = rl_chart_view_get_selected_row(self);
        const char *build = rl_chart_view_get_selected_build(self);
        g_autofree char *key = row ? rl_row_dup_key(row) : g_strdup("");
        rl_workspace_select(self->workspace, key, build ? build : "");
    } else {
        self->seeks_selection = TRUE;
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
}

gboolean rl_chart_view_locate(RlChartView *self, RlCell cell, RlRect *box)
{
    if (!self->scene || cell.row < 0)
        return FALSE;
    const RlRegion *own =
        cell.column >= 0 ? rl_scene_find_region(self->scene, cell.row, cell.column) : NULL;
    if (own) {
        *box = own->box;
        return TRUE;
    }
    return rl_scene_find_row(self->scene, cell.row, box);
}
