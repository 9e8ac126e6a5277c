/* The routes that read one game: its state, its record and its positions. */
#include "api/server/http/authorization.h"
#include "api/server/http/game-cache.h"
#include "api/server/http/long-poll.h"
#include "api/server/http/reply-queue.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"

/* What a long poll waits for. */
typedef struct {
  gboolean for_turn; /* The seat's turn, or the end of the game */
  gint64 after;      /* A revision later than this one, unless it is -1 */
} Wait;

static void
reply_if_ready (SkRequest *request)
{
  const Wait *wait = request->state;
  SkStatus status = sk_table_status (request->table);
  gboolean has_turn = status == SK_STATUS_PLAYING &&
                      sk_game_position (sk_table_game (request->table))->turn == request->side;

  if ((wait->after >= 0 && sk_table_rev (request->table) > wait->after) ||
      (wait->for_turn && (has_turn || status == SK_STATUS_OVER)))
    sk_reply_game (request);
}

void
sk_handle_game (SkRequest *request, GError **error)
{
  static const SkParkFuncs long_poll = { reply_if_ready, sk_reply_game };
  SkFields fields = sk_fields_of (request);
  gboolean for_turn = sk_fields_choice (fields, "wait", "turn", -1) == 0;
  Wait wait = { for_turn, sk_fields_number (fields, "after", 0, G_MAXINT32, -1) };

  if (for_turn && request->side == SK_NOBODY)
    sk_access_deny (request);
  if (sk_request_is_answered (request))
    return;
  if (!for_turn && wait.after < 0) {
    sk_reply_game (request);
    return;
  }
  request->state = g_memdup2 (&wait, sizeof wait);
  request->free_state = g_free;
  reply_if_ready (request);
  if (!sk_request_is_answered (request))
    sk_request_park (request, &long_poll, request->table);
}

static void
begin_record (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { SK_RECORD_MIME_TYPE "; charset=utf-8",
                                      (SkPrintFunc) sk_record_to_text,
                                      (GDestroyNotify) sk_record_free };

  sk_reply_queue_print (queue, &funcs, sk_table_to_record (request->table, request->language));
}

void
sk_handle_record (SkRequest *request, GError **error)
{
  request->file_name = g_strconcat (sk_table_id (request->table), SK_RECORD_EXTENSION, NULL);
  sk_reply_queue_add (request, begin_record);
}

typedef struct {
  SkGameState *state;
  SkLanguage language;
} Replay;

static void
replay_free (gpointer replay)
{
  sk_game_state_free (((Replay *) replay)->state);
  g_free (replay);
}

static char *
print_positions (gpointer data)
{
  const Replay *replay = data;

  return sk_json_to_line (sk_json_replay (replay->state, replay->language));
}

static void
begin_positions (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { "application/json", print_positions, replay_free };
  Replay replay = { sk_table_copy_evidence (request->table, request->side), request->language };

  sk_reply_queue_print (queue, &funcs, g_memdup2 (&replay, sizeof replay));
}

/* A short game bypasses the reply queue, so that a player's page does not wait for other people's
 * lists. */
void
sk_handle_positions (SkRequest *request, GError **error)
{
  g_autoptr (SkGameState) state = NULL;

  if (sk_game_ply (sk_table_game (request->table)) > SK_LONG_GAME_PLIES) {
    sk_reply_queue_add (request, begin_positions);
    return;
  }
  state = sk_table_copy_evidence (request->table, request->side);
  sk_reply_json (request, 200, sk_json_replay (state, request->language));
}
