/* Refuses a request, and gives each error of the core its HTTP status and code. */
#pragma once

#include "api/server/http/request.h"

/* These reply with an RFC 9457 problem, and return FALSE. A 409 or 422 also carries the request's
 * game. @extras is an object of further members, or NULL, and is freed. @detail is also the
 * "message", unless @extras has one. */
gboolean sk_refuse_with (SkRequest *self, guint status, const char *code, const char *detail,
                         json_object *extras);
gboolean sk_refuse (SkRequest *self, guint status, const char *code, const char *msgid);

/* @error is an SK_PLAY_ERROR. */
gboolean sk_refuse_for (SkRequest *self, const GError *error);

/* Refuses with 503, because some queue is full. */
gboolean sk_refuse_busy (SkRequest *self);

/* Refuses with 429, because the request's visitor has too much going on. @limit is for the log. */
gboolean sk_refuse_too_many (SkRequest *self, const char *limit);
