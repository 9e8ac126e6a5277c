#include "api/server/routes/analysis.h"

#include "api/server/http/error-reply.h"
#include "api/server/http/long-poll.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"
#include "core/engine/search.h"

#define DEFAULT_MOVETIME_MS 200

typedef struct {
  SkGame *game;
  int time_ms;
  SkAnalysis analysis;
} Work;

static void
work_free (gpointer work)
{
  sk_game_free (((Work *) work)->game);
  g_free (work);
}

static void
analyse (gpointer data, SkJob *job)
{
  Work *work = data;

  work->analysis = sk_analyse (work->game, &(SkSearch){ .time_ms = work->time_ms }, NULL, NULL,
                               sk_job_cancellable (job));
}

static void
reply_analysis (gpointer request, gpointer work)
{
  const SkGame *game = ((Work *) work)->game;
  const SkAnalysis *analysis = &((Work *) work)->analysis;
  SkPosition position = *sk_game_position (game);
  SkLine over = { .score = sk_final_score (sk_game_result (game), position.turn) };
  const SkLine *line = analysis->n_lines > 0 ? &analysis->lines[0] : &over;
  json_object *reply = json_object_new_object ();

  sk_json_put (reply, "legal", sk_json_legal (game));
  sk_json_put (reply, "best", line->length > 0 ? sk_json_move (&position, line->moves[0]) : NULL);
  sk_json_put_number (reply, "score", line->score);
  sk_json_put_number (reply, "depth", line->depth);
  sk_json_put (reply, "line", sk_json_line (&position, line->moves, line->length));
  sk_reply_json (request, 200, reply);
}

void
sk_handle_analysis (SkRequest *request, GError **error)
{
  static const SkJobFuncs funcs = { analyse, reply_analysis, work_free };
  static const SkParkFuncs until_done = { NULL };
  static SkJobQueue queue = { 1, .low_priority = TRUE };
  SkFields fields = sk_fields_of (request);
  g_autoptr (SkGame) game = sk_fields_game (fields);
  int time_ms =
      (int) sk_fields_number (fields, "movetime_ms", 1, SK_MAX_MOVETIME_MS, DEFAULT_MOVETIME_MS);

  sk_fields_require (fields, "position");
  if (queue.waiting.length >= SK_MAX_WAITING_ANALYSES)
    sk_refuse_busy (request);
  if (sk_request_is_answered (request))
    return;
  sk_request_park (request, &until_done, NULL);
  sk_job_enqueue (&queue, NULL, &request->job, &funcs,
                  g_memdup2 (&(Work){ g_steal_pointer (&game), time_ms }, sizeof (Work)), request);
}
