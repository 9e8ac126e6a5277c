/* A request to the API that is sent again and again until it is freed. So it must be safe to
 * repeat, and whoever hears what they wanted frees it.
 *
 * This is the client's one retry policy. A try is given up after four seconds of silence, and the
 * next has a new connection. The pause between tries grows with the outage from 0.1 to 2 seconds,
 * unless Retry-After asks for more. */
#pragma once

#include "api/client/link.h"
#include "api/json/object.h"

typedef struct SkRetryingRequest SkRetryingRequest;

typedef enum {
  SK_RETRYING_PROMPT,
  SK_RETRYING_POLL,    /* The host answers when it has news, so a silence is no error */
  SK_RETRYING_PATIENT, /* A poll that would be withdrawn by hanging up, and so has 30 seconds */
  SK_RETRYING_EVENTS,  /* Each event is a reply, and a silence after the first is no error */
} SkRetryingKind;

typedef struct {
  guint status;        /* 0 unless the API itself has answered */
  json_object *json;   /* An object, or the problem; NULL if there is no news or no answer */
  const char *code;    /* The problem's, or empty */
  const GError *error; /* SK_CLIENT_ERROR; NULL on success */
  gboolean timed_out;
} SkReply;

/* It may free the fetch. */
typedef void (*SkReplyFunc) (gpointer data, const SkReply *reply);

/* @path is under /api/v1 at the link's origin, and "*" in it stands for the link's id. With a
 * @body, which it takes, it is a POST. */
SkRetryingRequest *sk_retrying_request_new (const SkLink *link, SkRetryingKind kind,
                                            const char *path, json_object *body, SkReplyFunc heard,
                                            gpointer data);
void sk_retrying_request_free (SkRetryingRequest *self);

/* Gives up the try under way, if any, and begins another. */
void sk_retrying_request_resend (SkRetryingRequest *self);
