#include "app/window/widgets/link-detection.h"

gboolean
sk_open_link (GtkWidget *widget, const char *text)
{
  return g_utf8_validate (text, -1, NULL) &&
         g_regex_match_simple ("^[^{\"]{0,1000}https?://", text, G_REGEX_CASELESS, 0) &&
         gtk_widget_activate_action (widget, "win.join", "s", text);
}
