#include "api/json/standings.h"

#define MAX_RATING_POINTS 500

static void
put_tally (json_object *json, const SkStanding *row)
{
  sk_json_put_text (json, "name", row->name);
  sk_json_put_number (json, "games", sk_tally_games (&row->tally));
  sk_json_put_number (json, "wins", row->tally.wins);
  sk_json_put_number (json, "draws", row->tally.draws);
  sk_json_put_number (json, "losses", row->tally.losses);
}

static void
put_rating (json_object *json, SkRating rating)
{
  sk_json_put_number (json, "rating", sk_rating_value (rating));
  sk_json_put_number (json, "rating_deviation", lround (rating.deviation));
  sk_json_put_number (json, "rating_margin", sk_rating_margin (rating));
  sk_json_put_flag (json, "provisional", sk_rating_is_provisional (rating));
}

static void
put_standing (json_object *json, const SkStanding *standing)
{
  put_tally (json, standing);
  sk_json_put_number (json, "piece_difference", standing->piece_difference);
  put_rating (json, standing->rating);
  if (standing->rank != 0)
    sk_json_put_number (json, "rank", standing->rank);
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
    put_rating (point, (SkRating){ after->rating, after->deviation });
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
  for (guint i = 0; i < career->rivals->len; i++)
    put_tally (sk_json_append_object (opponents), &g_array_index (career->rivals, SkStanding, i));
  return json;
}
