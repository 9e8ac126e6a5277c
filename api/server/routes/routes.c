#include "api/server/routes/routes.h"

#include "api/server/http/authorization.h"

#define API SK_API_PREFIX
#define CONTEST API "/contests/*"

const SkEndpoint sk_endpoints[] = {
  { "GET", API "/games/*", sk_needs_spectator, sk_handle_game, "wait after" },
  { "POST", API "/games/*/moves", sk_needs_seat, sk_handle_move, "move ply comment" },
  { "POST", API "/games/*/count", sk_needs_seat, sk_handle_count, "accept ply" },
  { "POST", API "/games/*/resign", sk_needs_seat, sk_handle_resign, "ply reason forfeit" },
  { "POST", API "/games/*/rematch", sk_needs_seat, sk_handle_rematch, "accept" },
  { "GET", API "/games/*/seat", sk_needs_seat, sk_handle_seat, "" },
  { "GET", API "/games/*/record", sk_needs_spectator, sk_handle_record, "" },
  { "GET", API "/games/*/positions", sk_needs_spectator, sk_handle_positions, "" },
  { "GET", API "/games/*/review", sk_needs_spectator, sk_handle_review, "side lang wait" },
  { "GET", API "/games", sk_needs_key, sk_handle_games,
    "status player size steps order limit cursor refereed" },
  { "POST", API "/games", sk_needs_player, sk_handle_create,
    "name opponent level opponent_name opponent_secret side rules position clock secret token "
    "start_within_ms person results" },
  { "POST", API "/join", sk_needs_any_seat, sk_handle_join, "name game secret token" },
  { "POST", API "/knock", NULL, sk_handle_join_request, "game name token" },
  { "GET", API "/events", sk_needs_spectator, sk_handle_events, "game refereed" },
  { "GET", API "/standings", sk_needs_key, sk_handle_standings, "size steps order format" },
  { "GET", API "/standings/player", sk_needs_key, sk_handle_career, "name size steps" },
  { "POST", API "/analysis", sk_needs_key, sk_handle_analysis, "position rules movetime_ms" },
  { "GET", API "/rulebook", sk_needs_any_seat, sk_handle_rulebook, "lang" },
  { "GET", API "/openapi.json", sk_needs_about, sk_handle_openapi, "" },
  { "GET", API "/", sk_needs_about, sk_handle_about, "" },
  { "GET", API, sk_needs_about, sk_handle_about, "" },

  { "POST", CONTEST "/next", sk_needs_entrant, sk_handle_contest_next, "" },
  { "GET", API "/contests", sk_needs_key, sk_handle_contests, "" },
  { "POST", API "/contests", sk_needs_player, sk_handle_contest_create,
    "name format rounds games_per_pair openings rules clock start_within_ms entrants" },
  { "GET", CONTEST, sk_needs_contest_viewer, sk_handle_contest, "format" },
  { "GET", CONTEST "/record", sk_needs_contest_viewer, sk_handle_contest_record, "" },
  { "GET", CONTEST "/events", sk_needs_contest_viewer, sk_handle_contest_events, "boards" },
  { "GET", CONTEST "/me", sk_needs_contest_viewer, sk_handle_contest_me, "" },
  { "GET", CONTEST "/qr", sk_needs_contest_token, sk_handle_contest_qr, "" },
  { "POST", CONTEST "/entrants", sk_needs_entry_or_organiser, sk_handle_contest_enter,
    "name level token secret" },
  { "POST", CONTEST "/start", sk_needs_organiser, sk_handle_contest_start, "" },
  { "POST", CONTEST "/stop", sk_needs_organiser, sk_handle_contest_stop, "after_round" },
  { "POST", CONTEST "/rulings", sk_needs_organiser, sk_handle_contest_ruling, "game ruling note" },
  { "POST", CONTEST "/withdrawals", sk_needs_entrant_or_organiser, sk_handle_contest_withdrawal,
    "name" },
  { "POST", CONTEST "/tokens", sk_needs_organiser, sk_handle_contest_token, "name" },
  { "POST", CONTEST "/organiser", sk_needs_host, sk_handle_contest_organiser, "" },

  { "DELETE", API "/games/*", sk_needs_access_key, sk_handle_game_delete, "" },
  { "DELETE", CONTEST, sk_needs_access_key, sk_handle_contest_delete, "" },
  { "DELETE", API "/standings/player", sk_needs_access_key, sk_handle_player_delete, "name" },

  { "GET", "/", NULL, sk_handle_page },
  { "GET", "/play/*", NULL, sk_handle_page },
  { "GET", "/contest/*", NULL, sk_handle_page },
  { "GET", "/assets/*/*", NULL, sk_handle_asset },
  { "GET", "/kit/*", NULL, sk_handle_kit },
  { NULL },
};
