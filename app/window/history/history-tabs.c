#include "app/window/history/history-tabs.h"

#include <glib/gi18n-lib.h>

#include "app/window/history/history-list.h"
#include "app/window/history/progress-page.h"
#include "app/window/widgets/lazy-pages.h"

GtkWidget *
sk_history_tabs_new (SkSession *session)
{
  GtkStack *pages = GTK_STACK (gtk_stack_new ());
  GtkWidget *tabs = sk_sub_tabs_new (pages);
  GtkWidget *progress = sk_page_new ((SkPageFunc) sk_progress_page_new, session);

  gtk_stack_add_titled (pages, sk_page_new ((SkPageFunc) sk_history_list_new, session), "games",
                        _ ("All Games"));
  gtk_stack_add_titled (pages, progress, "progress", _ ("Progress"));
  return tabs;
}
