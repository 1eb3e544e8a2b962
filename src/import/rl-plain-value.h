#pragma once

#include <float.h>
#include <glib.h>
#include <math.h>

/**
 * Reads what nearly every cell of a large table holds, "NA" or digits such as "12.50", and returns
 * where that ends. The value has the same bits as strtod()'s and comes several times as fast.
 * NULL for any other @text, and where it has too many digits.
 */
static inline const char *rl_plain_value_scan(const char *text, double *value)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,
                                    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19};
    if (text[0] == 'N' && text[1] == 'A') {
        *value = NAN;
        return text + 2;
    }
    guint64 digits = 0;
    const char *at = text;
    for (; *at >= '0' && *at <= '9'; at++)
        digits = 10 * digits + (*at - '0');
    gsize n_whole = at - text;
    gsize n_decimals = 0;
    if (*at == '.') {
        for (at++; *at >= '0' && *at <= '9'; at++, n_decimals++)
            digits = 10 * digits + (*at - '0');
    }

    /* Nineteen digits cannot wrap. Doubles then hold both terms exactly, so the division is the
     * only rounding, unless it is done in the x87's wider registers. */
    if (n_whole == 0 || n_whole + n_decimals >= G_N_ELEMENTS(powers) ||
        digits > (guint64)1 << DBL_MANT_DIG || FLT_EVAL_METHOD > 1)
        return NULL;
    *value = (double)digits / powers[n_decimals];
    return at;
}
