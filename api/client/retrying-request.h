/* An API request that is repeated until it is freed, even after a reply. It must therefore be safe
 * to repeat, and its owner frees it on getting the reply that it wants.
 *
 * This is the client's only retry policy. A try times out after four seconds of silence, and the
 * next has a new connection. The pause between tries grows with the outage from 0.1 to 2 seconds,
 * unless Retry-After asks for more. */
#pragma once

#include "api/client/link.h"
#include "api/json/object.h"

typedef struct SkRetryingRequest SkRetryingRequest;

typedef enum {
  SK_RETRYING_PROMPT,  /* The host should reply at once */
  SK_RETRYING_POLL,    /* A long poll, so a timeout is not an error */
  SK_RETRYING_PATIENT, /* A long poll that a disconnect would cancel, so it gets 30 seconds */
  SK_RETRYING_EVENTS,  /* Each event is a reply, and a timeout after the first is not an error */
} SkRetryingKind;

typedef struct {
  guint status;        /* 0 unless the API itself has replied */
  json_object *json;   /* The result or the problem; NULL if there is neither */
  const char *code;    /* The problem's, or empty */
  const GError *error; /* SK_CLIENT_ERROR; NULL on success */
  gboolean timed_out;
  gboolean may_want_tls; /* It is what an HTTPS site replies to plain HTTP */
} SkReply;

/* Returns whether the host says that the link leads nowhere, as after a deletion. */
gboolean sk_reply_is_gone (const SkReply *reply);

/* The callback may free the request. */
typedef void (*SkReplyFunc) (gpointer data, const SkReply *reply);

/* @path is under /api/v1 at the link's origin, and "*" in it stands for the link's id. With a
 * @body, which it takes, it is a POST. */
SkRetryingRequest *sk_retrying_request_new (const SkLink *link, SkRetryingKind kind,
                                            const char *path, json_object *body,
                                            SkReplyFunc callback, gpointer data);
void sk_retrying_request_free (SkRetryingRequest *self);

/* If a try is in flight, cancels it and starts another. */
void sk_retrying_request_resend (SkRetryingRequest *self);
