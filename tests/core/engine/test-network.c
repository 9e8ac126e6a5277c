/* The network's arithmetic and its file. */
#include "tests/support/kernels.h"
#include "tests/support/variants.h"

static void
test_update_matches_refresh (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 5 * N_VARIANTS; i++) {
    g_autoptr (SkGame) game = random_game (variant (i), random);
    const SkNetwork *network = sk_network_get (sk_game_rules (game));
    SkAccumulator before, updated, refreshed;

    sk_network_refresh (network, sk_game_position_at (game, 0), &before);
    for (int ply = 0; ply < sk_game_ply (game); ply++) {
      network->kernel.update (network, sk_game_position_at (game, ply), sk_game_move_at (game, ply),
                              &before, &updated);
      sk_network_refresh (network, sk_game_position_at (game, ply + 1), &refreshed);
      g_assert_cmpmem (&updated, sizeof updated, &refreshed, sizeof refreshed);
      before = updated;
    }
  }
}

static void
test_colours_are_alike (void)
{
  SkPosition white = sk_test_position ("bb.bb./.b..b./..w.../...b../ww..w./.www.w w 0");
  SkPosition black = sk_test_position (".bbb.b/bb..b./...w../..b.../.w..w./ww.ww. b 0");
  SkAccumulator first, second;

  sk_network_refresh (sk_network_get (&SK_RULES_DEFAULT), &white, &first);
  sk_network_refresh (sk_network_get (&SK_RULES_DEFAULT), &black, &second);
  g_assert_cmpmem (first.activations, SK_ACTIVATIONS, second.activations, SK_ACTIVATIONS);
}

static SkNetwork *
random_network (gsize size, const char *magic)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint8 *data = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  for (gsize i = 0; i < size; i++)
    data[i] = i < SK_WEIGHTS_MAGIC_SIZE ? (guint8) magic[i] : (guint8) g_rand_int (random);
  return sk_network_new (bytes);
}

/* Random weights reach the extremes, where they could most easily differ. */
static void
test_instruction_sets_agree (void)
{
  g_autoptr (SkGame) game = sk_test_game (variant (1), NULL, "a3-a4 h6-h5");
  g_autoptr (SkNetwork) network =
      random_network (SK_WEIGHTS_MAGIC_SIZE + sizeof (SkWeights), SK_WEIGHTS_MAGIC);
  SkSearch search = { .depth = 4, .style.network = network };
  SkAnalysis plain;

  g_assert_true (use_kernel (network, KERNEL_PLAIN));
  plain = sk_analyse (game, &search, NULL, NULL, NULL);
  for (int set = KERNEL_AVX2; set < N_KERNELS; set++) {
    SkAnalysis fast;

    if (!use_kernel (network, set))
      continue;
    fast = sk_analyse (game, &search, NULL, NULL, NULL);
    g_assert_cmpuint (fast.nodes, ==, plain.nodes);
    g_assert_cmpint (fast.lines[0].score, ==, plain.lines[0].score);
  }
}

static void
test_refuses_other_files (void)
{
  g_assert_null (random_network (0, SK_WEIGHTS_MAGIC));
  g_assert_null (random_network (sizeof (SkWeights), SK_WEIGHTS_MAGIC));
  g_assert_null (random_network (SK_WEIGHTS_MAGIC_SIZE + sizeof (SkWeights), "SKWEIGH2"));
}

G_STATIC_ASSERT (N_VARIANTS *(SK_WEIGHTS_MAGIC_SIZE + sizeof (SkWeights)) <= 2 << 20);

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/update-matches-refresh", test_update_matches_refresh);
  g_test_add_func ("/network/colours-are-alike", test_colours_are_alike);
  g_test_add_func ("/network/instruction-sets-agree", test_instruction_sets_agree);
  g_test_add_func ("/network/refuses-other-files", test_refuses_other_files);
  return g_test_run ();
}
