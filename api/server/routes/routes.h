/* The table of routes, and their handlers and limits, by the file that defines them. */
#pragma once

#include "api/server/http/router.h"

#define SK_MAX_WAITING_ANALYSES 4
#define SK_MAX_MOVETIME_MS 5000
#define SK_MAX_PAGE 200
#define SK_MAX_REVIEWS 8 /* Being made */
#define SK_MAX_REVIEW_PLIES 1000

extern const SkEndpoint sk_endpoints[];

/* events.c */
typedef struct SkEventFeed SkEventFeed;
SkEventFeed *sk_event_feed_new (SkLobby *lobby);
void sk_event_feed_free (SkEventFeed *self);
void sk_handle_events (SkRequest *request);

/* join-requests.c */
void sk_handle_join_request (SkRequest *request);

/* take-seat.c */
void sk_reply_seat (SkRequest *request, guint status, SkTable *table, const char *token);
void sk_handle_create (SkRequest *request);
void sk_handle_join (SkRequest *request);
void sk_handle_seat (SkRequest *request);
void sk_handle_rematch (SkRequest *request);

/* games.c */
void sk_handle_game (SkRequest *request);
void sk_handle_move (SkRequest *request);
void sk_handle_count (SkRequest *request);
void sk_handle_resign (SkRequest *request);
void sk_handle_record (SkRequest *request);
void sk_handle_positions (SkRequest *request);

/* history.c */
void sk_handle_games (SkRequest *request);
void sk_handle_standings (SkRequest *request);
void sk_handle_career (SkRequest *request);

/* analysis.c */
void sk_handle_analysis (SkRequest *request);

/* review.c */
void sk_handle_review (SkRequest *request);
void sk_cancel_reviews (SkServer *server);

/* about.c */
void sk_handle_about (SkRequest *request);

/* page-tables.c */
GBytes *sk_page_tables_script (void);

/* assets.c */
void sk_handle_openapi (SkRequest *request);
void sk_handle_rulebook (SkRequest *request);
void sk_handle_dashboard (SkRequest *request);
void sk_handle_board (SkRequest *request);
void sk_handle_contest_page (SkRequest *request);
void sk_handle_asset (SkRequest *request);
void sk_handle_kit (SkRequest *request);

/* contests/access.c: guards for the contest that the path names */
gboolean sk_needs_contest_viewer (SkRequest *request);
gboolean sk_needs_contest_token (SkRequest *request);
gboolean sk_needs_organiser (SkRequest *request);
gboolean sk_needs_entrant (SkRequest *request);
gboolean sk_needs_entry_or_organiser (SkRequest *request);
gboolean sk_needs_entrant_or_organiser (SkRequest *request);
gboolean sk_needs_host (SkRequest *request);

/* contests/show.c */
void sk_handle_contests (SkRequest *request);
void sk_handle_contest (SkRequest *request);

/* contests/links.c */
void sk_handle_contest_me (SkRequest *request);
void sk_handle_contest_qr (SkRequest *request);

/* contests/download.c */
void sk_handle_contest_record (SkRequest *request);

/* contests/events.c */
void sk_handle_contest_events (SkRequest *request);

/* contests/entries.c */
void sk_handle_contest_create (SkRequest *request);
void sk_handle_contest_enter (SkRequest *request);

/* contests/organiser.c */
void sk_handle_contest_start (SkRequest *request);
void sk_handle_contest_stop (SkRequest *request);
void sk_handle_contest_ruling (SkRequest *request);
void sk_handle_contest_withdrawal (SkRequest *request);
void sk_handle_contest_token (SkRequest *request);
void sk_handle_contest_organiser (SkRequest *request);

/* contests/next-game.c */
void sk_handle_contest_next (SkRequest *request);
