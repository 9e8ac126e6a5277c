#include "app/window/learn/last-visited.h"

/* The result is padded, because the stored text may have too few parts. */
static char **
read_parts (GSettings *settings)
{
  g_autofree char *stored = g_settings_get_string (settings, "learn-place");
  g_autofree char *padded = g_strconcat (stored, "//", NULL);

  return g_strsplit (padded, "/", -1);
}

gboolean
sk_last_visited_is (GSettings *settings, SkLastVisitedPart part, const char *id)
{
  g_auto (GStrv) parts = read_parts (settings);

  return strcmp (parts[part], id) == 0;
}

void
sk_last_visited_set (GSettings *settings, SkLastVisitedPart part, const char *id)
{
  g_auto (GStrv) parts = read_parts (settings);
  const char *changed[SK_N_LAST_VISITED_PARTS] = { parts[0], parts[1], parts[2] };
  g_autofree char *joined = NULL;

  if (strcmp (parts[part], id) == 0)
    return;
  changed[part] = id;
  joined = g_strjoin ("/", changed[0], changed[1], changed[2], NULL);
  g_settings_set_string (settings, "learn-place", joined);
}
