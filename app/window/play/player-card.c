#include "app/window/play/player-card.h"

#include <adwaita.h>

#include "app/window/board/paint.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/sentences.h"

struct _SkPlayerCard {
  GtkBox parent_instance;
  SkClock clock;
  SkSide side;
  int n_taken;
  guint tick_source;

  GtkDrawingArea *piece;
  GtkLabel *name;
  GtkLabel *pieces;
  GtkWidget *took;
  GtkDrawingArea *taken;
  GtkLabel *time;
};

G_DEFINE_FINAL_TYPE (SkPlayerCard, sk_player_card, GTK_TYPE_BOX)

/* The timer fires only when the digits are about to change. */
static void
show_time (gpointer data)
{
  SkPlayerCard *self = data;
  gint64 left = sk_clock_left_ms (&self->clock, self->side, g_get_monotonic_time ());
  g_autofree char *text = sk_format_clock (left);

  gtk_label_set_text (self->time, text);
  sk_set_css_class (self->time, "error", left <= SK_TENTHS_BELOW_MS);
  self->tick_source = 0;
  if (self->clock.running == self->side && left > 0)
    self->tick_source = g_timeout_add_once (sk_clock_good_for_ms (left), show_time, self);
}

/* Draws the player's own piece, or those taken. They overlap when there is little width. */
static void
draw_pieces (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SkPlayerCard *self = data;
  SkSide side = area == self->piece ? self->side : sk_side_other (self->side);
  int count = area == self->piece ? 1 : self->n_taken;
  double pitch = MIN (0.8, ((double) width / height - 1) / MAX (count - 1, 1));

  if (width < height)
    return;
  cairo_scale (cr, height, height);
  cairo_translate (cr, 0.5, 0.5);
  for (int i = 0; i < count; i++) {
    sk_paint_piece (cr, side, sk_palette_get ());
    cairo_translate (cr, pitch, 0);
  }
}

static void
redraw_pieces (SkPlayerCard *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->piece));
  gtk_widget_queue_draw (GTK_WIDGET (self->taken));
}

static void
show_pieces (SkPlayerCard *self, SkTable *table, int ply)
{
  const SkPosition *start = sk_game_position_at (sk_table_game (table), 0);
  const SkPosition *position = sk_game_position_at (sk_table_game (table), ply);
  SkSide enemy = sk_side_other (self->side);
  int left = sk_position_count (position, self->side);
  int taken = sk_position_count (start, enemy) - sk_position_count (position, enemy);
  g_autofree char *pieces = g_strdup_printf (
      sk_translate_plural (sk_language_current (), "%d piece", "%d pieces", left), left);
  g_autofree char *taken_text = g_strdup_printf (_ ("%d taken"), taken);

  gtk_label_set_text (self->pieces, pieces);
  self->n_taken = taken;
  gtk_label_set_text (GTK_LABEL (self->took), taken > 0 ? _ ("· took") : "");
  redraw_pieces (self);
  sk_set_spoken_name (self->piece, sk_side_name (self->side, sk_language_current ()));
  sk_set_spoken_name (self->taken, taken_text);
}

void
sk_player_card_update (SkPlayerCard *self, SkTable *table, SkSide side, int ply)
{
  const SkSeat seats[2] = { *sk_table_seat (table, SK_WHITE), *sk_table_seat (table, SK_BLACK) };
  g_autofree char *name = sk_player_title (seats, side);
  gboolean to_move = sk_table_status (table) == SK_STATUS_PLAYING &&
                     sk_game_position_at (sk_table_game (table), ply)->turn == side;

  self->side = side;
  /* The copy is converted from the table's time to monotonic time. */
  self->clock = *sk_table_clock (table);
  self->clock.since += g_get_monotonic_time () - sk_table_now (table);
  gtk_label_set_text (self->name, name);
  show_pieces (self, table, ply);
  sk_set_css_class (self, "to-move", to_move);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->time), sk_clock_is_used (&self->clock));
  if (sk_clock_is_used (&self->clock))
    show_time (self);
}

void
sk_player_card_set_compact (SkPlayerCard *self, gboolean compact)
{
  int size = compact ? 24 : 44;

  gtk_widget_set_size_request (GTK_WIDGET (self->piece), size, size);
  gtk_widget_set_visible (self->took, !compact);
  gtk_box_set_spacing (GTK_BOX (self), compact ? 4 : 10);
}

static void
sk_player_card_dispose (GObject *object)
{
  g_clear_handle_id (&SK_PLAYER_CARD (object)->tick_source, g_source_remove);
  G_OBJECT_CLASS (sk_player_card_parent_class)->dispose (object);
}

static void
sk_player_card_class_init (SkPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_player_card_dispose;
  gtk_widget_class_set_css_name (widget_class, "playercard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/play/player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPlayerCard, piece);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerCard, pieces);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerCard, took);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerCard, taken);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerCard, time);
}

static void
sk_player_card_init (SkPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->piece, draw_pieces, self, NULL);
  gtk_drawing_area_set_draw_func (self->taken, draw_pieces, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (redraw_pieces), self, G_CONNECT_SWAPPED);
}
