/* Trains a variant's weights, from scratch or from earlier ones. In each round the engine plays
 * itself with the current weights, or with the plain evaluation while there are none, and the model
 * is then trained on the latest games. */
#include <math.h>

#include "app/tools/options.h"
#include "app/tools/training-model.h"
#include "core/engine/neural-network.h"

#define HASH_BYTES (128 * 1024)

/* The searches get deeper each round, as the weights improve. */
#define NODES_A_ROUND 50

#define WARM_UP_BATCHES 50

/* The options that a resumed run must not change. */
typedef struct {
  SkRules rules;
  int seed;
  int round_size;
  int first_nodes;
  gboolean from_nothing;
  int model_size; /* In bytes */
} Plan;

typedef struct {
  Plan plan;
  int studies; /* Samples trained on for each new position */
  double top_rate;
  int rounds; /* Finished */
  SkModel *model;
  GArray *samples; /* Of every round, oldest first */
} Training;

typedef enum {
  PLAYING,
  TRAINING
} Stage;

/* Each stage has a seed of its own, so that resuming changes nothing. */
static GRand *
random_for (const Training *training, Stage stage)
{
  const guint32 seeds[] = { (guint32) training->plan.seed, (guint32) training->rounds, stage };

  return g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
}

static void
play_round (Training *training)
{
  const Plan *plan = &training->plan;
  g_autoptr (GRand) random = random_for (training, PLAYING);
  g_autoptr (SkEngine) engine = sk_engine_new (HASH_BYTES, 1);
  g_autoptr (GBytes) weights = sk_model_export (training->model);
  g_autoptr (SkNetwork) network = sk_network_new (weights);
  guint wanted = (guint) (training->rounds + 1) * (guint) plan->round_size;
  gboolean has_no_weights = plan->from_nothing && training->rounds == 0;
  SkSearch search = {
    .nodes = (guint64) plan->first_nodes + NODES_A_ROUND * (guint64) training->rounds,
    .style = { has_no_weights ? SK_EVALUATION_PLAIN : SK_EVALUATION_LEARNED, .network = network },
  };

  while (training->samples->len < wanted)
    sk_selfplay_sample (engine, &plan->rules, &search, random, training->samples);
  g_array_set_size (training->samples, wanted);
}

/* Trains on the later two thirds of the samples, since the earlier ones came from worse weights. */
static SkLoss
train_round (Training *training)
{
  const Plan *plan = &training->plan;
  g_autoptr (GRand) random = random_for (training, TRAINING);
  int batches = 1 + plan->round_size / SK_BATCH * training->studies;
  int end = (int) training->samples->len;
  int start = training->rounds / 3 * plan->round_size;
  SkLoss loss = { 0 };

  for (int i = 0; i < batches; i++) {
    double rate = training->top_rate * MIN (i + 1, WARM_UP_BATCHES) / WARM_UP_BATCHES *
                  (batches - i) / batches;
    SkSample batch[SK_BATCH];

    for (int j = 0; j < SK_BATCH; j++)
      batch[j] = g_array_index (training->samples, SkSample, g_rand_int_range (random, start, end));
    sk_model_learn (training->model, &plan->rules, batch, (float) rate, random, &loss);
  }
  return (SkLoss){ loss.score_error / batches / SK_BATCH, loss.step_error / batches / SK_BATCH };
}

static void
write_file (const char *path, gconstpointer data, gsize size)
{
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, data, (gssize) size, &error))
    sk_tool_fail (error->message);
}

/* A checkpoint is a memory image, so it is not portable: the plan, the rounds finished, the model
 * and the samples. */
static void
save_checkpoint (const Training *training, const char *path)
{
  g_autoptr (GString) file = g_string_new (NULL);

  if (path == NULL)
    return;
  g_string_append_len (file, (const char *) &training->plan, sizeof (Plan));
  g_string_append_len (file, (const char *) &training->rounds, sizeof (int));
  g_string_append_len (file, (const char *) training->model, sizeof (SkModel));
  g_string_append_len (file, training->samples->data,
                       (gssize) (training->samples->len * sizeof (SkSample)));
  write_file (path, file->str, file->len);
}

static void
load_checkpoint (Training *training, const char *path)
{
  const gsize model_at = sizeof (Plan) + sizeof (int);
  const gsize samples_at = model_at + sizeof (SkModel);
  g_autoptr (GError) error = NULL;
  g_autofree char *file = NULL;
  gsize size;

  if (!g_file_get_contents (path, &file, &size, &error))
    sk_tool_fail (error->message);
  if (size < samples_at || memcmp (file, &training->plan, sizeof (Plan)) != 0)
    sk_tool_fail ("the checkpoint is of a run with other options");
  memcpy (&training->rounds, file + sizeof (Plan), sizeof (int));
  memcpy (training->model, file + model_at, sizeof (SkModel));
  g_array_append_vals (training->samples, file + samples_at,
                       (size - samples_at) / sizeof (SkSample));
}

static void
write_weights (const Training *training, const char *path)
{
  g_autoptr (GBytes) weights = sk_model_export (training->model);

  write_file (path, g_bytes_get_data (weights, NULL), g_bytes_get_size (weights));
}

static SkModel *
first_model (const Plan *plan, const char *path)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) plan->seed);
  g_autoptr (GBytes) weights = NULL;
  g_autoptr (GError) error = NULL;
  SkModel *model;
  char *file;
  gsize size;

  if (path == NULL)
    return sk_model_new (&plan->rules, random);
  if (!g_file_get_contents (path, &file, &size, &error))
    sk_tool_fail (error->message);
  weights = g_bytes_new_take (file, size);
  model = sk_model_import (weights);
  if (model == NULL)
    sk_tool_fail ("--from does not name a weights file");
  return model;
}

static void
train (Training *training, int rounds, const char *output, const char *checkpoint)
{
  if (checkpoint && g_file_test (checkpoint, G_FILE_TEST_EXISTS))
    load_checkpoint (training, checkpoint);
  while (training->rounds < rounds) {
    SkLoss loss;

    play_round (training);
    save_checkpoint (training, checkpoint);
    loss = train_round (training);
    training->rounds++;
    write_weights (training, output);
    save_checkpoint (training, checkpoint);
    g_printerr ("round %d: chance off by %.4f, best step among %.2f\n", training->rounds,
                sqrt (loss.score_error), exp (loss.step_error));
  }
}

int
main (int argc, char **argv)
{
  Training training = {
    { .round_size = 200000, .first_nodes = 250, .model_size = sizeof (SkModel) },
    .studies = 24,
    .top_rate = 0.002
  };
  int rounds = 20;
  g_autofree char *from = NULL;
  g_autofree char *output = NULL;
  g_autofree char *checkpoint = NULL;
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, "Start from these weights, not from nothing",
      "FILE" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output, "Write the weights here after each round",
      "FILE" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "Rounds in all (20)", "N" },
    { "round-size", 0, 0, G_OPTION_ARG_INT, &training.plan.round_size, "Positions a round (200000)",
      "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &training.plan.first_nodes,
      "Nodes a move in the first round (250)", "N" },
    { "studies", 0, 0, G_OPTION_ARG_INT, &training.studies,
      "Positions studied for each one played (24)", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &training.top_rate, "The highest rate of learning (0.002)",
      "R" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &checkpoint,
      "Save the work here, and resume from it", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  SkToolOptions options =
      sk_tool_parse (argv, "Learn the weights of a variant by self-play.", entries);

  if (output == NULL)
    sk_tool_fail ("--output is needed");
  if (!(training.top_rate > 0 && training.top_rate < 1))
    sk_tool_fail ("--rate must be between 0 and 1");
  training.plan.rules = options.rules;
  training.plan.seed = options.seed;
  training.plan.from_nothing = from == NULL;
  training.model = first_model (&training.plan, from);
  training.samples = g_array_new (FALSE, FALSE, sizeof (SkSample));
  train (&training, rounds, output, checkpoint);
  g_array_unref (training.samples);
  g_aligned_free (training.model);
  return 0;
}
