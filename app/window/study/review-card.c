#include "app/window/study/review-card.h"

#include "app/window/dialogs/help-dialogs.h"
#include "app/window/model/next-step-button.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/card.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/reason-sentences.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

#define NEXT ((SkCardButton){ _ ("Next"), "game.next" })
#define TRY_AGAIN ((SkCardButton){ _ ("Retry the Move"), "game.try-again" })
#define SHOW_ANSWER ((SkCardButton){ _ ("Show Answer"), "game.show-answer" })

struct _SkReviewCard {
  AdwBin parent_instance;
  SkStudy *study;
  SkBoardView *board;
  GActionGroup *actions;
  SkJob *job;
  SkCard *card;
  GtkWidget *progress;
};

/* A job's data, for grading a second try. */
typedef struct {
  SkGame *game;
  SkReview *review;
  int index;
  SkMoveReview tried;
} Try;

G_DEFINE_FINAL_TYPE (SkReviewCard, sk_review_card, ADW_TYPE_BIN)

static const SkGame *
played_game (SkReviewCard *self)
{
  return sk_study_record (self->study)->game;
}

/* The game's move that the card is about, and the position in which it was played. */
static const SkMoveReview *
played_move (SkReviewCard *self)
{
  return &self->study->review->moves[sk_study_index (self->study)];
}

static const SkPosition *
position_before (SkReviewCard *self)
{
  return sk_game_position_at (played_game (self), sk_study_index (self->study));
}

static void
show (SkReviewCard *self, const SkCardContent *content)
{
  g_autofree char *notes = sk_node_notes_speech (sk_study_node (self->study));
  g_autofree char *words = NULL;
  g_autofree char *speech = NULL;

  sk_card_show (self->card, content);
  words = sk_card_get_speech (self->card);
  speech = g_strchomp (g_strjoin ("\n", words, notes, NULL));
  sk_announce (GTK_WIDGET (self), speech);
}

/* A move with no error gets no praise: the card only says where the game stands. */
static void
show_plain (SkReviewCard *self)
{
  SkStudy *study = self->study;
  const SkNode *node = sk_study_node (study);
  gboolean strayed = !node->played && sk_game_ply (played_game (self)) > 0;
  g_autoptr (SkGame) game = sk_study_game_so_far (study);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *title = node->ply > 0 ? sk_node_title (sk_study_record (study), node) : NULL;
  g_autofree char *move = sk_node_speech (sk_study_record (study), study->node);
  g_autoptr (GString) speech = g_string_new (move);

  if (sk_game_is_over (game)) {
    g_autofree char *why = sk_result_sentence (sk_game_result (game), sk_language_current ());

    sk_add_line (text, "%s. %s", sk_result_headline (sk_game_result (game), sk_language_current ()),
                 why);
    sk_add_line (speech, "%s", text->str);
  } else {
    sk_add_line (text, _ ("%s to move"),
                 sk_side_name (sk_game_position (game)->turn, sk_language_current ()));
  }
  for (guint i = 0; node->shapes != NULL && i < node->shapes->len; i++) {
    SkShape shape = g_array_index (node->shapes, SkShape, i);
    g_autofree char *name = sk_arrow_name ((SkArrow){ shape.colour, shape.from, shape.to });

    sk_add_line (speech, "%s.", name);
  }
  sk_card_show (self->card, &(SkCardContent){
                                .tone = strayed ? "task" : NULL,
                                .overline = strayed ? _ ("Variation") : NULL,
                                .title = title ? title : _ ("Starting Position"),
                                .text = text->str,
                                .footnote = strayed || study->engine || sk_game_is_over (game)
                                                ? NULL
                                                : _ ("Move a piece to try a line of your own."),
                                .main = study->review ? NEXT : (SkCardButton){ NULL },
                                .other = { strayed ? _ ("Back to the Game") : NULL,
                                           strayed ? "game.rejoin" : NULL },
                            });
  sk_announce (GTK_WIDGET (self), speech->str);
}

/* A missed capture belongs to the position before the move. After it, it is drawn if its route is
 * still open. */
static void
draw_reason (SkReviewCard *self, const SkReason *reason)
{
  const SkPosition *shown = sk_study_position (self->study);
  SkSketch sketch = sk_reason_sketch (reason, position_before (self));
  SkRoute route = sk_route_find (shown, reason->better);

  if (sk_position_equal (&sketch.position, shown))
    sk_show_reason (self->board, reason, position_before (self),
                    sk_game_rules (played_game (self))->steps);
  else if (sk_route_is_open (&route) && reason->move.from != reason->better.from &&
           reason->move.to != reason->better.to)
    sk_board_view_set_guides (self->board, &reason->better, 1);
}

/* @place says where the card stands, and may be NULL. */
static void
show_fault (SkReviewCard *self, const SkMoveReview *move, const char *place, SkCardButton other)
{
  SkLanguage language = sk_language_current ();
  g_autoptr (GString) overline = g_string_new (place);
  g_autoptr (GString) footnote = g_string_new (NULL);
  g_autofree char *label = sk_move_label (position_before (self), move->move);
  g_autofree char *sentence = sk_typeset (sk_move_review_sentence (
      move, position_before (self), sk_lone_person (self->study->table), language));

  if (move->grade != SK_GRADE_GOOD)
    g_string_append_printf (overline, "%s%s", place ? " · " : "",
                            sk_grade_name (move->grade, language));
  g_string_printf (footnote, _ ("Move %d: %s"),
                   sk_move_number (played_game (self), sk_study_index (self->study)), label);
  if (move->reason.cost > 0)
    g_string_append_printf (g_string_append (footnote, " · "),
                            sk_translate_plural (sk_language_current (), "costs %d piece",
                                                 "costs %d pieces", move->reason.cost),
                            move->reason.cost);
  if (move->reason.kind != SK_REASON_NONE)
    draw_reason (self, &move->reason);
  show (self, &(SkCardContent){ sk_grade_code (move->grade), overline->str,
                                sk_reason_title (move->reason.kind, language), sentence,
                                footnote->str, NEXT, other });
}

static void
show_played_fault (SkReviewCard *self)
{
  const SkMoveReview *move = played_move (self);
  int moments[2 * SK_MAX_KEY_MOMENTS];
  int count = sk_study_moments (self->study, moments);
  g_autofree char *place = NULL;
  SkCardButton other = move->grade == SK_GRADE_GOOD ? SHOW_ANSWER : TRY_AGAIN;

  for (int i = 0; i < count; i++)
    if (moments[i] == sk_study_index (self->study))
      place = g_strdup_printf (_ ("Moment %d of %d"), i + 1, count);
  show_fault (self, move, place,
              sk_move_equal (move->move, move->best.moves[0]) ? (SkCardButton){ NULL } : other);
}

static void
show_task (SkReviewCard *self)
{
  g_autofree char *played = sk_move_label (position_before (self), played_move (self)->move);
  g_autofree char *task =
      g_strdup_printf (_ ("Find a better move for %s than %s."),
                       sk_side_name (position_before (self)->turn, sk_language_current ()), played);

  show (self, &(SkCardContent){
                  "task", NULL, _ ("Your turn"), task,
                  sk_reason_advice (played_move (self)->reason.kind, sk_language_current ()),
                  .other = SHOW_ANSWER });
}

static void
show_answer (SkReviewCard *self)
{
  const SkLine *best = &played_move (self)->best;
  g_autofree char *move = sk_line_label (best, position_before (self), 1);
  g_autofree char *title = g_strdup_printf (_ ("%s was better"), move);
  int gain = played_move (self)->reason.cost;
  g_autofree char *why = g_strdup_printf (
      sk_translate_plural (sk_language_current (),
                           "It comes out %d piece better than the move that was played.",
                           "It comes out %d pieces better than the move that was played.", gain),
      gain);

  sk_board_view_set_guides (self->board, best->moves, 1);
  show (self, &(SkCardContent){ "right", .title = title, .text = gain > 0 ? why : NULL,
                                .footnote = _ ("Play it on the board to see what follows."),
                                .main = NEXT });
}

static void
grade_try (gpointer data, SkJob *job)
{
  Try *try = data;

  try->tried =
      sk_review_try (try->review, try->game, try->index, try->tried.move, sk_job_cancellable (job));
}

static void
show_try (gpointer owner, gpointer data)
{
  SkReviewCard *self = owner;
  const SkMoveReview *tried = &((Try *) data)->tried;
  gboolean best = sk_move_equal (tried->move, played_move (self)->best.moves[0]);

  if (tried->grade != SK_GRADE_GOOD)
    show_fault (self, tried, _ ("Variation"), TRY_AGAIN);
  else
    show (self,
          &(SkCardContent){ "right", _ ("Variation"), _ ("Well done"),
                            best ? _ ("That is the best move.") : _ ("That move is good too."),
                            .main = NEXT, .other = best ? (SkCardButton){ NULL } : SHOW_ANSWER });
}

static void
try_free (gpointer data)
{
  g_autofree Try *try = data;

  sk_game_free (try->game);
  sk_review_free (try->review);
}

static void
start_grading (SkReviewCard *self)
{
  static const SkJobFuncs funcs = { grade_try, show_try, try_free };
  Try try = { sk_game_copy (played_game (self)),
              sk_review_copy (self->study->review),
              sk_study_index (self->study),
              { sk_study_node (self->study)->move } };

  sk_job_start (&self->job, &funcs, g_memdup2 (&try, sizeof try), self);
}

static void
show_story (SkReviewCard *self)
{
  g_autofree char *story =
      sk_review_story (self->study->review, played_game (self), sk_lone_person (self->study->table),
                       sk_language_current ());

  show (self, &(SkCardContent){ .title = _ ("How the game went"), .text = story, .main = NEXT });
}

/* Advice is for a player whose own game is over. */
static gboolean
has_next_step (SkReviewCard *self)
{
  return sk_lone_person (self->study->table) != SK_NOBODY &&
         sk_table_status (self->study->table) == SK_STATUS_OVER;
}

static void
show_last (SkReviewCard *self)
{
  SkSession *session = self->study->session;
  g_autofree char *step = sk_next_step_title (session);
  SkNextStep advised = sk_next_step (session);
  g_autofree char *why =
      advised.kind == SK_NEXT_MATCH
          ? NULL
          : g_strdup_printf (_ ("Your commonest error lately: %s"),
                             sk_reason_title (advised.error, sk_language_current ()));
  SkCardButton other = { _ ("Done"), "navigation.back" };

  if (sk_help_is_offered (sk_session_settings (session), self->study->table))
    other = (SkCardButton){ _ ("Play with Help…"), "game.offer-help" };
  if (has_next_step (self))
    show (self, &(SkCardContent){ .title = _ ("What next"),
                                  .text = sk_next_step_reason (session),
                                  .footnote = why,
                                  .main = { step, "game.next" },
                                  .other = other });
  else
    show (self, &(SkCardContent){ .title = _ ("End of the review"),
                                  .text = _ ("Move a piece to try a line of your own."),
                                  .main = { _ ("Done"), "game.next" } });
}

void
sk_review_card_refresh (SkReviewCard *self)
{
  static void (*const cards[]) (SkReviewCard *) = {
    [SK_CARD_STORY] = show_story,       [SK_CARD_LAST] = show_last,
    [SK_CARD_MISS] = show_played_fault, [SK_CARD_TASK] = show_task,
    [SK_CARD_ANSWER] = show_answer,
  };
  SkStudy *study = self->study;
  const SkNode *node = sk_study_node (study);
  gboolean faulted = study->review != NULL && study->card != SK_CARD_STORY &&
                     study->card != SK_CARD_LAST &&
                     sk_study_is_faulted (study, sk_study_index (study));
  gboolean erred = faulted && played_move (self)->grade != SK_GRADE_GOOD;

  sk_job_cancel (&self->job);
  gtk_widget_set_visible (self->progress, study->job != NULL);
  sk_enable_action (self->actions, "next", study->review != NULL);
  sk_enable_action (self->actions, "try-again", erred);
  sk_enable_action (self->actions, "show-answer", faulted);
  sk_enable_action (self->actions, "play-reason", faulted);

  if (study->card != SK_CARD_MOVE && study->review == NULL)
    show (self, &(SkCardContent){ .title = _ ("Reviewing the game…") });
  else if (study->card != SK_CARD_MOVE)
    cards[study->card](self);
  else if (faulted && node->played)
    show_played_fault (self);
  else
    show_plain (self);
  if (erred && !node->played && node->parent == sk_study_fork (study))
    start_grading (self);
}

void
sk_review_card_warn (SkReviewCard *self, const char *text)
{
  g_object_set (self->card, "text", text, "footnote", NULL, NULL);
  sk_announce (GTK_WIDGET (self), text);
}

/* The next step may change a few seconds after the game, once its errors have been counted. */
static void
on_progress_changed (SkReviewCard *self)
{
  if (self->study->card == SK_CARD_LAST)
    show_last (self);
}

static void
next (SkReviewCard *self)
{
  if (self->study->card != SK_CARD_LAST)
    sk_study_next_card (self->study);
  else
    gtk_widget_activate_action (
        GTK_WIDGET (self), has_next_step (self) ? "navigation.next-step" : "navigation.back", NULL);
}

static SkNodeId
node_before (SkReviewCard *self)
{
  return sk_record_node_at (sk_study_record (self->study), sk_study_index (self->study));
}

static void
try_again (SkReviewCard *self)
{
  sk_board_view_take_keyboard (self->board);
  sk_study_show (self->study, node_before (self), SK_CARD_TASK);
}

static void
answer (SkReviewCard *self)
{
  sk_study_show (self->study, node_before (self), SK_CARD_ANSWER);
  /* Next has only now appeared. The card is shown again, so that it is spoken last. */
  sk_card_focus_main (self->card);
  show_answer (self);
}

static void
play_reason (SkReviewCard *self)
{
  const SkMoveReview *move = played_move (self);
  const SkLine *line = move->grade == SK_GRADE_GOOD ? &move->best : &move->reason.line;
  SkPosition start = *position_before (self);
  SkSteps steps = sk_game_rules (played_game (self))->steps;

  if (!sk_study_add_line (self->study, node_before (self), line->moves, line->length, line->length))
    return;
  sk_board_view_show_position (self->board, &start, steps);
  sk_show_line (self->board, line, &start, steps, line->length);
}

static void
offer_help (SkReviewCard *self)
{
  sk_offer_help (GTK_WIDGET (self), sk_session_settings (self->study->session), self->study->table);
}

static gboolean
sk_review_card_grab_focus (GtkWidget *widget)
{
  return sk_card_focus_main (SK_REVIEW_CARD (widget)->card);
}

static void
sk_review_card_dispose (GObject *object)
{
  sk_job_cancel (&SK_REVIEW_CARD (object)->job);
  G_OBJECT_CLASS (sk_review_card_parent_class)->dispose (object);
}

static void
sk_review_card_class_init (SkReviewCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_review_card_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_review_card_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = sk_focus_child;
}

static void
sk_review_card_init (SkReviewCard *self)
{
  self->progress = gtk_progress_bar_new ();
  self->card = g_object_new (SK_TYPE_CARD, NULL);
  g_object_set (self->card, "extra", self->progress, NULL);
  sk_set_spoken_name (self->progress, _ ("Reviewing the game…"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->card));
}

SkReviewCard *
sk_review_card_new (SkStudy *study, SkBoardView *board, GActionGroup *actions)
{
  static const SkActionEntry entries[] = {
    { "next", G_CALLBACK (next) },
    { "try-again", G_CALLBACK (try_again) },
    { "show-answer", G_CALLBACK (answer) },
    { "play-reason", G_CALLBACK (play_reason) },
    { "offer-help", G_CALLBACK (offer_help) },
  };
  SkReviewCard *self = g_object_new (SK_TYPE_REVIEW_CARD, NULL);

  self->study = study;
  self->board = board;
  self->actions = actions;
  sk_add_actions (actions, self, entries, G_N_ELEMENTS (entries));
  g_object_bind_property (study, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (sk_session_progress_model (study->session), "changed",
                           G_CALLBACK (on_progress_changed), self, G_CONNECT_SWAPPED);
  return self;
}
