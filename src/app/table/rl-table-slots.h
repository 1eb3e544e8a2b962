#pragma once

#include <gio/gio.h>

/**
 * A list of places for rows. A list widget that is given each new comparison loses its scroll
 * position and its focus; over these it keeps both, and only its cells change.
 */
#define RL_TYPE_TABLE_SLOTS (rl_table_slots_get_type())
G_DECLARE_FINAL_TYPE(RlTableSlots, rl_table_slots, RL, TABLE_SLOTS, GObject)

/** Adds or removes places at the end. */
void rl_table_slots_resize(RlTableSlots *self, guint length);
