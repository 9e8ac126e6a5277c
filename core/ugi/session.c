#include "config.h"

#include "core/ugi/session.h"

#include "core/base/catalogue.h"
#include "core/base/printable.h"
#include "core/engine/network.h"
#include "core/rules/notation/notation.h"
#include "core/ugi/request.h"

#define MIB ((gsize) 1024 * 1024)

/* Several times what the longest game needs. */
#define MAX_LINE MIB

/* A search in progress, which owns what the reading thread might change. */
typedef struct {
  GThread *thread;
  GCancellable *cancellable;
  SkEngine *engine; /* NULL for a fresh one, as the lower levels have in the game */
  SkGame *game;
  SkSearch search;
  SkTimeLeft clock;
  gboolean until_stopped;
  guint64 reported_nodes;
} Thought;

typedef struct {
  SkLanguage language;
  SkUgiSettings defaults, settings;
  SkEngine *engine;
  SkNetwork *network;
  SkGame *game;
  guint32 game_seed;
  Thought thought;
} Session;

/* One call to stdio is atomic, so the two threads' lines do not mix. */
static void G_GNUC_PRINTF (1, 2) say (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  puts (line);
  fflush (stdout);
}

static void
complain (const char *message)
{
  g_autofree char *printable = sk_printable (message);

  say ("info string error: %s", printable);
}

static void
report_line (GString *text, const Thought *thought, const SkAnalysis *analysis, int rank)
{
  const SkLine *line = &analysis->lines[rank];
  SkPosition position = *sk_game_position (thought->game);

  g_string_append_printf (text, "%sinfo depth %d", rank > 0 ? "\n" : "", line->depth);
  if (thought->search.lines > 1)
    g_string_append_printf (text, " multipv %d", rank + 1);
  g_string_append_printf (text,
                          " score cp %d nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT
                          " nps %" G_GUINT64_FORMAT " pv",
                          line->score, analysis->nodes, analysis->time_ms,
                          analysis->nodes * 1000 / MAX (analysis->time_ms, 1));
  for (int i = 0; i < line->length; i++) {
    g_string_append_printf (text, " %s", sk_move_name (&position, line->moves[i]).text);
    sk_position_play (&position, line->moves[i]);
  }
}

static void
report (const SkAnalysis *analysis, gpointer data)
{
  Thought *thought = data;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int rank = 0; rank < analysis->n_lines; rank++)
    report_line (text, thought, analysis, rank);
  thought->reported_nodes = analysis->nodes;
  say ("%s", text->str);
}

static void
wait_until_cancelled (GCancellable *cancellable)
{
  GPollFD event;

  if (!g_cancellable_make_pollfd (cancellable, &event))
    return;
  while (!g_cancellable_is_cancelled (cancellable))
    g_poll (&event, 1, -1);
  g_cancellable_release_fd (cancellable);
}

static gpointer
think (gpointer data)
{
  Thought *thought = data;
  SkAnalysis analysis =
      thought->engine
          ? sk_engine_search (thought->engine, thought->game, &thought->search, report, thought,
                              thought->cancellable)
          : sk_analyse (thought->game, &thought->search, report, thought, thought->cancellable);

  if (analysis.nodes != thought->reported_nodes)
    report (&analysis, thought);
  if (thought->until_stopped)
    wait_until_cancelled (thought->cancellable);
  say ("bestmove %s",
       sk_move_name (sk_game_position (thought->game), analysis.lines[0].moves[0]).text);
  return NULL;
}

static void
finish_thinking (Thought *thought, gboolean at_once)
{
  if (thought->thread == NULL)
    return;
  if (at_once || thought->until_stopped)
    g_cancellable_cancel (thought->cancellable);
  g_thread_join (thought->thread);
  g_object_unref (thought->cancellable);
  sk_game_free (thought->game);
  *thought = (Thought){ 0 };
}

/* The tighter of a level's limit, where 0 is none, and one from `go`, where 0 is the least. */
static gint64
tighten (gint64 limit, gint64 asked)
{
  if (asked < 0)
    return limit;
  return MAX (limit > 0 ? MIN (limit, asked) : asked, 1);
}

static void
plan_search (const Session *session, const SkUgiLimits *limits, Thought *thought)
{
  const SkUgiSettings *settings = &session->settings;
  const SkRules *rules = sk_game_rules (session->game);
  int rating = settings->rating ? settings->rating : sk_level_rating (rules, settings->level);
  SkSearch *search = &thought->search;

  *search = sk_rated_search (session->game, rating,
                             settings->seed ? (guint32) settings->seed : session->game_seed);
  if (rating >= sk_level_rating (rules, SK_MAX_LEVEL)) {
    *search = (SkSearch){ .style.contempt = search->style.contempt };
    thought->engine = session->engine;
  }
  search->depth = (int) tighten (search->depth, MIN (limits->depth, SK_MAX_DEPTH));
  search->nodes = (guint64) tighten ((gint64) search->nodes, limits->nodes);
  search->time_ms = tighten (0, limits->time_ms);
  search->lines = settings->lines;
  search->style.network = session->network;
  if (settings->evaluation == SK_EVALUATION_PLAIN)
    search->style.evaluation = SK_EVALUATION_PLAIN;

  thought->clock = limits->clocks[sk_game_position (session->game)->turn];
  if (thought->clock.left_ms >= 0 && !limits->infinite) {
    search->clock = &thought->clock;
    search->hurry_if_forced = TRUE;
  }
  thought->until_stopped =
      limits->infinite || !(search->depth || search->nodes || search->time_ms || search->clock);
}

static void
go (Session *session, const SkUgiLimits *limits)
{
  Thought *thought = &session->thought;

  finish_thinking (thought, FALSE);
  if (sk_game_is_over (session->game)) {
    say ("info string %s", sk_translate (session->language, "The game is over"));
    say ("bestmove 0000");
    return;
  }
  plan_search (session, limits, thought);
  thought->game = sk_game_copy (session->game);
  thought->cancellable = g_cancellable_new ();
  thought->thread = g_thread_new ("think", think, thought);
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
  /* One byte more than a weights file has shows that this is something else, however long. */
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
    complain (error->message);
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
      complain (sk_translate (session->language, "There is not enough memory for that"));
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

  say ("id name Surakarta " SK_VERSION "\nid author The Surakarta authors\n%s\nugiok", options);
}

static void
obey (Session *session, SkUgiRequest *request)
{
  switch (request->verb) {
  case SK_UGI_NOTHING:
    break;
  case SK_UGI_HELLO:
    introduce (session);
    break;
  case SK_UGI_IS_READY:
    say ("readyok");
    break;
  case SK_UGI_SET_OPTION:
    finish_thinking (&session->thought, FALSE);
    if (request->weights_path)
      load_weights (session, request->weights_path);
    apply_settings (session, &request->settings);
    break;
  case SK_UGI_NEW_GAME:
    finish_thinking (&session->thought, FALSE);
    sk_engine_reset (session->engine);
    start_game (session);
    /* Better now than on the clock. */
    sk_network_get (sk_game_rules (session->game));
    break;
  case SK_UGI_POSITION:
    set_game (session, g_steal_pointer (&request->game));
    break;
  case SK_UGI_GO:
    go (session, &request->limits);
    break;
  case SK_UGI_STOP:
  case SK_UGI_QUIT:
    finish_thinking (&session->thought, TRUE);
    break;
  case SK_UGI_QUERY:
    say ("response %s", answer_query (session->game, request->query));
    break;
  }
}

/* Of a line that is too long it keeps just enough to show that. */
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
sk_ugi_serve (FILE *input, const SkRules *rules, SkLanguage language)
{
  Session session = { language, sk_ugi_settings_new (rules), sk_ugi_settings_new (rules) };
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
      complain (sk_translate (language, "A line may be at most 1 MiB long"));
    } else if (!sk_ugi_request_parse (&request, line->str, &session.settings, language, &error)) {
      complain (error->message);
      /* A runner that uses this engine as its referee asks next whether the game is over. */
      if (request.game != NULL && sk_game_is_over (request.game))
        obey (&session, &request);
    } else {
      obey (&session, &request);
      quit = request.verb == SK_UGI_QUIT;
    }
  }
  finish_thinking (&session.thought, FALSE);
  sk_game_free (session.game);
  sk_network_free (session.network);
  sk_engine_free (session.engine);
}
