/* Fuzzes the weights file, and the kernels with arbitrary weights. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/kernels.h"

#define FILE_SIZE (SK_WEIGHTS_MAGIC_SIZE + sizeof (SkWeights))

/* What follows the magic is repeated until it fills a file. Any weights must give a legal move. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GByteArray) file =
      g_byte_array_append (g_byte_array_sized_new (FILE_SIZE), data, size);
  g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SkNetwork) network = NULL;
  SkAnalysis analysis;

  while (file->len > SK_WEIGHTS_MAGIC_SIZE && file->len < FILE_SIZE)
    g_byte_array_append (file, file->data + SK_WEIGHTS_MAGIC_SIZE,
                         MIN (file->len - SK_WEIGHTS_MAGIC_SIZE, FILE_SIZE - file->len));
  bytes = g_bytes_new_static (file->data, file->len);
  network = sk_network_new (bytes);
  if (network == NULL)
    return 0;
  use_kernel (network, size % N_KERNELS);
  analysis =
      sk_analyse (game, &(SkSearch){ .nodes = 50, .style.network = network }, NULL, NULL, NULL);
  g_assert_cmpint (sk_game_judge (game, analysis.lines[0].moves[0]).refusal, ==, SK_REFUSAL_NONE);
  return 0;
}
