#include "app/window/widgets/lazy-pages.h"

typedef struct {
  SkPageFunc make;
  gpointer data;
} Maker;

GtkWidget *
sk_page_get_content (gpointer page)
{
  if (adw_bin_get_child (page) == NULL) {
    const Maker *maker = g_object_get_data (page, "maker");

    adw_bin_set_child (page, maker->make (maker->data));
  }
  return adw_bin_get_child (page);
}

GtkWidget *
sk_page_new (SkPageFunc make, gpointer data)
{
  GtkWidget *page = adw_bin_new ();

  g_object_set_data_full (G_OBJECT (page), "maker",
                          g_memdup2 (&(Maker){ make, data }, sizeof (Maker)), g_free);
  g_signal_connect (page, "map", G_CALLBACK (sk_page_get_content), NULL);
  return page;
}

void
sk_page_hide_others (gpointer page)
{
  for (GtkWidget *each = gtk_widget_get_first_child (gtk_widget_get_parent (page)); each;
       each = gtk_widget_get_next_sibling (each))
    if (gtk_widget_get_first_child (each) != NULL)
      gtk_widget_set_visible (gtk_widget_get_first_child (each), each == page);
}
