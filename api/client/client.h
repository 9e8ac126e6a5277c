/* A client plays or watches at the host that a link points to. It loads a preview, joins, and from
 * then on has a table that mirrors the game (see table-client-mirror.h). A contest or a rematch
 * gives it one table after another. It runs on the default main context without blocking, and
 * retries after an error, unless the host no longer knows the link. Do not drop the last reference
 * from within its signals.
 *
 * Signals:
 *   changed ()   A reply or an error has arrived, or the state has changed.
 *   refused (const char *sentence)
 *                The host has refused a rematch, or no longer has the game. "changed" came first.
 */
#pragma once

#include "api/client/saved-seat.h"
#include "core/table/table.h"

typedef enum {
  SK_CLIENT_LOADING, /* The preview */
  SK_CLIENT_READY,   /* It can join. A refused join returns here, with an error. */
  SK_CLIENT_JOINING,
  SK_CLIENT_SEATED,
  SK_CLIENT_WAITING,  /* For a contest's next game */
  SK_CLIENT_LEAVING,  /* The host has not confirmed it yet */
  SK_CLIENT_FINISHED, /* The contest is over, or the entrant has left it */
} SkClientStage;

/* What a link leads to. */
typedef struct {
  SkRules rules;
  SkTimeControl time;
  SkGameState *game; /* See sk_reply_parse_game (); NULL for a server or a contest */
  SkSide side;       /* The side that the link plays, or SK_NOBODY */
  char *contest;     /* Its name, or NULL */
  char *name;        /* The player who has used the link, or NULL */
} SkLinkPreview;

typedef struct {
  SkClientStage stage;
  SkLink link; /* To reconnect with. In a contest it is the entrant's own. */
  SkLinkPreview preview;
  GError *error; /* An SK_CLIENT_ERROR while something is wrong, and otherwise NULL */
  char *outcome; /* At SK_CLIENT_FINISHED, a sentence on how the contest ended for this entrant */

  SkTable *table; /* The latest, or NULL */
  SkSide side;
  SkLink seat;       /* The link to the client's seat there */
  SkLink watch;      /* A link that can only watch that game */
  SkLink invitation; /* The link to the other seat. It has a token only if this side invited. */
} SkClientState;

typedef struct {
  const char *name;
  const char *secret; /* May be NULL */
  /* The rest is for a server's link. With neither of the first two, any waiting player is joined.
   */
  int level;        /* Of the computer to play */
  gboolean invites; /* The client is a person, and invites another */
  SkRules rules;
  SkTimeControl time;
  SkSide side;
} SkJoinOptions;

/* Sets in @setup who plays @side, unless that is SK_NOBODY, and returns a new table for it. */
typedef SkTable *(*SkMakeTableFunc) (gpointer data, SkSetup *setup, SkSide side, GError **error);

#define SK_TYPE_CLIENT (sk_client_get_type ())
G_DECLARE_FINAL_TYPE (SkClient, sk_client, SK, CLIENT, GObject)

/* The client does nothing until sk_client_load_preview () or sk_client_resume (). */
SkClient *sk_client_new (const SkLink *link, SkMakeTableFunc make_table, gpointer data);

void sk_client_load_preview (SkClient *self);

/* In place of a preview, asks once whether a server lets this client start games. The link is
 * changed to HTTPS if the server wants that. */
void sk_client_check_server (SkClient *self);

/* Takes the seat or enters the contest; with NULL @options, or a link that has been used, it
 * follows the game without taking a new seat. At a server, call it again for each game. */
void sk_client_join (SkClient *self, const SkJoinOptions *options);

/* Continues from an earlier run. @table is the game of @saved, or NULL to wait in its contest. */
void sk_client_resume (SkClient *self, const SkSavedSeat *saved, SkTable *table);

/* After a game, waits for the contest's next one, or else asks for a rematch. */
void sk_client_play_on (SkClient *self);

/* Leaves the contest for good. */
void sk_client_withdraw (SkClient *self);

/* It belongs to the client, and changes with it. */
const SkClientState *sk_client_state (SkClient *self);

/* Returns a new array of the SkPendingAction that the host has not confirmed and the table does
 * not store. */
GArray *sk_client_list_pending (SkClient *self);

/* Returns whether the latest game is over, and the host has replied to every action in it. */
gboolean sk_client_is_between_games (SkClient *self);

/* Between the games of a contest, returns a sentence on what comes next, or NULL if unknown. */
const char *sk_client_wait_reason (SkClient *self);

/* Returns a new sentence if the entrant lost its latest games by not moving, or else NULL. */
char *sk_client_describe_missed (SkClient *self);
