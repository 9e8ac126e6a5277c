#include "app/window/files/encoding-dialog.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "core/base/printable.h"

#define CONTEXT_BYTES 16
#define SAMPLE_BYTES 120
#define SAMPLE_CHARACTERS 48
#define LIST_HEIGHT 260

static const struct {
  const char *name, *script;
} encodings[] = {
  { "Windows-1252", N_ ("Western European") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "Big5", N_ ("Traditional Chinese") },
  { "CP932", N_ ("Japanese") },
  { "CP949", N_ ("Korean") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "Windows-874", N_ ("Thai") },
  { "KOI8-R", N_ ("Cyrillic") },
  { "Macintosh", N_ ("Western European") },
  { "UTF-16LE", N_ ("Unicode") },
  { "UTF-16BE", N_ ("Unicode") },
};

/* The bytes from a little before the first that is not UTF-8, up to the end of its line. */
static GBytes *
cut_sample (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size), *bad, *start, *end;

  g_utf8_validate_len (data, size, &bad);
  for (start = bad; start > data && start[-1] != '\n' && start[-1] != '\r'; start--)
    if (bad - start >= CONTEXT_BYTES && start[-1] == ' ')
      break;
  for (end = bad; end < data + size && end - bad < SAMPLE_BYTES; end++)
    if (*end == '\n' || *end == '\r')
      break;
  return g_bytes_new (start, (gsize) (end - start));
}

/* NULL if @sample cannot be in @encoding. */
static char *
read_sample (GBytes *sample, const char *encoding)
{
  gsize size, used;
  const char *data = g_bytes_get_data (sample, &size);
  g_autofree char *text = NULL;

  /* Nearly any bytes are valid UTF-16, but only a record in UTF-16 contains zeros. */
  if (size == 0 || g_str_has_prefix (encoding, "UTF-16") != (memchr (data, 0, size) != NULL))
    return NULL;
  text = g_convert (data, (gssize) size, "UTF-8", encoding, &used, NULL, NULL);
  return text ? sk_printable_line (text, SAMPLE_CHARACTERS) : NULL;
}

static void
on_row_activated (GtkWidget *row, const char *encoding)
{
  GtkRoot *dialog = gtk_widget_get_root (row);

  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), encoding);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static GtkWidget *
make_list (GBytes *sample)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "show-separators", TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autofree char *text = read_sample (sample, encodings[i].name);
    g_autofree char *label =
        g_strdup_printf ("%s · %s", _ (encodings[i].script), encodings[i].name);
    GtkWidget *row;

    if (text == NULL)
      continue;
    row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    g_object_set (row, "title", text, "subtitle", label, NULL);
    g_signal_connect (row, "activated", G_CALLBACK (on_row_activated),
                      (gpointer) encodings[i].name);
    gtk_list_box_append (GTK_LIST_BOX (list), row);
  }
  return list;
}

AdwMessageDialog *
sk_choose_encoding (GtkWindow *window, GBytes *bytes, const char *fault)
{
  g_autoptr (GBytes) sample = cut_sample (bytes);
  g_autofree char *body =
      g_strjoin (" ", fault, _ ("Choose the encoding in which it reads correctly."), NULL);
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", make_list (sample), "has-frame", TRUE, "hscrollbar-policy",
      GTK_POLICY_NEVER, "min-content-height", LIST_HEIGHT, "overlay-scrolling", FALSE, NULL);

  return sk_ask_with_child (GTK_WIDGET (window), _ ("Choose an Encoding"), body, scroller);
}
