/* Helpers that the routes of contests share. Contests are run by core/contest/director. */
#pragma once

#include "api/server/http/reply-queue.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"

/* The link to the page of the request's contest that carries @token. */
char *sk_contest_link (SkRequest *request, const char *token);

/* Returns NULL unless the caller may see the entry token. */
char *sk_contest_visible_entry_token (SkRequest *request);

/* Puts @token, and the link to the page of the request's contest that carries it, in @json. NULL
 * gives nulls. */
void sk_contest_put_link (json_object *json, const char *token_name, const char *link_name,
                          SkRequest *request, const char *token);

/* As sk_access_deny (), with a message about a contest's links. */
gboolean sk_contest_deny (SkRequest *request);

/* Whether the request may have a new organiser token. */
gboolean sk_contest_may_recover (const SkRequest *request);

/* Queues the whole contest as the reply. If @deliver is set, it gets the content instead. */
void sk_reply_contest (SkRequest *request, SkDeliverReply deliver);
