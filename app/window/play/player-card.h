/* A card that shows one player's piece, name, pieces left and taken, and clock. */
#pragma once

#include <gtk/gtk.h>

#include "core/table/table.h"

#define SK_TYPE_PLAYER_CARD (sk_player_card_get_type ())
G_DECLARE_FINAL_TYPE (SkPlayerCard, sk_player_card, SK, PLAYER_CARD, GtkBox)

/* Shows @side at @table, with the pieces as they stood after @ply plies. */
void sk_player_card_update (SkPlayerCard *self, SkTable *table, SkSide side, int ply);

/* Makes room for two cards side by side on a phone. */
void sk_player_card_set_compact (SkPlayerCard *self, gboolean compact);
