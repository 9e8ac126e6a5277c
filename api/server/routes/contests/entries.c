/* The routes that create a contest and enter it. */
#include "api/json/contest.h"
#include "api/server/routes/contests/common.h"
#include "core/base/catalogue.h"
#include "core/engine/computer.h"

/* Owns the strings that an SkEntry borrows. */
typedef struct {
  char *name;
  int level;
  SkToken token;
} Applicant;

static void
applicant_clear (Applicant *applicant)
{
  g_free (applicant->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Applicant, applicant_clear)

/* A protected name needs its secret here too, since a contest's games are listed under it. */
static void
check_secret (SkFields fields, const char *name)
{
  g_autofree char *key = sk_name_key (name);
  g_autoptr (GError) error = NULL;

  if (!sk_archive_check_secret (sk_lobby_archive (fields.request->server->lobby), key,
                                sk_fields_text (fields, "secret"), &error))
    sk_refuse_for (fields.request, error);
}

static void
read_applicant (SkFields fields, Applicant *applicant)
{
  applicant->level = (int) sk_fields_number (fields, "level", SK_MIN_LEVEL, SK_MAX_LEVEL, 0);
  applicant->name = sk_fields_name (fields, "name");
  applicant->token = sk_token_new ();
  if (applicant->level == 0)
    sk_fields_require (fields, "name");
  else if (applicant->name != NULL)
    sk_fields_refuse (fields, "level", N_ ("Give a name or a level, and not both."));
  else
    applicant->name = sk_seat_name (&(SkSeat){ SK_SEAT_COMPUTER, applicant->level }, SK_ENGLISH);
}

static SkEntry
entry_of (const Applicant *applicant)
{
  return (SkEntry){ applicant->name, applicant->level,
                    applicant->level == 0 ? applicant->token.text : NULL };
}

static void
put_entry (json_object *json, SkRequest *request, const SkContest *contest, const SkEntry *entry)
{
  sk_json_put_text (json, "name", entry->name);
  sk_contest_put_link (json, "token", "link", request, contest, entry->token);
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
  return terms;
}

/* The director would refuse these too, but could not say which field is at fault. */
static void
check_listed_name (SkFields fields, const Applicant *applicant, GHashTable *keys)
{
  const char *field = applicant->level ? "level" : "name";

  if (applicant->level == 0 && sk_name_is_built_in (applicant->name))
    sk_fields_refuse (fields, field,
                      N_ ("That name is the computer’s or the host’s. Choose another."));
  check_secret (fields, applicant->name);
  if (!g_hash_table_add (keys, sk_name_key (applicant->name)))
    sk_fields_refuse (fields, field, N_ ("That entrant is listed twice."));
}

static GArray *
read_applicants (SkFields fields, int most)
{
  GArray *applicants = g_array_new (FALSE, TRUE, sizeof (Applicant));
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int length = sk_fields_list (fields, "entrants", most);

  g_array_set_clear_func (applicants, (GDestroyNotify) applicant_clear);
  g_array_set_size (applicants, length);
  for (int i = 0; i < length && !sk_request_is_answered (fields.request); i++) {
    g_autofree char *path = NULL;
    SkFields item = sk_fields_item (fields, "entrants", i, "name level secret", &path);
    Applicant *applicant = &g_array_index (applicants, Applicant, i);

    read_applicant (item, applicant);
    if (applicant->name != NULL)
      check_listed_name (item, applicant, keys);
  }
  return applicants;
}

static void
reply_created (SkRequest *request, const SkContest *contest, const char *organiser,
               const SkEntry *entries)
{
  g_autofree char *location = g_strconcat (SK_API_PREFIX "/contests/", contest->id.text, NULL);
  json_object *reply = json_object_new_object (), *entrants;

  sk_json_put (reply, "contest", sk_json_contest (contest, 0, 0));
  sk_contest_put_link (reply, "organiser_token", "organiser_link", request, contest, organiser);
  sk_contest_put_link (reply, "entry_token", "entry_link", request, contest,
                       sk_entry_token (organiser).text);
  entrants = sk_json_put_array (reply, "entrants");
  for (guint i = 0; i < contest->entrants->len; i++)
    put_entry (sk_json_append_object (entrants), request, contest, &entries[i]);
  sk_request_add_header (request, "Location", location);
  sk_reply_json (request, 201, reply);
}

void
sk_handle_contest_create (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  g_autofree char *name = sk_fields_line (fields, "name", SK_MAX_CONTEST_NAME);
  SkContestTerms terms = read_terms (fields);
  g_autoptr (GArray) applicants = read_applicants (fields, sk_contest_max_entrants (&terms));
  g_autofree SkEntry *entries = g_new (SkEntry, applicants->len);
  SkToken organiser = sk_token_new ();
  g_autoptr (GError) error = NULL;
  SkDirector *director;

  sk_fields_require (fields, "name");
  if (name == NULL)
    sk_fields_refuse (fields, "name", N_ ("A contest needs a name."));
  if (sk_request_is_answered (request))
    return;
  for (guint i = 0; i < applicants->len; i++)
    entries[i] = entry_of (&g_array_index (applicants, Applicant, i));
  director = sk_contest_registry_create (request->server->contests, name, &terms, organiser.text,
                                         entries, (int) applicants->len, &error);
  if (director == NULL)
    sk_contest_refuse_for (request, error);
  else
    reply_created (request, sk_director_contest (director), organiser.text, entries);
}

/* If the request is a retry, returns the entrant that it made before. Otherwise returns NULL. */
static SkEntrant *
find_repeat (SkRequest *request, SkCaller caller, const SkEntry *entry)
{
  SkEntrant *holder;

  if (sk_contest_check_token (caller.contest, entry->token, &holder) != SK_CONTEST_ROLE_NONE &&
      (holder == NULL || holder != sk_contest_find_entrant (caller.contest, entry->name)))
    sk_refuse (request, 409, "token-in-use", N_ ("That token is somebody else’s. Make a new one."));
  return holder;
}

static SkEntrant *
enter (SkRequest *request, SkCaller caller, const SkEntry *entry)
{
  g_autoptr (GError) error = NULL;
  SkEntrant *entrant = NULL;

  if (caller.role != SK_CONTEST_ROLE_ORGANISER && entry->level != 0)
    sk_contest_deny (request);
  else if (caller.role != SK_CONTEST_ROLE_ORGANISER &&
           caller.contest->stage == SK_CONTEST_PLAYING &&
           sk_contest_find_entrant (caller.contest, entry->name) == NULL)
    sk_contest_refuse (request, SK_CONTEST_ERROR_ENTRIES_CLOSED);
  else
    entrant = sk_director_enter (caller.director, entry, &error);
  if (error != NULL)
    sk_contest_refuse_for (request, error);
  return entrant;
}

void
sk_handle_contest_enter (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkCaller caller = sk_caller_of (request);
  g_auto (Applicant) applicant = { 0 };
  const char *own_token = sk_fields_token (fields, "token");
  SkEntrant *entrant;
  json_object *reply;
  SkEntry entry;

  read_applicant (fields, &applicant);
  if (sk_request_is_answered (request))
    return;
  entry = entry_of (&applicant);
  if (entry.token != NULL && own_token != NULL)
    entry.token = own_token;
  entrant = find_repeat (request, caller, &entry);
  if (entrant == NULL)
    check_secret (fields, entry.name);
  if (entrant == NULL && !sk_request_is_answered (request))
    entrant = enter (request, caller, &entry);
  if (entrant == NULL || sk_request_is_answered (request))
    return;

  entry.name = entrant->name;
  reply = json_object_new_object ();
  put_entry (reply, request, caller.contest, &entry);
  sk_reply_json (request, 201, reply);
}
