/* Loads networks, and has the portable kernel. */
#include "core/engine/neural-network.h"
#include "core/engine/cpu-avx512.h"
#include "core/engine/engine-resources.h"

SK_INLINE void
activate (const gint16 *restrict sums, guint8 *restrict activations)
{
  for (int i = 0; i < SK_SUMS / 2; i++) {
    gint16 a = MAX (sums[i], 0);
    gint16 b = MAX (sums[i + SK_SUMS / 2], 0);

    a = MIN (a, SK_SUM_ONE);
    b = MIN (b, SK_SUM_ONE);
    activations[i] = (guint8) ((guint16) (a * b + 256) >> 9);
  }
}

SK_INLINE void
hidden_layer (const SkNetwork *network, const guint8 *activations, int *hidden)
{
  memset (hidden, 0, SK_HIDDEN * sizeof *hidden);
  for (int input = 0; input < SK_ACTIVATIONS; input++)
    if (activations[input] != 0)
      for (int i = 0; i < SK_HIDDEN; i++)
        hidden[i] +=
            activations[input] * network->hidden[input / SK_GROUP_SIZE][i][input % SK_GROUP_SIZE];
}

SK_INLINE void
dot_rows (const guint8 *activations, const SkStepRow *const *rows, int *totals)
{
  for (int row = 0; row < SK_ROWS_AT_ONCE; row++) {
    int total = 0;

    for (int i = 0; i < SK_ACTIVATIONS; i++)
      total += (gint16) activations[i] * (gint16) rows[row]->weights[i];
    totals[row] = total >> SK_BIAS_SHIFT;
  }
}

#define TARGET
#include "core/engine/neural-network-forward-pass.h"

const SkKernel sk_kernel_plain = { update, score, rank_steps };

static gint8
to_byte (gint16 weight)
{
  return (gint8) CLAMP (weight, -G_MAXINT8, G_MAXINT8);
}

gboolean
sk_weights_read (GBytes *file, SkWeights *weights)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  gint16 *numbers;

  if (size != SK_WEIGHTS_MAGIC_SIZE + sizeof *weights ||
      memcmp (data, SK_WEIGHTS_MAGIC, SK_WEIGHTS_MAGIC_SIZE) != 0)
    return FALSE;
  numbers = memcpy (weights, data + SK_WEIGHTS_MAGIC_SIZE, sizeof *weights);
  for (gsize i = 0; i < sizeof *weights / sizeof *numbers; i++)
    numbers[i] = GINT16_FROM_LE (numbers[i]);
  return TRUE;
}

SkNetwork *
sk_network_new (GBytes *bytes)
{
  g_autoptr (SkNetwork) network = g_aligned_alloc (1, sizeof *network, G_ALIGNOF (SkNetwork));

  if (!sk_weights_read (bytes, &network->weights))
    return NULL;
  for (int input = 0; input < SK_ACTIVATIONS; input++) {
    for (int i = 0; i < SK_HIDDEN; i++)
      network->hidden[input / SK_GROUP_SIZE][i][input % SK_GROUP_SIZE] =
          to_byte (network->weights.hidden[i][input]);
    for (int i = 0; i < SK_STEP_CODES; i++)
      network->steps[i].weights[input] = to_byte (network->weights.steps[i][input]);
  }
  network->kernel = sk_kernel_plain;
#ifdef __x86_64__
  if (sk_cpu_is_fast ())
    network->kernel = sk_cpu_is_wide () ? sk_kernel_avx512 : sk_kernel_avx2;
#endif
  return g_steal_pointer (&network);
}

void
sk_network_free (SkNetwork *network)
{
  g_aligned_free (network);
}

const SkNetwork *
sk_network_get (const SkRules *rules)
{
  static SkNetwork *networks[SK_N_VARIANTS];
  SkNetwork **network = &networks[sk_variant_of (rules)];

  if (g_once_init_enter (network)) {
    g_autofree char *path =
        g_strdup_printf ("/games/surakarta/Surakarta/weights/%d-%s.bin", rules->size,
                         rules->steps == SK_STEPS_ANY ? "any" : "forward");
    g_autoptr (GBytes) bytes = g_resource_lookup_data (sk_engine_get_resource (), path, 0, NULL);

    g_once_init_leave (network, sk_network_new (bytes));
  }
  return *network;
}

void
sk_network_refresh (const SkNetwork *network, const SkPosition *position,
                    SkAccumulator *accumulator)
{
  for (SkSide viewer = SK_WHITE; viewer <= SK_BLACK; viewer++) {
    gint16 *sums = accumulator->sums[viewer];

    memcpy (sums, network->weights.empty_board, sizeof accumulator->sums[viewer]);
    for (guint64 left = sk_position_occupied (position); left;) {
      SkPoint point = sk_points_pop (&left);
      const gint16 *row =
          piece_row (network, position, viewer, sk_position_side_at (position, point), point);

      for (int i = 0; i < SK_SUMS; i++)
        sums[i] = (gint16) (sums[i] + row[i]);
    }
  }
  activate_both (accumulator, position->turn);
}
