#pragma once

#include "app/state/rl-opener.h"

/** Keeps a recovery copy of a document while it has changes, and removes it when it has none. */
#define RL_TYPE_KEEPER (rl_keeper_get_type())
G_DECLARE_FINAL_TYPE(RlKeeper, rl_keeper, RL, KEEPER, GObject)

/** The copy follows an edit by @delay_ms. It takes over a copy that @opener recovers. */
RlKeeper *rl_keeper_new(RlDocument *document, RlOpener *opener, guint delay_ms);
