#include "core/ratings/puzzle-progress.h"

#include "core/engine/transposition.h"

/* A puzzle this far below the player's rating is solved two times in three. */
#define MARGIN 120

/* Penalties, in rating points. The random one mixes the kinds of puzzle. */
#define MAX_RANDOM 150
#define MISSED 300
#define SOLVED 10000
#define JUST_CHOSEN 100000

/* A chosen puzzle is not chosen again until this many others have been. */
#define COOLDOWN 20

static GHashTable *
make_set (const char *const *ids)
{
  GHashTable *set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; *ids; ids++)
    g_hash_table_add (set, g_strdup (*ids));
  return set;
}

static int
guess_rating (const SkPuzzleProgress *progress)
{
  g_autoptr (GPtrArray) solved = g_ptr_array_new ();

  for (int i = 0; i < sk_puzzle_count (); i++)
    if (sk_puzzle_progress_has_solved (progress, sk_puzzle_get (i)))
      g_ptr_array_add (solved, (gpointer) sk_puzzle_get (i));
  if (solved->len == 0)
    return SK_MIN_RATING;
  return MAX (((const SkPuzzle *) solved->pdata[solved->len / 2])->rating, SK_MIN_RATING);
}

SkPuzzleProgress *
sk_puzzle_progress_new (const char *const *solved, const char *const *missed, double rating,
                        double deviation)
{
  SkPuzzleProgress *progress = g_new (SkPuzzleProgress, 1);

  *progress = (SkPuzzleProgress){ SK_RATING_NEW, make_set (solved), make_set (missed),
                                  .last_choice = g_new0 (int, sk_puzzle_count ()) };
  if (rating >= SK_LOWEST_RATING && rating <= SK_MAX_RATING && deviation > 0 &&
      deviation <= SK_RATING_NEW.deviation)
    progress->rating = (SkRating){ rating, deviation };
  else
    progress->rating.rating = guess_rating (progress);
  return progress;
}

void
sk_puzzle_progress_free (SkPuzzleProgress *progress)
{
  g_hash_table_unref (progress->solved);
  g_hash_table_unref (progress->missed);
  g_free (progress->last_choice);
  g_free (progress);
}

gboolean
sk_puzzle_progress_has_solved (const SkPuzzleProgress *progress, const SkPuzzle *puzzle)
{
  return g_hash_table_contains (progress->solved, puzzle->id);
}

static int
penalty (const SkPuzzleProgress *progress, int index)
{
  const SkPuzzle *puzzle = sk_puzzle_get (index);
  int last = progress->last_choice[index];

  return ABS (puzzle->rating + MARGIN - (int) progress->rating.rating) +
         (int) (sk_mix (g_str_hash (puzzle->id) + (guint64) progress->rating.rating) % MAX_RANDOM) +
         JUST_CHOSEN * (last > 0 && progress->choices - last < COOLDOWN) +
         MISSED * g_hash_table_contains (progress->missed, puzzle->id) +
         SOLVED * sk_puzzle_progress_has_solved (progress, puzzle);
}

int
sk_puzzle_progress_choose (SkPuzzleProgress *progress, SkTheme theme, const SkPuzzle *shown)
{
  int best = 0;
  int least = G_MAXINT;

  for (int i = 0; i < sk_puzzle_count (); i++)
    if ((theme == SK_ANY_THEME || sk_puzzle_has_theme (sk_puzzle_get (i), theme)) &&
        sk_puzzle_get (i) != shown && penalty (progress, i) < least) {
      best = i;
      least = penalty (progress, i);
    }
  progress->last_choice[best] = ++progress->choices;
  return best;
}

void
sk_puzzle_progress_answer (SkPuzzleProgress *progress, const SkPuzzle *puzzle, gboolean solved)
{
  if (sk_puzzle_progress_has_solved (progress, puzzle))
    return;
  if (!g_hash_table_remove (progress->missed, puzzle->id))
    progress->rating = sk_rating_update (sk_rating_drift (progress->rating),
                                         sk_rating_fixed (puzzle->rating), solved);
  g_hash_table_add (solved ? progress->solved : progress->missed, g_strdup (puzzle->id));
}

gboolean
sk_puzzle_progress_hint (SkPuzzleProgress *progress, const SkPuzzle *puzzle)
{
  return !sk_puzzle_progress_has_solved (progress, puzzle) &&
         g_hash_table_add (progress->missed, g_strdup (puzzle->id));
}
