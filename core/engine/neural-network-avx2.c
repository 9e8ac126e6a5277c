/* The network's kernel for AVX2. */
#include "core/engine/neural-network.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET SK_FAST_TARGET

G_STATIC_ASSERT (SK_GROUPS <= 64);

/* Packing clips a product at zero, so only one of its factors needs clipping. */
TARGET SK_INLINE __m256i
pair_products (const __m256i *sums)
{
  __m256i one = _mm256_set1_epi16 (SK_SUM_ONE);
  __m256i a = _mm256_min_epi16 (_mm256_max_epi16 (sums[0], _mm256_setzero_si256 ()), one);

  return _mm256_mulhrs_epi16 (_mm256_slli_epi16 (a, 6), _mm256_min_epi16 (sums[SK_SUMS / 32], one));
}

TARGET SK_INLINE void
activate (const gint16 *sums, guint8 *activations)
{
  for (int i = 0; i < SK_ACTIVATIONS / 64; i++) {
    const __m256i *two = (const __m256i *) sums + 2 * i;

    ((__m256i *) activations)[i] = _mm256_permute4x64_epi64 (
        _mm256_packus_epi16 (pair_products (two), pair_products (two + 1)),
        _MM_SHUFFLE (3, 1, 2, 0));
  }
}

TARGET SK_INLINE __m256i
add_products (__m256i totals, __m256i activations, __m256i weights)
{
  return _mm256_add_epi32 (totals, _mm256_madd_epi16 (_mm256_maddubs_epi16 (activations, weights),
                                                      _mm256_set1_epi16 (1)));
}

/* Most activations are zero, so groups that are all zero are skipped. */
TARGET SK_INLINE void
hidden_layer (const SkNetwork *network, const guint8 *activations, int *hidden)
{
  __m256i totals[SK_HIDDEN / 8] = { 0 };
  guint64 nonzero = 0;

  for (int i = 0; i < SK_GROUPS / 8; i++) {
    __m256i any = _mm256_cmpgt_epi32 (((const __m256i *) activations)[i], _mm256_setzero_si256 ());

    nonzero |= (guint64) _mm256_movemask_ps (_mm256_castsi256_ps (any)) << 8 * i;
  }
  while (nonzero) {
    int group = sk_points_pop (&nonzero);
    gint32 bytes;

    memcpy (&bytes, activations + group * SK_GROUP_SIZE, sizeof bytes);
    for (int i = 0; i < SK_HIDDEN / 8; i++)
      totals[i] = add_products (totals[i], _mm256_set1_epi32 (bytes),
                                ((const __m256i *) network->hidden[group])[i]);
  }
  for (int i = 0; i < SK_HIDDEN / 8; i++)
    _mm256_storeu_si256 ((__m256i *) hidden + i, totals[i]);
}

TARGET SK_INLINE void
dot_rows (const guint8 *activations, const SkStepRow *const *rows, int *totals)
{
  __m256i parts[SK_ROWS_AT_ONCE] = { 0 };
  __m256i halves;

#pragma GCC unroll 2
  for (int i = 0; i < SK_ACTIVATIONS; i += sizeof (__m256i)) {
    for (int row = 0; row < SK_ROWS_AT_ONCE; row++)
      parts[row] = add_products (parts[row], *(const __m256i *) (activations + i),
                                 *(const __m256i *) (rows[row]->weights + i));
  }
  halves = _mm256_hadd_epi32 (_mm256_hadd_epi32 (parts[0], parts[1]),
                              _mm256_hadd_epi32 (parts[2], parts[3]));
  _mm_storeu_si128 ((__m128i *) totals,
                    _mm_srai_epi32 (_mm_add_epi32 (_mm256_castsi256_si128 (halves),
                                                   _mm256_extracti128_si256 (halves, 1)),
                                    SK_BIAS_SHIFT));
}

#include "core/engine/neural-network-forward-pass.h"

const SkKernel sk_kernel_avx2 = { update, score, rank_steps };
#endif
