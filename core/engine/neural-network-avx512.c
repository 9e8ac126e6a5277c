/* The network's kernel for AVX-512 with VNNI. */
#include "core/engine/cpu-avx512.h"
#include "core/engine/neural-network.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET SK_WIDE_TARGET

/* Separate running totals, so that each product need not wait for the last. */
#define CHAINS 4

G_STATIC_ASSERT (SK_HIDDEN == 32);

/* Packing clips a product at zero, so only one of its factors needs clipping. */
TARGET SK_INLINE __m512i
pair_products (const __m512i *sums)
{
  __m512i one = _mm512_set1_epi16 (SK_SUM_ONE);
  __m512i a = _mm512_min_epi16 (_mm512_max_epi16 (sums[0], _mm512_setzero_si512 ()), one);

  return _mm512_mulhrs_epi16 (_mm512_slli_epi16 (a, 6), _mm512_min_epi16 (sums[SK_SUMS / 64], one));
}

TARGET SK_INLINE void
activate (const gint16 *sums, guint8 *activations)
{
  for (int i = 0; i < SK_ACTIVATIONS / 128; i++) {
    const __m512i *two = (const __m512i *) sums + 2 * i;

    ((__m512i *) activations)[i] = _mm512_permutexvar_epi64 (
        _mm512_setr_epi64 (0, 2, 4, 6, 1, 3, 5, 7),
        _mm512_packus_epi16 (pair_products (two), pair_products (two + 1)));
  }
}

/* At this width it is quicker to multiply the zero groups than to find them. */
TARGET SK_INLINE void
hidden_layer (const SkNetwork *network, const guint8 *activations, int *hidden)
{
  __m512i totals[2][CHAINS] = { 0 };

#pragma GCC unroll 64
  for (int group = 0; group < SK_GROUPS; group++) {
    gint32 bytes;

    memcpy (&bytes, activations + group * SK_GROUP_SIZE, sizeof bytes);
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++)
      totals[half][group % CHAINS] =
          _mm512_dpbusd_epi32 (totals[half][group % CHAINS], _mm512_set1_epi32 (bytes),
                               ((const __m512i *) network->hidden[group])[half]);
  }
#pragma GCC unroll 2
  for (int half = 0; half < 2; half++)
    ((__m512i *) hidden)[half] =
        _mm512_add_epi32 (_mm512_add_epi32 (totals[half][0], totals[half][1]),
                          _mm512_add_epi32 (totals[half][2], totals[half][3]));
}

TARGET SK_INLINE void
dot_rows (const guint8 *activations, const SkStepRow *const *rows, int *totals)
{
#pragma GCC unroll 4
  for (int row = 0; row < SK_ROWS_AT_ONCE; row++) {
    __m512i total = _mm512_setzero_si512 ();

#pragma GCC unroll 4
    for (int i = 0; i < SK_ACTIVATIONS / 64; i++)
      total = _mm512_dpbusd_epi32 (total, ((const __m512i *) activations)[i],
                                   ((const __m512i *) rows[row]->weights)[i]);
    totals[row] = _mm512_reduce_add_epi32 (total) >> SK_BIAS_SHIFT;
  }
}

#include "core/engine/neural-network-forward-pass.h"

const SkKernel sk_kernel_avx512 = { update, score, rank_steps };
#endif
