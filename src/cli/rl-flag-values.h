#pragma once

#include "cli/rl-flags.h"
#include "render/rl-export.h"
#include "render/tables/rl-table-grid.h"

/*
 * Each reads the @text given for an option, the same in every locale. A NULL @text leaves the
 * result as it is. Errors start with the option's name.
 */

gboolean rl_flag_read_enum(const char *flag, const char *text, GType type, int *value,
                           GError **error);

/** A decimal number from @least to @most. */
gboolean rl_flag_read_number(const char *flag, const char *text, double least, double most,
                             double *value, GError **error);

gboolean rl_flag_read_top(const char *text, int *top, GError **error);

/** --size, --scale and --theme. */
gboolean rl_flag_read_page(const RlFlags *flags, RlExportOptions *options, GError **error);

/** --format, or else what the name of the output file implies. */
gboolean rl_flag_read_format(const RlFlags *flags, const RlExporter **format, GError **error);

/** Says that @text is not among @names, which holds strings, and returns FALSE. */
gboolean rl_flag_refuse_name(const char *flag, const char *text, GPtrArray *names, GError **error);
