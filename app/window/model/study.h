/* What is being studied, apart from the widgets that show it: it outlasts them when the language
 * changes. The table's game stays as it is. Read its fields freely.
 *
 * Signals:
 *   edited ()               The record has changed. If the position has too, "changed" follows.
 *   changed ()              The position in view has changed.
 *   save-failed (const GError *error)
 *   left (SkStudy *next)    Show @next in its place, or the views if that is NULL. */
#pragma once

#include "app/window/model/cursor.h"
#include "app/window/model/record-editor.h"
#include "app/window/model/session.h"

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
  SkStudy *origin; /* Where the way back leads, or NULL for the views */
  SkSession *session;
  SkTable *table;
  SkGame *game; /* In an analysis, the line through the move in view */
  SkCursor *cursor;
  gboolean flipped; /* The view's to change */
  gboolean begun;   /* The player has been taken to a move, or has gone to one */
  SkPosition draft; /* The set-up's to change */

  /* Only in an analysis */
  SkRecordEditor *editor;
  SkNodeId node;       /* In view */
  gboolean engine_off; /* The panel's to change */
};

/* Not a game in play that has a remote seat, or is a contest's. */
gboolean sk_study_is_allowed (SkTable *table);

/* NULL if that is not allowed, and for a review of no moves. A game that is under way
 * becomes unrated. @turned puts the other side at the bottom. */
SkStudy *sk_study_new (SkStudyKind kind, SkSession *session, SkTable *table, int ply,
                       gboolean turned);

/* An analysis of a review's game, or a set-up for an analysis, with a way back there. */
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

/* The widgets that show @self are gone when this returns. */
void sk_study_leave (SkStudy *self, SkStudy *next);

/* Starts a game against the computer, in which the player moves first, and so leaves the study. If
 * there is no game left in @position it returns why; otherwise NULL. */
char *sk_study_play_on (SkStudy *self, const SkPosition *position);

/* The rest is for an analysis. */

const SkRecord *sk_study_record (SkStudy *self);
const SkNode *sk_study_node (SkStudy *self);
void sk_study_go_to (SkStudy *self, SkNodeId id);

/* Turns to a new game of no moves from @position, which is kept in the history. */
void sk_study_start_from (SkStudy *self, const SkPosition *position);

/* Where the nearest fork behind the move in view leads instead: to the line below it in the list,
 * or to the one above. SK_NO_NODE if there is none. */
SkNodeId sk_study_next_line (SkStudy *self);
SkNodeId sk_study_previous_line (SkStudy *self);

/* Adds the legal @moves from the position in view, where the tree lacks them, and goes to the
 * first. FALSE if the tree has no room for that. */
gboolean sk_study_add_line (SkStudy *self, const SkMove *moves, int n_moves);

/* An edit of the record, as notebook.h has it. At its end @id comes into view. */
SkRecord *sk_study_begin_edit (SkStudy *self, const char *group);
void sk_study_end_edit (SkStudy *self, SkNodeId id);

void sk_study_undo (SkStudy *self);
void sk_study_redo (SkStudy *self);
