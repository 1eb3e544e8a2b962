#include "model/code/rl-why.h"

#include <glib/gi18n.h>

#define REORDER_CURE                                                                               \
    N_("“#pragma omp simd” with a reduction clause allows another order for this loop alone. " \
       "-ffast-math allows it everywhere, but changes rounding and assumes that there are no "     \
       "NaNs or infinities.")

static const struct {
    const char *id;
    const char *plain;
    const char *cure;
} whys[RL_N_WHYS] = {
    [RL_WHY_TURNED_OFF] = {"turned-off", N_("a flag or a pragma turns vectorisation off"),
                           N_("Remove it, or raise the optimisation level.")},
    [RL_WHY_INNER_LOOP] = {"inner-loop", N_("it holds another loop")},
    [RL_WHY_ERRNO] = {"errno", N_("it calls a maths function that must be able to set errno"),
                      N_("Add -fno-math-errno, which changes no results.")},
    [RL_WHY_CALL] = {"call", N_("it calls a function that has no vector form"),
                     N_("Let your own function be inlined (a header, -flto), or mark it "
                        "“#pragma omp declare simd”. A maths function needs -fno-math-errno, and "
                        "most need a vector library: -fveclib with clang, -ffast-math with gcc.")},
    [RL_WHY_FP_ORDER] = {"floating-point-order",
                         N_("reordering its floating-point operations would change the result"),
                         REORDER_CURE},
    [RL_WHY_DEPENDENCE] = {"dependence", N_("an iteration may need the result of an earlier one"),
                           N_("If none does, say so with “restrict” or “#pragma omp simd”. "
                              "Otherwise the algorithm has to change.")},
    [RL_WHY_ALIASING] = {"aliasing", N_("its arrays may overlap"),
                         N_("If they never do, declare the pointers “restrict”. With -O3, gcc "
                            "checks for overlap as the program runs.")},
    [RL_WHY_EARLY_EXIT] = {"trip-count", N_("the number of iterations is not known when it starts"),
                           N_("Remove any early exit, or search in blocks of a fixed size. Keep "
                              "the loop's bound in a local variable.")},
    [RL_WHY_CARRIED_VALUE] = {"carried-value",
                              N_("each iteration takes a value from the one before"),
                              N_("If that is a sum, a minimum or a maximum, name it in the "
                                 "reduction clause of “#pragma omp simd”. Otherwise the algorithm "
                                 "has to change.")},
    [RL_WHY_CHEAP_MODEL] = {"cheap-cost-model",
                            N_("at -O2, gcc vectorises only loops that leave no iterations over"),
                            N_("Use -O3, or add -fvect-cost-model=dynamic.")},
    [RL_WHY_BRANCHES] = {"branches", N_("it has an early exit, or a branch that cannot be masked"),
                         N_("Move the test out of the loop, or compute both values and choose one. "
                            "-fno-math-errno removes the branch in a square root, and "
                            "-fno-trapping-math lets gcc mask floating-point operations.")},
    [RL_WHY_UNPROFITABLE] = {"unprofitable", N_("the compiler expects no gain"),
                             N_("Name the processor with -march, or overrule the compiler with "
                                "“#pragma omp simd” and measure.")},
    [RL_WHY_ACCESS] = {"access-pattern", N_("it does not go through memory in order"),
                       N_("Make the innermost loop run over neighbouring elements: swap the loops, "
                          "or keep each field in an array of its own.")},
    [RL_WHY_UNTOLD] = {"untold", N_("gcc's message does not give the cause"),
                       N_("With -fsave-optimization-record, gcc records more of its reasons.")},
    [RL_WHY_IN_ORDER] = {"in-order", N_("it still adds one number at a time, to keep their order"),
                         REORDER_CURE},
    [RL_WHY_VECTOR_MATHS] = {"vector-maths", N_("it calls a vector maths library")},
    [RL_WHY_VERSIONED] = {"versioned", N_("it first checks that its arrays do not overlap"),
                          N_("Declaring the pointers “restrict” saves the check.")},
    [RL_WHY_TOO_LARGE] = {"too-large", N_("the function is larger than the compiler's limit"),
                          N_("Declare it “inline” or “always_inline”, or use -O3.")},
    [RL_WHY_FORBIDDEN] = {"forbidden", N_("an attribute or a flag forbids it")},
};

static const char *const hints[RL_N_WHYS] = {
    [RL_WHY_TURNED_OFF] = N_("turn vectorisation on"),
    [RL_WHY_ERRNO] = N_("add -fno-math-errno"),
    [RL_WHY_CALL] = N_("inline the call, or use a vector maths library"),
    [RL_WHY_FP_ORDER] = N_("add a simd reduction clause"),
    [RL_WHY_IN_ORDER] = N_("add a simd reduction clause"),
    [RL_WHY_DEPENDENCE] = N_("try “restrict” or “omp simd”"),
    [RL_WHY_ALIASING] = N_("declare the pointers “restrict”"),
    [RL_WHY_EARLY_EXIT] = N_("remove the early exit"),
    [RL_WHY_CHEAP_MODEL] = N_("use -O3"),
    [RL_WHY_BRANCHES] = N_("remove the branch"),
    [RL_WHY_UNPROFITABLE] = N_("try -march or “omp simd”"),
    [RL_WHY_ACCESS] = N_("go through memory in order"),
    [RL_WHY_TOO_LARGE] = N_("inline the call"),
};

const char *rl_why_get_hint(RlWhy why)
{
    return hints[why] ? _(hints[why]) : NULL;
}

const char *rl_why_get_id(RlWhy why)
{
    return whys[why].id;
}

RlWhy rl_why_from_id(const char *id)
{
    for (RlWhy why = RL_WHY_UNKNOWN; why < RL_N_WHYS; why++) {
        if (g_strcmp0(whys[why].id, id) == 0)
            return why;
    }
    return RL_WHY_UNKNOWN;
}

const char *rl_why_describe(RlWhy why)
{
    return whys[why].plain ? _(whys[why].plain) : NULL;
}

const char *rl_why_get_cure(RlWhy why)
{
    return whys[why].cure ? _(whys[why].cure) : NULL;
}

static char *describe_outcome(const RlRemark *remark)
{
    gboolean is_done = remark->outcome == RL_REMARK_DONE;
    if (remark->kind == RL_REMARK_CALL)
        return g_strdup_printf(is_done ? _("%s is inlined") : _("%s is not inlined"),
                               remark->callee);
    if (remark->outcome == RL_REMARK_REPLACED)
        return g_strdup(_("Replaced by code without a loop"));
    return g_strdup(is_done ? _("Vectorised") : _("Not vectorised"));
}

char *rl_remark_describe(const RlRemark *remark)
{
    g_autofree char *outcome = describe_outcome(remark);
    const char *reason = rl_why_describe(remark->why);
    if (remark->why == RL_WHY_IN_ORDER)
        return g_strdup_printf(_("Vectorised, but %s."), reason);
    /* Translators: what a compiler did, and why. */
    return reason ? g_strdup_printf(C_("remark", "%s: %s."), outcome, reason)
                  : g_strconcat(outcome, ".", NULL);
}
