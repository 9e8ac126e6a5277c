/* The state of a review, an analysis or a set-up. It outlives its widgets, which are rebuilt when
 * the language changes. It never changes the table's game. Its fields may be read directly.
 *
 * Signals:
 *   edited ()               The record has changed. If the position has too, "changed" follows.
 *   changed ()              The position in view has changed.
 *   save-failed (const GError *error)
 *   left (SkStudy *next)    Show @next instead, or the main views if it is NULL. */
#pragma once

#include "app/window/model/game-session.h"
#include "app/window/model/move-cursor.h"
#include "app/window/model/record-editor.h"

typedef enum {
  SK_STUDY_REVIEW,
  SK_STUDY_ANALYSIS,
  SK_STUDY_SETUP,
} SkStudyKind;

#define SK_TYPE_STUDY (sk_study_get_type ())
G_DECLARE_FINAL_TYPE (SkStudy, sk_study, SK, STUDY, GObject)

struct _SkStudy {
  GObject parent_instance;
  SkStudyKind kind;
  SkStudy *origin; /* The study that Back returns to, or NULL for the main views */
  SkSession *session;
  SkTable *table;
  SkGame *game; /* In an analysis, the line through the move in view */
  SkCursor *cursor;
  gboolean flipped; /* Set by the view */
  gboolean begun;   /* The cursor has moved at least once */
  SkPosition draft; /* Set by the set-up view */

  /* Only in an analysis */
  SkRecordEditor *editor;
  SkNodeId node;       /* In view */
  gboolean engine_off; /* Set by the analysis tools */
};

/* FALSE for an unfinished game that has a remote seat or belongs to a contest. */
gboolean sk_study_is_allowed (SkTable *table);

/* Returns NULL if the study is not allowed, or is a review of no moves. A game that is under way
 * becomes unrated. @turned puts the other side at the bottom. */
SkStudy *sk_study_new (SkStudyKind kind, SkSession *session, SkTable *table, int ply,
                       gboolean turned);

/* An analysis of a review's game, or a set-up for an analysis. Back returns to @origin. */
SkStudy *sk_study_new_from (SkStudy *origin, SkStudyKind kind);

const char *sk_study_title (SkStudy *self);

/* The players, event and date of an analysis, as far as they are known. */
char *sk_study_subtitle (SkStudy *self);

int sk_study_ply (SkStudy *self);
const SkPosition *sk_study_position (SkStudy *self);

/* A new game that ends at the position in view. */
SkGame *sk_study_game_so_far (SkStudy *self);

/* A new record of @table's game, with any stored review as comments in the window's language. */
SkRecord *sk_reviewed_record (SkTable *table);

/* A new record of what is being studied. If no move was played, the first line is its game. */
SkRecord *sk_study_to_record (SkStudy *self);

/* Emits "left". The widgets that show @self are destroyed before this returns. */
void sk_study_leave (SkStudy *self, SkStudy *next);

/* Starts a game against the computer with the player to move, which leaves the study. Returns NULL,
 * or a message if the game is already over in the position in view. */
char *sk_study_play_on (SkStudy *self);

/* The rest is for an analysis. */

const SkRecord *sk_study_record (SkStudy *self);
const SkNode *sk_study_node (SkStudy *self);
void sk_study_go_to (SkStudy *self, SkNodeId id);

/* Switches to a new game of no moves from @position, which is stored in the history. */
void sk_study_start_from (SkStudy *self, const SkPosition *position);

/* The next or the previous variation at the nearest fork before the move in view, or SK_NO_NODE. */
SkNodeId sk_study_next_line (SkStudy *self);
SkNodeId sk_study_previous_line (SkStudy *self);

/* Adds the legal @moves from the position in view, unless the tree has them, and goes to the first.
 * Returns FALSE if the tree is full. */
gboolean sk_study_add_line (SkStudy *self, const SkMove *moves, int n_moves);

/* These wrap an edit of the record; see record-editor.h. Ending it puts @id in view. */
SkRecord *sk_study_begin_edit (SkStudy *self, const char *group);
void sk_study_end_edit (SkStudy *self, SkNodeId id);

void sk_study_undo (SkStudy *self);
void sk_study_redo (SkStudy *self);
