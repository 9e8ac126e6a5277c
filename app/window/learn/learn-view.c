#include "app/window/learn/learn-view.h"

#include "app/window/learn/last-visited.h"
#include "app/window/learn/lessons-page.h"
#include "app/window/learn/puzzles-page.h"
#include "app/window/learn/rules-page.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/lazy-pages.h"

/* A name is stored by sk_last_visited_set (), so it must not contain "/". */
static const struct {
  const char *name, *title;
  GtkWidget *(*make) (GSettings *settings);
} all_pages[] = {
  { "rules", N_ ("Rules"), sk_rules_page_new },
  { "lessons", N_ ("Lessons"), sk_lessons_page_new },
  { "puzzles", N_ ("Puzzles"), sk_puzzles_page_new },
};

struct _SkLearnView {
  AdwBin parent_instance;
  GSettings *settings;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (SkLearnView, sk_learn_view, ADW_TYPE_BIN)

static gpointer
page_named (SkLearnView *self, const char *name)
{
  return gtk_stack_get_child_by_name (self->pages, name);
}

static void
on_page_changed (SkLearnView *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->pages);

  if (self->settings != NULL && name != NULL)
    sk_last_visited_set (self->settings, SK_LAST_PAGE, name);
}

void
sk_learn_view_show_page (SkLearnView *self, const char *name)
{
  GtkWidget *content = sk_page_get_content (page_named (self, name));

  gtk_stack_set_visible_child_name (self->pages, name);
  gtk_widget_grab_focus (content);
}

void
sk_learn_view_show_lesson (SkLearnView *self, const char *id)
{
  adw_bin_set_child (page_named (self, "lessons"), NULL);
  sk_last_visited_set (self->settings, SK_LAST_LESSON, id);
  sk_learn_view_show_page (self, "lessons");
}

void
sk_learn_view_practise (SkLearnView *self, SkReasonKind error)
{
  sk_puzzles_page_practise (SK_PUZZLES_PAGE (sk_page_get_content (page_named (self, "puzzles"))),
                            error);
  sk_learn_view_show_page (self, "puzzles");
}

static gboolean
sk_learn_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      sk_page_get_content (gtk_stack_get_visible_child (SK_LEARN_VIEW (widget)->pages)));
}

static void
sk_learn_view_dispose (GObject *object)
{
  /* This comes first, because the stack changes its page as it is destroyed. */
  g_clear_object (&SK_LEARN_VIEW (object)->settings);
  G_OBJECT_CLASS (sk_learn_view_parent_class)->dispose (object);
}

static void
sk_learn_view_class_init (SkLearnViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_learn_view_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_learn_view_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = sk_focus_child;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "learnview");
}

static void
sk_learn_view_init (SkLearnView *self)
{
  self->pages = GTK_STACK (gtk_stack_new ());
  adw_bin_set_child (ADW_BIN (self), sk_sub_tabs_new (self->pages));
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
}

GtkWidget *
sk_learn_view_new (GSettings *settings)
{
  SkLearnView *self = g_object_new (SK_TYPE_LEARN_VIEW, NULL);

  /* Release 1.1 had a page for the player's own puzzles. */
  if (sk_last_visited_is (settings, SK_LAST_PAGE, "practice"))
    sk_last_visited_set (settings, SK_LAST_PAGE, "puzzles");
  for (gsize i = 0; i < G_N_ELEMENTS (all_pages); i++) {
    GtkWidget *page = sk_page_new ((SkPageFunc) all_pages[i].make, settings);

    gtk_stack_add_titled (self->pages, page, all_pages[i].name, _ (all_pages[i].title));
    if (sk_last_visited_is (settings, SK_LAST_PAGE, all_pages[i].name))
      gtk_stack_set_visible_child (self->pages, page);
  }
  self->settings = g_object_ref (settings);
  return GTK_WIDGET (self);
}
