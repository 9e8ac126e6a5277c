/* Helpers for building, printing and parsing JSON. The caller owns what is returned, unless a
 * comment says otherwise. NULL is JSON's null. */
#pragma once

#include <gio/gio.h>
#include <json.h>

#include "core/base/language.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* @name must be static, and not yet in @object. The object takes @value. */
void sk_json_put (json_object *object, const char *name, json_object *value);
void sk_json_put_text (json_object *object, const char *name, const char *text);
void sk_json_put_number (json_object *object, const char *name, gint64 number);
void sk_json_put_flag (json_object *object, const char *name, gboolean flag);

/* These add an empty object or array, and return it for filling. Its parent owns it. */
json_object *sk_json_put_object (json_object *object, const char *name);
json_object *sk_json_put_array (json_object *object, const char *name);
json_object *sk_json_append_object (json_object *array);

/* Returns a packed value, which prints as @json does in a fraction of the time and memory, but
 * whose members cannot be read. It takes @json. */
json_object *sk_json_pack (json_object *json);

/* A value that prints as @text, which it takes. */
json_object *sk_json_verbatim (char *text);

/* Adds a string that needs no escaping to @array, the text of a JSON array. With
 * sk_json_verbatim (), this is much faster than making an object for each string. */
void sk_json_append_word (GString *array, const char *word);

/* Returns the text of @json, which owns it. */
const char *sk_json_printed (json_object *json);

/* These print one line, with its line break, and free @json. */
char *sk_json_to_line (json_object *json);
GBytes *sk_json_to_bytes (json_object *json);

/* @text is any @length bytes, with a NUL after them. It must be exactly one object. */
json_object *sk_json_parse (const char *text, gsize length, SkLanguage language, GError **error);
