/* The routes that manage a contest: start, stop, rulings, withdrawals and new tokens. */
#include "api/server/routes/contests/common.h"
#include "core/base/translate.h"

#define MAX_NOTE 500

void
sk_handle_contest_start (SkRequest *request, GError **error)
{
  if (sk_director_start (request->director, error))
    sk_reply_contest (request, NULL);
}

void
sk_handle_contest_stop (SkRequest *request, GError **error)
{
  gboolean after_round = sk_fields_flag (sk_fields_of (request), "after_round", FALSE);

  if (!sk_request_is_answered (request) && sk_director_stop (request->director, after_round, error))
    sk_reply_contest (request, NULL);
}

static SkPairing *
read_game (SkFields fields, const SkContest *contest)
{
  const char *id = sk_fields_text (fields, "game");
  SkPairing *pairing = id ? sk_contest_find_game (contest, id) : NULL;

  sk_fields_require (fields, "game");
  if (pairing == NULL)
    sk_fields_explain (fields, "game",
                       sk_translate (fields.request->language, "This contest has no such game."));
  return pairing;
}

void
sk_handle_contest_ruling (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkRulingKind kind = sk_fields_choice (fields, "ruling", "white black draw void replay stands", 0);
  const char *note = sk_fields_line (fields, "note", MAX_NOTE);
  SkPairing *pairing = read_game (fields, request->contest);

  sk_fields_require (fields, "ruling");
  if (kind == SK_RULING_REPLAY && sk_contest_is_over (request->contest) &&
      !sk_contest_registry_check_room (request->server->contests,
                                       sk_director_quota (request->director), error))
    return;
  if (!sk_request_is_answered (request) &&
      sk_director_rule (request->director, pairing, kind, note, error))
    sk_reply_contest (request, NULL);
}

/* Refuses the request and returns NULL if there is no such entrant. */
static SkEntrant *
read_entrant (SkFields fields, const SkContest *contest)
{
  const char *name = sk_fields_name (fields, "name");
  SkEntrant *entrant = name ? sk_contest_find_entrant (contest, name) : NULL;

  sk_fields_require (fields, "name");
  if (entrant == NULL)
    sk_fields_explain (fields, "name",
                       sk_translate (fields.request->language, "Nobody has entered by that name."));
  return entrant;
}

void
sk_handle_contest_withdrawal (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkEntrant *entrant = request->entrant && !sk_fields_has (fields, "name")
                           ? request->entrant
                           : read_entrant (fields, request->contest);

  if (request->entrant != NULL && entrant != request->entrant)
    sk_contest_deny (request);
  if (!sk_request_is_answered (request) && sk_director_withdraw (request->director, entrant, error))
    sk_reply_contest (request, NULL);
}

void
sk_handle_contest_token (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkEntrant *entrant = read_entrant (fields, request->contest);
  SkToken token = sk_token_new ();
  json_object *reply;

  if (entrant == NULL)
    return;
  if (*entrant->token.text == '\0') {
    sk_fields_explain (fields, "name",
                       sk_translate (request->language, "That entrant plays without a link."));
    return;
  }
  if (!sk_director_renew_entrant (request->director, entrant, token.text, error))
    return;
  reply = json_object_new_object ();
  sk_json_put_text (reply, "name", entrant->name);
  sk_contest_put_link (reply, "token", "link", request, token.text);
  sk_reply_json (request, 200, reply);
}

void
sk_handle_contest_organiser (SkRequest *request, GError **error)
{
  SkToken token = sk_token_new ();
  json_object *reply;

  if (!sk_director_renew_organiser (request->director, token.text, error))
    return;
  reply = json_object_new_object ();
  sk_contest_put_link (reply, "organiser_token", "organiser_link", request, token.text);
  sk_reply_json (request, 200, reply);
}
