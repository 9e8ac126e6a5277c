/* The routes of games, history and the pages. */
#pragma once

#include "api/server/http/request.h"

#define SK_MAX_WAITING_ANALYSES 4
#define SK_MAX_MOVETIME_MS 5000
#define SK_MAX_PAGE 200

void sk_routes_add_all (SkSite *site);

/* events.c */
void sk_routes_add_events (SkSite *site);

/* seats.c */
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

/* documents.c */
void sk_handle_about (SkRequest *request);
void sk_handle_openapi (SkRequest *request);
void sk_handle_rulebook (SkRequest *request);
void sk_handle_dashboard (SkRequest *request);
void sk_handle_board (SkRequest *request);
void sk_handle_contest_page (SkRequest *request);
void sk_handle_asset (SkRequest *request);
void sk_handle_kit (SkRequest *request);
