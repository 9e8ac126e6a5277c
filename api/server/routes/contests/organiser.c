/* The routes that manage a contest: start, stop, rulings, withdrawals and new tokens. */
#include "api/server/routes/contests/common.h"
#include "core/base/catalogue.h"

#define MAX_NOTE 500

static void
reply_contest (SkRequest *request, const GError *error)
{
  if (error != NULL)
    sk_contest_refuse_for (request, error);
  else
    sk_reply_contest (request, NULL);
}

void
sk_handle_contest_start (SkRequest *request)
{
  g_autoptr (GError) error = NULL;

  sk_director_start (sk_caller_of (request).director, &error);
  reply_contest (request, error);
}

void
sk_handle_contest_stop (SkRequest *request)
{
  gboolean after_round = sk_fields_flag (sk_fields_of (request), "after_round", FALSE);
  g_autoptr (GError) error = NULL;

  if (sk_request_is_answered (request))
    return;
  sk_director_stop (sk_caller_of (request).director, after_round, &error);
  reply_contest (request, error);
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
sk_handle_contest_ruling (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkCaller caller = sk_caller_of (request);
  SkRulingKind kind = sk_fields_choice (fields, "ruling", "white black draw void replay stands", 0);
  g_autofree char *note = sk_fields_line (fields, "note", MAX_NOTE);
  SkPairing *pairing = read_game (fields, caller.contest);
  g_autoptr (GError) error = NULL;

  sk_fields_require (fields, "ruling");
  if (sk_request_is_answered (request))
    return;
  sk_director_rule (caller.director, pairing, kind, note, &error);
  reply_contest (request, error);
}

/* Refuses the request and returns NULL if there is no such entrant. */
static SkEntrant *
read_entrant (SkFields fields, const SkContest *contest)
{
  g_autofree char *name = sk_fields_name (fields, "name");
  SkEntrant *entrant = name ? sk_contest_find_entrant (contest, name) : NULL;

  sk_fields_require (fields, "name");
  if (entrant == NULL)
    sk_fields_explain (fields, "name",
                       sk_translate (fields.request->language, "Nobody has entered by that name."));
  return entrant;
}

void
sk_handle_contest_withdrawal (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkCaller caller = sk_caller_of (request);
  SkEntrant *entrant = caller.entrant && !sk_fields_has (fields, "name")
                           ? caller.entrant
                           : read_entrant (fields, caller.contest);
  g_autoptr (GError) error = NULL;

  if (caller.entrant != NULL && entrant != caller.entrant)
    sk_contest_deny (request);
  if (sk_request_is_answered (request))
    return;
  sk_director_withdraw (caller.director, entrant, &error);
  reply_contest (request, error);
}

void
sk_handle_contest_token (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkCaller caller = sk_caller_of (request);
  SkEntrant *entrant = read_entrant (fields, caller.contest);
  SkToken token = sk_token_new ();
  g_autoptr (GError) error = NULL;
  json_object *reply;

  if (entrant == NULL)
    return;
  if (*entrant->token.text == '\0') {
    sk_fields_explain (fields, "name",
                       sk_translate (request->language, "That entrant plays without a link."));
    return;
  }
  if (!sk_director_renew_entrant (caller.director, entrant, token.text, &error)) {
    sk_contest_refuse_for (request, error);
    return;
  }
  reply = json_object_new_object ();
  sk_json_put_text (reply, "name", entrant->name);
  sk_contest_put_link (reply, "token", "link", request, caller.contest, token.text);
  sk_reply_json (request, 200, reply);
}

void
sk_handle_contest_organiser (SkRequest *request)
{
  SkCaller caller = sk_caller_of (request);
  SkToken token = sk_token_new ();
  g_autoptr (GError) error = NULL;
  json_object *reply;

  if (!sk_director_renew_organiser (caller.director, token.text, &error)) {
    sk_contest_refuse_for (request, error);
    return;
  }
  reply = json_object_new_object ();
  sk_contest_put_link (reply, "organiser_token", "organiser_link", request, caller.contest,
                       token.text);
  sk_reply_json (request, 200, reply);
}
