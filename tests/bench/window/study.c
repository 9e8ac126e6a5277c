/* What the Study view costs its main thread with a very long game and a very large tree, beside
 * an ordinary game. It needs a display:
 *
 *   GSETTINGS_SCHEMA_DIR=build/data GSK_RENDERER=cairo \
 *     xvfb-run -a build/tests/bench/window/bench-study "$(mktemp -d)"
 */
#include <time.h>

#include "app/window/model/settings.h"
#include "app/window/study/study-view.h"
#include "tests/support/support.h"

#define ROUNDS 10
#define OPENING_FRAMES 5 /* Until the list has scrolled to the move in view */
#define VARIATION_PLIES 20

static double
thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

/* The cost since @start, with the frame that shows the outcome. */
static double
finish_frame (GtkWidget *view, double start)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (view);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (view);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
  return thread_ms () - start;
}

static SkRecord *
make_record (int plies, guint moves)
{
  const char *shuffle[] = { "b2-b3", "e5-e4", "b3-b2", "e4-e5" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SkGame) game = sk_game_new (&(SkRules){ .size = 6 }, NULL);
  SkRecord *record;

  for (int ply = 0; ply < plies; ply++)
    sk_game_play (game, sk_test_move (shuffle[ply % 4]));
  record = sk_record_new (game, NULL, NULL);
  while (record->nodes->len + VARIATION_PLIES < moves) {
    SkNodeId id = sk_record_node_at (record, g_rand_int_range (random, 0, plies));
    g_autoptr (SkGame) line = sk_record_game_at (record, id);

    sk_test_play_randomly (line, random, VARIATION_PLIES);
    while (sk_record_node (record, id)->ply < sk_game_ply (line))
      id =
          sk_record_add_move (record, id, sk_game_move_at (line, sk_record_node (record, id)->ply));
  }
  return record;
}

static void
measure (SkSession *session, int plies, guint moves)
{
  g_autoptr (SkRecord) record = make_record (plies, moves);
  g_autoptr (SkTable) table = sk_lobby_import (sk_session_lobby (session), record);
  double start = thread_ms (), opening = 0, stepping = 0, editing = 0;
  g_autoptr (SkStudy) study = sk_study_new (session, table, plies / 2, FALSE, FALSE);
  GtkWidget *view;
  GtkWindow *window;

  view = GTK_WIDGET (sk_study_view_new (study));
  window = g_object_new (ADW_TYPE_WINDOW, "content", view, "default-width", 1000, "default-height",
                         700, NULL);
  gtk_window_present (window);
  for (int frame = 0; frame < OPENING_FRAMES; frame++)
    opening = finish_frame (view, start);
  for (int round = 0; round < ROUNDS; round++) {
    start = thread_ms ();
    sk_cursor_go (study->cursor, sk_study_ply (study) - 1);
    stepping += finish_frame (view, start) / ROUNDS;

    start = thread_ms ();
    sk_record_set_mark (sk_study_begin_edit (study, NULL), study->node, SK_MARK_GOOD);
    sk_study_end_edit (study, study->node);
    editing += finish_frame (view, start) / ROUNDS;
  }
  start = thread_ms ();
  sk_record_editor_flush (study->editor);
  g_print ("%5d plies, %6u moves: open %4.0f ms, step %3.0f ms, edit %3.0f ms, keep %3.0f ms\n",
           plies, record->nodes->len - 1, opening, stepping, editing, thread_ms () - start);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  const char *home = argc > 1 ? argv[1] : ".";
  g_autofree char *archive = g_build_filename (home, "games.db", NULL);
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (SkSession) session = NULL;

  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  adw_init ();
  settings = sk_settings_new (NULL);
  session = sk_session_new (settings, archive);
  measure (session, 80, 0);
  measure (session, SK_MAX_PLIES, 0);
  measure (session, 80, SK_RECORD_MAX_MOVES);
  return 0;
}
