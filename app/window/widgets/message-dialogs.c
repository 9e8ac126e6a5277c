#include "app/window/widgets/message-dialogs.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"

#define OUTPUT_HEIGHT 200

static AdwMessageDialog *
make_dialog (GtkWidget *widget, const char *heading, const char *body, const char *close_label)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));

  /* Orca skips the body, but reads a dialog's description. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  body, -1);
  adw_message_dialog_add_response (dialog, "close", close_label);
  adw_message_dialog_set_default_response (dialog, "close");
  sk_guard_clicks (dialog);
  return dialog;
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
sk_dialog_reword (AdwMessageDialog *dialog, const char *body)
{
  adw_message_dialog_set_body (dialog, body);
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
