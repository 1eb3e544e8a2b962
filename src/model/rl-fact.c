#include "model/rl-fact.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
    const char *id;
    const char *label;
    RlDimensionType type;
} facts[RL_N_FACTS] = {
    [RL_FACT_COMPILER] = {"compiler", N_("Compiler"), RL_DIMENSION_NAME},
    [RL_FACT_FLAGS] = {"flags", N_("Flags"), RL_DIMENSION_NAME},
    [RL_FACT_PROGRAM] = {"program", N_("Program")},
    [RL_FACT_PROCESSOR] = {"processor", N_("Processor")},
    [RL_FACT_HOST] = {"host", N_("Machine"), RL_DIMENSION_NAME},
    [RL_FACT_PROCESSES] = {"processes", N_("Processes"), RL_DIMENSION_NUMBER},
    [RL_FACT_THREADS] = {"threads", N_("Threads"), RL_DIMENSION_NUMBER},
    [RL_FACT_PROFILER] = {"profiler", N_("Profiler")},
    [RL_FACT_DATE] = {"date", N_("Date"), RL_DIMENSION_DATE},
    [RL_FACT_SCALING] = {"scaling", N_("Scaling")},
};

const char *rl_fact_get_id(RlFact fact)
{
    g_return_val_if_fail(fact < RL_N_FACTS, "");
    return facts[fact].id;
}

const char *rl_fact_get_label(RlFact fact)
{
    g_return_val_if_fail(fact < RL_N_FACTS, "");
    return _(facts[fact].label);
}

RlDimensionType rl_fact_get_dimension_type(RlFact fact)
{
    g_return_val_if_fail(fact < RL_N_FACTS, RL_DIMENSION_NONE);
    return facts[fact].type;
}

static double read_count(const char *text)
{
    guint64 count = 0;
    return g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &count, NULL) ? (double)count : NAN;
}

static double read_date(const char *text)
{
    g_autofree char *whole = g_strconcat(text, strchr(text, ':') ? "" : "T00:00:00", NULL);
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(whole, utc);
    return date ? (double)g_date_time_to_unix(date) : NAN;
}

RlValue rl_fact_read(RlFact fact, const char *text)
{
    RlDimensionType type = text ? rl_fact_get_dimension_type(fact) : RL_DIMENSION_NONE;
    if (type == RL_DIMENSION_NUMBER)
        return (RlValue){text, read_count(text)};
    return (RlValue){text, type == RL_DIMENSION_DATE ? read_date(text) : NAN};
}

int rl_value_compare(const RlValue *a, const RlValue *b)
{
    if (!a->text || !b->text)
        return !a->text - !b->text;
    if (isnan(a->number) && isnan(b->number))
        return strcmp(a->text, b->text);
    if (isnan(a->number) || isnan(b->number))
        return isnan(a->number) ? 1 : -1;
    return (a->number > b->number) - (a->number < b->number);
}
