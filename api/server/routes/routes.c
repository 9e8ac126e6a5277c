#include "api/server/routes/routes.h"

#include "api/server/http/access.h"
#include "api/server/routes/review.h"

#define API SK_API_PREFIX

static const SkEndpoint endpoints[] = {
  { "GET", API "/games/*", sk_needs_spectator, sk_handle_game, "wait after" },
  { "POST", API "/games/*/moves", sk_needs_seat, sk_handle_move, "move ply comment" },
  { "POST", API "/games/*/count", sk_needs_seat, sk_handle_count, "accept ply" },
  { "POST", API "/games/*/resign", sk_needs_seat, sk_handle_resign, "ply reason forfeit" },
  { "POST", API "/games/*/rematch", sk_needs_seat, sk_handle_rematch, "accept" },
  { "GET", API "/games/*/seat", sk_needs_seat, sk_handle_seat, "" },
  { "GET", API "/games/*/record", sk_needs_spectator, sk_handle_record, "" },
  { "GET", API "/games/*/positions", sk_needs_spectator, sk_handle_positions, "" },
  { "GET", API "/games", sk_needs_key, sk_handle_games,
    "status player size steps order limit cursor refereed" },
  { "POST", API "/games", sk_needs_key, sk_handle_create,
    "name opponent level opponent_name opponent_secret side rules position clock secret token "
    "start_within_ms person" },
  { "POST", API "/join", sk_needs_any_seat, sk_handle_join, "name game secret token" },
  { "GET", API "/standings", sk_needs_key, sk_handle_standings, "size steps order format" },
  { "GET", API "/standings/player", sk_needs_key, sk_handle_career, "name size steps" },
  { "POST", API "/analysis", sk_needs_key, sk_handle_analysis, "position rules movetime_ms" },
  { "GET", API "/rulebook", sk_needs_any_seat, sk_handle_rulebook, "lang" },
  { "GET", API "/openapi.json", sk_needs_key, sk_handle_openapi, "" },
  { "GET", API "/", sk_needs_key, sk_handle_about, "" },
  { "GET", API, sk_needs_key, sk_handle_about, "" },
  { "GET", "/", NULL, sk_handle_dashboard },
  { "GET", "/play/*", NULL, sk_handle_board },
  { "GET", "/contest/*", NULL, sk_handle_contest_page },
  { "GET", "/assets/**", NULL, sk_handle_asset },
  { "GET", "/kit/*", NULL, sk_handle_kit },
  { NULL },
};

void
sk_routes_add_all (SkSite *site)
{
  sk_site_add (site, (SkService){ endpoints });
  sk_routes_add_events (site);
  sk_routes_add_review (site);
}
