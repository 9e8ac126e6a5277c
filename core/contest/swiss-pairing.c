#include "core/contest/swiss-pairing.h"

#include "core/contest/counted-results.h"
#include "core/contest/graph-matching.h"
#include "core/contest/points-and-tie-breaks.h"

#define MAX_COLOUR_LEAD 2
#define MAX_COLOUR_RUN 2

/* In a small field with many rounds, a careless pairing can make a later round impossible. So each
 * candidate pairing is tested by simulating the next few rounds. */
#define MAX_CANDIDATES 40
#define MAX_SIMULATIONS 8
#define ROUNDS_AHEAD 4

/* A vertex of the matching. In an odd field the last stands for the bye, and has no entrant. */
typedef struct {
  SkEntrant *entrant;
  int halves, free_halves;
  gboolean is_connected;
  int colour_lead, colour_run; /* Positive for White, and negative for Black */
} Player;

typedef struct {
  int size;
  Player players[SK_MAX_VERTICES]; /* The leader first */
  bool met[SK_MAX_VERTICES][SK_MAX_VERTICES];
  int most_free_halves; /* The most that an entrant may have and still get the bye */
  gboolean checks_colours;
  SkMatching matching;
} Field;

static int
sign_of (SkSide colour)
{
  return colour == SK_WHITE ? 1 : -1;
}

static void
add_outcomes (Field *field, const SkPlacing *row, int rounds, const int *vertices)
{
  int own = vertices[row->entrant->index];

  for (int i = 0; own >= 0 && i < rounds; i++) {
    const SkRoundOutcome *outcome = &row->outcomes.rounds[i];
    int other = outcome->opponent ? vertices[outcome->opponent->index] : -1;

    field->players[own].free_halves += outcome->free_halves;
    /* A void game counts as a meeting, because the ruling can be withdrawn. */
    if (other >= 0 && (outcome->kind == SK_OUTCOME_PLAYED || outcome->kind == SK_OUTCOME_VOID))
      field->met[own][other] = true;
  }
}

static void
add_colour (Player *player, SkSide colour)
{
  int sign = sign_of (colour);

  player->colour_lead += sign;
  player->colour_run = sign + (player->colour_run * sign > 0 ? player->colour_run : 0);
}

/* In the sequence of colours, a replay stands in for its original game. */
static void
add_colours (Field *field, const SkPairing *pairing, const int *vertices)
{
  if (sk_pairing_is_bye (pairing) || pairing->replay_of != NULL ||
      !sk_result_is_played (sk_pairing_result (sk_pairing_counted_attempt (pairing))))
    return;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (vertices[pairing->sides[side]->index] >= 0)
      add_colour (&field->players[vertices[pairing->sides[side]->index]], side);
}

static Field *
field_new (const SkContest *contest, gboolean with_absentees, gint64 now)
{
  g_autoptr (GArray) standings = sk_contest_standings (contest);
  const SkPlacing *rows = (SkPlacing *) standings->data;
  Field *field = g_new0 (Field, 1);
  int vertices[SK_MAX_ENTRANTS];

  for (guint i = 0; i < standings->len; i++) {
    SkEntrant *entrant = rows[i].entrant;
    gboolean is_in = !entrant->withdrawn && (with_absentees || entrant->attendance != SK_ABSENT);

    vertices[entrant->index] = is_in ? field->size : -1;
    if (is_in)
      field->players[field->size++] =
          (Player){ entrant, rows[i].halves,
                    .is_connected = sk_entrant_is_connected (entrant, now) };
  }
  field->size += field->size % 2;
  for (guint i = 0; i < standings->len; i++)
    add_outcomes (field, &rows[i], contest->round, vertices);
  for (guint i = 0; i < contest->pairings->len; i++)
    add_colours (field, contest->pairings->pdata[i], vertices);
  return field;
}

/* Positive if @player is due Black. The larger the number, the stronger the claim. */
static int
colour_due (const Player *player)
{
  return 2 * player->colour_lead + CLAMP (player->colour_run, -1, 1);
}

static gboolean
may_have (const Player *player, SkSide colour)
{
  return sign_of (colour) * player->colour_lead < MAX_COLOUR_LEAD &&
         sign_of (colour) * player->colour_run < MAX_COLOUR_RUN;
}

/* How many of the two would have a colour that they may not. */
static int
count_breaches (const Player *white, const Player *black)
{
  return !may_have (white, SK_WHITE) + !may_have (black, SK_BLACK);
}

static gboolean
colours_clash (const Player *a, const Player *b)
{
  return a->entrant && b->entrant && count_breaches (a, b) > 0 && count_breaches (b, a) > 0;
}

static gboolean
may_meet (const Field *field, int a, int b)
{
  const Player *higher = &field->players[MIN (a, b)], *lower = &field->players[MAX (a, b)];

  if (a == b || field->met[a][b])
    return FALSE;
  return lower->entrant != NULL || higher->free_halves <= field->most_free_halves ||
         higher->entrant->attendance == SK_ABSENT;
}

static gboolean
find_matching (Field *field)
{
  field->matching.size = field->size;
  for (int a = 0; a < field->size; a++)
    for (int b = 0; b <= a; b++)
      field->matching.edges[a][b] = field->matching.edges[b][a] =
          may_meet (field, a, b) &&
          !(field->checks_colours && colours_clash (&field->players[a], &field->players[b]));
  return sk_matching_find (&field->matching);
}

/* Opens the bye to those with the next fewest free points, until the field can be paired. */
static gboolean
widen_bye (Field *field)
{
  for (field->most_free_halves = 0; !find_matching (field);) {
    int next = G_MAXINT;

    for (int vertex = 0; vertex < field->size; vertex++)
      if (field->players[vertex].free_halves > field->most_free_halves)
        next = MIN (next, field->players[vertex].free_halves);
    if (next == G_MAXINT)
      return FALSE;
    field->most_free_halves = next;
  }
  return TRUE;
}

/* Relaxes the rules as little as possible, and finds a pairing. Returns FALSE if there is none. */
static gboolean
choose_rules (Field *field)
{
  static const struct {
    gboolean widens_bye, checks_colours;
  } attempts[] = { { FALSE, TRUE }, { FALSE, FALSE }, { TRUE, TRUE }, { TRUE, FALSE } };

  if (field->size < 2 || field->players[1].entrant == NULL)
    return FALSE;
  field->most_free_halves = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (attempts); i++) {
    field->checks_colours = attempts[i].checks_colours;
    if (attempts[i].widens_bye ? widen_bye (field) : find_matching (field))
      return TRUE;
  }
  return FALSE;
}

/* The cost of pairing @chooser with @other. The bye goes to the lowest score, and among equals to
 * an entrant that is not connected: it scores only if it comes, and no present entrant is idle. */
static int
pair_cost (const Field *field, int chooser, int other)
{
  const Player *a = &field->players[chooser], *b = &field->players[other];
  int widest_gap = field->players[0].halves + 1;
  int gap = ABS (a->halves - b->halves) + widest_gap * colours_clash (a, b);

  if (a->entrant == NULL)
    return (2 * b->halves + b->is_connected) * field->size + field->size - 1 - other;
  return (2 * gap + (colour_due (a) * colour_due (b) > 0)) * field->size + other;
}

/* The current mate is always possible, so the loop ends. */
static void
choose_mate (Field *field, int chooser)
{
  SkMatching *matching = &field->matching;
  int refused = -1;

  while (!matching->settled[chooser]) {
    int best = matching->mates[chooser];

    for (int other = 0; other < field->size; other++)
      if (!matching->settled[other] && matching->edges[chooser][other] &&
          pair_cost (field, chooser, other) > refused &&
          pair_cost (field, chooser, other) < pair_cost (field, chooser, best))
        best = other;
    if (!sk_matching_settle (matching, chooser, best))
      refused = pair_cost (field, chooser, best);
  }
}

static void
settle_at_random (SkMatching *matching, int tries, GRand *random)
{
  while (tries-- > 0) {
    int a = g_rand_int_range (random, 0, matching->size);
    int b = g_rand_int_range (random, 0, matching->size);

    if (!matching->settled[a] && !matching->settled[b])
      sk_matching_settle (matching, a, b);
  }
}

/* Makes candidate pairing @number. Each one after the first is more random. */
static void
make_candidate (Field *field, int number, GRand *random)
{
  find_matching (field);
  settle_at_random (&field->matching, number, random);
  if (field->players[field->size - 1].entrant == NULL)
    choose_mate (field, field->size - 1);
  for (int vertex = 0; vertex < field->size; vertex++)
    choose_mate (field, vertex);
}

/* The colour of @higher in its first game against @lower. @board is the index of the pair. */
static SkSide
choose_colour (const Player *higher, const Player *lower, guint board)
{
  int excess = count_breaches (higher, lower) - count_breaches (lower, higher);

  if (excess == 0)
    excess = colour_due (higher) - colour_due (lower);
  return lower->entrant && (excess > 0 || (excess == 0 && board % 2)) ? SK_BLACK : SK_WHITE;
}

static void
simulate_games (Field *field)
{
  for (int vertex = 0, board = 0; vertex < field->size; vertex++) {
    int mate = field->matching.mates[vertex];
    Player *higher = &field->players[vertex], *lower = &field->players[mate];
    SkSide colour;

    if (mate < vertex)
      continue;
    colour = choose_colour (higher, lower, board++);
    if (lower->entrant == NULL) {
      higher->free_halves += SK_HALVES_FOR_A_WIN;
    } else {
      field->met[vertex][mate] = field->met[mate][vertex] = true;
      add_colour (higher, colour);
      add_colour (lower, sk_side_other (colour));
    }
  }
}

/* Whether @rounds more rounds, paired at random within the rules, could follow the candidate. */
static gboolean
simulate_rounds (const Field *field, Field *future, int rounds, GRand *random)
{
  future->size = field->size;
  for (int vertex = 0; vertex < field->size; vertex++) {
    future->players[vertex] = field->players[vertex];
    future->matching.mates[vertex] = field->matching.mates[vertex];
    memcpy (future->met[vertex], field->met[vertex], field->size);
  }
  for (; rounds > 0; rounds--) {
    simulate_games (future);
    if (!choose_rules (future) || future->most_free_halves > field->most_free_halves)
      return FALSE;
    settle_at_random (&future->matching, 2 * future->size, random);
  }
  return TRUE;
}

static void
choose_pairs (Field *field, int round, int rounds)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (round);
  g_autofree Field *future = g_new (Field, 1);

  /* While each entrant may still meet half of the field, a perfect matching exists (Dirac). */
  for (int number = 0; rounds > field->size / 2 && number < MAX_CANDIDATES; number++) {
    make_candidate (field, number, random);
    for (int i = 0; i < MAX_SIMULATIONS; i++)
      if (simulate_rounds (field, future, MIN (rounds - round, ROUNDS_AHEAD), random))
        return;
  }
  make_candidate (field, 0, random);
}

static gboolean
is_expected (const Player *player)
{
  return player->entrant != NULL && player->entrant->attendance != SK_ABSENT;
}

GArray *
sk_swiss_pair (const SkContest *contest, int rounds, gint64 now)
{
  g_autofree Field *field = field_new (contest, FALSE, now);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (SkSwissPair));

  if (!choose_rules (field)) {
    g_free (field);
    field = field_new (contest, TRUE, now);
    if (!choose_rules (field))
      return pairs;
  }
  choose_pairs (field, contest->round + 1, rounds);
  for (int vertex = 0; vertex < field->size; vertex++) {
    const Player *higher = &field->players[vertex];
    const Player *lower = &field->players[field->matching.mates[vertex]];
    SkSide colour = choose_colour (higher, lower, pairs->len);
    SkSwissPair pair;

    pair.sides[colour] = higher->entrant;
    pair.sides[sk_side_other (colour)] = lower->entrant;
    if (higher < lower && (is_expected (higher) || is_expected (lower)))
      g_array_append_val (pairs, pair);
  }
  return pairs;
}
