/* Whoever holds a link. A client looks at what the link offers, joins, and from then on has a table
 * that mirrors the game (see mirror.h): one after another in a contest, or with rematches. It lives
 * on the default main context and never blocks it. After any trouble it tries again, until it is
 * dropped, which must not be from within its signal.
 *
 * Signals:
 *   changed ()   The host has been heard or lost, or what a getter returns has changed. */
#pragma once

#include "api/client/saved-seat.h"
#include "core/table/table.h"

typedef enum {
  SK_CLIENT_LOADING,
  SK_CLIENT_READY, /* It may join. It comes back here, with trouble, if that is refused. */
  SK_CLIENT_JOINING,
  SK_CLIENT_SEATED,
  SK_CLIENT_WAITING,  /* For a contest's next game */
  SK_CLIENT_LEAVING,  /* The host has yet to hear of it */
  SK_CLIENT_FINISHED, /* The contest is over, or has been left */
} SkClientStage;

/* What a link offers. */
typedef struct {
  SkRules rules;
  SkTimeControl time;
  SkGameState *game; /* As told.h has it; NULL for a server or a contest */
  SkSide side;       /* The link's in that game, or SK_NOBODY */
  char *contest;     /* Its name, or NULL */
  char *name;        /* Under which the link has been used, or NULL */
} SkLinkPreview;

typedef struct {
  const char *name;
  const char *secret; /* May be NULL */
  /* At a server: the computer's level, with the game's rules and side; or 0 for whoever waits */
  int level;
  SkRules rules;
  SkSide side;
} SkJoinOptions;

/* Makes the table for @setup, having said who plays @side, unless that is SK_NOBODY. */
typedef SkTable *(*SkMakeTableFunc) (gpointer data, SkSetup *setup, SkSide side, GError **error);

#define SK_TYPE_CLIENT (sk_client_get_type ())
G_DECLARE_FINAL_TYPE (SkClient, sk_client, SK, CLIENT, GObject)

/* It does nothing until it is told to look or to resume. */
SkClient *sk_client_new (const SkLink *link, SkMakeTableFunc lay, gpointer data);

void sk_client_load_preview (SkClient *self);

/* Takes the seat or enters the contest; with NULL, or a link that has been used, it only follows.
 * At a server it may be called again after each game. */
void sk_client_join (SkClient *self, const SkJoinOptions *applicant);

/* Goes on from an earlier run. @table is the game of @saved, or NULL to wait in its contest. */
void sk_client_resume (SkClient *self, const SkSavedSeat *saved, SkTable *table);

/* After a game: asks for the contest's next, or else for a rematch. */
void sk_client_play_on (SkClient *self);

/* Leaves the contest for good. */
void sk_client_withdraw (SkClient *self);

SkClientStage sk_client_stage (SkClient *self);
const SkLinkPreview *sk_client_preview (SkClient *self);

/* What is wrong now, an SK_CLIENT_ERROR; or NULL. */
const GError *sk_client_last_error (SkClient *self);

/* The link to come back by: in a contest the entrant's own. */
const SkLink *sk_client_link (SkClient *self);

/* The latest table, or NULL; the link to the seat there; and its side. */
SkTable *sk_client_table (SkClient *self);
const SkLink *sk_client_seat (SkClient *self);
SkSide sk_client_side (SkClient *self);

/* A link that can only watch that game. */
const SkLink *sk_client_watch_link (SkClient *self);

/* A new array of SkPendingAction: the actions there that the host has yet to answer, and the table
 * lacks.
 */
GArray *sk_client_list_pending (SkClient *self);

/* Whether that game is over, and the host has answered everything that was done in it. */
gboolean sk_client_is_between_games (SkClient *self);

/* While it waits in a contest, a sentence on what comes next; NULL until the host has said. */
const char *sk_client_wait_reason (SkClient *self);

/* A new sentence if the entrant's latest games were lost by not moving, perhaps unseen; or NULL. */
char *sk_client_describe_missed (SkClient *self);

/* Once it has finished, a sentence on how the contest ended for this entrant. */
const char *sk_client_outcome (SkClient *self);
