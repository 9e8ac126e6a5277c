/* The pages of a stack. Each is an AdwBin whose content is made when it is first needed, so that a
 * view costs nothing until it is shown. */
#pragma once

#include <adwaita.h>

typedef GtkWidget *(*SkPageFunc) (gpointer data);

/* @data must last as long as the page. */
GtkWidget *sk_page_new (SkPageFunc make, gpointer data);

/* Returns the page's content, which is made if need be. */
GtkWidget *sk_page_get_content (gpointer page);

/* Shows the content of @page and hides that of its siblings, since GTK 4.8 exposes a stack's hidden
 * pages to screen readers. */
void sk_page_hide_others (gpointer page);

/* Returns a box that holds @pages under their tabs. Add the pages with gtk_stack_add_titled (). */
GtkWidget *sk_sub_tabs_new (GtkStack *pages);
