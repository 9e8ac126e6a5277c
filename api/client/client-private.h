/* The state of a client, which client.c and link-preview.c share. */
#pragma once

#include "api/client/client.h"
#include "api/client/game-sync.h"

struct _SkClient {
  GObject parent_instance;
  SkClientState state;
  SkMakeTableFunc make_table;
  gpointer make_table_data;

  const char *wait_reason;    /* A msgid */
  int missed;                 /* Games in a row that were lost by not moving */
  SkRetryingRequest *request; /* There is at most one */
  json_object *entry;         /* The body of the request to enter a contest */
  SkGameSync *sync;           /* For the latest table */
};

/* Cancels the current request and sends a new one. Takes @body. */
void sk_client_send (SkClient *self, const char *path, json_object *body, SkReplyFunc callback);

/* Cancels the current request, clears the error, and emits "changed". */
void sk_client_set_stage (SkClient *self, SkClientStage stage);

/* Cancels the current request, and reports @msgid, in which a "%s" stands for the link's origin. */
void sk_client_give_up (SkClient *self, SkClientError code, const char *msgid);

/* Copies @error, which may be NULL, and emits "changed". Returns whether there is an error. */
gboolean sk_client_set_error (SkClient *self, const GError *error);

/* As sk_reply_parse_seat (), and also stores the watch link and the invitation. */
SkGameState *sk_client_parse_seat (SkClient *self, json_object *json, SkSide *side, SkLink *link,
                                   GError **error);
