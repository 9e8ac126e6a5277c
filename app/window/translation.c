/* Translates the window's text with the built-in catalogue. */
#include "config.h"

#include <libintl.h>

#include "core/base/translate.h"

/* _ () and GtkBuilder both translate by calling GLib's g_dgettext (), and GtkBuilder offers no
 * other hook. The program's own definition takes that one's place, so that the window's text comes
 * from the built-in catalogue and only the libraries' text from gettext. */
const char *
g_dgettext (const char *domain, const char *msgid)
{
  if (g_strcmp0 (domain, GETTEXT_PACKAGE) == 0)
    return sk_translate (sk_language_current (), msgid);
  return dgettext (domain, msgid);
}
