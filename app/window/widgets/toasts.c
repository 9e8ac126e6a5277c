#include "app/window/widgets/toasts.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/screen-reader.h"
#include "core/game/error.h"

void
sk_toast_show (GtkWidget *widget, AdwToast *toast)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  if (ADW_IS_PREFERENCES_WINDOW (window))
    adw_preferences_window_add_toast (ADW_PREFERENCES_WINDOW (window), toast);
  else
    adw_toast_overlay_add_toast (
        ADW_TOAST_OVERLAY (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window))),
        toast);
}

void
sk_toast (GtkWidget *widget, const char *message)
{
  sk_toast_game (widget, message, NULL);
}

void
sk_toast_game (GtkWidget *widget, const char *message, const char *id)
{
  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup and is truncated, so a wrapping label is used instead. */
  adw_toast_set_custom_title (
      toast, g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                           PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL));
  if (id != NULL) {
    adw_toast_set_button_label (toast, _ ("Show"));
    adw_toast_set_action_name (toast, "win.show-game");
    adw_toast_set_action_target (toast, "s", id);
  }
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  sk_toast_show (widget, toast);
  sk_announce (widget, message);
}

void
sk_toast_error (GtkWidget *widget, const GError *error)
{
  sk_toast (widget, sk_play_error_sentence (error, sk_language_current ()));
}

void
sk_copy (GtkWidget *widget, const char *text, const char *message)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  sk_toast (widget, message);
}
