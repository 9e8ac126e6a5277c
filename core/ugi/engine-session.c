#include "config.h"

#include "core/ugi/engine-session.h"

#include "core/base/job.h"
#include "core/base/printable.h"
#include "core/base/translate.h"
#include "core/coach/engine-lines.h"
#include "core/engine/neural-network.h"
#include "core/rules/notation/notation.h"
#include "core/ugi/command-parser.h"

#define MIB ((gsize) 1024 * 1024)

/* Several times what the longest game needs. */
#define MAX_LINE MIB

/* The data of a search's job. It prints from the worker, so that no line waits for the reader. It
 * borrows the engine and the network, so the session never cancels the job: it stops the search and
 * waits for it. */
typedef struct {
  FILE *output;
  SkEngine *engine; /* NULL for a fresh one each move, as the lower levels have in a game */
  SkGame *game;
  SkSearch search;
  SkTimeLeft clock;
  GCancellable *stop;
  gboolean until_stopped;
  guint64 reported_nodes;
  SkMove best;
} Go;

typedef struct {
  FILE *output;
  SkLanguage language;
  SkUgiSettings defaults, settings;
  SkEngine *engine;
  SkNetwork *network;
  SkGame *game;
  guint32 game_seed;
  SkJob *job;
  Go go; /* Only the job may change it while there is one */
} Session;

/* One call to stdio is atomic, so the two threads' lines do not mix. */
static void G_GNUC_PRINTF (2, 3) print (FILE *output, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  vfprintf (output, format, arguments);
  va_end (arguments);
  fflush (output);
}

static void
print_error (const Session *session, const char *message)
{
  g_autofree char *printable = sk_printable (message);

  print (session->output, "info string error: %s\n", printable);
}

static void
report_line (GString *text, const Go *go, const SkAnalysis *analysis, int rank)
{
  const SkLine *line = &analysis->lines[rank];
  g_autofree char *moves = sk_line_text (line, sk_game_position (go->game), line->length);

  g_string_append_printf (text, "info depth %d", line->depth);
  if (go->search.lines > 1)
    g_string_append_printf (text, " multipv %d", rank + 1);
  g_string_append_printf (text,
                          " score cp %d nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT
                          " nps %" G_GUINT64_FORMAT " pv %s\n",
                          line->score, analysis->nodes, analysis->time_ms,
                          analysis->nodes * 1000 / MAX (analysis->time_ms, 1), moves);
}

static void
report (const SkAnalysis *analysis, gpointer data)
{
  Go *go = data;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int rank = 0; rank < analysis->n_lines; rank++)
    report_line (text, go, analysis, rank);
  go->reported_nodes = analysis->nodes;
  print (go->output, "%s", text->str);
}

static void
print_best_move (const Go *go)
{
  print (go->output, "bestmove %s\n", sk_move_name (sk_game_position (go->game), go->best).text);
}

static void
run_search (gpointer data, SkJob *job)
{
  Go *go = data;
  SkAnalysis analysis =
      go->engine ? sk_engine_search (go->engine, go->game, &go->search, report, go, go->stop)
                 : sk_analyse (go->game, &go->search, report, go, go->stop);

  if (analysis.nodes != go->reported_nodes)
    report (&analysis, go);
  go->best = analysis.lines[0].moves[0];
  if (!go->until_stopped)
    print_best_move (go);
}

/* Waits for the search, if there is one. A search with no limit is always stopped first. */
static void
finish_search (Session *session, gboolean at_once)
{
  Go *go = &session->go;

  if (session->job == NULL)
    return;
  if (at_once || go->until_stopped)
    g_cancellable_cancel (go->stop);
  while (session->job != NULL)
    g_main_context_iteration (NULL, TRUE);
  if (go->until_stopped)
    print_best_move (go);
  g_object_unref (go->stop);
  sk_game_free (go->game);
}

/* The tighter of a level's @limit, where 0 is none, and one from `go`, where -1 is none. */
static gint64
tighten (gint64 limit, gint64 asked)
{
  if (asked < 0)
    return limit;
  return MAX (limit > 0 ? MIN (limit, asked) : asked, 1);
}

static void
plan_search (const Session *session, const SkUgiLimits *limits, Go *go)
{
  const SkUgiSettings *settings = &session->settings;
  const SkRules *rules = sk_game_rules (session->game);
  int rating = settings->rating ? settings->rating : sk_level_rating (rules, settings->level);
  SkSearch *search = &go->search;

  *search = sk_rated_search (session->game, rating,
                             settings->seed ? (guint32) settings->seed : session->game_seed);
  if (rating >= sk_top_rating (rules)) {
    *search = (SkSearch){ .style.contempt = search->style.contempt };
    go->engine = session->engine;
  }
  search->depth = (int) tighten (search->depth, MIN (limits->depth, SK_MAX_DEPTH));
  search->nodes = (guint64) tighten ((gint64) search->nodes, limits->nodes);
  search->time_ms = tighten (0, limits->time_ms);
  search->lines = settings->lines;
  search->style.network = session->network;
  if (settings->evaluation == SK_EVALUATION_PLAIN)
    search->style.evaluation = SK_EVALUATION_PLAIN;

  go->clock = limits->clocks[sk_game_position (session->game)->turn];
  if (go->clock.left_ms >= 0 && !limits->infinite) {
    search->clock = &go->clock;
    search->hurry_if_forced = TRUE;
  }
  go->until_stopped =
      limits->infinite || !(search->depth || search->nodes || search->time_ms || search->clock);
}

static void
start_search (Session *session, const SkUgiLimits *limits)
{
  static const SkJobFuncs funcs = { run_search };

  finish_search (session, FALSE);
  if (sk_game_is_over (session->game)) {
    print (session->output, "info string %s\nbestmove 0000\n",
           sk_translate (session->language, "The game is over"));
    return;
  }
  session->go =
      (Go){ session->output, .game = sk_game_copy (session->game), .stop = g_cancellable_new () };
  plan_search (session, limits, &session->go);
  sk_job_start (&session->job, &funcs, &session->go, session);
}

static const char *
answer_query (const SkGame *game, SkUgiQuery query)
{
  static const char *const results[] = {
    [SK_WHITE] = "p1win", [SK_BLACK] = "p2win", [SK_NOBODY] = "draw"
  };

  if (query == SK_UGI_QUERY_RESULT)
    return sk_game_is_over (game) ? results[sk_game_result (game).winner] : "none";
  if (query == SK_UGI_QUERY_GAME_OVER)
    return sk_game_is_over (game) ? "true" : "false";
  return sk_game_position (game)->turn == SK_WHITE ? "true" : "false";
}

static void
set_game (Session *session, SkGame *game)
{
  sk_game_free (session->game);
  session->game = game;
}

static void
start_game (Session *session)
{
  set_game (session, sk_game_new (&session->settings.rules, NULL));
  session->game_seed = g_random_int ();
}

static SkNetwork *
read_network (const char *path, SkLanguage language, GError **error)
{
  /* Reading one byte too many detects a longer file without reading all of it. */
  gsize size = SK_WEIGHTS_MAGIC_SIZE + sizeof (SkWeights) + 1;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = g_malloc (size);
  g_autoptr (GBytes) bytes = NULL;
  SkNetwork *network;

  if (!stream || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, size, &size, NULL, error))
    return NULL;
  bytes = g_bytes_new_static (data, size);
  network = sk_network_new (bytes);
  if (network == NULL)
    sk_ugi_refuse (error, "%s", sk_translate (language, "That is not a weights file"));
  return network;
}

static void
load_weights (Session *session, const char *path)
{
  g_autoptr (GError) error = NULL;
  SkNetwork *network = *path && strcmp (path, "<empty>") != 0
                           ? read_network (path, session->language, &error)
                           : NULL;

  if (error) {
    print_error (session, error->message);
    return;
  }
  sk_network_free (session->network);
  session->network = network;
  sk_engine_reset (session->engine);
}

static void
apply_settings (Session *session, const SkUgiSettings *settings)
{
  SkUgiSettings old = session->settings;
  SkRules rules = settings->rules;

  if (settings->hash_mib != old.hash_mib || settings->threads != old.threads) {
    SkEngine *engine = sk_engine_new (settings->hash_mib * MIB, settings->threads);

    if (engine == NULL) {
      print_error (session,
                   sk_translate (session->language, "There is not enough memory for that"));
      return;
    }
    sk_engine_free (session->engine);
    session->engine = engine;
  }
  session->settings = *settings;
  if (rules.size != old.rules.size) {
    start_game (session);
  } else if (!sk_rules_equal (&rules, &old.rules)) {
    rules.size = sk_game_rules (session->game)->size;
    set_game (session, sk_game_new (&rules, sk_game_position (session->game)));
  }
}

static void
introduce (const Session *session)
{
  g_autofree char *options = sk_ugi_settings_describe (&session->defaults);

  print (session->output,
         "id name Surakarta " SK_VERSION "\nid author The Surakarta authors\n%s\nugiok\n", options);
}

static void
execute (Session *session, SkUgiRequest *request)
{
  switch (request->verb) {
  case SK_UGI_NOTHING:
    break;
  case SK_UGI_HELLO:
    introduce (session);
    break;
  case SK_UGI_IS_READY:
    print (session->output, "readyok\n");
    break;
  case SK_UGI_SET_OPTION:
    finish_search (session, FALSE);
    if (request->weights_path)
      load_weights (session, request->weights_path);
    apply_settings (session, &request->settings);
    break;
  case SK_UGI_NEW_GAME:
    finish_search (session, FALSE);
    sk_engine_reset (session->engine);
    start_game (session);
    /* Load the network now, so that it does not cost time on the clock. */
    sk_network_get (sk_game_rules (session->game));
    break;
  case SK_UGI_POSITION:
    set_game (session, g_steal_pointer (&request->game));
    break;
  case SK_UGI_GO:
    start_search (session, &request->limits);
    break;
  case SK_UGI_STOP:
  case SK_UGI_QUIT:
    finish_search (session, TRUE);
    break;
  case SK_UGI_QUERY:
    print (session->output, "response %s\n", answer_query (session->game, request->query));
    break;
  }
}

/* Keeps only MAX_LINE + 1 bytes of a longer line, which is enough to detect it. */
static gboolean
read_line (FILE *input, GString *line)
{
  int byte;

  g_string_truncate (line, 0);
  while ((byte = getc_unlocked (input)) != EOF && byte != '\n')
    if (line->len <= MAX_LINE)
      g_string_append_c (line, byte ? (char) byte : '?');
  return byte != EOF || line->len > 0;
}

void
sk_ugi_serve (FILE *input, FILE *output, const SkRules *rules, SkLanguage language)
{
  Session session = { output, language, sk_ugi_settings_new (rules), sk_ugi_settings_new (rules) };
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean quit = FALSE;

  session.engine = sk_engine_new (session.settings.hash_mib * MIB, session.settings.threads);
  if (session.engine == NULL)
    g_error ("No memory for the hash table");
  start_game (&session);
  while (!quit && read_line (input, line)) {
    g_auto (SkUgiRequest) request = { 0 };
    g_autoptr (GError) error = NULL;

    if (line->len > MAX_LINE) {
      print_error (&session, sk_translate (language, "A line may be at most 1 MiB long"));
    } else if (!sk_ugi_request_parse (&request, line->str, &session.settings, language, &error)) {
      print_error (&session, error->message);
      /* A runner that uses this engine as its referee asks next whether the game is over. */
      if (request.game != NULL && sk_game_is_over (request.game))
        execute (&session, &request);
    } else {
      execute (&session, &request);
      quit = request.verb == SK_UGI_QUIT;
    }
  }
  finish_search (&session, FALSE);
  sk_game_free (session.game);
  sk_network_free (session.network);
  sk_engine_free (session.engine);
}
