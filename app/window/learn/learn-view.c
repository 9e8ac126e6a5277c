#include "app/window/learn/learn-view.h"

#include "app/window/learn/last-visited.h"
#include "app/window/learn/lessons-page.h"
#include "app/window/learn/practice-page.h"
#include "app/window/learn/puzzles-page.h"
#include "app/window/learn/rules-page.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/lazy-pages.h"

/* A name is stored by sk_last_visited_set (), so it must not contain "/". */
static const struct {
  const char *name, *title;
  GtkWidget *(*make) (GSettings *settings);
} all_pages[] = {
  { "rules", N_ ("Rules"), sk_rules_page_new },
  { "lessons", N_ ("Lessons"), sk_lessons_page_new },
  { "puzzles", N_ ("Puzzles"), sk_puzzles_page_new },
  { "practice", N_ ("Practice"), sk_practice_page_new },
};

struct _SkLearnView {
  GtkBox parent_instance;
  GSettings *settings;
  GtkStack *pages;
  GtkWidget *languages, *short_languages, *lower_languages;
};

G_DEFINE_FINAL_TYPE (SkLearnView, sk_learn_view, GTK_TYPE_BOX)

static gpointer
page_named (SkLearnView *self, const char *name)
{
  return gtk_stack_get_child_by_name (self->pages, name);
}

/* In a narrow window the languages need their own row. Only the rules page has room for it. */
static void
fit_languages (SkLearnView *self)
{
  gtk_widget_set_visible (self->lower_languages,
                          gtk_stack_get_visible_child (self->pages) == page_named (self, "rules"));
}

static void
on_page_changed (SkLearnView *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->pages);

  if (self->settings == NULL || name == NULL)
    return;
  fit_languages (self);
  sk_last_visited_set (self->settings, SK_LAST_PAGE, name);
  sk_page_hide_others (page_named (self, name));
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
  if (sk_own_puzzles_are_due ()) {
    sk_learn_view_show_page (self, "practice");
    return;
  }
  sk_puzzles_page_practise (SK_PUZZLES_PAGE (sk_page_get_content (page_named (self, "puzzles"))),
                            error);
  sk_learn_view_show_page (self, "puzzles");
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_learn_view_dispose;
  gtk_widget_class_set_css_name (widget_class, "learnview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/learn-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, pages);
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, languages);
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, short_languages);
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, lower_languages);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
offer_languages (GtkWidget *box, gboolean as_codes)
{
  gtk_widget_set_halign (box, GTK_ALIGN_END);
  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "languages");
  for (int i = 0; i < SK_N_LANGUAGES; i++) {
    const SkLanguageInfo *language = sk_language_in_menu (i);
    g_autofree char *code = g_ascii_strup (language->code, -1);

    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label",
                                  as_codes ? code : language->short_name, "tooltip-text",
                                  language->name, "action-name", "app.language", "action-target",
                                  g_variant_new_string (language->code), NULL));
  }
}

static void
sk_learn_view_init (SkLearnView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  offer_languages (self->languages, FALSE);
  offer_languages (self->short_languages, TRUE);
  offer_languages (self->lower_languages, FALSE);
}

GtkWidget *
sk_learn_view_new (GSettings *settings)
{
  SkLearnView *self = g_object_new (SK_TYPE_LEARN_VIEW, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (all_pages); i++) {
    GtkWidget *page = sk_page_new ((SkPageFunc) all_pages[i].make, settings);

    gtk_stack_add_titled (self->pages, page, all_pages[i].name, _ (all_pages[i].title));
    if (sk_last_visited_is (settings, SK_LAST_PAGE, all_pages[i].name))
      gtk_stack_set_visible_child (self->pages, page);
  }
  self->settings = g_object_ref (settings);
  fit_languages (self);
  return GTK_WIDGET (self);
}
