/* The pages of a stack. Each is an AdwBin whose content is made when it is first needed, so that a
 * view costs nothing until it is shown. */
#pragma once

#include <adwaita.h>

typedef GtkWidget *(*SkPageFunc) (gpointer data);

/* @data must last as long as the page. */
GtkWidget *sk_page_new (SkPageFunc make, gpointer data);

/* The same, for an empty page that a template has made. */
void sk_page_set_maker (gpointer page, SkPageFunc make, gpointer data);

/* Makes it, if need be. */
GtkWidget *sk_page_get_content (gpointer page);

/* GTK 4.8 leaves a stack's unseen pages in a screen reader's reach. This hides their content, and
 * shows that of @page. */
void sk_page_hide_others (gpointer page);
