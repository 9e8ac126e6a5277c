/* The routes that create a contest and enter it. */
#include "api/json/contest.h"
#include "api/server/http/authorization.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/visitor.h"
#include "api/server/routes/contests/common.h"
#include "core/base/translate.h"
#include "core/engine/computer.h"

/* A protected name needs its secret here too, since a contest's games are listed under it. */
static void
check_secret (SkFields fields, const char *name)
{
  const char *secret = sk_fields_text (fields, "secret");
  g_autofree char *key = sk_name_key (name);
  g_autoptr (GError) error = NULL;

  if (sk_access_check_secret (fields.request, secret) &&
      !sk_archive_check_secret (sk_lobby_archive (fields.request->server->lobby), key, secret,
                                &error))
    sk_refuse_for (fields.request, error);
}

/* The entry borrows @token, unless it is the computer's. */
static SkEntry
read_entry (SkFields fields, const char *token)
{
  int level = (int) sk_fields_number (fields, "level", SK_MIN_LEVEL, SK_MAX_LEVEL, 0);
  const char *name = sk_fields_name (fields, "name");
  g_autofree char *computer = NULL;

  if (level == 0) {
    sk_fields_require (fields, "name");
    return (SkEntry){ name, .token = token };
  }
  if (name != NULL)
    sk_fields_refuse (fields, "level", N_ ("Give a name or a level, and not both."));
  computer = sk_seat_name (&(SkSeat){ SK_SEAT_COMPUTER, level }, SK_ENGLISH);
  return (SkEntry){ g_intern_string (computer), level };
}

static void
put_entry (json_object *json, SkRequest *request, const SkEntry *entry)
{
  sk_json_put_text (json, "name", entry->name);
  sk_contest_put_link (json, "token", "link", request, entry->token);
}

static SkContestTerms
read_terms (SkFields fields)
{
  SkContestTerms terms = SK_CONTEST_TERMS_DEFAULT;
  g_autoptr (SkGame) game = sk_fields_game (fields);

  terms.rules = *sk_game_rules (game);
  terms.format = sk_fields_choice (fields, "format", "round-robin swiss", terms.format);
  terms.rounds = (int) sk_fields_number (fields, "rounds", 1, SK_MAX_SWISS_ROUNDS, 0);
  if (terms.rounds != 0 && terms.format != SK_SWISS)
    sk_fields_refuse (fields, "rounds", N_ ("Only a Swiss takes a number of rounds."));
  terms.games_per_pair = (int) sk_fields_number (fields, "games_per_pair", 1, SK_MAX_GAMES_PER_PAIR,
                                                 terms.games_per_pair);
  terms.varied_openings = sk_fields_choice (fields, "openings", "varied none", 0) == 0;
  if (sk_fields_has (fields, "clock"))
    terms.time = sk_fields_clock (fields);
  terms.start_within_ms = sk_fields_number (fields, "start_within_ms", 1, SK_MAX_START_WITHIN_MS,
                                            terms.start_within_ms);
  terms.seed = g_random_int ();
  terms.guest = sk_access_is_guest (fields.request);
  return terms;
}

/* The director would refuse these too, but could not say which field is at fault. */
static void
check_listed_name (SkFields fields, const SkEntry *entry, GHashTable *keys)
{
  const char *field = entry->level ? "level" : "name";

  if (entry->level == 0 && sk_name_is_built_in (entry->name))
    sk_fields_refuse (fields, field,
                      N_ ("That name is the computer’s or the host’s. Choose another."));
  check_secret (fields, entry->name);
  if (!g_hash_table_add (keys, sk_name_key (entry->name)))
    sk_fields_refuse (fields, field, N_ ("That entrant is listed twice."));
}

/* Fills in up to @most of @entries and of the @tokens that they borrow, and returns how many. */
static int
read_entries (SkFields fields, int most, SkEntry *entries, SkToken *tokens)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int length = sk_fields_list (fields, "entrants", most);

  for (int i = 0; i < length && !sk_request_is_answered (fields.request); i++) {
    g_autofree char *path = NULL;
    SkFields item = sk_fields_item (fields, "entrants", i, "name level secret", &path);

    tokens[i] = sk_token_new ();
    entries[i] = read_entry (item, tokens[i].text);
    if (entries[i].name != NULL)
      check_listed_name (item, &entries[i], keys);
  }
  return length;
}

static void
reply_created (SkRequest *request, const char *organiser, const SkEntry *entries)
{
  const SkContest *contest = request->contest;
  g_autofree char *location = g_strconcat (SK_API_PREFIX "/contests/", contest->id.text, NULL);
  json_object *reply = json_object_new_object (), *entrants;

  sk_json_put (reply, "contest", sk_json_contest (contest, 0, 0));
  sk_contest_put_link (reply, "organiser_token", "organiser_link", request, organiser);
  sk_contest_put_link (reply, "entry_token", "entry_link", request,
                       sk_entry_token (organiser).text);
  entrants = sk_json_put_array (reply, "entrants");
  for (guint i = 0; i < contest->entrants->len; i++)
    put_entry (sk_json_append_object (entrants), request, &entries[i]);
  sk_request_add_header (request, "Location", location);
  sk_reply_json (request, 201, reply);
}

void
sk_handle_contest_create (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  const char *name = sk_fields_line (fields, "name", SK_MAX_CONTEST_NAME);
  SkContestTerms terms = read_terms (fields);
  SkEntry entries[SK_MAX_ENTRANTS];
  SkToken tokens[SK_MAX_ENTRANTS];
  int n_entries = read_entries (fields, sk_contest_max_entrants (&terms), entries, tokens);
  SkToken organiser = sk_token_new ();

  sk_fields_require (fields, "name");
  if (name == NULL)
    sk_fields_refuse (fields, "name", N_ ("A contest needs a name."));
  if (sk_request_is_answered (request))
    return;
  g_set_object (&request->director, sk_contest_registry_create (
                                        request->server->contests, sk_request_quota (request), name,
                                        &terms, organiser.text, entries, n_entries, error));
  if (request->director == NULL)
    return;
  request->contest = sk_director_contest (request->director);
  reply_created (request, organiser.text, entries);
}

/* If the request is a retry, returns the entrant that it made before. Otherwise returns NULL. */
static SkEntrant *
find_repeat (SkRequest *request, const SkEntry *entry)
{
  SkEntrant *holder;

  if (sk_contest_check_token (request->contest, entry->token, &holder) != SK_CONTEST_ROLE_NONE &&
      (holder == NULL || holder != sk_contest_find_entrant (request->contest, entry->name)))
    sk_refuse (request, 409, "token-in-use", N_ ("That token is somebody else’s. Make a new one."));
  return holder;
}

static SkEntrant *
enter (SkRequest *request, const SkEntry *entry, GError **error)
{
  gboolean is_organiser = request->contest_role == SK_CONTEST_ROLE_ORGANISER;

  check_secret (sk_fields_of (request), entry->name);
  if (!is_organiser && entry->level != 0)
    sk_contest_deny (request);
  if (sk_request_is_answered (request))
    return NULL;
  if (is_organiser || request->contest->stage != SK_CONTEST_PLAYING ||
      sk_contest_find_entrant (request->contest, entry->name) != NULL)
    return sk_director_enter (request->director, entry, error);
  sk_play_fail (error, SK_PLAY_ERROR_ENTRIES_CLOSED, NULL);
  return NULL;
}

void
sk_handle_contest_enter (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  const char *own_token = sk_fields_token (fields, "token");
  SkToken fresh_token = sk_token_new ();
  SkEntry entry = read_entry (fields, own_token ? own_token : fresh_token.text);
  SkEntrant *entrant;
  json_object *reply;

  if (sk_request_is_answered (request))
    return;
  entrant = find_repeat (request, &entry);
  if (entrant == NULL)
    entrant = enter (request, &entry, error);
  if (entrant == NULL || sk_request_is_answered (request))
    return;

  entry.name = entrant->name;
  reply = json_object_new_object ();
  put_entry (reply, request, &entry);
  sk_reply_json (request, 201, reply);
}
