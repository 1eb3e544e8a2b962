#include "analysis/rl-chart-subject.h"

G_DEFINE_INTERFACE(RlChartSubject, rl_chart_subject, G_TYPE_OBJECT)

static void rl_chart_subject_default_init(RlChartSubjectInterface *interface)
{
}

RlOutline rl_chart_subject_get_outline(RlChartSubject *self)
{
    return RL_CHART_SUBJECT_GET_IFACE(self)->get_outline(self);
}

RlReport *rl_chart_subject_get_linked_report(RlChartSubject *self, int row, int column)
{
    RlChartSubjectInterface *interface = RL_CHART_SUBJECT_GET_IFACE(self);
    return row >= 0 && interface->get_linked_report
               ? interface->get_linked_report(self, row, column)
               : NULL;
}
