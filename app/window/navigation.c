#include "config.h"

#include "app/window/navigation.h"

#include "app/window/error-banner.h"
#include "app/window/history/history-tabs.h"
#include "app/window/learn/learn-view.h"
#include "app/window/model/next-step-button.h"
#include "app/window/online/contest-banner.h"
#include "app/window/online/hosting-button.h"
#include "app/window/play/play-view.h"
#include "app/window/study/study-view.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/lazy-pages.h"
#include "app/window/widgets/menus.h"
#include "app/window/widgets/screen-reader.h"

struct _SkNavigation {
  GtkBox parent_instance;
  SkSession *session;
  SkHosting *hosting;
  SkStudy *study;
  SkPlayView *play;
  GtkWidget *learn; /* A lazy page */

  AdwHeaderBar *header;
  GtkWidget *back;
  GtkWidget *new_game;
  AdwButtonContent *new_game_label;
  GtkMenuButton *menu_button;
  GtkWidget *switcher, *title;
  AdwViewSwitcherBar *switcher_bar;
  AdwViewStack *views;
  AdwBin *studying;
};

G_DEFINE_FINAL_TYPE (SkNavigation, sk_navigation, GTK_TYPE_BOX)

/* Until then, the Play view states the goal and offers the lessons. */
static void
dismiss_lessons (SkNavigation *self)
{
  GSettings *settings = sk_session_settings (self->session);

  if (!g_settings_get_boolean (settings, "lessons-offered"))
    g_settings_set_boolean (settings, "lessons-offered", TRUE);
}

static void
on_page_changed (SkNavigation *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->views);

  if (self->session == NULL || page == NULL)
    return;
  sk_page_hide_others (page);
  if (page == self->learn)
    dismiss_lessons (self);
}

const char *
sk_navigation_get_page (SkNavigation *self)
{
  return adw_view_stack_get_visible_child_name (self->views);
}

void
sk_navigation_show_page (SkNavigation *self, const char *name)
{
  gboolean in_learn =
      g_strv_contains ((const char *[]){ "rules", "lessons", "puzzles", NULL }, name);
  GtkWidget *page = adw_view_stack_get_child_by_name (self->views, in_learn ? "learn" : name);

  if (page == NULL)
    return;
  adw_view_stack_set_visible_child (self->views, page);
  sk_navigation_show_study (self, NULL);
  if (in_learn)
    sk_learn_view_show_page (SK_LEARN_VIEW (sk_page_get_content (page)), name);
  else if (!gtk_widget_grab_focus (sk_page_get_content (page)) &&
           !gtk_widget_get_focus_child (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
take_next_step (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkNavigation *self = SK_NAVIGATION (widget);
  SkNextStep step = sk_next_step (self->session);
  SkLearnView *learn;

  if (step.kind == SK_NEXT_MATCH) {
    gtk_widget_activate_action (widget, "win.play-match", NULL);
    return;
  }
  sk_navigation_show_page (self, "learn");
  learn = SK_LEARN_VIEW (sk_page_get_content (self->learn));
  if (step.kind == SK_NEXT_LESSON)
    sk_learn_view_show_lesson (learn, step.lesson);
  else
    sk_learn_view_practise (learn, step.error);
}

static void
on_table_replaced (SkNavigation *self)
{
  sk_navigation_show_page (self, "play");
}

static void
on_session_changed (SkNavigation *self)
{
  /* A player who plays on has declined the lessons. */
  if (sk_game_ply (sk_table_game (sk_session_table (self->session))) > 8)
    dismiss_lessons (self);
}

/* A surface has no size until it is first shown, and after that includes the window's shadow. */
static int
window_width (SkNavigation *self)
{
  GtkNative *window = gtk_widget_get_native (GTK_WIDGET (self));
  int width = gdk_surface_get_width (gtk_native_get_surface (window));
  double left, top;
  int height;

  if (width <= 1) {
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
    return width;
  }
  gtk_native_get_surface_transform (window, &left, &top);
  return width - 2 * (int) left;
}

/* Puts the switcher and the labels in the header, and returns whether they fit. */
static gboolean
try_wide_header (SkNavigation *self)
{
  int needed;

  adw_button_content_set_label (self->new_game_label, _ ("New Game"));
  gtk_widget_set_visible (self->switcher, TRUE);
  gtk_widget_measure (GTK_WIDGET (self->header), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed,
                      NULL, NULL);
  return needed <= window_width (self);
}

/* This uses the surface's width, since the header cannot be changed during layout. */
static void
fit_header (SkNavigation *self)
{
  gboolean studying = self->study != NULL;
  g_autofree char *subtitle = studying ? sk_study_subtitle (self->study) : NULL;
  const char *title = !studying                 ? "Surakarta"
                      : self->study->setting_up ? _ ("Set Up")
                                                : _ ("Study");
  gboolean narrow;

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  /* Or its name would be spoken twice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->new_game),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_widget_set_visible (self->back, studying);
  gtk_widget_set_visible (self->new_game, !studying);
  narrow = !studying && !try_wide_header (self);
  /* Taken out of the header, the switcher would break if a screen reader still asked about it. */
  gtk_widget_set_visible (self->switcher, !studying && !narrow);
  g_object_set (self->title, "title", title, "subtitle", subtitle ? subtitle : "", NULL);
  if (narrow) {
    adw_button_content_set_label (self->new_game_label, "");
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->views);
  }
  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow);
}

SkStudy *
sk_navigation_get_study (SkNavigation *self)
{
  return self->study;
}

void
sk_navigation_show_study (SkNavigation *self, SkStudy *study)
{
  SkStudyView *view;

  if (study == self->study)
    return;
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (self->studying, NULL);
  if (self->study != NULL)
    g_signal_handlers_disconnect_by_data (self->study, self);
  g_set_object (&self->study, study);

  view = study ? sk_study_view_new (study) : NULL;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game",
                                  view ? sk_study_view_get_actions (view)
                                       : sk_play_view_get_actions (self->play));
  adw_bin_set_child (self->studying, GTK_WIDGET (view));
  gtk_widget_set_visible (GTK_WIDGET (self->views), study == NULL);
  if (view != NULL) {
    g_signal_connect_object (study, "notify::setting-up", G_CALLBACK (fit_header), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (study, "edited", G_CALLBACK (fit_header), self, G_CONNECT_SWAPPED);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->studying), study != NULL);
  fit_header (self);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkNavigation *self = SK_NAVIGATION (widget);

  if (self->study != NULL && self->study->setting_up)
    g_object_set (self->study, "setting-up", FALSE, NULL);
  else
    sk_navigation_show_page (self, sk_navigation_get_page (self));
}

static void
sk_navigation_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (sk_navigation_parent_class)->realize (widget);
  g_signal_connect_object (surface, "notify::width", G_CALLBACK (fit_header), widget,
                           G_CONNECT_SWAPPED);
  fit_header (SK_NAVIGATION (widget));
}

static void
sk_navigation_dispose (GObject *object)
{
  SkNavigation *self = SK_NAVIGATION (object);

  g_clear_object (&self->session);
  g_clear_object (&self->study);
  gtk_widget_dispose_template (GTK_WIDGET (self), SK_TYPE_NAVIGATION);
  G_OBJECT_CLASS (sk_navigation_parent_class)->dispose (object);
}

static void
sk_navigation_class_init (SkNavigationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_navigation_dispose;
  widget_class->realize = sk_navigation_realize;
  gtk_widget_class_install_action (widget_class, "navigation.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "navigation.next-step", NULL, take_next_step);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/navigation.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, header);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, back);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, new_game);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, new_game_label);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, switcher);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, title);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, views);
  gtk_widget_class_bind_template_child (widget_class, SkNavigation, studying);
  sk_fix_spoken_names ();
}

static void
sk_navigation_init (SkNavigation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_menu_attach (self->menu_button, "main_menu");
  sk_add_key (self->back, "Escape", "navigation.back", NULL);
}

static void
add_pages (SkNavigation *self)
{
  GtkWidget *history = sk_page_new ((SkPageFunc) sk_history_tabs_new, self->session);

  self->play = sk_play_view_new (self->session, self->hosting);
  self->learn = sk_page_new ((SkPageFunc) sk_learn_view_new, sk_session_settings (self->session));
  adw_view_stack_add_titled_with_icon (self->views,
                                       g_object_new (ADW_TYPE_BIN, "child", self->play, NULL),
                                       "play", _ ("Play"), "loop-symbolic");
  adw_view_stack_add_titled_with_icon (self->views, self->learn, "learn", _ ("Learn"),
                                       "learn-symbolic");
  adw_view_stack_add_titled_with_icon (self->views, history, "history", _ ("History"),
                                       "document-open-recent-symbolic");
  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->switcher), self->views);
}

SkNavigation *
sk_navigation_new (SkSession *session, SkHosting *hosting)
{
  SkNavigation *self = g_object_new (SK_TYPE_NAVIGATION, NULL);

  self->session = g_object_ref (session);
  self->hosting = hosting;
  add_pages (self);
  /* The group is here, not on the view, so that the main menu can reach it. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", sk_play_view_get_actions (self->play));

  if (SK_HAVE_API) {
    GtkWidget *listening = sk_hosting_button_new (hosting);

    gtk_box_insert_child_after (GTK_BOX (self), sk_contest_banner_new (session),
                                GTK_WIDGET (self->header));
    adw_header_bar_pack_end (self->header, listening);
    g_signal_connect_object (listening, "notify::visible", G_CALLBACK (fit_header), self,
                             G_CONNECT_SWAPPED);
  }
  gtk_box_insert_child_after (GTK_BOX (self), sk_error_banner_new (session, hosting),
                              GTK_WIDGET (self->header));
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (on_table_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
