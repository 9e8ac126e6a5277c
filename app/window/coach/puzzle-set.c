#include "app/window/coach/puzzle-set.h"

#include "app/window/wording.h"

const char *
sk_puzzle_set_name (int set)
{
  if (set == SK_SET_ALL)
    return _ ("All puzzles");
  if (set < SK_SET_FIRST_THEME)
    return sk_puzzle_grade_name (set - SK_SET_FIRST_GRADE, sk_language_current ());
  return sk_theme_name (set - SK_SET_FIRST_THEME, sk_language_current ());
}

gboolean
sk_puzzle_set_has (int set, int index)
{
  if (set == SK_SET_ALL)
    return TRUE;
  if (set < SK_SET_FIRST_THEME)
    return (int) sk_puzzle_grade (sk_puzzle_get (index)) == set - SK_SET_FIRST_GRADE;
  return sk_puzzle_has_theme (sk_puzzle_get (index), set - SK_SET_FIRST_THEME);
}

static gboolean
is_listed (GStrv ids, int index)
{
  return ids != NULL && g_strv_contains ((const char *const *) ids, sk_puzzle_get (index)->id);
}

/* -1 if there is none. */
static int
search (int set, int index, int direction, GStrv passed_over)
{
  for (int tries = sk_puzzle_count (); tries > 0; tries--) {
    index = (index + direction + sk_puzzle_count ()) % sk_puzzle_count ();
    if (sk_puzzle_set_has (set, index) && !is_listed (passed_over, index))
      return index;
  }
  return -1;
}

int
sk_puzzle_set_step (int set, int index, int direction)
{
  int found = search (set, index, direction, NULL);

  return found < 0 ? index : found;
}

int
sk_puzzle_set_next_unsolved (int set, int index, GSettings *settings)
{
  g_auto (GStrv) solved = g_settings_get_strv (settings, "puzzles-solved");
  int found = search (set, index, 1, solved);

  return found < 0 ? sk_puzzle_set_step (set, index, 1) : found;
}

char *
sk_puzzle_set_progress (int set, GSettings *settings)
{
  g_auto (GStrv) solved = g_settings_get_strv (settings, "puzzles-solved");
  int done = 0, total = 0;

  for (int index = 0; index < sk_puzzle_count (); index++) {
    if (sk_puzzle_set_has (set, index)) {
      total++;
      done += is_listed (solved, index);
    }
  }
  return g_strdup_printf (_ ("%d of %d solved"), done, total);
}

gboolean
sk_puzzle_is_solved (int index, GSettings *settings)
{
  g_auto (GStrv) solved = g_settings_get_strv (settings, "puzzles-solved");

  return is_listed (solved, index);
}

void
sk_puzzle_mark_solved (int index, GSettings *settings)
{
  g_auto (GStrv) solved = g_settings_get_strv (settings, "puzzles-solved");
  guint length = g_strv_length (solved);

  if (is_listed (solved, index))
    return;
  solved = g_renew (char *, solved, length + 2);
  solved[length] = g_strdup (sk_puzzle_get (index)->id);
  solved[length + 1] = NULL;
  g_settings_set_strv (settings, "puzzles-solved", (const char *const *) solved);
}
