#include "app/window/moves/move-field.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/link-detection.h"
#include "app/window/widgets/widget-utils.h"

struct _SkMoveField {
  AdwBin parent_instance;
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (SkMoveField, sk_move_field, ADW_TYPE_BIN)

static gboolean
begin_typing (GtkWidget *widget, GVariant *letter, gpointer unused)
{
  GtkEditable *entry = SK_MOVE_FIELD (widget)->entry;

  if (sk_is_typing (widget))
    return FALSE;
  gtk_widget_set_visible (GTK_WIDGET (entry), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_set_text (entry, g_variant_get_string (letter, NULL));
  gtk_editable_set_position (entry, -1);
  return TRUE;
}

/* The focus moves first, or its announcement would cut off that of the move. */
static void
on_activate (SkMoveField *self)
{
  sk_hide_editor (GTK_WIDGET (self->entry), NULL, NULL);
  g_signal_emit_by_name (self, "typed", gtk_editable_get_text (self->entry));
}

static void
on_inserted (GtkWidget *field, const char *text)
{
  if (sk_open_link (field, text))
    g_signal_stop_emission_by_name (field, "insert-text");
}

static void
sk_move_field_class_init (SkMoveFieldClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "movefield");
  g_signal_new ("typed", SK_TYPE_MOVE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
sk_move_field_init (SkMoveField *self)
{
  self->entry = g_object_new (GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 6, "max-length", 16,
                              "primary-icon-name", "input-keyboard-symbolic", "placeholder-text",
                              _ ("For example b2c3, then Enter"), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->entry));
  sk_set_spoken_name (self->entry, _ ("Type a move"));
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect (gtk_editable_get_delegate (self->entry), "insert-text",
                    G_CALLBACK (on_inserted), NULL);
  sk_add_key_callback (self->entry, "Escape", sk_hide_editor, NULL);
  for (char letter[] = "a"; letter[0] < 'a' + SK_MAX_SIZE; letter[0]++)
    sk_add_key_callback (self, letter, begin_typing, g_variant_new_string (letter));
}
