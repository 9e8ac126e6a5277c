#include "app/window/learn/lessons-page.h"

#include <glib/gi18n-lib.h>

#include "app/window/learn/last-visited.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rulebook/rulebook.h"

/* The second row of numbers starts with a label that spans this many columns. */
#define NAME_COLUMNS 3

struct _SkLessonsPage {
  SkExerciseView base;
  const GPtrArray *lessons;
  guint shown;

  GtkWidget *numbers, *play;
};

G_DEFINE_FINAL_TYPE (SkLessonsPage, sk_lessons_page, SK_TYPE_EXERCISE_VIEW)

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
  g_auto (GStrv) done = g_settings_get_strv (self->base.settings, "lessons-done");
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
  g_auto (GStrv) done = g_settings_get_strv (self->base.settings, "lessons-done");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) more = NULL;

  if (g_strv_contains ((const char *const *) done, shown_lesson (self)->id))
    return;
  g_strv_builder_addv (builder, (const char **) done);
  g_strv_builder_add (builder, shown_lesson (self)->id);
  more = g_strv_builder_end (builder);
  g_settings_set_strv (self->base.settings, "lessons-done", (const char *const *) more);
  update_numbers (self);
}

/* The last lesson of each part offers a game, beside the next part if there is one. */
static void
set_stage (SkLessonsPage *self, SkExerciseStage stage)
{
  const SkLesson *next = next_lesson (self);
  gboolean ends_part = stage == SK_STAGE_OVER && (!next || next->part != shown_lesson (self)->part);

  sk_exercise_view_set_stage (&self->base, stage);
  sk_set_css_class (self->base.next, "suggested-action", !ends_part);
  gtk_widget_set_visible (self->play, ends_part);
  if (ends_part) {
    gtk_widget_grab_focus (self->play);
    gtk_widget_set_visible (next ? self->base.again : self->base.next, FALSE);
  }
}

static void
show_lesson (SkLessonsPage *self, guint index)
{
  const SkLesson *lesson = self->lessons->pdata[index];
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, lesson->title);

  self->shown = index;
  self->base.steps = lesson->rules.steps;
  sk_last_visited_set (self->base.settings, SK_LAST_LESSON, lesson->id);
  update_numbers (self);
  set_stage (self, SK_STAGE_ASKING);
  sk_exercise_view_set_task (&self->base, title, lesson->task);

  sk_board_view_show_position (self->base.board, &lesson->before, lesson->rules.steps);
  if (lesson->opening.from != SK_NO_POINT)
    sk_board_view_show_move (self->base.board, &lesson->before, lesson->rules.steps,
                             lesson->opening, TRUE);
  sk_board_view_set_guides (self->base.board, &lesson->solution, lesson->guided ? 1 : 0);
  /* Markers would reveal the answer as soon as a piece is picked up. */
  g_object_set (self->base.board, "show-markers", lesson->guided, NULL);
}

static gboolean
sk_lessons_page_grab_focus (GtkWidget *widget)
{
  SkLessonsPage *self = SK_LESSONS_PAGE (widget);
  gboolean focused = gtk_widget_grab_focus (GTK_WIDGET (self->base.board));

  sk_exercise_view_speak_task (&self->base, shown_lesson (self)->task);
  return focused;
}

static void
start_lesson (SkLessonsPage *self, guint index)
{
  show_lesson (self, index);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
answer (SkExerciseView *view, SkMove move)
{
  SkLessonsPage *self = SK_LESSONS_PAGE (view);
  const SkLesson *lesson = shown_lesson (self);
  SkPosition after = sk_position_after (&lesson->position, move);
  SkTry try = sk_lesson_try (lesson, move, sk_language_current ());
  gboolean solved = try.outcome == SK_TRY_SOLVED;

  sk_board_view_show_move (self->base.board, &lesson->position, lesson->rules.steps, move, TRUE);
  for (int i = 0; i < try.sequel.length; i++) {
    sk_board_view_show_move (self->base.board, &after, lesson->rules.steps, try.sequel.moves[i],
                             TRUE);
    sk_position_play (&after, try.sequel.moves[i]);
  }

  if (solved)
    mark_done (self);
  set_stage (self, solved ? SK_STAGE_OVER : SK_STAGE_WRONG);
  sk_exercise_view_give_feedback (view, solved ? SK_FEEDBACK_RIGHT : SK_FEEDBACK_WRONG,
                                  try.message);
  g_free (try.message);
}

/* A hint is about the lesson's first position, so restore that. */
static void
on_hint (SkLessonsPage *self)
{
  if (self->base.stage == SK_STAGE_WRONG)
    show_lesson (self, self->shown);
  g_object_set (self->base.board, "show-markers", TRUE, NULL);
  sk_exercise_view_give_feedback (&self->base, SK_FEEDBACK_HINT, shown_lesson (self)->hint);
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
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_lessons_page_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = sk_focus_child;
  klass->parent_class.answer = answer;
}

static void
sk_lessons_page_init (SkLessonsPage *self)
{
  self->numbers = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2,
                                "row-spacing", 2, NULL);
  gtk_widget_add_css_class (self->numbers, "lesson-numbers");
  gtk_box_append (self->base.header, self->numbers);
  self->play = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Play a Game"), "action-name",
                             "win.play-match", NULL);
  gtk_widget_add_css_class (self->play, "suggested-action");
  gtk_box_append (self->base.buttons, self->play);
  gtk_button_set_label (GTK_BUTTON (self->base.next), _ ("Next Lesson"));
  sk_set_spoken_name (self->base.board, _ ("Lesson board"));
  g_signal_connect_swapped (self->base.hint, "clicked", G_CALLBACK (on_hint), self);
  g_signal_connect_swapped (self->base.again, "clicked", G_CALLBACK (on_again), self);
  g_signal_connect_swapped (self->base.next, "clicked", G_CALLBACK (on_next), self);
}

GtkWidget *
sk_lessons_page_new (GSettings *settings)
{
  SkLessonsPage *self = sk_exercise_view_new (SK_TYPE_LESSONS_PAGE, settings);
  int columns[] = { [SK_LESSONS_RULES] = 0, [SK_LESSONS_STRATEGY] = NAME_COLUMNS };
  guint index = 0;

  self->lessons = sk_rulebook_get (sk_language_current ())->lessons;

  for (guint i = 0; i < self->lessons->len; i++) {
    const SkLesson *lesson = self->lessons->pdata[i];
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (NULL), NULL);

    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_number_clicked), self);
    gtk_grid_attach (GTK_GRID (self->numbers), button, columns[lesson->part]++, lesson->part, 1, 1);
    if (sk_last_visited_is (settings, SK_LAST_LESSON, lesson->id))
      index = i;
  }
  gtk_grid_attach (GTK_GRID (self->numbers), gtk_label_new (_ ("Strategy")), 0, SK_LESSONS_STRATEGY,
                   NAME_COLUMNS, 1);
  show_lesson (self, index);
  return GTK_WIDGET (self);
}
