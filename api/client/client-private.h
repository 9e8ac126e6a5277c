#pragma once

#include "api/client/client.h"
#include "api/client/game-sync.h"

struct _SkClient {
  GObject parent_instance;
  SkLink link;
  SkMakeTableFunc lay;
  gpointer lay_data;

  SkClientStage stage;
  SkLinkPreview welcome;
  GError *trouble;
  char *outcome;
  const char *prospect; /* A msgid */
  int missed;
  SkRetryingRequest *request; /* One question at a time */
  json_object *application;

  SkTable *table;
  SkGameSync *relay;
  SkLink seat, watch;
  SkSide side;
};

/* Puts a question in place of the last. It takes @body. */
void sk_client_ask (SkClient *self, const char *path, json_object *body, SkReplyFunc heard);

/* Drops the question, and announces @stage. */
void sk_client_reach (SkClient *self, SkClientStage stage);

/* Announces @trouble, which may be NULL, and returns whether there is any. */
gboolean sk_client_report (SkClient *self, const GError *trouble);

/* As sk_reply_parse_seat (), and notes the link that watches. */
SkGameState *sk_client_read_seat (SkClient *self, json_object *json, SkSide *side, SkLink *link,
                                  GError **error);
