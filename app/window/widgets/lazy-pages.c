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

static void
on_page_changed (GtkStack *pages)
{
  if (gtk_stack_get_visible_child (pages) != NULL && gtk_widget_get_mapped (GTK_WIDGET (pages)))
    sk_page_hide_others (gtk_stack_get_visible_child (pages));
}

GtkWidget *
sk_sub_tabs_new (GtkStack *pages)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tabs =
      g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, "halign", GTK_ALIGN_CENTER, NULL);

  g_object_set (pages, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  gtk_widget_add_css_class (tabs, "sub-tabs");
  gtk_box_append (GTK_BOX (box), tabs);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (pages));
  g_signal_connect (pages, "notify::visible-child", G_CALLBACK (on_page_changed), NULL);
  g_signal_connect (pages, "map", G_CALLBACK (on_page_changed), NULL);
  return box;
}
