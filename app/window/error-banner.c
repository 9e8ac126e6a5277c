#include "config.h"

#include "app/window/error-banner.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/screen-reader.h"

struct _SkErrorBanner {
  AdwBin parent_instance;
  SkSession *session; /* This and the next outlive every widget */
  SkHosting *hosting;
  GtkRevealer *revealer;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SkErrorBanner, sk_error_banner, ADW_TYPE_BIN)

static char *
describe_trouble (SkErrorBanner *self)
{
  const GError *unsaved = sk_lobby_fault (sk_session_lobby (self->session));
  const char *not_listening =
      SK_HAVE_API ? sk_hosting_trouble (self->hosting, SK_LISTENER_BOTS) : NULL;

  if (unsaved == NULL)
    unsaved = sk_table_unsaved (sk_session_table (self->session));
  if (unsaved != NULL)
    return g_strjoin (
        " ", sk_play_error_sentence (unsaved, sk_language_current ()),
        _ ("You can play on, but the game is not being saved; Save As keeps it in a file."), NULL);
  return g_strdup (not_listening);
}

static void
refresh (SkErrorBanner *self)
{
  g_autofree char *trouble = describe_trouble (self);

  if (trouble != NULL && !g_str_equal (trouble, gtk_label_get_text (self->label))) {
    gtk_label_set_text (self->label, trouble);
    sk_announce (GTK_WIDGET (self), trouble);
  }
  gtk_revealer_set_reveal_child (self->revealer, trouble != NULL);
}

static void
sk_error_banner_class_init (SkErrorBannerClass *klass)
{
}

static void
sk_error_banner_init (SkErrorBanner *self)
{
  self->label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                    "css-classes", (const char *[]){ "banner", "trouble", NULL }, NULL);
  self->revealer = g_object_new (GTK_TYPE_REVEALER, "child", self->label, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->revealer));
}

GtkWidget *
sk_error_banner_new (SkSession *session, SkHosting *hosting)
{
  SkErrorBanner *self = g_object_new (SK_TYPE_ERROR_BANNER, NULL);

  self->session = session;
  self->hosting = hosting;
  if (SK_HAVE_API)
    g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
