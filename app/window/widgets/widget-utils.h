/* Small setters that GTK lacks. */
#pragma once

#include <gtk/gtk.h>

static inline void
sk_set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* With no text, or an empty one, the label is hidden. */
static inline void
sk_set_optional_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* Sets the name that a screen reader speaks. */
static inline void
sk_set_spoken_name (gpointer accessible, const char *name)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
