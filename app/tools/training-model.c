#include "app/tools/training-model.h"

#include <math.h>

#include "core/engine/cpu-avx512.h"
#include "core/rules/symmetry.h"

#define N_PARAMETERS (sizeof (SkParameters) / sizeof (float))
#define PAIRS (SK_SUMS / 2)

/* The weight of the step ranking's loss, relative to the score's. */
#define POLICY_WEIGHT 0.02F
/* An L1 penalty keeps most activations at zero, and the search skips those. */
#define L1_PENALTY 4e-5F
#define WEIGHT_DECAY 0.02F
/* Small enough for a signed byte, and for the sums of a full board to fit sixteen bits. */
#define WEIGHT_LIMIT (127.0F / SK_BYTE_ONE)

/* The forward and backward pass of one sample. */
typedef struct {
  SkPosition position; /* The side to move is White */
  int n_pieces;
  int rows[2][SK_MAX_POINTS]; /* Of `pieces`, by viewer */
  _Alignas(64) float sums[2][SK_SUMS];
  _Alignas(64) float activations[SK_ACTIVATIONS];
  float delta[SK_ACTIVATIONS]; /* The gradient of the activations */
} Pass;

/* Adds in a fixed order, so that the compiler may use vectors without changing the result. */
SK_INLINE float
dot (const float *restrict a, const float *restrict b)
{
  typedef float Vector __attribute__ ((vector_size (32), aligned (4), may_alias));
  Vector parts[4] = { 0 };
  float total = 0;

#pragma GCC unroll 32
  for (int i = 0; i < SK_ACTIVATIONS / 8; i++)
    parts[i % 4] += ((const Vector *) a)[i] * ((const Vector *) b)[i];
  parts[0] += parts[1] + (parts[2] + parts[3]);
  for (int lane = 0; lane < 8; lane++)
    total += parts[0][lane];
  return total;
}

SK_INLINE void
add_scaled (float *restrict to, const float *restrict from, float scale)
{
  for (int i = 0; i < SK_SUMS; i++)
    to[i] += scale * from[i];
}

SK_INLINE void
forward (const SkParameters *parameters, Pass *pass)
{
  const SkPosition *position = &pass->position;

  for (SkSide viewer = SK_WHITE; viewer <= SK_BLACK; viewer++) {
    float *sums = pass->sums[viewer];

    memcpy (sums, parameters->empty_board, sizeof parameters->empty_board);
    pass->n_pieces = 0;
    for (guint64 left = sk_position_occupied (position); left;) {
      SkPoint point = sk_points_pop (&left);
      int row = (sk_position_side_at (position, point) != viewer) * SK_MAX_POINTS +
                sk_view_point (position->board->size, viewer, point);

      pass->rows[viewer][pass->n_pieces++] = row;
      add_scaled (sums, parameters->pieces[row / SK_MAX_POINTS][row % SK_MAX_POINTS], 1);
    }
    for (int i = 0; i < SK_SUMS; i++) {
      sums[i] = MAX (sums[i], 0.0F);
      sums[i] = MIN (sums[i], 1.0F);
    }
    for (int i = 0; i < PAIRS; i++)
      pass->activations[viewer * PAIRS + i] = sums[i] * sums[i + PAIRS];
  }
  for (int i = 0; i < SK_ACTIVATIONS; i++)
    pass->delta[i] = L1_PENALTY;
}

SK_INLINE float
learn_score (SkModel *model, Pass *pass, const SkSample *sample)
{
  const SkParameters *parameters = &model->parameters;
  SkParameters *gradient = &model->gradient;
  int lead = 2 * sk_position_count (&pass->position, SK_WHITE) - pass->n_pieces;
  int phase = sk_phase (pass->position.board, pass->n_pieces);
  int situation = sk_situation (lead, sample->plies_left);
  float logit = parameters->output_bias[phase] + (float) lead * parameters->piece_value[phase];
  float hidden[SK_HIDDEN];
  float error;

  for (int i = 0; i < SK_HIDDEN; i++) {
    float total = dot (parameters->hidden[i], pass->activations) +
                  parameters->situation_bias[situation][i] + parameters->phase_bias[phase][i];

    hidden[i] = CLAMP (total, 0, SK_HIDDEN_CEILING);
    logit += hidden[i] * parameters->output[phase][i];
  }
  error = 1 / (1 + expf (-logit)) - sample->chance;

  gradient->output_bias[phase] += error;
  gradient->piece_value[phase] += error * (float) lead;
  for (int i = 0; i < SK_HIDDEN; i++) {
    float delta = error * parameters->output[phase][i];

    gradient->output[phase][i] += error * hidden[i];
    if (hidden[i] <= 0 || hidden[i] >= SK_HIDDEN_CEILING)
      continue;
    gradient->situation_bias[situation][i] += delta;
    gradient->phase_bias[phase][i] += delta;
    add_scaled (gradient->hidden[i], pass->activations, delta);
    add_scaled (pass->delta, parameters->hidden[i], delta);
  }
  return error * error;
}

SK_INLINE float
learn_steps (SkModel *model, Pass *pass, SkSteps steps, SkMove best)
{
  const SkParameters *parameters = &model->parameters;
  SkMoveList list;
  float odds[SK_MAX_MOVES];
  float total = 0;
  float cross_entropy = 0;

  list.length = 0;
  sk_add_steps (&pass->position, steps, &list);
  for (int i = 0; i < list.length; i++) {
    int code = sk_step_code (list.moves[i]);
    float logit = dot (parameters->steps[code], pass->activations) + parameters->step_bias[code];

    odds[i] = expf (CLAMP (logit, -40, 40));
    total += odds[i];
  }
  for (int i = 0; i < list.length; i++) {
    int code = sk_step_code (list.moves[i]);
    float error = odds[i] / total;

    if (sk_move_equal (list.moves[i], best))
      cross_entropy = -logf (error--);
    /* Most steps have almost no error, and would take most of the time. */
    if (fabsf (error) < 0.004F)
      continue;
    model->gradient.step_bias[code] += POLICY_WEIGHT * error;
    add_scaled (model->gradient.steps[code], pass->activations, POLICY_WEIGHT * error);
    add_scaled (pass->delta, parameters->steps[code], POLICY_WEIGHT * error);
  }
  return cross_entropy;
}

SK_INLINE void
learn_pieces (SkParameters *gradient, const Pass *pass)
{
  for (SkSide viewer = SK_WHITE; viewer <= SK_BLACK; viewer++) {
    const float *sums = pass->sums[viewer];
    _Alignas(64) float delta[SK_SUMS];

    for (int i = 0; i < PAIRS; i++) {
      delta[i] = pass->delta[viewer * PAIRS + i] * sums[i + PAIRS];
      delta[i + PAIRS] = pass->delta[viewer * PAIRS + i] * sums[i];
    }
    for (int i = 0; i < SK_SUMS; i++)
      delta[i] = sums[i] * (1 - sums[i]) > 0 ? delta[i] : 0;
    add_scaled (gradient->empty_board, delta, 1);
    for (int i = 0; i < pass->n_pieces; i++) {
      int row = pass->rows[viewer][i];

      add_scaled (gradient->pieces[row / SK_MAX_POINTS][row % SK_MAX_POINTS], delta, 1);
    }
  }
}

/* Adam, with decoupled weight decay. */
SK_INLINE void
descend (float *restrict parameters, float *restrict gradient, float *restrict mean,
         float *restrict variance, float rate)
{
  for (gsize i = 0; i < N_PARAMETERS; i++) {
    float next;

    mean[i] = 0.9F * mean[i] + 0.1F * gradient[i];
    variance[i] = 0.99F * variance[i] + 0.01F * gradient[i] * gradient[i];
    next = parameters[i] -
           rate * (mean[i] / (sqrtf (variance[i]) + 1e-4F) + WEIGHT_DECAY * parameters[i]);
    next = MAX (next, -WEIGHT_LIMIT);
    parameters[i] = MIN (next, WEIGHT_LIMIT);
    gradient[i] = 0;
  }
}

/* A full board is seldom met sideways or upside down, so it is only mirrored. */
static int
pick_symmetry (const SkRules *rules, const SkSample *sample, GRand *random)
{
  int pieces = __builtin_popcountll (sample->own | sample->enemy);
  gboolean full = sk_phase (sk_board_get (rules->size), pieces) >= SK_PHASES - 2;

  return (int) (g_rand_int (random) % (full ? 2 : sk_count_symmetries (rules->steps)));
}

SK_INLINE void
learn (SkModel *model, const SkRules *rules, const SkSample *batch, float rate, GRand *random,
       SkLoss *loss)
{
  Pass pass = { sk_position_empty (rules->size) };

  for (const SkSample *sample = batch; sample < batch + SK_BATCH; sample++) {
    int symmetry = pick_symmetry (rules, sample, random);
    SkMove best = sk_symmetry_move (symmetry, rules->size, sample->best);

    /* Nothing here captures, so the rings may stay empty. */
    pass.position.pieces[SK_WHITE] = sk_symmetry_points (symmetry, rules->size, sample->own);
    pass.position.pieces[SK_BLACK] = sk_symmetry_points (symmetry, rules->size, sample->enemy);
    forward (&model->parameters, &pass);
    loss->score_error += learn_score (model, &pass, sample);
    loss->step_error += learn_steps (model, &pass, rules->steps, best);
    learn_pieces (&model->gradient, &pass);
  }
  descend ((float *) &model->parameters, (float *) &model->gradient, (float *) &model->mean,
           (float *) &model->variance, rate);
}

SK_FAST_TARGET static void
learn_fast (SkModel *model, const SkRules *rules, const SkSample *batch, float rate, GRand *random,
            SkLoss *loss)
{
  learn (model, rules, batch, rate, random, loss);
}

SK_WIDE_TARGET static void
learn_wide (SkModel *model, const SkRules *rules, const SkSample *batch, float rate, GRand *random,
            SkLoss *loss)
{
  learn (model, rules, batch, rate, random, loss);
}

void
sk_model_learn (SkModel *model, const SkRules *rules, const SkSample *batch, float rate,
                GRand *random, SkLoss *loss)
{
  if (sk_cpu_is_wide ())
    learn_wide (model, rules, batch, rate, random, loss);
  else if (sk_cpu_is_fast ())
    learn_fast (model, rules, batch, rate, random, loss);
  else
    learn (model, rules, batch, rate, random, loss);
}

static void
randomise (float *numbers, gsize count, double middle, double reach, GRand *random)
{
  for (gsize i = 0; i < count; i++)
    numbers[i] = (float) g_rand_double_range (random, middle - reach, middle + reach);
}

SkModel *
sk_model_new (const SkRules *rules, GRand *random)
{
  SkModel *model = g_aligned_alloc0 (1, sizeof *model, 64);
  SkParameters *parameters = &model->parameters;

  /* Points that are off the board keep zeros, which compress to nothing. */
  for (guint64 left = sk_board_get (rules->size)->points; left;) {
    SkPoint point = sk_points_pop (&left);

    randomise (parameters->pieces[0][point], SK_SUMS, 0, 0.15, random);
    randomise (parameters->pieces[1][point], SK_SUMS, 0, 0.15, random);
  }
  randomise (parameters->empty_board, SK_SUMS, 0.3, 0.1, random);
  for (int i = 0; i < SK_HIDDEN; i++)
    randomise (parameters->hidden[i], SK_ACTIVATIONS, 0, 0.15, random);
  for (int phase = 0; phase < SK_PHASES; phase++) {
    for (int i = 0; i < SK_HIDDEN; i++) {
      parameters->phase_bias[phase][i] = 0.2F;
      parameters->output[phase][i] = i % 2 ? 0.2F : -0.2F;
    }
    parameters->piece_value[phase] = 1;
  }
  return model;
}

/* The integer that stands for 1 at @offset in the parameters. */
static float
unit_at (gsize offset)
{
  if (offset < offsetof (SkParameters, hidden))
    return SK_SUM_ONE;
  if (offset < offsetof (SkParameters, step_bias))
    return SK_BYTE_ONE;
  if (offset >= offsetof (SkParameters, output) && offset < offsetof (SkParameters, output_bias))
    return SK_OUTPUT_ONE;
  return SK_BIAS_ONE;
}

GBytes *
sk_model_export (const SkModel *model)
{
  const float *parameters = (const float *) &model->parameters;
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) SK_WEIGHTS_MAGIC, SK_WEIGHTS_MAGIC_SIZE);
  for (gsize i = 0; i < N_PARAMETERS; i++) {
    gint16 number = GINT16_TO_LE (lrintf (parameters[i] * unit_at (i * sizeof (float))));

    g_byte_array_append (file, (const guint8 *) &number, sizeof number);
  }
  return g_byte_array_free_to_bytes (file);
}

SkModel *
sk_model_import (GBytes *file)
{
  g_autofree SkWeights *weights = g_new (SkWeights, 1);
  SkModel *model;

  if (!sk_weights_read (file, weights))
    return NULL;
  model = g_aligned_alloc0 (1, sizeof *model, 64);
  for (gsize i = 0; i < N_PARAMETERS; i++)
    ((float *) &model->parameters)[i] =
        (float) ((gint16 *) weights)[i] / unit_at (i * sizeof (float));
  return model;
}
