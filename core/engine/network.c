#include "core/engine/network.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "core/engine/engine-resources.h"

#define ROWS_AT_ONCE 4
/* Most signals are zero, so the hidden layer takes them a group at a time and skips idle groups. */
#define GROUP_SIZE 4
#define GROUPS (SK_SIGNALS / GROUP_SIZE)
G_STATIC_ASSERT (GROUPS <= 64);

#define MAX_SCORE 3000

typedef struct {
  _Alignas(32) gint8 weights[SK_SIGNALS];
} Row;

struct SkNetwork {
  SkWeights weights;
  /* Two of its parts again, as bytes */
  _Alignas(32) gint8 hidden[GROUPS][SK_HIDDEN][GROUP_SIZE];
  Row steps[SK_STEP_CODES];
  gboolean fast;
};

static gint8
to_byte (gint16 weight)
{
  return (gint8) CLAMP (weight, -G_MAXINT8, G_MAXINT8);
}

SkNetwork *
sk_network_new (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  SkNetwork *network;
  gint16 *numbers;

  if (size != SK_WEIGHTS_MAGIC_SIZE + sizeof (SkWeights) ||
      memcmp (data, SK_WEIGHTS_MAGIC, SK_WEIGHTS_MAGIC_SIZE) != 0)
    return NULL;

  network = g_aligned_alloc (1, sizeof *network, G_ALIGNOF (SkNetwork));
  numbers = memcpy (&network->weights, data + SK_WEIGHTS_MAGIC_SIZE, sizeof (SkWeights));
  for (gsize i = 0; i < sizeof (SkWeights) / sizeof *numbers; i++)
    numbers[i] = GINT16_FROM_LE (numbers[i]);
  for (int signal = 0; signal < SK_SIGNALS; signal++) {
    for (int i = 0; i < SK_HIDDEN; i++)
      network->hidden[signal / GROUP_SIZE][i][signal % GROUP_SIZE] =
          to_byte (network->weights.hidden[i][signal]);
    for (int i = 0; i < SK_STEP_CODES; i++)
      network->steps[i].weights[signal] = to_byte (network->weights.steps[i][signal]);
  }
  network->fast = sk_cpu_is_fast ();
  return network;
}

void
sk_network_free (SkNetwork *network)
{
  g_aligned_free (network);
}

const SkNetwork *
sk_network_get (const SkRules *rules)
{
  static SkNetwork *networks[2][2];
  SkNetwork **network = &networks[rules->size == SK_MAX_SIZE][rules->steps];

  if (g_once_init_enter (network)) {
    g_autofree char *path =
        g_strdup_printf ("/games/surakarta/Surakarta/weights/%d-%s.bin", rules->size,
                         rules->steps == SK_STEPS_ANY ? "any" : "forward");
    g_autoptr (GBytes) bytes = g_resource_lookup_data (sk_engine_get_resource (), path, 0, NULL);

    g_once_init_leave (network, sk_network_new (bytes));
  }
  return *network;
}

SK_INLINE const gint16 *
piece_row (const SkNetwork *network, const SkPosition *position, SkSide viewer, SkSide owner,
           SkPoint point)
{
  return network->weights
      .pieces[owner != viewer][sk_view_point (position->board->size, viewer, point)];
}

SK_INLINE void
pair_sums (const gint16 *restrict sums, guint8 *restrict signals)
{
  for (int i = 0; i < SK_SUMS / 2; i++) {
    gint16 a = MAX (sums[i], 0);
    gint16 b = MAX (sums[i + SK_SUMS / 2], 0);

    a = MIN (a, SK_SUM_ONE);
    b = MIN (b, SK_SUM_ONE);
    signals[i] = (guint8) ((guint16) (a * b + 256) >> 9);
  }
}

SK_INLINE void
make_signals (SkActivity *activity, SkSide turn)
{
  pair_sums (activity->sums[turn], activity->signals);
  pair_sums (activity->sums[sk_side_other (turn)], activity->signals + SK_SIGNALS / 2);
}

void
sk_network_look (const SkNetwork *network, const SkPosition *position, SkActivity *activity)
{
  for (SkSide viewer = SK_WHITE; viewer <= SK_BLACK; viewer++) {
    gint16 *sums = activity->sums[viewer];

    memcpy (sums, network->weights.empty_board, sizeof activity->sums[viewer]);
    for (guint64 left = sk_position_occupied (position); left;) {
      SkPoint point = sk_points_pop (&left);
      const gint16 *row =
          piece_row (network, position, viewer, sk_position_side_at (position, point), point);

      for (int i = 0; i < SK_SUMS; i++)
        sums[i] = (gint16) (sums[i] + row[i]);
    }
  }
  make_signals (activity, position->turn);
}

SK_INLINE void
follow (const SkNetwork *network, const SkPosition *position, SkMove move,
        const SkActivity *restrict before, SkActivity *restrict after)
{
  SkSide mover = position->turn;

  for (SkSide viewer = SK_WHITE; viewer <= SK_BLACK; viewer++) {
    const gint16 *from = piece_row (network, position, viewer, mover, move.from);
    const gint16 *to = piece_row (network, position, viewer, mover, move.to);
    const gint16 *taken = piece_row (network, position, viewer, sk_side_other (mover), move.to);

    if (sk_position_is_capture (position, move))
      for (int i = 0; i < SK_SUMS; i++)
        after->sums[viewer][i] = (gint16) (before->sums[viewer][i] - from[i] + to[i] - taken[i]);
    else
      for (int i = 0; i < SK_SUMS; i++)
        after->sums[viewer][i] = (gint16) (before->sums[viewer][i] - from[i] + to[i]);
  }
  make_signals (after, sk_side_other (mover));
}

SK_FAST_TARGET static void
follow_fast (const SkNetwork *network, const SkPosition *position, SkMove move,
             const SkActivity *restrict before, SkActivity *restrict after)
{
  follow (network, position, move, before, after);
}

void
sk_network_follow (const SkNetwork *network, const SkPosition *position, SkMove move,
                   const SkActivity *before, SkActivity *after)
{
  if (network->fast)
    follow_fast (network, position, move, before, after);
  else
    follow (network, position, move, before, after);
}

/* Sets ROWS_AT_ONCE @totals, each to the dot product of the signals and a row, in bias units. */
typedef void (*Multiply) (const guint8 *signals, const Row *const *rows, int *totals);

SK_INLINE void
multiply_plain (const guint8 *signals, const Row *const *rows, int *totals)
{
  for (int row = 0; row < ROWS_AT_ONCE; row++) {
    int total = 0;

    for (int i = 0; i < SK_SIGNALS; i++)
      total += (gint16) signals[i] * (gint16) rows[row]->weights[i];
    totals[row] = total >> SK_BIAS_SHIFT;
  }
}

/* Sets the totals of the hidden layer, without its biases. */
typedef void (*Spread) (const SkNetwork *network, const guint8 *signals, int *hidden);

SK_INLINE void
spread_plain (const SkNetwork *network, const guint8 *signals, int *hidden)
{
  memset (hidden, 0, SK_HIDDEN * sizeof *hidden);
  for (int signal = 0; signal < SK_SIGNALS; signal++)
    if (signals[signal] != 0)
      for (int i = 0; i < SK_HIDDEN; i++)
        hidden[i] += signals[signal] * network->hidden[signal / GROUP_SIZE][i][signal % GROUP_SIZE];
}

#ifdef __x86_64__
SK_FAST_TARGET SK_INLINE __m256i
add_products (__m256i totals, __m256i signals, __m256i weights)
{
  return _mm256_add_epi32 (
      totals, _mm256_madd_epi16 (_mm256_maddubs_epi16 (signals, weights), _mm256_set1_epi16 (1)));
}

SK_FAST_TARGET SK_INLINE void
spread_fast (const SkNetwork *network, const guint8 *signals, int *hidden)
{
  __m256i totals[SK_HIDDEN / 8] = { 0 };
  guint64 busy = 0;

  for (int i = 0; i < GROUPS / 8; i++) {
    __m256i any = _mm256_cmpgt_epi32 (((const __m256i *) signals)[i], _mm256_setzero_si256 ());

    busy |= (guint64) _mm256_movemask_ps (_mm256_castsi256_ps (any)) << 8 * i;
  }
  while (busy) {
    int group = sk_points_pop (&busy);
    gint32 bytes;

    memcpy (&bytes, signals + group * GROUP_SIZE, sizeof bytes);
    for (int i = 0; i < SK_HIDDEN / 8; i++)
      totals[i] = add_products (totals[i], _mm256_set1_epi32 (bytes),
                                ((const __m256i *) network->hidden[group])[i]);
  }
  for (int i = 0; i < SK_HIDDEN / 8; i++)
    _mm256_storeu_si256 ((__m256i *) hidden + i, totals[i]);
}

SK_FAST_TARGET SK_INLINE void
multiply_fast (const guint8 *signals, const Row *const *rows, int *totals)
{
  __m256i parts[ROWS_AT_ONCE] = { 0 };
  __m256i halves;

#pragma GCC unroll 2
  for (int i = 0; i < SK_SIGNALS; i += sizeof (__m256i)) {
    for (int row = 0; row < ROWS_AT_ONCE; row++)
      parts[row] = add_products (parts[row], *(const __m256i *) (signals + i),
                                 *(const __m256i *) (rows[row]->weights + i));
  }
  halves = _mm256_hadd_epi32 (_mm256_hadd_epi32 (parts[0], parts[1]),
                              _mm256_hadd_epi32 (parts[2], parts[3]));
  _mm_storeu_si128 ((__m128i *) totals,
                    _mm_srai_epi32 (_mm_add_epi32 (_mm256_castsi256_si128 (halves),
                                                   _mm256_extracti128_si256 (halves, 1)),
                                    SK_BIAS_SHIFT));
}
#else
#define multiply_fast multiply_plain
#define spread_fast spread_plain
#endif

SK_INLINE int
score (const SkNetwork *network, const SkActivity *activity, int phase, int lead, int plies_left,
       Spread spread)
{
  const SkWeights *weights = &network->weights;
  const gint16 *situation_bias = weights->situation_bias[sk_situation (lead, plies_left)];
  int hidden[SK_HIDDEN];
  guint32 output = 0; /* Unsigned, so that no weights file can make it overflow */
  int logit;

  spread (network, activity->signals, hidden);
  for (int i = 0; i < SK_HIDDEN; i++) {
    int total =
        MAX ((hidden[i] >> SK_BIAS_SHIFT) + situation_bias[i] + weights->phase_bias[phase][i], 0);

    output += (guint32) (MIN (total, SK_HIDDEN_CEILING * SK_BIAS_ONE) * weights->output[phase][i]);
  }
  logit = (gint32) output / SK_OUTPUT_ONE + weights->output_bias[phase] +
          lead * weights->piece_value[phase];
  return CLAMP (logit * SK_SCORE_PER_LOGIT / SK_BIAS_ONE, -MAX_SCORE, MAX_SCORE);
}

SK_FAST_TARGET static int
score_fast (const SkNetwork *network, const SkActivity *activity, int phase, int lead,
            int plies_left)
{
  return score (network, activity, phase, lead, plies_left, spread_fast);
}

int
sk_network_score (const SkNetwork *network, const SkActivity *activity, int phase, int lead,
                  int plies_left)
{
  return network->fast ? score_fast (network, activity, phase, lead, plies_left)
                       : score (network, activity, phase, lead, plies_left, spread_plain);
}

SK_INLINE void
rank_steps (const SkNetwork *network, const SkPosition *position, const SkActivity *activity,
            const SkMove *steps, int n_steps, int *ranks, Multiply multiply)
{
  int size = position->board->size;

  for (int first = 0; first < n_steps; first += ROWS_AT_ONCE) {
    const Row *rows[ROWS_AT_ONCE];
    int totals[ROWS_AT_ONCE];

    /* The last group is filled up with the last step. */
    for (int i = 0; i < ROWS_AT_ONCE; i++) {
      SkMove step = steps[MIN (first + i, n_steps - 1)];

      rows[i] =
          &network->steps[sk_step_code ((SkMove){ sk_view_point (size, position->turn, step.from),
                                                  sk_view_point (size, position->turn, step.to) })];
    }
    multiply (activity->signals, rows, totals);
    for (int i = 0; i < ROWS_AT_ONCE; i++)
      ranks[MIN (first + i, n_steps - 1)] =
          totals[i] + network->weights.step_bias[rows[i] - network->steps];
  }
}

SK_FAST_TARGET static void
rank_steps_fast (const SkNetwork *network, const SkPosition *position, const SkActivity *activity,
                 const SkMove *steps, int n_steps, int *ranks)
{
  rank_steps (network, position, activity, steps, n_steps, ranks, multiply_fast);
}

void
sk_network_rank_steps (const SkNetwork *network, const SkPosition *position,
                       const SkActivity *activity, const SkMove *steps, int n_steps, int *ranks)
{
  if (network->fast)
    rank_steps_fast (network, position, activity, steps, n_steps, ranks);
  else
    rank_steps (network, position, activity, steps, n_steps, ranks, multiply_plain);
}
