#pragma once

#include "analysis/rl-chart-subject.h"
#include "app/state/rl-workspace.h"

/** A row and a column of a chart; -1 for none. */
typedef struct {
    int row;
    int column;
} RlCell;

#define RL_NO_CELL ((RlCell){-1, -1})

/** The selected cell of a chart. In a comparison, it is the workspace's selection. */
typedef struct _RlChartCursor RlChartCursor;

RlChartCursor *rl_chart_cursor_new(RlWorkspace *workspace);
void rl_chart_cursor_free(RlChartCursor *self);

/** Finds the selection in @subject, whose rows can be selected only if it @is_drawn. */
void rl_chart_cursor_follow(RlChartCursor *self, RlChartSubject *subject, gboolean is_drawn);

/** Returns whether the workspace took the selection, and so tells of it. */
gboolean rl_chart_cursor_select(RlChartCursor *self, RlCell cell);

/** The @cell to which @key leads, where a page has @n_shown rows; FALSE if it leads nowhere. */
gboolean rl_chart_cursor_read_key(const RlChartCursor *self, guint key, guint n_shown,
                                  RlCell *cell);

RlCell rl_chart_cursor_get_cell(const RlChartCursor *self);

/** What it last followed, which may trail the workspace's subject. NULL at first. */
RlChartSubject *rl_chart_cursor_get_subject(const RlChartCursor *self);

/** A comparison's selected row, and the id of its selected build; else NULL. */
const RlRow *rl_chart_cursor_get_row(const RlChartCursor *self);
const char *rl_chart_cursor_get_build(const RlChartCursor *self);
