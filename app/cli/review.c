#include <json.h>
#include <math.h>
#include <stdio.h>

#include "app/cli/command.h"
#include "core/engine/coach/review-text.h"
#include "core/text/codes.h"
#include "core/text/notation.h"
#include "core/text/sentences.h"

typedef struct {
  SkLanguage language;
  gboolean json, annotate;
  int threads;
} Request;

static json_object *
line_json (const SkLine *line, const SkPosition *start)
{
  json_object *json = json_object_new_array ();
  SkPosition position = *start;

  for (int i = 0; i < line->length; i++) {
    json_object_array_add (json,
                           json_object_new_string (sk_move_name (&position, line->moves[i]).text));
    sk_position_play (&position, line->moves[i]);
  }
  return json;
}

static json_object *
chance_json (int score)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double chance = sk_winning_chance (score);

  return json_object_new_double_s (chance, g_ascii_formatd (text, sizeof text, "%.3f", chance));
}

static json_object *
move_json (const SkMoveReview *move, const SkGame *game, int ply)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  json_object *json = json_object_new_object ();

  json_object_object_add (json, "move",
                          json_object_new_string (sk_move_name (position, move->move).text));
  json_object_object_add (
      json, "best", json_object_new_string (sk_move_name (position, move->best.moves[0]).text));
  json_object_object_add (json, "grade", json_object_new_string (sk_grade_code (move->grade)));
  json_object_object_add (json, "side", json_object_new_string (sk_side_code (position->turn)));
  json_object_object_add (json, "chance", chance_json (move->score));
  json_object_object_add (json, "best_chance", chance_json (move->best.score));
  json_object_object_add (json, "best_line", line_json (&move->best, position));
  json_object_object_add (json, "reply",
                          line_json (&move->reply, sk_game_position_at (game, ply + 1)));
  return json;
}

static void
print_json (const SkReview *review, const SkGame *game)
{
  json_object *json = json_object_new_object ();
  json_object *moves = json_object_new_array ();

  for (int ply = 0; ply < review->n_moves; ply++)
    json_object_array_add (moves, move_json (&review->moves[ply], game, ply));
  json_object_object_add (json, "moves", moves);
  puts (json_object_to_json_string_ext (json, JSON_C_TO_STRING_PLAIN));
  json_object_put (json);
}

static void
print_moves (const SkReview *review, const SkRecord *record, SkLanguage language)
{
  int errors[2][SK_N_GRADES] = { 0 };

  puts (sk_translate (language, "Each move, and White’s winning chance after it:"));
  for (int ply = 0; ply < review->n_moves; ply++) {
    const SkMoveReview *move = &review->moves[ply];
    const SkPosition *position = sk_game_position_at (record->game, ply);
    g_autofree char *comment = sk_move_review_comment (move, position, language);

    errors[position->turn][move->grade]++;
    printf ("%4d%-3s %s%-2s %3ld%%%s%s\n", (ply + (int) review->first_mover) / 2 + 1,
            position->turn == SK_WHITE ? "." : "...", sk_move_name (position, move->move).text,
            sk_grade_mark (move->grade), lround (100 * sk_review_white_chance (review, ply + 1)),
            comment ? "  " : "", comment ? comment : "");
  }
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const char *name = record->names[side];

    printf (name && *name ? "\n%s (%s)\n" : "\n%s\n", sk_side_name (side, language), name);
    for (SkGrade grade = 0; grade < SK_N_GRADES; grade++)
      printf ("%5d  %s\n", errors[side][grade], sk_grade_name (grade, language));
  }
}

static void
show_progress (int done, int total, gpointer unused)
{
  fprintf (stderr, done < total ? "\r%d/%d" : "\r\033[K", done, total);
}

static void
review_record (SkRecord *record, gboolean first, const Request *request)
{
  g_autoptr (SkReview) review = sk_review_game (
      record->game, request->threads, isatty (fileno (stderr)) ? show_progress : NULL, NULL, NULL);
  g_autofree char *text = NULL;

  if (!first && !request->json)
    putchar ('\n');
  if (request->json) {
    print_json (review, record->game);
  } else if (request->annotate) {
    sk_review_annotate (review, record, request->language);
    text = sk_record_to_text (record);
    fputs (text, stdout);
  } else {
    print_moves (review, record, request->language);
  }
  fflush (stdout);
}

static gboolean
review_file (const SkCall *call, const Request *request, GError **error)
{
  g_autoptr (SkRecordReader) reader = sk_call_open_record (call, error);

  if (reader == NULL)
    return FALSE;
  for (gboolean first = TRUE;; first = FALSE) {
    g_autoptr (SkRecord) record = sk_record_reader_next (reader, error);

    if (record == NULL)
      return *error == NULL;
    review_record (record, first, request);
  }
}

static SkExit
run (SkCall *call)
{
  Request request = { call->language };
  g_autofree char *threads = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &request.json,
      N_ ("Print one JSON object a game, one a line") },
    { "annotate", 0, 0, G_OPTION_ARG_NONE, &request.annotate,
      N_ ("Print the record, with a comment on each error") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads,
      N_ ("Use at most N threads (default one for each processor)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!sk_call_parse (call, entries) ||
      (threads &&
       !sk_call_read_number (call, "--threads", threads, 1, SK_MAX_THREADS, &request.threads)))
    return SK_EXIT_USAGE;
  if (request.json && request.annotate)
    return sk_call_misuse (call, "%s",
                           sk_translate (call->language, "Give --json or --annotate, not both"));
  if (!review_file (call, &request, &error))
    return sk_call_fail (call, "%s: %s", call->arguments[0], error->message);
  return SK_EXIT_OK;
}

const SkCommand sk_command_review = {
  .name = "review",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Grade each move of a record"),
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_rules = TRUE,
  .run = run,
};
