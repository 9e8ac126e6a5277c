#include "core/contest/contest.h"

const char *const sk_contest_format_codes[] = { "round-robin", "swiss", NULL };
const char *const sk_ruling_codes[] = {
  "white", "black", "draw", "void", "replay", "stands", NULL
};

static void
clear_entrant (gpointer data)
{
  SkEntrant *entrant = data;

  g_free (entrant->name);
  g_free (entrant->key);
  g_free (entrant->plain_token);
  g_ptr_array_unref (entrant->to_play);
}

void
sk_entrant_unref (SkEntrant *entrant)
{
  g_rc_box_release_full (entrant, clear_entrant);
}

static void
free_ruling (gpointer data)
{
  SkRuling *ruling = data;

  g_free (ruling->note);
  g_free (ruling);
}

SkContest *
sk_contest_new (const char *name, const SkContestTerms *terms)
{
  SkContest *contest = g_new0 (SkContest, 1);

  contest->name = g_strdup (name);
  contest->terms = *terms;
  contest->entries = g_array_new (FALSE, FALSE, sizeof (SkDigest));
  contest->entrants = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_entrant_unref);
  contest->pairings = g_ptr_array_new_with_free_func (g_free);
  contest->rulings = g_ptr_array_new_with_free_func (free_ruling);
  return contest;
}

void
sk_contest_free (SkContest *contest)
{
  g_ptr_array_unref (contest->rulings);
  g_ptr_array_unref (contest->pairings);
  g_ptr_array_unref (contest->entrants);
  g_array_unref (contest->entries);
  g_free (contest->name);
  g_free (contest);
}

static int
most_games (const SkContestTerms *terms, int entrants)
{
  int rounds = entrants - 1;

  if (terms->format == SK_SWISS)
    rounds = MIN (rounds, terms->rounds > 0 ? terms->rounds : (int) g_bit_storage (entrants));
  return entrants * rounds / 2 * terms->games_per_pair;
}

int
sk_contest_max_entrants (const SkContestTerms *terms)
{
  int entrants = terms->guest ? SK_MAX_GUEST_ENTRANTS : SK_MAX_ENTRANTS;
  int games = terms->guest ? SK_MAX_GUEST_CONTEST_GAMES : SK_MAX_CONTEST_GAMES;

  while (most_games (terms, entrants) > games)
    entrants--;
  return entrants;
}

int
sk_contest_field_size (const SkContest *contest)
{
  int size = 0;

  for (guint i = 0; i < contest->entrants->len; i++)
    size += !((SkEntrant *) contest->entrants->pdata[i])->withdrawn;
  return size;
}

SkEntrant *
sk_contest_find_entrant (const SkContest *contest, const char *name)
{
  g_autofree char *key = sk_name_key (name);

  for (guint i = 0; i < contest->entrants->len; i++) {
    SkEntrant *entrant = contest->entrants->pdata[i];

    if (strcmp (entrant->key, key) == 0)
      return entrant;
  }
  return NULL;
}

SkPairing *
sk_contest_find_game (const SkContest *contest, const char *id)
{
  for (guint i = 0; i < contest->pairings->len; i++) {
    SkPairing *pairing = contest->pairings->pdata[i];

    if (sk_pairing_has_begun (pairing) && strcmp (pairing->game.text, id) == 0)
      return pairing;
  }
  return NULL;
}

SkEntrant *
sk_contest_add_entrant (SkContest *contest, const char *name, int level)
{
  SkEntrant *entrant = g_rc_box_new0 (SkEntrant);

  entrant->index = (int) contest->entrants->len;
  entrant->name = g_strdup (name);
  entrant->key = sk_name_key (name);
  entrant->level = level;
  entrant->to_play = g_ptr_array_new ();
  g_ptr_array_add (contest->entrants, entrant);
  return entrant;
}

void
sk_contest_remove_entrant (SkContest *contest, SkEntrant *entrant)
{
  guint index = entrant->index;

  g_return_if_fail (contest->pairings->len == 0);

  entrant->index = -1;
  entrant->withdrawn = TRUE;
  g_ptr_array_remove_index (contest->entrants, index);
  for (guint i = index; i < contest->entrants->len; i++)
    ((SkEntrant *) contest->entrants->pdata[i])->index--;
}

SkPairing *
sk_contest_add_pairing (SkContest *contest, int round, SkEntrant *white, SkEntrant *black,
                        int opening)
{
  SkPairing *pairing = g_new (SkPairing, 1);

  *pairing = (SkPairing){
    (int) contest->pairings->len, round, { white, black }, opening, .result.winner = SK_NOBODY
  };
  g_ptr_array_add (contest->pairings, pairing);
  contest->round = MAX (contest->round, round);
  contest->undecided++;
  if (sk_pairing_is_bye (pairing)) {
    white->bye = pairing;
  } else {
    g_ptr_array_add (white->to_play, pairing);
    g_ptr_array_add (black->to_play, pairing);
  }
  return pairing;
}

void
sk_contest_add_game (SkContest *contest, int round, SkEntrant *const sides[2], int pair, int number)
{
  sk_contest_add_pairing (contest, round, sides[number % 2], sides[1 - number % 2],
                          pair % SK_FIRST_OPENINGS + number / 2);
}

/* Removes @pairing from its entrants' pending games. */
static void
dequeue (SkPairing *pairing)
{
  if (sk_pairing_is_bye (pairing)) {
    pairing->sides[SK_WHITE]->bye = NULL;
  } else {
    g_ptr_array_remove (pairing->sides[SK_WHITE]->to_play, pairing);
    g_ptr_array_remove (pairing->sides[SK_BLACK]->to_play, pairing);
  }
}

/* The archive does not link a replay to its game. On loading it is found by its round, sides and
 * opening, which no other pairing shares. */
static SkPairing *
find_or_add_replay (SkContest *contest, const SkPairing *game)
{
  for (guint i = game->index + 1; i < contest->pairings->len; i++) {
    SkPairing *later = contest->pairings->pdata[i];

    if (later->replay_of == NULL && later->round == game->round &&
        later->opening == game->opening && later->sides[SK_WHITE] == game->sides[SK_WHITE] &&
        later->sides[SK_BLACK] == game->sides[SK_BLACK])
      return later;
  }
  return sk_contest_add_pairing (contest, game->round, game->sides[SK_WHITE], game->sides[SK_BLACK],
                                 game->opening);
}

void
sk_contest_add_ruling (SkContest *contest, SkPairing *pairing, SkRulingKind kind, const char *note)
{
  SkRuling *ruling = g_new (SkRuling, 1);

  *ruling = (SkRuling){ pairing, kind, g_strdup (note), pairing->ruling };
  g_ptr_array_add (contest->rulings, ruling);
  if (kind == SK_RULING_REPLAY) {
    ruling->replay = find_or_add_replay (contest, pairing);
    ruling->replay->replay_of = pairing;
  }
  pairing->ruling = ruling;
  contest->ruled_rev = ++contest->rev;
}

void
sk_contest_begin_game (SkContest *contest, SkPairing *pairing, const char *id)
{
  g_return_if_fail (!sk_pairing_has_begun (pairing));

  g_strlcpy (pairing->game.text, id, sizeof pairing->game.text);
  pairing->rev = ++contest->rev;
  dequeue (pairing);
  /* An entrant can win a game by no-show while it is playing another. */
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (pairing->sides[side]->playing == NULL)
      pairing->sides[side]->playing = pairing;
}

void
sk_contest_decide (SkContest *contest, SkPairing *pairing, SkResult result, const int pieces[2])
{
  g_return_if_fail (!sk_pairing_is_decided (pairing));

  pairing->result = result;
  pairing->rev = ++contest->rev;
  if (pairing->replay_of != NULL)
    contest->ruled_rev = contest->rev;
  contest->undecided--;
  if (!sk_pairing_has_begun (pairing)) {
    dequeue (pairing);
    return;
  }
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    pairing->pieces[side] = pieces[side];
    if (pairing->sides[side]->playing == pairing)
      pairing->sides[side]->playing = NULL;
  }
}

SkContestMark
sk_contest_mark (const SkContest *contest)
{
  return (SkContestMark){ contest->terms,         contest->stage,        contest->after_round,
                          contest->organiser,     contest->entries->len, contest->entrants->len,
                          contest->pairings->len, contest->rulings->len, contest->round };
}

void
sk_contest_rewind (SkContest *contest, const SkContestMark *mark)
{
  for (guint i = contest->rulings->len; i-- > mark->rulings;) {
    SkRuling *ruling = contest->rulings->pdata[i];

    ruling->pairing->ruling = ruling->overruled;
  }
  for (guint i = contest->pairings->len; i-- > mark->pairings;) {
    dequeue (contest->pairings->pdata[i]);
    contest->undecided--;
  }
  g_ptr_array_set_size (contest->rulings, (int) mark->rulings);
  g_ptr_array_set_size (contest->pairings, (int) mark->pairings);
  g_ptr_array_set_size (contest->entrants, (int) mark->entrants);
  g_array_set_size (contest->entries, mark->entries);
  contest->terms = mark->terms;
  contest->stage = mark->stage;
  contest->after_round = mark->after_round;
  contest->organiser = mark->organiser;
  contest->round = mark->round;
}
