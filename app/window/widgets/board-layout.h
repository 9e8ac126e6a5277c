/* Lays out a board and a panel, side by side if there is room and otherwise stacked. Its first
 * child is the board and its second the panel. While they are stacked it has the style class
 * "narrow", which a view can follow with "notify::css-classes". If the property "columns" is 2 and
 * the panel can be twice as wide, it has the class "roomy". */
#pragma once

#include <gtk/gtk.h>

#define SK_TYPE_BOARD_LAYOUT (sk_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (SkBoardLayout, sk_board_layout, SK, BOARD_LAYOUT, GtkWidget)

/* When they are stacked, the board shrinks until the panel has room for all of @card, which
 * scrolls, and for @around pixels more. */
void sk_board_layout_keep_in_view (SkBoardLayout *self, GtkWidget *card, int around);

/* Focuses the board of the layout that holds @widget. */
void sk_focus_board (gpointer widget);

/* A GtkShortcutFunc that hides @editor and gives the focus back to the board. */
gboolean sk_hide_editor (GtkWidget *editor, GVariant *unused, gpointer data);
