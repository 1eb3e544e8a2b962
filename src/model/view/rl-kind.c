#include "model/view/rl-kind.h"

#define AS_VALUE(name, id, pick, traits) {RL_KIND_##name, "RL_KIND_" #name, #id},
#define AS_FACTS(name, id, pick, traits) {pick, traits},

static const GEnumValue values[RL_N_KINDS + 1] = {RL_FOR_EACH_KIND(AS_VALUE)};

static const struct {
    RlRowPick pick;
    guint traits;
} facts[] = {RL_FOR_EACH_KIND(AS_FACTS)};

GType rl_kind_get_type(void)
{
    static gsize type;
    if (g_once_init_enter(&type))
        g_once_init_leave(&type, g_enum_register_static("RlKind", values));
    return type;
}

const char *rl_kind_get_id(RlKind kind)
{
    return values[kind].value_nick;
}

RlRowPick rl_kind_get_pick(RlKind kind)
{
    return facts[kind].pick;
}

gboolean rl_kind_has(RlKind kind, RlKindTrait trait)
{
    return (facts[kind].traits & trait) != 0;
}

gboolean rl_kind_has_rows(RlKind kind)
{
    return facts[kind].pick != RL_PICK_NO_ROWS;
}
