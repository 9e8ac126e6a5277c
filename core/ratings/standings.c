#include "core/ratings/standings.h"

#include "core/game/seat.h"
#include "core/record/record.h"

typedef struct Player Player;

typedef struct {
  const Player *opponent;
  SkRatingPoint after;
  double score;
} PlayedGame;

struct Player {
  SkStanding standing;
  GArray *games;
};

static void
player_free (gpointer data)
{
  Player *player = data;

  g_free (player->standing.name);
  g_array_unref (player->games);
  g_free (player);
}

SkStandings *
sk_standings_new (void)
{
  SkStandings *self = g_new0 (SkStandings, 1);

  self->players = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, player_free);
  return self;
}

static void
clear_lists (SkStandings *self)
{
  for (SkRanking ranking = 0; ranking < SK_N_RANKINGS; ranking++)
    g_clear_pointer (&self->lists[ranking], g_array_unref);
}

void
sk_standings_free (SkStandings *self)
{
  clear_lists (self);
  g_hash_table_unref (self->players);
  g_free (self);
}

/* A player keeps the spelling of their first game. */
static Player *
ensure_player (SkStandings *self, const char *key, const char *name)
{
  Player *player = g_hash_table_lookup (self->players, key);

  if (player == NULL) {
    player = g_new (Player, 1);
    player->standing = (SkStanding){ .name = sk_record_shorten (name), .rating = SK_RATING_NEW };
    player->games = g_array_new (FALSE, FALSE, sizeof (PlayedGame));
    g_hash_table_insert (self->players, g_strdup (key), player);
  }
  return player;
}

void
sk_standings_add (SkStandings *self, const SkOutcome *outcome)
{
  Player *players[2];
  SkRating before[2];

  clear_lists (self);
  self->end_order = outcome->end_order;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    players[side] = ensure_player (self, outcome->keys[side], outcome->names[side]);
    before[side] = outcome->strengths[side] ? sk_rating_fixed (outcome->strengths[side])
                                            : sk_rating_drift (players[side]->standing.rating);
  }
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    SkStanding *standing = &players[side]->standing;
    double score = sk_score_for (side, outcome->winner);
    SkRating after = outcome->strengths[side]
                         ? sk_rating_fixed (outcome->levels[side])
                         : sk_rating_update (before[side], before[sk_side_other (side)], score);
    PlayedGame played = { players[sk_side_other (side)],
                          { outcome->ended, after.rating, after.deviation },
                          score };

    standing->rating = after;
    standing->piece_difference += side == SK_WHITE ? outcome->white_lead : -outcome->white_lead;
    sk_tally_add (&standing->tally, score);
    g_array_append_val (players[side]->games, played);
  }
}

static void
clear_name (gpointer element)
{
  g_free (((SkStanding *) element)->name);
}

static GArray *
list_new (void)
{
  GArray *array = g_array_new (FALSE, FALSE, sizeof (SkStanding));

  g_array_set_clear_func (array, clear_name);
  return array;
}

/* It goes by the figures as they are shown, so that players who look level share a rank. */
static int
compare_merit (const SkStanding *a, const SkStanding *b, SkRanking ranking)
{
  int halves = (int) (2 * (sk_tally_points (&b->tally) - sk_tally_points (&a->tally)));
  int pieces = b->piece_difference - a->piece_difference;

  if (ranking == SK_RANKING_POINTS && (halves != 0 || pieces != 0))
    return halves != 0 ? halves : pieces;
  return sk_rating_value (b->rating) - sk_rating_value (a->rating);
}

static int
compare_standings (gconstpointer first, gconstpointer second, gpointer ranking)
{
  const SkStanding *a = first, *b = second;
  int merit = compare_merit (a, b, GPOINTER_TO_INT (ranking));

  return merit != 0 ? merit : strcmp (a->name, b->name);
}

GArray *
sk_standings_list (SkStandings *self, SkRanking ranking)
{
  GArray *list = self->lists[ranking];
  GHashTableIter iterator;
  gpointer player;

  if (list != NULL)
    return g_array_ref (list);
  list = self->lists[ranking] = list_new ();
  g_hash_table_iter_init (&iterator, self->players);
  while (g_hash_table_iter_next (&iterator, NULL, &player)) {
    SkStanding standing = ((Player *) player)->standing;

    standing.name = g_strdup (standing.name);
    g_array_append_val (list, standing);
  }
  g_array_sort_with_data (list, compare_standings, GINT_TO_POINTER (ranking));
  for (int i = 0; i < (int) list->len; i++) {
    SkStanding *row = &g_array_index (list, SkStanding, i);

    row->rank = i > 0 && compare_merit (row - 1, row, ranking) == 0 ? row[-1].rank : i + 1;
  }
  return g_array_ref (list);
}

static int
compare_rivals (gconstpointer first, gconstpointer second)
{
  const SkStanding *a = first, *b = second;
  int more = sk_tally_games (&b->tally) - sk_tally_games (&a->tally);

  return more != 0 ? more : strcmp (a->name, b->name);
}

SkCareer *
sk_standings_career (const SkStandings *self, const char *name)
{
  g_autofree char *key = sk_name_key (name);
  g_autoptr (GHashTable) indexes = g_hash_table_new (NULL, NULL);
  const Player *player = g_hash_table_lookup (self->players, key);
  SkCareer *career;

  if (player == NULL)
    return NULL;

  career = g_new (SkCareer, 1);
  career->standing = player->standing;
  career->standing.name = g_strdup (player->standing.name);
  career->ratings = g_array_new (FALSE, FALSE, sizeof (SkRatingPoint));
  career->rivals = list_new ();
  for (guint i = 0; i < player->games->len; i++) {
    const PlayedGame *played = &g_array_index (player->games, PlayedGame, i);
    gpointer index;

    if (!g_hash_table_lookup_extended (indexes, played->opponent, NULL, &index)) {
      SkStanding rival = { g_strdup (played->opponent->standing.name) };

      index = GUINT_TO_POINTER (career->rivals->len);
      g_hash_table_insert (indexes, (gpointer) played->opponent, index);
      g_array_append_val (career->rivals, rival);
    }
    sk_tally_add (&g_array_index (career->rivals, SkStanding, GPOINTER_TO_UINT (index)).tally,
                  played->score);
    g_array_append_val (career->ratings, played->after);
  }
  g_array_sort (career->rivals, compare_rivals);
  return career;
}

void
sk_career_free (SkCareer *career)
{
  if (career == NULL)
    return;
  g_free (career->standing.name);
  g_array_unref (career->ratings);
  g_array_unref (career->rivals);
  g_free (career);
}
