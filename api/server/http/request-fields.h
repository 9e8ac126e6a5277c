/* Reads a request's query or JSON body strictly. The first bad field is answered with a 400 that
 * names it. Reading can go on after that, so check sk_request_is_answered () once, at the end. A
 * field that is missing, null or bad gives the fallback, or NULL. The request owns every string. */
#pragma once

#include "api/server/http/request.h"

typedef struct {
  SkRequest *request;
  json_object *object; /* NULL for an inner object that is missing */
  const char *parent;  /* The name of an inner object */
} SkFields;

/* These fill in the request's fields. */
gboolean sk_fields_parse_query (SkRequest *request);
gboolean sk_fields_parse_body (SkRequest *request);

static inline SkFields
sk_fields_of (SkRequest *request)
{
  return (SkFields){ request, request->fields };
}

/* Lists of @names and @choices are separated by spaces. */
gboolean sk_fields_allow (SkFields fields, const char *names);
void sk_fields_require (SkFields fields, const char *name);
gboolean sk_fields_has (SkFields fields, const char *name);

const char *sk_fields_text (SkFields fields, const char *name);
gint64 sk_fields_number (SkFields fields, const char *name, gint64 least, gint64 most,
                         gint64 fallback);
gboolean sk_fields_flag (SkFields fields, const char *name, gboolean fallback);

/* As sk_fields_flag (), for the text "true" or "false" in a query. */
gboolean sk_fields_switch (SkFields fields, const char *name, gboolean fallback);

/* The index of the field's value among @choices. */
int sk_fields_choice (SkFields fields, const char *name, const char *choices, int fallback);

/* How many items the list @name has, which must be at most @most. */
int sk_fields_list (SkFields fields, const char *name, int most);

/* The object at @index in that list. @path is set to a new string, which the result borrows as its
 * name. */
SkFields sk_fields_item (SkFields fields, const char *name, int index, const char *names,
                         char **path);

/* Text of at most @most characters, trimmed, with each line break or tab made a space. Blank text
 * gives NULL. */
const char *sk_fields_line (SkFields fields, const char *name, int most);

/* A token that the client has made. */
const char *sk_fields_token (SkFields fields, const char *name);

/* A player's name, cleaned. */
const char *sk_fields_name (SkFields fields, const char *name);

/* A new game from "rules" and "position". */
SkGame *sk_fields_game (SkFields fields);

/* From "clock"; all zeros for none. */
SkTimeControl sk_fields_clock (SkFields fields);

/* "size" and "steps", as a filter. */
SkQuery sk_fields_rules_filter (SkFields fields);

/* Refuses the field. @msgid is a printf () format for the reason, which this translates. */
void sk_fields_refuse (SkFields fields, const char *name, const char *msgid, ...)
    G_GNUC_PRINTF (3, 4);

/* Refuses the field with a translated @sentence, which a player would understand by itself. */
void sk_fields_explain (SkFields fields, const char *name, const char *sentence);

/* "lang", or else the language that the request accepts. */
SkLanguage sk_fields_language (SkFields fields);
