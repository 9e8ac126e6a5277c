#include "config.h"

#include "app/window/error-banner.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"

static char *
describe_trouble (SkSession *session, SkHosting *hosting)
{
  const GError *unsaved = sk_lobby_fault (sk_session_lobby (session));
  const char *not_listening = SK_HAVE_API ? sk_hosting_trouble (hosting, SK_LISTENER_BOTS) : NULL;

  if (unsaved == NULL)
    unsaved = sk_table_unsaved (sk_session_table (session));
  if (unsaved != NULL)
    return g_strjoin (
        " ", sk_play_error_sentence (unsaved, sk_language_current ()),
        _ ("You can play on, but the game is not being saved; Save As keeps it in a file."), NULL);
  return g_strdup (not_listening);
}

/* The session and the hosting outlive every widget. */
static void
refresh (GObject *label)
{
  g_autofree char *trouble =
      describe_trouble (g_object_get_data (label, "session"), g_object_get_data (label, "hosting"));

  if (trouble != NULL && !g_str_equal (trouble, gtk_label_get_text (GTK_LABEL (label))))
    sk_announce (GTK_WIDGET (label), trouble);
  sk_set_optional_text (GTK_LABEL (label), trouble);
}

GtkWidget *
sk_error_banner_new (SkSession *session, SkHosting *hosting)
{
  GObject *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                    "css-classes", (const char *[]){ "banner", "trouble", NULL }, NULL);

  g_object_set_data (label, "session", session);
  g_object_set_data (label, "hosting", hosting);
  if (SK_HAVE_API)
    g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), label, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), label, G_CONNECT_SWAPPED);
  refresh (label);
  return GTK_WIDGET (label);
}
