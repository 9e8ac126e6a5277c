#include "app/window/learn/learn-view.h"

#include <adwaita.h>

#include "app/window/announce.h"
#include "app/window/learn/lessons-page.h"
#include "app/window/learn/place.h"
#include "app/window/learn/rules-page.h"
#include "learn-resources.h"

struct _SkLearnView {
  GtkBox parent_instance;
  GSettings *settings;
  GtkStack *pages;
  AdwBin *rules, *lessons;
};

G_DEFINE_FINAL_TYPE (SkLearnView, sk_learn_view, GTK_TYPE_BOX)

/* A page is built when it is first seen, so that the view costs nothing at start-up. */
static void
fill_page (SkLearnView *self, AdwBin *page)
{
  if (adw_bin_get_child (page) == NULL)
    adw_bin_set_child (page, page == self->rules ? sk_rules_page_new (self->settings)
                                                 : sk_lessons_page_new (self->settings));
}

static void
on_page_changed (SkLearnView *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->pages);

  if (self->settings == NULL || name == NULL)
    return;
  sk_place_set (self->settings, SK_PLACE_PAGE, name);
  sk_silence_other_pages (gtk_stack_get_visible_child (self->pages));
}

static void
show_page (SkLearnView *self, AdwBin *page)
{
  fill_page (self, page);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (page));
  gtk_widget_grab_focus (adw_bin_get_child (page));
}

void
sk_learn_view_show_rules (SkLearnView *self)
{
  show_page (self, self->rules);
}

void
sk_learn_view_show_lessons (SkLearnView *self)
{
  show_page (self, self->lessons);
}

static void
activate_lessons (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sk_learn_view_show_lessons (SK_LEARN_VIEW (widget));
}

void
sk_learn_view_add_page (SkLearnView *self, const char *name, const char *title, GtkWidget *page)
{
  gtk_stack_add_titled (self->pages, page, name, title);
  if (sk_place_is (self->settings, SK_PLACE_PAGE, name))
    gtk_stack_set_visible_child (self->pages, page);
}

static void
sk_learn_view_dispose (GObject *object)
{
  /* First, since the stack changes its page as it is taken apart. */
  g_clear_object (&SK_LEARN_VIEW (object)->settings);
  G_OBJECT_CLASS (sk_learn_view_parent_class)->dispose (object);
}

static void
sk_learn_view_class_init (SkLearnViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_OBJECT_CLASS (klass)->dispose = sk_learn_view_dispose;

  /* The call also keeps the resource from being dropped out of a static library. */
  g_resources_register (sk_learn_get_resource ());
  gtk_css_provider_load_from_resource (style, "/games/surakarta/learn/learn.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  gtk_widget_class_install_action (widget_class, "learn.lessons", NULL, activate_lessons);
  gtk_widget_class_set_css_name (widget_class, "learnview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/learn/learn-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, pages);
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, rules);
  gtk_widget_class_bind_template_child (widget_class, SkLearnView, lessons);
  gtk_widget_class_bind_template_callback (widget_class, fill_page);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
sk_learn_view_init (SkLearnView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_learn_view_new (GSettings *settings)
{
  SkLearnView *self = g_object_new (SK_TYPE_LEARN_VIEW, NULL);

  if (sk_place_is (settings, SK_PLACE_PAGE, "lessons"))
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->lessons));
  self->settings = g_object_ref (settings);
  return GTK_WIDGET (self);
}
