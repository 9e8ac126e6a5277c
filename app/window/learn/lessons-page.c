#include "app/window/learn/lessons-page.h"

#include "app/window/learn/last-visited.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rulebook/rulebook.h"

static const char *const part_names[] = { N_ ("The basics"), N_ ("More rules"), N_ ("Strategy") };

struct _SkLessonsPage {
  SkExerciseView base;
  const GPtrArray *lessons;
  guint shown;

  GtkListBox *list;
  GtkWidget *scroller;
  AdwBin *beside;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (SkLessonsPage, sk_lessons_page, SK_TYPE_EXERCISE_VIEW)

static const SkLesson *
lesson_at (SkLessonsPage *self, guint index)
{
  return index < self->lessons->len ? self->lessons->pdata[index] : NULL;
}

static const SkLesson *
shown_lesson (SkLessonsPage *self)
{
  return lesson_at (self, self->shown);
}

static void
show_done_marks (SkLessonsPage *self)
{
  g_auto (GStrv) done = g_settings_get_strv (self->base.settings, "lessons-done");

  for (guint i = 0; i < self->lessons->len; i++) {
    const SkLesson *lesson = lesson_at (self, i);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);
    gboolean is_done = g_strv_contains ((const char *const *) done, lesson->id);
    g_autofree char *name = g_strdup_printf (is_done ? _ ("%s (done)") : "%s", lesson->title);

    gtk_widget_set_visible (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)), is_done);
    sk_set_spoken_name (row, name);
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
  show_done_marks (self);
}

/* The last lesson of each part leads to a game. */
static void
set_task (SkLessonsPage *self)
{
  const SkLesson *lesson = shown_lesson (self);
  SkCardButton again = { _ ("Repeat"), "exercise.again" };
  SkCardButton next = { _ ("Next Lesson"), "exercise.next" };
  SkCardButton more = { _ ("More Lessons"), "exercise.next" };
  SkCardButton play = { _ ("Play a Game"), "win.play-match" };
  g_autofree char *place = NULL;
  guint number = 0, count = 0;

  for (guint i = 0; i < self->lessons->len; i++) {
    count += lesson_at (self, i)->part == lesson->part;
    number = i == self->shown ? count : number;
  }
  place = g_strdup_printf (_ ("%s · %u of %u"), _ (part_names[lesson->part]), number, count);
  sk_exercise_view_set_task (&self->base, place, lesson->title, lesson->task);
  self->base.main = number < count ? next : play;
  self->base.other = number < count || !lesson_at (self, self->shown + 1) ? again : more;
}

static gboolean
scroll_to_lesson (gpointer data)
{
  SkLessonsPage *self = data;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  GtkAdjustment *scrolling = gtk_list_box_get_adjustment (self->list);
  double page = gtk_adjustment_get_page_size (scrolling);
  GtkAllocation box;

  self->scroll_source = 0;
  gtk_widget_get_allocation (GTK_WIDGET (row), &box);
  gtk_adjustment_set_value (scrolling, CLAMP (gtk_adjustment_get_value (scrolling),
                                              box.y + 2 * box.height - page, box.y - box.height));
  return G_SOURCE_REMOVE;
}

/* A scroll during the list's allocation would be ignored. */
static void
keep_lesson_in_sight (SkLessonsPage *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add (scroll_to_lesson, self);
}

static void
show_lesson (SkLessonsPage *self, guint index)
{
  const SkLesson *lesson = lesson_at (self, index);

  self->shown = index;
  self->base.steps = lesson->rules.steps;
  sk_last_visited_set (self->base.settings, SK_LAST_LESSON, lesson->id);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
  keep_lesson_in_sight (self);
  set_task (self);
  sk_exercise_view_show (&self->base, SK_STAGE_ASKING, NULL);

  sk_board_view_show_position (self->base.board, &lesson->before, lesson->rules.steps);
  if (lesson->opening.from != SK_NO_POINT)
    sk_board_view_show_move (self->base.board, &lesson->before, lesson->rules.steps,
                             lesson->opening, TRUE);
  sk_board_view_set_guides (self->base.board, &lesson->solution, lesson->guided ? 1 : 0);
  sk_board_view_set_highlights (self->base.board,
                                lesson->guided ? sk_point_bit (lesson->solution.from) : 0);
  /* Markers would reveal the answer as soon as a piece is picked up. */
  g_object_set (self->base.board, "show-markers", lesson->guided, NULL);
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
  sk_exercise_view_show (view, solved ? SK_STAGE_OVER : SK_STAGE_WRONG, try.message);
  g_free (try.message);
}

/* A hint is about the lesson's first position, so restore that. */
static void
on_hint (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkLessonsPage *self = SK_LESSONS_PAGE (widget);

  if (self->base.stage == SK_STAGE_WRONG)
    show_lesson (self, self->shown);
  g_object_set (self->base.board, "show-markers", TRUE, NULL);
  sk_exercise_view_show (&self->base, SK_STAGE_ASKING, shown_lesson (self)->hint);
}

static void
on_again_or_next (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkLessonsPage *self = SK_LESSONS_PAGE (widget);
  guint index = self->shown + g_str_equal (action, "exercise.next");

  start_lesson (self, index % self->lessons->len);
}

static void
on_row_activated (SkLessonsPage *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->base.menu);
  start_lesson (self, (guint) gtk_list_box_row_get_index (row));
}

/* The list is under the card, or behind the footer's button where there is no room. */
static void
place_list (SkLessonsPage *self)
{
  g_autoptr (GtkWidget) scroller = g_object_ref (self->scroller);
  GtkPopover *popover = gtk_menu_button_get_popover (self->base.menu);
  gboolean narrow = gtk_widget_has_css_class (self->base.layout, "narrow");

  g_object_set (narrow ? (gpointer) self->beside : popover, "child", NULL, NULL);
  g_object_set (narrow ? (gpointer) popover : self->beside, "child", scroller, NULL);
  gtk_widget_set_visible (self->base.footer, narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->beside), !narrow);
}

static void
sk_lessons_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (sk_lessons_page_parent_class)->dispose (object);
  /* This comes last, because destroying the list changes its height and queues a scroll. */
  g_clear_handle_id (&SK_LESSONS_PAGE (object)->scroll_source, g_source_remove);
}

static void
sk_lessons_page_class_init (SkLessonsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_lessons_page_dispose;
  klass->parent_class.answer = answer;
  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, on_hint);
  gtk_widget_class_install_action (widget_class, "exercise.again", NULL, on_again_or_next);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, on_again_or_next);
}

static void
add_row (SkLessonsPage *self, guint index)
{
  const SkLesson *lesson = lesson_at (self, index);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", lesson->title, "xalign", 0.0,
                                     "hexpand", TRUE, NULL));
  gtk_box_append (box, gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

static void
add_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  guint index = (guint) gtk_list_box_row_get_index (row);
  SkLessonPart part = lesson_at (self, index)->part;

  if (before == NULL || lesson_at (self, index - 1)->part != part)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", _ (part_names[part]),
                                                    "xalign", 0.0, "css-name", "heading", NULL));
}

static void
sk_lessons_page_init (SkLessonsPage *self)
{
  self->lessons = sk_rulebook_get (sk_language_current ())->lessons;
  self->base.hint_label = _ ("Hint");
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL);
  self->beside = g_object_new (ADW_TYPE_BIN, "child", self->scroller, NULL);
  gtk_box_append (self->base.panel, GTK_WIDGET (self->beside));
  g_object_set (self->base.menu, "label", _ ("All Lessons"), "popover", gtk_popover_new (), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  gtk_list_box_set_header_func (self->list, add_heading, self, NULL);
  sk_set_spoken_name (self->list, _ ("All Lessons"));
  sk_set_spoken_name (self->base.board, _ ("Lesson board"));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (self->base.layout, "notify::css-classes", G_CALLBACK (place_list),
                            self);
  g_signal_connect_swapped (gtk_list_box_get_adjustment (self->list), "changed",
                            G_CALLBACK (keep_lesson_in_sight), self);
  place_list (self);
}

GtkWidget *
sk_lessons_page_new (GSettings *settings)
{
  SkLessonsPage *self = sk_exercise_view_new (SK_TYPE_LESSONS_PAGE, settings);
  guint index = 0;

  for (guint i = 0; i < self->lessons->len; i++) {
    add_row (self, i);
    if (sk_last_visited_is (settings, SK_LAST_LESSON, lesson_at (self, i)->id))
      index = i;
  }
  show_done_marks (self);
  show_lesson (self, index);
  return GTK_WIDGET (self);
}
