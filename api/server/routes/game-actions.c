/* The routes by which a player acts in a game: move, count and resign. */
#include "api/server/http/error-reply.h"
#include "api/server/http/request-fields.h"
#include "api/server/http/visitor.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

static gboolean
is_repeat (const SkRequest *request, const char *text, int ply)
{
  const SkGame *game = sk_table_game (request->table);
  SkMove move;

  return ply < sk_game_ply (game) && sk_game_position_at (game, ply)->turn == request->side &&
         sk_move_parse (text, &move) && sk_move_equal (move, sk_game_move_at (game, ply));
}

static void
refuse_move (SkRequest *request, const SkVerdict *verdict)
{
  g_autofree char *detail = sk_verdict_sentence (verdict, request->language);
  json_object *extras = json_object_new_object ();

  if (verdict->refusal == SK_REFUSAL_ROUTE_BLOCKED) {
    SkRoute route =
        sk_route_find (sk_game_position (sk_table_game (request->table)), verdict->move);

    sk_json_put (extras, "blocker", sk_json_point (verdict->blocker));
    sk_json_put (extras, "route", sk_json_route (&route));
  }
  sk_refuse_with (request, 422, sk_refusal_code (verdict->refusal), detail, extras);
}

/* Refuses the request if it has a "ply" that the game is no longer at. */
static gboolean
check_ply (SkRequest *request)
{
  int now = sk_game_ply (sk_table_game (request->table));

  if (sk_fields_number (sk_fields_of (request), "ply", 0, G_MAXINT32, now) != now &&
      sk_table_status (request->table) == SK_STATUS_PLAYING)
    sk_refuse (request, 409, "stale-ply", N_ ("The game has moved on in the meantime."));
  return !sk_request_is_answered (request);
}

/* More than the archive takes for it. A row of about a kilobyte spills into a page of its own. */
static gint64
remark_bytes (const char *text)
{
  gint64 length = (gint64) strlen (text);

  return length > 900 ? 5 << 10 : 2 * length + 96;
}

/* A guest's remark is dropped once their address has stored too much, but the action goes ahead. */
static const char *
read_remark (SkFields fields, const char *name)
{
  const char *text = sk_fields_text (fields, name);

  if (text != NULL && strlen (text) > SK_REMARK_MAX_BYTES)
    sk_fields_refuse (fields, name, N_ ("It must have at most %d bytes."), SK_REMARK_MAX_BYTES);
  else if (text != NULL &&
           !sk_quota_spend_on_extras (sk_request_quota (fields.request), remark_bytes (text))) {
    sk_visitor_note_refusal (fields.request->visitor, "comments");
    return NULL;
  }
  return text;
}

void
sk_handle_move (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  int now = sk_game_ply (sk_table_game (request->table));
  int ply = (int) sk_fields_number (fields, "ply", 0, G_MAXINT32, now);
  const char *text = sk_fields_text (fields, "move");
  const char *comment = read_remark (fields, "comment");
  SkVerdict verdict = { SK_REFUSAL_NONE };

  sk_fields_require (fields, "move");
  if (sk_request_is_answered (request))
    return;
  if (is_repeat (request, text, ply) ||
      (check_ply (request) &&
       sk_table_move_from_text (request->table, request->side, text, comment, &verdict, error)))
    sk_reply_game (request);
  else if (verdict.refusal != SK_REFUSAL_NONE)
    refuse_move (request, &verdict);
}

void
sk_handle_count (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  gboolean accept = sk_fields_flag (fields, "accept", TRUE);

  if (!check_ply (request))
    return;
  if (sk_fields_has (fields, "accept"))
    sk_table_answer_count (request->table, request->side, accept, error);
  else
    sk_table_offer_count (request->table, request->side, error);

  /* A repeated request to decline is not an error. */
  if (!accept && g_error_matches (*error, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_OFFER))
    g_clear_error (error);
  if (*error == NULL)
    sk_reply_game (request);
}

void
sk_handle_resign (SkRequest *request, GError **error)
{
  const char *why = read_remark (sk_fields_of (request), "reason");
  gboolean forfeit = sk_fields_flag (sk_fields_of (request), "forfeit", FALSE);

  if (check_ply (request) &&
      sk_table_give_up (request->table, request->side,
                        forfeit ? SK_ENDING_FORFEIT : SK_ENDING_RESIGNED, why, error))
    sk_reply_game (request);
}
