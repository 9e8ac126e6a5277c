#include "api/json/review.h"

#include "api/json/game.h"
#include "core/coach/reason-sentences.h"
#include "core/rules/notation/enum-strings.h"

typedef struct {
  const SkReview *review;
  const SkGame *game;
  SkSide reader;
  SkLanguage language;
} Context;

static json_object *
chance_of (int score)
{
  double chance = sk_winning_chance (score);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return json_object_new_double_s (chance, g_ascii_formatd (text, sizeof text, "%.3f", chance));
}

static json_object *
number_or_null (int number)
{
  return number < 0 ? NULL : json_object_new_int (number);
}

static void
put_sketch (json_object *json, const SkSketch *sketch)
{
  json_object *routes;

  sk_json_put_number (json, "plies", sketch->plies);
  sk_json_put (json, "position", sk_json_position (&sketch->position));
  sk_json_put (json, "points", sk_json_points (sketch->points));
  if (sketch->step.from != SK_NO_POINT)
    sk_json_put (json, "step", sk_json_move (&sketch->position, sketch->step));
  routes = sk_json_put_array (json, "routes");
  for (int i = 0; i < sketch->n_routes; i++) {
    json_object *route = sk_json_append_object (routes);

    sk_json_put (route, "move", sk_json_move (&sketch->position, sketch->captures[i]));
    sk_json_put (route, "points", sk_json_route (&sketch->routes[i]));
  }
}

/* A page cannot play a line by itself, since it does not know the rules. */
static json_object *
positions_of (const Context *context, const SkLine *line, const SkPosition *start)
{
  g_autoptr (SkGame) game = sk_game_new (sk_game_rules (context->game), start);

  for (int i = 0; i < line->length && !sk_game_is_over (game); i++)
    sk_game_play (game, line->moves[i]);
  return sk_json_positions (game);
}

static json_object *
explanation_of (const Context *context, const SkReason *reason, int ply)
{
  const SkPosition *position = sk_game_position_at (context->game, ply);
  g_autofree char *text = sk_reason_sentence (reason, position, context->reader, context->language);
  SkSketch sketch = sk_reason_sketch (reason, position);
  json_object *json = positions_of (context, &reason->line, position);

  sk_json_put_text (json, "kind", sk_reason_codes[reason->kind]);
  sk_json_put (json, "line", sk_json_line (position, reason->line.moves, reason->line.length));
  sk_json_put_text (json, "text", text);
  sk_json_put_text (json, "title", sk_reason_title (reason->kind, context->language));
  put_sketch (sk_json_put_object (json, "sketch"), &sketch);
  return json;
}

static json_object *
reason_of (const Context *context, int ply)
{
  const SkReason *reason = &context->review->moves[ply].reason;
  json_object *json;

  if (reason->kind == SK_REASON_NONE)
    return NULL;
  json = explanation_of (context, reason, ply);
  sk_json_put_text (json, "advice", sk_reason_advice (reason->kind, context->language));
  sk_json_put_number (json, "cost", reason->cost);
  return json;
}

/* The free piece that @side took by the longest route. */
static json_object *
best_move_of (const Context *context, SkSide side)
{
  const SkReview *review = context->review;
  int best = -1, longest = 0;
  json_object *json;
  SkMove move;

  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2) {
    const SkPosition *position = sk_game_position_at (context->game, ply);
    const SkMoveReview *played = &review->moves[ply];
    int length = sk_route_find (position, played->move).length;

    if (played->grade == SK_GRADE_GOOD && length > longest &&
        played->lead != sk_review_lead (review, ply) && (ply == 0 || position->quiet_plies > 0)) {
      longest = length;
      best = ply;
    }
  }
  if (best < 0)
    return NULL;
  move = review->moves[best].move;
  json = explanation_of (context,
                         &(SkReason){ SK_REASON_WINS_PIECE, .move = move, .better = move,
                                      .line = { .length = 1, .moves = { move } } },
                         best);
  sk_json_put_number (json, "index", best);
  return json;
}

static json_object *
move_of (const Context *context, int ply)
{
  const SkMoveReview *move = &context->review->moves[ply];
  const SkPosition *position = sk_game_position_at (context->game, ply);
  const SkPosition *after = sk_game_position_at (context->game, ply + 1);
  SkRoute route = sk_route_find (position, move->best.moves[0]);
  json_object *json = json_object_new_object ();

  sk_json_put (json, "move", sk_json_move (position, move->move));
  sk_json_put (json, "best", sk_json_move (position, move->best.moves[0]));
  if (sk_position_is_capture (position, move->best.moves[0]))
    sk_json_put (json, "best_route", sk_json_route (&route));
  sk_json_put_text (json, "grade", sk_grade_code (move->grade));
  sk_json_put_text (json, "side", sk_side_code (position->turn));
  sk_json_put (json, "chance", chance_of (move->score));
  sk_json_put (json, "best_chance", chance_of (MAX (move->best.score, move->score)));
  sk_json_put_number (json, "lead", move->lead);
  sk_json_put (json, "best_line", sk_json_line (position, move->best.moves, move->best.length));
  sk_json_put (json, "reply", sk_json_line (after, move->reply.moves, move->reply.length));
  sk_json_put (json, "reason", reason_of (context, ply));
  return json;
}

static void
put_sides (json_object *json, const Context *context)
{
  json_object *key_moments = sk_json_put_object (json, "key_moments");
  json_object *accuracy = sk_json_put_object (json, "accuracy");
  json_object *best_move = sk_json_put_object (json, "best_move");

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const SkSideReview *summary = &context->review->sides[side];
    json_object *plies = sk_json_put_array (key_moments, sk_side_code (side));

    for (int i = 0; i < summary->n_key_moments; i++)
      json_object_array_add (plies, json_object_new_int (summary->key_moments[i]));
    sk_json_put (accuracy, sk_side_code (side), number_or_null (summary->accuracy));
    sk_json_put (best_move, sk_side_code (side), best_move_of (context, side));
  }
}

json_object *
sk_json_review (const SkReview *review, const SkGame *game, SkSide reader, SkLanguage language)
{
  Context context = { review, game, reader, language };
  g_autofree char *story = sk_review_story (review, game, reader, language);
  json_object *json = json_object_new_object ();
  json_object *moves = sk_json_put_array (json, "moves");

  for (int ply = 0; ply < review->n_moves; ply++)
    json_object_array_add (moves, sk_json_pack (move_of (&context, ply)));
  put_sides (json, &context);
  sk_json_put_text (json, "story", story);
  sk_json_put_text (json, "subject", sk_side_code (sk_review_subject (review, game, reader)));
  sk_json_put (json, "first_chance", chance_of (review->first_score));
  sk_json_put_number (json, "first_lead", review->first_lead);
  sk_json_put (json, "turning_move", number_or_null (review->turning_move));
  return json;
}
