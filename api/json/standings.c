#include "api/json/standings.h"

#include <math.h>

#define MAX_RATING_POINTS 500

static void
put_tally (json_object *json, const char *name, const SkTally *tally)
{
  sk_json_put_text (json, "name", name);
  sk_json_put_number (json, "games", sk_tally_games (tally));
  sk_json_put_number (json, "wins", tally->wins);
  sk_json_put_number (json, "draws", tally->draws);
  sk_json_put_number (json, "losses", tally->losses);
}

static void
put_rating (json_object *json, double rating, double deviation)
{
  sk_json_put_number (json, "rating", lrint (rating));
  sk_json_put_number (json, "rating_deviation", lrint (deviation));
}

static void
put_standing (json_object *json, const SkStanding *standing)
{
  put_tally (json, standing->name, &standing->tally);
  sk_json_put_number (json, "piece_difference", standing->piece_difference);
  put_rating (json, standing->rating.rating, standing->rating.deviation);
}

/* Adds evenly spaced samples of @ratings, which always include the last. */
static void
put_ratings (json_object *points, const GArray *ratings)
{
  guint64 count = MIN (ratings->len, MAX_RATING_POINTS);

  for (guint64 i = 1; i <= count; i++) {
    guint games = (guint) (i * ratings->len / count);
    const SkRatingPoint *after = &g_array_index (ratings, SkRatingPoint, games - 1);
    json_object *point = sk_json_append_object (points);

    sk_json_put_number (point, "games", games);
    sk_json_put_number (point, "ended", after->ended);
    put_rating (point, after->rating, after->deviation);
  }
}

json_object *
sk_json_standings (const GArray *list)
{
  json_object *json = json_object_new_object ();
  json_object *players = sk_json_put_array (json, "players");

  for (guint i = 0; i < list->len; i++)
    put_standing (sk_json_append_object (players), &g_array_index (list, SkStanding, i));
  return json;
}

json_object *
sk_json_career (const SkCareer *career)
{
  json_object *json = json_object_new_object ();
  json_object *opponents;

  put_standing (sk_json_put_object (json, "player"), &career->standing);
  put_ratings (sk_json_put_array (json, "ratings"), career->ratings);
  opponents = sk_json_put_array (json, "opponents");
  for (guint i = 0; i < career->rivals->len; i++) {
    const SkRival *rival = &g_array_index (career->rivals, SkRival, i);

    put_tally (sk_json_append_object (opponents), rival->name, &rival->tally);
  }
  return json;
}
