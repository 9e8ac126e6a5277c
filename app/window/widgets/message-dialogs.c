#include "app/window/widgets/message-dialogs.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"
#include "core/game/error.h"

#define OUTPUT_HEIGHT 200

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
sk_toast_show (GtkWidget *widget, AdwToast *toast)
{
  GtkWindow *window = window_of (widget);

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

static AdwMessageDialog *
make_dialog (GtkWidget *widget, const char *heading, const char *body, const char *close_label)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (widget), heading, body));

  /* Orca skips the body, but reads a dialog's description. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  body, -1);
  adw_message_dialog_add_response (dialog, "close", close_label);
  adw_message_dialog_set_default_response (dialog, "close");
  sk_guard_clicks (dialog);
  return dialog;
}

gboolean
sk_open_link (GtkWidget *widget, const char *text)
{
  return g_utf8_validate (text, -1, NULL) &&
         g_regex_match_simple ("^[^{\"]{0,1000}https?://", text, G_REGEX_CASELESS, 0) &&
         gtk_widget_activate_action (widget, "win.join", "s", text);
}

void
sk_alert (GtkWidget *widget, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (make_dialog (widget, heading, body, _ ("_Close"))));
}

static gboolean
scroll_to_end (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* A traceback names its error at the end. Scrolling is deferred, since GTK ignores it during
 * layout. */
static void
on_output_laid_out (GtkAdjustment *adjustment)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, scroll_to_end, g_object_ref (adjustment),
                   g_object_unref);
}

void
sk_alert_with_output (GtkWidget *widget, const char *heading, const char *body, const char *output)
{
  AdwMessageDialog *dialog = make_dialog (widget, heading, body, _ ("_Close"));
  GtkWidget *text = g_object_new (
      GTK_TYPE_LABEL, "label", *output ? output : _ ("It printed nothing."), "selectable", TRUE,
      "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "css-classes",
      (const char *[]){ "output", "monospace", "caption", NULL }, NULL);
  GtkScrolledWindow *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", text, "has-frame", TRUE, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "min-content-height", OUTPUT_HEIGHT, NULL);

  g_signal_connect (gtk_scrolled_window_get_vadjustment (scroller), "changed",
                    G_CALLBACK (on_output_laid_out), NULL);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (scroller));
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwMessageDialog *
sk_ask_with_child (GtkWidget *widget, const char *heading, const char *body, GtkWidget *child)
{
  AdwMessageDialog *dialog = make_dialog (widget, heading, body, _ ("_Cancel"));

  /* There is no default response, so that the child gets Enter. */
  adw_message_dialog_set_default_response (dialog, NULL);
  gtk_window_set_default_widget (GTK_WINDOW (dialog), NULL);
  adw_message_dialog_set_extra_child (dialog, child);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD);
  return dialog;
}

AdwMessageDialog *
sk_confirm (GtkWidget *widget, const char *heading, const char *body, const char *verb)
{
  AdwMessageDialog *dialog = make_dialog (widget, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "confirm", verb);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
sk_confirm_reword (AdwMessageDialog *dialog, const char *body, const char *verb)
{
  if (g_str_equal (body, adw_message_dialog_get_body (dialog)))
    return;
  adw_message_dialog_set_body (dialog, body);
  adw_message_dialog_set_response_label (dialog, "confirm", verb);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  body, -1);
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  sk_guard_clicks (dialog);
  sk_announce (GTK_WIDGET (dialog), body);
}

void
sk_fit_dialog (GtkWindow *dialog, int width, int height)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int max_width = gtk_widget_get_width (parent), max_height = gtk_widget_get_height (parent);

  /* At start-up the window has yet to be laid out. */
  if (max_width == 0)
    gtk_window_get_default_size (GTK_WINDOW (parent), &max_width, &max_height);
  gtk_window_set_default_size (dialog, MIN (width, max_width), MIN (height, max_height));
}

GtkWindow *
sk_page_dialog_new (GtkWindow *parent, const char *title, AdwPreferencesPage *page, int width,
                    int height)
{
  GtkWindow *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "transient-for", parent, "modal",
                    TRUE, "destroy-with-parent", TRUE, "search-enabled", FALSE, NULL);

  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (dialog), page);
  sk_fit_dialog (dialog, width, height);
  return dialog;
}
