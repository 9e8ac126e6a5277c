#include "api/json/object.h"

#include "core/base/translate.h"

#define FORMAT (JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE)

void
sk_json_put (json_object *object, const char *name, json_object *value)
{
  json_object_object_add_ex (object, name, value,
                             JSON_C_OBJECT_ADD_KEY_IS_NEW | JSON_C_OBJECT_KEY_IS_CONSTANT);
}

void
sk_json_put_text (json_object *object, const char *name, const char *text)
{
  sk_json_put (object, name, text ? json_object_new_string (text) : NULL);
}

void
sk_json_put_number (json_object *object, const char *name, gint64 number)
{
  sk_json_put (object, name, json_object_new_int64 (number));
}

void
sk_json_put_flag (json_object *object, const char *name, gboolean flag)
{
  sk_json_put (object, name, json_object_new_boolean (flag));
}

json_object *
sk_json_put_object (json_object *object, const char *name)
{
  json_object *inner = json_object_new_object ();

  sk_json_put (object, name, inner);
  return inner;
}

json_object *
sk_json_put_array (json_object *object, const char *name)
{
  json_object *inner = json_object_new_array ();

  sk_json_put (object, name, inner);
  return inner;
}

json_object *
sk_json_append_object (json_object *array)
{
  json_object *inner = json_object_new_object ();

  json_object_array_add (array, inner);
  return inner;
}

const char *
sk_json_printed (json_object *json)
{
  const char *packed = json ? json_object_get_userdata (json) : NULL;

  return packed ? packed : json_object_to_json_string_ext (json, FORMAT);
}

json_object *
sk_json_verbatim (char *text)
{
  json_object *json = json_object_new_boolean (TRUE);

  json_object_set_serializer (json, json_object_userdata_to_json_string, text,
                              json_object_free_userdata);
  return json;
}

void
sk_json_append_word (GString *array, const char *word)
{
  g_string_truncate (array, array->len - 1);
  g_string_append (array, array->len > 1 ? ",\"" : "\"");
  g_string_append (array, word);
  g_string_append (array, "\"]");
}

json_object *
sk_json_pack (json_object *json)
{
  json_object *packed = sk_json_verbatim (g_strdup (sk_json_printed (json)));

  json_object_put (json);
  return packed;
}

char *
sk_json_to_line (json_object *json)
{
  char *line = g_strconcat (sk_json_printed (json), "\n", NULL);

  json_object_put (json);
  return line;
}

GBytes *
sk_json_to_bytes (json_object *json)
{
  char *line = sk_json_to_line (json);

  return g_bytes_new_take (line, strlen (line));
}

/* json-c would cut a name or a value short at an escaped NUL. */
static gboolean
has_escaped_nul (const char *text)
{
  for (const char *at = strchr (text, '\\'); at != NULL && at[1] != '\0';
       at = strchr (at + 2, '\\'))
    if (g_str_has_prefix (at, "\\u0000"))
      return TRUE;
  return FALSE;
}

json_object *
sk_json_parse (const char *text, gsize length, SkLanguage language, GError **error)
{
  g_autoptr (json_object) json = NULL;
  enum json_tokener_error status;
  json_tokener *tokener;

  if (!g_utf8_validate_len (text, length, NULL) || has_escaped_nul (text)) {
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        sk_translate (language, "The body must be UTF-8 text with no NUL character."));
    return NULL;
  }

  /* The NUL marks the end of the input for json-c, and strict mode refuses any trailing text. */
  tokener = json_tokener_new ();
  json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);
  json = json_tokener_parse_ex (tokener, text, (int) length + 1);
  status = json_tokener_get_error (tokener);
  json_tokener_free (tokener);
  if (json_object_is_type (json, json_type_object))
    return g_steal_pointer (&json);

  /* json-c takes any word that starts with n, t or f for a misspelt null, true or false. */
  if (status == json_tokener_error_parse_null || status == json_tokener_error_parse_boolean)
    status = json_tokener_error_parse_unexpected;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               sk_translate (language, "The body must be one JSON object (%s)."),
               status == json_tokener_success ? json_type_to_name (json_object_get_type (json))
                                              : json_tokener_error_desc (status));
  return NULL;
}
