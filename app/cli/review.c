/* The review command, which grades the moves of records and explains the errors. */
#include <math.h>
#include <stdio.h>

#include "api/json/review.h"
#include "app/cli/read-records.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/review-comments.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

typedef struct {
  SkLanguage language;
  SkSide reader;
  gboolean json, annotate;
  int threads;
} Request;

static void
print_move (const SkReview *review, const SkGame *game, int ply)
{
  const SkMoveReview *move = &review->moves[ply];
  const SkPosition *position = sk_game_position_at (game, ply);

  printf ("%4d%-3s %s%-2s", sk_move_number (game, ply), position->turn == SK_WHITE ? "." : "...",
          sk_move_name (position, move->move).text, sk_grade_mark (move->grade));
}

static void
print_moves (const SkReview *review, const SkGame *game, const Request *request)
{
  puts (_ ("Each move, and White’s winning chance after it:"));
  for (int ply = 0; ply < review->n_moves; ply++) {
    g_autofree char *comment = sk_move_review_comment (
        &review->moves[ply], sk_game_position_at (game, ply), request->reader, request->language);

    print_move (review, game, ply);
    printf (" %3ld%%%s%s\n", lround (100 * sk_review_white_chance (review, ply + 1)),
            comment ? "  " : "", comment ? comment : "");
  }
}

static void
print_moment (const SkReview *review, const SkGame *game, int ply, const Request *request)
{
  const SkMoveReview *move = &review->moves[ply];
  gboolean is_error = move->reason.kind != SK_REASON_NONE;
  const SkReason *reason = is_error ? &move->reason : &move->merit;
  g_autofree char *sentence = sk_reason_sentence (reason, sk_game_position_at (game, ply),
                                                  request->reader, request->language);

  print_move (review, game, ply);
  printf (" %s\n        %s\n",
          is_error ? sk_reason_title (reason->kind, request->language) : _ ("Best move"), sentence);
  if (is_error)
    printf ("        %s\n", sk_reason_advice (reason->kind, request->language));
}

static void
print_side (const SkReview *review, const SkRecord *record, SkSide side, const Request *request)
{
  const SkSideReview *summary = &review->sides[side];
  const char *name = record->names[side];
  int counts[SK_N_GRADES] = { 0 };

  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2)
    counts[review->moves[ply].grade]++;
  printf (name && *name ? "\n%s (%s)\n" : "\n%s\n", sk_side_name (side, request->language), name);
  for (SkGrade grade = 0; grade < SK_N_GRADES; grade++)
    printf ("%5d  %s\n", counts[grade], sk_grade_name (grade, request->language));
  printf ("%4d%%  %s\n\n", summary->accuracy, _ ("Accuracy"));
  for (int i = 0; i < summary->n_key_moments; i++)
    print_moment (review, record->game, summary->key_moments[i], request);
  if (summary->best_move >= 0)
    print_moment (review, record->game, summary->best_move, request);
}

/* The most important part comes last, so that it stays in view in a terminal. */
static void
print_review (const SkReview *review, const SkRecord *record, const Request *request)
{
  SkSide subject = sk_review_subject (review, record->game, request->reader);
  g_autofree char *story =
      sk_review_story (review, record->game, request->reader, request->language);

  print_moves (review, record->game, request);
  print_side (review, record, sk_side_other (subject), request);
  print_side (review, record, subject, request);
  printf ("\n%s\n", story);
}

static void
show_progress (int done, int total, gpointer unused)
{
  fprintf (stderr, done < total ? "\r%d/%d" : "\r\033[K", done, total);
}

static void
review_record (SkRecord *record, int number, gpointer data, GError **error)
{
  const Request *request = data;
  g_autoptr (SkReview) review = sk_review_game (
      record->game, request->threads, isatty (fileno (stderr)) ? show_progress : NULL, NULL, NULL);
  g_autofree char *text = NULL;

  if (number > 1 && !request->json)
    putchar ('\n');
  if (request->json) {
    text =
        sk_json_to_line (sk_json_review (review, record->game, request->reader, request->language));
    fputs (text, stdout);
  } else if (request->annotate) {
    sk_review_annotate (review, record, request->language);
    text = sk_record_to_text (record);
    fputs (text, stdout);
  } else {
    print_review (review, record, request);
  }
  fflush (stdout);
}

static SkExit
run (SkCommandLine *cmdline)
{
  Request request = { sk_language_current (), SK_NOBODY };
  SkRecordOptions reading = { 0 };
  const char *side = NULL;
  const SkOption options[] = {
    { "json", SK_OPTION_FLAG, &request.json, N_ ("Print one JSON object a game, one a line") },
    { "annotate", SK_OPTION_FLAG, &request.annotate,
      N_ ("Print the record, with a comment on each error") },
    { "side", SK_OPTION_TEXT, &side, N_ ("Speak to this side as “you”"), "white|black" },
    { "threads", SK_OPTION_COUNT, &request.threads,
      N_ ("Use at most N threads (default one for each processor)"), "N", SK_MAX_THREADS },
    SK_ENCODING_OPTION (reading),
    SK_KEEP_GOING_OPTION (reading),
    { NULL },
  };

  sk_command_line_parse (cmdline, options);
  if (side && !sk_side_parse (side, &request.reader))
    sk_cli_refuse_choice ("--side", side, "white", "black");
  if (request.json && request.annotate)
    sk_cli_usage_error ("%s", _ ("Give --json or --annotate, not both"));
  return sk_cli_read_records (cmdline, &reading, review_record, &request);
}

const SkCommand sk_command_review = {
  .name = "review",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Grade each move of a record, and explain the errors"),
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_rules = TRUE,
  .run = run,
};
