#include "app/window/widgets/move-field.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/link-detection.h"
#include "app/window/widgets/widget-utils.h"

struct _SkMoveField {
  GtkEntry parent_instance;
};

G_DEFINE_FINAL_TYPE (SkMoveField, sk_move_field, GTK_TYPE_ENTRY)

static gboolean
begin_typing (GtkWidget *self, GVariant *letter, gpointer unused)
{
  if (GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (self))))
    return FALSE;
  gtk_widget_grab_focus (self);
  gtk_editable_set_text (GTK_EDITABLE (self), g_variant_get_string (letter, NULL));
  gtk_editable_set_position (GTK_EDITABLE (self), -1);
  return TRUE;
}

static void
on_activate (GtkEditable *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self));

  gtk_editable_set_text (self, "");
  g_signal_emit_by_name (self, "typed", text);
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
  g_signal_new ("typed", SK_TYPE_MOVE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
sk_move_field_init (SkMoveField *self)
{
  g_object_set (self, "hexpand", TRUE, "width-chars", 6, "max-length", 16, "placeholder-text",
                _ ("Type a move"), "tooltip-text", _ ("For example b2c3, then Enter"), NULL);
  sk_set_spoken_name (self, _ ("Type a move"));
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self)), "insert-text",
                    G_CALLBACK (on_inserted), NULL);
  for (char letter[] = "a"; letter[0] < 'a' + SK_MAX_SIZE; letter[0]++)
    sk_add_key_action (self, letter, gtk_callback_action_new (begin_typing, NULL, NULL),
                       g_variant_new_string (letter));
}
