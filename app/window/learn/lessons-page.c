#include "app/window/learn/lessons-page.h"

#include <glib/gi18n-lib.h>

#include "app/window/learn/exercise-view.h"
#include "app/window/learn/last-page.h"
#include "app/window/widgets/actions.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rulebook/rulebook.h"
#include "core/rules/notation/sentences.h"

/* The second row of numbers starts with a label that spans this many columns. */
#define NAME_COLUMNS 3

struct _SkLessonsPage {
  AdwBin parent_instance;
  GSettings *settings; /* Owned by the Learn view */
  const GPtrArray *lessons;
  guint shown;

  SkExerciseView *exercise;
  SkBoardView *board;
  GtkWidget *numbers, *hint, *again, *next, *play;
};

G_DEFINE_FINAL_TYPE (SkLessonsPage, sk_lessons_page, ADW_TYPE_BIN)

static const SkLesson *
shown_lesson (SkLessonsPage *self)
{
  return self->lessons->pdata[self->shown];
}

static const SkLesson *
next_lesson (SkLessonsPage *self)
{
  return self->shown + 1 < self->lessons->len ? self->lessons->pdata[self->shown + 1] : NULL;
}

static void
update_numbers (SkLessonsPage *self)
{
  g_auto (GStrv) done = g_settings_get_strv (self->settings, "lessons-done");
  GtkWidget *button = gtk_widget_get_first_child (self->numbers);

  for (guint i = 0; i < self->lessons->len; i++, button = gtk_widget_get_next_sibling (button)) {
    const SkLesson *lesson = self->lessons->pdata[i];
    gboolean is_done = g_strv_contains ((const char *const *) done, lesson->id);
    g_autofree char *number = g_strdup_printf ("%u", i + 1);
    g_autofree char *name = g_strdup_printf (
        is_done ? _ ("Lesson %u: %s (done)") : _ ("Lesson %u: %s"), i + 1, lesson->title);

    gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                        is_done ? "✓" : number);
    sk_set_css_class (button, "done", is_done);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == self->shown);
    gtk_widget_set_tooltip_text (button, name);
    sk_set_spoken_name (button, name);
  }
}

static void
mark_done (SkLessonsPage *self)
{
  g_auto (GStrv) done = g_settings_get_strv (self->settings, "lessons-done");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) more = NULL;

  if (g_strv_contains ((const char *const *) done, shown_lesson (self)->id))
    return;
  g_strv_builder_addv (builder, (const char **) done);
  g_strv_builder_add (builder, shown_lesson (self)->id);
  more = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, "lessons-done", (const char *const *) more);
  update_numbers (self);
}

/* @suggested is the button to press after a move, or NULL while the lesson waits for one. */
static void
show_buttons (SkLessonsPage *self, GtkWidget *suggested)
{
  /* The last lesson on the rules offers both a game and the strategy lessons. */
  gboolean forks = suggested == self->play && next_lesson (self) != NULL;

  sk_exercise_view_set_asking (self->exercise, suggested == NULL);
  gtk_widget_set_visible (self->hint, suggested == NULL || suggested == self->again);
  gtk_widget_set_visible (self->again, suggested != NULL && !forks);
  gtk_widget_set_visible (self->next, suggested == self->next || forks);
  sk_set_css_class (self->next, "suggested-action", !forks);
  gtk_widget_set_visible (self->play, suggested == self->play);
  sk_set_css_class (self->again, "suggested-action", suggested == self->again);
}

static void
show_lesson (SkLessonsPage *self, guint index)
{
  const SkLesson *lesson = self->lessons->pdata[index];
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, lesson->title);

  self->shown = index;
  sk_last_page_set (self->settings, SK_LAST_LESSON, lesson->id);
  update_numbers (self);
  show_buttons (self, NULL);
  sk_exercise_view_set_task (self->exercise, title, lesson->task);

  sk_board_view_show_position (self->board, &lesson->before, lesson->rules.steps);
  if (lesson->opening.from != SK_NO_POINT)
    sk_board_view_show_move (self->board, &lesson->before, lesson->rules.steps, lesson->opening,
                             TRUE);
  sk_board_view_set_guides (self->board, &lesson->solution, lesson->guided ? 1 : 0);
  /* Markers would reveal the answer as soon as a piece is picked up. */
  g_object_set (self->board, "show-markers", lesson->guided, NULL);
}

static gboolean
sk_lessons_page_grab_focus (GtkWidget *widget)
{
  SkLessonsPage *self = SK_LESSONS_PAGE (widget);
  g_autofree char *pieces =
      sk_position_description (&shown_lesson (self)->position, sk_language_current ());
  g_autofree char *spoken = g_strjoin (" ", shown_lesson (self)->task, pieces, NULL);
  gboolean focused = gtk_widget_grab_focus (GTK_WIDGET (self->board));

  sk_announce (widget, spoken);
  return focused;
}

static void
start_lesson (SkLessonsPage *self, guint index)
{
  /* The button that has the focus is about to be hidden. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  show_lesson (self, index);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
play_out (SkLessonsPage *self, SkMove move, const SkTry *try)
{
  const SkLesson *lesson = shown_lesson (self);
  SkPosition after = sk_position_after (&lesson->position, move);
  GtkWidget *suggested = self->again;

  sk_board_view_show_move (self->board, &lesson->position, lesson->rules.steps, move, TRUE);
  for (int i = 0; i < try->sequel.length; i++) {
    sk_board_view_show_move (self->board, &after, lesson->rules.steps, try->sequel.moves[i], TRUE);
    sk_position_play (&after, try->sequel.moves[i]);
  }

  if (try->outcome == SK_TRY_SOLVED) {
    mark_done (self);
    suggested =
        next_lesson (self) && next_lesson (self)->part == lesson->part ? self->next : self->play;
  }
  show_buttons (self, suggested);
  gtk_widget_grab_focus (suggested);
}

static void
on_move_tried (SkLessonsPage *self, guint from, guint to)
{
  const SkLesson *lesson = shown_lesson (self);
  SkMove move = { (SkPoint) from, (SkPoint) to };
  SkVerdict verdict = sk_judge (&lesson->position, lesson->rules.steps, move);
  SkTry try = sk_lesson_try (lesson, move, sk_language_current ());

  if (try.outcome == SK_TRY_REFUSED)
    sk_board_view_show_refusal (self->board, &verdict);
  else
    play_out (self, move, &try);
  sk_exercise_view_give_feedback (
      self->exercise, try.outcome == SK_TRY_SOLVED ? SK_FEEDBACK_RIGHT : SK_FEEDBACK_WRONG,
      try.message);
  g_free (try.message);
}

/* A hint is about the lesson's first position, so restore that. */
static void
on_hint (SkLessonsPage *self)
{
  if (gtk_widget_get_visible (self->again))
    show_lesson (self, self->shown);
  g_object_set (self->board, "show-markers", TRUE, NULL);
  sk_exercise_view_give_feedback (self->exercise, SK_FEEDBACK_HINT, shown_lesson (self)->hint);
}

static void
on_again (SkLessonsPage *self)
{
  start_lesson (self, self->shown);
}

static void
on_next (SkLessonsPage *self)
{
  start_lesson (self, self->shown + 1);
}

static void
on_number_clicked (SkLessonsPage *self, GtkWidget *button)
{
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)))
    index++;
  start_lesson (self, index);
}

static void
sk_lessons_page_class_init (SkLessonsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sk_lessons_page_grab_focus;
  widget_class->focus = sk_focus_child;

  g_type_ensure (SK_TYPE_EXERCISE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/lessons-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkLessonsPage, exercise);
  gtk_widget_class_bind_template_child (widget_class, SkLessonsPage, numbers);
  gtk_widget_class_bind_template_child (widget_class, SkLessonsPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SkLessonsPage, again);
  gtk_widget_class_bind_template_child (widget_class, SkLessonsPage, next);
  gtk_widget_class_bind_template_child (widget_class, SkLessonsPage, play);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
sk_lessons_page_init (SkLessonsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->board = sk_exercise_view_get_board (self->exercise);
  sk_set_spoken_name (self->board, _ ("Lesson board"));
  g_signal_connect_swapped (self->board, "move-tried", G_CALLBACK (on_move_tried), self);
}

GtkWidget *
sk_lessons_page_new (GSettings *settings)
{
  SkLessonsPage *self = g_object_new (SK_TYPE_LESSONS_PAGE, NULL);
  int columns[] = { [SK_LESSONS_RULES] = 0, [SK_LESSONS_STRATEGY] = NAME_COLUMNS };
  guint index = 0;

  self->settings = settings;
  self->lessons = sk_rulebook_get (sk_language_current ())->lessons;
  sk_board_view_bind_for_teaching (self->board, settings);

  for (guint i = 0; i < self->lessons->len; i++) {
    const SkLesson *lesson = self->lessons->pdata[i];
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (NULL), NULL);

    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_number_clicked), self);
    gtk_grid_attach (GTK_GRID (self->numbers), button, columns[lesson->part]++, lesson->part, 1, 1);
    if (sk_last_page_is (settings, SK_LAST_LESSON, lesson->id))
      index = i;
  }
  gtk_grid_attach (GTK_GRID (self->numbers), gtk_label_new (_ ("Strategy")), 0, SK_LESSONS_STRATEGY,
                   NAME_COLUMNS, 1);
  show_lesson (self, index);
  return GTK_WIDGET (self);
}
