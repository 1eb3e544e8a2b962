#pragma once

#include "model/code/rl-remarks.h"

/** The reason that the words of @remark give for its outcome. */
RlWhy rl_remark_find_why(const RlRemark *remark);
