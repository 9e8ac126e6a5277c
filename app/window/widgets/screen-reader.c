#include "app/window/widgets/screen-reader.h"

#include <glib/gi18n-lib.h>

#include "app/window/widgets/widget-utils.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void
sk_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
sk_fix_spoken_names (void)
{
}

#else

/* This keeps an old message from being read again when the focus comes back. */
static void
clear_message (GtkWidget *widget)
{
  if (gtk_widget_is_focus (widget))
    return;
  g_signal_handlers_disconnect_by_func (widget, clear_message, NULL);
  g_object_set_data (G_OBJECT (widget), "announced", NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* Orca is silent for labels and toasts, but speaks a change to the focused widget's description. */
void
sk_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  const char *previous;
  char *text;

  if (focus == NULL)
    return;

  previous = g_object_get_data (G_OBJECT (focus), "announced");
  if (previous == NULL)
    g_signal_connect (focus, "state-flags-changed", G_CALLBACK (clear_message), NULL);
  /* Orca skips a repeated text, so a space is added to it. */
  text = g_strconcat (message, g_strcmp0 (previous, message) == 0 ? " " : "", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_object_set_data_full (G_OBJECT (focus), "announced", text, g_free);
}

/* An unnamed widget is read by its class name. That affects a stack's pages and icon buttons. */
static gboolean
fix_name (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_STACK (parent)) {
    GtkStackPage *page = gtk_stack_get_page (GTK_STACK (parent), widget);

    sk_set_spoken_name (page,
                        gtk_stack_page_get_title (page) ? gtk_stack_page_get_title (page) : " ");
  }
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL) {
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    if (g_str_equal (gtk_widget_get_css_name (parent), "toast"))
      sk_set_spoken_name (widget, _ ("Dismiss"));
    else if (gtk_widget_get_tooltip_text (widget) != NULL)
      sk_set_spoken_name (widget, gtk_widget_get_tooltip_text (widget));
  }
  return TRUE;
}

void
sk_fix_spoken_names (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, fix_name, NULL, NULL);
}

#endif
