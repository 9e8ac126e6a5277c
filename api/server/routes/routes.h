/* The table of routes, and their handlers, by the file that defines them. */
#pragma once

#include "api/server/http/router.h"

extern const SkEndpoint sk_endpoints[];

/* events.c */
void sk_broadcast_game (SkServer *server, SkTable *table); /* To the followers of every game */
void sk_handle_events (SkRequest *request, GError **error);

/* join-requests.c */
void sk_handle_join_request (SkRequest *request, GError **error);

/* create-and-join.c */
void sk_reply_seat (SkRequest *request, guint status, SkTable *table, const char *token);
void sk_handle_create (SkRequest *request, GError **error);
void sk_handle_join (SkRequest *request, GError **error);
void sk_handle_seat (SkRequest *request, GError **error);
void sk_handle_rematch (SkRequest *request, GError **error);

/* show-game.c */
void sk_handle_game (SkRequest *request, GError **error);
void sk_handle_record (SkRequest *request, GError **error);
void sk_handle_positions (SkRequest *request, GError **error);

/* game-actions.c */
void sk_handle_move (SkRequest *request, GError **error);
void sk_handle_count (SkRequest *request, GError **error);
void sk_handle_resign (SkRequest *request, GError **error);

/* list-games.c */
void sk_handle_games (SkRequest *request, GError **error);

/* standings.c */
void sk_handle_standings (SkRequest *request, GError **error);
void sk_handle_career (SkRequest *request, GError **error);

/* analysis.c */
void sk_handle_analysis (SkRequest *request, GError **error);

/* review.c */
void sk_handle_review (SkRequest *request, GError **error);
void sk_cancel_reviews (SkServer *server);

/* delete.c */
void sk_handle_game_delete (SkRequest *request, GError **error);
void sk_handle_contest_delete (SkRequest *request, GError **error);
void sk_handle_player_delete (SkRequest *request, GError **error);

/* about.c */
void sk_handle_about (SkRequest *request, GError **error);

/* assets.c */
/* A digest of all that the pages consist of. See api/web/bundle.py. */
const char *sk_page_build (void);
void sk_handle_openapi (SkRequest *request, GError **error);
void sk_handle_rulebook (SkRequest *request, GError **error);
void sk_handle_page (SkRequest *request, GError **error);
void sk_handle_asset (SkRequest *request, GError **error);
void sk_handle_kit (SkRequest *request, GError **error);

/* contests/authorization.c: guards that also set the contest of the request, and its role there */
gboolean sk_needs_contest_viewer (SkRequest *request);
gboolean sk_needs_contest_token (SkRequest *request);
gboolean sk_needs_organiser (SkRequest *request);
gboolean sk_needs_entrant (SkRequest *request);
gboolean sk_needs_entry_or_organiser (SkRequest *request);
gboolean sk_needs_entrant_or_organiser (SkRequest *request);
gboolean sk_needs_host (SkRequest *request);

/* contests/list-and-show.c */
void sk_handle_contests (SkRequest *request, GError **error);
void sk_handle_contest (SkRequest *request, GError **error);

/* contests/links.c */
void sk_handle_contest_me (SkRequest *request, GError **error);

/* contests/qr-code.c */
void sk_handle_contest_qr (SkRequest *request, GError **error);

/* contests/download-games.c */
void sk_handle_contest_record (SkRequest *request, GError **error);

/* contests/events.c */
void sk_handle_contest_events (SkRequest *request, GError **error);

/* contests/create-and-enter.c */
void sk_handle_contest_create (SkRequest *request, GError **error);
void sk_handle_contest_enter (SkRequest *request, GError **error);

/* contests/organiser.c */
void sk_handle_contest_start (SkRequest *request, GError **error);
void sk_handle_contest_stop (SkRequest *request, GError **error);
void sk_handle_contest_ruling (SkRequest *request, GError **error);
void sk_handle_contest_withdrawal (SkRequest *request, GError **error);
void sk_handle_contest_token (SkRequest *request, GError **error);
void sk_handle_contest_organiser (SkRequest *request, GError **error);

/* contests/next-game.c */
void sk_handle_contest_next (SkRequest *request, GError **error);
