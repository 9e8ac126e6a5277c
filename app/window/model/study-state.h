/* The state of the Study view: a game's tree of moves and notes, the move in view, and the game's
 * review. It outlives its widgets, which are rebuilt when the language changes. It never changes
 * the table's game. Its fields may be read directly.
 *
 * Properties: "flipped", "engine" and "setting-up"; and "progress", the part of the review done.
 *
 * Signals:
 *   edited ()     The record has changed. If the position has too, "changed" follows.
 *   changed ()    The position in view, or the card, has changed.
 *   reviewed ()   The review has come, or has gone with its game.
 *   scored ()     One of @scores has changed.
 *   said (const char *text)      An edit, for a screen reader.
 *   refused (const char *text)   Why something was not done.
 *   save-failed (const GError *error) */
#pragma once

#include "app/window/model/game-session.h"
#include "app/window/model/move-cursor.h"
#include "app/window/model/record-editor.h"
#include "core/base/job.h"
#include "core/coach/review.h"

/* What the card beside the board is about. */
typedef enum {
  SK_CARD_MOVE, /* The move in view. Every change of position comes back to this. */
  SK_CARD_STORY,
  SK_CARD_LAST,
  /* These are shown on the position before the game's move. */
  SK_CARD_MISS,   /* What the move missed */
  SK_CARD_TASK,   /* The player is to find a better one */
  SK_CARD_ANSWER, /* The better one */
} SkStudyCard;

#define SK_TYPE_STUDY (sk_study_get_type ())
G_DECLARE_FINAL_TYPE (SkStudy, sk_study, SK, STUDY, GObject)

struct _SkStudy {
  GObject parent_instance;
  SkSession *session;
  SkTable *table;
  SkRecordEditor *editor;
  SkNodeId node; /* In view */
  SkGame *game;  /* The line through it */
  SkCursor *cursor;
  SkStudyCard card;
  gboolean flipped, engine, setting_up;
  SkPosition draft; /* The position that is being set up. The view changes it. */

  SkJob *job;
  double progress;
  SkReview *review; /* NULL while @job makes it, and for a game of no moves */
  int *scores;      /* The engine's for White after each ply, from the review or a longer search */
};

/* FALSE for an unfinished game that has a remote seat or belongs to a contest. */
gboolean sk_study_is_allowed (SkTable *table);

/* Opens on the review's story, or with @engine on the move in view. A game that is under way
 * becomes unrated. @turned puts the other side at the bottom. */
SkStudy *sk_study_new (SkSession *session, SkTable *table, int ply, gboolean turned,
                       gboolean engine);

/* The players, event and date, as far as they are known. */
char *sk_study_subtitle (SkStudy *self);

const SkRecord *sk_study_record (SkStudy *self);
const SkNode *sk_study_node (SkStudy *self);
int sk_study_ply (SkStudy *self);
const SkPosition *sk_study_position (SkStudy *self);

/* A new game that ends at the position in view. */
SkGame *sk_study_game_so_far (SkStudy *self);

/* A copy of the record. If no move was played, the first line is its game. */
SkRecord *sk_study_to_record (SkStudy *self);

void sk_study_show (SkStudy *self, SkNodeId id, SkStudyCard card);
void sk_study_go_to (SkStudy *self, SkNodeId id);

/* Switches to a new game of no moves from @position, which is stored in the history. */
void sk_study_start_from (SkStudy *self, const SkPosition *position);

/* Starts a game against the computer with the player to move, which leaves the study. It is refused
 * if the game is already over in the position in view. */
void sk_study_play_on (SkStudy *self);

/* These wrap an edit of the record; see record-editor.h. Ending it puts @id in view. */
SkRecord *sk_study_begin_edit (SkStudy *self, const char *group);
void sk_study_end_edit (SkStudy *self, SkNodeId id);

void sk_study_undo (SkStudy *self);
void sk_study_redo (SkStudy *self);

/* study-variations.c */

/* The next or the previous variation at the nearest fork before the move in view, or SK_NO_NODE. */
SkNodeId sk_study_next_line (SkStudy *self);
SkNodeId sk_study_previous_line (SkStudy *self);

/* The last move of the game itself on the way to the move in view. */
SkNodeId sk_study_fork (SkStudy *self);

/* Adds the legal @moves after @from, unless the tree has them, and goes @ahead moves along them.
 * If the tree is full, it emits "refused" and returns FALSE. */
gboolean sk_study_add_line (SkStudy *self, SkNodeId from, const SkMove *moves, int n_moves,
                            int ahead);

/* study-review.c. An index is that of one of the game's own moves. All but the first function need
 * the review. */

/* Reads the stored review of the game, or else begins to make it. */
void sk_study_start_review (SkStudy *self);

/* The move that the card is about, or that a variation replaces. It is -1 at the start. */
int sk_study_index (SkStudy *self);

/* Whether the move is an error, or the turning move that the engine chose. @index may be any. */
gboolean sk_study_is_faulted (SkStudy *self, int index);

/* Lists the key moments in the order of the game, and returns how many. A lone player gets only
 * their own. */
int sk_study_moments (SkStudy *self, int indexes[2 * SK_MAX_KEY_MOMENTS]);

/* The nearest error in @direction, or -1. A lone player gets their own, if they made any. */
int sk_study_find_error (SkStudy *self, int direction);

/* Shows the position on which the reason for a faulted move is drawn. */
void sk_study_show_fault (SkStudy *self, int index);

/* Goes to the next key moment, or after the last of them to the last card. */
void sk_study_next_card (SkStudy *self);
