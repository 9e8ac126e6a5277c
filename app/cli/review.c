/* The review command, which grades the moves of records and explains the errors. */
#include <math.h>
#include <stdio.h>

#include "api/json/review.h"
#include "app/cli/read-records.h"
#include "app/cli/review/player-summary.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/review-comments.h"
#include "core/game/player-names.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

#define SUGGESTED_NAMES 8

typedef struct {
  SkLanguage language;
  SkSide reader; /* In the game in hand */
  gboolean json, annotate, engine;
  int threads;
  char *player;      /* The key of the name, or NULL */
  GHashTable *names; /* Of the players of the games that were passed over */
  SkPlayerSummary *summary;
  int reviewed;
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
print_comment (const SkReview *review, const SkGame *game, int ply, const Request *request)
{
  g_autofree char *comment = sk_move_review_comment (
      &review->moves[ply], sk_game_position_at (game, ply), request->reader, request->language);

  printf ("  %s", comment);
}

static void
print_moves (const SkReview *review, const SkGame *game, const Request *request)
{
  puts (request->engine ? _ ("Each move, White’s lead in pieces, and the engine’s view:")
                        : _ ("Each move, and White’s lead in pieces:"));
  for (int ply = 0; ply < review->n_moves; ply++) {
    long white = lround (100 * sk_winning_chance (sk_review_white_score (review, ply + 1)));

    print_move (review, game, ply);
    printf (review->moves[ply].lead != 0 ? " %+3d" : " %3d", review->moves[ply].lead);
    if (request->engine)
      printf (" %3ld–%-3ld", white, 100 - white);
    if (review->moves[ply].grade != SK_GRADE_GOOD)
      print_comment (review, game, ply, request);
    putchar ('\n');
  }
}

static void
print_moment (const SkReview *review, const SkGame *game, int ply, const Request *request)
{
  SkReasonKind kind = review->moves[ply].reason.kind;

  print_move (review, game, ply);
  printf (" %s\n      ", sk_reason_title (kind, request->language));
  print_comment (review, game, ply, request);
  putchar ('\n');
  if (kind != SK_REASON_NONE)
    printf ("        %s\n", sk_reason_advice (kind, request->language));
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
  for (SkGrade grade = SK_GRADE_INACCURACY; grade < SK_N_GRADES; grade++)
    printf ("%5d  %s\n", counts[grade], sk_grade_name (grade, request->language));
  if (summary->accuracy != SK_NO_ACCURACY)
    printf ("%4d%%  %s\n", summary->accuracy, _ ("Accuracy"));
  if (summary->n_key_moments > 0)
    putchar ('\n');
  for (int i = 0; i < summary->n_key_moments; i++)
    print_moment (review, record->game, summary->key_moments[i], request);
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
show_progress (int done, int total, gpointer title)
{
  fprintf (stderr, done < total ? "\r%s: %d/%d" : "\r\033[K", (char *) title, done, total);
}

static void
print_game (const SkReview *review, SkRecord *record, const Request *request)
{
  g_autofree char *text = NULL;

  if (request->reviewed > 0 && !request->json)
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

static gboolean
has_side (const Request *request, const SkRecord *record, SkSide side)
{
  g_autofree char *key = sk_name_key (record->names[side]);

  return request->player ? g_strcmp0 (key, request->player) == 0 : side == request->reader;
}

static void
review_record (SkRecord *record, const char *path, int number, gpointer data, GError **error)
{
  Request *request = data;
  gboolean has[] = { has_side (request, record, SK_WHITE), has_side (request, record, SK_BLACK) };
  g_autofree char *file = g_filename_display_name (path);
  g_autofree char *title = g_strdup_printf (_ ("%s, game %d"), file, number);
  g_autoptr (SkReview) review = NULL;

  if (request->player && !has[SK_WHITE] && !has[SK_BLACK]) {
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      if (record->names[side] && g_hash_table_size (request->names) < SUGGESTED_NAMES)
        g_hash_table_add (request->names, g_strdup (record->names[side]));
    return;
  }
  request->reader = has[SK_WHITE] == has[SK_BLACK] ? SK_NOBODY : (SkSide) has[SK_BLACK];
  review = sk_review_game (record->game, request->threads,
                           isatty (fileno (stderr)) ? show_progress : NULL, title, NULL);
  if (request->summary == NULL)
    print_game (review, record, request);
  for (SkSide side = SK_WHITE; request->summary && side <= SK_BLACK; side++)
    if (has[side])
      sk_player_summary_add (request->summary, review, record->game, side, title);
  request->reviewed++;
}

static SkExit
refuse_player (const char *player, GHashTable *names)
{
  g_autofree char **found = (char **) g_hash_table_get_keys_as_array (names, NULL);
  g_autofree char *list = g_strjoinv ("”, “", found);

  if (*found == NULL)
    return sk_cli_error (_ ("No game has a player called “%s”."), player);
  return sk_cli_error (_ ("No game has a player called “%s”. The players include “%s”."), player,
                       list);
}

static SkExit
run (SkCommandLine *cmdline)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SkPlayerSummary) summary = NULL;
  g_autofree char *key = NULL;
  Request request = { sk_language_current (), SK_NOBODY, .names = names };
  SkRecordOptions reading = { 0 };
  const char *side = NULL, *player = NULL;
  gboolean summarise = FALSE;
  SkExit status;
  const SkOption options[] = {
    { "json", SK_OPTION_FLAG, &request.json, N_ ("Print one JSON object a game, one a line") },
    { "annotate", SK_OPTION_FLAG, &request.annotate,
      N_ ("Print the record, with a comment on each error") },
    { "summary", SK_OPTION_FLAG, &summarise, N_ ("Sum up one player’s errors over all the games") },
    { "engine", SK_OPTION_FLAG, &request.engine, N_ ("Show the engine’s view after each move") },
    { "player", SK_OPTION_TEXT, &player, N_ ("Review only the games of this player"), N_ ("NAME") },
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
  if (request.json + request.annotate + summarise > 1)
    sk_cli_usage_error ("%s", _ ("Give only one of --json, --annotate and --summary"));
  if (side && player)
    sk_cli_usage_error ("%s", _ ("Give --player or --side, not both"));
  if (summarise && !side && !player)
    sk_cli_usage_error ("%s", _ ("--summary needs --player or --side"));
  request.player = key = sk_name_key (player);
  request.summary = summary = summarise ? sk_player_summary_new () : NULL;

  status = sk_cli_read_records (cmdline, &reading, review_record, &request);
  if (player && request.reviewed == 0 && status == SK_EXIT_OK)
    return refuse_player (player, names);
  if (summary && request.reviewed > 0)
    sk_player_summary_print (summary);
  return status;
}

const SkCommand sk_command_review = {
  .name = "review",
  .parameters = N_ ("FILE…"),
  .summary = N_ ("Grade each move of a record, and explain the errors"),
  .min_arguments = 1,
  .max_arguments = G_MAXINT,
  .takes_rules = TRUE,
  .run = run,
};
