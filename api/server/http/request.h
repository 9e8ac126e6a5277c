/* One request and its reply, apart from the connection that carries them. */
#pragma once

#include "api/json/game.h"
#include "api/server/http/server-private.h"
#include "core/base/job.h"

typedef enum {
  SK_ROLE_NOBODY,
  SK_ROLE_BEARER,  /* Has a credential that is not a key, so perhaps a token */
  SK_ROLE_WATCHER, /* Has the watch key */
  SK_ROLE_HOST,    /* Has the access key */
} SkRole;

typedef struct SkRequest SkRequest;
typedef struct SkStream SkStream;

struct SkRequest {
  SkServer *server;
  SkAccess access;

  /* As sent. The connection owns the constant strings; a missing header is NULL. */
  char *path; /* Still escaped, so that "%2F" is not taken for a separator */
  const char *query;
  const char *method, *host, *origin, *authorization, *last_event_id;
  const char *accept_encoding, *if_none_match, *page_build;
  gboolean from_this_machine; /* And without the forwarding headers of a proxy */
  GInetAddress *client;       /* Known only on a server for guests */
  GString *body;
  SkLanguage language;

  /* Filled in on the way to the handler */
  const struct SkEndpoint *endpoint;
  struct SkVisitor *visitor;        /* If limits apply to it */
  void (*handle) (SkRequest *self); /* To call in its visitor's turn */
  char *parameters[2];              /* What stands for each "*" of the path */
  json_object *fields;              /* The query of a GET, the body of a POST */
  char *credential;
  SkRole role;
  SkTable *table;
  SkSide side;          /* At @table, if the credential is a seat token */
  SkDirector *director; /* A reference, for the contest that the path names */
  const SkContest *contest;
  SkContestRole contest_role;
  SkEntrant *entrant; /* With SK_CONTEST_ROLE_ENTRANT. It may be freed once it withdraws. */

  /* For a handler that replies later */
  gpointer state;            /* The handler's own */
  GDestroyNotify free_state; /* Optional; called when the request is freed */
  SkJob *job;                /* Cancelled when the request is freed */
  gboolean is_long_lived;    /* Parked or an event stream, so its socket is watched for a hang-up */
  struct SkParking *parking;
  struct SkPendingReply *queued;                      /* What it waits for in the reply queue */
  void (*deliver) (SkRequest *self, GBytes *content); /* See sk_reply_queue_add_keyed () */

  /* The connection's callbacks, which are optional */
  void (*wake) (gpointer connection); /* When there is something new to send */
  void (*hang_up) (gpointer connection);
  gpointer connection;

  SkSyncWait sync;

  guint status;       /* 0 until the reply */
  GPtrArray *headers; /* Names and values in turn */
  char *file_name;    /* If set, a 200 is a file to save. It needs no quoting. */
  GBytes *content;    /* NULL with a stream */
  SkStream *stream;
};

SkRequest *sk_request_new (SkServer *server, SkAccess access, const char *target);
void sk_request_free (SkRequest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkRequest, sk_request_free)

/* Chooses the language from an Accept-Language header, which may be NULL. */
void sk_request_choose_language (SkRequest *self, const char *accepted);

/* Whether it is a GET or a HEAD. */
gboolean sk_request_is_reading (const SkRequest *self);

/* Marks the request as coming from the player of @side at @table, who counts as connected until it
 * is freed. */
void sk_request_take_seat (SkRequest *self, SkTable *table, SkSide side);

void sk_request_wake (SkRequest *self);

/* Closes its connection. It is freed later, from the main loop. */
void sk_request_hang_up (SkRequest *self);

/* The archive's last write that a reply made now could reveal. */
guint64 sk_request_last_write (const SkRequest *self);

/* Whether @write has been synced. If not, the request is woken once it has. */
gboolean sk_request_await_sync (SkRequest *self, guint64 write);

void sk_request_add_header (SkRequest *self, const char *name, const char *value);

/* These take ownership of their last argument. Only the first reply counts, so a series of checks
 * can go on after one has failed. */
void sk_reply (SkRequest *self, guint status, const char *type, GBytes *content);
void sk_reply_text (SkRequest *self, const char *type, char *text);
void sk_reply_json (SkRequest *self, guint status, json_object *json);

void sk_reply_no_content (SkRequest *self);

/* Replies with the game at the request's table. */
void sk_reply_game (SkRequest *self);

static inline gboolean
sk_request_is_answered (const SkRequest *self)
{
  return self->status != 0;
}
