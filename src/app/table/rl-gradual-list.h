#pragma once

#include <adwaita.h>

/**
 * A list view makes 200 rows at once, whatever it shows. This lets @slice start with @n_first
 * items, and grow by @n_more each frame.
 */
void rl_slice_grow_gradually(GtkSliceListModel *slice, guint n_first, guint n_more);

/** Makes the item at @position part of a growing @slice now. */
void rl_slice_reach(GtkSliceListModel *slice, guint position);
