#include "api/server/http/request-fields.h"

#include "api/server/http/error-reply.h"
#include "core/base/translate.h"
#include "core/rules/notation/notation.h"

#define MAX_ECHOED_NAME 64

gboolean
sk_fields_parse_query (SkRequest *request)
{
  g_autoptr (GString) pairs = NULL;
  g_auto (GStrv) parts = NULL;
  g_autoptr (GError) error = NULL;
  GUriParamsIter iter;
  char *name, *value;

  if (*request->query == '\0')
    return TRUE;
  /* The iterator takes nothing but pairs, and clients also send "?&a" and "/?utm". */
  parts = g_strsplit (request->query, "&", -1);
  pairs = g_string_new (NULL);
  for (char **part = parts; *part; part++)
    if (**part != '\0')
      g_string_append_printf (pairs, strchr (*part, '=') ? "%s&" : "%s=&", *part);

  request->fields = json_object_new_object ();
  g_uri_params_iter_init (&iter, pairs->str, -1, "&", G_URI_PARAMS_WWW_FORM);
  while (g_uri_params_iter_next (&iter, &name, &value, &error)) {
    json_object_object_add (request->fields, name, json_object_new_string (value));
    g_free (name);
    g_free (value);
  }
  return error == NULL ||
         sk_refuse (request, 400, "malformed", N_ ("The query is not percent-encoded UTF-8 text."));
}

gboolean
sk_fields_parse_body (SkRequest *request)
{
  GString *body = request->body;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&request->fields, json_object_put);
  if (body != NULL && g_str_has_prefix (body->str, "\ufeff"))
    g_string_erase (body, 0, strlen ("\ufeff"));
  if (body == NULL || strspn (body->str, " \t\r\n") == body->len)
    return TRUE;
  request->fields = sk_json_parse (body->str, body->len, request->language, &error);
  return error == NULL || sk_refuse_with (request, 400, "malformed", error->message, NULL);
}

/* The message for a player, who knows nothing of fields. The list has those that a form can get
 * wrong. */
static const char *
message_for (const char *path, const char *reason, SkLanguage language)
{
  static const char *const messages[][2] = {
    { "secret", N_ ("A secret must have 1 to 256 bytes.") },
    { "opponent_secret", N_ ("A secret must have 1 to 256 bytes.") },
    { "clock.initial_ms", N_ ("The clock needs a starting time, of at most seven days.") },
    { "clock.increment_ms", N_ ("The time added for each move can be at most an hour.") },
    { "rules.count_after", N_ ("The automatic count can come after at most 500 moves.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    if (strcmp (path, messages[i][0]) == 0)
      return sk_translate (language, messages[i][1]);
  return reason ? reason : sk_translate (language, "The server did not understand the request.");
}

/* @stands_alone says that @reason makes sense without the name of the field. */
static void
refuse_as (SkFields fields, const char *code, const char *name, const char *reason,
           gboolean stands_alone)
{
  g_autofree char *valid = g_utf8_make_valid (name, (gssize) strnlen (name, MAX_ECHOED_NAME));
  g_autofree char *path =
      fields.parent ? g_strjoin (".", fields.parent, valid, NULL) : g_strdup (valid);
  g_autofree char *detail = g_strdup_printf ("“%s”: %s", path, reason);
  g_autofree char *message = g_utf8_make_valid (
      message_for (path, stands_alone ? reason : NULL, fields.request->language), -1);
  json_object *extras = json_object_new_object ();

  sk_json_put_text (extras, "field", path);
  sk_json_put_text (extras, "message", message);
  sk_refuse_with (fields.request, 400, code, detail, extras);
}

void
sk_fields_refuse (SkFields fields, const char *name, const char *msgid, ...)
{
  g_autofree char *reason = NULL;
  va_list arguments;

  va_start (arguments, msgid);
  reason = g_strdup_vprintf (sk_translate (fields.request->language, msgid), arguments);
  va_end (arguments);
  refuse_as (fields, "bad-field", name, reason, FALSE);
}

void
sk_fields_explain (SkFields fields, const char *name, const char *sentence)
{
  refuse_as (fields, "bad-field", name, sentence, TRUE);
}

static int
index_among (const char *words, const char *word)
{
  gsize length = strlen (word);

  for (int index = 0; *words != '\0'; index++) {
    gsize span = strcspn (words, " ");

    if (span == length && memcmp (words, word, length) == 0)
      return index;
    words += span + (words[span] == ' ');
  }
  return -1;
}

static char *
list_words (const char *words)
{
  GString *list = g_string_new (words);

  g_string_replace (list, " ", ", ", 0);
  return g_string_free (list, FALSE);
}

static gboolean
refuse_unknown (SkFields fields, const char *name, const char *names)
{
  SkLanguage language = fields.request->language;
  g_autofree char *list = list_words (names);
  g_autofree char *reason =
      g_strdup_printf (sk_translate (language, "There is no such field. These exist: %s."), list);

  refuse_as (fields, "unknown-field", name,
             *names ? reason : sk_translate (language, "There is no such field."), FALSE);
  return FALSE;
}

gboolean
sk_fields_allow (SkFields fields, const char *names)
{
  if (fields.object == NULL)
    return TRUE;
  json_object_object_foreach (fields.object, name, value)
  {
    (void) value;
    if (index_among (names, name) < 0)
      return refuse_unknown (fields, name, names);
  }
  return TRUE;
}

gboolean
sk_fields_has (SkFields fields, const char *name)
{
  return json_object_object_get (fields.object, name) != NULL;
}

void
sk_fields_require (SkFields fields, const char *name)
{
  if (!sk_fields_has (fields, name))
    refuse_as (fields, "missing-field", name,
               sk_translate (fields.request->language, "This field is required."), FALSE);
}

static json_object *
get_typed (SkFields fields, const char *name, json_type type, const char *msgid)
{
  json_object *value = json_object_object_get (fields.object, name);

  if (value == NULL || json_object_is_type (value, type))
    return value;
  refuse_as (fields, "bad-field", name, sk_translate (fields.request->language, msgid), FALSE);
  return NULL;
}

const char *
sk_fields_text (SkFields fields, const char *name)
{
  return json_object_get_string (
      get_typed (fields, name, json_type_string, N_ ("It must be a string.")));
}

gboolean
sk_fields_flag (SkFields fields, const char *name, gboolean fallback)
{
  json_object *value =
      get_typed (fields, name, json_type_boolean, N_ ("It must be true or false."));

  return value ? json_object_get_boolean (value) : fallback;
}

static SkFields
get_object (SkFields fields, const char *name, const char *names)
{
  SkFields inner = { fields.request,
                     get_typed (fields, name, json_type_object, N_ ("It must be an object.")),
                     name };

  sk_fields_allow (inner, names);
  return inner;
}

gint64
sk_fields_number (SkFields fields, const char *name, gint64 least, gint64 most, gint64 fallback)
{
  json_object *value = json_object_object_get (fields.object, name);
  gint64 number;

  if (value == NULL)
    return fallback;
  /* JSON has one kind of number, so 6e4 and 60000.0 are whole. */
  if (json_object_is_type (value, json_type_double)) {
    number = json_object_get_int64 (value);
    if ((double) number == json_object_get_double (value) && number >= least && number <= most)
      return number;
  }
  /* In a query everything is text. */
  if ((sk_request_is_reading (fields.request) || json_object_is_type (value, json_type_int)) &&
      g_ascii_string_to_signed (json_object_get_string (value), 10, least, most, &number, NULL))
    return number;

  sk_fields_refuse (fields, name, N_ ("It must be a whole number from %lld to %lld."),
                    (long long) least, (long long) most);
  return fallback;
}

static void
refuse_choice (SkFields fields, const char *name, const char *choices)
{
  g_autofree char *list = list_words (choices);
  sk_fields_refuse (fields, name, N_ ("It must be one of: %s."), list);
}

int
sk_fields_choice (SkFields fields, const char *name, const char *choices, int fallback)
{
  const char *text = sk_fields_text (fields, name);
  int index = text ? index_among (choices, text) : fallback;

  if (text == NULL || index >= 0)
    return index;
  refuse_choice (fields, name, choices);
  return fallback;
}

SkLanguage
sk_fields_language (SkFields fields)
{
  g_autofree char *translations = sk_translation_codes (" ", "");
  g_autofree char *codes = g_strconcat ("en ", translations, NULL);

  return sk_fields_choice (fields, "lang", codes, fields.request->language);
}

gboolean
sk_fields_switch (SkFields fields, const char *name, gboolean fallback)
{
  return sk_fields_choice (fields, name, "false true", fallback);
}

int
sk_fields_list (SkFields fields, const char *name, int most)
{
  json_object *list = get_typed (fields, name, json_type_array, N_ ("It must be a list."));
  int length = list ? (int) json_object_array_length (list) : 0;

  if (length <= most)
    return length;
  sk_fields_refuse (fields, name, N_ ("It may have at most %d items."), most);
  return 0;
}

SkFields
sk_fields_item (SkFields fields, const char *name, int index, const char *names, char **path)
{
  json_object *list = json_object_object_get (fields.object, name);
  SkFields item = { fields.request, json_object_array_get_idx (list, index) };

  item.parent = *path = g_strdup_printf ("%s[%d]", name, index);
  if (!json_object_is_type (item.object, json_type_object)) {
    sk_fields_refuse (fields, *path, N_ ("It must be an object."));
    item.object = NULL;
  }
  sk_fields_allow (item, names);
  return item;
}

/* Stores @text as the value of a field that is a string, and returns that copy. */
static const char *
replace_text (SkFields fields, const char *name, const char *text)
{
  json_object *value = json_object_object_get (fields.object, name);

  json_object_set_string (value, text);
  return json_object_get_string (value);
}

const char *
sk_fields_line (SkFields fields, const char *name, int most)
{
  const char *text = sk_fields_text (fields, name);
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (text ? text : ""), "\t\r\n", ' '));

  if (g_utf8_strlen (line, -1) <= most && !sk_text_has_control (line))
    return *line ? replace_text (fields, name, line) : NULL;
  sk_fields_refuse (fields, name,
                    N_ ("It may have at most %d characters, none of them a control character."),
                    most);
  return NULL;
}

const char *
sk_fields_token (SkFields fields, const char *name)
{
  const char *token = sk_fields_text (fields, name);

  if (token == NULL || sk_token_is_well_formed (token))
    return token;
  sk_fields_refuse (fields, name,
                    N_ ("It must have 22 to 128 letters, digits or characters of “-._~”."));
  return NULL;
}

const char *
sk_fields_name (SkFields fields, const char *name)
{
  const char *text = sk_fields_text (fields, name);
  g_autoptr (GError) error = NULL;
  g_autofree char *clean = text ? sk_name_clean (text, &error) : NULL;

  if (error != NULL)
    sk_fields_explain (fields, name, sk_play_error_sentence (error, fields.request->language));
  return clean ? replace_text (fields, name, clean) : NULL;
}

static int
read_size (SkFields fields, int fallback)
{
  int size = (int) sk_fields_number (fields, "size", 6, 8, fallback);

  if (size == fallback || sk_size_is_valid (size))
    return size;
  refuse_choice (fields, "size", "6 8");
  return fallback;
}

SkGame *
sk_fields_game (SkFields fields)
{
  SkFields given = get_object (fields, "rules", "size steps count_after");
  const char *text = sk_fields_text (fields, "position");
  SkRules rules = SK_RULES_DEFAULT;
  g_autoptr (GError) error = NULL;
  SkPosition start;

  rules.size = read_size (given, rules.size);
  rules.steps = sk_fields_choice (given, "steps", "any forward", rules.steps);
  rules.count_after =
      (int) sk_fields_number (given, "count_after", 0, SK_MAX_COUNT_AFTER, rules.count_after);

  start = sk_position_start (rules.size);
  if (text != NULL && !sk_position_parse (text, &start, fields.request->language, &error))
    sk_fields_explain (fields, "position", error->message);
  if (sk_fields_has (given, "size") && start.board->size != rules.size)
    sk_fields_refuse (fields, "position", N_ ("Its size is not that of the rules."));
  rules.size = start.board->size;
  return sk_game_new (&rules, &start);
}

SkTimeControl
sk_fields_clock (SkFields fields)
{
  SkFields clock = get_object (fields, "clock", "initial_ms increment_ms");
  SkTimeControl time;

  if (clock.object != NULL)
    sk_fields_require (clock, "initial_ms");
  time.initial_ms = sk_fields_number (clock, "initial_ms", 1, SK_MAX_INITIAL_MS, 0);
  time.increment_ms = sk_fields_number (clock, "increment_ms", 0, SK_MAX_INCREMENT_MS, 0);
  return time;
}

SkQuery
sk_fields_rules_filter (SkFields fields)
{
  int steps = sk_fields_choice (fields, "steps", "any forward", -1);

  return (SkQuery){ .size = read_size (fields, 0), .steps = steps < 0 ? 0 : 1U << steps };
}
