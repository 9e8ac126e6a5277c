#include "app/window/dialogs/program-chooser.h"

#include "app/window/files/file-chooser.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"

static void
on_file_chosen (GtkFileChooser *chooser, int response, gpointer row)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  const char *path = file ? g_file_peek_path (file) : NULL;

  if (path != NULL && g_utf8_validate (path, -1, NULL)) {
    gtk_editable_set_text (row, path);
    gtk_editable_set_position (row, -1);
  } else if (file != NULL) {
    sk_alert (row, _ ("Could Not Use the File"),
              _ ("It must be on this computer, and have a name in UTF-8."));
  }
}

static void
choose_file (GtkWidget *row)
{
  gpointer chooser = sk_file_chooser_new (GTK_WINDOW (gtk_widget_get_root (row)),
                                          _ ("Choose a Program"), GTK_FILE_CHOOSER_ACTION_OPEN);

  g_signal_connect_object (chooser, "response", G_CALLBACK (on_file_chosen), row, 0);
  gtk_native_dialog_show (chooser);
}

void
sk_program_row_bind (GSettings *draft, const char *key, AdwEntryRow *row)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-open-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Choose a Program"), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (choose_file), row);
  adw_entry_row_add_suffix (row, button);
  g_settings_bind (draft, key, row, "text", G_SETTINGS_BIND_DEFAULT);
  gtk_editable_set_position (GTK_EDITABLE (row), -1); /* Scrolls to the file's name */
}
