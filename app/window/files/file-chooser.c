#include "app/window/files/file-chooser.h"

#include <glib/gi18n-lib.h>

#include "core/record/record.h"

gpointer
sk_file_chooser_new (GtkWindow *window, const char *title, GtkFileChooserAction action)
{
  const char *verb = action == GTK_FILE_CHOOSER_ACTION_SAVE ? _ ("_Save") : _ ("_Open");
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window, action, verb, _ ("_Cancel"));

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_after (chooser, "response", G_CALLBACK (g_object_unref), NULL);
  return chooser;
}

static GtkFileFilter *
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

GtkFileFilter *
sk_file_chooser_add_filters (GtkFileChooser *chooser, const char *extension)
{
  g_autofree char *pattern = g_strconcat ("*", extension, NULL);
  const char *name = g_str_equal (extension, SK_RECORD_EXTENSION) ? _ ("Surakarta games") : pattern;
  GtkFileFilter *filter = add_filter (chooser, name, pattern);

  add_filter (chooser, _ ("All files"), "*");
  return filter;
}

char *
sk_file_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}
