#include "tests/core/contest/by-hand.h"

#include "tests/core/contest/contests.h"

#define MOST 16
#define BYE MOST

typedef enum {
  UNDECIDED,
  VOID,
  NO_SHOW,
  PLAYED,
} Kind;

typedef struct {
  Kind kind;
  double points[2];
  int white_lead;
} Game;

static Game
read_game (const SkPairing *pairing, const SkRuling *ruling)
{
  SkResult result = pairing->result;
  SkSide winner = result.winner;

  if (result.reason == SK_ENDING_NONE)
    return (Game){ UNDECIDED };
  if (ruling != NULL && ruling->kind == SK_RULING_REPLAY)
    return read_game (pairing, ruling->overruled);
  if (ruling != NULL && ruling->kind != SK_RULING_STANDS) {
    double white = ruling->kind == SK_RULING_WHITE ? 1 : ruling->kind == SK_RULING_DRAW ? 0.5 : 0;

    return ruling->kind == SK_RULING_VOID ? (Game){ VOID } : (Game){ PLAYED, { white, 1 - white } };
  }
  if (result.reason == SK_ENDING_ABORTED || result.reason == SK_ENDING_ADJUDICATED)
    return (Game){ VOID };
  if (result.reason == SK_ENDING_NO_SHOW)
    return (Game){ NO_SHOW, { winner == SK_WHITE, winner == SK_BLACK } };
  return (Game){ PLAYED,
                 { winner == SK_NOBODY ? 0.5 : winner == SK_WHITE,
                   winner == SK_NOBODY ? 0.5 : winner == SK_BLACK },
                 pairing->pieces[SK_WHITE] - pairing->pieces[SK_BLACK] };
}

static Game
after_replays (const SkPairing *pairing)
{
  Game own = read_game (pairing, pairing->ruling);

  if (pairing->ruling != NULL && pairing->ruling->kind == SK_RULING_REPLAY) {
    Game replay = after_replays (pairing->ruling->replay);

    if (replay.kind == PLAYED || (replay.kind == NO_SHOW && own.kind == VOID))
      return replay;
  }
  return own;
}

/* One row of a crosstable. */
typedef struct {
  double points;
  int pieces;
  gboolean had_a_free_point;
  char colours[128];
  struct {
    double points;
    int opponent; /* Or -1 */
    gboolean paired, came, played, met, undecided;
  } rounds[128];
} Row;

static void
note_side (Row *own_row, const SkPairing *pairing, SkSide side)
{
  Game game = after_replays (pairing);
  typeof (*own_row->rounds) *round = &own_row->rounds[pairing->round];

  own_row->points += game.points[side];
  own_row->pieces += side == SK_WHITE ? game.white_lead : -game.white_lead;
  own_row->had_a_free_point |= game.kind == NO_SHOW && game.points[side] > 0;
  if (game.kind == PLAYED)
    own_row->colours[strlen (own_row->colours)] = "wb"[side];
  round->points += game.points[side];
  round->opponent = pairing->sides[!side]->index;
  round->paired = TRUE;
  round->played |= game.kind == PLAYED;
  round->undecided |= game.kind == UNDECIDED;
}

static void
note_bye (Row *own_row, const SkPairing *bye, const SkContest *contest)
{
  gboolean is_given = bye->result.winner == SK_WHITE;
  gboolean is_due = bye->result.reason == SK_ENDING_NONE && contest->stage == SK_CONTEST_PLAYING;

  own_row->had_a_free_point |= is_given;
  own_row->points += own_row->rounds[bye->round].points = is_given * contest->terms.games_per_pair;
  own_row->rounds[bye->round].paired = is_given || is_due;
  own_row->rounds[bye->round].undecided = is_due;
  own_row->rounds[bye->round].opponent = -1;
}

static Row *
crosstable (const SkContest *contest, int rounds)
{
  Row *rows = g_new0 (Row, MOST);
  gboolean missed[MOST][128] = { 0 };

  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = pairing_at (contest, i);

    if (pairing->round > rounds || pairing->replay_of != NULL)
      continue;
    if (sk_pairing_is_bye (pairing))
      note_bye (&rows[pairing->sides[SK_WHITE]->index], pairing, contest);
    for (SkSide side = SK_WHITE; side <= SK_BLACK && !sk_pairing_is_bye (pairing); side++) {
      note_side (&rows[pairing->sides[side]->index], pairing, side);
      missed[pairing->sides[side]->index][pairing->round] |=
          after_replays (pairing).kind == NO_SHOW;
    }
  }
  for (int i = 0; i < MOST; i++) {
    for (int number = 1; number <= rounds; number++) {
      typeof (*rows->rounds) *round = &rows[i].rounds[number];

      round->met = round->paired && (round->played || !missed[i][number]);
      round->came = round->met || round->undecided || round->points > 0;
    }
  }
  return rows;
}

static double
worth_to_opponents (const Row *own_row, int rounds, double draw)
{
  double worth = own_row->points;
  int last_seen = 0;

  for (int round = 1; round <= rounds; round++)
    last_seen = own_row->rounds[round].came ? round : last_seen;
  for (int round = last_seen + 1; round <= rounds; round++)
    worth += own_row->rounds[round].paired ? 0 : draw;
  return worth;
}

/* Points, and then the tie-breaks in their order. */
static void
work_out (const SkContest *contest, const Row *rows, int rounds, int own, double merit[4])
{
  const Row *own_row = &rows[own];
  double draw = contest->terms.games_per_pair / 2.0;

  merit[0] = own_row->points;
  merit[3] = own_row->pieces;
  for (int number = 1; number <= rounds; number++) {
    const typeof (*own_row->rounds) *round = &own_row->rounds[number];
    const Row *other = round->paired && round->opponent >= 0 ? &rows[round->opponent] : NULL;
    double worth = other ? worth_to_opponents (other, rounds, draw) : rounds * draw;

    if (contest->terms.format == SK_ROUND_ROBIN) {
      merit[1] += other && other->points == own_row->points ? round->points : 0;
      merit[2] += other ? round->points * other->points : 0;
    } else if (round->played || !round->undecided) {
      worth = round->played ? worth : MIN (worth, own_row->points);
      merit[1] += worth;
      merit[2] += round->points * worth;
    }
  }
}

static gboolean
is_better (const double a[4], const double b[4])
{
  int i = 0;

  while (i < 3 && a[i] == b[i])
    i++;
  return a[i] > b[i];
}

void
check_table_by_hand (const SkContest *contest, int called_off)
{
  int rounds = called_off ? called_off - 1 : contest->round;
  g_autoptr (GArray) table = sk_contest_standings (contest);
  g_autofree Row *rows = crosstable (contest, rounds);
  double merits[MOST][4] = { 0 };

  for (guint i = 0; i < table->len; i++)
    work_out (contest, rows, rounds, (int) i, merits[i]);
  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);
    const double *merit = merits[row->entrant->index];
    int rank = 1;

    for (guint other = 0; other < table->len; other++)
      rank += is_better (merits[other], merit);
    g_assert_cmpfloat (row->halves / 2.0, ==, merit[0]);
    g_assert_cmpfloat ((row->buchholz + row->head_to_head) / 2.0, ==, merit[1]);
    g_assert_cmpfloat (row->sonneborn_berger / 4.0, ==, merit[2]);
    g_assert_cmpfloat (row->piece_difference, ==, merit[3]);
    g_assert_cmpint (row->rank, ==, rank);
  }
}

/* The rules that a pairing keeps. A set of these is a number below 4. */
enum {
  BYE_RULE = 1,
  COLOUR_RULE = 2,
};

typedef struct {
  const Row *rows;
  int rounds;
} History;

static gboolean
may_have (const Row *own_row, char colour)
{
  int length = (int) strlen (own_row->colours), lead = 1;

  for (int i = 0; i < length; i++)
    lead += own_row->colours[i] == colour ? 1 : -1;
  return lead < 3 && !(length >= 2 && own_row->colours[length - 1] == colour &&
                       own_row->colours[length - 2] == colour);
}

static int
rules_kept (const History *history, int white, int black)
{
  const Row *rows = history->rows;

  if (black == BYE)
    return COLOUR_RULE | (rows[white].had_a_free_point ? 0 : BYE_RULE);
  return BYE_RULE |
         (may_have (&rows[white], 'w') && may_have (&rows[black], 'b') ? COLOUR_RULE : 0);
}

static gboolean
have_met (const History *history, int a, int b)
{
  for (int round = 1; round <= history->rounds; round++)
    if (history->rows[a].rounds[round].met && history->rows[a].rounds[round].opponent == b)
      return TRUE;
  return FALSE;
}

/* A bit for each set of rules that some pairing of @left keeps, and no more. */
static guint
search (const History *history, guint left, int kept)
{
  int first = g_bit_nth_lsf (left, -1);
  guint found = left == 0 ? 1U << kept : 0;

  for (int other = first + 1; left != 0 && other <= BYE; other++) {
    int best = other == BYE ? 0 : rules_kept (history, other, first);

    if (left >> other & 1 && !have_met (history, first, other))
      found |= search (history, left & ~(1U << first | 1U << other),
                       kept & (best | rules_kept (history, first, other)));
  }
  return found;
}

static guint
search_field (const History *history, guint field)
{
  int size = __builtin_popcount (field);

  return size < 2 ? 0 : search (history, field | (guint) (size % 2) << BYE, BYE_RULE | COLOUR_RULE);
}

gboolean
check_pairing_by_hand (const SkContest *contest, int round)
{
  g_autofree Row *rows = crosstable (contest, round);
  History history = { rows, round };
  guint everybody = 0, expected = 0, paired = 0, possible;
  int kept = BYE_RULE | COLOUR_RULE, size = (int) contest->entrants->len;

  for (int i = 0; i < size; i++) {
    everybody |= (guint) !entrant_at (contest, i)->withdrawn << i;
    expected |= (guint) (entrant_at (contest, i)->attendance != SK_ABSENT) << i & everybody;
  }
  if (contest->round == round) {
    if (round < MIN (contest->terms.rounds, size - 1 + size % 2) && !contest->after_round)
      g_assert_cmpuint (search_field (&history, everybody), ==, 0);
    return FALSE;
  }
  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = pairing_at (contest, i);
    int white = pairing->sides[SK_WHITE]->index;
    int black = sk_pairing_is_bye (pairing) ? BYE : pairing->sides[SK_BLACK]->index;

    if (pairing->round <= round || paired >> white & 1)
      continue;
    g_assert_false (have_met (&history, white, black));
    paired |= (1U << white | 1U << black) & ~(1U << BYE);
    kept &= rules_kept (&history, white, black);
  }
  g_assert_cmpuint (paired & expected, ==, expected);
  g_assert_cmpuint (paired & ~everybody, ==, 0);
  possible = search_field (&history, expected);
  if (possible == 0)
    return FALSE;
  g_assert_cmpuint (paired, ==, expected);
  g_assert_cmpint (kept, ==,
                   possible & 1U << (BYE_RULE | COLOUR_RULE) ? BYE_RULE | COLOUR_RULE
                   : possible & 1U << BYE_RULE               ? BYE_RULE
                   : possible & 1U << COLOUR_RULE            ? COLOUR_RULE
                                                             : 0);
  return possible != 1U << kept;
}
