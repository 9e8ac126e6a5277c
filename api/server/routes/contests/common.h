/* Helpers that the routes of contests share. Contests are run by core/contest/director. */
#pragma once

#include "api/server/http/fields.h"
#include "api/server/http/reply-queue.h"
#include "api/server/routes/routes.h"

/* The contest that the path names, and what the request's credential is to it. */
typedef struct {
  SkDirector *director;
  const SkContest *contest;
  SkContestRole role;
  SkEntrant *entrant; /* With SK_CONTEST_ROLE_ENTRANT */
} SkCaller;

/* @request must have passed one of the contests' guards. */
SkCaller sk_caller_of (SkRequest *request);

/* Puts @token, and the link to the contest's page that carries it, in @json. NULL gives nulls. */
void sk_contest_put_link (json_object *json, const char *token_name, const char *link_name,
                          SkRequest *request, const SkContest *contest, const char *token);

/* These return FALSE. @error is an SK_CONTEST_ERROR or an SK_PLAY_ERROR. */
gboolean sk_contest_refuse_for (SkRequest *request, const GError *error);
gboolean sk_contest_refuse (SkRequest *request, SkContestError code);

/* As sk_access_deny (), with a message about a contest's links. */
gboolean sk_contest_deny (SkRequest *request);

/* Whether the request may have a new organiser token. */
gboolean sk_contest_may_recover (const SkRequest *request);

char *sk_contest_file_name (const SkContest *contest, const char *extension);

/* Queues the whole contest as the reply. If @deliver is set, it gets the content instead. */
void sk_reply_contest (SkRequest *request, SkDeliverReply deliver);
