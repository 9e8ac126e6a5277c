#include "core/contest/swiss.h"

#include "core/contest/matching.h"
#include "core/contest/results.h"
#include "core/contest/scoring.h"

#define MAX_COLOUR_LEAD 2
#define MAX_COLOUR_RUN 2

/* In a small field with many rounds, a careless round can leave a later one impossible. */
#define MAX_DRAFTS 40
#define MAX_REHEARSALS 20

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
  int most_free_halves; /* For one who takes the bye */
  gboolean minds_colours;
  SkMatching matching, rehearsal;
} Field;

static int
sign_of (SkSide colour)
{
  return colour == SK_WHITE ? 1 : -1;
}

static void
note_outcomes (Field *field, const SkPlacing *row, int rounds, const int *places)
{
  int own = places[row->entrant->index];

  for (int i = 0; own >= 0 && i < rounds; i++) {
    const SkRoundOutcome *outcome = &row->outcomes.rounds[i];
    int other = outcome->opponent ? places[outcome->opponent->index] : -1;

    field->players[own].free_halves += outcome->free_halves;
    /* The ruling that voided a game can be taken back. */
    if (other >= 0 && (outcome->kind == SK_OUTCOME_PLAYED || outcome->kind == SK_OUTCOME_VOID))
      field->met[own][other] = true;
  }
}

/* A replay has the place of its game in the order of colours. */
static void
note_colours (Field *field, const SkPairing *pairing, const int *places)
{
  if (sk_pairing_is_bye (pairing) || pairing->replay_of != NULL ||
      !sk_result_is_played (sk_pairing_result (sk_pairing_standing (pairing))))
    return;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    int place = places[pairing->sides[side]->index], sign = sign_of (side);

    if (place >= 0) {
      Player *player = &field->players[place];

      player->colour_lead += sign;
      player->colour_run = sign + (player->colour_run * sign > 0 ? player->colour_run : 0);
    }
  }
}

static Field *
field_new (const SkContest *contest, gboolean with_absentees, gint64 now)
{
  g_autoptr (GArray) table = sk_contest_table (contest);
  const SkPlacing *rows = (SkPlacing *) table->data;
  Field *field = g_new0 (Field, 1);
  int places[SK_MAX_ENTRANTS];

  for (guint i = 0; i < table->len; i++) {
    SkEntrant *entrant = rows[i].entrant;
    gboolean is_in = !entrant->withdrawn && (with_absentees || entrant->attendance != SK_ABSENT);

    places[entrant->index] = is_in ? field->size : -1;
    if (is_in)
      field->players[field->size++] =
          (Player){ entrant, rows[i].halves,
                    .is_connected = sk_entrant_is_connected (entrant, now) };
  }
  field->size += field->size % 2;
  for (guint i = 0; i < table->len; i++)
    note_outcomes (field, &rows[i], contest->round, places);
  for (guint i = 0; i < contest->pairings->len; i++)
    note_colours (field, contest->pairings->pdata[i], places);
  return field;
}

/* Positive if it is due Black, and the more so the larger. */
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
          !(field->minds_colours && colours_clash (&field->players[a], &field->players[b]));
  return sk_matching_find (&field->matching);
}

/* Opens the bye to those with the next fewest free points, until the field can be paired. */
static gboolean
widen_bye (Field *field)
{
  for (field->most_free_halves = 0; !find_matching (field);) {
    int next = G_MAXINT;

    for (int place = 0; place < field->size; place++)
      if (field->players[place].free_halves > field->most_free_halves)
        next = MIN (next, field->players[place].free_halves);
    if (next == G_MAXINT)
      return FALSE;
    field->most_free_halves = next;
  }
  return TRUE;
}

/* Gives up as little of the rules as leaves a pairing. FALSE if there is none. */
static gboolean
choose_rules (Field *field)
{
  gboolean (*find) (Field *);

  if (field->size < 2 || field->players[1].entrant == NULL)
    return FALSE;
  find = find_matching (field) ? find_matching : widen_bye;
  field->minds_colours = TRUE;
  field->minds_colours = find (field);
  return find (field);
}

/* The lower the better. The bye goes to the lowest score, and there first to one who is not
 * connected: it is theirs only if they come, and nobody who has come is left idle. */
static int
misfit (const Field *field, int chooser, int other)
{
  const Player *a = &field->players[chooser], *b = &field->players[other];
  int widest_gap = field->players[0].halves + 1;
  int gap = ABS (a->halves - b->halves) + widest_gap * colours_clash (a, b);

  if (a->entrant == NULL)
    return (2 * b->halves + b->is_connected) * field->size + field->size - 1 - other;
  return (2 * gap + (colour_due (a) * colour_due (b) > 0)) * field->size + other;
}

/* Its present mate always suits, so the search ends. */
static void
choose_mate (Field *field, int chooser)
{
  SkMatching *matching = &field->matching;
  int refused = -1;

  while (!matching->settled[chooser]) {
    int best = matching->mates[chooser];

    for (int other = 0; other < field->size; other++)
      if (!matching->settled[other] && matching->edges[chooser][other] &&
          misfit (field, chooser, other) > refused &&
          misfit (field, chooser, other) < misfit (field, chooser, best))
        best = other;
    if (!sk_matching_settle (matching, chooser, best))
      refused = misfit (field, chooser, best);
  }
}

static void
settle_by_chance (SkMatching *matching, int tries, GRand *random)
{
  while (tries-- > 0) {
    int a = g_rand_int_range (random, 0, matching->size);
    int b = g_rand_int_range (random, 0, matching->size);

    if (!matching->settled[a] && !matching->settled[b])
      sk_matching_settle (matching, a, b);
  }
}

/* Each draft after the first leaves more to chance. */
static void
draft (Field *field, int number, GRand *random)
{
  find_matching (field);
  settle_by_chance (&field->matching, number, random);
  if (field->players[field->size - 1].entrant == NULL)
    choose_mate (field, field->size - 1);
  for (int place = 0; place < field->size; place++)
    choose_mate (field, place);
}

/* Whether @rounds more rounds, paired by chance, could follow the draft. */
static gboolean
rehearse (Field *field, int rounds, GRand *random)
{
  SkMatching *future = &field->rehearsal;

  future->size = field->size;
  for (int a = 0; a < field->size; a++)
    for (int b = 0; b < field->size; b++)
      future->edges[a][b] = may_meet (field, a, b) && field->matching.mates[a] != b;
  for (; rounds > 0 && sk_matching_find (future); rounds--) {
    settle_by_chance (future, 2 * field->size, random);
    for (int a = 0; a < field->size; a++)
      future->edges[a][future->mates[a]] = false;
  }
  return rounds == 0;
}

static gboolean
leaves_a_way (Field *field, int rounds, GRand *random)
{
  for (int i = 0; i < MAX_REHEARSALS; i++)
    if (rehearse (field, rounds, random))
      return TRUE;
  return FALSE;
}

static void
choose_pairs (Field *field, int round, int rounds)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (round);

  /* While each may still meet half of the field, there is a perfect matching (Dirac). */
  for (int number = 0; rounds > field->size / 2 && number < MAX_DRAFTS; number++) {
    draft (field, number, random);
    if (leaves_a_way (field, rounds - round, random))
      return;
  }
  draft (field, 0, random);
}

static SkSwissPair
give_colours (const Player *higher, const Player *lower, guint board)
{
  int excess = count_breaches (higher, lower) - count_breaches (lower, higher);

  if (excess == 0)
    excess = colour_due (higher) - colour_due (lower);
  if (lower->entrant != NULL && (excess > 0 || (excess == 0 && board % 2)))
    return (SkSwissPair){ { lower->entrant, higher->entrant } };
  return (SkSwissPair){ { higher->entrant, lower->entrant } };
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
  for (int place = 0; place < field->size; place++) {
    const Player *higher = &field->players[place];
    const Player *lower = &field->players[field->matching.mates[place]];
    SkSwissPair pair = give_colours (higher, lower, pairs->len);

    if (higher < lower && (is_expected (higher) || is_expected (lower)))
      g_array_append_val (pairs, pair);
  }
  return pairs;
}
